"""Rational functions and conditions as a person writes them: as Python text, and as formulas."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..base.numbers import write_number
from ..base.printing import terminates, write_decimal
from ..render import Inline, Math
from ..render.document import joined
from ..render.mathematics import Expression, Group, OrDecimals, Over, Power, Sub, Variable, linear
from .names import key
from .polynomials import Condition, Exponents, Polynomial, Values, variables, write_terms
from .rational_functions import RationalFunction

Powers = list[tuple[Polynomial, int]]


class Factored(NamedTuple):
    coefficient: Fraction
    numerator: Powers
    denominator: Powers


def factored(function: RationalFunction, point: Values | None = None) -> Factored:
    """The function's factors, with a - b written b - a where that makes it positive at the point,
    or saves a minus sign in front."""
    number = function.numerator.content if function.numerator else Fraction(0)
    above, below = list(function.numerator.factors), list(function.denominator.factors)
    differences = [
        (part, k)
        for part in (above, below)
        for k, (factor, power) in enumerate(part)
        if power % 2 and min(factor.terms.values()) < 0
    ]
    for part, k in differences:
        if point is not None and part[k][0].at(point) < 0:
            part[k], number = (-part[k][0], part[k][1]), -number
    for part, k in differences:
        if number < 0:
            part[k], number = (-part[k][0], part[k][1]), -number
    return Factored(number, above, below)


def is_plain(function: RationalFunction) -> bool:
    """Whether it is written as a sum of terms, and not as one product over another."""
    return not function.denominator.degree and (
        function.numerator.content.denominator == 1 or not function.numerator.degree
    )


def sides(condition: Condition) -> tuple[Polynomial, str, Polynomial]:
    """The condition as left side, relation and right side, with no minus sign on either side, or
    else with a lone parameter against a number."""
    p, relation = condition.polynomial, condition.relation
    if p.degree == 1 and len(p.variables) == 1:
        left = variables(p.names)[min(p.variables)]
        return left, relation, left - p * (1 / p.lead)
    left = Polynomial.of(p.names, {powers: c for powers, c in p.terms.items() if c > 0})
    if (left - p).degree and "<" in relation:
        return left - p, relation.replace("<", ">"), left
    return left, relation, left - p


def polynomial_text(p: Polynomial, *, decimals: bool = False) -> str:
    return write_terms(_terms(p), p.names, write_decimal if decimals else write_number)


def expression_text(
    function: RationalFunction, point: Values | None = None, *, decimals: bool = False
) -> str:
    if is_plain(function) or (decimals and _has_decimal_coefficients(function)):
        return polynomial_text(function.numerator, decimals=decimals)
    number, above, below = factored(function, point)

    def product(coefficient: int, powers: Powers) -> list[str]:
        parts = [write_number(coefficient)] if coefficient != 1 else []
        for factor, power in powers:
            text = f"({polynomial_text(factor)})" if len(factor) > 1 else polynomial_text(factor)
            parts.append(text if power == 1 else f"{text}**{power}")
        return parts or ["1"]

    numerator = "*".join(product(abs(number.numerator), above))
    divisors = product(number.denominator, below)
    denominator = divisors[0] if len(divisors) == 1 else f"({'*'.join(divisors)})"
    return f"{'-' if number < 0 else ''}{numerator}/{denominator}"


def condition_text(condition: Condition) -> str:
    left, relation, right = sides(condition)
    return f"{polynomial_text(left)} {relation} {polynomial_text(right)}"


def name_formula(name: str) -> Expression:
    letter, _, index = name.partition("_")
    if len(key(letter)) != 1 or not index.isalnum():
        return Variable(name)
    return Sub(Variable(letter), index if index.isdigit() else Variable(index))


def polynomial_formula(p: Polynomial) -> Expression:
    def monomial(powers: Exponents) -> Expression:
        pairs = zip(map(name_formula, p.names), powers, strict=True)
        return [name if k == 1 else Power(name, k) for name, k in pairs if k] or ""

    return linear([(coefficient, monomial(powers)) for powers, coefficient in _terms(p)])


def expression_formula(
    function: RationalFunction, point: Values | None = None, *, as_product: bool = False
) -> Expression:
    """`as_product` factors a polynomial with integer coefficients too."""
    if is_plain(function) and not (as_product and function.numerator.degree > 1):
        return polynomial_formula(function.numerator)
    number, above, below = factored(function, point)
    if is_plain(function) and [power for _, power in above] == [1]:
        return polynomial_formula(function.numerator)

    def product(coefficient: int, powers: Powers) -> Expression:
        parts: list[Expression] = [coefficient] if coefficient != 1 or not powers else []
        for factor, power in powers:
            formula = polynomial_formula(factor)
            alone = len(factor) == 1 or (coefficient == 1 and len(powers) == 1)
            plain = formula if alone else Group(formula)
            parts.append(Power(formula, power) if power > 1 else plain)
        return parts

    fraction = product(abs(number.numerator), above)
    if not is_plain(function):
        fraction = Over(fraction, product(number.denominator, below))
    usual = ["-", fraction] if number < 0 else fraction
    if _has_decimal_coefficients(function):
        return OrDecimals(usual, polynomial_formula(function.numerator))
    return usual


def _has_decimal_coefficients(function: RationalFunction) -> bool:
    """Whether it is a polynomial that is written over a number, but need not be in decimals."""
    is_over_a_number = not (function.denominator.degree or is_plain(function))
    return is_over_a_number and terminates(function.numerator.content)


def chains(conditions: Sequence[Condition]) -> list[Expression]:
    """A formula for each condition, with T > R and R > P joined as T > R > P."""
    rows: list[list[Polynomial | str]] = [[*sides(condition)] for condition in conditions]
    for row in list(rows):
        for other in rows:
            links = {str(part)[0] for part in (*row[1::2], *other[1::2])}
            if other is not row and other[-1] == row[0] and links in ({">"}, {"<"}):
                other += row[1:]
                rows = [kept for kept in rows if kept is not row]
                break
    return [[x if isinstance(x, str) else polynomial_formula(x) for x in row] for row in rows]


def conditions_in_words(conditions: Sequence[Condition]) -> Inline:
    return joined([Math(chain) for chain in chains(conditions)], last=" and ")


def _terms(p: Polynomial) -> list[tuple[Exponents, Fraction]]:
    """The terms, with a positive one first: people write 1 - t, not -t + 1."""
    terms = list(p.terms.items())
    first = next((k for k, (_, coefficient) in enumerate(terms) if coefficient > 0), 0)
    return terms[first : first + 1] + terms[:first] + terms[first + 1 :]
