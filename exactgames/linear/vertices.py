"""The vertices of a polytope, by pivoting; and sets of variables as bit masks.

Variables are numbered as in `IntegerTableau`. Ties are broken lexicographically, which amounts to
adding (e, e^2, ...) to the right-hand side for a tiny e. The perturbed polytope has no ties and a
connected graph, and every true vertex is the limit of one of its vertices. So a walk over its bases
misses nothing.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import comb, gcd
from operator import mul

from .integer_tableau import IntegerTableau

Matrix = Sequence[Sequence[int]]


def mask(variables: Iterable[int]) -> int:
    return sum([1 << variable for variable in variables])


def members(variables: int) -> list[int]:
    """The variables in a bit mask, in increasing order."""
    found = []
    while variables:
        found.append(variables.bit_length() - 1)
        variables ^= 1 << found[-1]
    return found[::-1]


def where_zero(masks: Sequence[int], count: int) -> list[int]:
    """For each of `count` bits, the positions of the masks that lack it, as a bit mask."""
    digits = "".join([f"{own:0{count}b}" for own in reversed(masks)]) or "0" * count
    everyone = (1 << len(masks)) - 1
    return [everyone ^ int(digits[count - 1 - k :: count], 2) for k in range(count)]


def most_vertices(dimension: int, facets: int) -> int:
    """The most vertices that a polytope can have, by McMullen's upper bound theorem."""
    low, high = dimension // 2, (dimension + 1) // 2
    return comb(facets - high, low) + comb(facets - low - 1, high - 1)


def weights_at(matrix: Matrix, support: int) -> tuple[int, ...]:
    """A multiple of the one point with C z = 1 in the rows, and z = 0 in the columns, that are not
    in the support: the z, and then the rows' slacks. All are 0 if the rank is too low."""
    width = len(matrix[0])
    cols = members(support & ((1 << width) - 1))
    tight = (row for i, row in enumerate(matrix, width) if not support >> i & 1)
    solution = _solve([[*(row[j] for j in cols), 1] for row in tight], len(cols))
    weights = dict(zip(cols, solution, strict=False))
    return tuple([weights.get(k, 0) for k in range(width)])


def _solve(rows: list[list[int]], unknowns: int) -> list[int]:
    """The solution of a consistent system as integers without a common factor, if it is unique.

    Bareiss's elimination and back substitution take a third of the work of a tableau's pivots.
    """
    triangle, previous = [], 1
    for _ in range(unknowns):
        if (usable := next((i for i, row in enumerate(rows) if row[0]), None)) is None:
            return []
        pivot, *top = rows.pop(usable)
        factors = [row.pop(0) for row in rows]
        rows = [
            [(a * pivot - factor * b) // previous for a, b in zip(row, top, strict=False)]
            for row, factor in zip(rows, factors, strict=False)
        ]
        triangle.append((pivot, top))
        previous = pivot
    solution: list[int] = []
    for pivot, top in reversed(triangle):
        solution.insert(0, (top[-1] * previous - sum(map(mul, top, solution))) // pivot)
    divisor = gcd(*solution) if previous > 0 else -gcd(*solution)
    return [value // divisor for value in solution]


def positive_variables(tableau: IntegerTableau) -> int:
    return mask(k for k, row in zip(tableau.basic, tableau.rows, strict=False) if row[-1])


def _lexicographic_row(tableau: IntegerTableau, col: int, perturbed: Sequence[int]) -> int:
    """The row that leaves when `col` enters. `perturbed` are the first basis's variables."""
    rows = tableau.rows
    tied = _least_ratios(rows, [i for i in range(len(tableau.basic)) if rows[i][col] > 0], -1, col)
    for variable in perturbed:
        if len(tied) == 1:
            break
        if variable in tableau.nonbasic:
            tied = _least_ratios(rows, tied, tableau.nonbasic.index(variable), col)
        else:
            # Its column is a unit vector, so its own row has the one positive ratio.
            tied = [i for i in tied if tableau.basic[i] != variable]
    return tied[0]


def _least_ratios(rows: Matrix, among: list[int], key: int, col: int) -> list[int]:
    least = among[:1]
    numerator, denominator = rows[among[0]][key], rows[among[0]][col]
    for i in among[1:]:
        row = rows[i]
        difference = row[key] * denominator - numerator * row[col]
        if difference < 0:
            least, numerator, denominator = [i], row[key], row[col]
        elif difference == 0:
            least.append(i)
    return least


def _neighbours(tableau: IntegerTableau, perturbed: Sequence[int]) -> list[tuple[int, int, int]]:
    """For each entering variable: the next basis, and the pivot's row and column."""
    basis, result = mask(tableau.basic), []
    for col, entering in enumerate(tableau.nonbasic):
        row = _lexicographic_row(tableau, col, perturbed)
        result.append((basis ^ 1 << entering ^ 1 << tableau.basic[row], row, col))
    return result


def walk(start: IntegerTableau) -> Iterator[IntegerTableau]:
    """Every lexicographically feasible basis of a bounded polytope, breadth first."""
    perturbed = start.basic[:]
    seen = {mask(start.basic)}
    # A basis waits as a pivot from its parent, whose tableau its siblings share.
    waiting: deque[tuple[IntegerTableau, int, int]] = deque()
    tableau = start
    while True:
        yield tableau
        for basis, row, col in _neighbours(tableau, perturbed):
            if basis not in seen:
                seen.add(basis)
                waiting.append((tableau, row, col))
        if not waiting:
            return
        parent, row, col = waiting.popleft()
        tableau = parent.copy()
        tableau.pivot(row, col)
