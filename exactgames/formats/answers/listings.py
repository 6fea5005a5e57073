"""Profiles, and lists of them, as people and programs write them."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...base.errors import InputError, located
from ...base.words import clip
from ...model.game import Game
from ...model.labels import sized
from .labelled import in_players_order
from .mixes import WrittenReader
from .names import player_named
from .numbers import WrittenNumbers, read_number
from .plays import Answer
from .spelling import inside, split

_SEPARATORS = (";", r"\|", "\t", r",?\s(?:and|vs\.?)\s", ",", r"\s+")
_BULLET = re.compile(r"(?:[-*•]|[0-9]+[.)])\s+")
_NOT_GIVEN = "?"
_RATIONALS = WrittenReader()


def read_profile(
    source: Any, game: Game, reader: WrittenReader = _RATIONALS
) -> tuple[WrittenNumbers | None, ...]:
    """A mix for each player; None for one whose part is a question mark."""
    if not isinstance(source, str):
        if isinstance(source, Mapping) and "strategies" not in game.players:
            source = source.get("strategies", source)
        source = in_players_order(source, game.players)
        given = sized(getattr(source, "strategies", source), len(game.players), "strategies")
        return _mixes(given, game, reader)
    text = source.strip()
    failure = None
    for parts in _splittings(text, game):
        try:
            return _mixes(_in_order(parts, game), game, reader)
        except InputError as error:
            failure = failure or error
    raise failure or InputError(
        f"'{clip(text)}' is not a profile: give a strategy for each of the {len(game.players)} "
        "players, with semicolons between"
    )


def _mixes(
    parts: Iterable[Any], game: Game, reader: WrittenReader
) -> tuple[WrittenNumbers | None, ...]:
    mixes = []
    for part, name, labels in zip(parts, game.players, game.strategies, strict=True):
        with located(clip(name)):
            mixes.append(None if part is None else reader.mix(part, labels))
    return tuple(mixes)


def _splittings(text: str, game: Game) -> Iterator[list[str]]:
    """The ways to cut the text into a part for each player, the likeliest first."""
    text = inside(text) or text
    for separator in _SEPARATORS:
        if len(parts := split(text, separator)) == len(game.players):
            yield parts
    # All the weights in one list, as Gambit and spreadsheets give them.
    flat = re.split(r"\s*[,;\t]\s*|\s+", text.removeprefix("NE,"))
    if len(flat) == sum(game.shape):
        weights = iter(flat)
        yield [", ".join(next(weights) for _ in range(count)) for count in game.shape]


def _in_order(parts: list[str], game: Game) -> list[str | None]:
    """The parts in the players' order, if they say whose they are: "col: Left; row: Up", or
    "q=1/2, p=1/4"."""
    named = {}
    for part in parts:
        if match := re.fullmatch(r"([^\d:=][^:=]*?)(?:\s*[:=]|\splays\s)\s*(.+)", part):
            is_label = any(match[1] in labels for labels in game.strategies)
            named[None if is_label else player_named(match[1], game.players)] = match[2]
    if named.keys() == set(range(len(parts))):
        parts = [named[player] for player in range(len(parts))]
    elif [part.partition("=")[0].strip() for part in parts] in (["q", "p"], ["y", "x"]):
        parts = parts[::-1]
    return [None if part == _NOT_GIVEN else part for part in parts]


def read_listing(source: Any, game: Game, reader: WrittenReader = _RATIONALS) -> list[Answer]:
    """Profiles from JSON, from text with one on each line, or from Python objects."""
    if isinstance(source, str):
        source = _from_json(source, game) or source
    if isinstance(source, Mapping):
        if "equilibria" not in source:
            raise InputError('this JSON has no "equilibria"')
        listed, mixed = source["equilibria"], source.get("mixed")
        # That is where `solve` puts the mixed equilibria of three or more players.
        source = listed + mixed if isinstance(listed, list) and isinstance(mixed, list) else listed
    if isinstance(source, str):
        entries: Iterable[tuple[str, Any]] = _lines(source, game)
    elif isinstance(source, Iterable):
        entries = ((f"profile {number}", entry) for number, entry in enumerate(source, 1))
    else:
        raise InputError(f"expected a list of profiles, not {clip(source)}")
    answers = []
    for place, entry in entries:
        with located(place):
            answers.append(_entry(entry, game, reader))
    return answers


def _from_json(text: str, game: Game) -> Mapping[str, Any] | None:
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise InputError(f"this is not one JSON object: {error}") from None
        return None
    if isinstance(data, dict):
        return data
    # One profile on a line may happen to be JSON, but is not nested so deeply.
    if isinstance(data, list) and all(_is_json_profile(entry, game) for entry in data):
        return {"equilibria": data}
    return None


def _is_json_profile(entry: Any, game: Game) -> bool:
    if not isinstance(entry, list):
        return isinstance(entry, dict)
    return len(entry) == len(game.players) and not any(map(_is_number, entry))


def _is_number(part: Any) -> bool:
    try:
        return isinstance(part, str) and bool(read_number(part))
    except InputError:
        return False


def _lines(text: str, game: Game) -> Iterator[tuple[str, str]]:
    """Each line that holds a profile, without its bullet, after its place for messages."""
    for number, line in enumerate(text.splitlines(), 1):
        line = line.strip()
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if re.fullmatch(r"[,;\s]*|#(?![0-9]).*|none", line, re.IGNORECASE):
            continue
        if not _is_header(line, game):
            yield f"line {number}", line


def _is_header(line: str, game: Game) -> bool:
    """Whether the line names the players in order, and could not be a profile."""
    names = [name.strip() for name in re.split("[,;|\t]", line)]
    if any(name.lstrip("#").isdigit() or name in game.strategies[0] for name in names):
        return False
    return [player_named(name, game.players) for name in names] == list(range(len(game.players)))


def _entry(entry: Any, game: Game, reader: WrittenReader) -> Answer:
    payoffs = getattr(entry, "payoffs", None)
    if isinstance(entry, Mapping):
        if "strategies" not in entry:
            raise InputError('it has no "strategies"')
        entry, payoffs = entry["strategies"], entry.get("payoffs")
    mixes, payoffs = read_profile(entry, game, reader), in_players_order(payoffs, game.players)
    if None in mixes:
        raise InputError("give a strategy for every player")
    return Answer(mixes, () if payoffs is None else reader.payoffs(payoffs, len(mixes)))
