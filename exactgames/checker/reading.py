"""JSON values to typed ones. `where` names the place in the certificate, for messages."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from fractions import Fraction
from operator import itemgetter
from typing import Any, TypeVar

from .digits import read_integer
from .rules import require
from .wording import quoted

# Integers stay `int` for speed, so the checker never divides with `/`.
Number = int | Fraction
T = TypeVar("T")

# Reducing a fraction takes quadratic time: about 0.1 s at this length.
MAX_DIGITS = 100_000

_SMALL = {str(k): k for k in range(-2100, 2101)}  # all that most tables and multipliers hold
_CANONICAL = re.compile(r"0|(-?[1-9][0-9]*)(?:/(?!1\Z)([1-9][0-9]*))?")


def fields(value: Any, where: str, *keys: str) -> list[Any]:
    """The values of an object that has exactly these keys: an extra one would go unchecked."""
    require(
        isinstance(value, dict) and value.keys() == set(keys),
        "keys",
        "{} must be an object with exactly these keys: {}",
        where,
        ", ".join(keys) or "none",
    )
    return [value[key] for key in keys]


def items(value: Any, where: str, length: int | None = None) -> list[Any]:
    require(isinstance(value, list), "list", "{} must be a list", where)
    found = len(value)
    require(length in (None, found), "length", "{} has {} entries, not {}", where, found, length)
    return value  # type: ignore[no-any-return]


def text(value: Any, where: str) -> str:
    require(isinstance(value, str), "text", "{} must be a string", where)
    return value  # type: ignore[no-any-return]


def read_name(value: Any, where: str) -> str:
    """A name, in quotes if it could pass for a part of the sentence that says what was proved."""
    name = text(value, where)
    return quoted(name) if isinstance(name, str) else name


def read_names(value: Any, where: str) -> list[str]:
    """A list of names. One that is repeated is told apart by its position, as in Up#2."""
    names = [read_name(name, where) for name in items(value, where)]
    uses = Counter(map(str, names))
    return [name if uses[str(name)] == 1 else f"{name}#{k}" for k, name in enumerate(names, 1)]


def choice(value: Any, where: str, options: Collection[str]) -> str:
    require(
        text(value, where) in options, "choice", "{} must be one of: {}", where, ", ".join(options)
    )
    return value  # type: ignore[no-any-return]


def index(value: Any, where: str, count: int) -> int:
    """A position from 0 to count - 1. Python would take -1 and True; the format does not."""
    require(
        type(value) is int and 0 <= value < count,
        "index",
        "{} must be a JSON integer from 0 to {}",
        where,
        count - 1,
    )
    return value  # type: ignore[no-any-return]


def indices(value: Any, where: str, count: int) -> list[int]:
    """A set of positions, written in increasing order so that none counts twice."""
    found = [index(entry, where, count) for entry in items(value, where)]
    require(found == sorted(set(found)), "increasing", "{} must be in increasing order", where)
    return found


def number(value: Any, where: str) -> Number:
    """A rational number in the one spelling that it has."""
    if type(value) is str and value in _SMALL:
        return _SMALL[value]
    top, _, bottom = text(value, where).partition("/")
    require(
        len(top) <= MAX_DIGITS >= len(bottom),
        "digits",
        "{} has a number of more than {} digits",
        where,
        MAX_DIGITS,
    )
    require(
        _CANONICAL.fullmatch(value) is not None,
        "number",
        "{} has {}, which is not written as 7, 0 or -3/4 are",
        where,
        value,
    )
    if not bottom:
        return read_integer(top)
    denominator = read_integer(bottom)
    result = Fraction(read_integer(top), denominator)
    require(
        result.denominator == denominator,
        "lowest-terms",
        "{} has {}, which is not in lowest terms",
        where,
        value,
    )
    return result


def numbers(value: Any, where: str, length: int | None = None) -> list[Number]:
    return read_each(items(value, where, length), where, number)


def read_each(entries: list[Any], where: str, read: Callable[[Any, str], T]) -> list[T]:
    """Long lists repeat a few strings, so each string is read once."""
    if read is number and len(entries) > 1:
        try:
            return list(itemgetter(*entries)(_SMALL))
        except (KeyError, TypeError):
            pass
    try:
        distinct = dict.fromkeys(entries)
    except TypeError:  # there is a list or an object among them
        distinct = {None: None}
    if set(map(type, distinct)) != {str}:
        return [read(entry, where) for entry in entries]
    known = {entry: read(entry, where) for entry in distinct}
    return list(itemgetter(*entries)(known)) if len(entries) > 1 else [*known.values()]
