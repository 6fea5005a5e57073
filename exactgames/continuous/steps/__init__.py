"""Worked solutions of games in formulas."""
