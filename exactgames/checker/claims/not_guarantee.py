"""A mix does not guarantee its player so much: here is a reply against which it earns less."""

from typing import Any

from ..games import read_game
from ..plays import read_column, read_play
from ..reading import fields, number
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, player, weights, payoff = fields(claim, "claim", "kind", "player", "strategy", "payoff")
    play = read_play(game, player, weights, "claim.strategy")
    payoff = number(payoff, "claim.payoff")
    (against,) = fields(witness, "witness", "against")
    column, reply = read_column(game, play.player, against, "witness.against")
    earned = play.mix.expected(column)
    require(earned < payoff, "falls-short", "against that reply the mix earns {}", earned)
    return (
        f"In {game.describe()} {play.describe()} does not guarantee {play.name} {show(payoff)}, "
        f"because it earns {show(earned)} against {reply}."
    )
