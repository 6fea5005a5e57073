"""Polynomials in named variables, and conditions on their signs. FLINT does the arithmetic.

    V, C = variables(["V", "C"])
    p = (V - C) * V * Fraction(1, 2)          # str(p) is as certificates spell it
    p.factors, p.exact_quotient(V), p.gcd(V), p.at(point), p.coefficients(0)
    Condition.of(p, ">"), with .negation() and .holds_at(point); str() is as certificates spell it

Polynomials are immutable, hashable and picklable. Those that meet must have the same `names`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import gcd, lcm
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from ..base.numbers import write_number

Number = int | Fraction
Exponents = tuple[int, ...]
Names = tuple[str, ...]
Signs = frozenset[int]
Values = Sequence[Fraction]

# The signs that a polynomial may have if it is in each relation to 0.
SIGNS = {
    "<": frozenset({-1}),
    "<=": frozenset({-1, 0}),
    "==": frozenset({0}),
    "!=": frozenset({-1, 1}),
    ">=": frozenset({0, 1}),
    ">": frozenset({1}),
}
RELATIONS = {signs: relation for relation, signs in SIGNS.items()}
ANY_SIGN = frozenset({-1, 0, 1})


def sign(value: Any) -> int:
    """-1, 0 or 1, for a number of Python's or of FLINT's."""
    return 1 if value > 0 else -1 if value < 0 else 0


class Polynomial:
    def __init__(self, names: Names, kernel: Any) -> None:
        self.names, self._kernel = names, kernel

    @classmethod
    def of(cls, names: Names, terms: Mapping[Exponents, Number]) -> Polynomial:
        ring = fmpq_mpoly_ctx.get(("x", len(names)), "lex")
        return cls(names, ring.from_dict({key: _flint(c) for key, c in terms.items()}))

    @classmethod
    def in_one(cls, names: Names, coefficients: Sequence[Number]) -> Polynomial:
        """A polynomial in the only name, from its coefficients, lowest first."""
        return cls.of(names, {(power,): c for power, c in enumerate(coefficients)})

    @staticmethod
    @lru_cache(maxsize=1024)
    def number(names: Names, value: Number) -> Polynomial:
        return Polynomial.of(names, {(0,) * len(names): value})

    @cached_property
    def terms(self) -> dict[Exponents, Fraction]:
        """The coefficient of each monomial, in decreasing lexicographic order."""
        return {tuple(map(int, key)): flint_fraction(c) for key, c in self._kernel.terms()}

    @cached_property
    def degree(self) -> int:
        return max(0, int(self._kernel.total_degree()))

    @cached_property
    def variables(self) -> frozenset[int]:
        """The positions of the names that occur."""
        return frozenset(k for k, degree in enumerate(self._kernel.degrees()) if degree > 0)

    @property
    def lead(self) -> Fraction:
        """The first coefficient: for a constant, its value."""
        return flint_fraction(self._kernel.leading_coefficient())

    @cached_property
    def content(self) -> Fraction:
        """The number that leaves coprime integers, the first positive, when it is divided out."""
        coefficients = self._kernel.coeffs()
        numerator = gcd(*(int(c.p) for c in coefficients))
        denominator = lcm(*(int(c.q) for c in coefficients))
        return Fraction(numerator, denominator) * sign(self.lead) or Fraction(1)

    @cached_property
    def primitive(self) -> Polynomial:
        return self if self.content == 1 else self * (1 / self.content)

    @property
    def factors(self) -> tuple[tuple[Polynomial, int], ...]:
        """The primitive irreducible factors and their powers. Times `content`, they give this."""
        return _factors(self.primitive)

    def exact_quotient(self, divisor: Polynomial) -> Polynomial:
        return Polynomial(self.names, self._kernel / divisor._kernel)

    def gcd(self, other: Polynomial) -> Polynomial:
        return Polynomial(self.names, self._kernel.gcd(other._kernel)).primitive

    def resultant(self, other: Polynomial, variable: int) -> Polynomial:
        return Polynomial(self.names, self._kernel.resultant(other._kernel, variable))

    def at(self, point: Values) -> Fraction:
        return flint_fraction(self._kernel(*map(_flint, point))) if self.degree else self.lead

    def sign_at(self, point: Values) -> int:
        if not self.degree:
            return sign(self.lead)
        return sign(self._kernel(*_flint_point(*(x.as_integer_ratio() for x in point))))

    def substitute(self, values: Mapping[int, Fraction]) -> Polynomial:
        return Polynomial(self.names, self._kernel.subs({k: _flint(x) for k, x in values.items()}))

    def coefficients(self, variable: int) -> list[Fraction]:
        """The coefficients, lowest first, of a polynomial in this variable alone."""
        by_power = {key[variable]: c for key, c in self.terms.items()}
        return [by_power.get(power, Fraction(0)) for power in range(self.degree + 1)]

    def over(self, names: Names) -> Polynomial:
        """The same polynomial among other names, which must include those that occur."""
        named = ((dict(zip(self.names, key, strict=True)), c) for key, c in self.terms.items())
        return Polynomial.of(names, {tuple(own.get(n, 0) for n in names): c for own, c in named})

    def derivative(self, variable: int) -> Polynomial:
        return Polynomial(self.names, self._kernel.derivative(variable))

    def __add__(self, other: Polynomial | Number) -> Polynomial:
        return Polynomial(self.names, self._kernel + _flint(other))

    def __sub__(self, other: Polynomial | Number) -> Polynomial:
        return Polynomial(self.names, self._kernel - _flint(other))

    def __mul__(self, other: Polynomial | Number) -> Polynomial:
        return Polynomial(self.names, self._kernel * _flint(other))

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Number) -> Polynomial:
        return -self + other

    def __neg__(self) -> Polynomial:
        return Polynomial(self.names, -self._kernel)

    def __pow__(self, power: int) -> Polynomial:
        return Polynomial(self.names, self._kernel**power)

    def __divmod__(self, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
        quotient, remainder = divmod(self._kernel, divisor._kernel)
        return Polynomial(self.names, quotient), Polynomial(self.names, remainder)

    def __len__(self) -> int:
        """The number of terms, so that only 0 is false."""
        return len(self._kernel)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Polynomial) and self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> str:
        return f"{self.names}{self._kernel}"

    @cached_property
    def _text(self) -> str:
        return write_terms(self.terms.items(), self.names)

    def __repr__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return Polynomial.of, (self.names, self.terms)


def write_terms(
    terms: Iterable[tuple[Exponents, Fraction]],
    names: Names,
    write: Callable[[Fraction], str] = write_number,
) -> str:
    """The sum of the terms, in the order given and in Python's syntax."""
    written = []
    for powers, coefficient in terms:
        pairs = zip(names, powers, strict=True)
        factors = [name if power == 1 else f"{name}**{power}" for name, power in pairs if power]
        if abs(coefficient) != 1 or not factors:
            factors.insert(0, write(abs(coefficient)))
        written.append(("-" if coefficient < 0 else "") + "*".join(factors))
    return " + ".join(written).replace(" + -", " - ") or "0"


def total_of(polynomials: Sequence[Polynomial]) -> Polynomial:
    """The sum of one or more polynomials."""
    return sum(polynomials[1:], polynomials[0])


def variables(names: Iterable[str]) -> list[Polynomial]:
    names = tuple(names)
    return [Polynomial.of(names, {tuple(int(n == name) for n in names): 1}) for name in names]


@dataclass(frozen=True)
class Condition:
    """That a primitive polynomial has one of these signs. Make one with `of`."""

    polynomial: Polynomial
    signs: Signs

    @classmethod
    def of(cls, polynomial: Polynomial, relation: str | Signs) -> Condition:
        signs = SIGNS[relation] if isinstance(relation, str) else relation
        if polynomial.content < 0:
            signs = frozenset(-s for s in signs)
        return cls(polynomial.primitive, signs)

    @property
    def relation(self) -> str:
        return RELATIONS[self.signs]

    def over(self, names: Names) -> Condition:
        return Condition.of(self.polynomial.over(names), self.signs)

    def negation(self) -> Condition:
        return Condition(self.polynomial, ANY_SIGN - self.signs)

    def holds_at(self, point: Values) -> bool:
        return self.polynomial.sign_at(point) in self.signs

    def __repr__(self) -> str:
        return f"{self.polynomial} {self.relation} 0"


def needed(conditions: Iterable[Condition]) -> list[Condition]:
    """Each condition once, without those that are true of a constant."""
    return [c for c in dict.fromkeys(conditions) if c.polynomial.degree or not c.holds_at(())]


def combined(conditions: Iterable[Condition]) -> list[Condition]:
    """One condition for each polynomial. If they clash, its set of signs is empty."""
    signs: dict[Polynomial, Signs] = {}
    for condition in conditions:
        signs[condition.polynomial] = signs.get(condition.polynomial, ANY_SIGN) & condition.signs
    return [Condition(p, allowed) for p, allowed in signs.items()]


@lru_cache(maxsize=20_000)
def _factors(p: Polynomial) -> tuple[tuple[Polynomial, int], ...]:
    if p.degree <= 1:
        return ((p, 1),) * p.degree
    found = [(Polynomial(p.names, f).primitive, int(k)) for f, k in p._kernel.factor()[1]]
    return tuple(sorted(found, key=lambda pair: (pair[0].degree, len(pair[0]), pair[0]._key)))


def _flint(value: Polynomial | Number) -> Any:
    return value._kernel if isinstance(value, Polynomial) else fmpq(*value.as_integer_ratio())


@lru_cache(maxsize=1024)
def _flint_point(*ratios: tuple[int, int]) -> list[Any]:
    return [fmpq(*ratio) for ratio in ratios]


def flint_fraction(value: Any) -> Fraction:
    """One of FLINT's rationals as one of Python's."""
    return Fraction(int(value.p), int(value.q))
