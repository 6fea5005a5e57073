"""All vertices of a best-reply polytope, from a list of bases that is closed under pivoting.

For a positive matrix C the polytope is {z >= 0 : C z <= 1}. Its variables are the z, then a slack
for each row of C. Ties are broken as if (e, e^2, ...) were added to the right-hand side, for a
tiny e > 0. The perturbed polytope's graph is connected, so a list of its bases that has the origin
and every neighbour of each member has them all; and each true vertex is the limit of one of them.

With no ties, each nonbasic variable enters in just one feasible way. So in a list of feasible
bases, one that differs by a single exchange from as many others as there are z has every neighbour.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

from ..masks import mask
from ..mixes import over_one_denominator
from ..reading import Number, fields, indices, items, number
from ..rules import require
from ..work import spend


@dataclass(frozen=True)
class Vertex:
    """A vertex other than the origin."""

    values: dict[int, int]  # a multiple of each positive z

    def weights(self, positions: Sequence[int], count: int) -> tuple[Number, ...]:
        """As a mix of `count` strategies, of which the z stand for those at `positions`."""
        total = sum(self.values.values())
        played = {positions[k]: Fraction(value, total) for k, value in self.values.items()}
        return tuple(played.get(k, 0) for k in range(count))


@dataclass(frozen=True)
class _Tableau:
    """Row i says: determinant * basic[i] + sum(rows[i][j] * nonbasic[j]) = rows[i][-1]."""

    rows: list[list[int]]
    basic: list[int]
    nonbasic: list[int]
    determinant: int

    def pivot(self, row: int, col: int) -> "_Tableau":
        pivot_row, old = self.rows[row], self.determinant
        pivot, rows = pivot_row[col], []
        for entries in self.rows:
            factor = entries[col]
            # Each result is a minor of the first tableau, so the division is exact.
            new = [(a * pivot - factor * b) // old for a, b in zip(entries, pivot_row, strict=True)]
            new[col] = -factor
            rows.append(new)
        rows[row] = [*pivot_row[:col], old, *pivot_row[col + 1 :]]
        basic, nonbasic = self.basic[:], self.nonbasic[:]
        basic[row], nonbasic[col] = nonbasic[col], basic[row]
        return _Tableau(rows, basic, nonbasic, pivot)

    def step_to(self, basis: int) -> tuple[int, int] | None:
        """The row and column of the feasible pivot that leads to this basis, if there is one."""
        for col, entering in enumerate(self.nonbasic):
            if basis >> entering & 1:
                row = self.leaving_row(col)
                reached = mask(self.basic) ^ 1 << entering ^ 1 << self.basic[row]
                return (row, col) if reached == basis else None
        return None

    def leaving_row(self, col: int) -> int:
        """The lexicographic ratio test. C is positive, so some entry of the column is."""
        (best, least), *rising = [own for own in enumerate(self.rows) if own[1][col] > 0]
        for row, entries in rising:
            difference = entries[-1] * least[col] - least[-1] * entries[col]
            if difference < 0 or (difference == 0 and self._wins_tie(row, best, col)):
                best, least = row, entries
        return best

    def _wins_tie(self, row: int, other: int, col: int) -> bool:
        ours, theirs = self.rows[row], self.rows[other]
        # A basic slack's column is a unit vector, which puts its own row after any other.
        spend(2 + len(self._nonbasic_slacks) // 8, self.determinant.bit_length())
        own = [k for k in (self.basic[row], self.basic[other]) if k >= len(self.nonbasic)]
        for slack, key in self._nonbasic_slacks:
            if own and min(own) < slack:
                break
            if difference := ours[key] * theirs[col] - theirs[key] * ours[col]:
                return difference < 0
        # The slacks' columns make a nonsingular matrix, so one of them tells the rows apart.
        return min(own) == self.basic[other]

    @cached_property
    def _nonbasic_slacks(self) -> list[tuple[int, int]]:
        """In order, each with its column."""
        return sorted((k, key) for key, k in enumerate(self.nonbasic) if k >= len(self.nonbasic))


@dataclass(slots=True)
class _Corner:
    """A feasible basis. Most lead to no new one, so the pivot to it waits until one does."""

    start: _Tableau
    step: tuple[int, int] | None = None  # the pivot that leads here from `start`

    def tableau(self) -> _Tableau:
        if self.step:
            self.start, self.step = self.start.pivot(*self.step), None
        return self.start

    def values(self) -> dict[int, int]:
        """A multiple of each positive variable. That takes only the last column of the pivot."""
        start = self.start
        if not self.step:
            return {k: row[-1] for k, row in zip(start.basic, start.rows, strict=True) if row[-1]}
        row, col = self.step
        pivot, least = start.rows[row][col], start.rows[row][-1]
        values = {
            k: value // start.determinant
            for k, entries in zip(start.basic, start.rows, strict=True)
            if (value := entries[-1] * pivot - entries[col] * least)
        }
        return values | {start.nonbasic[col]: least} if least else values


def vertices(payoffs: Sequence[Sequence[Number]], witness: Any) -> dict[int, Vertex]:
    """By their positive variables, as bit masks. `payoffs` are the other player's, with a row for
    each of that player's strategies."""
    height, width = len(payoffs), len(payoffs[0])
    shift, bases = fields(witness, "a polytope", "shift", "bases")
    shift = number(shift, "a polytope's shift")
    (*flat, lift), _ = over_one_denominator([*chain.from_iterable(payoffs), shift])
    require(min(flat) + lift > 0, "shift", "the shift {} leaves a payoff below or at 0", shift)
    # The entries of a tableau are minors.
    longest = (max(flat) + lift).bit_length() * min(height, width)
    spend(len(items(bases, "bases")) * (len(flat) // 2 + 2 * width + height), longest)
    rows = [
        [entry + lift for entry in flat[k : k + width]] + [1] for k in range(0, len(flat), width)
    ]
    origin = _Tableau(rows, list(range(width, width + height)), list(range(width)), 1)

    order = [indices(basis, "a basis", width + height) for basis in bases]
    require(order[:1] == [origin.basic], "origin", "the first basis is not the origin's")
    spend(sum(map(len, order)) * (width + height) // 256)  # a bit mask for each basic variable
    # A degenerate vertex has several bases, but one set of positive variables.
    return {
        mask(values): Vertex(played)
        for values in map(_Corner.values, _corners(origin, order))
        if (played := {k: value for k, value in values.items() if k < width})
    }


def _corners(origin: _Tableau, order: list[list[int]]) -> Iterator[_Corner]:
    """The listed bases, which must be all the feasible ones. The first is the origin's."""
    # Two bases differ by one exchange just if they are equal once each has lost a variable.
    masks, visited = list(map(mask, order)), set[int]()
    holders: dict[int, list[int]] = defaultdict(list)
    for basis, basic in dict(zip(masks, order, strict=True)).items():
        for k in basic:
            holders[basis ^ 1 << k].append(basis)
    # For each basis that is one exchange away from one already visited: such a one.
    waiting: dict[int, _Corner] = {}
    for basis, basic in zip(masks, order, strict=True):
        corner = _Corner(origin)
        if visited:
            start = waiting.pop(basis, corner).tableau()
            corner = _Corner(start, start.step_to(basis))
            require(
                corner.step is not None and basis not in visited,
                "basis-reached",
                "a basis is repeated, or is not one pivot away from an earlier one",
            )
        visited.add(basis)
        near = {other for k in basic for other in holders[basis ^ 1 << k]} - {basis}
        require(len(near) >= len(origin.nonbasic), "bases-closed", "a feasible basis is not listed")
        for other in near - visited:
            waiting.setdefault(other, corner)
        yield corner
