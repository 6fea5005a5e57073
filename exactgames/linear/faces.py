"""A face of the set of mixes z with shortfalls s = v - C z >= 0, kept at one of its vertices.

Variables are the weights z and then a shortfall for each row of C, and a set of them is a bit mask.
A face is given by its *closed* variables, which are 0. For multipliers w of the rows that sum to 0,

    (w C) . z + w . s = 0.

If no open variable has a negative coefficient there, those with a positive one are 0 on the face.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from .integer_tableau import IntegerTableau
from .pivot_rule import leaving_row
from .vertices import Matrix, mask, positive_variables


class Deduction(NamedTuple):
    """Multipliers, and the variables that they prove to be 0: all weights, in an empty face."""

    multipliers: list[int]
    zeros: int


@dataclass(slots=True)
class Face:
    """A closed shortfall keeps its column, since the multipliers are read from those columns."""

    tableau: IntegerTableau
    width: int
    closed: int

    @classmethod
    def of(cls, matrix: Matrix, played: list[int]) -> Face:
        """The face on which only these weights may be positive, at the first of them."""
        width, (first, *rest) = len(matrix[0]), played
        best = max(range(len(matrix)), key=lambda j: matrix[j][first])
        others, top = [j for j in range(len(matrix)) if j != best], matrix[best]
        rows = [[1] * len(rest) + [0, 1]]
        for j in others:
            shortfall = top[first] - matrix[j][first]
            rows.append([*(matrix[j][i] - top[i] + shortfall for i in rest), -1, shortfall])
        tableau = IntegerTableau(rows, [first, *(width + j for j in others)], [*rest, width + best])
        return cls(tableau, width, (1 << width) - 1 - mask(played))

    def copy(self) -> Face:
        return Face(self.tableau.copy(), self.width, self.closed)

    def values(self) -> dict[int, int]:
        """A multiple of each variable that is positive at the vertex."""
        tableau = self.tableau
        return {k: row[-1] for k, row in zip(tableau.basic, tableau.rows, strict=True) if row[-1]}

    def weights(self) -> tuple[int, ...]:
        """The vertex's mix, as integers without a common factor."""
        values = self.values()
        return tuple(_primitive([values.get(k, 0) for k in range(self.width)]))

    def close(self, variable: int) -> Deduction | None:
        """Move to a vertex at which the variable is 0, and keep it so. Gives what follows."""
        tableau = self.tableau
        if variable not in tableau.basic:
            self.closed |= 1 << variable
            return None
        row = tableau.basic.index(variable)
        self._improve(row, 1, lambda: tableau.basic[row] != variable)
        self.closed |= 1 << variable
        if tableau.basic[row] != variable:
            return None
        # The variable is at its least, so no open variable has a positive entry in its row.
        deduction = self._deduction([-entry for entry in tableau.rows[row]], [variable], -1)
        return deduction if tableau.rows[row][-1] or deduction.zeros & ~self.closed else None

    def vanishing(self, variables: int) -> Deduction | None:
        """The proof that these variables are 0 on the whole face, if they are."""
        if variables & positive_variables(self.tableau):
            return None
        trial = self.copy()
        tableau, rows = trial.tableau, trial.tableau.rows
        # An objective's row, for their sum.
        terms = [row for k, row in zip(tableau.basic, rows, strict=True) if variables >> k & 1]
        terms.append([*(-tableau.determinant * (variables >> k & 1) for k in tableau.nonbasic), 0])
        rows.append(list(map(sum, zip(*terms, strict=True))))
        trial._improve(-1, -1, lambda: rows[-1][-1] > 0)
        if rows[-1][-1] or trial._helpful(-1, -1):
            return None
        summed = [k for k in (*tableau.basic, *tableau.nonbasic) if variables >> k & 1]
        return trial._deduction(rows[-1], summed, 1)

    def _helpful(self, row: int, sign: int) -> list[int]:
        """The open columns whose entry in the row has this sign."""
        entries, closed = self.tableau.rows[row], self.closed
        columns = enumerate(self.tableau.nonbasic)
        return [col for col, k in columns if entries[col] * sign > 0 and not closed >> k & 1]

    def _improve(self, row: int, sign: int, is_enough: Callable[[], bool]) -> None:
        """The simplex method: lower the row's value if `sign` is 1, and raise it if it is -1."""
        tableau, stalled = self.tableau, False
        while not is_enough() and (helpful := self._helpful(row, sign)):
            entries = tableau.rows[row]
            if stalled:  # Bland's rule, so that it ends
                col = min(helpful, key=tableau.nonbasic.__getitem__)
            else:
                col = max(helpful, key=lambda col: entries[col] * sign)
            leaving = leaving_row(tableau.rows, tableau.basic, col)
            if leaving is None:
                return
            least = tableau.rows[leaving]
            if sign > 0 and entries[-1] * least[col] == least[-1] * entries[col]:
                leaving = row
            stalled = least[-1] == 0
            tableau.pivot(leaving, col)

    def _deduction(self, entries: list[int], summed: list[int], sign: int) -> Deduction:
        """From the row: sign * determinant * sum(summed) + entries . nonbasic = entries[-1]."""
        tableau, width = self.tableau, self.width
        coefficients = dict(zip(tableau.nonbasic, entries, strict=False))
        for k in summed:
            coefficients[k] = coefficients.get(k, 0) + sign * tableau.determinant
        multipliers = [coefficients.get(width + j, 0) for j in range(len(tableau.basic))]
        zeros = (
            (1 << width) - 1 if entries[-1] else mask(k for k, c in coefficients.items() if c > 0)
        )
        return Deduction(_primitive(multipliers), zeros)


def _primitive(values: list[int]) -> list[int]:
    factor = gcd(*values)
    return [value // factor for value in values] if factor > 1 else values
