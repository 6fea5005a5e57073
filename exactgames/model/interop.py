"""Other libraries' games and tables, known by their attributes so that none is imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from ..base.errors import InputError
from .arrays import check_cell_count, is_frame, nest
from .numbers import map_distinct


@dataclass(frozen=True)
class Source:
    """Plain arrays, and the names that came with them."""

    payoffs: Sequence[Any]
    players: Sequence[str] | None = None
    strategies: Sequence[Sequence[object] | None] | None = None
    title: str = ""


def unpack(payoffs: Sequence[Any]) -> Source:
    """The arrays and names in the arguments of `Game(...)`."""
    first = payoffs[0]
    if len(payoffs) == 1 and hasattr(first, "payoff_matrices"):  # Nashpy
        return Source(first.payoff_matrices)
    if len(payoffs) == 1 and hasattr(first, "contingencies"):
        return _from_gambit(first)
    if type(first).__module__ == "pyspiel":
        raise InputError("convert a game of OpenSpiel's with exactgames.testing.openspiel_game")
    frames = [array for array in payoffs if is_frame(array)]
    if not frames:
        return Source(payoffs)
    rows, columns = frames[0].index, frames[0].columns
    if any(
        list(other.index) != list(rows) or list(other.columns) != list(columns) for other in frames
    ):
        raise InputError("the players' data frames must have the same labels, in the same order")
    named = rows.name is not None and columns.name is not None
    return Source(
        [_frame_rows(array) if is_frame(array) else array for array in payoffs],
        [str(rows.name), str(columns.name)] if named else None,
        [list(rows), list(columns)],
    )


def _frame_rows(frame: Any) -> Any:
    if len(set(map(str, frame.dtypes))) == 1 and frame.dtypes.iloc[0].kind in "iu":
        return frame.to_numpy()
    # Column by column: one array for all would round large integers to floats.
    columns = [list(frame.iloc[:, k].array) for k in range(frame.shape[1])]
    return [list(row) for row in zip(*columns, strict=True)]


def _from_gambit(game: Any) -> Source:
    if hasattr(game, "get_strategies"):  # from version 17, a player is only a label
        players = list(game.players)
        strategies = list(map(game.get_strategies, players))
    else:
        players = [player.label for player in game.players]
        strategies = [[own.label for own in player.strategies] for player in game.players]
    if len(players) < 2:
        raise InputError(f"a game needs at least 2 players, and this one has {len(players)}")
    check_cell_count(prod(map(len, strategies)))
    return Source(game.to_arrays(), players, strategies, game.title)


def is_gambit_mix(given: object) -> bool:
    """Whether it is a player's part of one of pygambit's profiles: pairs (strategy, weight)."""
    kind = type(given)
    return kind.__name__ == "MixedStrategy" and kind.__module__.startswith("pygambit")


def tabulate(
    function: Callable[..., Any], strategies: Sequence[Sequence[Any]], what: str = "the function"
) -> list[Any]:
    """One array for each player; or a lone matrix, if the function gives one number."""
    if len(strategies) < 2 or not all(strategies):
        raise InputError("give a list of strategies, not empty, for each of at least two players")
    check_cell_count(prod(map(len, strategies)))
    shape = [len(own) for own in strategies]
    cells = [function(*profile) for profile in product(*strategies)]
    counts = list(map(_count, cells))
    expected = None if counts[0] is None and len(shape) == 2 else len(shape)
    for profile, count in zip(product(*strategies), counts, strict=True):
        if count != expected:
            found = "one number" if count is None else f"{count} payoffs"
            wanted = "one number is" if expected is None else f"{expected} payoffs are"
            raise InputError(f"at {profile!r} {what} gives {found}, where {wanted} expected")
    tables = [cells] if expected is None else zip(*cells, strict=True)
    return [nest(table, shape, list) for table in tables]


def _count(cell: Any) -> int | None:
    several = isinstance(cell, tuple | list) or getattr(cell, "ndim", 0) == 1
    return len(cell) if several else None


def to_array(table: Sequence[Fraction], shape: Sequence[int], dtype: Any) -> Any:
    import numpy

    kind = numpy.dtype(dtype).kind
    if kind not in "Oiuf":
        raise InputError(f"dtype must be object, or a type of integer or float, not {dtype!r}")
    if kind in "iu" and any(payoff.denominator != 1 for payoff in table):
        raise InputError("some payoffs are not integers: ask for dtype=object or dtype=float")
    try:
        entries = table if kind == "O" else map_distinct(float if kind == "f" else int, table)
        with numpy.errstate(over="raise"):
            array = numpy.array(entries, dtype=dtype)
        # NumPy 1 wraps around instead of raising.
        if kind in "iu" and tuple(array.tolist()) != entries:
            raise OverflowError
    except (OverflowError, FloatingPointError):
        raise InputError(
            f"some payoffs do not fit {numpy.dtype(dtype)}: ask for dtype=object"
        ) from None
    return array.reshape(shape)
