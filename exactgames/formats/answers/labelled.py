"""Numbers that carry their own labels: a pandas Series, or our or pygambit's `MixedStrategy`."""

import warnings
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

from ...base.errors import InputError, ReadingWarning
from ...base.words import clip
from ...model.arrays import is_series
from ...model.interop import is_gambit_mix
from ...model.labels import default_players, default_strategies, find
from ...model.strategy import MixedStrategy
from .names import by_label, read_player


def in_order(source: Any, labels: Sequence[str], noun: str = "strategy") -> Any:
    """A labelled source's entries in the order of `labels`, with 0 for any that it leaves out.

    Anything else is returned as it is, and so is taken in its own order.
    """
    if isinstance(source, MixedStrategy):
        keys: list[Any] = list(source.labels)
    elif is_series(source):
        keys = list(source.index)
    elif is_gambit_mix(source):
        keys = [getattr(strategy, "label", strategy) for strategy, _ in source]
        source = [weight for _, weight in source]
    elif hasattr(source, "columns"):
        raise InputError("give one row or one column of the data frame, as a Series")
    else:
        return source
    if tuple(map(str, keys)) == tuple(labels):
        return source
    positions = [by_label(str(key), labels) for key in keys]
    if None in positions:
        # A mix may be another player's or another game's, as in a symmetric game.
        if isinstance(source, MixedStrategy) or keys == list(range(len(keys))):
            return source
        if all(isinstance(key, Integral) for key in keys) and sorted(keys) == list(
            range(len(labels))
        ):
            positions = keys
        elif set(positions) == {None} and _are_default(labels):
            return source
        elif set(positions) == {None} and len(keys) == len(labels):
            words = f"'{clip(str(keys[0]))}' and the other labels are not the game's"
            warnings.warn(f"{words}, so their order was used", ReadingWarning, stacklevel=2)
            return source
        else:
            find(str(keys[positions.index(None)]), labels, noun)  # which names the cause
    entries = dict(zip(positions, getattr(source, "array", source), strict=True))
    if len(entries) < len(keys):
        twice = next(key for key, k in zip(keys, positions, strict=True) if positions.count(k) > 1)
        raise InputError(f"'{clip(str(twice))}' is given twice")
    return [entries.get(k, 0) for k in range(len(labels))]


def in_players_order(source: Any, players: Sequence[str]) -> Any:
    """The entries of a dict or a Series by player, in their order; anything else as it is."""
    if isinstance(source, Mapping):
        parts = {read_player(name, players): part for name, part in source.items()}
        if not len(parts) == len(source) == len(players):
            raise InputError(f"name each player once: {', '.join(map(clip, players))}")
        return [parts[player] for player in range(len(players))]
    if hasattr(source, "columns"):
        raise InputError("give a list or a dict with an entry for each player, not a data frame")
    if is_series(source) and len(source) == len(players):
        return in_order(source, players, "player")
    return source


def _are_default(labels: Sequence[str]) -> bool:
    """Whether the game was given no names, so that a Series' own names cannot contradict it."""
    count = len(labels)
    unnamed = (*default_strategies((count, count)), *default_strategies((count,)))
    return tuple(labels) in (*unnamed, default_players(count))
