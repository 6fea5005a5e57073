/-- The mix t * p + (1 - t) * q. -/
def blend (t : Rat) (p q : List Rat) : List Rat := List.zipWith (t * · + (1 - t) * ·) p q

-- LEMMAS

theorem blend_linear {p q : List Rat} (t f) (h : p.length = q.length) :
    average (blend t p q) f = t * average p f + (1 - t) * average q f := by
  induction p generalizing q f with
  | nil => cases q <;> simp_all [blend, average, Rat.add_zero]
  | cons w p ih =>
    obtain _ | ⟨w', q⟩ := q
    · simp at h
    · have := ih (fun k => f (k + 1)) (Nat.succ.inj h)
      simp only [blend, List.zipWith, average_cons] at this ⊢
      clear ih; grind

theorem blend_mix {n p q t} (h0 : 0 ≤ t) (h1 : 0 ≤ 1 - t) (hp : IsMix n p) (hq : IsMix n q) :
    IsMix n (blend t p q) := by
  refine ⟨by simp [blend, hp.1, hq.1], fun w hw => ?_, ?_⟩
  · obtain ⟨k, hk, rfl⟩ := List.getElem_of_mem hw
    simp only [blend, List.getElem_zipWith]
    exact Rat.add_nonneg (Rat.mul_nonneg h0 (hp.2.1 _ (by simp))) (Rat.mul_nonneg h1 (hq.2.1 _ (by simp)))
  · have := blend_linear t (fun _ => 1) (hp.1.trans hq.1.symm)
    simp only [average_const, hp.2.2, hq.2.2] at this
    grind

theorem segment {G : Game} {σ : List (List Rat)} {i p q}
    (h : i < σ.length ∧ IsMix G.sizes[i]! p ∧ IsMix G.sizes[i]! q ∧
      ∀ τ ∈ [σ.set i p, σ.set i q], NoPureGain G τ) :
    ∀ t, 0 ≤ t → t ≤ 1 → G.IsNash (σ.set i (blend t p q)) := by
  obtain ⟨hi, hp, hq, ends⟩ := h
  intro t h0 h1
  replace h1 : 0 ≤ 1 - t := (Rat.le_iff_sub_nonneg ..).mp h1
  have ⟨⟨sizes, mixes⟩, first⟩ := all_nash ends (σ.set i p) (by simp)
  have ⟨_, second⟩ := all_nash ends (σ.set i q) (by simp)
  have mix := blend_mix h0 h1 hp hq
  have linear (τ : List (List Rat)) j (hi : i < τ.length) : G.payoff j (τ.set i (blend t p q)) =
      t * G.payoff j (τ.set i p) + (1 - t) * G.payoff j (τ.set i q) := by
    simp only [Game.payoff, expected_set hi, blend_linear _ _ (hp.1.trans hq.1.symm)]
  refine ⟨⟨by simpa [mix.1, hp.1] using sizes, fun r hr => ?_⟩, fun j hj r hr => ?_⟩
  · rw [← List.set_set p] at hr
    rcases List.mem_or_eq_of_mem_set hr with hr | rfl
    · exact mixes r hr
    · exact ⟨rfl, mix.2⟩
  · have a := Rat.mul_le_mul_of_nonneg_left (first j (by simpa using hj) r hr) h0
    have b := Rat.mul_le_mul_of_nonneg_left (second j (by simpa using hj) r hr) h1
    rw [linear σ j hi]
    clear first second ends mixes mix hp hq hr
    by_cases same : i = j
    · simp only [same, List.set_set] at a b ⊢
      clear linear; grind
    · simp only [List.set_comm _ _ same] at a b ⊢
      rw [linear _ j (by simpa)]
      clear linear; grind
