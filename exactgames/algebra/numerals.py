"""How real algebraic numbers are written: in JSON, in formulas and in words."""

from decimal import Context, Decimal
from fractions import Fraction
from typing import Protocol

from ..base.numbers import write_number
from ..render import Inline, Math
from ..render.mathematics import Expression, Over, Power, Root, linear
from .notation import polynomial_formula
from .polynomials import Polynomial


class Irrational(Protocol):
    """What writing needs of an `Algebraic`, which prints itself by this module."""

    @property
    def polynomial(self) -> tuple[int, ...]: ...
    def as_json(self) -> dict[str, list[str]]: ...
    def radical(self) -> tuple[int, int, int, int]: ...
    def to_decimal(self, digits: int = ...) -> Decimal: ...
    def __lt__(self, other: Fraction) -> bool: ...


def write_real(number: Fraction | Irrational) -> str | dict[str, list[str]]:
    """The number as JSON and certificates hold it."""
    return write_number(number) if isinstance(number, Fraction | int) else number.as_json()


def is_radical(number: Fraction | Irrational) -> bool:
    """Whether the number is irrational, and can be written with one square root."""
    return not isinstance(number, Fraction | int) and len(number.polynomial) == 3


def real_formula(number: Fraction | Irrational) -> Expression:
    """A fraction, a radical such as (√5 - 1)/2, or else the first six digits and dots."""
    if isinstance(number, Fraction | int):
        return number
    if not is_radical(number):
        digits = number.to_decimal()
        # Cut short and not rounded, so that the digits are the number's own.
        if number != Fraction(digits) and (number < Fraction(digits)) == (digits > 0):
            digits = Context(prec=6).next_toward(digits, 0)
        return [f"{digits:f}", "…"]
    a, b, radicand, c = number.radical()
    terms: list[tuple[int, Expression]] = [(a, ""), (b, Root(radicand))]
    numerator = linear(terms[::-1] if a < 0 < b else terms)
    return numerator if c == 1 else Over(numerator, c)


def root_in_words(number: Irrational, variable: str = "x") -> Inline:
    """Such as "(√5 - 1)/2 ≈ 0.618034", or "the root of x^3 - x - 1 near 1.32472"."""
    digits = number.to_decimal()
    written: Expression = f"{digits:f}"
    if not -7 < digits.adjusted() < 6:
        written = [f"{digits.scaleb(-digits.adjusted()):f}", "×", Power(10, digits.adjusted())]
    if is_radical(number):
        return Math(real_formula(number), "≈", written)
    p = polynomial_formula(Polynomial.in_one((variable,), number.polynomial))
    return ["the root of ", Math(p), " near ", Math(written)]
