"""Games and mixed strategies as pieces of documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, Protocol

from ..base.words import MOST_LISTED, abridged, and_more
from ..render import Inline, Name, Paragraph, Struck, Table, Unbroken, Underlined
from ..render.document import joined
from .arrays import nest
from .strategy import MixedStrategy

# What still fits a screen.
MOST_ROWS, MOST_COLUMNS = 40, 16
_LONGEST_NUMBER_BITS = 200


class TableGame(Protocol):
    """A game in strategic form, whose payoffs may be numbers or formulas."""

    @property
    def players(self) -> Sequence[str]: ...
    @property
    def strategies(self) -> Sequence[Sequence[str]]: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def tables(self) -> Sequence[Sequence[Any]]: ...
    @property
    def is_symmetric(self) -> bool: ...
    @property
    def is_constant_sum(self) -> bool: ...
    @property
    def is_zero_sum(self) -> bool: ...


def fits_on_screen(game: TableGame) -> bool:
    if len(game.shape) == 2:
        return game.shape[0] <= MOST_ROWS and game.shape[1] <= MOST_COLUMNS
    return prod(game.shape) <= MOST_ROWS


def shape_in_words(game: TableGame) -> str:
    """Such as "2x3"."""
    return "x".join(map(str, game.shape))


def kind_of_game(game: TableGame) -> str:
    """Such as "3x3 symmetric zero-sum game"."""
    words = [shape_in_words(game)]
    if game.is_symmetric:
        words.append("symmetric")
    if game.is_constant_sum:
        words.append("zero-sum" if game.is_zero_sum else "constant-sum")
    elif getattr(game, "is_common_payoff", False):
        words.append("common-payoff")
    return " ".join([*words, "game"])


def what_cells_show(game: TableGame) -> str:
    first, second = game.players
    shown = f"{first}'s payoffs" if game.is_zero_sum else f"payoffs to {first}, {second}"
    return f"The cells show {shown}"


def payoff_table(
    game: TableGame,
    payoffs: Sequence[Sequence[Inline]] | None = None,
    *,
    best: Callable[..., Sequence[bool]] | None = None,
    struck: Sequence[Mapping[int, int]] = (),
) -> Table:
    """Rows by columns for two players, and a row for each profile for more.

    `payoffs` stands in for `shown_tables(game)`, to give formulas. `best(*profile)` says for each
    player whether the payoff there is that of a best reply, as `BestReplies.stars` does. `struck`
    gives for each player the positions of the eliminated strategies, each with its round.
    """
    tables = payoffs or (game.tables if best else shown_tables(game))
    cells: list[Inline] = []
    for profile, *paid in zip(product(*map(range, game.shape)), *tables, strict=True):
        marks = best(*profile) if best else [False] * len(paid)
        cell = joined([Underlined(x) if mark else x for x, mark in zip(paid, marks, strict=True)])
        is_gone = any(k in gone for k, gone in zip(profile, struck, strict=False))
        cells.append(Struck(cell) if is_gone else cell)
    rows = payoff_rows(game.players, game.strategies, cells)
    return Table(rows, header_columns=len(game.players) if len(game.players) > 2 else 1)


def payoff_rows(
    players: Sequence[str], labels: Sequence[Sequence[str]], cells: Sequence[Any], corner: str = ""
) -> list[list[Any]]:
    """The rows of a payoff table, header first, from a cell for each profile."""
    if len(players) > 2:
        profiles = zip(product(*labels), cells, strict=True)
        return [[*players, "Payoffs"], *([*profile, cell] for profile, cell in profiles)]
    body = zip(labels[0], nest(cells, list(map(len, labels))), strict=True)
    return [[corner, *labels[1]], *([label, *row] for label, row in body)]


def shown_tables(game: TableGame) -> Sequence[Sequence[Any]]:
    """Each player's payoffs; but in a zero-sum game of two, only the first player's."""
    return game.tables[:1] if len(game.players) == 2 and game.is_zero_sum else game.tables


def equilibrium_table(
    players: Sequence[str], equilibria: Iterable[Sequence[Inline]], *, numbered: bool = False
) -> Table:
    """A row for each equilibrium, which is given as what each player does and then the payoffs."""
    rows: list[Sequence[Inline]] = [[*players, "Payoffs"], *equilibria]
    align = "l" * len(rows[0])
    if not numbered:
        return Table(rows, header_columns=0, align=align)
    numbers = ["", *map(str, range(1, len(rows)))]
    return Table([[k, *row] for k, row in zip(numbers, rows, strict=True)], align=f"r{align}")


def who_plays_what(players: Sequence[str], plays: Iterable[Inline]) -> list[Inline]:
    """A clause such as "Row plays Up" for each player."""
    return [[f"{name} plays ", play] for name, play in zip(players, plays, strict=True)]


def left_out(count: int, noun: str = "") -> list[Paragraph]:
    """A line to follow a table or a list from which `count` items were left out, if any were."""
    return [Paragraph(f"... {words}.") for words in and_more(count, noun)]


def is_long(number: Fraction) -> bool:
    """Whether a number has too many digits to take in."""
    return max(abs(number.numerator), number.denominator).bit_length() > _LONGEST_NUMBER_BITS


def approximately(number: Fraction) -> str:
    """Six significant digits, for a number too long to take in. Works beyond a float's range."""
    context = Context(prec=6, Emax=MAX_EMAX, Emin=MIN_EMIN)
    return f"{context.divide(Decimal(number.numerator), Decimal(number.denominator)):g}"


def with_decimal(number: Fraction) -> Inline:
    """The exact number, and a decimal beside it if it is too long to take in."""
    if number.denominator < 1000 and not is_long(number):
        return number
    return [number, f" (about {approximately(number)})"]


def profile_in_brackets(labels: Iterable[str]) -> Inline:
    """Such as "(Up, Left)", on one line."""
    return Unbroken(["(", joined(list(map(Name, labels))), ")"])


def label_set(labels: Sequence[str], positions: Sequence[int]) -> str:
    """Such as "{Up, Down}"."""
    return "{" + ", ".join(abridged(positions, labels.__getitem__)) + "}"


def mix_in_words(mix: MixedStrategy) -> Inline:
    """Such as "Up", "1/4 on each of {1, 4, 5, 8}" or "2/3 on Up, 1/3 on Down"."""
    support = mix.support
    if len(support) == 1:
        return mix.labels[support[0]]
    if len({mix[k] for k in support}) == 1:
        return [mix[support[0]], f" on each of {label_set(mix.labels, support)}"]
    if len(support) > MOST_LISTED:
        return f"a mix of {len(support)} strategies, {label_set(mix.labels, support)}"
    return joined([[mix[k], f" on {mix.labels[k]}"] for k in support])


def mix_in_brackets(mix: MixedStrategy) -> Inline:
    """A mix as a label, or as weights in brackets, so that a sentence can go on after it."""
    return mix_in_words(mix) if len(mix.support) == 1 else ["(", mix_in_words(mix), ")"]
