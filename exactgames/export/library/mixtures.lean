/-- `p` is a weighted average of the listed mixes. -/
def IsMixtureOf (listed : List (List Rat)) (p : List Rat) : Prop :=
  ∃ weights, IsMix listed.length weights ∧ ∀ k < p.length, p[k]! = average weights (listed[·]![k]!)

-- LEMMAS

theorem not_mixture {listed p} (d : List Rat)
    (h : d.length = p.length ∧ ∀ j < listed.length, average d (listed[j]![·]!) < average d (p[·]!)) :
    ¬ IsMixtureOf listed p := by
  intro ⟨weights, mix, equal⟩
  have same : ∀ (d : List Rat) f g, (∀ k < d.length, f k = g k) → average d f = average d g := by
    intro d
    induction d with
    | nil => intros; rfl
    | cons w d ih =>
      intro f g h
      simp only [average_cons, h 0 (by simp), ih _ _ fun k hk => h (k + 1) (by simpa)]
  have less := average_lt mix h.2
  rw [average_const, mix.2.2, average_swap, ← same d _ _ (h.1 ▸ equal), Rat.one_mul] at less
  exact Rat.lt_irrefl less
