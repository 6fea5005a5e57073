"""Mutate real certificates, and judge by brute force whatever the checker still accepts.

python -m benchmarks.mutation [ROUNDS [SEED]] [--weakened]

A round makes one certificate of every kind, and 100 mutants of each. `--weakened` shows that the
run can fail: it lets each mutant break any one rule, and lists the rules whose loss let a false
claim through. The judges import nothing from exactgames.
"""
