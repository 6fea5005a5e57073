"""A module for each question. Every result has passed the checker before it is returned."""
