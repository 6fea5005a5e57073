"""The mixtures of some strategies are not all of a player's optimal ones.

Here is an optimal strategy, and a direction in which it lies beyond each of those listed, and so
beyond every mixture of them.
"""

from typing import Any

from ..plays import read_play
from ..reading import fields, numbers
from ..rules import require
from . import minimax
from .all_optima import describe_plays, read_claim


def check(subject: Any, claim: Any, witness: Any) -> str:
    plays = read_claim(subject, claim)
    game, player = plays[0].game, plays[0].player
    value, row, col, direction = fields(witness, "witness", "value", "row", "col", "direction")
    minimax.check(subject, {"kind": "minimax", "value": value}, {"row": row, "col": col})
    missing = read_play(game, player, (row, col)[player], "witness")
    direction = numbers(direction, "witness.direction", game.shape[player])
    require(
        missing.mix.expected(direction) > max(play.mix.expected(direction) for play in plays),
        "beyond-the-listed",
        "witness.direction does not separate the optimal strategy from those listed",
    )
    what = "is not" if len(plays) == 1 else "is no mixture of"
    return (
        f"In {game.describe()} {missing.describe()} is optimal for {missing.name}, and {what} "
        f"{describe_plays(plays)}."
    )
