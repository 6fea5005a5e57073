"""Sets of discount factors, and the deviations that pay outside them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..algebra.algebraic import Algebraic, Real
from ..algebra.intervals import Interval
from ..algebra.numerals import is_radical, real_formula, root_in_words
from ..algebra.polynomials import Polynomial
from ..render import Inline, Math
from ..render.document import joined
from ..render.mathematics import Expression
from ..render.text import inline_text
from .functions import DELTA, DiscountFunction, polynomial_in_delta
from .play import History, Play

# In characters. A longer one is of no use in a sentence, and is left to the JSON.
_LONGEST_POLYNOMIAL = 200


class Range(ABC):
    """Some discount factors."""

    @abstractmethod
    def in_words(self) -> Inline: ...
    @abstractmethod
    def as_json(self) -> Any: ...

    def as_bound(self) -> tuple[str, Expression] | None:
        """If it says that δ is at least or at most one thing: the relation, and that thing."""
        return None

    def __repr__(self) -> str:
        return inline_text(self.in_words())


@dataclass(frozen=True, repr=False)
class DiscountInterval(Interval, Range):
    """An interval or a point in [0, 1)."""

    low: Real
    high: Real

    __repr__ = Range.__repr__

    def in_words(self) -> Inline:
        """Such as "δ ≥ 1/6": that 0 ≤ δ < 1 goes without saying."""
        low = None if self.low == 0 and self.closed[0] and not self.is_point else self.low
        high = None if self.high == 1 else self.high
        ends = [end for end in dict.fromkeys([low, high]) if end is not None]
        if not ends:
            return ["every ", Math("δ")]
        formula = Interval(low, high, self.closed).formula("δ")
        irrational = [end for end in ends if isinstance(end, Algebraic)]
        if not irrational:
            return Math(formula)
        if len(ends) > 1:
            return [Math(formula), " (", joined(list(map(_note, irrational)), "; "), ")"]
        if is_radical(end := irrational[0]):
            return Math(formula, "≈", f"{end.to_decimal():f}")
        return [Math(formula), " (", _root_of(end), ")"]


def _note(end: Algebraic) -> Inline:
    if is_radical(end):
        return root_in_words(end)
    return [Math(real_formula(end)), " is ", _root_of(end)]


def _root_of(end: Algebraic) -> Inline:
    p = Polynomial.in_one((DELTA,), end.polynomial)
    if len(str(p)) > _LONGEST_POLYNOMIAL:
        return f"a root of a polynomial of degree {p.degree}"
    return ["a root of ", Math(polynomial_in_delta(p if end.polynomial[0] > 0 else -p))]


@dataclass(frozen=True)
class Deviation:
    """A way for a player to do better than the machine, after `history` and for δ in `when`.

    `reply` is the action to take in each state of the other's machine, by name. If `once`, it is
    taken in the next round alone.
    """

    player: int
    history: History
    reply: dict[str, int] = field(hash=False)
    when: Range
    following: Play = field(repr=False)
    deviating: Play = field(repr=False)
    once: bool = False

    @cached_property
    def totals(self) -> tuple[DiscountFunction, DiscountFunction]:
        """What following the machine and deviating each earn, from the end of the history."""
        return self.following.total(self.player), self.deviating.total(self.player)

    @property
    def gain(self) -> DiscountFunction:
        return self.totals[1] - self.totals[0]

    def as_json(self) -> dict[str, Any]:
        return {
            "when": self.when.as_json(),
            "player": self.player,
            "history": list(map(list, self.history)),
            "reply": self.reply,
            "once": self.once,
            "gain": self.gain.as_json(),
        }


@dataclass(frozen=True, repr=False)
class DiscountSet(Range):
    """Intervals of discount factors, in order. On the rest of [0, 1), a deviation pays."""

    intervals: tuple[DiscountInterval, ...]
    deviations: tuple[Deviation, ...] = field(compare=False)

    def __iter__(self) -> Iterator[DiscountInterval]:
        return iter(self.intervals)

    def __len__(self) -> int:
        return len(self.intervals)

    def __contains__(self, discount: Any) -> bool:
        return any(discount in interval for interval in self.intervals)

    def deviation_at(self, discount: Any) -> Deviation | None:
        for deviation in self.deviations:
            if isinstance(deviation.when, DiscountInterval) and discount in deviation.when:
                return deviation
        return None

    def verdict_at(self, discount: Fraction) -> Inline:
        return "yes" if discount in self else "no"

    def json_at(self, discount: Fraction) -> Any:
        return discount in self

    def as_json(self) -> list[dict[str, Any]]:
        return [interval.as_json() for interval in self.intervals]

    claim = as_json

    def as_bound(self) -> tuple[str, Expression] | None:
        if len(self) != 1 or (only := self.intervals[0]).is_point:
            return None
        if only.high == 1 and isinstance(only.low, Fraction) and only.low > 0 and only.closed[0]:
            return "≥", only.low
        if only.low == 0 and isinstance(only.high, Fraction) and all(only.closed):
            return "≤", only.high
        return None

    def in_words(self) -> Inline:
        parts = [interval.in_words() for interval in self.intervals]
        return joined(parts, ", ", " or ") if parts else ["no ", Math("δ")]
