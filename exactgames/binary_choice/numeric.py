"""The pure and the symmetric mixed equilibria of a game of numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import Any

from ..algebra.algebraic import Algebraic, Real, polynomial_value
from ..algebra.isolation import Coefficients, descartes_bound, primitive
from ..algebra.numerals import write_real
from ..algebra.polynomials import Polynomial, sign
from ..algebra.roots import cuts
from ..base.deadline import all_or_nothing, tick
from ..base.numbers import write_number, write_numbers
from ..model.certificate import Certificate
from ..model.certify import certify
from .gains import expected, in_powers, stable_numbers
from .game import BinaryChoiceGame

_WIDTH_BITS = 44  # of `between`, for a probability and for its payoff
_MOST_DEGREE_OF_PAYOFF = 12


@dataclass(frozen=True)
class Mixing:
    """An equilibrium in which everybody takes the first action with this probability."""

    probability: Real
    payoff_bounds: tuple[Fraction, Fraction]
    pays: tuple[Fraction, ...]  # what the first action pays

    def as_json(self) -> dict[str, Any]:
        weights = self.probability, 1 - self.probability
        return {"strategy": [write_real(_narrow(own)) for own in weights], "payoff": self._payoff()}

    def _payoff(self) -> Any:
        (low, high), p = self.payoff_bounds, self.probability
        if low == high or isinstance(p, Fraction):
            return write_number(low)
        if len(p.polynomial) - 1 > _MOST_DEGREE_OF_PAYOFF:
            return {"polynomial": None, "between": write_numbers(self.payoff_bounds)}
        payoff = Polynomial.in_one(("p",), in_powers(self.pays))
        return write_real(_narrow(polynomial_value(payoff, [p])))


@dataclass(frozen=True)
class Equilibria:
    takers: tuple[int, ...]  # how many take the first action in a pure equilibrium
    mixed: tuple[Mixing, ...] | None  # None if every mix is an equilibrium
    certificate: Certificate


def claim_of(takers: Sequence[int], mixed: Sequence[Mixing] | None) -> dict[str, Any]:
    return {
        "kind": "binary-choice",
        "pure": list(takers),
        "mixed": "all" if mixed is None else [write_real(own.probability) for own in mixed],
        "payoffs": [write_numbers(own.payoff_bounds) for own in mixed or ()],
    }


def equilibria(game: BinaryChoiceGame, time_limit: float | None = None) -> Equilibria:
    pays = [[payoff.at(()) for payoff in own] for own in game.pays]
    gains = [gain.at(()) for gain in game.gains]
    powers = in_powers(gains)
    # The two actions pay alike at a root, so the one that varies less gives the closer bounds.
    flatter = min(pays[0], pays[1][::-1], key=_steepest_slope)
    slope = _steepest_slope(flatter)
    with all_or_nothing("the search for mixed equilibria", time_limit):
        roots = [_narrow(root, ceil(slope)) for root in cuts([powers], Fraction(0), Fraction(1))]
        factors = Polynomial.in_one(("p",), powers).factors if any(gains) else ()
        listed = [(primitive(factor.coefficients(0)), times) for factor, times in factors]
        roots, points = _separated(roots, [factor for factor, _ in listed])
    mixed = []
    for root in roots:
        low, high = _ends(root)
        value, error = expected(flatter, low), slope * (high - low)
        mixed.append(Mixing(root, (value - error, value + error), tuple(pays[0])))
    takers = stable_numbers(list(map(sign, gains)))
    found = tuple(mixed) if any(gains) else None
    witness = {
        "factors": [[list(map(write_number, factor)), times] for factor, times in listed],
        "cuts": write_numbers(points),
    }
    return Equilibria(takers, found, certify(game, claim_of(takers, found), witness))


def _steepest_slope(payoffs: Sequence[Fraction]) -> Fraction:
    """A bound on how fast the expected payoff changes with the probability."""
    return (len(payoffs) - 1) * max(abs(b - a) for a, b in pairwise(payoffs))


def _narrow(number: Real, slope: int = 0) -> Real:
    width = Fraction(1, 2 ** (_WIDTH_BITS + slope.bit_length()))
    return number.refined(width) if isinstance(number, Algebraic) else number


def _ends(root: Real) -> tuple[Fraction, Fraction]:
    return root.between if isinstance(root, Algebraic) else (root, root)


def _separated(roots: list[Real], factors: list[Coefficients]) -> tuple[list[Real], list[Fraction]]:
    """The roots in intervals so narrow that Descartes' rule counts one in each, and the cuts
    between 0 and 1 with which it counts none elsewhere."""

    def bound(low: Fraction, high: Fraction) -> int:
        tick()
        return sum(descartes_bound(factor, low, high) for factor in factors)

    def cut_up(low: Fraction, high: Fraction) -> Iterator[Fraction]:
        waiting = [(low, high)]
        while waiting:
            if bound(*(ends := waiting.pop())):
                yield (middle := (ends[0] + ends[1]) / 2)
                waiting += [(ends[0], middle), (middle, ends[1])]

    while True:
        ends = [Fraction(0), *(end for root in roots for end in _ends(root)), Fraction(1)]
        own = (root.between for root in roots if isinstance(root, Algebraic))
        gaps = list(zip(ends[::2], ends[1::2], strict=True))
        if all(low < high for low, high in gaps) and all(bound(*pair) == 1 for pair in own):
            return roots, sorted({*ends[1:-1], *(x for gap in gaps for x in cut_up(*gap))})
        roots = [
            x.refined((x.between[1] - x.between[0]) / 2**32) if isinstance(x, Algebraic) else x
            for x in roots
        ]
