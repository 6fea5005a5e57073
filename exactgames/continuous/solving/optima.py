"""Where a payoff that is given piece by piece is greatest, as one choice varies.

The candidates are the ends of each piece and the zeros of the slope within it. Those at which the
payoff has a local maximum are compared, and so are the limits that it approaches but does not
reach. Several choices are settled one at a time, from the last.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...algebra.cases.oracles import Oracle
from ...algebra.cases.systems import Solution, System
from ...algebra.polynomials import Condition, Polynomial, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import (
    by_powers,
    compared,
    conditions_at,
    derivative,
    value_at,
    values_at,
)
from ...base.errors import UndecidedError
from ..rules import Rules


class Optimum(NamedTuple):
    """The least upper bound, or None if there is none, and the choices that reach it, if any do."""

    value: RationalFunction | None
    solutions: tuple[Solution, ...]
    is_possible: bool = True  # False if there is nothing to choose from


# Where the conditions hold, this is the most that can be had by the choices settled so far.
Branch = tuple[Sequence[Condition], Optimum]


def maximum(rules: Rules, choice: int, branches: Sequence[Branch], oracle: Oracle) -> Optimum:
    value: RationalFunction | None = None
    solutions: tuple[Solution, ...] = ()
    for candidate in _Search(rules, choice, oracle).candidates(branches):
        if candidate.value is None:
            return candidate
        if value is None or oracle.all([compared(candidate.value - value, ">")]):
            value, solutions = candidate.value, candidate.solutions
        elif oracle.all([compared(candidate.value - value, "==")]):
            solutions += candidate.solutions
    return Optimum(value, solutions, is_possible=value is not None)


class _Search:
    def __init__(self, rules: Rules, choice: int, oracle: Oracle) -> None:
        self._rules, self._choice, self._oracle = rules, choice, oracle
        self._system = System([choice], oracle)
        # Ends of pieces, with the payoff there, from which it rises into the piece.
        self._beaten: set[tuple[RationalFunction, RationalFunction | None]] = set()

    def candidates(self, branches: Sequence[Branch]) -> Iterator[Optimum]:
        if self._choice in self._rules.options:
            for n in range(len(self._rules.options[self._choice])):
                at = ((self._choice, self._rules.zero + n),)
                fitting = (
                    own for when, own in branches if self._oracle.all(conditions_at(when, at))
                )
                if (inner := next(fitting, None)) is not None:
                    yield self._at(inner, at[0][1])
            return
        found = [
            pair
            for when, inner in branches
            for part in self._system.solve(when)
            for pair in self._within(part, inner)
        ]
        yield from (own for point, own in found if (point, own.value) not in self._beaten)

    def _within(
        self, part: Solution, inner: Optimum
    ) -> Iterator[tuple[RationalFunction | None, Optimum]]:
        """The candidates in a point or an interval, each with its point if it has just one."""
        choice, system = self._choice, self._system
        if inner.value is None:
            yield None, inner
            return
        if part.values:
            yield part.values[0][1], self._at(inner, part.values[0][1])
            return
        if any(system.solve([*part.where, Condition.of(inner.value.denominator, "==")])):
            raise UndecidedError("a payoff divides by zero within the range")
        # The denominator of the slope is a square before anything cancels.
        above, below = inner.value
        slope = above.derivative(choice) * below - above * below.derivative(choice)
        if not self._coefficients(slope):
            value = self._at(inner, system.member(part, self._rules.zero)[0][1]).value
            spread = (replace(own, where=(*part.where, *own.where)) for own in inner.solutions)
            yield None, Optimum(value, tuple(spread))
            return
        inside = [replace(c, signs=c.signs - {0}) for c in part.where]
        for zero in system.solve([*inside, Condition.of(slope, "==")]):
            point = zero.values[0][1]
            if self._falls(slope, point, -1) and self._falls(slope, point, 1):
                yield point, self._at(inner, point)
        for ends, inward in zip(system.ends(part.where, choice), (1, -1), strict=True):
            for point, is_closed in ends:
                there = self._at(inner, point)
                if self._falls(slope, point, inward):
                    yield point, there if is_closed else Optimum(there.value, ())
                else:
                    self._beaten.add((point, there.value))
            if not ends and self._rises_for_ever(slope, -inward):
                yield None, Optimum(self._limit(inner.value), ())

    def _at(self, inner: Optimum, point: RationalFunction) -> Optimum:
        at = ((self._choice, point),)
        if inner.value is None:
            return inner
        if self._oracle.all([compared(value_at(inner.value.denominator, at), "==")]):
            raise UndecidedError("a payoff divides by zero at the end of a range")
        solutions = (
            Solution((*at, *values_at(own.values, at)), tuple(needed(conditions_at(own.where, at))))
            for own in inner.solutions
        )
        return Optimum(value_at(inner.value, at), tuple(solutions))

    def _falls(self, slope: Polynomial, point: RationalFunction, direction: int) -> bool:
        """Whether the payoff falls on leaving the point, by the first derivative that is not 0."""
        derivatives, current = [], RationalFunction.of(slope) * direction
        while current.numerator:
            derivatives.append(value_at(current, ((self._choice, point),)))
            current = derivative(current, self._choice) * direction
        # From the highest down, so that a zero joins the side on which it belongs, and is no case.
        sign = 0
        for value in reversed(derivatives):
            p = value.numerator * value.denominator
            if not sign:
                sign = self._oracle.sign(p)
            elif not self._oracle.holds(p * sign, ">="):
                sign = -sign
        return sign < 0

    def _rises_for_ever(self, slope: Polynomial, direction: int) -> bool:
        coefficients = self._coefficients(slope)
        return self._oracle.holds(coefficients[-1] * direction ** len(coefficients), ">")

    def _limit(self, payoff: RationalFunction) -> RationalFunction | None:
        above, below = map(self._coefficients, payoff)
        if len(above) == len(below):
            return RationalFunction.of(above[-1], below[-1])
        return None if len(above) > len(below) else self._rules.zero

    def _coefficients(self, p: Polynomial) -> list[Polynomial]:
        """The coefficients of the choice's powers, up to the last that does not vanish here."""
        coefficients = list(by_powers(p, self._choice))
        while coefficients and self._oracle.holds(coefficients[-1], "=="):
            coefficients.pop()
        return coefficients
