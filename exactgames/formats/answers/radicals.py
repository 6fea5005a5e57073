"""Answers with irrational numbers: square roots in text, and the numbers of `solve` itself."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...algebra.algebraic import Algebraic, Real, polynomial_value
from ...algebra.parser import parse_expression
from ...algebra.roots import real_roots
from ...base.errors import InputError, LimitError
from ...base.numbers import to_fraction
from ...base.words import clip
from .mixes import WrittenReader
from .numbers import Written, read_number

_HAS_ROOT = re.compile("sqrt|√")
_ROOT = re.compile(r"\s*(?:\\?sqrt|√)\s*(?:\(([^()]*)\)|\{([^{}]*)\}|([0-9]+(?:\.[0-9]+)?))")
_MOST_ROOTS, _MOST_DEGREE = 3, 12
_WIDEST_BOX = Fraction(1, 10**12)


@dataclass(frozen=True)
class Irrational(Written):
    """`value` is only near the number. If `exact` is None, all that is known is that the number
    lies within `slack` of it."""

    exact: Algebraic | None = None


def exact_value(number: Written) -> Real:
    return number.exact if isinstance(number, Irrational) and number.exact else number.value


class RadicalReader(WrittenReader):
    def number(self, source: object) -> Written:
        if isinstance(source, str) and _HAS_ROOT.search(source):
            return _written(_radical(source))
        if isinstance(source, Algebraic):
            return _written(+source)
        if isinstance(source, Mapping) and source.keys() == {"polynomial", "between"}:
            return _from_json(source["polynomial"], source["between"])
        if hasattr(source, "between"):
            return _from_json(None, source.between)
        return read_number(source)

    def exact(self, number: Written) -> Real:
        return exact_value(number)

    def complement(self, weight: Written) -> Written:
        if isinstance(weight, Irrational) and weight.exact:
            return _written(1 - weight.exact)
        return super().complement(weight)

    def shares(self, ratio: Sequence[Written]) -> Sequence[Written]:
        if not any(isinstance(term, Irrational) for term in ratio):
            return super().shares(ratio)
        total = sum(map(exact_value, ratio), Fraction(0))
        return [_written(exact_value(term) / total) for term in ratio] if total > 0 else ratio


def _written(number: Real) -> Written:
    if isinstance(number, Fraction):
        return Written(number)
    if len(number.polynomial) > _MOST_DEGREE + 1:
        raise LimitError(f"a number's degree is above {_MOST_DEGREE}, which is the limit")
    return Irrational(number.refined(Fraction(1, 2**100)).between[0], exact=number)


def _from_json(polynomial: Any, between: Any) -> Written:
    if not isinstance(between, list | tuple) or len(between) != 2:
        raise InputError('"between" must be two numbers')
    if polynomial is None:
        low, high = sorted(map(to_fraction, between))
        if high - low > _WIDEST_BOX:
            raise InputError('without a polynomial, "between" must be narrower than 10^-12')
        return Irrational((low + high) / 2, (high - low) / 2)
    if not isinstance(polynomial, list) or len(polynomial) > _MOST_DEGREE + 1:
        raise InputError(f'"polynomial" must be a list of at most {_MOST_DEGREE + 1} coefficients')
    return _written(+Algebraic(polynomial, between))


def _radical(text: str) -> Real:
    """An expression in the square roots of rational numbers, such as (53 - sqrt(601))/46."""
    radicands: list[Fraction] = []

    def named(match: re.Match[str]) -> str:
        inner = next(group for group in match.groups() if group is not None)
        if (radicand := parse_expression(inner, ()).constant) is None or radicand < 0:
            raise InputError(f"'{clip(text)}' has the square root of a negative number")
        if radicand not in radicands:
            radicands.append(radicand)
        return f"({'uvw'[radicands.index(radicand) % _MOST_ROOTS]})"

    if re.search("[A-Za-z]|√", re.sub(r"\\[a-z]+(?<!sqrt)\b|(?<=[0-9])e", "", _ROOT.sub("", text))):
        raise InputError(f"'{clip(text)}' is not a number: a root is written as in (sqrt(5) - 1)/2")
    plain = _ROOT.sub(named, text)
    if len(radicands) > _MOST_ROOTS:
        raise LimitError(f"a number has more than {_MOST_ROOTS} square roots, which is the limit")
    try:
        function = parse_expression(plain, ("u", "v", "w"))
    except InputError as error:
        raise type(error)(str(error).replace(clip(plain), clip(text))) from None
    roots = [real_roots([-radicand, 0, 1])[-1] for radicand in radicands]
    if any(polynomial_value(divisor, roots) == 0 for divisor in function.divisors):
        raise InputError(f"'{clip(text)}' divides by zero")
    numerator, denominator = (polynomial_value(p, roots) for p in function)
    return numerator / denominator
