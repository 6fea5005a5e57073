"""Pure outcomes: payoffs that are quick to compare, and outcomes as pieces of documents."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from operator import attrgetter
from typing import Any

from ..base.words import abridged
from ..linear.scaling import Rational
from ..model.frames import named
from ..model.game import Game
from ..model.numbers import map_distinct
from ..model.views import TableGame, payoffs_in_brackets, profile_in_brackets
from ..render import Bullets, Inline

Outcome = tuple[int, ...]  # the position of each player's strategy

# Past this, a table of scaled payoffs would take more memory than the speed is worth.
_LONGEST_SCALE_BITS = 2048


def scaled_tables(game: Game) -> Sequence[Sequence[Rational]]:
    """All payoffs times one positive number: integers compare ten times as fast as Fractions."""
    scale = 1
    for table in game.tables:
        for denominator in set(map(attrgetter("denominator"), table)):
            scale = lcm(scale, denominator)
            if scale.bit_length() > _LONGEST_SCALE_BITS:
                return game.tables

    def scaled(payoff: Fraction) -> int:
        return payoff.numerator * (scale // payoff.denominator)

    return [map_distinct(scaled, table) for table in game.tables]


def outcome_in_words(game: TableGame, outcome: Outcome) -> str:
    return f"({', '.join(own[k] for own, k in zip(game.strategies, outcome, strict=True))})"


def named_outcome(game: Game, outcome: Outcome) -> dict[str, Any]:
    labels = (own[k] for own, k in zip(game.strategies, outcome, strict=True))
    return {
        "strategies": named(game.players, labels),
        "payoffs": named(game.players, game.payoff(*outcome)),
    }


def outcome_name(game: TableGame, outcome: Outcome) -> Inline:
    """An outcome for a document. `outcome_in_words` is for labels and messages."""
    return profile_in_brackets(own[k] for own, k in zip(game.strategies, outcome, strict=True))


def outcome_list(game: Game, outcomes: Sequence[Outcome]) -> Bullets:
    def describe(outcome: Outcome) -> Inline:
        return [outcome_name(game, outcome), " pays ", payoffs_in_brackets(game.payoff(*outcome))]

    return Bullets(abridged(outcomes, describe))


def is_matrix_game(game: Game) -> bool:
    """Whether two players have a constant sum, so that the game has a value."""
    return len(game.players) == 2 and game.is_constant_sum
