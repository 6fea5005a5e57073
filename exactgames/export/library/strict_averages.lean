-- LEMMAS

theorem average_strict {p : List Rat} {f g : Nat → Rat} (hp : ∀ w ∈ p, 0 ≤ w)
    (h : ∀ k < p.length, f k ≤ g k) (k) (hk : k < p.length) (played : 0 < p[k]) (less : f k < g k) :
    average p f < average p g := by
  induction p generalizing f g k with
  | nil => simp at hk
  | cons w p ih =>
    have hp' : ∀ w ∈ p, 0 ≤ w := fun w hw => hp w (by simp [hw])
    have h' : ∀ k < p.length, f (k + 1) ≤ g (k + 1) := fun k hk => h _ (by simpa)
    simp only [average_cons]
    cases k with
    | zero =>
      have : w * f 0 < w * g 0 := Rat.mul_lt_mul_of_pos_left less played
      have := average_mono hp' h'
      clear ih h h' hp hp'; grind
    | succ k =>
      have := Rat.mul_le_mul_of_nonneg_left (h 0 (by simp)) (hp w (by simp))
      have := ih hp' h' k (by simpa using hk) played less
      clear ih h h' hp hp'; grind

theorem average_lt {n p f g} (hp : IsMix n p) (h : ∀ k < n, f k < g k) :
    average p f < average p g := by
  obtain ⟨rfl, signs, total⟩ := hp
  have played : ∀ p : List Rat, 0 < p.sum → ∃ w ∈ p, 0 < w := by
    intro p
    induction p with
    | nil => simp
    | cons w p ih =>
      have : 0 < w + p.sum → 0 < w ∨ 0 < p.sum := by clear ih h signs; grind
      simpa using fun positive => (this positive).imp_right ih
  obtain ⟨w, hw, positive⟩ := played p (total ▸ by decide)
  obtain ⟨k, hk, rfl⟩ := List.getElem_of_mem hw
  exact average_strict signs (fun k hk => Rat.le_of_lt (h k hk)) k hk positive (h k hk)
