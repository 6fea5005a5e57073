"""The game that is played in each round, with or without parameters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, product
from typing import Any, TypeVar

from ..algebra.names import key
from ..algebra.notation import expression_text
from ..algebra.polynomials import Condition, Names, Polynomial, variables
from ..algebra.signs.regions import Region
from ..base.errors import InputError
from ..model.game import Game
from ..model.numbers import map_distinct
from ..model.requirements import GameLike, require_two_players
from ..model.strategy import MixedStrategy
from ..model.views import profile_in_brackets
from ..render import Inline
from ..symbolic.game import ParametricGame, give_values
from .functions import DELTA, DiscountFunction

T = TypeVar("T")
StageGame = Game | ParametricGame

# A pure action of each player, or a state of each machine: the row player's first.
Outcome = tuple[int, int]
StatePair = tuple[int, int]


def oriented(player: int, own: T, other: T) -> tuple[T, T]:
    """This player's item and the other's, reordered so that the row player's comes first."""
    return (other, own) if player else (own, other)


@dataclass(frozen=True)
class Stage:
    """A stage game, with payoffs as polynomials in `names`: any parameters, and then δ."""

    game: StageGame
    names: Names
    tables: tuple[tuple[Polynomial, ...], ...]

    @classmethod
    def of(cls, game: StageGame | GameLike) -> Stage:
        if not isinstance(game, ParametricGame):
            game = require_two_players(game, "a repeated game")
            names = (DELTA,)
            numbers = (map_distinct(lambda x: Polynomial.number(names, x), t) for t in game.tables)
            return cls(game, names, tuple(map(tuple, numbers)))
        require_two_players(game.frame, "a repeated game")
        for name in game.parameters:
            if key(name) == key(DELTA):
                raise InputError(f"{name} is the discount factor here: rename that parameter")
        for payoff in chain(*game.tables):
            if payoff.denominator.degree:
                raise InputError(
                    f"the payoff {expression_text(payoff)} divides by a parameter, which a "
                    f"repeated game cannot take: scale the payoffs, or {give_values()}"
                )
        tables = tuple(
            tuple(_with_delta(payoff.numerator) for payoff in table) for table in game.tables
        )
        return cls(game, (*game.parameters, DELTA), tables)

    @cached_property
    def region(self) -> Region:
        """Where the assumptions hold, and 0 ≤ δ < 1."""
        given = () if isinstance(self.game, Game) else self.game.conditions
        assumed = [Condition(_with_delta(c.polynomial), c.signs) for c in given]
        ends = Condition.of(self.delta, ">="), Condition.of(self.delta - 1, "<")
        return Region(self.names, [*assumed, *ends])

    @property
    def is_symmetric(self) -> bool:
        return len(self.actions[0]) == len(self.actions[1]) and all(
            self.payoff(0, (a, b)) == self.payoff(1, (b, a)) for a, b in self.outcomes()
        )

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.game.players)

    @property
    def actions(self) -> tuple[tuple[str, ...], ...]:
        return tuple(self.game.strategies)

    @property
    def delta(self) -> Polynomial:
        return variables(self.names)[-1]

    @property
    def zero(self) -> Polynomial:
        return Polynomial.number(self.names, 0)

    @property
    def symbols(self) -> tuple[Any, ...]:
        """The SymPy symbols in which the user gave the game."""
        return () if isinstance(self.game, Game) else self.game.symbols

    def function(
        self, numerator: Polynomial, denominator: Polynomial | None = None
    ) -> DiscountFunction:
        return replace(DiscountFunction.of(numerator, denominator), symbols=self.symbols)

    def outcomes(self) -> Iterator[Outcome]:
        return product(range(len(self.actions[0])), range(len(self.actions[1])))

    def payoff(self, player: int, outcome: Outcome) -> Polynomial:
        return self.tables[player][outcome[0] * len(self.actions[1]) + outcome[1]]

    def against(self, player: int, action: int, mix: MixedStrategy) -> Polynomial:
        """What an action pays on average against the other's mix."""
        payoffs = (self.payoff(player, oriented(player, action, k)) * mix[k] for k in mix.support)
        return sum(payoffs, self.zero)

    def at_least(self, first: Polynomial, second: Polynomial, *, strictly: bool = False) -> bool:
        """Whether one payoff is known to be no less than another."""
        return self.region.entails(Condition.of(first - second, ">" if strictly else ">="))

    def in_words(self, outcome: Outcome) -> Inline:
        return profile_in_brackets([self.actions[0][outcome[0]], self.actions[1][outcome[1]]])


def _with_delta(p: Polynomial) -> Polynomial:
    """The same polynomial, with δ as one more variable."""
    return Polynomial.of((*p.names, DELTA), {(*powers, 0): c for powers, c in p.terms.items()})
