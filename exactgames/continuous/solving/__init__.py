"""The search for the equilibria of a game in formulas, and their proofs."""
