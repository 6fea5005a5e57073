"""The lines of a game in formulas, sorted by what they say. The formulas stay text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...algebra.inputs import mentioned, written_comparisons
from ...algebra.names import NAME, key
from ...base.errors import InputError, located
from ...base.words import clip
from ...formats.declarations import take_declarations
from ...formats.sentences import AIM, VERB

_MOVE = rf"(?P<player>.+?):?\s+{VERB}\s+(?P<what>.+?)(?:,?\s+{AIM}\b:?\s*(?P<payoff>.*))?"
_LINES = {
    "title": r"title\s*:\s*(.*)",
    "let": rf"(?:(?:let|where)\s+)?({NAME})\s*:?=\s*(.+)",
    "move": _MOVE,
    "types": r"types\s+(?:of|for)\s+([^:]+?)\s*:\s*(.+)",
    "prior": r"prior\s*:?\s*([^(]+?)\s*\((.+)\)",
    "grid": r"grid\s*:?\s+(?:(.+?)\s+)??(?:(?:in\s+)?steps?\s+(?:of\s+)?)?(\S+)",
}
_INFINITY = r"[-+−]?\s*(?:∞|\\?inf(?:ty|inity)?|oo)"


class Move(NamedTuple):
    line: int
    player: str
    choices: dict[str, tuple[str, ...]]  # the named options of each; none for a number
    bounds: list[tuple[str, str, str]]


@dataclass
class Draft:
    """Each formula comes with the number of its line."""

    lines: list[str] = field(default_factory=list)  # one for each statement, without comments
    title: str = ""
    parameters: list[str] = field(default_factory=list)
    assumptions: list[tuple[int, str]] = field(default_factory=list)
    definitions: dict[str, tuple[int, str]] = field(default_factory=dict)  # by the name's key
    stages: list[list[Move]] = field(default_factory=lambda: [[]])
    payoffs: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # for each player
    types: dict[str, tuple[int, dict[str, str]]] = field(default_factory=dict)  # and their chances
    prior: list[tuple[int, list[str], str]] = field(default_factory=list)
    grid: dict[str, str] = field(default_factory=dict)  # the step for a name's key, or for ""

    @property
    def moves(self) -> list[Move]:
        return [move for stage in self.stages for move in stage]

    def player(self, name: str) -> str:
        """The player's name as it was first spelt."""
        name = " ".join(name.split())
        known = (*self.payoffs, *self.types)
        return next((own for own in known if own.casefold() == name.casefold()), name)


def read_draft(lines: Sequence[str]) -> Draft:
    draft, rest = Draft(), []
    for number, line in _statements(lines):
        draft.lines.append(line)
        if declared := take_declarations(line)[0]:
            draft.parameters += declared.parameters
            draft.assumptions += [(number, text) for text in declared.assumptions]
        else:
            rest.append((number, line))
    for number, text in draft.assumptions:
        with located(f"line {number}"):
            draft.parameters += mentioned(text)
    for number, line in rest:
        with located(f"line {number}"):
            _read_line(draft, number, line)
    if not draft.moves:
        raise InputError("nobody chooses: write 'Firm chooses q >= 0 to maximise q*(1 - q)'")
    if not all(draft.stages):
        raise InputError("'then' must stand between two stages in which somebody chooses")
    for player, formulas in draft.payoffs.items():
        if not formulas:
            raise InputError(f"{clip(player)} has no payoff: add 'to maximise' and a formula")
    return draft


def line_kind(line: str) -> str:
    """Such as "param", "let" or "move", or "" for a line that is of no kind."""
    if take_declarations(line)[0]:
        return "param"
    return next((kind for kind, form in _LINES.items() if re.fullmatch(form, line, re.I)), "")


def _statements(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """A line runs on after an operator, and before an operator or "to maximise"."""
    joined: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        if not re.match(r"\s*title\s*:", line, re.IGNORECASE):
            line = re.sub(r"#.*|^\s*(?:%|//).*|^\s*[-*•]\s+(?=.*\b" + VERB + r"\s)|\$", "", line)
            line = line.rstrip().rstrip(".;,")
        if not (line := " ".join(line.split())):
            continue
        is_rest = re.match(rf"[-+*/−]|(?:if|else|{AIM})\b", line, re.IGNORECASE)
        if joined and (is_rest or re.search(r"(?:[-+*/=(]|\belse|imi[sz]e:?)$", joined[-1][1])):
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {line}"
        else:
            joined.append((number, line))
    for number, line in joined:
        if then := re.match(r"then\b[ ,:]*", line, re.IGNORECASE):
            yield number, "then"
            line = line[then.end() :]
        if line:
            yield number, line


def _read_line(draft: Draft, number: int, line: str) -> None:
    if line == "then":
        draft.stages.append([])
        return
    kind = line_kind(line)
    if not (match := kind and re.fullmatch(_LINES[kind], line, re.IGNORECASE)):
        raise InputError(
            f"'{clip(line)}' is no choice ('A chooses x >= 0 to maximise ...'), nor a line that "
            "starts with let, param, assume, then, types of, prior, grid or title:"
        )
    if kind == "title":
        draft.title = match[1]
    elif kind == "types":
        if (player := draft.player(match[1])) in draft.types:
            raise InputError(f"the types of {clip(player)} are given twice")
        draft.types[player] = number, _types(match[2])
    elif kind == "prior":
        draft.prior.append((number, split_outside_brackets(match[1], ","), match[2]))
    elif kind == "grid":
        draft.grid |= {
            key(name): match[2] for name in split_outside_brackets(match[1] or "", ",| and ")
        }
    elif kind == "let":
        if key(match[1]) in _taken(draft):
            raise InputError(f"{clip(match[1])} already has a meaning")
        draft.definitions[key(match[1])] = number, match[2]
    else:
        player = draft.player(match["player"])
        draft.stages[-1].append(_move(number, player, match["what"], _taken(draft)))
        formulas = draft.payoffs.setdefault(player, [])
        if match["aim"]:
            # A name for the payoff, as in "u1 = ..." or "u(x, y) = ...", says nothing.
            text = re.sub(rf"^(?:{NAME})(?:\([\w, ]*\))? ?=(?!=) ?", "", match["payoff"])
            if not text:
                raise InputError("the formula for the payoff is missing")
            formulas.append((number, f"-({text})" if match["aim"].lower() == "mini" else text))


def _taken(draft: Draft) -> set[str]:
    chosen = (name for move in draft.moves for name in move.choices)
    return {*map(key, (*draft.parameters, *chosen)), *draft.definitions}


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """At the separators that are outside all brackets."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(rf"[(\[{{]|[)\]}}]|(?P<cut>{separator})", text):
        if not mark["cut"]:
            depth += 1 if mark[0] in "([{" else -1
        elif not depth:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()]


def _labels(parts: Sequence[str]) -> tuple[str, ...]:
    for label in parts:
        if label[:1].isdigit():
            raise InputError("options have names; for a few numbers give a range and a grid line")
        if not re.fullmatch(r"[^\W\d_][\w ]*", label) or parts.count(label) > 1:
            raise InputError(f"'{clip(label)}' must be a name that is listed once, such as High")
    return tuple(parts)


def _types(text: str) -> dict[str, str]:
    pairs = [part.partition("(") for part in split_outside_brackets(text, ",| or ")]
    labels = _labels([label.strip() for label, _, _ in pairs])
    return {label: "".join(pair[1:]) for label, pair in zip(labels, pairs, strict=True)}


def _move(number: int, player: str, text: str, taken: set[str]) -> Move:
    move = Move(number, player, {}, [])

    def is_new(side: str) -> bool:
        known = {*taken, *map(key, move.choices)}
        return bool(re.fullmatch(NAME, side)) and key(side) not in known

    def add(name: str, options: tuple[str, ...] = ()) -> None:
        if not is_new(name):
            problem = "already has a meaning" if re.fullmatch(NAME, name) else "is not a name"
            raise InputError(f"'{clip(name)}' cannot be chosen: it {problem}")
        move.choices[name] = options

    text = re.sub(r" (?:between|from) (.+?) (?:and|to) (.+?)(?=,| and |$)", r" in [\1, \2]", text)
    for part in split_outside_brackets(re.sub(r" ?(?:∈|\\in\b) ?", " in ", text), " and "):
        if listed := re.fullmatch(r"(.+) in \\?\{(.+?)\\?\}", part):
            add(_undescribed(listed[1]), _labels(split_outside_brackets(listed[2], ",")))
        elif " or " in part:
            options = _labels(split_outside_brackets(part.removeprefix("either "), ",? or |,"))
            add("_or_".join(options).replace(" ", "_"), options)
        else:
            waiting: list[str] = []  # the x of "x, y >= 0"
            for clause in map(_undescribed, split_outside_brackets(part, ",")):
                interval = re.fullmatch(r"(.+) in ([\[(])(.+)([\])])", clause)
                bounds = _interval(*interval.groups()) if interval else _comparisons(clause)
                if not (interval or bounds):
                    add(name := re.sub(" in (?:R|ℝ)$", "", clause))
                    waiting.append(name)
                    continue
                sides = [interval[1]] if interval else [bounds[-1][0], bounds[0][2]]
                if name := next(filter(is_new, sides), ""):
                    add(name)
                for other in [name, *waiting] if name else [name]:
                    renamed = ([other if x == name else x for x in bound] for bound in bounds)
                    move.bounds.extend((a, b, c) for a, b, c in renamed)
                waiting = []
    if not move.choices:
        raise InputError(f"'{clip(text)}' names nothing new: is it assumed, or chosen before?")
    return move


def _undescribed(clause: str) -> str:
    """Without the words before the name, as in "a quantity q >= 0"."""
    return re.sub(r"^(?:(?:an?|[A-Za-z]{3,}) (?!in )(?=\w))+", "", clause)


def _comparisons(clause: str) -> list[tuple[str, str, str]]:
    return list(written_comparisons(clause)) if re.search(r"[<>=≤≥⩽⩾≠]|\\[lg][et]", clause) else []


def _interval(name: str, opening: str, ends: str, closing: str) -> list[tuple[str, str, str]]:
    if len(pair := split_outside_brackets(ends, ",")) != 2:
        raise InputError(f"the range of {clip(name)} needs two ends, as in [0, 1]")
    relations = ">=" if opening == "[" else ">", "<=" if closing == "]" else "<"
    bounds = zip(relations, pair, strict=True)
    return [(name, relation, end) for relation, end in bounds if not re.fullmatch(_INFINITY, end)]
