"""A mix is not optimal in a constant-sum game, because another one guarantees more."""

from typing import Any

from ..games import read_two_player_game
from ..plays import read_column, read_play
from ..reading import fields
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    game.constant_sum()
    _, player, weights = fields(claim, "claim", "kind", "player", "strategy")
    against, better = fields(witness, "witness", "against", "better")
    play = read_play(game, player, weights, "claim.strategy")
    better = read_play(game, player, better, "witness.better")
    column, reply = read_column(game, play.player, against, "witness.against")
    earned, floor = play.mix.expected(column), min(better.payoffs())
    require(earned < floor, "guarantees-more", "witness.better guarantees only {}", floor)
    return (
        f"In {game.describe()} {play.describe()} is not optimal for {play.name}, because it earns "
        f"{show(earned)} against {reply}, and {better.describe()} guarantees {show(floor)}."
    )
