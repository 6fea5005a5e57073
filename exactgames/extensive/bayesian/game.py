"""A Bayesian game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self, cast

from ...algebra.domain import Domain
from ...algebra.inputs import several
from ...algebra.notation import expression_text
from ...base.errors import InputError, located
from ...base.numbers import to_fraction
from ...base.words import clip
from ...formats.records import PayoffTable
from ...model.decimals import holds_decimals
from ...model.game import Game
from ...model.kinds import BaseGame
from ...model.requirements import GameLike, SomeGame, as_game
from ...model.views import MOST_COLUMNS, MOST_ROWS, matrices
from ...render import Block, Document, Inline, Matrices, Name, Paragraph
from ...render.displayable import keeps_decimals, with_decimals
from ...render.document import joined, side_by_side
from ...render.text import inline_text
from ...symbolic.game import ParametricGame
from ..notations.growing import grow
from ..parametric import ParametricTree
from ..structure import LEAF
from ..tree import Tree
from ..views import either_of
from .states import Axes, Position, State, as_source, find_position, names_at

_MOST_TABLES_SHOWN = 12


class BayesianGame(BaseGame):
    """`tables` gives each state's probability and its table:

        BayesianGame({"Shy": ("1/3", one), "Bold": ("2/3", other)}, types={"Bob": ["Shy", "Bold"]})

    A key is a type for each player who has `types`, and one of the `states` that nobody sees, if
    there are any. A table is a `Game` or a `ParametricGame`. `parameters` and `assume` declare
    further names, for the probabilities. `players` and `title` give names.
    """

    kind: ClassVar[str] = "Bayesian game"

    tree: Tree | ParametricTree
    axes: Axes
    positions: tuple[Position, ...]  # of the state that each of chance's moves picks

    def __init__(
        self,
        tables: Mapping[Any, tuple[Any, GameLike | ParametricGame]],
        *,
        types: Mapping[str, Iterable[object]] | None = None,
        states: Iterable[object] = (),
        players: Iterable[object] | None = None,
        title: str = "",
        parameters: Any = None,
        assume: Any = None,
    ) -> None:
        entries = list(tables.values()) if isinstance(tables, Mapping) else []
        if not entries or not all(map(_is_entry, entries)):
            raise InputError("give a dict from each state to a pair: its probability, and its Game")
        games = {key: (p, _table(given)) for key, (p, given) in tables.items()}
        names = list(map(str, several(players) or next(iter(games.values()))[1].players))
        axes = make_axes(
            names, {k: several(own) for k, own in (types or {}).items()}, several(states)
        )
        listed, assumed, given = several(parameters), several(assume), []
        for key, (probability, game) in games.items():
            payoffs: Any = game.tables
            if isinstance(game, ParametricGame):
                payoffs = tuple(tuple(map(expression_text, own)) for own in game.tables)
                listed += [*game.symbols, *game.parameters]
                assumed += map(str, game.conditions)
            with located(place := f"the state {clip(str(key))}"):
                position = find_position(axes, list(map(str, several(key))))
            table = PayoffTable(game.players, game.strategies, payoffs)
            given.append(State(position, probability, table, place))
        self._set(**vars(self.grown(names, axes, given, str(title), listed, assumed)[0]))
        with_decimals(self, holds_decimals(tables))

    @classmethod
    def grown(
        cls,
        players: Sequence[str],
        axes: Axes,
        states: Sequence[State],
        title: str,
        parameters: Sequence[Any],
        assume: Sequence[Any],
    ) -> tuple[Self, list[str]]:
        """The game, and remarks on what else may have been meant."""
        source, positions = as_source(players, axes, states, title)
        tree: Tree | ParametricTree
        if parameters or assume:
            tree = ParametricTree.grown(source, parameters, assume)
        else:
            tree = Tree.of(grow(source, to_fraction))
        return cls._of(tree, axes, positions), source.remarks

    @classmethod
    def _of(cls, tree: Tree | ParametricTree, axes: Axes, positions: tuple[Position, ...]) -> Self:
        game = cls.__new__(cls)
        game._set(tree=tree, axes=axes, positions=positions)
        return game

    @property
    def players(self) -> tuple[str, ...]:
        return self.tree.players

    @property
    def title(self) -> str:
        return self.tree.title

    @property
    def prior(self) -> tuple[Any, ...]:
        return self.tree.sets[0].probabilities

    @property
    def domain(self) -> Domain:
        return self._parametric.domain

    @property
    def _parametric(self) -> ParametricTree:
        if not isinstance(self.tree, ParametricTree):
            raise InputError("this game has no parameters")
        return self.tree

    @keeps_decimals
    def at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> Self:
        """The game for these `values` of the parameters, or `named` ones: `at(p="1/3")`."""
        return self._of(self._parametric.at(values, **named), self.axes, self.positions)

    @keeps_decimals
    def strategic_form(self, *, reduced: bool = False) -> SomeGame:
        """The table in which a strategy says what each type does. `reduced` is as for a tree."""
        return cast(SomeGame, self.tree.strategic_form(reduced=reduced))

    def tables(self) -> Iterator[tuple[list[str], Any, PayoffTable[Any]]]:
        """Each state's names, probability and table."""
        tree = self.tree
        for position, probability, node in zip(
            self.positions, self.prior, tree.children[0], strict=True
        ):
            below = range(node, tree.ends[node])
            moves = tuple(tree.sets[tree.set_at[k]].moves for k in below[: len(tree.players)])
            cells = (tree.payoffs[k] for k in below if tree.set_at[k] == LEAF)
            table = PayoffTable(tree.players, moves, tuple(zip(*cells, strict=True)))
            yield names_at(self.axes, position), probability, table

    def who(self, number: int) -> Inline:
        """Who moves at an information set of the tree, such as "Bob (Meet)"."""
        own = self.tree.sets[number]
        return [
            self.players[own.player],
            [" (", Name(own.name), ")"] if self.axes[own.player] else "",
        ]

    def agent(self, number: int) -> str:
        """`who` as plain text."""
        return inline_text(self.who(number))

    def strategies_in_words(self) -> list[Block]:
        """The key to the expanded table's labels."""
        sentences: list[Inline] = [
            [f"A strategy of {name} gives a move for ", either_of(types, " and then for "), "."]
            for name, types in zip(self.players, self.axes, strict=False)
            if len(types) > 1
        ]
        return [Paragraph(joined(sentences, " "))] if sentences else []

    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it, which is as its tree."""
        return self.tree.as_json()

    def document(self) -> Document:
        *types, hidden = self.axes
        words: list[Inline] = [
            "This is a Bayesian game of ",
            joined(self.players, last=" and "),
            ".",
        ]
        for name, own in zip(self.players, types, strict=True):
            words += [f" {name} alone knows whether {name} is ", either_of(own), "."] if own else []
        if hidden:
            words += [" Nobody sees whether the state is ", either_of(hidden), "."]
        if len(self.players) == 2:
            words.append(f" {self.players[0]} picks a row and {self.players[1]} a column.")
        blocks: list[Block] = [Paragraph(words), *self.tree.parameters_in_words()]
        return Document([*blocks, *self._matrices()], self.title)

    def _matrices(self) -> list[Matrices]:
        """The states' tables side by side, if they are few and small."""
        show, shown = self.tree.show, []
        for names, probability, table in (
            self.tables() if len(self.prior) <= _MOST_TABLES_SHOWN else ()
        ):
            if probability != 0 and len(table.payoffs[0]) <= MOST_ROWS * MOST_COLUMNS // 4:
                cells = [joined(list(map(show, cell))) for cell in zip(*table.payoffs, strict=True)]
                state = [joined(list(map(Name, names))), ", with probability ", show(probability)]
                shown.append(matrices(self.players, table.strategies, cells).headed(state))
        return side_by_side(shown)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BayesianGame) and (self.tree, self.axes) == (
            other.tree,
            other.axes,
        )

    def __hash__(self) -> int:
        return hash(self.axes)

    def __repr__(self) -> str:
        return f"<BayesianGame of {len(self.prior):,} states for {', '.join(self.players)}>"


def make_axes(
    players: Sequence[str], types: Mapping[str, Sequence[object]], states: Sequence[object]
) -> Axes:
    if unknown := [name for name in types if name not in players]:
        raise InputError(
            f"'{clip(unknown[0])}' has types, but the players are {', '.join(map(clip, players))}"
        )
    axes = tuple(
        tuple(map(str, own)) for own in [*(types.get(name, ()) for name in players), states]
    )
    if not any(axes):
        raise InputError("a Bayesian game needs types for some player, or states")
    if repeated := [name for axis in axes for name in axis if axis.count(name) > 1]:
        raise InputError(f"'{clip(repeated[0])}' is declared twice")
    return axes


def _is_entry(entry: Any) -> bool:
    return isinstance(entry, tuple | list) and len(entry) == 2


def _table(given: object) -> Game | ParametricGame:
    return given if isinstance(given, ParametricGame) else as_game(given, "BayesianGame")
