"""Each player's table, from the arrays, pairs and dicts that users give."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain
from math import prod
from operator import neg
from typing import Any, Literal

from ..base.errors import InputError, located
from ..base.limits import MAX_PLAYERS
from ..base.numbers import Floats
from ..base.words import clip, plural
from .arrays import check_cell_count, exact_entries, flatten, is_series, nest, parts_of
from .interop import Source, tabulate, unpack
from .labels import warn_if_reordered
from .numbers import map_distinct

LoneMatrix = Literal["zero-sum", "common", "symmetric"]
Table = tuple[Fraction, ...]


def source_of(payoffs: Sequence[Any]) -> Source:
    """The plain arrays and the names in the arguments of `Game(...)`."""
    if len(payoffs) == 1 and _holds_an_array_each(payoffs[0]):
        payoffs = payoffs[0]
    if payoffs and all(map(is_keyed, payoffs)):
        return _from_dicts(payoffs)
    for rows in payoffs:
        if type(rows) in (list, tuple) and all(hasattr(row, "iloc") for row in rows):
            for row in rows:
                warn_if_reordered(rows[0].index, row.index, "the rows")
    if all(type(array) in (list, tuple) for array in payoffs):
        return Source(payoffs)
    return unpack(payoffs)


def is_keyed(given: Any) -> bool:
    """Whether this is a dict, or a Series by profile, as `groupby` and `stack` give."""
    if isinstance(given, Mapping):
        return True
    return is_series(given) and given.index.nlevels > 1


def has_tuple_cells(array: Any, players: int) -> bool:
    """Whether the innermost level is of tuples, and the one above it is not."""
    for _ in range(players - 1):
        array = (parts_of(array) or [None])[0]
    return not isinstance(array, tuple) and isinstance((parts_of(array) or [None])[0], tuple)


def _holds_an_array_each(given: Any) -> bool:
    """Whether this is plainly `(A, B)`: arrays or data frames in a list, or lists in a tuple."""
    if type(given) not in (list, tuple) or len(given) < 2:
        return False
    if all(getattr(part, "ndim", 0) == len(given) for part in given):
        return True
    if type(given) is tuple and all(map(is_keyed, given)):
        return True
    level, depth = given[0], 0
    while type(given) is tuple and type(level) is list and level:
        level, depth = level[0], depth + 1
    return depth == len(given) and parts_of(level) is None


def cells_of(given: Any) -> dict[tuple[Any, ...], Any]:
    """The cells by profile, of what `is_keyed`. In nested dicts the first player is outermost."""
    if not isinstance(given, Mapping):
        if not given.index.is_unique:
            raise InputError(f"the Series repeats {clip(given.index[given.index.duplicated()][0])}")
        return dict(zip(given.index, given.array, strict=True))
    if _is_nested(given):
        return _nested_cells(given)
    if not all(isinstance(key, tuple) for key in given):
        raise InputError(
            "the keys of this dict could name rows, columns or players: give "
            "{(row, col): payoffs}, {row: {col: payoffs}} or a data frame"
        )
    return dict(given)


def _is_nested(given: Mapping[Any, Any]) -> bool:
    return all(isinstance(inner, Mapping) for inner in given.values())


def _nested_cells(given: Mapping[Any, Any], depth: int = 1) -> dict[tuple[Any, ...], Any]:
    if not _is_nested(given) or depth == MAX_PLAYERS:
        return {(key,): cell for key, cell in given.items()}
    if empty := [key for key, inner in given.items() if not inner]:
        raise InputError(f"the dict for {clip(repr(empty[0]))} is empty")
    return {
        (key, *rest): cell
        for key, inner in given.items()
        for rest, cell in _nested_cells(inner, depth + 1).items()
    }


def _from_dicts(given: Sequence[Any]) -> Source:
    """From one dict, whose cells may hold every player's payoff, or from a dict for each player."""
    tables = list(map(cells_of, given))
    profiles = list(chain(*tables))
    if len(set(map(len, profiles))) != 1:
        raise InputError("every key of the dict must name one strategy for each player")
    lists = [list(dict.fromkeys(own)) for own in zip(*profiles, strict=True)]
    # The same strategies get the same order, or a symmetric game would not be one.
    strategies = [lists[0] if set(own) == set(lists[0]) else own for own in lists]
    check_cell_count(prod(map(len, strategies)))

    def cell(*profile: Any) -> Any:
        if not all(profile in table for table in tables):
            raise InputError(f"the dict has no payoffs for {clip(repr(profile))}")
        return tables[0][profile] if len(tables) == 1 else [table[profile] for table in tables]

    return Source(tabulate(cell, strategies, "the dict"), None, strategies)


def read_arrays(payoffs: Sequence[Any], floats: Floats) -> tuple[tuple[int, ...], list[Table]]:
    if floats not in ("decimal", "binary"):
        raise InputError(f'floats must be "decimal" or "binary", not {floats!r}')
    if not payoffs:
        raise InputError("a game needs a table of payoffs")
    dimensions = max(2, len(payoffs))
    shapes, tables = [], []
    for player, array in enumerate(payoffs, 1):
        with located(f"player {player}'s payoffs" if len(payoffs) > 1 else ""):
            shape, entries = flatten(array)
            if len(payoffs) == 1 and len(shape) > 2:
                shape, parts = _split_by_player(array, shape, entries)
                return shape, [exact_entries(part, shape, floats) for part in parts]
            if not shape:
                raise InputError(
                    f"a game or a table is needed, and this is of type {type(array).__name__}"
                )
            if len(shape) != dimensions:
                raise InputError(
                    f"the table has {plural(len(shape), 'dimension')}, but {dimensions} players "
                    f"need {dimensions}: give one matrix, or one array for each player"
                )
            tables.append(exact_entries(entries, shape, floats))
        shapes.append(shape)
    if len(set(shapes)) > 1:
        sizes = ", ".join("x".join(map(str, shape)) for shape in shapes)
        raise InputError(f"the players' tables differ in shape: {sizes}")
    return shapes[0], tables


def _split_by_player(
    array: Any, shape: tuple[int, ...], entries: list[Any]
) -> tuple[tuple[int, ...], list[list[Any]]]:
    """One array that holds every player's payoffs, as a shape and each player's entries."""
    count, size = len(shape) - 1, "x".join(map(str, shape))
    in_tuples = has_tuple_cells(array, count)
    if shape[-1] == count and (in_tuples or shape[0] != count):
        return shape[:-1], [entries[k::count] for k in range(count)]
    if shape[0] != count or in_tuples:
        raise InputError(
            f"the {size} table has {len(shape)} dimensions: give one matrix, "
            "one array for each player, or a payoff for each player in every cell"
        )
    if shape[-1] == count:
        raise InputError(
            f"a {size} nest could hold each player's payoff in every cell, or a table for each "
            "player: make the cells tuples for the first, or call Game(*tables) for the second"
        )
    return shape[1:], list(nest(entries, (count, len(entries) // count), list))


def second_table(
    table: tuple[Any, ...], shape: Sequence[int], meaning: LoneMatrix
) -> tuple[Any, ...]:
    """The column player's payoffs, from a lone matrix of numbers or of expressions."""
    height, width = shape
    if meaning == "zero-sum":
        return map_distinct(neg, table)
    if meaning == "common":
        return table
    if meaning != "symmetric":
        raise InputError(f'matrix must be "zero-sum", "common" or "symmetric", not {meaning!r}')
    if height != width:
        raise InputError(f"a symmetric game needs a square matrix, not {height}x{width}")
    return tuple(chain.from_iterable(table[k::width] for k in range(width)))
