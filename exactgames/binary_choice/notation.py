"""Binary-choice games from and to text, and their game file."""

import json
import re
from typing import Any

from ..algebra.inputs import several
from ..algebra.notation import condition_text, polynomial_text
from ..base.errors import InputError, located
from ..base.options import option
from ..base.words import clip
from ..extensive.notations.outline import quoted, unquoted
from ..formats.declarations import Declarations, take_declarations
from ..formats.decoding import tidy
from ..formats.game_file import is_game_file, load_json
from ..formats.outlines import HEADER, content_lines
from ..formats.reading import Reading
from ..formats.records import ReadOptions
from ..formats.sentences import BINARY_CHOICE, BINARY_CHOICE_FORMAT
from ..render.displayable import has_decimals, styled
from ..render.formats import FORMATS, render
from .game import BinaryChoiceGame

VERSION = 1
_KEYS = "parameters", "assumptions", "actions", "players", "payoffs"

_PAYS = r'("(?:[^"\\]|\\.)*+"|.+?)(?:\s*:|\s+pays\b:?)(.*)'


def read_binary_choice(
    text: str, options: ReadOptions, parameters: Any = None, assume: Any = None
) -> Reading[BinaryChoiceGame]:
    if options.costs or options.matrix or options.commas:
        raise InputError("the options for reading tables do not apply to a binary-choice game")
    read = _read_file if is_game_file(text) else _read_lines
    players, payoffs, title, declared = read(text)
    game = BinaryChoiceGame(
        players,
        payoffs,
        parameters=[*declared.parameters, *several(parameters)],
        assume=[*declared.assumptions, *several(assume)],
        title=title,
    )
    used = {k for own in game.pays for payoff in own for k in payoff.variables}
    unused = [f"{name} is in no payoff" for k, name in enumerate(game.parameters) if k not in used]
    return Reading(game, (), tuple(unused))


def _read_lines(text: str) -> tuple[int, dict[str, Any], str, Declarations]:
    declared, text = take_declarations(tidy(text).replace("\xa0", " "))
    players, title, payoffs = 0, "", dict[str, Any]()
    for number, _, line in content_lines(text):
        with located(f"line {number}"):
            if (header := HEADER.fullmatch(line)) and header[1].lower() == "title" and not title:
                title = unquoted(header[2])
            elif not payoffs and (opening := re.fullmatch(BINARY_CHOICE, line)):
                if not re.fullmatch("[0-9]{1,9}", opening["count"]):
                    raise InputError("give the number of players in digits, as in '5 players'")
                players = int(opening["count"])
                payoffs = dict.fromkeys(map(unquoted, opening.group("first", "second")))
            elif payoffs and (pays := re.fullmatch(_PAYS, line)):
                if (action := unquoted(pays[1])) not in payoffs:
                    known = " and ".join(map(clip, payoffs))
                    raise InputError(f"'{clip(action)}' is no action: they are {known}")
                if payoffs[action] is not None:
                    raise InputError(f"what {clip(action)} pays is given twice")
                payoffs[action] = pays[2]
            else:
                raise InputError(
                    f"'{clip(line)}' was not understood: after a line such as '3 players choose "
                    "In or Out' come 'In pays 88, 13, -12' and 'Out pays 0'"
                )
    if missing := [action for action, given in payoffs.items() if given is None]:
        raise InputError(f"no line says what {clip(missing[0])} pays")
    return players, payoffs, title, declared


def _read_file(text: str) -> tuple[int, dict[str, Any], str, Declarations]:
    file: dict[str, Any] = {"title": "", "parameters": [], "assumptions": [], **load_json(text)}

    def are_texts(value: Any) -> bool:
        return isinstance(value, list) and all(isinstance(entry, str) for entry in value)

    if not (
        file.keys() == {"format", "version", "title", *_KEYS}
        and (file["format"], str(file["version"])) == (BINARY_CHOICE_FORMAT, str(VERSION))
        and re.fullmatch("[0-9]{1,9}", str(file["players"]))
        and isinstance(file["payoffs"], list)
        and all(map(are_texts, [[file["title"]], *map(file.get, _KEYS[:3]), *file["payoffs"]]))
        and len(file["actions"]) == len(file["payoffs"])
    ):
        raise InputError(
            f'this file needs "version": {VERSION}, a number of "players", two "actions", and two '
            'lists of "payoffs" as text. It may have a "title", "parameters" and "assumptions"'
        )
    declared = Declarations(tuple(file["parameters"]), tuple(file["assumptions"]))
    payoffs = dict(zip(file["actions"], file["payoffs"], strict=True))
    return int(str(file["players"])), payoffs, file["title"], declared


def dumps(game: BinaryChoiceGame, *, format: str = "text") -> str:
    """Markdown and LaTeX are not read back."""
    if format == "json":
        file = {"format": BINARY_CHOICE_FORMAT, "version": VERSION, "title": game.title}
        return json.dumps(file | game.as_json(), ensure_ascii=False, indent=2) + "\n"
    if format not in FORMATS:
        way = option("--strategic full", "game.strategic_form()")
        raise InputError(f"a binary-choice game cannot be written as {clip(format)}: give {way}")
    if format != "text":
        return render(styled(game.document(), game), format, fragment=format == "latex")
    assumed = tuple(map(condition_text, game.domain.conditions))
    first, second = (quoted(own, always=not own.isalnum()) for own in game.actions)
    lines = [f"title: {quoted(game.title)}"] if game.title else []
    lines += Declarations(game.parameters, assumed).lines()
    lines.append(f"{game.size} players choose {first} or {second}")
    for action, own in zip((first, second), game.pays, strict=True):
        listed = own[:1] if len(set(own)) == 1 else own
        paid = (polynomial_text(each, decimals=has_decimals(game)) for each in listed)
        lines.append(f"{action} pays {', '.join(paid)}")
    return "\n".join(lines) + "\n"
