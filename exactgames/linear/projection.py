"""The point of a polyhedral cone that is nearest to a given point, exactly.

The cone has g . z = 0 for some normals g, and g . z >= 0 for the others. Its nearest point to p is
the shortest z = p + sum of m_g g, where the multiplier of an inequality may not be negative. That
is a problem of non-negative least squares, which Lawson and Hanson's method solves: keep a set of
independent active normals, take in one that z violates, and drop any whose multiplier falls to 0.
Each round shortens z, so no active set comes twice.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpz_mat

from ..base.deadline import tick
from .exact_basis import Vector, from_flint

Normals = Sequence[Sequence[int]]


class Projection(NamedTuple):
    """`multipliers` has one for each equation, and then one for each inequality."""

    point: list[Fraction]
    multipliers: list[Fraction]


def project(point: Sequence[int], equations: Normals, inequalities: Normals) -> Projection:
    normals = [*equations, *inequalities]
    matrix, target = fmpz_mat(normals), fmpz_mat([point]).transpose()
    products = (matrix * matrix.transpose()).tolist()
    margins_at_target = (matrix * target).entries()

    def shortest(active: list[int]) -> Vector:
        """The multipliers, of any sign, that make z orthogonal to the active normals."""
        tick()
        if not active:
            return {}
        gram = fmpz_mat([[products[g][h] for h in active] for g in active])
        solved = gram.solve(fmpz_mat([[-margins_at_target[g]] for g in active]))
        return dict(zip(active, solved.entries(), strict=True))

    multipliers = shortest(_independent(equations))
    while True:
        column = [multipliers.get(g, fmpq(0)) for g in range(len(normals))]
        numerators, denominator = fmpq_mat(len(normals), 1, column).numer_denom()
        z = target * denominator + matrix.transpose() * numerators
        margins = (matrix * z).entries()
        violated = [g for g, margin in enumerate(margins) if margin < 0]
        if not violated:
            nearest = [from_flint(fmpq(entry, denominator)) for entry in z.entries()]
            return Projection(nearest, list(map(from_flint, column)))
        multipliers[max(violated, key=lambda g: margins[g] ** 2 // products[g][g])] = fmpq(0)
        while True:
            goal = shortest(list(multipliers))
            if not (falling := [g for g, m in goal.items() if m < 0 and g >= len(equations)]):
                break
            step, dropped = min((multipliers[g] / (multipliers[g] - goal[g]), g) for g in falling)
            multipliers = {g: m + step * (goal[g] - m) for g, m in multipliers.items()}
            del multipliers[dropped]
        multipliers = goal


def _independent(vectors: Normals) -> list[int]:
    """The positions of as many linearly independent vectors as there are."""
    if not vectors:
        return []
    echelon, _, rank = fmpz_mat(vectors).transpose().rref()
    return [next(k for k, entry in enumerate(row) if entry) for row in echelon.tolist()[:rank]]
