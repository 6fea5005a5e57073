"""Mixed strategies and expected payoffs, in integers over one denominator."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Any, NamedTuple

from .reading import MAX_DIGITS, Number, indices, numbers
from .rules import require
from .wording import MOST_STRATEGIES_SHOWN, show
from .work import spend, spend_on_products

_MAX_BITS = MAX_DIGITS * 10 // 3
_MAX_BITS_IN_ALL = 2**29


def over_one_denominator(values: Sequence[Number]) -> tuple[Sequence[int], int]:
    """Numerators and their common denominator."""
    if Fraction not in map(type, values):
        return values, 1  # type: ignore[return-value]
    ratios, common = [value.as_integer_ratio() for value in values], 1
    for denominator in {denominator for _, denominator in ratios}:
        if common % denominator:
            spend_on_products([common], denominator.bit_length())
            common = lcm(common, denominator)
            require(
                common.bit_length() <= min(_MAX_BITS, _MAX_BITS_IN_ALL // len(values)),
                "common-denominator",
                "a list of numbers needs too long a common denominator",
            )
    spend(len(ratios) // 2)
    spend_on_products([abs(n) | d for n, d in ratios], common.bit_length())
    return [n * (common // d) for n, d in ratios], common


class Mix:
    """A probability distribution. There is no way to make one that is not checked."""

    def __init__(self, weights: Sequence[Number], where: str) -> None:
        self.weights = weights
        self.support = [position for position, weight in enumerate(weights) if weight]
        self._numerators, self.denominator = over_one_denominator(
            [weights[position] for position in self.support]
        )
        least = min(self._numerators, default=0)
        require(least >= 0, "negative-weight", "{} has a negative weight", where)
        total = sum(self._numerators)
        require(total == self.denominator, "weights-sum", "{} does not sum to 1", where)
        self._bits = self.denominator.bit_length()
        self.key = (*self.support, *self._numerators)  # equal just for equal mixes; quick to hash

    def expected(self, payoffs: Sequence[Number]) -> Fraction:
        """The average of one payoff for each pure strategy."""
        total = self.total(payoffs)
        spend_on_products([total.numerator], self._bits)
        return Fraction(total, self.denominator)

    def least(self, lines: Iterable[Sequence[Number]]) -> Fraction:
        """The least of several such averages."""
        return Fraction(min(self.totals(lines)), self.denominator)

    def most(self, lines: Iterable[Sequence[Number]]) -> Fraction:
        return Fraction(max(self.totals(lines)), self.denominator)

    def total(self, payoffs: Sequence[Number]) -> Number:
        """The average times `denominator`, which is quicker than a fraction."""
        numerators, denominator = over_one_denominator([payoffs[k] for k in self.support])
        spend_on_products(numerators, self._bits)
        total: int = sum(map(mul, self._numerators, numerators))
        if denominator == 1:
            return total
        spend_on_products([total], denominator.bit_length())
        return Fraction(total, denominator)

    def totals(self, lines: Iterable[Sequence[Number]]) -> list[Number]:
        """The `total` of each line. If all are whole, they are examined and paid for at once."""
        lines, count = list(lines), len(self.support)
        used: list[Any] = [line[k] for line in lines for k in self.support]
        if Fraction in set(map(type, used)):
            return list(map(self.total, lines))
        spend_on_products(used, self._bits)
        starts = (line * count for line in range(len(lines)))
        return [sum(map(mul, self._numerators, used[k : k + count])) for k in starts]

    def describe(self, labels: Sequence[str]) -> str:
        if len(self.support) == 1:
            return show(labels[self.support[0]])
        if len(self.support) > MOST_STRATEGIES_SHOWN:
            return f"the listed mix of {len(self.support)} strategies"
        parts = (f"{show(labels[k])}: {show(self.weights[k])}" for k in self.support)
        return f"({', '.join(parts)})"


def read_mix(value: Any, where: str, length: int) -> Mix:
    """A list with one weight for each pure strategy."""
    return Mix(numbers(value, where, length), where)


class SparseWeights(NamedTuple):
    """Weights on some positions. They are not yet known to be a distribution."""

    on: list[int]
    weights: list[Number]


def read_sparse(on: Any, weights: Any, where: str, count: int) -> SparseWeights:
    on = indices(on, where, count)
    return SparseWeights(on, numbers(weights, f"{where}'s weights", len(on)))
