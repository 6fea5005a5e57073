"""Continua of equilibria, with the weights as functions of some of themselves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from math import prod
from typing import Any

from ...algebra.algebraic import Algebraic, polynomial_value
from ...algebra.notation import condition_text, expression_text
from ...algebra.numerals import write_real
from ...algebra.polynomials import Condition, Names, Polynomial
from ...algebra.rational_functions import RationalFunction, over_one_denominator
from ...algebra.roots import cuts, simplest_between
from ...algebra.substitution import value_at
from ...base.errors import UndecidedError
from ...base.numbers import write_numbers
from ...model.game import Game
from .faces import earnings
from .open_sets import Ranges, Sample, is_limit, positive_point
from .points import BoxedNumber, Point
from .supports import Support, is_within

_LETTERS = "pqrstuvwxyzabcdfgh"


def weight_names(shape: Sequence[int]) -> Names:
    """A name for every weight, in order, such as p or q_2, and then a spare one. A player's last
    weight follows from the others, and its name is never shown."""
    letters, names = iter(_LETTERS), []
    for player, count in enumerate(shape):
        letter = next(letters) if count > 1 else f"pure{player}"
        names += [letter if (count, k) == (2, 0) else f"{letter}_{k + 1}" for k in range(count)]
    return (*names, "e")


@dataclass(frozen=True)
class Family:
    """An equilibrium for all values of the parameters that lie in their closed `ranges` and make
    the `conditions` at least 0. A parameter is itself a weight, and is known by its place among
    all the weights. At `sample` every inequality is strict, and the whole support is played."""

    game: Game = field(repr=False)
    support: Support
    strategies: tuple[tuple[RationalFunction, ...], ...]
    ranges: Ranges
    conditions: tuple[Polynomial, ...]
    sample: Sample = field(repr=False)

    @property
    def dimension(self) -> int:
        return len(self.ranges)

    @property
    def weights(self) -> list[RationalFunction]:
        return list(chain(*self.strategies))

    @property
    def names(self) -> Names:
        return self.strategies[0][0].numerator.names

    @property
    def payoffs(self) -> list[RationalFunction]:
        mixes = [over_one_denominator(mix) for mix in self.strategies]
        weights, one = [mix.numerators for mix in mixes], Polynomial.number(self.names, 1)
        return [
            RationalFunction.of(
                earnings(self.game, player, weights, one)[own[0]] * mixes[player].denominator,
                prod((mix.denominator for mix in mixes), start=one),
            )
            for player, own in enumerate(self.support)
        ]

    def holds(self, point: Point) -> bool:
        """Whether the point is one of these equilibria."""
        weights = [
            weight for weight in chain(*point.strategies) if not isinstance(weight, BoxedNumber)
        ]
        if len(weights) < len(self.weights) or not is_within(point.support, self.support):
            return False
        if not all(low <= weights[k] <= high for k, (low, high) in self.ranges.items()):
            return False
        for (numerator, denominator), weight in zip(self.weights, weights, strict=True):
            divisor = polynomial_value(denominator, weights)
            if divisor == 0 or polynomial_value(numerator, weights) != weight * divisor:
                return False
        return all(polynomial_value(p, weights) >= 0 for p in self.conditions)

    def approaches(self, point: Point) -> bool:
        """Whether a point that it `holds` is a limit of others. Inequalities that are not linear
        may also hold at a lone point."""
        weights = [
            weight for weight in chain(*point.strategies) if not isinstance(weight, BoxedNumber)
        ]
        tight = [p for p in self.conditions if polynomial_value(p, weights) == 0]
        if not tight or all(p.degree == 1 for p in self.conditions):
            return True
        place = {k: x for k in self.ranges if isinstance(x := weights[k], Fraction)}
        if len(place) < self.dimension:
            raise UndecidedError("an irrational equilibrium may or may not be isolated")
        return is_limit(place, tight, self.ranges)

    def includes(self, other: Family) -> bool:
        """True only if it has all of the other's equilibria at which no condition is tight."""
        if not is_within(other.support, self.support):
            return False
        values = tuple((k, other.weights[k]) for k in self.ranges)
        try:
            if [value_at(weight, values) for weight in self.weights] != other.weights:
                return False
            needs = [value_at(p, values) for p in self.conditions]
            for k, (low, high) in self.ranges.items():
                if k in other.ranges and low <= other.ranges[k][0] and other.ranges[k][1] <= high:
                    continue
                if isinstance(low, Algebraic) or isinstance(high, Algebraic):
                    return False
                needs += [other.weights[k] - low, -other.weights[k] + high]
            return all(other._keeps(need.numerator * need.denominator) for need in needs)
        except (ZeroDivisionError, UndecidedError):
            return False

    def _keeps(self, p: Polynomial) -> bool:
        """Whether the polynomial is never negative here."""
        if not p.degree:
            return p.lead >= 0
        return positive_point([*self.conditions, -p], self.ranges) is None

    def curve_claim(self) -> dict[str, Any]:
        """The claim that a short curve through `sample` consists of equilibria."""
        k, *rest = self.ranges
        fixed = {other: self.sample[other] for other in rest}
        mixes = [[weight.substitute(fixed) for weight in mix] for mix in self.strategies]
        shared = [over_one_denominator(mix) for mix in mixes]
        weights = [
            [p * mix.denominator.substitute(self.sample).lead for p in mix.numerators]
            for mix in shared
        ]
        one = Polynomial.number(self.names, 1)
        changing = list(chain(*weights))
        for player, own in enumerate(self.support):
            earned = earnings(self.game, player, weights, one)
            changing += [earned[own[0]] - earning for earning in earned]
        start = self.sample[k]
        roots = cuts((p.coefficients(k) for p in changing), start, Fraction(1))
        end = simplest_between(start, min([*roots, Fraction(1)]))
        return {
            "kind": "equilibrium-curve",
            "strategies": [[write_numbers(p.coefficients(k)) for p in mix] for mix in weights],
            "between": write_numbers([start, end]),
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "support": list(map(list, self.support)),
            "dimension": self.dimension,
            "strategies": [list(map(expression_text, mix)) for mix in self.strategies],
            "payoffs": list(map(expression_text, self.payoffs)),
            "parameters": {
                self.names[k]: {"from": write_real(low), "to": write_real(high)}
                for k, (low, high) in self.ranges.items()
            },
            "conditions": [condition_text(Condition.of(p, ">=")) for p in self.conditions],
            "example": [
                write_numbers([weight.substitute(self.sample).numerator.lead for weight in mix])
                for mix in self.strategies
            ],
        }
