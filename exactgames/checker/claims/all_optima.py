"""A player's optimal strategies in a constant-sum game are exactly the mixtures of those listed.

There the equilibria are the pairs of optimal strategies, so the extreme equilibria hold every
extreme optimal strategy.
"""

from typing import Any

from ..games import read_two_player_game
from ..plays import Play, read_play
from ..reading import fields, items, number, numbers
from ..rules import require
from . import all_equilibria

_MOST_SHOWN = 6


def check(subject: Any, claim: Any, witness: Any) -> str:
    plays = read_claim(subject, claim)
    game, player = plays[0].game, plays[0].player
    extreme, proof = fields(witness, "witness", "equilibria", "completeness")
    all_equilibria.check(subject, {"kind": "all-equilibria", "equilibria": extreme}, proof)
    level = number(extreme[0]["payoffs"][player], "witness.equilibria")
    require(
        all(min(play.payoffs()) >= level for play in plays),
        "listed-optimal",
        "a listed strategy is not optimal",
    )
    listed = {tuple(play.mix.weights) for play in plays}
    require(
        all(tuple(numbers(one["strategies"][player], "a mix")) in listed for one in extreme),
        "optimum-listed",
        "an extreme optimal strategy is not listed",
    )
    if len(listed) == 1:
        return (
            f"In {game.describe()} the only optimal strategy of {plays[0].name} is "
            f"{plays[0].describe()}."
        )
    return (
        f"In {game.describe()} the optimal strategies of {plays[0].name} are exactly the mixtures "
        f"of {describe_plays(plays)}."
    )


def read_claim(subject: Any, claim: Any) -> list[Play]:
    game = read_two_player_game(subject)
    game.constant_sum()
    _, player, strategies = fields(claim, "claim", "kind", "player", "strategies")
    where = "claim.strategies"
    require(bool(items(strategies, where)), "no-optima", "claim.strategies is empty")
    return [read_play(game, player, weights, where) for weights in strategies]


def describe_plays(plays: list[Play]) -> str:
    shown = [play.describe() for play in plays[:_MOST_SHOWN]]
    if len(plays) > len(shown):
        shown.append(f"{len(plays) - len(shown)} more")
    return " and ".join(shown)
