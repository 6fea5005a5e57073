"""How a table shows itself: as a document, and as Python."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import prod

from ..base.numbers import write_number
from ..base.printing import is_long, write_decimal
from ..base.words import plural
from ..render import Block, Document, Paragraph
from ..render.displayable import has_decimals
from ..render.document import joined
from .arrays import nest
from .labels import default_players, default_strategies
from .views import (
    MOST_COLUMNS,
    MOST_ROWS,
    TableGame,
    fits_on_screen,
    kind_of_game,
    matrices,
    payoff_table,
    shown_tables,
    what_cells_show,
)

_CORNER = 8, 5


def game_document(game: TableGame, title: str) -> Document:
    kind, fits = kind_of_game(game), fits_on_screen(game)
    if len(game.players) > 2:
        how = f"of {len(game.players)} players"
    else:
        how = f"in which {game.players[0]} picks a row and {game.players[1]} a column"
    how += f". {what_cells_show(game)}" if fits else ""
    lead = Paragraph(["This is the ", kind, f" {how}."])
    return Document([lead, payoff_table(game)] if fits else [lead], title)


def corner(game: TableGame) -> list[Block]:
    """The first rows and columns of a table that is too large to show, for a notebook."""
    sizes = [min(count, most) for count, most in zip(game.shape, _CORNER, strict=False)]
    sizes += [1] * (len(game.shape) - 2)
    run = prod(game.shape[2:])
    places = [(i * game.shape[1] + j) * run for i in range(sizes[0]) for j in range(sizes[1])]
    cells = [joined([table[k] for table in shown_tables(game)]) for k in places]
    labels = [own[:count] for own, count in zip(game.strategies, sizes, strict=True)]
    words = f"These are the first {plural(sizes[0], 'row')} and {plural(sizes[1], 'column')}."
    words += f" {what_cells_show(game)}." if len(game.players) == 2 else ""
    return [Paragraph(words), matrices(game.players, labels, cells)]


def as_python(game: TableGame) -> str:
    """Python that builds the game again, if it is small enough to read."""
    if prod(game.shape) > MOST_ROWS * MOST_COLUMNS:
        return f"<Game of shape {game.shape}>"
    literal = partial(_literal, write=write_decimal if has_decimals(game) else write_number)
    arguments = [
        repr(nest(list(map(literal, table)), game.shape, list)) for table in shown_tables(game)
    ]
    if game.players != default_players(len(game.players)):
        arguments.append(f"players={list(game.players)!r}")
    if game.strategies != default_strategies(game.shape):
        arguments.append(f"strategies={[list(own) for own in game.strategies]!r}")
    return f"Game({', '.join(arguments)})"


def _literal(number: Fraction, write: Callable[[Fraction], str]) -> int | str:
    return int(number) if number.denominator == 1 and not is_long(number) else write(number)
