"""Single equilibria, each with the proof that it exists.

Arithmetic between unrelated algebraic numbers is slow, so all the weights and payoffs of one
equilibrium are polynomials in one root. Where that root's degree is too high, the equilibrium is
known by a box instead.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from typing import Any

from ...algebra.algebraic import Algebraic, Real, sign_at, value_of
from ...algebra.isolation import primitive
from ...algebra.numerals import write_real
from ...algebra.polynomials import Polynomial
from ...base.errors import InputError, UndecidedError
from ...base.numbers import to_fraction, write_number, write_numbers
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.game import Game
from ...model.verify import CertificateError
from .faces import earnings
from .supports import Support

KIND = "algebraic-equilibria"
# Intervals are at most 2^-bits wide. The first is below 10^-12, and nearly always narrow enough.
PRECISIONS = (44, 176, 704, 2816, 11264)
_NAMES = ("t",)


@dataclass(frozen=True)
class BoxedNumber:
    """A weight or payoff of an equilibrium that is proved to be the only one in a small box."""

    between: tuple[Fraction, Fraction]
    _narrowed: Callable[[int], Weight] = field(repr=False, compare=False)
    polynomial: None = None

    def refined(self, width: Any) -> Weight:
        """The same number, with the ends of `between` at most this far apart."""
        if (width := to_fraction(width)) <= 0:
            raise InputError("the width must be positive")
        if self.between[1] - self.between[0] <= width:
            return self
        return self._narrowed(int(1 / width).bit_length())

    def as_json(self) -> dict[str, Any]:
        return {"polynomial": None, "between": write_numbers(self.between)}

    def __float__(self) -> float:
        return float(sum(self.between) / 2)


Weight = Real | BoxedNumber


@dataclass(frozen=True)
class Point:
    """An equilibrium whose weights may be irrational."""

    strategies: tuple[tuple[Weight, ...], ...]
    payoffs: tuple[Weight, ...]
    # For each player, the strategies that are known to be best replies.
    replies: Support = field(repr=False, compare=False)
    proof: dict[str, Any] = field(repr=False, compare=False)
    # The same equilibrium, with intervals at most 2^-bits wide.
    narrowed: Callable[[int], Point] = field(repr=False, compare=False)

    @property
    def support(self) -> Support:
        return tuple(tuple(k for k, x in enumerate(mix) if x != 0) for mix in self.strategies)

    @property
    def is_pure(self) -> bool:
        return all(1 in mix for mix in self.strategies)

    @property
    def is_rational(self) -> bool:
        return all(isinstance(weight, Fraction) for weight in chain(*self.strategies))

    @property
    def is_boxed(self) -> bool:
        return any(isinstance(weight, BoxedNumber) for weight in chain(*self.strategies))

    def is_apart_from(self, other: Point) -> bool:
        """Whether their intervals alone show that they differ."""
        mine, theirs = (map(ends, chain(*point.strategies)) for point in (self, other))
        return any(a[1] < b[0] or b[1] < a[0] for a, b in zip(mine, theirs, strict=True))

    def as_json(self) -> dict[str, Any]:
        return {
            "strategies": [list(map(write_weight, mix)) for mix in self.strategies],
            "payoffs": list(map(write_weight, self.payoffs)),
        }


def ends(weight: Weight) -> tuple[Fraction, Fraction]:
    return (weight, weight) if isinstance(weight, Fraction) else weight.between


def write_weight(weight: Weight) -> Any:
    return weight.as_json() if isinstance(weight, BoxedNumber) else write_real(weight)


def narrow(number: Real, bits: int) -> Real:
    return number.refined(Fraction(1, 2**bits)) if isinstance(number, Algebraic) else number


def points_claim(points: Sequence[Point]) -> dict[str, Any]:
    return {"kind": KIND, "equilibria": [point.as_json() for point in points]}


def certify_points(game: Game, points: Sequence[Point]) -> Certificate:
    """A certificate that these are different equilibria."""
    return _certify_entries(game, [own.as_json() for own in points], [own.proof for own in points])


def _certify_entries(game: Game, entries: list[Any], proofs: list[Any]) -> Certificate:
    claim = {"kind": KIND, "equilibria": entries, "unsettled": None}
    return certify(game, claim, {"points": proofs, "others": [], "supports": []})


def _interval(weight: Weight) -> Any:
    """The number as JSON, without its polynomial."""
    written = write_weight(weight)
    return written if isinstance(written, str) else written | {"polynomial": None}


def accepted(game: Game, at_precision: Callable[[int], Point], least: int = 0) -> Point:
    """The equilibrium with intervals so narrow that the checker can see its inequalities."""
    for bits in sorted({max(least, bits) for bits in PRECISIONS}):
        point = at_precision(bits)
        # The polynomials take most of the checker's time, and do not depend on the intervals.
        entry = {
            "strategies": [list(map(_interval, mix)) for mix in point.strategies],
            "payoffs": list(map(_interval, point.payoffs)),
        }
        try:
            _certify_entries(game, [entry], [point.proof])
        except CertificateError:
            continue
        return point
    raise UndecidedError("an equilibrium could not be told from the profiles around it")


def in_root(coefficients: Sequence[Fraction | int]) -> Polynomial:
    """A polynomial in the root of an exact equilibrium, from its coefficients, lowest first."""
    return Polynomial.in_one(_NAMES, coefficients)


def rational_point(game: Game, mixes: Sequence[Sequence[Fraction]]) -> Point | None:
    return exact_point(game, Fraction(0), [[in_root([x]) for x in mix] for mix in mixes])


def exact_point(game: Game, root: Real, mixes: Sequence[Sequence[Polynomial]]) -> Point | None:
    """The profile of these polynomials in a root, or None if it is no equilibrium."""
    minimal = in_root(root.polynomial if isinstance(root, Algebraic) else primitive([-root, 1]))

    def reduced(p: Polynomial) -> Polynomial:
        return divmod(p, minimal)[1]

    def sign(p: Polynomial) -> int:
        return sign_at(p.coefficients(0), root)

    mixes = [list(map(reduced, mix)) for mix in mixes]
    if any(sum(mix) - 1 or min(map(sign, mix)) < 0 for mix in mixes):
        return None
    payoffs, replies = [], []
    for player, mix in enumerate(mixes):
        earned = list(map(reduced, earnings(game, player, mixes, in_root([1]))))
        played = {earning for earning, weight in zip(earned, mix, strict=True) if weight}
        payoffs.append(payoff := played.pop())
        if played or any(sign(payoff - earning) < 0 for earning in earned):
            return None
        replies.append(tuple(k for k, earning in enumerate(earned) if earning == payoff))

    # Over the derivative of the minimal polynomial, the coefficients are about as short as its own.
    denominator = minimal.derivative(0) * sign(minimal.derivative(0))
    rows = [*mixes, payoffs]
    numbers = [[value_of(p.coefficients(0), root) for p in row] for row in rows]
    *weights, paid = ([_written(reduced(p * denominator)) for p in row] for row in rows)
    longest = max(len(coefficient) for p in chain(*weights, paid) for coefficient in p)

    def at_precision(bits: int) -> Point:
        *strategies, earned = (tuple(narrow(x, bits) for x in row) for row in numbers)
        low, high = ends(narrow(root, 2 * bits + 4 * longest))
        proof = {
            "polynomial": _written(minimal),
            "between": write_numbers([low, high] if low < high else [low - 1, high + 1]),
            "denominator": _written(denominator),
            "strategies": weights,
            "payoffs": paid,
        }
        return Point(tuple(strategies), earned, tuple(replies), proof, narrowed)

    def narrowed(bits: int) -> Point:
        return accepted(game, at_precision, bits)

    return narrowed(0) if isinstance(root, Algebraic) else at_precision(0)


def _written(p: Polynomial) -> list[str]:
    return list(map(write_number, p.coefficients(0)))


def kept_apart(points: Sequence[Point]) -> list[Point]:
    """Different equilibria, narrowed until their intervals show that they differ."""
    kept: list[Point] = []
    for point in points:
        for k in range(len(kept)):
            bits = PRECISIONS[0]
            while not point.is_apart_from(kept[k]):
                bits *= 2
                point, kept[k] = point.narrowed(bits), kept[k].narrowed(bits)
        kept.append(point)
    return kept
