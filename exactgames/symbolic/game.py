"""A finite game whose payoffs are rational functions of parameters."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, ClassVar

from ..algebra import inputs
from ..algebra.domain import Domain
from ..algebra.names import declare
from ..algebra.notation import condition_text, expression_formula, expression_text
from ..algebra.polynomials import Condition, Names, Values
from ..algebra.rational_functions import RationalFunction, SharedDenominator, over_one_denominator
from ..algebra.to_sympy import sympy_expression, sympy_relation
from ..base.errors import InputError, located
from ..base.numbers import Floats
from ..base.options import option
from ..model.arrays import flatten, nest
from ..model.decimals import holds_decimals
from ..model.game import Game
from ..model.kinds import BaseGame
from ..model.payoffs import LoneMatrix, second_table, source_of
from ..model.views import fits_on_screen, kind_of_game, payoff_table, shown_tables, what_cells_show
from ..render import Document, Inline, Math, Matrices, Paragraph
from ..render.displayable import keeps_decimals, with_decimals

Table = tuple[RationalFunction, ...]


class ParametricGame(BaseGame):
    """Like `Game`, with `payoffs` that may be text such as "(V-C)/2", or SymPy expressions.

    `assume` is text such as "C > V > 0", a SymPy relation, or a list of these. Without
    `parameters`, every name that occurs is one. It is also assumed that no divisor is zero.
    `players`, `strategies`, `title`, `matrix` and `floats` are as in `Game`.
    """

    kind: ClassVar[str] = "parametric"

    domain: Domain
    tables: tuple[Table, ...]
    frame: Game  # the game at one allowed point, which has all that does not depend on it
    symbols: tuple[Any, ...]  # the SymPy symbols that the user gave

    def __init__(
        self,
        *payoffs: Any,
        parameters: str | Iterable[Any] | None = None,
        assume: Any = None,
        players: Iterable[object] | None = None,
        strategies: Iterable[Iterable[object] | None] | None = None,
        title: str = "",
        matrix: LoneMatrix = "zero-sum",
        floats: Floats = "decimal",
    ) -> None:
        source = source_of(payoffs)
        players = source.players if players is None else players
        strategies = source.strategies if strategies is None else strategies
        arrays, assumed = [flatten(array) for array in source.payoffs], inputs.several(assume)
        entries = [entry for _, table in arrays for entry in table]
        given = entries if parameters is None else inputs.several(parameters)
        names = parameter_names(given, assumed, listed=parameters is not None)
        tables = [_read_table(*array, names, floats) for array in arrays]
        symbols = inputs.symbols_in([*entries, *given, *assumed])
        declared = inputs.all_assumed(symbols, assumed, names)
        divisors = (d for table in tables for payoff in table for d in payoff.divisors)
        domain = Domain.of(names, declared, divisors)
        numeric = (
            nest([payoff.at(domain.point) for payoff in table], shape)
            for table, (shape, _) in zip(tables, arrays, strict=True)
        )
        frame = Game(*numeric, players=players, strategies=strategies, title=title, matrix=matrix)
        if len(tables) == 1:
            tables.append(second_table(tables[0], frame.shape, matrix))
        self._set(domain=domain, tables=tuple(tables), frame=frame, symbols=tuple(symbols))
        with_decimals(self, holds_decimals(entries))

    @property
    def parameters(self) -> Names:
        return self.domain.names

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.domain.conditions

    @property
    def point(self) -> Values:
        return self.domain.point

    @property
    def players(self) -> tuple[str, ...]:
        return self.frame.players

    @property
    def strategies(self) -> tuple[tuple[str, ...], ...]:
        return self.frame.strategies

    @property
    def shape(self) -> tuple[int, ...]:
        return self.frame.shape

    @property
    def title(self) -> str:
        return self.frame.title

    @property
    def payoffs(self) -> tuple[Any, ...]:
        """SymPy expressions, in one nested tuple for each player: `payoffs[player][row][col]`."""
        return tuple(
            nest([sympy_expression(payoff, self.symbols) for payoff in own], self.shape)
            for own in self.tables
        )

    @property
    def assumptions(self) -> tuple[Any, ...]:
        """SymPy relations, all of which hold."""
        return tuple(sympy_relation(condition, self.symbols) for condition in self.conditions)

    @cached_property
    def constant_sum(self) -> RationalFunction | None:
        """What the payoffs add up to in every cell, which may depend on the parameters."""
        totals = [sum(cell[1:], cell[0]) for cell in zip(*self.tables, strict=True)]
        region = self.domain.region()
        same = not any(region.reduce((total - totals[0]).numerator) for total in totals)
        return totals[0] if same else None

    @property
    def is_constant_sum(self) -> bool:
        return self.constant_sum is not None

    @property
    def is_zero_sum(self) -> bool:
        return self.constant_sum is not None and not self.constant_sum.numerator

    @property
    def is_symmetric(self) -> bool:
        """Whether there are two players, and each one's table is the other's transposed."""
        square = len(self.shape) == 2 and self.shape[0] == self.shape[1]
        return square and self.tables[1] == second_table(self.tables[0], self.shape, "symmetric")

    @cached_property
    def shared(self) -> list[SharedDenominator]:
        """Each player's payoffs over one denominator."""
        return list(map(over_one_denominator, self.tables))

    @keeps_decimals
    def at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> Game:
        """The game for these `values` of the parameters, or `named` ones: `at(V=2, C=4)`."""
        point = self.domain.read_point([*(values or {}).items(), *named.items()])
        tables = (nest([payoff.at(point) for payoff in table], self.shape) for table in self.tables)
        return Game(*tables, players=self.players, strategies=self.strategies, title=self.title)

    def read_point(self, pairs: Iterable[tuple[Any, Any]]) -> Values:
        return self.domain.read_point(pairs)

    def point_text(self, point: Values) -> str:
        return self.domain.point_text(point)

    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it."""
        return {
            "parameters": list(self.parameters),
            "assumptions": sorted(map(str, self.conditions)),
            "players": list(self.players),
            "strategies": [list(labels) for labels in self.strategies],
            "payoffs": [nest(list(map(str, table)), self.shape, list) for table in self.tables],
        }

    def document(self) -> Document:
        noun = "parameter" if len(self.parameters) == 1 else "parameters"
        start: Inline = ["This is the ", kind_of_game(self), f" with the {noun} "]
        words: list[Inline] = [start, self.domain.names_in_words(), "."]
        if not fits_on_screen(self):
            return Document([Paragraph(words)], self.title)
        if len(self.players) == 2:
            first, second = self.players
            words.append(f" {first} picks a row and {second} a column. {what_cells_show(self)}.")
        return Document([Paragraph(words), self._table()], self.title)

    def _table(self, struck: Sequence[Mapping[int, int]] = ()) -> Matrices:
        cells = [[Math(expression_formula(payoff)) for payoff in own] for own in shown_tables(self)]
        return payoff_table(self, cells, struck=struck)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ParametricGame) and self.as_json() == other.as_json()

    def __hash__(self) -> int:
        return hash(self.tables)

    def __repr__(self) -> str:
        tables = (
            nest(list(map(expression_text, table)), self.shape, list) for table in self.tables
        )
        assume = list(map(condition_text, self.conditions))
        return f"ParametricGame({', '.join(map(repr, tables))}, assume={assume!r})"


def parameter_names(given: Iterable[Any], assumed: Iterable[Any], *, listed: bool = True) -> Names:
    """The names in assumptions, with those `given`: lists such as "V, C", or else payoffs."""
    texts = []
    for item in given:
        texts += str(item).replace(",", " ").split() if listed else inputs.mentioned(item)
    names = declare([*texts, *(name for item in assumed for name in inputs.mentioned(item))])
    if not names:
        raise InputError("there is no parameter: a game of numbers alone is a Game")
    return names


def give_values() -> str:
    """The way out of any limit on games with parameters."""
    return f"give the parameters values with {option('--at', 'game.at(...)')}"


def require_parametric(game: ParametricGame, question: str, *, two_players: bool = True) -> None:
    if not isinstance(game, ParametricGame):
        raise InputError(f"{question} takes a ParametricGame, not a {type(game).__name__}")
    if two_players and len(game.players) != 2:
        raise InputError(
            f"{question} with parameters needs two players, and this game has "
            f"{len(game.players)}: {give_values()}"
        )


def _read_table(shape: Sequence[int], entries: list[Any], names: Names, floats: Floats) -> Table:
    table = []
    for cell, entry in zip(product(*map(range, shape)), entries, strict=True):
        with located(f"cell ({', '.join(str(k + 1) for k in cell)})"):
            table.append(inputs.to_rational_function(entry, names, floats))
    return tuple(table)
