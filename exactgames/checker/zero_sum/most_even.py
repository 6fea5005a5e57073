"""The optimal strategies whose weights have the least sum of squares."""

from fractions import Fraction
from typing import Any

from ..mixes import Mix, read_mix
from ..reading import Number, fields, items, number, numbers
from ..rules import require
from ..tables.games import read_constant_sum_game
from ..tables.profiles import read_profile
from ..work import bits, spend
from .value import Solution, prove_value


def check_most_even(subject: Any, claim: Any, witness: Any) -> str:
    """The value, and for each player the one optimal strategy with the least sum of squares."""
    game = read_constant_sum_game(subject)
    _, value, strategies = fields(claim, "claim", "kind", "value", "strategies")
    value = number(value, "claim.value")
    row, col = read_profile(strategies, "claim.strategies", game)
    solved = prove_value(game, Solution(value, list(row.weights), list(col.weights)))
    replies, multipliers = fields(witness, "witness", "replies", "multipliers")
    replies = items(replies, "witness.replies", 2)
    multipliers = numbers(multipliers, "witness.multipliers", 2)
    levels = value, game.payoffs[0][0] + game.payoffs[1][0] - value
    for player, mix in enumerate((row, col)):
        reply = read_mix(replies[player], "witness.replies", game.shape[1 - player])
        earned = list(map(reply.expected, game.matrix(player)))
        _prove_least(mix, earned, levels[player], multipliers[player])
    return (
        f"{solved} Each is that player's most even optimal strategy: in any other, the squares of "
        "the weights have a larger sum."
    )


def _prove_least(mix: Mix, earned: list[Fraction], level: Number, multiplier: Number) -> None:
    """Check that x_i >= x . x + t (e_i - v) for each pure strategy i, where x is the mix, t >= 0 is
    the multiplier, e_i is what i earns against some reply, and v is the player's level.

    Average these with the weights of any optimal z, which earns at least v against that reply. Then
    z . x >= x . x, and so z . z >= x . x + (z - x) . (z - x).
    """
    require(multiplier >= 0, "even-multiplier", "witness.multipliers has a negative entry")
    squares = mix.expected(mix.weights)
    for weight, payoff in zip(mix.weights, earned, strict=True):
        spend(4, bits(squares) + bits(multiplier) + bits(payoff) + bits(level))
        require(
            weight >= squares + multiplier * (payoff - level),
            "least-squares",
            "the witness does not show that no optimal strategy is more even",
        )
