"""The question file: what a teacher types, what `make` writes, and what a class is marked against.

    exactgames questions 1
    title: Homework 3

    [question]
    asks: mixed equilibrium, payoffs
    ... the game, or for each student a line [version NAME] and a game

Files may be pasted together. Settings at the head of each apply to the questions that follow.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from fractions import Fraction
from itertools import chain
from typing import Any

from ..base.errors import InputError, LimitError, located
from ..base.words import clip
from ..formats.answers.numbers import read_number
from ..formats.answers.tokens import Phrase
from ..formats.decoding import tidy
from ..formats.reading import Reading
from ..marking.asks import CONTEXT, read_asks
from ..marking.reading import read_tolerance
from ..model.kinds import players_of
from .lists import require_list
from .prompts import prompt, usual_asks
from .quiz import Question, Quiz

VERSION = 1
MOST_GAMES = 5000
# It takes the text of a game, and the settings that say how to read it.
GameReader = Callable[[str, Mapping[str, str]], Reading[Any]]

_FIRST_LINE = re.compile(r"exactgames\s+questions\b\s*(.*)", re.IGNORECASE)
_HEADING = re.compile(r"\[\s*(question|version)(?![a-z])\s*(.*?)\s*\]", re.IGNORECASE)
_SETTING = re.compile(r"([a-z]+)\s*:\s*(.*)", re.IGNORECASE)
_NAME = re.compile(r"[^\W_]{1,20}")
_FOR_CHECK = ("asks", "concept", "tolerance", *CONTEXT)
_SETTINGS = (*_FOR_CHECK, "strategy", "points", "text", "hint", "answer", "game", "matrix", "at")


@dataclass
class _Section:
    """A heading, the settings under it, and the lines after those, which are a game."""

    kind: str
    name: str
    line: int
    settings: dict[str, str] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    has_game: bool = False

    def take(self, line: str) -> None:
        known = ("title", *_SETTINGS) if self.kind == "file" else _SETTINGS
        match = _SETTING.fullmatch(line.strip())
        key = match[1].lower() if match else ""
        if match and key in known:
            if self.has_game or key in self.settings:
                raise InputError(f"give '{key}' once, before the game")
            if self.kind == "version" and key not in ("game", "at", "answer"):
                raise InputError(f"'{key}' is for all versions: put it under [question]")
            self.settings[key] = match[2]
            self.lines.clear()
            return
        # Comments just above a game stay with it, as they may declare its names or parameters.
        self.lines.append(line)
        if self.has_game or not line.strip() or line.lstrip().startswith("#"):
            return
        if key != "players" and (close := get_close_matches(key, known, n=1, cutoff=0.75)):
            raise InputError(f"there is no setting '{key}': did you mean '{close[0]}'?")
        if self.kind == "file":
            raise InputError(f"'{clip(line.strip())}' is no setting: start with [question]")
        self.has_game = True


def read_questions(text: str, read_game: GameReader) -> Reading[Quiz]:
    text = tidy(text)
    title, defaults = "", {}
    groups: list[list[_Section]] = []
    for section in _sections(text):
        if section.kind == "file":
            own_title = section.settings.pop("title", "")
            title, defaults = title or own_title, section.settings
        elif section.kind == "question":
            section.name = section.name or str(len(groups) + 1)
            section.settings = defaults | section.settings
            groups.append([section])
        elif groups:
            groups[-1].append(section)
        else:
            raise InputError(f"line {section.line}: a version belongs under a [question]")
    if not groups:
        raise InputError("there is no line [question]")
    if sum(map(len, groups)) > MOST_GAMES:
        raise LimitError(f"a question file has up to {MOST_GAMES:,} games")
    _require_distinct([head for head, *_ in groups])
    remarks: list[str] = []
    questions = tuple(_question(head, rest, read_game, remarks) for head, *rest in groups)
    quiz = Quiz(title, questions, text)
    for question in questions:
        if "" not in question.games and (odd := {*quiz.versions} ^ question.games.keys()):
            raise InputError(
                f"version {min(odd)} is in some questions that have versions, but not all"
            )
    return Reading(quiz, remarks=tuple(remarks))


def _sections(text: str) -> Iterator[_Section]:
    section = _Section("file", "", 1)
    for number, line in enumerate(text.split("\n"), 1):
        with located(f"line {number}"):
            if first := _FIRST_LINE.fullmatch(line.strip()):
                if first[1] != str(VERSION):
                    raise InputError(
                        f"this release reads 'exactgames questions {VERSION}', not {clip(first[1])}"
                    )
                yield section
                section = _Section("file", "", number)
            elif heading := _HEADING.fullmatch(line.strip()):
                kind, name = heading[1].lower(), heading[2]
                if (name or kind == "version") and not _NAME.fullmatch(name):
                    raise InputError(f"name the {kind} with a few letters or digits, such as 2b")
                yield section
                section = _Section(kind, name, number)
            else:
                section.take(line)
    yield section


def _require_distinct(sections: Sequence[_Section]) -> None:
    seen = set()
    for section in sections:
        if (name := plain_name(section.name)) in seen:
            raise InputError(
                f"line {section.line}: there is a {section.kind} {section.name} already"
            )
        seen.add(name)


def plain_name(name: str) -> str:
    """The name of a question or a version, as it is compared."""
    return name.casefold().lstrip("0") or "0"


def _question(
    head: _Section, versions: Sequence[_Section], read_game: GameReader, remarks: list[str]
) -> Question:
    _require_distinct(versions)
    games = {}
    for section in versions or [head]:
        version = section.name if versions else ""
        place = f"question {head.name}{version and ', version '}{version} (line {section.line})"
        settings = head.settings | section.settings
        with located(place):
            # Versions may share one game, and differ in the values of its parameters.
            typed = [own.lines for own in ([head, section] if versions else [head]) if own.has_game]
            if len(typed) + ("game" in settings) != 1:
                raise InputError("give one game: type it here, or name a built-in one with 'game:'")
            reading = read_game("\n".join(chain(*typed)).strip("\n"), settings)
        remarks += [f"{place}: {remark}" for remark in reading.remarks]
        games[version] = reading.game
    first, settings = next(iter(games.values())), head.settings
    options: dict[str, Any] = {key: settings[key] for key in _FOR_CHECK if key in settings}
    options.setdefault("asks", usual_asks(first, options.get("concept")))
    with located(f"question {head.name} (line {head.line})"):
        read_tolerance(options.get("tolerance"))
        items = read_asks(options["asks"], players_of(first))
        if any(item.keyword == "threshold" for item in items) and "strategy" in settings:
            options["row"] = settings["strategy"]
        if any(item.keyword == "equilibria" for item in items):
            for game in games.values():
                require_list(game, options)
        for key in options.keys() & {"cooperate", "punish"} if first.kind != "continuous" else ():
            options[key] = [part.text for part in Phrase.of(settings[key]).split(",", ";")]
        points = _points(settings.get("points", "1"))
        text = settings.get("text") or prompt(first, items, options | settings)
    return Question(head.name, games, items, options, points, text, settings.get("hint", ""))


def _points(text: str) -> Fraction:
    with located("points"):
        if not 0 <= (points := read_number(text).value) <= 10**6:
            raise InputError("give a number from 0 to a million")
    return points


def write_question(
    title: str, comment: str, settings: Mapping[str, str], games: Sequence[tuple[str, str]]
) -> str:
    """A file of one question. Each game comes with its answer, and several games are versions."""
    lines = [f"exactgames questions {VERSION}", f"# {comment}"]
    lines += [f"title: {' '.join(title.split())}"] if title.strip() else []
    lines += ["", "[question]", *(f"{key}: {value}" for key, value in settings.items())]
    for number, (game, answer) in enumerate(games, 1):
        lines += ["", f"[version {number}]"] if len(games) > 1 else []
        lines += [f"answer: {answer}", "", game.rstrip("\n")]
    return "\n".join(lines) + "\n"
