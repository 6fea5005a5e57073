/-- What is left once each strategy `k` of player `i` with `(i, k)` in `removed` is gone. -/
def without (left : List (List Nat)) (removed : List (Nat × Nat)) : List (List Nat) :=
  left.zipIdx.map fun (own, i) => own.filter fun k => (i, k) ∉ removed

/-- The mix `p` gives no weight outside `own`. -/
abbrev PlaysOnly (own : List Nat) (p : List Rat) : Prop := ∀ k < p.length, k ∈ own ∨ p[k]! = 0

-- LEMMAS
