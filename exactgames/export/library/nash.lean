/-- A Nash equilibrium: no player gains by changing to any other mix. -/
def Game.IsNash (G : Game) (σ : List (List Rat)) : Prop :=
  G.IsProfile σ ∧
  ∀ i < σ.length, ∀ p, IsMix G.sizes[i]! p → G.payoff i (σ.set i p) ≤ G.payoff i σ

-- LEMMAS

abbrev NoPureGain (G : Game) (σ : List (List Rat)) : Prop :=
  G.IsProfile σ ∧ ∀ i < σ.length, ∀ k < G.sizes[i]!, reply σ i (G.u i) k ≤ G.payoff i σ

theorem all_nash {G : Game} {listed : List _} (h : ∀ σ ∈ listed, NoPureGain G σ) :
    ∀ σ ∈ listed, G.IsNash σ :=
  fun σ hσ => ⟨(h σ hσ).1, fun i hi => best_reply ⟨hi, (h σ hσ).2 i hi⟩⟩

theorem not_nash {G : Game} {σ} (i p)
    (h : i < σ.length ∧ IsMix G.sizes[i]! p ∧ G.payoff i σ < G.payoff i (σ.set i p)) :
    ¬ G.IsNash σ :=
  fun nash => Rat.not_le.mpr h.2.2 (nash.2 i h.1 p h.2.1)
