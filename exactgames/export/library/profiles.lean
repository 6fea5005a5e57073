/-- `σ` has a mix of the right length for each player. -/
abbrev Game.IsProfile (G : Game) (σ : List (List Rat)) : Prop :=
  σ.map List.length = G.sizes ∧ ∀ p ∈ σ, IsMix p.length p

-- LEMMAS

/-- The expectation of `u` when player `i` leaves `σ` for the pure strategy `k`. -/
def reply (σ : List (List Rat)) (i : Nat) (u : List Nat → Rat) (k : Nat) : Rat :=
  expected (σ.set i [1]) fun s => u (s.set i k)

theorem expected_set {σ : List (List Rat)} {i} (hi : i < σ.length) (p u) :
    expected (σ.set i p) u = average p (reply σ i u) := by
  unfold reply
  induction σ generalizing i u with
  | nil => simp at hi
  | cons q σ ih =>
    cases i with
    | zero => simp [expected, average_cons, average.eq_1, Rat.add_zero]
    | succ i => simp only [List.set, expected, ih (Nat.lt_of_succ_lt_succ hi)]; apply average_swap

theorem best_reply {G : Game} {σ i n v} (h : i < σ.length ∧ ∀ k < n, reply σ i (G.u i) k ≤ v) :
    ∀ p, IsMix n p → G.payoff i (σ.set i p) ≤ v := by
  intro p hp
  rw [Game.payoff, expected_set h.1]
  exact average_le hp h.2
