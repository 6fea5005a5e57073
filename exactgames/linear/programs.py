"""Small linear programs, solved exactly, with the multipliers that prove the outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from .integer_tableau import IntegerTableau
from .scaling import Rational, RationalMatrix, integers


@dataclass(frozen=True)
class Optimal:
    """`dual` >= 0 has dual . A >= c and dual . b = value."""

    value: Fraction
    point: tuple[Fraction, ...]
    dual: tuple[Fraction, ...]


@dataclass(frozen=True)
class Infeasible:
    """`farkas` >= 0 has farkas . A >= 0 and farkas . b < 0."""

    farkas: tuple[int, ...]


@dataclass(frozen=True)
class Unbounded:
    pass


def maximise(
    objective: Sequence[Rational], matrix: RationalMatrix, bounds: Sequence[Rational]
) -> Optimal | Infeasible | Unbounded:
    """Maximise c . x subject to A x <= b and x >= 0. The point returned is a vertex."""
    scaled = [integers([*row, bound]) for row, bound in zip(matrix, bounds, strict=True)]
    costs, cost_scale = integers(objective)
    tableau = IntegerTableau.at_origin([row for row, _ in scaled], costs)

    def multipliers(row: int) -> list[int]:
        slacks = tableau.coefficients(row)[len(costs) :]
        return [weight * scale for weight, (_, scale) in zip(slacks, scaled, strict=True)]

    if (row := tableau.make_feasible()) is not None:
        return Infeasible(tuple(multipliers(row)))
    if tableau.optimise() is not None:
        return Unbounded()
    denominator = tableau.determinant * cost_scale
    return Optimal(
        Fraction(tableau.rows[-1][-1], denominator),
        tuple(Fraction(x, tableau.determinant) for x in tableau.primal()[: len(costs)]),
        tuple(Fraction(weight, denominator) for weight in multipliers(-1)),
    )
