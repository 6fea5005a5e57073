-- LEMMAS

/-- What `x` earns against the mix `b` of the others' choices. -/
def believed (G : Game) (i : Nat) (b : List Rat) (x : Strategy) : Rat :=
  average b fun c => G.earns i (against G.all i)[c]! x

abbrev BestAgainst (G : Game) (i k : Nat) (b : List Rat) : Prop :=
  IsMix (against G.all i).length b ∧
  ∀ j < G.sizes[i]!, believed G i b (.pure j) ≤ believed G i b (.pure k)

theorem no_better {G i k b p} (h : BestAgainst G i k b) (hp : IsMix G.sizes[i]! p) :
    ¬ believed G i b (.pure k) < believed G i b (.mixed p) := by
  have : believed G i b (.mixed p) = average p fun j => believed G i b (.pure j) := average_swap ..
  exact Rat.not_lt.mpr (this ▸ average_le hp h.2)

theorem strictly_undominated {G i k n} (b) (h : BestAgainst G i k b ∧ n = G.sizes[i]!) :
    ∀ p, IsMix n p → ¬ G.StrictlyDominates G.all i (.mixed p) k :=
  fun _ hp d => no_better h.1 (h.2 ▸ hp) (average_lt h.1.1 fun c hc => d _ (by simp [hc]))

theorem weakly_undominated {G i k n} (b)
    (h : (BestAgainst G i k b ∧ ∀ w ∈ b, 0 < w) ∧ n = G.sizes[i]!) :
    ∀ p, IsMix n p → ¬ G.WeaklyDominates G.all i (.mixed p) k := by
  obtain ⟨h, rfl⟩ := h
  intro p hp ⟨never_less, s, hs, more⟩
  obtain ⟨c, hc, rfl⟩ := List.getElem_of_mem hs
  have ⟨length, signs, _⟩ := h.1.1
  refine no_better h.1 hp (average_strict signs (fun c hc => never_less _ ?_) c (length ▸ hc)
    (h.2 _ (by simp)) (by simpa [hc] using more))
  simp [length ▸ hc]
