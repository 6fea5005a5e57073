"""Figures and trees laid out and drawn. `chart` and `diagram` say what they show."""
