"""Stages whose first-order conditions are linear, and whose choices each lie in a closed interval.

Each choice is at its lower end, at its upper end, or where its slope is 0. If every principal minor
of minus the slopes' Jacobian is positive, then exactly one profile of that kind has the right
signs (Samelson, Thrall and Wesler, 1958), and it is the only equilibrium.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from ...algebra.polynomials import Condition, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.regions import Region
from ...algebra.substitution import (
    Assignment,
    by_powers,
    compared,
    derivative,
    root_of,
    value_at,
    values_at,
    variables_in,
)
from ...base.deadline import tick
from ..rules import Mover, Piece, choices_of


class Candidate(NamedTuple):
    """A profile with the choices in `at_ends` at ends, and the conditions for its signs."""

    values: Assignment
    at_ends: Assignment
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class LinearSlopes:
    slopes: dict[int, RationalFunction]  # of the payoff of whoever makes each choice
    ends: dict[int, dict[str, RationalFunction]]  # for each choice, by ">=" and "<="

    @classmethod
    def of(cls, movers: Sequence[Mover], after: Sequence[Piece]) -> LinearSlopes | None:
        """None if the stage is not of this kind. No choice may be among named options."""
        now = choices_of(movers)
        if len(after) > 1:
            return None
        slopes = {k: derivative(after[0].payoffs[m.player], k) for m in movers for k in m.choices}
        fixed = (p.denominator.variables.isdisjoint(now) for p in after[0].payoffs)
        if not all(fixed) or any(
            variables_in(derivative(g, k)) & {*now} for g in slopes.values() for k in now
        ):
            return None
        return None if (ends := closed_ends(movers)) is None else cls(slopes, ends)

    def has_one_equilibrium(self, region: Region) -> bool:
        """Whether the minors are proved positive, by Schur complements."""

        def is_positive(matrix: list[list[RationalFunction]]) -> bool:
            tick()
            if not matrix:
                return True
            (pivot, *top), *rest = matrix
            if not region.entails(compared(pivot, ">")):
                return False
            schur = [[x - r[0] * t / pivot for x, t in zip(r[1:], top, strict=True)] for r in rest]
            return is_positive([row[1:] for row in rest]) and is_positive(schur)

        defined = [Condition.of(g.denominator, "!=") for g in self.slopes.values()]
        return all(map(region.entails, defined)) and is_positive(
            [[-derivative(g, k) for k in self.slopes] for g in self.slopes.values()]
        )

    def eliminations(self, at_ends: Assignment = ()) -> Iterator[tuple[int, RationalFunction]]:
        """Each other choice in terms of the later ones, up to one whose slope does not have it."""
        known = at_ends
        for k, slope in self.slopes.items():
            if k not in dict(at_ends):
                if k not in (equation := value_at(slope, known).numerator).variables:
                    return
                step = k, root_of(equation, k)
                known = (*values_at(known, (step,)), step)
                yield step

    def candidates(self) -> Iterator[Candidate]:
        """The one with no choice at an end comes first. Singular systems are left out."""
        for sides in product(*(["", *own] for own in self.ends.values())):
            tick()
            placed = dict(zip(self.ends, sides, strict=True))
            values = at_ends = tuple((k, self.ends[k][side]) for k, side in placed.items() if side)
            for step in self.eliminations(at_ends):
                values = (*values_at(values, (step,)), step)
            if len(values) < len(placed):
                continue
            conditions = []
            for k, value in values:
                if placed[k]:
                    outward = "<=" if placed[k] == ">=" else ">="
                    conditions.append(compared(value_at(self.slopes[k], values), outward))
                else:
                    conditions += [compared(value - x, side[0]) for side, x in self.ends[k].items()]
            yield Candidate(tuple(sorted(values)), at_ends, tuple(needed(conditions)))


def closed_ends(movers: Sequence[Mover]) -> dict[int, dict[str, RationalFunction]] | None:
    """The ends of each choice's range, by ">=" and "<="; or None unless all bounds are such."""
    now = choices_of(movers)
    ends: dict[int, dict[str, RationalFunction]] = {k: {} for k in now}
    for c in (c for mover in movers for c in mover.bounds):
        k, *more = sorted(c.polynomial.variables & {*now}) or now
        powers = by_powers(c.polynomial, k)
        if more or len(powers) != 2 or powers[1].degree or c.relation not in (">=", "<="):
            return None
        side = ">=" if (powers[1].lead > 0) == (c.relation == ">=") else "<="
        if side in ends[k]:
            return None
        ends[k][side] = root_of(c.polynomial, k)
    return ends
