"""From a game to text that reads back as the same game."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..base.errors import InputError
from ..base.number_text import parse_number
from ..base.numbers import write_number
from ..base.printing import write_decimal
from ..model.game import Game
from ..model.labels import default_players, default_strategies
from ..model.numbers import map_distinct
from ..model.payoffs import LoneMatrix
from ..render.displayable import has_decimals
from .declarations import Declarations
from .drawing import draw_csv, draw_latex, draw_markdown, draw_text
from .game_file import write_game_file
from .name_comment import names_line
from .nfg import write_nfg
from .payoffs import KEPT_AS_TYPED
from .reading import read_table
from .records import PayoffTable, ReadOptions

ENDINGS = {
    ".txt": "text",
    ".json": "json",
    ".csv": "csv",
    ".md": "markdown",
    ".tex": "latex",
    ".nfg": "nfg",
    ".efg": "efg",
    ".html": "html",
}
FORMATS = ("text", "json", "csv", "markdown", "latex", "nfg")  # those in which a table reads back
_WIDE = 100
_TABLES = {"text": draw_text, "csv": draw_csv, "markdown": draw_markdown, "latex": draw_latex}


def format_of(path: str | os.PathLike[str]) -> str | None:
    return ENDINGS.get(os.path.splitext(path)[1].lower())


def keeps_typed(game: object, format: str) -> bool:
    """Whether decimals are written as such. Formats for programs keep to fractions."""
    return has_decimals(game) and format in _TABLES


def dumps(game: Game, *, format: str = "text") -> str:
    write = write_decimal if keeps_typed(game, format) else write_number
    texts = tuple(map_distinct(write, table) for table in game.tables)
    matrix: LoneMatrix | None = "zero-sum" if len(texts) == 2 and game.is_zero_sum else None
    table = PayoffTable(game.players, game.strategies, texts, game.title, matrix=matrix)
    return write_table(table, format, Declarations())


def write_table(table: PayoffTable[str], format: str, declared: Declarations) -> str:
    """`table` holds each payoff's text. If its `matrix` is zero-sum, a cell shows one payoff."""
    if format == "efg":
        raise InputError("an .efg file holds a tree, and this game is a table: write it as .nfg")
    if format not in FORMATS:
        raise InputError(f"the format must be one of {', '.join(FORMATS)}, not {format!r}")
    if format == "json":
        return write_game_file(table, declared)
    if format == "nfg":
        if declared:
            raise InputError("an .nfg file holds only numbers, and this game has parameters")
        shown = _renamed(table, _for_gambit)
        title = _for_gambit([table.title])[0] if table.title else ""
        return write_nfg(replace(shown, title=title), "" if shown == table else names_line(table))
    draw, comments = partial(_TABLES[format], sliced=False), declared.lines()
    shown = replace(
        _renamed(table, lambda names: tuple(map(_one_line, names))), title=_one_line(table.title)
    )
    # Zeros stand in for payoffs with parameters, and for those of a wide table, to save time.
    zeros = (("0",) * len(table.payoffs[0]),) * len(table.payoffs)
    trial = replace(shown, payoffs=zeros) if declared or table.shape[-1] > _WIDE else shown
    # The reader itself says whether the names survive. If not, a list of profiles may keep three
    # players' names, and a comment carries any.
    if len(table.shape) == 3 and _reads_back(draw(trial, comments, sliced=True), table):
        return draw(shown, comments, sliced=True)
    if not _reads_back(draw(trial, comments), table):
        comments.append(names_line(table))
        if not _reads_back(draw(trial, comments), table):
            players, strategies = default_players(len(table.shape)), default_strategies(table.shape)
            shown = replace(shown, players=players, strategies=strategies)
    return draw(shown, comments)


def _reads_back(text: str, table: PayoffTable[str]) -> bool:
    """Whether the text is read with the table's names, and with no doubt about its layout."""
    try:
        found = read_table(text, ReadOptions(), parse_number)
    except InputError:
        return False
    same = (found.players, found.strategies) == (table.players, table.strategies)
    return same and all(KEPT_AS_TYPED in remark for remark in found.remarks)


def _renamed(
    table: PayoffTable[str], rename: Callable[[Sequence[str]], tuple[str, ...]]
) -> PayoffTable[str]:
    return replace(
        table, players=rename(table.players), strategies=tuple(map(rename, table.strategies))
    )


def _one_line(name: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in name).split())


def _for_gambit(names: Sequence[str]) -> tuple[str, ...]:
    """The names as Gambit takes them: printable ASCII, and no two alike."""
    result: dict[str, None] = {}
    for name in names:
        label = re.sub(r"[^ -~]|\\", "?", _one_line(name)) or "?"
        while label in result:
            label += "'"
        result[label] = None
    return tuple(result)
