"""What can be played in each round, and what it is worth.

Amounts are whole numbers: multiples of one small unit of the first round's money. So a total is the
plain sum of what its rounds pay, with or without a discount.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ...linear.scaling import integers
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_brackets
from ...render import Inline, Unbroken
from ...render.text import inline_text
from ...strategic.profiles import Equilibrium
from .payoff_sets import Pair


@dataclass(frozen=True, eq=False)
class Move:
    """What both players do in one round: an outcome, or a mixed equilibrium of the stage game."""

    strategies: tuple[MixedStrategy, ...]
    payoffs: tuple[Fraction, ...]
    gains: tuple[Fraction, ...]  # what each would gain in that round by a best reply

    @property
    def outcome(self) -> tuple[int, ...] | None:
        """The positions of the two actions, or None if a player mixes."""
        actions = tuple(k for mix in self.strategies for k in mix.support)
        return actions if len(actions) == 2 else None

    @property
    def is_equilibrium(self) -> bool:
        return not any(self.gains)

    def in_words(self) -> Inline:
        row, col = map(mix_in_brackets, self.strategies)
        words: Inline = ["(", row, ", ", col, ")"]
        return Unbroken(words) if self.outcome else words

    def __repr__(self) -> str:
        return inline_text(self.in_words())


class Stakes(NamedTuple):
    """A move's payoffs and gains in some round, as amounts."""

    pays: Pair
    gains: Pair

    def needs(self, threats: Pair) -> Pair:
        """The least continuation that keeps both players from deviating."""
        return threats[0] + self.gains[0], threats[1] + self.gains[1]


class Horizon:
    """A game, and for how long it is played. Rounds are counted from 0."""

    def __init__(
        self, game: Game, rounds: int, discount: Fraction, mixed: Sequence[Equilibrium]
    ) -> None:
        self.game, self.rounds, self.discount = game, rounds, discount
        self.mixed = [Move(own.strategies, own.payoffs, (Fraction(0),) * 2) for own in mixed]
        self.moves = [*_outcomes(game), *self.mixed]
        whole, self._scale = integers([x for m in self.moves for x in (*m.payoffs, *m.gains)])
        p, q = discount.as_integer_ratio()
        self._weights: list[int] = [p**k * q ** (rounds - 1 - k) for k in range(rounds)]
        fours = [whole[k : k + 4] for k in range(0, len(whole), 4)]
        self.stakes = [
            [Stakes((a * weight, b * weight), (c * weight, d * weight)) for a, b, c, d in fours]
            for weight in self._weights
        ]

    def unit(self, start: int = 0) -> int:
        """The amount that is worth 1 in this round."""
        return self._scale * self._weights[start]

    def values(self, amounts: Pair, start: int = 0) -> tuple[Fraction, Fraction]:
        """What two amounts are worth in this round."""
        return Fraction(amounts[0], self.unit(start)), Fraction(amounts[1], self.unit(start))


def _outcomes(game: Game) -> list[Move]:
    best = [list(map(max, zip(*game.matrix(player), strict=True))) for player in (0, 1)]
    rows, cols = ([MixedStrategy.pure(k, own) for k in range(len(own))] for own in game.strategies)
    return [
        Move((rows[a], cols[b]), (x, y), (best[0][b] - x, best[1][a] - y))
        for (a, b), x, y in zip(game.profiles(), *game.tables, strict=True)
    ]
