inductive Strategy
  | pure (k : Nat)
  | mixed (p : List Rat)

/-- What player `i` earns from a strategy, against the others' choices in the outcome `s`. -/
def Game.earns (G : Game) (i : Nat) (s : List Nat) : Strategy → Rat
  | .pure k => G.u i (s.set i k)
  | .mixed p => average p fun k => G.u i (s.set i k)

/-- The choices of the players other than `i`, who have the strategies in `left`. -/
def against (left : List (List Nat)) (i : Nat) : List (List Nat) := outcomes (left.set i [0])

/-- For player `i`, in the part of the game that is `left`, `x` dominates the pure strategy `k`. -/
abbrev Game.StrictlyDominates (G : Game) (left : List (List Nat)) (i : Nat) (x : Strategy) (k) :=
  ∀ s ∈ against left i, G.earns i s (.pure k) < G.earns i s x

abbrev Game.WeaklyDominates (G : Game) (left : List (List Nat)) (i : Nat) (x : Strategy) (k) :=
  (∀ s ∈ against left i, G.earns i s (.pure k) ≤ G.earns i s x) ∧
  ∃ s ∈ against left i, G.earns i s (.pure k) < G.earns i s x

abbrev Game.Duplicates (G : Game) (left : List (List Nat)) (i : Nat) (x : Strategy) (k) :=
  ∀ s ∈ against left i, G.earns i s (.pure k) = G.earns i s x

-- LEMMAS
