"""Nested arrays, of any library, to and from flat tables. The last index changes fastest."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from fractions import Fraction
from functools import lru_cache, reduce
from math import prod
from numbers import Real
from operator import iadd
from typing import Any

from ..base.errors import InputError, LimitError, located
from ..base.limits import MAX_CELLS, MAX_PLAYERS
from ..base.numbers import Floats, to_fraction
from .numbers import CodedTable

# Small games use the same few integers again and again, and a Fraction is slow to make.
_integer: Callable[[int], Fraction] = lru_cache(maxsize=1024)(Fraction)


def is_series(given: object) -> bool:
    """Whether it is a pandas Series. Going by attributes saves importing pandas."""
    return hasattr(given, "iloc") and not hasattr(given, "columns")


def is_frame(given: object) -> bool:
    """Whether it is a pandas DataFrame."""
    return hasattr(given, "iloc") and hasattr(given, "columns")


def flat_position(indices: Iterable[int], shape: Sequence[int]) -> int:
    """Where a flat table has the entry with these indices."""
    position = 0
    for index, count in zip(indices, shape, strict=True):
        position = position * count + index
    return position


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise LimitError(f"the table has more than {MAX_CELLS:,} cells, which is the limit")


def flatten(array: Any) -> tuple[tuple[int, ...], list[Any]]:
    """The shape and the entries of a rectangular array."""
    shape: list[int] = []
    level = [array]
    while (first := parts_of(level[0])) is not None:
        if not first:
            raise InputError("the table of payoffs is empty")
        if len(shape) == MAX_PLAYERS:
            raise LimitError(f"the table is nested more than {MAX_PLAYERS} deep, the limit")
        check_cell_count(len(level) * len(first))
        rows = [first, *map(parts_of, level[1:])]
        for position, row in enumerate(rows):
            if row is None or len(row) != len(first):
                found = "is a single entry" if row is None else f"has length {len(row)}"
                raise InputError(
                    f"the table is ragged: {_place(position, shape)} {found}, "
                    f"but {_place(0, shape)} has length {len(first)}"
                )
        shape.append(len(first))
        level = reduce(iadd, rows, [])
    return tuple(shape), level


def exact_entries(entries: list[Any], shape: Sequence[int], floats: Floats) -> tuple[Fraction, ...]:
    """The entries as Fractions, or an error that names the first cell that is not a number."""
    try:
        kinds = set(map(type, entries))
        if kinds == {Fraction}:
            return tuple(entries)
        # Within one type, equal entries mean equal numbers, so each is converted once.
        if kinds == {int}:
            known = {entry: _integer(entry) for entry in set(entries)}
        elif kinds in ({float}, {str}):
            known = {entry: to_fraction(entry, floats) for entry in set(entries)}
        else:
            return tuple([to_fraction(entry, floats) for entry in entries])
        return CodedTable.of(entries, known)
    except InputError:
        for position, entry in enumerate(entries):
            if isinstance(entry, Real) and entry != entry and _is_on_diagonal(position, shape):
                raise InputError(
                    f"{_place(position, shape)}: nan is not a finite number. Fill in the diagonal; "
                    "for win rates, Game.from_win_rates(W) takes it as 1/2"
                ) from None
            with located(_place(position, shape)):
                to_fraction(entry, floats)
        raise


def _is_on_diagonal(position: int, shape: Sequence[int]) -> bool:
    return len(shape) == 2 and shape[0] == shape[1] and position % (shape[0] + 1) == 0


def nest(table: Sequence[Any], shape: Sequence[int], kind: Callable[[Any], Any] = tuple) -> Any:
    """A flat table as nested tuples, or lists."""
    level = table
    for count in reversed(shape[1:]):
        level = [kind(level[start : start + count]) for start in range(0, len(level), count)]
    return kind(level)


def parts_of(value: Any) -> Sequence[Any] | None:
    """What a level of an array holds, or None for a single entry."""
    if type(value) in (list, tuple):
        return value  # type: ignore[no-any-return]
    if isinstance(value, int | str | bytes | float | Mapping | Set):
        return None
    if hasattr(value, "tolist"):  # NumPy, SymPy, FLINT
        check_cell_count(prod(getattr(value, "shape", ())))
        dtype = getattr(value, "dtype", None)
        if getattr(dtype, "kind", "") == "f" and value.dtype.itemsize != 8 and value.ndim:
            # As a Python float, a float32 0.1 would print as 0.10000000149011612.
            return list(value.__array__())
        parts = value.tolist()
        return parts if isinstance(parts, list) else None
    return value if isinstance(value, Sequence) else None


def _place(position: int, shape: Sequence[int]) -> str:
    indices: list[int] = []
    for count in reversed(shape):
        position, index = divmod(position, count)
        indices.insert(0, index + 1)
    if len(indices) > 2:
        return f"cell ({', '.join(map(str, indices))})"
    return ", ".join(f"{name} {k}" for name, k in zip(("row", "column"), indices, strict=False))
