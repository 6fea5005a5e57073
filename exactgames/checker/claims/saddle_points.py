"""The two bounds in pure strategies, and all saddle points, of a constant-sum game.

When the bounds meet, the saddle points are exactly the pairs of a maximin row and a minimax column.
"""

from typing import Any

from ..games import read_two_player_game
from ..reading import fields, indices, number, numbers
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    game.constant_sum()
    height, width = game.shape
    _, lower, upper, rows, cols = fields(
        claim, "claim", "kind", "maximin", "minimax", "rows", "cols"
    )
    lower, upper = number(lower, "claim.maximin"), number(upper, "claim.minimax")
    rows, cols = indices(rows, "claim.rows", height), indices(cols, "claim.cols", width)
    minima, maxima = fields(witness, "witness", "row_minima", "col_maxima")
    minima = numbers(minima, "witness.row_minima", height)
    maxima = numbers(maxima, "witness.col_maxima", width)

    matrix = game.matrix(0)
    columns = zip(*matrix, strict=True)
    require(minima == list(map(min, matrix)), "row-minima", "the row minima are wrong")
    require(maxima == list(map(max, columns)), "col-maxima", "the column maxima are wrong")
    maximin, minimax = max(minima), min(maxima)
    require(lower == maximin, "pure-maximin", "max min is {}, not {}", maximin, lower)
    require(upper == minimax, "pure-minimax", "min max is {}, not {}", minimax, upper)
    best_rows = [i for i in range(height) if minima[i] == maximin]
    best_cols = [j for j in range(width) if maxima[j] == minimax]
    require(rows == best_rows, "maximin-rows", "claim.rows is not the set of maximin rows")
    require(cols == best_cols, "minimax-cols", "claim.cols is not the set of minimax columns")

    row_set, col_set = game.describe_set(0, rows), game.describe_set(1, cols)
    if lower == upper:
        return (
            f"The value of {game.describe()} is {show(lower)}, and its saddle points are exactly "
            f"the rows {row_set} with the columns {col_set}."
        )
    return (
        f"In {game.describe()} max min is {show(lower)}, at the rows {row_set}, and min max is "
        f"{show(upper)}, at the columns {col_set}. There is no saddle point."
    )
