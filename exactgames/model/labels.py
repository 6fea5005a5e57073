"""The names of players and strategies. Labels may be empty or repeat, as in Gambit's files."""

import warnings
from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Integral
from typing import Any

from ..base.errors import InputError, ReadingWarning
from ..base.words import abridged, clip

_MOST_LISTED = 12


def default_players(count: int) -> tuple[str, ...]:
    return ("Row", "Column") if count == 2 else tuple(f"Player {k + 1}" for k in range(count))


@lru_cache(maxsize=64)
def default_strategies(shape: tuple[int, ...]) -> tuple[tuple[str, ...], ...]:
    prefixes = ("R", "C") if len(shape) == 2 else ("",) * len(shape)
    return tuple(
        tuple(f"{prefix}{k + 1}" for k in range(count))
        for prefix, count in zip(prefixes, shape, strict=True)
    )


def names_for(
    shape: tuple[int, ...], players: Any, strategies: Any
) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """The players' names and their strategies' labels: those given, or else the usual ones."""
    names, labels = default_players(len(shape)), default_strategies(shape)
    if players is not None:
        names = given_labels(players, len(shape), "players")
    if strategies is not None:
        given = sized(strategies, len(shape), "lists of strategies")
        labels = tuple(
            default if own is None else given_labels(own, len(default), f"{name}'s strategies")
            for name, own, default in zip(names, given, labels, strict=True)
        )
    return names, labels


def warn_if_reordered(
    one: Iterable[object] | None, other: Iterable[object] | None, what: str
) -> None:
    """For two lists that are matched by position, where matching by name may have been meant."""
    first, second = ([] if own is None else list(map(str, own)) for own in (one, other))
    if first != second and sorted(first) == sorted(second):
        words = f"{what} have the same labels in different orders, and were matched by position"
        warnings.warn(words, ReadingWarning, stacklevel=3)


def given_labels(labels: Any, count: int, what: str) -> tuple[str, ...]:
    return tuple(map(str, sized(labels, count, what)))


def sized(values: Any, count: int, what: str) -> tuple[Any, ...]:
    """A user's list, which must have `count` items."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InputError(f"{what} must be a list of {count}, not a {type(values).__name__}")
    result = tuple(values)
    if len(result) != count:
        raise InputError(f"{what}: {len(result)} given, but the payoffs have {count}")
    return result


def find(key: int | str, labels: Sequence[str], what: str) -> int:
    """The position of a label, or of an int, which is a position already."""
    if isinstance(key, Integral) and -len(labels) <= int(key) < len(labels):
        return int(key) % len(labels)
    if not isinstance(key, str):
        raise InputError(f"{what} is a label, or a position from 0 to {len(labels) - 1}")
    count = labels.count(key)
    if count > 1:
        raise InputError(f"'{clip(key)}' is the label of more than one {what}: give a position")
    if count == 0:
        listed = ", ".join(abridged(labels, clip, _MOST_LISTED))
        raise InputError(f"no {what} is called '{clip(key)}': there are {listed}")
    return labels.index(key)
