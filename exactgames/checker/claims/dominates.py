"""A mix, perhaps pure, dominates a pure strategy of the same player."""

from typing import Any

from ..dominance import dominates
from ..games import read_game
from ..plays import Play, read_play
from ..reading import choice, fields, index
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    play, k, dominance = read_claim(subject, claim)
    fields(witness, "witness")
    game, label = play.game, play.game.strategies[play.player][k]
    require(
        dominates(play.payoffs(), game.matrix(play.player)[k], dominance == "weak"),
        "dominates",
        "claim.dominator does not dominate {}",
        label,
    )
    return (
        f"For {play.name} in {game.describe()}, {play.describe()} {dominance}ly dominates "
        f"{show(label)}."
    )


def read_claim(subject: Any, claim: Any) -> tuple[Play, int, str]:
    game = read_game(subject)
    _, player, dominator, strategy, dominance = fields(
        claim, "claim", "kind", "player", "dominator", "strategy", "dominance"
    )
    play = read_play(game, player, dominator, "claim.dominator")
    strategy = index(strategy, "claim.strategy", game.shape[play.player])
    return play, strategy, choice(dominance, "claim.dominance", ("strict", "weak"))
