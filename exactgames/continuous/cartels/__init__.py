"""Games in formulas that are repeated: when grim trigger sustains the joint optimum."""
