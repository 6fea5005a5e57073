"""The sign conditions that make an outcome right, as docs/specification/continuous.md lists them.

The checker derives them again with code of its own, so a mistake here gives a rejected certificate
and never a false one.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ...algebra.cases.proving import Way, as_sum, contradiction
from ...algebra.polynomials import Condition, Polynomial
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.proofs import Proof, show
from ...algebra.signs.regions import Region
from ...algebra.substitution import (
    Assignment,
    by_powers,
    cleared,
    cleared_quotient,
    condition_at,
    derivative,
    root_of,
    value_at,
    variable,
)
from ..rules import Mover, Outcome, Piece, Rules, choices_of


class Goal(NamedTuple):
    """That `condition` follows from what is `known`, besides the case's own conditions."""

    known: Sequence[Condition]
    condition: Condition
    # For the goal that no deviation pays: who deviates, and the variables that stand for it, with
    # the choices that they replace.
    mover: Mover | None = None
    start: Assignment = ()
    squared: Polynomial | None = None  # the polynomial is the loss times the square of this


def goals(
    rules: Rules, movers: Sequence[Mover], outcome: Outcome, after: Sequence[Piece]
) -> Iterator[Goal]:
    """In the order in which the checker wants their proofs."""
    choices, where = dict(outcome.choices), outcome.where
    played = tuple((k, choices[k]) for k in choices_of(movers))
    for _, value in outcome.member:
        yield Goal((), Condition.of(value.denominator, "!="))
    yield from (Goal((), condition) for condition in _at(where, outcome.member))
    for formula in (*choices.values(), *outcome.payoffs):
        yield Goal(where, Condition.of(formula.denominator, "!="))
    yield from (Goal(where, condition) for condition in _at(rules.allowed(movers), played))
    for piece in after:
        known = [*where, *_at(piece.when, played)]
        later = [(choices[k], value) for k, value in piece.choices]
        for (a, b), actual in (*later, *zip(outcome.payoffs, piece.payoffs, strict=True)):
            c, d = cleared_quotient(actual, played)
            yield Goal(known, Condition.of(d, "!="))
            yield Goal(known, Condition.of(a * d - c * b, "=="))
        for mover in movers:
            deviation = rules.deviation(mover)
            changed = tuple((dict(played) | dict(deviation)).items())
            known = [*where, *_at([*rules.allowed([mover]), *piece.when], changed)]
            a, b = outcome.payoffs[mover.player]
            c, d = cleared_quotient(piece.payoffs[mover.player], changed)
            yield Goal(known, Condition.of(d, "!="))
            start = tuple((min(y.numerator.variables), choices[k]) for k, y in deviation)
            yield Goal(known, Condition.of((a * d - c * b) * b * d, ">="), mover, start, b * d)


def _at(conditions: Sequence[Condition], values: Assignment) -> list[Condition]:
    pairs = ((cleared(c.polynomial, values), c.signs) for c in conditions)
    return [Condition.of(above * below, signs) for (above, below), signs in pairs]


def prove(region: Region, goal: Goal) -> Proof:
    """The steps that show the goal in the region. Raises UnprovedError if none are found."""
    condition = goal.condition
    if not condition.polynomial.degree and condition.holds_at(()):
        return []
    ways = [*_ways_to_lose(goal), Way([condition], [])]
    return [show(condition, contradiction(region, goal.known, ways))]


def _ways_to_lose(goal: Goal) -> list[Way]:
    """What a deviation loses is what some landmark loses, plus what it loses against that."""
    if goal.squared is None or not goal.squared:
        return []
    p = goal.condition.polynomial * (1 if goal.condition.relation == ">=" else -1)
    loss, scale = RationalFunction.of(p, goal.squared**2), goal.squared**2
    ways = []
    for summands, provided in _sums(loss, goal.known, goal.start):
        ways.append(as_sum(p, [summand * scale for summand in summands], provided))
    return ways


def _sums(
    loss: RationalFunction, known: Sequence[Condition], start: Assignment
) -> Iterator[tuple[list[RationalFunction], list[Condition]]]:
    """Ways to write the loss as a sum, each with conditions under which it is worth trying.

    The last variable of the deviation is moved to a landmark, then the one before it, and so on.
    """
    if not start:
        yield [loss], []
        return
    *before, (y, _) = start
    for point in _landmarks(loss, known, y, start[-1][1]):
        with suppress(ZeroDivisionError):
            at = ((y, point),)
            there = value_at(loss, at)
            closure = [_closed(condition_at(c, at)) for c in known if y in c.polynomial.variables]
            bounds = [*closure, *(c for c in known if y not in c.polynomial.variables)]
            step = variable(loss.numerator.names, y) - point
            linear = value_at(derivative(loss, y), at) * step
            for rest, provided in _sums(there, bounds, tuple(before)):
                yield [*rest, linear, loss - there - linear], [*closure, *provided]
                yield [*rest, loss - there], [*closure, *provided]


def _landmarks(
    loss: RationalFunction, known: Sequence[Condition], y: int, played: RationalFunction
) -> list[RationalFunction]:
    """The choice itself, the ends of the range and of the piece, and the zeros of the slope."""
    sources = [derivative(loss, y).numerator, *(c.polynomial for c in known)]
    factors = chain.from_iterable(p.factors for p in sources)
    roots = (root_of(factor, y) for factor, _ in factors if len(by_powers(factor, y)) == 2)
    return list(dict.fromkeys([played, *roots]))


def _closed(condition: Condition) -> Condition:
    if condition.relation == "!=":
        return Condition.of(condition.polynomial * 0, "==")
    return Condition(condition.polynomial, condition.signs | {0})
