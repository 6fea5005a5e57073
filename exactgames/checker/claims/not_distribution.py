"""A list of weights is not a mixed strategy."""

from fractions import Fraction
from typing import Any

from ..games import read_game
from ..mixes import over_one_denominator
from ..reading import fields, index, numbers
from ..rules import require, show

_MOST_SHOWN = 20


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    _, player, weights = fields(claim, "claim", "kind", "player", "weights")
    player = index(player, "claim.player", len(game.players))
    weights = numbers(weights, "claim.weights", game.shape[player])
    numerators, denominator = over_one_denominator(weights)
    least, total = min(weights), Fraction(sum(numerators), denominator)
    require(least < 0 or total != 1, "no-distribution", "the weights are a distribution")
    listed = f"({', '.join(map(show, weights))})" if len(weights) <= _MOST_SHOWN else "The list"
    why = f"{show(least)} is negative" if least < 0 else f"its weights add up to {show(total)}"
    return f"{listed} is not a mixed strategy of {show(game.players[player])}, because {why}."
