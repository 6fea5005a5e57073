"""The choice of pivot, shared by the Fraction and the integer tableau so that they agree.

A condensed tableau has a row for each basic variable and a column for each nonbasic one. Its last
column is the right-hand side and its last row the objective. Only signs and ratios matter here, so
the entries may all be multiplied by one positive number.
"""

from collections.abc import Sequence

from .scaling import RationalMatrix


def entering_column(rows: RationalMatrix, nonbasic: Sequence[int], *, stalled: bool) -> int | None:
    """The column with the most negative cost, or None at the optimum.

    After a pivot that gained nothing (`stalled`) it is the negative one with the least variable
    instead. A cycle would consist of such pivots alone, and Bland's rule has none.
    """
    costs = rows[-1]
    improving = [col for col in range(len(nonbasic)) if costs[col] < 0]
    return min(improving, key=(nonbasic if stalled else costs).__getitem__, default=None)


def leaving_row(rows: RationalMatrix, basic: Sequence[int], col: int) -> int | None:
    """The row with the least ratio, and among ties the least variable. None if unbounded."""
    best = None
    for row, variable in enumerate(basic):
        if rows[row][col] <= 0:
            continue
        if best is None:
            best = row
            continue
        difference = rows[row][-1] * rows[best][col] - rows[best][-1] * rows[row][col]
        if difference < 0 or (difference == 0 and variable < basic[best]):
            best = row
    return best
