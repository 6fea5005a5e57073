"""Games in formulas from and to text. The game file in JSON holds the same lines, in a list."""

import json
from typing import Any

from ..base.errors import InputError
from ..base.words import clip
from ..formats.game_file import is_game_file
from ..formats.reading import Reading
from ..formats.records import ReadOptions
from ..formats.sentences import FORMAT
from ..model.game import Game
from ..symbolic import ParametricGame
from .game import ContinuousGame
from .grids import NOTE, on_grid
from .notation.lines import line_kind

VERSION = 1


def read_continuous(
    text: str, options: ReadOptions, parameters: Any = None, assume: Any = None
) -> Reading[ContinuousGame | Game | ParametricGame]:
    if options.costs or options.matrix or options.commas:
        raise InputError(
            "the options for reading tables do not apply to formulas: "
            "write 'to minimise' for costs, and decimals with a point"
        )
    source = _lines_in_file(text) if is_game_file(text) else text
    game = ContinuousGame(source, parameters=parameters, assume=assume)
    if game.draft.grid:
        return Reading(on_grid(game.rules, game.title, game.draft.grid), (NOTE,))
    return Reading(game)


def dumps(game: ContinuousGame, *, format: str = "text") -> str:
    lines = [line for line in game.draft.lines if line_kind(line) != "grid"]
    lines.sort(key=lambda line: {"title": 0, "param": 1}.get(line_kind(line), 2))
    if format == "text":
        return "".join(f"{line}\n" for line in lines)
    if format == "json":
        file = {"format": FORMAT, "version": VERSION, "lines": lines}
        return json.dumps(file, ensure_ascii=False, indent=2) + "\n"
    raise InputError(f"a game in formulas cannot be written as {clip(format)}")


def _lines_in_file(text: str) -> str:
    try:
        file = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not valid JSON ({error})") from None
    lines = file.get("lines")
    is_listed = isinstance(lines, list) and all(isinstance(line, str) for line in lines)
    if (file.get("format"), file.get("version")) != (FORMAT, VERSION) or not is_listed:
        raise InputError(
            f'a file of formulas has "format": "{FORMAT}", "version": {VERSION}, and "lines", '
            "a list of text"
        )
    return "\n".join(lines)
