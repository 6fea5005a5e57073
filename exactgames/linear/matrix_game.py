"""The value and optimal strategies of a matrix, by whichever method suits its size."""

from fractions import Fraction

from .integer_tableau import IntegerTableau
from .scaling import RationalMatrix, integer_matrix
from .simplex import MatrixSolution

# Up to about 20x20, pivoting in integers takes a few milliseconds, as the guided method does, and
# spares the 0.1 s that it takes to import NumPy and FLINT.
_MOST_CELLS_TO_PIVOT = 400


def solve_matrix_game(matrix: RationalMatrix) -> MatrixSolution:
    """The row player maximises."""
    if len(matrix) * len(matrix[0]) <= _MOST_CELLS_TO_PIVOT:
        return solve_by_pivoting(matrix)[0]
    from .guided import solve_guided

    return solve_guided(matrix)


def solve_by_pivoting(matrix: RationalMatrix) -> tuple[MatrixSolution, bool]:
    """A solution that is the same on every machine, and whether it is evidently the only one."""
    whole, scale = integer_matrix(matrix)
    shift = 1 - min(map(min, whole))
    width = len(whole[0])
    constraints = [[entry + shift for entry in row] + [1] for row in whole]
    tableau = IntegerTableau.at_origin(constraints, [1] * width)
    with tableau.long_arithmetic():
        tableau.optimise()
    *body, objective = tableau.rows
    total = objective[-1]
    solution = MatrixSolution(
        Fraction(tableau.determinant - shift * total, total * scale),
        tuple([Fraction(x, total) for x in tableau.coefficients(-1)[width:]]),
        tuple([Fraction(y, total) for y in tableau.primal()[:width]]),
    )
    # With no zero on either edge, every other basis is strictly worse for one side.
    return solution, all(objective) and all(row[-1] for row in body)
