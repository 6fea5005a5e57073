"""Games of any kind from and to text and files, as Python users call for them."""

from __future__ import annotations

import os
import warnings
from typing import Any, cast

from ..base.errors import InputError, ReadingWarning
from ..base.files import write_atomically
from ..base.limits import MAX_FILE_BYTES
from ..formats.records import Commas, ReadOptions
from ..model.kinds import kind_of
from ..model.payoffs import LoneMatrix
from ..model.requirements import GameLike, SomeGame, as_any_game
from ..render.displayable import styled
from ..render.formats import render
from .reading import AnyGame, read_game
from .table import ANSWERS, ask

_DOCUMENTS = ("markdown", "latex", "html")


def read(
    path: str | os.PathLike[str],
    *,
    matrix: LoneMatrix | None = None,
    costs: bool = False,
    pairs: bool = False,
    decimal_comma: bool = False,
    parameters: Any = None,
    assume: Any = None,
) -> SomeGame:
    """The game, of any kind, in the file at `path`. Its content tells the format.

    `matrix` says what a lone matrix means, as in `Game`. With `costs`, less is better. A cell such
    as 3,5 is two payoffs with `pairs`, and one number with `decimal_comma`. `parameters` declares
    names that payoffs may use, and `assume` gives conditions on them, such as "C > V > 0".
    """
    with open(os.fspath(path), "rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    return _game(data, _options(matrix, costs, pairs, decimal_comma), parameters, assume)


def parse(
    text: str | bytes,
    *,
    matrix: LoneMatrix | None = None,
    costs: bool = False,
    pairs: bool = False,
    decimal_comma: bool = False,
    parameters: Any = None,
    assume: Any = None,
) -> SomeGame:
    """The game in `text`, which is a pasted table or a file's contents.

    `matrix`, `costs`, `pairs`, `decimal_comma`, `parameters` and `assume` are as in `read`.
    """
    if not isinstance(text, str | bytes):
        raise InputError(f"parse takes text, not a {type(text).__name__}: see read and Game")
    return _game(text, _options(matrix, costs, pairs, decimal_comma), parameters, assume)


def dumps(game: AnyGame | GameLike, *, format: str = "text") -> str:
    """The `game` in a `format`: text, json, markdown, latex or html; csv or nfg; or for a tree efg.

    `parse` reads it back, unless it is HTML, or Markdown or LaTeX of a game that is no table.
    """
    game = as_any_game(game, "dumps")
    is_table = kind_of(game) in ("table", "parametric")
    if format in (["html"] if is_table else _DOCUMENTS):
        return render(styled(game.document(), game), format, fragment=format == "latex")
    text: str = ask("dumps", game, format=format)
    return text


def preview(game: AnyGame) -> str:
    """The game as it is best seen in a terminal. This too reads back."""
    text: str = ask("preview" if ("preview", game.kind) in ANSWERS else "dumps", game)
    return text


def write(
    game: AnyGame | GameLike, path: str | os.PathLike[str], *, format: str | None = None
) -> None:
    """Save the `game` at `path`, in a `format` of `dumps`: by default the one its ending names."""
    from ..formats.writing import ENDINGS, format_of  # so that reading loads no writer

    if not (format := format or format_of(path)):
        raise InputError(f"give a format, or a file that ends in one of {', '.join(ENDINGS)}")
    write_atomically(path, dumps(game, format=format))


def _options(matrix: LoneMatrix | None, costs: bool, pairs: bool, decimal: bool) -> ReadOptions:
    if matrix not in (None, "zero-sum", "common", "symmetric"):
        raise InputError(f'matrix must be "zero-sum", "common" or "symmetric", not {matrix!r}')
    if pairs and decimal:
        raise InputError("3,5 is a pair or a decimal: give pairs or decimal_comma, not both")
    commas: Commas | None = "decimal" if decimal else None
    return ReadOptions(matrix, costs, "pairs" if pairs else commas)


def _game(data: bytes | str, options: ReadOptions, parameters: Any, assume: Any) -> SomeGame:
    """The game, with each remark as a warning at the line that called `read` or `parse`."""
    reading = read_game(data, options, parameters=parameters, assume=assume)
    for remark in reading.remarks:
        warnings.warn(remark, ReadingWarning, stacklevel=3)
    return cast(SomeGame, reading.game)
