"""SymPy's expressions as formulas. A symbol's name is a user's text, never markup."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from .mathematics import (
    Cases,
    Expression,
    Group,
    Over,
    Power,
    Root,
    Text,
    Variable,
    atoms,
    is_single,
    kind,
    listed,
)

_RELATIONS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "<": "<", ">": ">"}


def from_sympy(expression: Any, names: Mapping[Any, Expression] | None = None) -> Expression:
    """`names` says how to write some of the symbols, such as {p1: Sub("p", Text("Up"))}."""
    import sympy

    def convert(part: Any) -> Expression:
        return from_sympy(part, names)

    if isinstance(expression, int | Fraction):
        return expression
    if isinstance(expression, sympy.Poly):
        return convert(expression.as_expr())
    if isinstance(expression, sympy.Symbol):
        return (names or {}).get(expression, Variable(expression.name))
    if isinstance(expression, sympy.Rational):
        return Fraction(int(expression.p), int(expression.q))
    if expression in (sympy.oo, -sympy.oo):
        return "∞" if expression > 0 else "-∞"
    if isinstance(expression, sympy.Add):
        return _sum(expression, names)
    if isinstance(expression, sympy.Mul | sympy.Pow):
        return _product(expression, names)
    if isinstance(expression, sympy.Rel):
        return [convert(expression.lhs), _RELATIONS[expression.rel_op], convert(expression.rhs)]
    if isinstance(expression, sympy.And | sympy.Or):
        parts = [
            Group(convert(part)) if isinstance(part, sympy.And | sympy.Or) else convert(part)
            for part in expression.args
        ]
        return listed(parts, "and" if isinstance(expression, sympy.And) else "or")
    if isinstance(expression, sympy.Piecewise):
        return Cases(
            [
                (convert(v), "" if when is sympy.true else convert(when))
                for v, when in expression.args
            ]
        )
    if isinstance(expression, sympy.Abs):
        return Group(convert(expression.args[0]), "||")
    if isinstance(expression, sympy.Interval):
        brackets = "[("[bool(expression.left_open)] + "])"[bool(expression.right_open)]
        return Group(listed([convert(expression.start), convert(expression.end)]), brackets)
    if isinstance(expression, sympy.Function | sympy.Max | sympy.Min):
        name = type(expression).__name__
        name = name.lower() if name in ("Max", "Min") else name
        return [Text(name), Group(listed([convert(part) for part in expression.args]))]
    return Text(str(expression))


def _is_negative(term: Any) -> bool:
    return bool(term.as_coeff_Mul()[0].is_negative)


def _sum(expression: Any, names: Mapping[Any, Expression] | None) -> Expression:
    terms = expression.as_ordered_terms()
    # People write 5 - x, not -x + 5, and 1 + √5.
    if terms[0].is_number and terms[-1].is_Rational and terms[-1] > 0:
        terms.insert(0, terms.pop())
    first = next((k for k, term in enumerate(terms) if not _is_negative(term)), 0)
    terms.insert(0, terms.pop(first))
    row: list[Expression] = []
    for term in terms:
        if _is_negative(term):
            row.append(["-", _product(term, names, negated=True)])
        else:
            row.append(["+" if row else "", from_sympy(term, names)])
    return row


def _product(
    expression: Any, names: Mapping[Any, Expression] | None, *, negated: bool = False
) -> Expression:
    number, factors, waiting = Fraction(-1 if negated else 1), [], [expression]
    while waiting:
        # An unevaluated product may hold other products, and several numbers.
        if (factor := waiting.pop()).is_Mul:
            waiting += factor.args
        elif factor.is_Rational:
            number *= Fraction(int(factor.p), int(factor.q))
        else:
            factors.append(factor)
    if not factors:
        return number
    top: list[Any] = []
    bottom: list[Any] = []
    for factor in sorted(factors, key=lambda factor: (factor.is_Add, factor.sort_key())):
        base, exponent = factor.args if factor.is_Pow else (factor, None)
        if exponent is not None and _is_negative(exponent):
            bottom.append((base, -exponent))
        else:
            top.append((base, exponent))
    sign = "-" if number < 0 else ""
    if not bottom and number.denominator == 1:
        return [sign, _factors(abs(number.numerator), top, names, alone=False)]
    above = _factors(abs(number.numerator), top, names, alone=True)
    return [sign, Over(above, _factors(number.denominator, bottom, names, alone=True))]


def _factors(
    number: int, powers: list[Any], names: Mapping[Any, Expression] | None, *, alone: bool
) -> Expression:
    """`alone` if a sum that is the only factor needs no parentheses."""
    row: list[Expression] = [number] if number != 1 or not powers else []
    for base, exponent in powers:
        written = from_sympy(base, names)
        if exponent is None or exponent == 1:
            bare = (
                is_single(written) or base.is_Function or (alone and not row and len(powers) == 1)
            )
            written = written if bare else Group(written)
        elif exponent.is_Rational and exponent.p == 1:
            written = Root(written, int(exponent.q))
        else:
            written = Power(written, from_sympy(exponent, names))
        first = atoms(written.base if isinstance(written, Power) else written)[0]
        needs_dot = kind(first) == "number" or isinstance(first, Fraction)
        row += ["·", written] if row and needs_dot else [written]
    return row
