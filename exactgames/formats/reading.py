"""From bytes or text to a table of payoffs. The format is told by content, never by a file's name.

The stages: `decoding` gives text; the format's reader finds the names and each payoff's text (a
`Draft`); `payoffs` reads those texts, and applies --matrix and --costs. Only the last stage knows
what a payoff is, so games with parameters use the same readers.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..base.limits import MAX_FILE_BYTES
from ..base.memory import without_collection
from ..base.number_text import parse_number
from ..model.arrays import nest
from ..model.game import Game
from ..model.payoffs import second_table
from ..render.displayable import with_decimals
from .declarations import Declarations, take_declarations
from .decoding import decode, is_workbook, tidy
from .game_file import game_file_declarations, is_game_file, read_game_file
from .payoffs import P, read_payoffs
from .records import Draft, PayoffTable, ReadOptions

G_co = TypeVar("G_co", covariant=True)


@dataclass(frozen=True)
class Reading(Generic[G_co]):
    """A game of any kind, and what there is to say about how it was read."""

    game: G_co
    notes: tuple[str, ...] = ()  # how the table was taken: shown with the results
    remarks: tuple[str, ...] = ()  # what else may have been meant: for stderr


@without_collection()
def read_numeric(data: bytes | str, options: ReadOptions) -> Reading[Game]:
    table = read_payoffs(_draft(data, options, parse_number), options, parse_number)
    game = Game(
        *(nest(own, table.shape) for own in table.payoffs),
        players=table.players,
        strategies=table.strategies,
        title=table.title,
        matrix=table.matrix or "zero-sum",
    )
    return Reading(with_decimals(game, table.decimals), table.notes, table.remarks)


def read_table(
    data: bytes | str, options: ReadOptions, read_payoff: Callable[[str], P]
) -> PayoffTable[P]:
    """Every player's payoffs, each as `read_payoff` reads it.

    `read_payoff` is given one player's payoff, whole, such as `(V-C)/2` or `\\frac{V}{2}`: without
    stars or markup, and with a decimal point. It is also tried on labels, to tell them from
    payoffs, so it must be quick, and raise InputError for any name that is not declared.
    """
    table = read_payoffs(_draft(data, options, read_payoff), options, read_payoff)
    if table.matrix is None:
        return table
    (first,) = table.payoffs
    return replace(table, payoffs=(first, second_table(first, table.shape, table.matrix)))


def declarations(data: bytes | str) -> Declarations:
    """The parameters and assumptions that the file itself declares."""
    text = decode(data)
    return game_file_declarations(text) if is_game_file(text) else take_declarations(tidy(text))[0]


def as_text(data: bytes | str, options: ReadOptions) -> tuple[str, ReadOptions]:
    """The decoded data, and the options with which that text reads as the data would."""
    if isinstance(data, str) or not is_workbook(data) or len(data) > MAX_FILE_BYTES:
        return decode(data), options
    from .workbook import read_workbook

    text, remarks = read_workbook(data)
    return text, replace(options, separator="\t", remarks=remarks)


def _draft(data: bytes | str, options: ReadOptions, read_payoff: Callable[[str], object]) -> Draft:
    text, options = as_text(data, options)
    if is_game_file(text):
        return read_game_file(text)
    # The built-in games need neither of these, which take a while to load.
    from .nfg import is_gambit_file, read_nfg
    from .tables.guess import guess_table

    text = tidy(text)
    return read_nfg(text) if is_gambit_file(text) else guess_table(text, options, read_payoff)
