"""What users give, in text or in SymPy, read as rational functions and conditions."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import pairwise, product
from operator import add, mul, sub
from typing import Any

from ..base.errors import InputError, LimitError
from ..base.numbers import Floats, to_fraction
from ..base.words import clip
from .names import position
from .parser import MAX_DEPTH, combine, names_in, parse_expression, raise_to
from .polynomials import Condition, Names, variables
from .rational_functions import RationalFunction

_RELATION = re.compile(r"(<=|>=|==|!=|[<>=≤≥≠⩽⩾]|\\(?:[lgn]eq?|[lg]t)(?![A-Za-z]))")
_SEPARATOR = re.compile(r"(?<!\\)[,;]|&+|∧|\band\b")
_MEANINGS = {"=": "==", "≠": "!=", "≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">="}
_MEANINGS |= {r"\le": "<=", r"\ge": ">=", r"\ne": "!=", r"\lt": "<", r"\gt": ">"}
_PROPERTIES = {"positive": ">", "negative": "<", "nonnegative": ">=", "nonpositive": "<="}
_PROPERTIES |= {"nonzero": "!="}


def is_sympy(value: Any) -> bool:
    return type(value).__module__.startswith("sympy.")


def several(value: Any) -> list[Any]:
    """One thing or a list of them, as a list."""
    if value is None:
        return []
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def symbols_in(values: Iterable[Any]) -> list[Any]:
    found = {s for value in values if is_sympy(value) for s in getattr(value, "free_symbols", ())}
    symbols = sorted(found, key=str)
    for first, second in pairwise(symbols):
        if str(first) == str(second):
            raise InputError(f"two different symbols are called {clip(str(first))}")
    return symbols


def mentioned(value: Any) -> list[str]:
    """The names in an expression or an assumption."""
    if not isinstance(value, str):
        return list(map(str, symbols_in([value])))
    if re.search(r"\bor\b|\|", value) and _RELATION.search(value):
        raise InputError(f"'{clip(value)}': assumptions must all hold, so there is no 'or'")
    return names_in(_SEPARATOR.sub(",", _RELATION.sub(",", value)))


def to_rational_function(
    value: Any, names: Names, floats: Floats = "decimal", depth: int = 0
) -> RationalFunction:
    if isinstance(value, str):
        return parse_expression(value, names)
    if isinstance(value, RationalFunction) and value.numerator.names == names:
        return value
    if not is_sympy(value) or getattr(value, "is_Number", False):
        return RationalFunction.number(names, to_fraction(value, floats))
    if depth > MAX_DEPTH:
        raise LimitError(f"an expression is nested more than {MAX_DEPTH} deep, the limit")
    if getattr(value, "is_Poly", False):
        return to_rational_function(value.as_expr(), names, floats)
    if getattr(value, "is_Symbol", False):
        return RationalFunction.of(variables(names)[position(str(value), names)])
    if not any(getattr(value, kind, False) for kind in ("is_Add", "is_Mul", "is_Pow")):
        raise InputError(f"{clip(str(value))} is not a rational function of the parameters")
    parts = [to_rational_function(part, names, floats, depth + 1) for part in value.args]
    if value.is_Pow:
        return raise_to(*parts)
    return reduce(lambda a, b: combine(add if value.is_Add else mul, a, b), parts)


def to_conditions(assumption: Any, names: Names) -> list[Condition]:
    """From text such as "C > V > 0" or "a, b > 0 and a + b < 1", or from SymPy's relations."""
    conditions = []
    for left, relation, right in _comparisons(assumption):
        gap = combine(sub, to_rational_function(left, names), to_rational_function(right, names))
        p = gap.numerator if relation in ("==", "!=") else gap.numerator * gap.denominator
        conditions += [Condition.of(p, relation), *(Condition.of(d, "!=") for d in gap.divisors)]
    return conditions


def declared_signs(symbol: Any, names: Names) -> list[Condition]:
    """What Symbol("V", positive=True) and the like assume."""
    p = to_rational_function(symbol, names).numerator
    return [Condition.of(p, r) for kind, r in _PROPERTIES.items() if getattr(symbol, f"is_{kind}")]


def all_assumed(symbols: Iterable[Any], assumed: Iterable[Any], names: Names) -> list[Condition]:
    """The signs that the symbols declare, and then the conditions in the assumptions."""
    signs = [c for symbol in symbols for c in declared_signs(symbol, names)]
    return signs + [c for assumption in assumed for c in to_conditions(assumption, names)]


def _comparisons(assumption: Any) -> Iterator[tuple[Any, str, Any]]:
    if isinstance(assumption, str):
        yield from written_comparisons(assumption)
    elif getattr(assumption, "is_Relational", False):
        yield assumption.lhs, assumption.rel_op, assumption.rhs
    elif is_sympy(assumption) and type(assumption).__name__ in ("And", "BooleanTrue"):
        for part in assumption.args:
            yield from _comparisons(part)
    else:
        raise InputError(f"{clip(str(assumption))} is not an assumption such as C > V > 0")


def written_comparisons(text: str) -> Iterator[tuple[str, str, str]]:
    """The left side, relation and right side of each comparison in "0 < a, b <= 1" or the like."""
    subjects: list[str] = []  # the a and b of "a, b, c > 0"
    for clause in _SEPARATOR.split(text):
        first, *rest = (part.strip() for part in _RELATION.split(clause))
        subjects.append(first)
        for relation, right in zip(rest[::2], rest[1::2], strict=True):
            if not all([*subjects, right]):
                raise InputError(f"'{clip(text)}' lacks something to compare")
            meaning = _MEANINGS.get(relation.removesuffix("q"), relation)
            yield from product(subjects, [meaning], [right])
            subjects = [right]
        subjects = [] if rest else subjects
    if subjects:
        raise InputError(f"'{clip(text)}' is not an assumption such as C > V > 0")
