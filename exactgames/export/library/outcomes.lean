/-- Every way to choose one strategy from each list. -/
def outcomes : List (List Nat) → List (List Nat)
  | [] => [[]]
  | own :: rest => own.flatMap fun k => (outcomes rest).map (k :: ·)

/-- Each player's list of all pure strategies. -/
def Game.all (G : Game) : List (List Nat) := G.sizes.map List.range

-- LEMMAS
