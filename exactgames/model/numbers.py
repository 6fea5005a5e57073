"""Python's and other libraries' numbers to `Fraction`."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Rational, Real
from operator import itemgetter
from typing import Any, Literal, TypeVar

from ..checker.digits import write_number
from ..checker.rules import show
from .errors import InputError
from .number_text import parse_number

__all__ = [
    "CodedTable",
    "Floats",
    "map_distinct",
    "to_fraction",
    "whole",
    "write_number",
    "write_numbers",
]

Floats = Literal["decimal", "binary"]
T = TypeVar("T")
U = TypeVar("U")


# Small games use the same few integers again and again, and a Fraction is slow to make.
whole: Callable[[int], Fraction] = lru_cache(maxsize=1024)(Fraction)


def to_fraction(value: Any, floats: Floats = "decimal") -> Fraction:
    """A float means the decimal that it prints as, unless `floats` is "binary"."""
    if type(value) is Fraction:
        return value
    if isinstance(value, int):
        return Fraction(int(value))
    if isinstance(value, str):
        return parse_number(value)
    if isinstance(value, Decimal):
        return parse_number(str(value))
    if isinstance(value, Rational):  # NumPy's integers, SymPy's rationals
        return Fraction(int(value.numerator), int(value.denominator))
    # Known by name, so that no library is imported to find out.
    library, kind = type(value).__module__.partition(".")[0], type(value).__name__
    if library == "flint" and kind in ("fmpz", "fmpq"):
        return Fraction(int(value.numerator), int(value.denominator))
    if library == "numpy" and kind in ("bool", "bool_"):
        return Fraction(int(value))
    if library == "sympy" and kind == "Float":
        printed = parse_number(str(value))  # which also bounds the exponent
        if floats == "decimal":
            return printed
        sign, mantissa, exponent, _ = value.num._mpf_
        return Fraction(-int(mantissa) if sign else int(mantissa)) * Fraction(2) ** int(exponent)
    if isinstance(value, Real) and hasattr(value, "as_integer_ratio"):
        if value != value or abs(value) == math.inf:
            raise InputError(f"{value} is not a finite number")
        if floats == "binary":
            return Fraction(*value.as_integer_ratio())
        return parse_number(str(value))
    found = show(str(value)) if library == "sympy" or value is None else f"a {kind}"
    raise InputError(f"{found} is not a rational number")


class CodedTable(tuple[Any, ...]):
    """A table that remembers the few codes that it was made from, and what each means."""

    codes: Sequence[Hashable]
    meanings: Mapping[Any, Any]

    @classmethod
    def of(cls, codes: Sequence[Hashable], meanings: Mapping[Any, T]) -> tuple[T, ...]:
        if len(codes) < 2 * len(meanings):
            return tuple(map(meanings.__getitem__, codes))
        lookup = _lookup(meanings, len(codes))
        table = cls(itemgetter(*codes)(lookup))  # twice as fast as `map`
        table.codes, table.meanings = codes, meanings
        return table


def _lookup(meanings: Mapping[Any, T], uses: int) -> Any:
    """Small integers index a list three times as fast. Negative ones count from its end."""
    if set(map(type, meanings)) != {int} or (reach := max(map(abs, meanings))) > uses // 16:
        return meanings
    return list(map(meanings.get, [*range(reach + 1), *range(-reach, 0)]))


def map_distinct(function: Callable[[T], U], values: Sequence[T]) -> tuple[U, ...]:
    """`map`, calling the function once for each object. A large table shares a few numbers among
    many cells, and a code or an identity is far cheaper to look up than a Fraction's hash."""
    if len(values) < 50:  # too few to repeat much
        return tuple(map(function, values))
    if isinstance(values, CodedTable):
        return CodedTable.of(values.codes, {k: function(x) for k, x in values.meanings.items()})
    identities = list(map(id, values))
    distinct = dict(zip(identities, values, strict=True))
    results = {identity: function(value) for identity, value in distinct.items()}
    return tuple(map(results.__getitem__, identities))


def write_numbers(values: Sequence[Fraction]) -> list[str]:
    return list(map(write_number, values))
