"""Mixed strategies and expected payoffs, in integers over one denominator."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Any

from .reading import MAX_DIGITS, Number, numbers
from .rules import require, show
from .work import Work

_MAX_BITS = MAX_DIGITS * 10 // 3
_MAX_BITS_IN_ALL = 2**29
_LONG_BITS = 2**14
_MOST_SHOWN = 20


def over_one_denominator(values: Sequence[Number]) -> tuple[Sequence[int], int]:
    """Numerators and their common denominator."""
    if Fraction not in map(type, values):
        return values, 1  # type: ignore[return-value]
    ratios, common = [value.as_integer_ratio() for value in values], 1
    for denominator in {denominator for _, denominator in ratios}:
        if common % denominator:
            common = lcm(common, denominator)
            require(
                common.bit_length() <= min(_MAX_BITS, _MAX_BITS_IN_ALL // len(values)),
                "common-denominator",
                "a list of numbers needs too long a common denominator",
            )
    return [top * (common // bottom) for top, bottom in ratios], common


class Mix:
    """A probability distribution. There is no way to make one that is not checked."""

    def __init__(self, weights: Sequence[Number], where: str) -> None:
        self.weights = weights
        self.support = [position for position, weight in enumerate(weights) if weight]
        self._numerators, self._denominator = over_one_denominator(
            [weights[position] for position in self.support]
        )
        least = min(self._numerators, default=0)
        require(least >= 0, "negative-weight", "{} has a negative weight", where)
        total = sum(self._numerators)
        require(total == self._denominator, "weights-sum", "{} does not sum to 1", where)
        # Every average is a fraction to reduce, which is slow if the denominator is very long.
        self._bits = self._denominator.bit_length()
        if self._bits > _LONG_BITS:
            self._work = Work()
            self._work.earn(self._bits // 3)

    def expected(self, payoffs: Sequence[Number]) -> Fraction:
        """The average of one payoff for each pure strategy."""
        if self._bits > _LONG_BITS:
            self._work.spend(1, self._bits)
        return Fraction(self._total(payoffs), self._denominator)

    def least(self, lines: Iterable[Sequence[Number]]) -> Fraction:
        """The least of several such averages."""
        return Fraction(min(map(self._total, lines)), self._denominator)

    def most(self, lines: Iterable[Sequence[Number]]) -> Fraction:
        return Fraction(max(map(self._total, lines)), self._denominator)

    def _total(self, payoffs: Sequence[Number]) -> Number:
        numerators, denominator = over_one_denominator([payoffs[k] for k in self.support])
        total: int = sum(map(mul, self._numerators, numerators))
        return total if denominator == 1 else Fraction(total, denominator)

    def describe(self, labels: Sequence[str]) -> str:
        if len(self.support) == 1:
            return show(labels[self.support[0]])
        if len(self.support) > _MOST_SHOWN:
            return f"the listed mix of {len(self.support)} strategies"
        parts = (f"{show(labels[k])}: {show(self.weights[k])}" for k in self.support)
        return f"({', '.join(parts)})"


def mix(value: Any, where: str, length: int) -> Mix:
    """A list with one weight for each pure strategy."""
    return Mix(numbers(value, where, length), where)
