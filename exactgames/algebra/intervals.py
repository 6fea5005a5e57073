"""Intervals of the real line, with rational or algebraic ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from ..base.numbers import to_fraction
from ..render.mathematics import Expression
from .algebraic import Algebraic, Real
from .numerals import real_formula, write_real


@dataclass(frozen=True)
class Interval:
    """An end of None is infinite, and `closed` says whether each end belongs to the interval.
    A single point has equal ends."""

    low: Real | None
    high: Real | None
    closed: tuple[bool, bool]

    @property
    def is_point(self) -> bool:
        return self.low is not None and self.low == self.high

    def __contains__(self, number: Any) -> bool:
        x = number if isinstance(number, Algebraic) else to_fraction(number)
        if x == self.low:
            return self.closed[0]
        if x == self.high:
            return self.closed[1]
        return (self.low is None or self.low < x) and (self.high is None or x < self.high)

    def joined(self, following: Interval) -> Self | None:
        """The two intervals as one, or None if something lies between them."""
        if self.high != following.low or not (self.closed[1] or following.closed[0]):
            return None
        return replace(self, high=following.high, closed=(self.closed[0], following.closed[1]))

    def as_json(self) -> dict[str, Any]:
        low, high = (None if end is None else write_real(end) for end in (self.low, self.high))
        return {"from": low, "to": high, "closed": list(self.closed)}

    def formula(
        self, variable: Expression, write: Callable[[Real], Expression] = real_formula
    ) -> Expression:
        """That the variable lies in the interval, such as 0 < t ≤ 1."""
        after_low, before_high = ("≤" if closed else "<" for closed in self.closed)
        if self.high is None:
            relation = "≥" if self.closed[0] else ">"
            return variable if self.low is None else [variable, relation, write(self.low)]
        if self.is_point:
            return [variable, "=", write(self.high)]
        start = [] if self.low is None else [write(self.low), after_low]
        return [start, variable, before_high, write(self.high)]


def united(intervals: Iterable[Interval]) -> list[Interval]:
    """Increasing intervals, each once, with those that touch made into one."""
    found: list[Interval] = []
    for interval in dict.fromkeys(intervals):
        if found and (longer := found[-1].joined(interval)):
            found[-1] = longer
        else:
            found.append(interval)
    return found
