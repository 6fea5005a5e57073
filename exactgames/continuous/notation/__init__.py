"""From text or SymPy to the rules of a game in formulas."""
