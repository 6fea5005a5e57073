"""The reference: the simplex method for a matrix game, as textbooks teach it.

Add a shift to the m x n matrix A so that its value is positive, then

    maximise y_1 + ... + y_n   subject to   A y <= 1,  y >= 0.

The optimum is 1/value, y scaled to sum 1 is the column player's strategy, and the dual solution x
gives the row player's. Variables 0..n-1 are the y_j; n..n+m-1 are the slacks, one for each row,
which books label x_i after their dual variables.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from .pivot_rule import entering_column, leaving_row
from .scaling import Rational, RationalMatrix


class PivotError(ValueError):
    """A shift or a pivot that was asked for breaks the method's rules."""


@dataclass(frozen=True)
class MatrixSolution:
    value: Fraction
    row: tuple[Fraction, ...]
    col: tuple[Fraction, ...]


@dataclass(frozen=True)
class Tableau:
    """Condensed: the last column is the right-hand side and the last row the objective."""

    rows: tuple[tuple[Fraction, ...], ...]
    basic: tuple[int, ...]
    nonbasic: tuple[int, ...]

    def pivot(self, row: int, col: int) -> Tableau:
        old, pivot = self.rows, self.rows[row][col]

        def entry(i: int, j: int) -> Fraction:
            if i == row:
                return 1 / pivot if j == col else old[i][j] / pivot
            if j == col:
                return -old[i][j] / pivot
            return old[i][j] - old[i][col] * old[row][j] / pivot

        rows = tuple(tuple(entry(i, j) for j in range(len(old[0]))) for i in range(len(old)))
        basic, nonbasic = list(self.basic), list(self.nonbasic)
        basic[row], nonbasic[col] = nonbasic[col], basic[row]
        return Tableau(rows, tuple(basic), tuple(nonbasic))


@dataclass(frozen=True)
class SimplexRun:
    """`pivots[k]`, a (row, column) pair, leads from `tableaux[k]` to `tableaux[k + 1]`."""

    shift: Fraction
    tableaux: tuple[Tableau, ...]
    pivots: tuple[tuple[int, int], ...]
    solution: MatrixSolution


def simplex(
    matrix: RationalMatrix,
    *,
    shift: Rational | None = None,
    pivots: Iterable[tuple[int, int]] = (),
) -> SimplexRun:
    """Solve the game, taking the given `pivots` first. The default shift makes all entries
    positive, and is 0 if they already are."""
    if shift is None:
        least = min(map(min, matrix))
        shift = 0 if least > 0 else 1 - least
    height, width = len(matrix), len(matrix[0])
    body = [(*(Fraction(entry) + shift for entry in row), Fraction(1)) for row in matrix]
    objective = (*[Fraction(-1)] * width, Fraction(0))
    tableau = Tableau((*body, objective), tuple(range(width, width + height)), tuple(range(width)))

    tableaux = [tableau]
    taken: list[tuple[int, int]] = []
    wanted = iter(pivots)
    stalled = False
    while True:
        if (pivot := next(wanted, None)) is not None:
            _check_pivot(tableau, pivot, len(taken) + 1)
        elif (pivot := _choose_pivot(tableau, stalled)) is None:
            return SimplexRun(
                Fraction(shift), tuple(tableaux), tuple(taken), _solution(tableau, shift)
            )
        stalled = tableau.rows[pivot[0]][-1] == 0
        tableau = tableau.pivot(*pivot)
        tableaux.append(tableau)
        taken.append(pivot)


def _choose_pivot(tableau: Tableau, stalled: bool) -> tuple[int, int] | None:
    col = entering_column(tableau.rows, tableau.nonbasic, stalled=stalled)
    if col is None:
        return None
    row = leaving_row(tableau.rows, tableau.basic, col)
    if row is None:
        raise PivotError("the shift is too small: the shifted game's value must be positive")
    return row, col


def _check_pivot(tableau: Tableau, pivot: tuple[int, int], number: int) -> None:
    row, col = pivot
    rows, place = tableau.rows, f"pivot {number} (row {row + 1}, column {col + 1})"
    if not (0 <= row < len(tableau.basic) and 0 <= col < len(tableau.nonbasic)):
        raise PivotError(f"{place} is outside the tableau")
    if rows[-1][col] >= 0:
        raise PivotError(f"{place} is in a column whose bottom entry is not negative")
    if rows[row][col] <= 0:
        raise PivotError(f"{place} is not positive")
    best = leaving_row(rows, tableau.basic, col)
    if best is not None and rows[best][-1] / rows[best][col] < rows[row][-1] / rows[row][col]:
        raise PivotError(f"{place} does not have the least ratio: row {best + 1} does")


def _solution(tableau: Tableau, shift: Rational) -> MatrixSolution:
    height, width = len(tableau.basic), len(tableau.nonbasic)
    *body, objective = tableau.rows
    primal = {variable: row[-1] for variable, row in zip(tableau.basic, body, strict=True)}
    dual = dict(zip(tableau.nonbasic, objective[:-1], strict=True))
    value = 1 / objective[-1]
    return MatrixSolution(
        value - shift,
        tuple(dual.get(width + i, 0) * value for i in range(height)),
        tuple(primal.get(j, 0) * value for j in range(width)),
    )
