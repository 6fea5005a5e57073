"""Intervals with algebraic ends, as conditions on polynomials with rational coefficients."""

from collections.abc import Iterator
from dataclasses import replace

from ..algebraic import Algebraic, Real
from ..intervals import Interval
from ..polynomials import Condition, Names, Polynomial, combined, variables
from ..roots import real_roots, sign_at, simplest_between
from ..signs.refutation import refute


def conditions_for(
    interval: Interval, names: Names
) -> Iterator[tuple[tuple[Condition, ...], Interval]]:
    """The interval as one list of conditions if that can be, and otherwise as a few pieces.

    What changes sign at √2 does so at -√2 as well, so no list says t > -√2.
    """
    low, high, (low_in, high_in) = interval.low, interval.high, interval.closed
    if (cut := None if interval.is_point else _needed_cut(interval)) is not None:
        yield from conditions_for(replace(interval, high=cut, closed=(low_in, True)), names)
        yield from conditions_for(replace(interval, low=cut, closed=(False, high_in)), names)
        return
    bounds = combined([*_bound(low, 1, low_in, names), *_bound(high, -1, high_in, names)])
    for bound in list(bounds):
        rest = [other for other in bounds if other != bound]
        if refute([*rest, bound.negation()]) is not None:
            bounds = rest
    yield tuple(bounds), interval


def _needed_cut(interval: Interval) -> Real | None:
    """A rational number between an end and another root of that end's polynomial."""
    low, high = interval.low, interval.high
    for end in (low, high):
        for root in real_roots(end.polynomial) if isinstance(end, Algebraic) else []:
            if (low is None or low < root) and (high is None or root < high):
                return simplest_between(*((low, root) if end is low else (root, high)))
            if root != end and root in (low, high) and len(set(interval.closed)) > 1:
                return simplest_between(low, high)
    return None


def _bound(end: Real | None, side: int, closed: bool, names: Names) -> list[Condition]:
    """That the parameter is beyond the end, on this side, at least up to the next root."""
    (t,), relation = variables(names), ">=" if closed else ">"
    if not isinstance(end, Algebraic):
        return [] if end is None else [Condition.of((t - end) * side, relation)]
    p = Polynomial.in_one(names, end.polynomial)
    below, above = end.between
    inward = Condition.of(p * sign_at(end.polynomial, above if side > 0 else below), relation)
    roots = real_roots(end.polynomial)
    behind = roots.index(end) - side
    if not 0 <= behind < len(roots):
        return [inward]
    guard = simplest_between(*sorted([roots[behind], end]))
    return [Condition.of((t - guard) * side, ">"), inward]
