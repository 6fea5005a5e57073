"""A finite game in strategic form, with exact rational payoffs.

Notation: a *profile* gives each player a strategy, by position. A *table* is one player's payoffs,
flat, in the order of `Game.profiles()`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import chain, product
from math import prod
from typing import Any, ClassVar

from ..base.errors import InputError, located
from ..base.numbers import Floats, to_fraction, write_number
from ..render import Document
from ..render.displayable import keeps_decimals, with_decimals
from .arrays import nest
from .decimals import holds_decimals
from .interop import tabulate, to_array
from .kinds import BaseGame
from .labels import (
    find,
    given_labels,
    names_for,
    sized,
    warn_if_reordered,
)
from .measured import consistent_rates, square_of
from .numbers import map_distinct
from .payoffs import LoneMatrix, Table, read_arrays, second_table, source_of
from .preview import as_python, corner, game_document
from .views import fits_on_screen

Matrix = tuple[tuple[Fraction, ...], ...]

_MOST_EXAMINED = 2000


class Game(BaseGame):
    """`Game(A)` is zero-sum, `Game(A, B)` has two players, and more players take an array each.

    The `payoffs` are indexed by the first player's strategy, then the second's, and so on. They may
    be nested lists, arrays, data frames, one table with a tuple in each cell, a dict by profile or
    by row and then column, or a game of Nashpy or pygambit. `matrix` says what a lone matrix means:
    "zero-sum", "common" or "symmetric". `floats` are the "decimal" that they print as, or their
    exact "binary" value. `players`, `strategies` (a list for each player) and `title` give names.

    Games are immutable, and equal when names and payoffs are.
    """

    kind: ClassVar[str] = "table"

    players: tuple[str, ...]
    strategies: tuple[tuple[str, ...], ...]
    shape: tuple[int, ...]
    title: str
    _given: tuple[Table, ...]

    def __init__(
        self,
        *payoffs: Any,
        players: Iterable[object] | None = None,
        strategies: Iterable[Iterable[object] | None] | None = None,
        title: str = "",
        matrix: LoneMatrix = "zero-sum",
        floats: Floats = "decimal",
    ) -> None:
        source = source_of(payoffs)
        players = source.players if players is None else players
        strategies = source.strategies if strategies is None else strategies
        shape, tables = read_arrays(source.payoffs, floats)
        if len(tables) == 1 and matrix == "zero-sum":
            self._set(constant_sum=Fraction(0))
        elif len(tables) == 1:
            tables.append(second_table(tables[0], shape, matrix))
        elif matrix != "zero-sum":
            raise InputError("matrix= says what a lone matrix means, but each player has an array")
        names, labels = names_for(shape, players, strategies)
        for own, in_data in zip(labels, source.strategies or (), strict=False):
            warn_if_reordered(own, in_data, "`strategies` and the data")
        if matrix == "symmetric" and source.strategies:
            warn_if_reordered(source.strategies[0], source.strategies[1], "rows and columns")
        title = str(title or source.title)
        self._set(players=names, strategies=labels, shape=shape, title=title, _given=tuple(tables))
        if any(payoff.denominator > 1 for table in tables for payoff in table[:_MOST_EXAMINED]):
            with_decimals(self, holds_decimals(source.payoffs))

    @classmethod
    def from_function(
        cls,
        function: Callable[..., Any],
        *strategies: Iterable[Any],
        players: Iterable[object] | None = None,
        title: str = "",
        matrix: LoneMatrix = "zero-sum",
        floats: Floats = "decimal",
    ) -> Game:
        """The game in which `function(row, col, ...)` gives each player's payoff, or one number.

        `strategies` has a list for each player. `players`, `title`, `matrix` and `floats` are as in
        `Game`.
        """
        if not callable(function) or not all(isinstance(own, Iterable) for own in strategies):
            raise InputError("give a function, then a list of strategies for each player")
        lists = [list(own) for own in strategies]
        arrays = tabulate(function, lists)
        return cls(
            *arrays, players=players, strategies=lists, title=title, matrix=matrix, floats=floats
        )

    @classmethod
    def from_win_rates(
        cls,
        rates: Any,
        *,
        agents: Iterable[object] | None = None,
        tolerance: Any = 0.01,
        title: str = "",
    ) -> Game:
        """The symmetric game in which each player picks an agent and gets its chance of winning.

        `rates[i][j]` is how often i beats j, in an array or a dict, or in row i of a data frame. It
        is averaged with `1 - rates[j][i]`, which must be within `tolerance` of it, or missing. The
        diagonal is taken as 1/2, whatever it holds. Floats lose their noise, as in `normalize`.
        `agents` and `title` give names.
        """
        rows, named = square_of(rates)
        if agents is None:
            agents = range(1, len(rows) + 1) if named is None else named
        labels = given_labels(agents, len(rows), "agents")
        warn_if_reordered(labels, named, "`agents` and the data")
        with located("tolerance"):
            tolerance = to_fraction(tolerance)
        won = consistent_rates(rows, labels, tolerance)
        game = cls(won, matrix="symmetric", strategies=[labels, labels], title=title)
        return with_decimals(game, True)

    def to_arrays(self, *, dtype: Any = object) -> tuple[Any, ...]:
        """A NumPy array for each player, of Fractions by default. Only a float `dtype` rounds."""
        return tuple(to_array(table, self.shape, dtype) for table in self.tables)

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        """Each player's table. A lone zero-sum matrix is negated only when that is needed."""
        if len(self._given) > 1:
            return self._given
        return self._given[0], second_table(self._given[0], self.shape, "zero-sum")

    @cached_property
    def payoffs(self) -> tuple[Any, ...]:
        """One nested tuple for each player: `payoffs[player][row][col]`."""
        return tuple(nest(table, self.shape) for table in self.tables)

    def profiles(self) -> Iterator[tuple[int, ...]]:
        return product(*map(range, self.shape))

    def payoff(self, *profile: int | str) -> tuple[Fraction, ...]:
        """What each player gets at a pure `profile`, given by positions or labels."""
        position = 0
        for player, strategy in enumerate(sized(profile, len(self.shape), "strategies")):
            position = position * self.shape[player] + self.strategy_index(player, strategy)
        return tuple(table[position] for table in self.tables)

    def matrix(self, player: int | str) -> Matrix:
        """The payoffs of `player`, with a row for each own strategy and a column for each profile
        of the others. For the second of two players that is the transpose of `payoffs[1]`.
        """
        player = self.player_index(player)
        table, count = self.tables[player] if player else self._given[0], self.shape[player]
        run = prod(self.shape[player + 1 :])
        if run == 1:
            return tuple([table[own::count] for own in range(count)])
        runs = [table[start : start + run] for start in range(0, len(table), run)]
        if len(runs) == count:
            return tuple(runs)
        return tuple(tuple(chain.from_iterable(runs[own::count])) for own in range(count))

    def player_index(self, player: int | str) -> int:
        if type(player) is int and 0 <= player < len(self.players):
            return player
        return find(player, self.players, "player")

    def strategy_index(self, player: int | str, strategy: int | str) -> int:
        player = self.player_index(player)
        return find(strategy, self.strategies[player], f"strategy of {self.players[player]}")

    @keeps_decimals
    def restrict(self, *kept: Iterable[int | str]) -> Game:
        """The game in which each player has only the `kept` strategies, in this order."""
        chosen = [
            [self.strategy_index(player, strategy) for strategy in own]
            for player, own in enumerate(sized(kept, len(self.shape), "lists of strategies"))
        ]
        if not all(chosen):
            raise InputError("every player must keep a strategy")
        positions = [0]
        for count, own in zip(self.shape, chosen, strict=True):
            positions = [position * count + k for position in positions for k in own]
        shape = [len(own) for own in chosen]
        return Game(
            *(nest([table[k] for k in positions], shape) for table in self.tables),
            players=self.players,
            strategies=[[self.strategies[p][k] for k in own] for p, own in enumerate(chosen)],
            title=self.title,
        )

    @cached_property
    def constant_sum(self) -> Fraction | None:
        """What the players' payoffs add up to in every cell, or None if that varies."""
        total = sum((table[0] for table in self.tables), Fraction(0))
        for cell in zip(*self.tables, strict=True):
            # In integers: adding Fractions costs five times as much.
            gap, scale = total.as_integer_ratio()
            for payoff in cell:
                numerator, denominator = payoff.as_integer_ratio()
                gap, scale = gap * denominator - numerator * scale, scale * denominator
            if gap:
                return None
        return total

    @property
    def is_constant_sum(self) -> bool:
        return self.constant_sum is not None

    @property
    def is_zero_sum(self) -> bool:
        return self.constant_sum == 0

    @cached_property
    def is_common_payoff(self) -> bool:
        return all(table == self.tables[0] for table in self.tables[1:])

    @cached_property
    def is_symmetric(self) -> bool:
        """Whether a payoff depends only on one's own choice and on how many others make each
        choice. Strategies are matched by position, whatever their labels."""
        first = self.matrix(0)
        if len(set(self.shape)) > 1 or any(
            self.matrix(player) != first for player in range(1, len(self.shape))
        ):
            return False
        others = product(range(self.shape[0]), repeat=len(self.shape) - 1)
        seen: dict[tuple[int, ...], tuple[Fraction, ...]] = {}
        return all(
            seen.setdefault(tuple(sorted(profile)), column) == column
            for profile, column in zip(others, zip(*first, strict=True), strict=True)
        )

    def as_json(self) -> dict[str, Any]:
        """Names and payoffs as game files and certificates hold them."""
        tables = [map_distinct(write_number, table) for table in self._given]
        if len(tables) == 1:
            tables.append(map_distinct(lambda payoff: write_number(-payoff), self._given[0]))
        return {
            "players": list(self.players),
            "strategies": [list(labels) for labels in self.strategies],
            "payoffs": [nest(table, self.shape, list) for table in tables],
        }

    def document(self) -> Document:
        return game_document(self, self.title)

    def _in_notebook(self) -> Document:
        shown = self.document()
        return (
            shown if fits_on_screen(self) else Document([*shown.blocks, *corner(self)], self.title)
        )

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.players, self.strategies, self.tables

    def __repr__(self) -> str:
        return as_python(self)
