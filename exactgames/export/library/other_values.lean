/-- The first player can earn at least `v`, and the second can concede at most `v`. -/
def Game.HasValue (G : Game) (v : Rat) : Prop :=
  (∃ p, IsMix G.sizes[0]! p ∧ ∀ q, IsMix G.sizes[1]! q → v ≤ G.payoff 0 [p, q]) ∧
  (∃ q, IsMix G.sizes[1]! q ∧ ∀ p, IsMix G.sizes[0]! p → G.payoff 0 [p, q] ≤ v)

-- LEMMAS

theorem not_value {G : Game} {w} (p q v)
    (h : w ≠ v ∧ IsMix G.sizes[0]! p ∧ IsMix G.sizes[1]! q ∧
      (∀ j < G.sizes[1]!, v ≤ average p fun i => G.u 0 [i, j]) ∧
      (∀ i < G.sizes[0]!, (average q fun j => G.u 0 [i, j]) ≤ v)) : ¬ G.HasValue w := by
  obtain ⟨other, hp, hq, floor, ceiling⟩ := h
  intro ⟨⟨p', hp', floor'⟩, q', hq', ceiling'⟩
  exact other <| Rat.le_antisymm
    (Rat.le_trans (floor' q hq) (concedes_at_most ceiling p' hp'))
    (Rat.le_trans (earns_at_least floor q' hq') (ceiling' p hp))
