/-- The mix `p` earns player `i` at least `v`, whatever mixes the others play. -/
def Game.Guarantees (G : Game) (i : Nat) (p : List Rat) (v : Rat) : Prop :=
  IsMix G.sizes[i]! p ∧ ∀ σ, G.IsProfile σ → v ≤ G.payoff i (σ.set i p)

/-- The mix `p` guarantees whatever any other mix of player `i` does. -/
def Game.IsOptimal (G : Game) (i : Nat) (p : List Rat) : Prop :=
  IsMix G.sizes[i]! p ∧ ∀ p' v, G.Guarantees i p' v → G.Guarantees i p v

-- LEMMAS

theorem expected_swap (p σ) (f : Nat → List Nat → Rat) :
    (average p fun k => expected σ (f k)) = expected σ fun s => average p (f · s) := by
  induction σ generalizing f with
  | nil => rfl
  | cons q σ ih => simp only [expected, average_swap p q, ih]

theorem le_expected {σ : List (List Rat)} {u v} (hσ : ∀ p ∈ σ, IsMix p.length p)
    (h : ∀ s ∈ outcomes ((σ.map List.length).map List.range), v ≤ u s) : v ≤ expected σ u := by
  induction σ generalizing u with
  | nil => exact h [] (by simp [outcomes])
  | cons p σ ih =>
    refine le_average (hσ p (by simp)) fun k hk => ih (fun q hq => hσ q (by simp [hq])) ?_
    exact fun s hs => h _ (List.mem_flatMap.mpr ⟨k, by simpa, List.mem_map_of_mem hs⟩)

/-- `p` earns at least `v` against every pure choice of the others. -/
abbrev Floor (G : Game) (i : Nat) (p : List Rat) (v : Rat) : Prop :=
  i < G.sizes.length ∧ IsMix G.sizes[i]! p ∧
  ∀ s ∈ outcomes (G.all.set i [0]), v ≤ average p fun k => G.u i (s.set i k)

/-- No pure strategy earns more than `v` against `σ`. -/
abbrev Ceiling (G : Game) (i : Nat) (σ : List (List Rat)) (v : Rat) : Prop :=
  G.IsProfile σ ∧ i < σ.length ∧ ∀ k < G.sizes[i]!, reply σ i (G.u i) k ≤ v

theorem guarantees {G i p v} (h : Floor G i p v) : G.Guarantees i p v := by
  refine ⟨h.2.1, fun σ ⟨sizes, mixes⟩ => ?_⟩
  rw [Game.payoff, expected_set (by simpa [← sizes] using h.1)]
  unfold reply
  rw [expected_swap]
  refine le_expected (fun q hq => ?_) (by simpa [Game.all, ← sizes] using h.2.2)
  rcases List.mem_or_eq_of_mem_set hq with hq | rfl
  · exact mixes q hq
  · decide +kernel

theorem not_guarantees {G : Game} {i p v} (σ) (h : G.IsProfile σ ∧ G.payoff i (σ.set i p) < v) :
    ¬ G.Guarantees i p v :=
  fun g => Rat.not_le.mpr h.2 (g.2 σ h.1)

theorem no_more {G i v} (σ) (h : Ceiling G i σ v) : ∀ p w, G.Guarantees i p w → w ≤ v :=
  fun p _ g => Rat.le_trans (g.2 σ h.1) (best_reply h.2 p g.1)

theorem all_optimal {G i} {listed : List _} (σ v)
    (h : Ceiling G i σ v ∧ ∀ p ∈ listed, Floor G i p v) : ∀ p ∈ listed, G.IsOptimal i p := by
  intro p hp
  have g := guarantees (h.2 p hp)
  exact ⟨g.1, fun p' w g' => ⟨g.1, fun τ hτ => Rat.le_trans (no_more σ h.1 p' w g') (g.2 τ hτ)⟩⟩

theorem not_optimal {G i p} (σ better v)
    (h : Floor G i better v ∧ G.IsProfile σ ∧ G.payoff i (σ.set i p) < v) : ¬ G.IsOptimal i p :=
  fun optimal => not_guarantees σ h.2 (optimal.2 better v (guarantees h.1))
