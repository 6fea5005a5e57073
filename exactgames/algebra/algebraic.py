"""Real algebraic numbers: their order and their arithmetic.

A number is known by its minimal polynomial and its place among that polynomial's real roots, so
equality needs no approximation. `identification` finds those two for the result of arithmetic.

In general degrees multiply, which is slow past 20 or so. So a result remembers which polynomial in
which number it is, and numbers that come from the same one are combined as polynomials.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache, total_ordering
from math import gcd, isfinite, isnan, isqrt
from numbers import Rational
from operator import add, mul
from typing import Any

from flint import arb_poly, ctx, fmpq

from ..base.errors import InputError
from ..base.numbers import to_fraction, write_number, write_numbers
from ..render.text import inline_text
from .identification import Ball, identified_root, polynomial_in, resultant, root_ball
from .isolation import (
    Coefficients,
    enclosure,
    irreducible_factors,
    isolating_interval,
    precisions,
    primitive,
    root_count,
    to_flint,
)
from .numerals import is_radical, root_in_words
from .polynomials import Number, Polynomial, flint_fraction, sign

# Square factors are taken out of a radical by trial division up to here.
_LARGEST_TRIAL = 1000
# Narrow enough that most comparisons need only the ends of `between`.
_USUAL_WIDTH = Fraction(1, 64)


@total_ordering
class Algebraic:
    """The one root that a `polynomial` (coefficients lowest first) has `between` two rationals.

    Comparisons and + - * / ** are exact, with rationals and with other such numbers. A result that
    is rational is a Fraction.
    """

    __slots__ = ("_between", "_index", "_polynomial", "_source")

    def __init__(self, polynomial: Iterable[Any], between: Iterable[Any]) -> None:
        p = primitive([to_fraction(coefficient) for coefficient in polynomial])
        ends = [to_fraction(end) for end in between]
        inside = []
        if len(ends) == 2 and sign_at(p, ends[0]) * sign_at(p, ends[1]) < 0:
            inside = [
                (factor, index)
                for factor in irreducible_factors(p)
                for index, root in enumerate(roots_of_irreducible(factor))
                if ends[0] < root < ends[1]
            ]
        if len(inside) != 1:
            raise InputError("the polynomial must change sign at its only root between two numbers")
        self._polynomial, self._index = inside[0]
        self._between = ends[0], ends[1]
        self._source: tuple[Algebraic, list[Fraction]] | None = None

    @classmethod
    def _root(cls, irreducible: Coefficients, index: int, width: Fraction) -> Algebraic:
        root = cls.__new__(cls)
        root._polynomial, root._index, root._source = irreducible, index, None
        root._between = isolating_interval(irreducible, index, width)
        return root

    @property
    def polynomial(self) -> tuple[int, ...]:
        """The minimal polynomial: coprime integers, lowest first, of which the last is positive."""
        return self._polynomial

    @property
    def between(self) -> tuple[Fraction, Fraction]:
        return self._between

    def refined(self, width: Any) -> Algebraic:
        """The same number, with the ends of `between` at most `width` apart."""
        width = to_fraction(width)
        if width <= 0:
            raise InputError("the width must be positive")
        if self._between[1] - self._between[0] <= width:
            return self
        if isinstance(value := self._simplified(), Fraction):
            return Algebraic(self._polynomial, [value - width / 2, value + width / 2])
        narrow = Algebraic._root(self._polynomial, self._index, width)
        narrow._source = self._source
        return narrow

    def rounded(self, digits: int) -> Fraction:
        """The number to so many significant `digits`."""
        return Fraction(self.to_decimal(digits))

    def to_decimal(self, digits: int = 6) -> Decimal:
        """The number to so many significant `digits`, as a Decimal that keeps its last zeros."""
        context = Context(prec=digits)
        if isinstance(value := self._simplified(), Fraction):
            return context.divide(*value.as_integer_ratio())
        for bits in precisions():
            ends = enclosure(self._polynomial, self._index, bits)
            low, high = (context.divide(int(end.p), int(end.q)) for end in ends)
            if low == high:
                break
        return context.quantize(low, Decimal((0, (1,), low.adjusted() - digits + 1)))

    def as_json(self) -> dict[str, list[str]]:
        coefficients = list(map(write_number, self._polynomial))
        return {"polynomial": coefficients, "between": write_numbers(self._between)}

    def radical(self) -> tuple[int, int, int, int]:
        """The integers a, b, r and c for which this root of a quadratic is (a + b√r)/c."""
        constant, middle, leading = self._polynomial
        radicand, outside = middle**2 - 4 * leading * constant, 1
        for k in range(2, min(isqrt(radicand), _LARGEST_TRIAL) + 1):
            while radicand % (k * k) == 0:
                radicand, outside = radicand // (k * k), outside * k
        side = 1 if self._index else -1
        common = gcd(middle, outside, 2 * leading)
        return -middle // common, side * outside // common, radicand, 2 * leading // common

    def __eq__(self, other: object) -> bool:
        order = self._compare(other)
        return NotImplemented if order is None else order == 0

    def __lt__(self, other: Real | float) -> bool:
        order = self._compare(other)
        return NotImplemented if order is None else order < 0

    def __hash__(self) -> int:
        value = self._simplified()
        return hash(value if isinstance(value, Fraction) else (self._polynomial, self._index))

    def __bool__(self) -> bool:
        return self != 0

    def __float__(self) -> float:
        return float(self.to_decimal(30))

    def __add__(self, other: Real | int) -> Real:
        if isinstance(other, Rational):
            return _value_at(to_flint([to_fraction(other), 1]), self)
        return _combined(add, self, other) if isinstance(other, Algebraic) else NotImplemented

    def __mul__(self, other: Real | int) -> Real:
        if isinstance(other, Rational):
            return _value_at(to_flint([0, to_fraction(other)]), self)
        return _combined(mul, self, other) if isinstance(other, Algebraic) else NotImplemented

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Real:
        return self * -1

    def __pos__(self) -> Real:
        return self._simplified()

    def __abs__(self) -> Real:
        return -self if self < 0 else +self

    def __sub__(self, other: Real | int) -> Real:
        return self + -other if isinstance(other, Algebraic | Rational) else NotImplemented

    def __rsub__(self, other: Number) -> Real:
        return -self + other if isinstance(other, Rational) else NotImplemented

    def __truediv__(self, other: Real | int) -> Real:
        if isinstance(other, Rational):
            return self * (1 / to_fraction(other))
        return self * other**-1 if isinstance(other, Algebraic) else NotImplemented

    def __rtruediv__(self, other: Number) -> Real:
        return self**-1 * other if isinstance(other, Rational) else NotImplemented

    def __pow__(self, exponent: Number) -> Real:
        if not isinstance(exponent, Rational) or exponent.denominator != 1:
            return NotImplemented
        power = int(exponent)
        if isinstance(value := self._simplified(), Fraction):
            return value**power
        if power >= 0:
            return _value_at(to_flint([0, 1]) ** power, self)
        inverse = _identified(self._polynomial[::-1], lambda bits: 1 / _ball(self, bits))
        generator, p = _source(self)
        return _remembering(inverse, generator, p.xgcd(to_flint(generator.polynomial))[1]) ** -power

    def __str__(self) -> str:
        return inline_text(root_in_words(self))

    def __repr__(self) -> str:
        coefficients = ", ".join(map(write_number, self._polynomial))
        return f"Algebraic([{coefficients}], {write_numbers(self._between)})"

    def _sympy_(self) -> Any:
        import sympy

        if is_radical(self):
            a, b, radicand, c = self.radical()
            return (a + b * sympy.sqrt(radicand)) / c
        return sympy.CRootOf(sympy.Poly(self._polynomial[::-1], sympy.Symbol("x")), self._index)

    def _simplified(self) -> Real:
        """A Fraction if the number is rational, as only one made by the constructor can be."""
        return roots_of_irreducible(self._polynomial)[0] if len(self._polynomial) == 2 else self

    def _compare(self, other: object) -> int | None:
        """The sign of self - other, or None if the other is no real number."""
        if isinstance(other, float) and not isfinite(other):
            return None if isnan(other) else -sign(other)
        low, high = self._between
        if isinstance(other, Rational | float):
            x = to_fraction(other, "binary")
            if not low < x < high:
                return 1 if x <= low else -1
            return sign_at(self._polynomial, x) * sign_at(self._polynomial, low)
        if not isinstance(other, Algebraic):
            return None
        if self._polynomial == other._polynomial:
            return sign(self._index - other._index)
        # They differ, since their minimal polynomials do.
        pairs = ((_ball(self, bits), _ball(other, bits)) for bits in precisions())
        return next(1 if a > b else -1 for a, b in pairs if a > b or a < b)


Real = Fraction | Algebraic


@lru_cache(maxsize=20_000)
def roots_of_irreducible(p: Coefficients) -> list[Real]:
    """The real roots, in increasing order."""
    if len(p) == 2:
        return [Fraction(-p[0], p[1])]
    return [Algebraic._root(p, index, _USUAL_WIDTH) for index in range(root_count(p))]


def sign_at(coefficients: Sequence[Number], number: Real) -> int:
    """The sign of a polynomial (coefficients lowest first) at a number."""
    p = to_flint(coefficients)
    if not isinstance(number, Algebraic):
        return sign(p(fmpq(*number.as_integer_ratio())))
    if (p % to_flint(number.polynomial)).is_zero():
        return 0
    values = (_evaluated(p, number, bits) for bits in precisions())
    return next(sign(value) for value in values if value > 0 or value < 0)


def value_of(coefficients: Sequence[Number], number: Real) -> Real:
    """The value of a polynomial (coefficients lowest first) at a number."""
    p = to_flint(coefficients)
    if isinstance(number, Algebraic):
        return _value_at(p, number)
    return flint_fraction(p(fmpq(*number.as_integer_ratio())))


def polynomial_value(p: Polynomial, point: Sequence[Real]) -> Real:
    """The value of a polynomial in several variables. Names that do not occur need no value."""
    total: Real = Fraction(0)
    for powers, coefficient in p.terms.items():
        term: Real = coefficient
        for k in p.variables:
            term *= point[k] ** powers[k]
        total += term
    return total


def _value_at(p: Any, number: Algebraic) -> Real:
    """The value of one of FLINT's polynomials. Its degree never grows past the number's own."""
    minimal = to_flint(number.polynomial)
    p = p % minimal
    if p.degree() < 1:
        return flint_fraction(p[0])
    if p.degree() == 1:
        moved = minimal((to_flint([0, 1]) - p[0]) / p[1])
        vanishing = primitive(list(map(int, moved.numer().coeffs())))
    else:
        # Over the derivative of the minimal polynomial, coefficients tend to be far shorter.
        slope = minimal.derivative()
        top, bottom = (p * slope % minimal).coeffs(), slope.coeffs()
        vanishing = resultant(
            number.polynomial, lambda x, y: x * polynomial_in(bottom, y) - polynomial_in(top, y)
        )
    value = _identified(vanishing, lambda bits: _evaluated(p, number, bits))
    generator, inner = _source(number)
    return _remembering(value, generator, p(inner))


def _source(number: Algebraic) -> tuple[Algebraic, Any]:
    """A generator, and the polynomial whose value there is the number."""
    generator, coefficients = number._source or (number, [Fraction(0), Fraction(1)])
    return generator, to_flint(coefficients)


def _remembering(value: Real, generator: Algebraic, p: Any) -> Real:
    if isinstance(value, Algebraic):
        value = copy(value)  # roots are shared through a cache
        remainder = p % to_flint(generator.polynomial)
        value._source = generator, list(map(flint_fraction, remainder.coeffs()))
    return value


def _combined(operation: Callable[[Any, Any], Any], first: Algebraic, second: Algebraic) -> Real:
    """The sum or the product."""
    (generator, p), (other_generator, q) = _source(first), _source(second)
    if generator == other_generator:
        return _value_at(operation(p, q), generator)

    def relation(x: Any, y: Any) -> Any:
        """What is zero if x is the result and y is the first operand."""
        if operation is add:
            return polynomial_in(second.polynomial, x - y)
        degree = len(second.polynomial) - 1
        return sum(c * x**k * y ** (degree - k) for k, c in enumerate(second.polynomial))

    vanishing = resultant(first.polynomial, relation)
    return _identified(vanishing, lambda bits: operation(_ball(first, bits), _ball(second, bits)))


def _identified(vanishing: Coefficients, enclose: Callable[[int], Ball]) -> Real:
    minimal, index = identified_root(vanishing, enclose)
    return roots_of_irreducible(minimal)[index]


def _ball(number: Algebraic, bits: int) -> Ball:
    return root_ball(number._polynomial, number._index, bits)


def _evaluated(p: Any, number: Algebraic, bits: int) -> Ball:
    with ctx.workprec(bits):
        return arb_poly(p)(_ball(number, bits))
