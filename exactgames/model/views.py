"""Games and mixed strategies as pieces of documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, Protocol

from ..base.printing import alike, approximately, is_long, terminates
from ..base.words import MOST_LISTED, abridged, and_more
from ..render import Inline, Matrices, Name, Paragraph, Struck, Table, Unbroken, Underlined
from ..render.document import joined
from ..render.inline import Shape
from .arrays import nest
from .strategy import MixedStrategy

# What still fits a screen.
MOST_ROWS, MOST_COLUMNS = 40, 16
_MOST_AMONG_STRUCK = 8
NO_MOVE = "no move"  # the one strategy of a tree's player who never moves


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


class Removed(Protocol):
    """An eliminated strategy, by positions."""

    @property
    def player(self) -> int: ...
    @property
    def strategy(self) -> int: ...


def fits_on_screen(game: TableGame) -> bool:
    if len(game.shape) == 2:
        return game.shape[0] <= MOST_ROWS and game.shape[1] <= MOST_COLUMNS
    return prod(game.shape) <= MOST_ROWS


def shape_in_words(game: TableGame) -> str:
    """Such as "2x3"."""
    return "x".join(map(str, game.shape))


def shape_of(game: TableGame) -> Inline:
    """The shape as mathematics, for a document. `shape_in_words` is for messages."""
    return Shape(*[part for count in game.shape for part in ("×", count)][1:])


def kind_of_game(game: TableGame) -> Inline:
    """Such as "3x3 symmetric zero-sum game"."""
    words = [shape_of(game)]
    if game.is_symmetric:
        words.append("symmetric")
    if game.is_constant_sum:
        words.append("zero-sum" if game.is_zero_sum else "constant-sum")
    elif getattr(game, "is_common_payoff", False):
        words.append("common-payoff")
    return joined([*words, "game"], " ")


def what_cells_show(game: TableGame) -> str:
    if len(shown_tables(game)) < len(game.players):
        return f"The cells show {game.players[0]}'s payoffs"
    return f"The cells show payoffs to {', '.join(game.players)}"


def payoff_table(
    game: TableGame,
    payoffs: Sequence[Sequence[Inline]] | None = None,
    *,
    best: Callable[..., Sequence[bool]] | None = None,
    struck: Sequence[Mapping[int, int]] = (),
) -> Matrices:
    """A matrix for two players, and for more, one for each choice of the others.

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
    table = matrices(game.players, game.strategies, cells, struck)
    return _with_rounds(table, *struck) if rounds_in_words(struck) else table


def strikes_in_place(game: TableGame) -> bool:
    """Whether what is left of the game is easy to see in the whole table."""
    return fits_on_screen(game) and max(game.shape) <= _MOST_AMONG_STRUCK


def struck_out(game: TableGame, rounds: Iterable[Iterable[Removed]]) -> list[dict[int, int]]:
    """The `struck` of `payoff_table`, from each round's removals."""
    struck: list[dict[int, int]] = [{} for _ in game.players]
    for number, removals in enumerate(rounds, 1):
        for removal in removals:
            struck[removal.player][removal.strategy] = number
    return struck


def rounds_in_words(struck: Sequence[Mapping[int, int]]) -> str:
    """What to say of the margins of a table with strategies struck out, if it has any."""
    rounds = {number for gone in struck for number in gone.values()}
    return " The margins give the rounds." if len(rounds) > 1 and len(struck) == 2 else ""


def matrices(
    players: Sequence[str],
    strategies: Sequence[Sequence[str]],
    cells: Sequence[Inline],
    struck: Sequence[Mapping[int, int]] = (),
) -> Matrices:
    """A cell for each profile, laid out as payoffs are."""
    rows, columns, *others = (
        [Struck(Name(label)) if k in gone else Name(label) for k, label in enumerate(own)]
        for own, gone in zip(strategies, struck or [{}] * len(players), strict=True)
    )
    captions = [
        joined([[f"{name} chooses ", own] for name, own in zip(players[2:], rest, strict=True)])
        for rest in product(*others)
    ]
    body = [
        [label, *row]
        for k in range(len(captions))
        for label, row in zip(
            rows, nest(cells[k :: len(captions)], (len(rows), len(columns))), strict=True
        )
    ]
    return Matrices([["", *columns], *body], beside=players[0], above=players[1], captions=captions)


def _with_rounds(table: Matrices, rows: Mapping[int, int], columns: Mapping[int, int]) -> Matrices:
    """The table with the round in which each row and column went, in its margins."""

    def mark(rounds: Mapping[int, int], position: int) -> str:
        return f"({rounds[position]})" if position in rounds else ""

    lines = [[*row, mark(rows, k)] for k, row in enumerate(table.rows, -1)]
    lines.append([mark(columns, k) for k in range(-1, len(lines[0]) - 1)])
    return replace(table, rows=lines, margin_rows=1, margin_columns=1)


def payoff_rows(
    players: Sequence[str], labels: Sequence[Sequence[str]], cells: Sequence[Any], corner: str = ""
) -> list[list[Any]]:
    """The rows of a payoff table in a file, header first, from a cell for each profile."""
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


def with_decimal(number: Fraction) -> Inline:
    """The number, and a decimal beside it if it prints as a fraction whose size is hard to see."""
    if number.denominator < 1000 or is_long(number) or terminates(number, 40):
        return number
    return [number, f" (about {approximately(number)})"]


def payoffs_in_brackets(payoffs: Sequence[Inline]) -> Inline:
    """Such as "(2, 1/2)", on one line."""
    return Unbroken(["(", joined(payoffs), ")"])


def profile_in_brackets(labels: Iterable[str]) -> Inline:
    """Such as "(Up, Left)", on one line, and without the players who never move."""
    return Unbroken(["(", joined([Name(own) for own in labels if own != NO_MOVE]), ")"])


def label_set(labels: Sequence[str], positions: Sequence[int]) -> str:
    """Such as "{Up, Down}"."""
    return "{" + ", ".join(abridged(positions, labels.__getitem__)) + "}"


def name_set(labels: Sequence[str], positions: Sequence[int]) -> Inline:
    """A `label_set` for a document, in which the labels are set as names."""
    return Unbroken(["{", joined(abridged(positions, lambda k: _named(labels[k]))), "}"])


def _named(label: str) -> Inline:
    # In a distribution over outcomes, each label is a profile.
    is_profile = label.startswith("(") and label.endswith(")")
    return profile_in_brackets(label[1:-1].split(", ")) if is_profile else Name(label)


def mix_in_words(mix: MixedStrategy) -> Inline:
    """Such as "Up", "1/4 on each of {1, 4, 5, 8}" or "2/3 on Up, 1/3 on Down"."""
    support = mix.support
    if len(support) == 1:
        return _named(mix.labels[support[0]])
    if len({mix[k] for k in support}) == 1:
        return [mix[support[0]], " on each of ", name_set(mix.labels, support)]
    if len(support) > MOST_LISTED:
        return [f"a mix of {len(support)} strategies, ", name_set(mix.labels, support)]
    weights = zip(alike([mix[k] for k in support]), support, strict=True)
    return joined([[weight, " on ", _named(mix.labels[k])] for weight, k in weights])


def mix_in_brackets(mix: MixedStrategy) -> Inline:
    """A mix as a label, or as weights in brackets, so that a sentence can go on after it."""
    return mix_in_words(mix) if len(mix.support) == 1 else ["(", mix_in_words(mix), ")"]
