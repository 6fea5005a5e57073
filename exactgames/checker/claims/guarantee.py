"""A mix earns its player at least so much, whatever the others do."""

from typing import Any

from ..games import read_game
from ..plays import read_play
from ..reading import fields, number
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    _, player, weights, payoff = fields(claim, "claim", "kind", "player", "strategy", "payoff")
    play = read_play(game, player, weights, "claim.strategy")
    payoff = number(payoff, "claim.payoff")
    floor = min(play.payoffs())
    require(floor >= payoff, "guarantee", "the mix guarantees only {}", floor)
    return f"In {game.describe()} {play.describe()} guarantees {play.name} at least {show(payoff)}."
