"""Our notation for Bayesian games: declarations, then a table under a heading for each state.

players: Ann, Bob
types of Bob: Meet, Avoid

Meet (1/2)
    B     S
B  2, 1  0, 0
...
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...algebra.inputs import several
from ...algebra.parser import parse_expression
from ...base.errors import InputError, located
from ...base.number_text import parse_number
from ...base.options import option
from ...base.words import clip
from ...formats.declarations import take_declarations
from ...formats.decoding import tidy
from ...formats.outlines import HEADER, TYPES, content_lines
from ...formats.reading import Reading, read_table
from ...formats.records import PayoffTable, ReadOptions
from ...formats.writing import write_table
from ...model.labels import default_players
from ...render.displayable import has_decimals
from ...symbolic.game import parameter_names
from ..notations.outline import quoted, read_chance_move, read_names, unquoted
from ..writing import dumps as dumps_tree
from ..writing import how_written
from .game import BayesianGame, make_axes
from .states import Axes, State, find_position

# Words and then one number or formula in parentheses, which no row of a table looks like.
_HEADING = re.compile(r'(?:"(?:[^"\\]|\\.)*+"|[^\s()|&"]|\s(?!\s))+\((?:[^,;]|(?<=\d),(?=\d))*\):?')


def read_bayesian(
    text: str, options: ReadOptions, parameters: Any = None, assume: Any = None
) -> Reading[BayesianGame]:
    declared, text = take_declarations(tidy(text))
    listed = [*declared.parameters, *several(parameters)]
    assumed = [*declared.assumptions, *several(assume)]
    read_payoff: Callable[[str], Any] = parse_number
    if listed or assumed:
        read_payoff = partial(parse_expression, names=parameter_names(listed, assumed))
    lines = [(number, content) for number, _, content in content_lines(text)]
    headers, types, start = _declarations(lines)
    players = read_names(headers["players"]) if "players" in headers else default_players(2)
    axes = make_axes(players, types, types.pop("", ()))
    headings = _headings(lines[start:], axes)
    states, raw = [], text.split("\n")
    for (number, heading), end in zip(headings, [*(k for k, _ in headings[1:]), None], strict=True):
        with located(place := f"line {number}"):
            names, probability = read_chance_move(heading.removesuffix(":"))
            position = find_position(axes, read_names(names))
        # Empty lines stand for those before, so that errors name the right line.
        body = "\n" * number + "\n".join(raw[number : end and end - 1])
        with located(f"under {clip(names)}"):
            table = read_table(body, options, read_payoff)
            if table.title:
                raise InputError(
                    f"'{clip(table.title)}' is neither a heading nor part of the table"
                )
        if options.commas == "decimal":
            probability = probability.replace(",", ".")
        states.append(State(position, probability, table, place))
    title = unquoted(headers.get("title", ""))
    game, remarks = BayesianGame.grown(players, axes, states, title, listed, assumed)
    notes = dict.fromkeys(note for state in states for note in state.table.notes)
    remarks += dict.fromkeys(remark for state in states for remark in state.table.remarks)
    return Reading(game, tuple(notes), tuple(remarks))


def _declarations(
    lines: Sequence[tuple[int, str]],
) -> tuple[dict[str, str], dict[str, list[str]], int]:
    """The headers; each player's types, with the states under ""; and the lines they take."""
    headers: dict[str, str] = {}
    types: dict[str, list[str]] = {}
    for count, (number, content) in enumerate(lines):
        if (match := HEADER.fullmatch(content)) and match[1].lower() not in headers:
            headers[match[1].lower()] = match[2]
        elif (match := TYPES.fullmatch(content)) and unquoted(match[1] or "") not in types:
            types[unquoted(match[1] or "")] = read_names(match[2])
        elif HEADER.fullmatch(content) or match:
            raise InputError(f"line {number}: '{clip(content)}' repeats an earlier declaration")
        else:
            return headers, types, count
    raise InputError("after the declarations comes a table for each state")


def _headings(lines: Sequence[tuple[int, str]], axes: Axes) -> list[tuple[int, str]]:
    """The first line must be a heading. Names of a state without a probability count as one."""
    named = [axis for axis in axes if axis]

    def is_heading(content: str) -> bool:
        if _HEADING.fullmatch(content):
            return not re.search(r"\(.*\d,\d", content) or names_a_state(content.partition("(")[0])
        return names_a_state(content.removesuffix(":"))

    def names_a_state(text: str) -> bool:
        names = read_names(text)
        return len(names) == len(named) and all(any(n in axis for axis in named) for n in names)

    return [lines[0], *(line for line in lines[1:] if is_heading(line[1]))]


def dumps(game: BayesianGame, *, format: str = "text") -> str:
    """As json or efg it is the game's tree."""
    if format in ("json", "efg"):
        return dumps_tree(game.tree, format=format)
    if format != "text":
        way = option("--strategic full", "game.strategic_form()")
        raise InputError(f"a Bayesian game cannot be written as {clip(format)}: give {way}")
    write, declared = how_written(game.tree, decimals=has_decimals(game))
    lines = [f"title: {quoted(game.title)}"] if game.title else []
    lines += [*declared.lines(), f"players: {_listed(game.players)}"]
    starts = [*(f"types of {quoted(name)}" for name in game.players), "states"]
    lines += [
        f"{start}: {_listed(axis)}" for start, axis in zip(starts, game.axes, strict=True) if axis
    ]
    for names, probability, table in game.tables():
        texts = tuple(tuple(map(write, own)) for own in table.payoffs)
        shown = PayoffTable(default_players(len(texts)), table.strategies, texts)
        lines += ["", f"{_listed(names)} ({write(probability)})"]
        # Told of the parameters, it parts the cells so that a formula's spaces cannot mislead.
        written = write_table(shown, "text", declared).splitlines()
        lines += [line for line in written if line.removeprefix("# ") not in declared.lines()]
    return "\n".join(lines) + "\n"


def _listed(names: Sequence[str]) -> str:
    return ", ".join(quoted(name, always="(" in name) for name in names)
