/-- No player gains by changing from the outcome `s` to another pure strategy. -/
abbrev Game.IsPureNash (G : Game) (s : List Nat) : Prop :=
  ∀ i < G.sizes.length, ∀ k < G.sizes[i]!, G.u i (s.set i k) ≤ G.u i s

/-- The outcome `s` as mixes, each with all its weight on one strategy. -/
def Game.asProfile (G : Game) (s : List Nat) : List (List Rat) :=
  List.zipWith (fun n k => (List.replicate n 0).set k 1) G.sizes s

-- LEMMAS
