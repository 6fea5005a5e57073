"""The value of a constant-sum game, with an optimal strategy for each player.

Against a fixed mix no mixed reply does better than the best pure one (Loomis). So if the row mix
earns at least v against every column, and the column mix concedes at most v against every row,
v is the value and both mixes are optimal.
"""

from typing import Any

from ..games import read_two_player_game
from ..mixes import mix
from ..reading import fields, number
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    game.constant_sum()
    row_labels, col_labels = game.strategies
    value = number(fields(claim, "claim", "kind", "value")[1], "claim.value")
    row_weights, col_weights = fields(witness, "witness", "row", "col")
    row = mix(row_weights, "witness.row", len(row_labels))
    col = mix(col_weights, "witness.col", len(col_labels))

    matrix = game.matrix(0)
    floor = row.least(zip(*matrix, strict=True))
    require(floor >= value, "row-guarantee", "the row mix guarantees only {}, not {}", floor, value)
    ceiling = col.most(matrix)
    require(ceiling <= value, "col-guarantee", "the column mix concedes {}, not {}", ceiling, value)

    first, second = map(show, game.players)
    return (
        f"The value of {game.describe()} to {first} is {show(value)}. It is optimal for {first} "
        f"to play {row.describe(row_labels)}, and for {second} to play {col.describe(col_labels)}."
    )
