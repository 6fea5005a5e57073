"""Exercises for a class: making games, the question file, its handouts, and the scores."""
