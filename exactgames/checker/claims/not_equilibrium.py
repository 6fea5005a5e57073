"""A profile is not a Nash equilibrium: here is a player who gains by a pure deviation."""

from typing import Any

from ..games import read_game
from ..profiles import describe_profile, pure_payoffs, read_profile
from ..reading import fields, index
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, strategies = fields(claim, "claim", "kind", "strategies")
    profile = read_profile(strategies, "claim.strategies", game)
    player, deviation = fields(witness, "witness", "player", "deviation")
    player = index(player, "witness.player", len(profile))
    deviation = index(deviation, "witness.deviation", game.shape[player])
    payoffs = pure_payoffs(game, player, [*profile[:player], *profile[player + 1 :]])
    gain = payoffs[deviation] - profile[player].expected(payoffs)
    require(gain > 0, "deviation-gains", "the deviation gains {}", gain)
    return (
        f"{describe_profile(game, profile)} is not a Nash equilibrium of {game.describe()}, "
        f"because {show(game.players[player])} gains {show(gain)} by switching to "
        f"{show(game.strategies[player][deviation])}."
    )
