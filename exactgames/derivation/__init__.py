"""Worked derivations: the steps of a solution, written out as on a solution sheet."""
