"""What a question needs of its game: that it is a table, of two players, with a constant sum."""

import os
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, cast

from ..base.errors import InputError
from ..base.numbers import Floats
from ..base.options import option
from ..base.printing import write_decimal
from ..base.words import clip
from ..render import Displayable
from ..render.displayable import has_decimals
from .arrays import flatten
from .game import Game
from .payoffs import has_tuple_cells

# A gap this small, next to the largest payoff, may come from arithmetic in single precision.
_ROUNDING = Fraction(1, 10**6)


class Array(Protocol):
    """An array of NumPy or of a library like it, or a data frame."""

    def __array__(self) -> Any: ...


GameLike: TypeAlias = Game | Array | Sequence[Any] | Mapping[Any, Any]

if TYPE_CHECKING:

    class SomeGame(Game, Any):  # type: ignore[misc]
        """A game whose kind only the caller knows, such as one from a file. To a type checker it
        has the attributes of a table, with their types, and may also be used as any other kind."""

else:
    SomeGame = Any


def as_game(given: object, question: str, floats: Floats = "decimal") -> Game:
    """The one way from an argument to a table: a Game as it is, and other data by `Game(given)`."""
    if isinstance(given, Game):
        return given
    if isinstance(given, str | bytes | os.PathLike):
        advice = "use read(path), parse(text) or example(name)"
    elif hasattr(given, "strategic_form"):
        advice = "give its strategic_form()"
    elif isinstance(given, Displayable) and hasattr(given, "parameters"):
        advice = "give the parameters values with .at(...)"
    elif isinstance(given, Displayable) or given is None:
        advice = "give a game, or its payoffs"
    elif _is_pair_or_rows(given):
        raise InputError(
            "this tuple could hold a table for each player, or rows with a tuple in each cell: "
            "call Game(*tables) for the first, or give a list of rows for the second"
        )
    else:
        return Game(given, floats=floats)
    raise InputError(f"{question} takes a Game, not a {type(given).__name__}: {advice}")


def as_any_game(given: object, question: str) -> SomeGame:
    """A game of any kind as it is, and other data as a table."""
    return cast(SomeGame, given if isinstance(given, Displayable) else as_game(given, question))


def _is_pair_or_rows(given: object) -> bool:
    is_pair = isinstance(given, tuple) and len(given) == 2
    return is_pair and has_tuple_cells(given, 2) and flatten(given)[0][2:] == (2,)


def require_two_players(given: object, question: str) -> Game:
    game = as_game(given, question)
    if len(game.players) != 2:
        raise InputError(f"{question} needs two players, and this game has {len(game.players)}")
    return game


def require_constant_sum(given: object, question: str) -> Game:
    game = require_two_players(given, question)
    if game.is_constant_sum:
        return game
    totals = [a + b for a, b in zip(*game.tables, strict=True)]
    other = next(k for k, total in enumerate(totals) if total != totals[0])
    cells = [
        f"{clip(write_decimal(totals[k]) if has_decimals(game) else totals[k])} "
        f"at ({game.strategies[0][k // game.shape[1]]}, "
        f"{game.strategies[1][k % game.shape[1]]})"
        for k in (0, other)
    ]
    raise InputError(
        f"{question} needs a constant-sum game, but the payoffs add up to {' and '.join(cells)}"
        + advice_on_rounding(game)
    )


def advice_on_rounding(game: Game) -> str:
    """The end of a message about a game of two that is not constant-sum, if it nearly is."""
    totals = [a + b for a, b in zip(*game.tables, strict=True)]
    if not _is_rounding(max(totals) - min(totals), game):
        return ""
    python = ", Game(A), or for win rates Game.from_win_rates(W)"
    return f". That looks like rounding: give the first player's matrix alone{option('', python)}"


def advice_on_symmetry(game: Game) -> str:
    """The end of a message about a square game of two that is not symmetric."""
    first, second = game.matrix(0), game.matrix(1)
    gaps = (a - b for rows in zip(first, second, strict=True) for a, b in zip(*rows, strict=True))
    symmetric = option("--matrix symmetric", 'matrix="symmetric"')
    if _is_rounding(max(map(abs, gaps)), game):
        way = "(A - A.T)/2" if game.is_zero_sum else f"one matrix, with {symmetric}"
        advice = f". That looks like rounding: give {way}"
    elif game.is_zero_sum:
        advice = f". A lone matrix is zero-sum, unless the game is made with {symmetric}"
    else:
        return ""
    return advice + option("", ". For win rates, use Game.from_win_rates(W)")


def _is_rounding(gap: Fraction, game: Game) -> bool:
    return gap <= _ROUNDING * max(map(abs, game.tables[0]))
