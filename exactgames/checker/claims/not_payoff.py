"""A number is not what a player expects from a profile."""

from typing import Any

from ..games import read_game
from ..profiles import describe_profile, payoff_and_best, read_profile
from ..reading import fields, index, number
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    _, strategies, player, claimed = fields(
        claim, "claim", "kind", "strategies", "player", "claimed"
    )
    profile = read_profile(strategies, "claim.strategies", game)
    player = index(player, "claim.player", len(profile))
    claimed = number(claimed, "claim.claimed")
    payoff, _ = payoff_and_best(game, player, profile)
    require(payoff != claimed, "other-payoff", "{} is the payoff", claimed)
    return (
        f"{show(claimed)} is not what {show(game.players[player])} gets from "
        f"{describe_profile(game, profile)} in {game.describe()}, because {show(payoff)} is."
    )
