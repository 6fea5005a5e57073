"""A symmetric game with two actions, held without its table of 2^n cells."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby, product
from numbers import Integral
from typing import Any, ClassVar, cast

from ..algebra import inputs
from ..algebra.domain import Domain
from ..algebra.names import key
from ..algebra.notation import polynomial_formula
from ..algebra.polynomials import Names, Polynomial
from ..algebra.rational_functions import RationalFunction
from ..base.errors import InputError, LimitError, located
from ..base.words import MOST_LISTED, clip
from ..model.arrays import nest
from ..model.decimals import holds_decimals
from ..model.game import Game
from ..model.kinds import BaseGame
from ..model.requirements import SomeGame
from ..model.views import left_out
from ..render import Block, Document, Inline, Math, Name, Paragraph, Table
from ..render.displayable import keeps_decimals, with_decimals
from ..symbolic.game import ParametricGame, parameter_names
from .payoffs import RESERVED, read_payoffs

MAX_PLAYERS = 100
MAX_PLAYERS_IN_TABLE = 12


class BinaryChoiceGame(BaseGame):
    """Each of a number of `players` takes one of two actions.

    `payoffs` maps each action to what it pays, by the number of others who take it: a list, a
    function, or text as in a file. `parameters`, `assume` and `title` are as in `ParametricGame`.
    """

    kind: ClassVar[str] = "binary-choice game"

    size: int  # the number of players
    actions: tuple[str, ...]
    pays: tuple[tuple[Polynomial, ...], ...]
    domain: Domain
    title: str

    def __init__(
        self,
        players: int,
        payoffs: Mapping[str, Any],
        *,
        parameters: str | Iterable[Any] | None = None,
        assume: Any = None,
        title: str = "",
    ) -> None:
        if not isinstance(players, Integral) or players < 2:
            raise InputError(f"the number of players must be 2 or more, not {clip(repr(players))}")
        if players > MAX_PLAYERS:
            raise LimitError(f"there are more than {MAX_PLAYERS} players, which is the limit")
        if not isinstance(payoffs, Mapping) or not len(set(map(str, payoffs))) == len(payoffs) == 2:
            raise InputError("the payoffs must be given for two different actions, by name")
        listed, assumed = inputs.several(parameters), inputs.several(assume)
        names = parameter_names(listed, assumed) if listed or assumed else ()
        if taken := [name for name in names if key(name) in RESERVED]:
            raise InputError(f"{taken[0]} counts players here, and cannot be a parameter")
        declared = [c for own in assumed for c in inputs.to_conditions(own, names)]
        symbols = inputs.symbols_in([*listed, *assumed])
        declared += [c for symbol in symbols for c in inputs.declared_signs(symbol, names)]
        pays = []
        for action, given in payoffs.items():
            with located(clip(str(action))):
                pays.append(read_payoffs(given, int(players), names))
        self._set(size=int(players), actions=tuple(map(str, payoffs)), pays=tuple(pays))
        self._set(domain=Domain.of(names, declared), title=title)
        with_decimals(self, holds_decimals(payoffs))

    @property
    def parameters(self) -> Names:
        return self.domain.names

    @property
    def gains(self) -> list[Polynomial]:
        """What the first action pays more than the second, by how many others take the first."""
        return [a - b for a, b in zip(self.pays[0], reversed(self.pays[1]), strict=True)]

    @keeps_decimals
    def at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> BinaryChoiceGame:
        """The game for these `values` of the parameters, or `named` ones: `at(c="1/4")`."""
        point = self.domain.read_point([*(values or {}).items(), *named.items()])
        pays = ([payoff.at(point) for payoff in own] for own in self.pays)
        return BinaryChoiceGame(
            self.size, dict(zip(self.actions, pays, strict=True)), title=self.title
        )

    @keeps_decimals
    def strategic_form(self, *, reduced: bool = False) -> SomeGame:
        """The table, which is the same if it is `reduced`."""
        if self.size > MAX_PLAYERS_IN_TABLE:
            raise LimitError(f"a table is made for at most {MAX_PLAYERS_IN_TABLE} players")
        value = RationalFunction.of if self.parameters else lambda payoff: payoff.at(())
        pays = [list(map(value, own)) for own in self.pays]
        profiles = list(product((0, 1), repeat=self.size))
        tables = [
            nest([pays[own[i]][own.count(own[i]) - 1] for own in profiles], (2,) * self.size)
            for i in range(self.size)
        ]
        labels = [self.actions] * self.size
        if not self.parameters:
            return cast(SomeGame, Game(*tables, strategies=labels, title=self.title))
        assume = list(map(str, self.domain.conditions))
        table = ParametricGame(
            *tables, parameters=self.parameters, assume=assume, strategies=labels, title=self.title
        )
        return cast(SomeGame, table)

    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it."""
        assumptions = sorted(map(str, self.domain.conditions))
        declared = {"parameters": list(self.parameters), "assumptions": assumptions}
        return (declared if self.parameters else {}) | {
            "players": self.size,
            "actions": list(self.actions),
            "payoffs": [list(map(str, own)) for own in self.pays],
        }

    def document(self) -> Document:
        first, second = map(Name, self.actions)
        words: list[Inline] = [f"Each of {self.size} players chooses ", first, " or ", second]
        if self.parameters:
            words += [". The payoffs depend on ", self.domain.names_in_words()]
        payoffs = zip(self.pays[0], reversed(self.pays[1]), strict=True)
        table = self.by_others([[first, " pays"], [second, " pays"]], payoffs)
        return Document([Paragraph([words, "."]), *table], self.title)

    def by_others(
        self, headings: list[Inline], rows: Iterable[Iterable[Polynomial]]
    ) -> list[Block]:
        """A table with a row for each number of others who take the first action. Equal rows that
        follow each other are joined."""
        lines: list[list[Inline]] = []
        start = 0
        for row, same in groupby(map(tuple, rows)):
            end = start + len(list(same)) - 1
            lines.append([span(start, end), *(Math(polynomial_formula(own)) for own in row)])
            start = end + 1
        head: list[Inline] = [["Others who take ", Name(self.actions[0])], *headings]
        return [Table([head, *lines[:MOST_LISTED]]), *left_out(len(lines) - MOST_LISTED, "rows")]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BinaryChoiceGame) and self.as_json() == other.as_json()

    def __hash__(self) -> int:
        return hash(self.pays)

    def __repr__(self) -> str:
        return f"<BinaryChoiceGame of {self.size} players: {' or '.join(self.actions)}>"


def span(start: int, end: int) -> str:
    return str(start) if start == end else f"{start} to {end}"
