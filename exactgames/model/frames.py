"""Answers as plain dicts and as pandas objects, with names in place of positions."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from ..base.errors import InputError
from ..base.words import clip

Entry = TypeVar("Entry")
Path = tuple[Any, ...]  # the keys that lead to a value in nested dicts


class Labelled(ABC):
    """A subclass gives `to_dict`, in which a list holds records and a tuple is a single value."""

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """Nested dicts of exact numbers, under the names of players and strategies."""

    def to_pandas(self) -> Any:
        """What `to_dict()` holds, as a Series whose index has a level for each level of keys.

        If that lists equilibria, outcomes or removals, this is a DataFrame with a row for each.
        The numbers are exact, and `astype(float)` rounds them.
        """
        import pandas

        data = self.to_dict()
        records = next((part for part in data.values() if isinstance(part, list)), None)
        rows = [dict(_leaves(record)) for record in ([data] if records is None else records)]
        paths = list(dict.fromkeys(path for row in rows for path in row))
        cells = [[row.get(path) for path in paths] for row in rows]
        frame = pandas.DataFrame(cells, columns=_index(paths), dtype=object)
        return frame.iloc[0].rename(None) if records is None else frame


def named(labels: Sequence[str], entries: Iterable[Entry]) -> dict[str, Entry]:
    """Each entry under its label. Labels that repeat are refused, or an entry would be lost."""
    found = dict(zip(labels, entries, strict=True))
    if len(found) < len(labels):
        ((label, _),) = Counter(labels).most_common(1)
        raise InputError(
            f"the name '{clip(label)}' repeats, so it cannot be a key: go by position, "
            "as list(mix) and as_json() do"
        )
    return found


def names_of(
    players: Sequence[str], labels: Sequence[Sequence[str]], positions: Iterable[Iterable[int]]
) -> dict[str, tuple[str, ...]]:
    """Some strategies of each player, by their labels."""
    chosen = zip(labels, positions, strict=True)
    return named(players, (tuple(own[k] for k in some) for own, some in chosen))


def _leaves(data: dict[Any, Any], path: Path = ()) -> Iterator[tuple[Path, Any]]:
    for key, part in data.items():
        if isinstance(part, dict):
            yield from _leaves(part, (*path, key))
        else:
            yield (*path, key), part


def _index(paths: Sequence[Path]) -> Any:
    import pandas

    if (depth := max(map(len, paths), default=1)) == 1:
        return pandas.Index([key for (key,) in paths])
    columns = zip(*(path + ("",) * (depth - len(path)) for path in paths), strict=True)
    # Levels in order of appearance: if they were sorted, pandas would warn at every look-up.
    codes, levels = zip(*(pandas.Series(own).factorize() for own in columns), strict=True)
    return pandas.MultiIndex(levels, codes)
