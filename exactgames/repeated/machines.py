"""Users' own machines, in Python or in a TOML file. They name actions, and so fit many games."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from copy import deepcopy
from decimal import Decimal
from typing import Any

from ..base.errors import InputError, LimitError, located
from ..base.words import clip
from ..formats.decoding import decode, tidy
from .actions import find_action, find_play
from .automata import Automaton, State, state_of
from .stage import Stage

FORMAT, VERSION = "exactgames-machine", 1
MAX_STATES = 100
_MAX_BYTES = 2**22
# What copying from a document or a chat leaves behind.
_PASTING_MARKS = {
    "[“”‘’]": "curly quotes, which must be straight",
    "\xa0": "no-break spaces, which must be plain",
    "```": "a Markdown fence, ```",
}


class Machine:
    """A strategy with a `name` and a dict of `states`. It begins in `start`, or else the first.

    Each state has `play`, an action or a mix, and `next`: a state, or a list of rules with `to`
    and perhaps `own` and `other`. After a round, the first rule that fits the actions that were
    played gives the next state. If none fits, the state stays.
    """

    def __init__(
        self,
        states: Mapping[str, Mapping[str, Any]],
        *,
        start: str | None = None,
        name: str = "machine",
    ) -> None:
        if not isinstance(name, str):
            raise InputError("a machine's name must be text")
        if not isinstance(states, Mapping) or not states:
            raise InputError("a machine needs states: a table of them, by name, with at least one")
        if len(states) > MAX_STATES:
            raise LimitError(f"the machine has {len(states)} states, and the limit is {MAX_STATES}")
        if not all(isinstance(key, str) for key in states):
            raise InputError("the names of states must be text")
        self.name, self._names = name, list(states)
        if start is not None:
            with located("start"):
                self._names.insert(0, self._names.pop(self._position(start)))
        self._plays, self._rules = [], []
        for key in self._names:
            with located(f"state '{clip(key)}'"):
                state = _with_keys(states[key], "a state", required=["play"], optional=["next"])
                self._plays.append(deepcopy(state["play"]))
                self._rules.append(self._read_rules(state.get("next", [])))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Machine:
        """The machine in the file at `path`. Unless the file gives a name, it has the file's."""
        with located(os.fspath(path)):
            try:
                with open(path, "rb") as stream:
                    data = stream.read(_MAX_BYTES + 1)
            except OSError as error:
                raise InputError(error.strerror) from None
            file = _load(data)
            name = file.get("name", os.path.splitext(os.path.basename(path))[0])
            return cls(file["states"], start=file.get("start"), name=name)

    def _read_rules(self, source: Any) -> list[dict[str, Any]]:
        if isinstance(source, str):
            source = [{"to": source}]
        if not isinstance(source, Sequence):
            raise InputError("'next' must be the name of a state, or a list of rules")
        rules = []
        for number, given in enumerate(source, 1):
            with located(f"rule {number}"):
                rule = _with_keys(given, "a rule", required=["to"], optional=["own", "other"])
                rules.append({**deepcopy(dict(rule)), "to": self._position(rule["to"])})
        return rules

    def _position(self, name: Any) -> int:
        if not isinstance(name, str):
            raise InputError("a state is given by its name, in quotes")
        if name not in self._names:
            known = ", ".join(map(clip, self._names))
            raise InputError(f"no state is called '{clip(name)}': there are {known}")
        return self._names.index(name)

    def _automaton(self, stage: Stage, player: int) -> Automaton:
        states = []
        for position, name in enumerate(self._names):
            with located(f"{clip(self.name)}, as {stage.players[player]}: state '{clip(name)}'"):
                states.append(self._state(stage, player, position))
        return Automaton(self.name, tuple(states))

    def _state(self, stage: Stage, player: int, position: int) -> State:
        mine, theirs = stage.actions[player], stage.actions[1 - player]
        moves: dict[tuple[int, int], int] = {}
        for number, rule in enumerate(self._rules[position], 1):
            with located(f"rule {number}"):
                own, other = _actions(rule, "own", mine), _actions(rule, "other", theirs)
                moves = {(a, b): rule["to"] for a in own for b in other} | moves
        with located("play"):
            play = find_play(self._plays[position], mine)
        name = self._names[position]
        return state_of(stage, player, name, play, lambda a, b: moves.get((a, b), position))

    def __repr__(self) -> str:
        return f"<Machine {self.name!r} with states {', '.join(map(repr, self._names))}>"


def _actions(rule: Mapping[str, Any], key: str, labels: Sequence[str]) -> Sequence[int]:
    if key not in rule:
        return range(len(labels))
    given = rule[key] if isinstance(rule[key], list | tuple | set | frozenset) else [rule[key]]
    if not given:
        raise InputError(f"'{key}' is empty, so the rule never fits: leave it out for any action")
    return [find_action(action, labels) for action in given]


def _load(data: bytes) -> Mapping[str, Any]:
    if len(data) > _MAX_BYTES:
        raise LimitError(f"a machine file is at most {_MAX_BYTES >> 20} MiB")
    text = tidy(decode(data))
    try:
        file = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a value is too large"
        hints = [hint for mark, hint in _PASTING_MARKS.items() if re.search(mark, text)]
        problem = "; it has ".join([str(cause), *hints])
        raise InputError(f"a machine file is TOML, and this is not: {problem}") from None
    if file.get("format") != FORMAT:
        raise InputError(f'a machine file starts with the line format = "{FORMAT}"')
    if str(file.get("version")) != str(VERSION):
        raise InputError(f"this release reads machine files with the line version = {VERSION}")
    return _with_keys(file, "the file", ["format", "version", "states"], ["name", "start"])


def _with_keys(
    value: Any, what: str, required: list[str], optional: list[str]
) -> Mapping[str, Any]:
    """The value, if it is a table with all the required keys and no unknown one."""
    keys = ", ".join(required + optional)
    if not isinstance(value, Mapping):
        raise InputError(f"{what} must be a table with the keys {keys}")
    for key in value:
        if key not in required + optional:
            raise InputError(f"'{clip(key)}' means nothing here: the keys of {what} are {keys}")
    for key in required:
        if key not in value:
            raise InputError(f"'{key}' is missing")
    return value
