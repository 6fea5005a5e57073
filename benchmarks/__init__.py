"""Speed as ratios to other solvers in one run: `python -m benchmarks`."""
