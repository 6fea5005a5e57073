-- LEMMAS

/-- `f k` and `g k` are what the other player's pure reply `k` earns each of the two. Either some
reply falls short of `best`, or the mix behind `g'` gains; `c` weighs the one against the other. -/
theorem someone_gains {n q f g g'} {c best : Rat} (hq : IsMix n q)
    (h : 0 ≤ c ∧ ∀ k < n, c * f k + g k < c * best + g' k)
    (first : best ≤ average q f) (second : average q g' ≤ average q g) : False := by
  have less := average_lt hq h.2
  have := Rat.mul_le_mul_of_nonneg_left first h.1
  simp only [average_linear, average_const, hq.2.2] at less
  clear h hq; grind

theorem never_row {G : Game} {n p} (better best c)
    (h : n = G.sizes[1]! ∧ IsMix G.sizes[0]! better ∧ IsMix n best ∧ 0 ≤ c ∧ ∀ k < n,
      c * average p (G.u 1 [·, k]) + average p (G.u 0 [·, k]) <
      c * G.payoff 1 [p, best] + average better (G.u 0 [·, k])) :
    ∀ q, IsMix n q → ¬ G.IsNash [p, q] := by
  obtain ⟨rfl, hbetter, hbest, h⟩ := h
  intro q hq ⟨_, nash⟩
  refine someone_gains hq h ?_ ?_
  · exact average_swap p q _ ▸ nash 1 (by simp) best hbest
  · exact average_swap p q _ ▸ average_swap better q _ ▸ nash 0 (by simp) better hbetter

theorem never_column {G : Game} {m q} (better best c)
    (h : m = G.sizes[0]! ∧ IsMix G.sizes[1]! better ∧ IsMix m best ∧ 0 ≤ c ∧ ∀ k < m,
      c * average q (G.u 0 [k, ·]) + average q (G.u 1 [k, ·]) <
      c * G.payoff 0 [best, q] + average better (G.u 1 [k, ·])) :
    ∀ p, IsMix m p → ¬ G.IsNash [p, q] := by
  obtain ⟨rfl, hbetter, hbest, h⟩ := h
  intro p hp ⟨_, nash⟩
  exact someone_gains hp h (nash 0 (by simp) best hbest) (nash 1 (by simp) better hbetter)
