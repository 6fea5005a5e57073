"""One player's strategy, as a claim names it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .games import Game
from .mixes import Mix, mix
from .outcomes import read_outcome
from .reading import Number, index
from .rules import show


@dataclass(frozen=True)
class Play:
    game: Game
    player: int
    mix: Mix

    @property
    def name(self) -> str:
        return show(self.game.players[self.player])

    def describe(self) -> str:
        return self.mix.describe(self.game.strategies[self.player])

    def payoffs(self) -> list[Fraction]:
        """What it earns in each of the player's columns."""
        return list(map(self.mix.expected, zip(*self.game.matrix(self.player), strict=True)))

    def replies(self) -> list[Fraction]:
        """What each pure strategy of the other player, of two, earns against it."""
        return list(map(self.mix.expected, self.game.matrix(1 - self.player)))


def read_play(game: Game, player: Any, weights: Any, where: str) -> Play:
    player = index(player, "claim.player", len(game.players))
    return Play(game, player, mix(weights, where, game.shape[player]))


def read_column(game: Game, player: int, value: Any, where: str) -> tuple[list[Number], str]:
    """For a pure strategy of each other player: the player's payoffs there, and their names."""
    labels = game.strategies[:player] + game.strategies[player + 1 :]
    others = read_outcome(value, where, [len(own) for own in labels])
    column = [
        game.payoffs[player][game.position([*others[:player], k, *others[player:]])]
        for k in range(game.shape[player])
    ]
    return column, " and ".join(show(own[k]) for own, k in zip(labels, others, strict=True))
