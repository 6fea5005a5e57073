"""Players and strategies as people name them. In text, numbers count from 1."""

import re
from collections.abc import Sequence
from typing import Any

from ...model.labels import find

_ROLES = {"row": 0, "col": 1, "column": 1}
_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")


def by_label(text: str, labels: Sequence[str]) -> int | None:
    """The position of the label that the text spells: exactly, or else without quotes or spaces
    round it, or else in another case."""
    bare = text.strip()
    if len(bare) > 1 and bare[0] == bare[-1] in "\"'":
        bare = bare[1:-1]
    for spelling in (text, bare):
        if spelling in labels:
            return find(spelling, labels, "strategy")
    alike = [k for k, label in enumerate(labels) if label.strip().casefold() == bare.casefold()]
    return alike[0] if len(alike) == 1 else None


def by_name(text: str, labels: Sequence[str]) -> int | None:
    """The position that a label, or a number from 1, names. Where labels are themselves numbers,
    a position needs its sign: #2."""
    if (found := by_label(text, labels)) is not None:
        return found
    number = text.strip()
    if not number.startswith("#") and any(map(_INTEGER.fullmatch, labels)):
        return None
    number = number.removeprefix("#")
    if _INTEGER.fullmatch(number) and 0 < int(number) <= len(labels):
        return int(number) - 1
    return None


def read_strategy(source: Any, labels: Sequence[str], noun: str = "strategy") -> int:
    """The position that text names, or an int, which is a position from 0 already."""
    found = by_name(source, labels) if isinstance(source, str) else None
    return find(source, labels, noun) if found is None else found


def player_named(text: str, players: Sequence[str]) -> int | None:
    found = by_name(text, players)
    return _ROLES.get(text.strip().lower()) if found is None else found


def player_called(text: str, players: Sequence[str]) -> int | None:
    """As `player_named`, but also from "Player 2" or "row player"."""
    found = player_named(text, players)
    if found is None and (short := re.fullmatch(r"(?i)player (.+)|(.+) player", text)):
        return player_named(short[1] or short[2], players)
    return found


def read_player(source: Any, players: Sequence[str]) -> int:
    found = player_named(source, players) if isinstance(source, str) else None
    return find(source, players, "player") if found is None else found
