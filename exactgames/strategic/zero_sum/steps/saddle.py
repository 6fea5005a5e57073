"""Row minima and column maxima, the two pure bounds, and the saddle points."""

from ....model.strategy import MixedStrategy
from ....model.views import fits_on_screen, name_set, payoff_table
from ....render import Boxed, Inline, Math, Matrices, Name, Strong
from ....teaching.derivation import confirm
from ....teaching.glossary import MIXED_STRATEGY, SADDLE_POINT
from ....teaching.sheet import Mixes, Sheet, spelled_count
from ...cells import outcome_name
from ..saddle import SaddlePoints

# When there is no saddle point, a larger table is not worth drawing again for its margins.
_LARGEST_REDRAWN = 6


def pure_bounds(sheet: Sheet, points: SaddlePoints) -> Mixes | None:
    """Write out the two bounds, and return the first saddle point if there is one."""
    game = points.game
    (first, second), (rows, cols) = game.players, game.strategies
    sheet.step("Look for a saddle point")
    if fits_on_screen(game) and (points or max(game.shape) <= _LARGEST_REDRAWN):
        sheet.remark("Write each row's minimum and each column's maximum in the margins.")
        sheet.redraw(payoff_table(game), _with_margins(points))
    lower, upper = Math("max min =", points.maximin), Math("min max =", points.minimax)
    with sheet.briefly():
        sheet.say("Here ", lower, " and ", upper, ". ", _conclusion(points))
    sheet.remark(
        [f"With a pure strategy {first} can be sure of the largest row minimum, "],
        [lower, f", and {second} can hold {first} to the smallest "],
        ["column maximum, ", upper, ". "],
        _conclusion(points),
    )
    if not points:
        return None
    i, j = points[0]
    matrix = game.matrix(0)
    confirm(min(matrix[i]) == max(row[j] for row in matrix), "the entry is a saddle point")
    return MixedStrategy.pure(i, rows), MixedStrategy.pure(j, cols)


def _conclusion(points: SaddlePoints) -> Inline:
    rows, cols = points.game.strategies
    if not points:
        return [
            ["The bounds differ, so there is no ", SADDLE_POINT, ", and we need "],
            [MIXED_STRATEGY("mixed strategies"), "."],
        ]
    cell = outcome_name(points.game, points[0])
    if len(points) == 1:
        return ["The bounds meet, so ", cell, " is a ", SADDLE_POINT, "."]
    return [
        ["The bounds meet, at ", SADDLE_POINT(spelled_count(len(points), "saddle point"))],
        [": any row of ", name_set(rows, points.maximin_rows), " with any column of "],
        [name_set(cols, points.minimax_cols), ". Take ", cell, "."],
    ]


def _with_margins(points: SaddlePoints) -> Matrices:
    (rows, cols), cells = points.game.strategies, set(points)
    table: list[list[Inline]] = [["", *map(Name, cols), "min"]]
    for i, (row, least) in enumerate(zip(points.game.matrix(0), points.row_minima, strict=True)):
        entries = [Boxed(entry) if (i, j) in cells else entry for j, entry in enumerate(row)]
        margin = Strong(least) if least == points.maximin else least
        table.append([Name(rows[i]), *entries, margin])
    maxima = [Strong(most) if most == points.minimax else most for most in points.col_maxima]
    table.append(["max", *maxima, ""])
    first, second = points.game.players
    return Matrices(table, margin_rows=1, margin_columns=1, beside=first, above=second)
