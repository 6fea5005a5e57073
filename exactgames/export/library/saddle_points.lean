/-- The first player's worst payoff in row `i`, and best in column `j`. -/
def Game.rowMin (G : Game) (i : Nat) := ((List.range G.sizes[1]!).map (G.u 0 [i, ·])).min?.get!
def Game.colMax (G : Game) (j : Nat) := ((List.range G.sizes[0]!).map (G.u 0 [·, j])).max?.get!

/-- `v` is max min in pure strategies, and is reached at exactly these rows. -/
abbrev Game.Maximin (G : Game) (v : Rat) (rows : List Nat) : Prop :=
  rows ≠ [] ∧ ∀ i < G.sizes[0]!, if i ∈ rows then G.rowMin i = v else G.rowMin i < v

/-- `v` is min max in pure strategies, and is reached at exactly these columns. -/
abbrev Game.Minimax (G : Game) (v : Rat) (cols : List Nat) : Prop :=
  cols ≠ [] ∧ ∀ j < G.sizes[1]!, if j ∈ cols then G.colMax j = v else v < G.colMax j

-- LEMMAS
