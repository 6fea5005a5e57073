-- LEMMAS

theorem earns_at_least {G : Game} {n p v} (h : ∀ j < n, v ≤ average p fun i => G.u 0 [i, j]) :
    ∀ q, IsMix n q → v ≤ G.payoff 0 [p, q] := by
  intro q hq
  simp only [Game.payoff, expected]
  exact average_swap .. ▸ le_average hq h

theorem concedes_at_most {G : Game} {m q v} (h : ∀ i < m, (average q fun j => G.u 0 [i, j]) ≤ v) :
    ∀ p, IsMix m p → G.payoff 0 [p, q] ≤ v :=
  fun _ hp => average_le hp h
