"""A player's best-reply polytope {z >= 0 : C z <= 1}, for the other's payoffs C, made positive.

A vertex, scaled to sum 1, is a mixed strategy. Its tight rows are the other player's best replies.
Here a vertex is named by the bit mask of its positive variables: the z, then the rows' slacks.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product, zip_longest
from operator import mul
from typing import Any

from ...base.deadline import tick
from ...base.numbers import write_number
from ...linear.bases import bases
from ...linear.scaling import integer_matrix
from ...linear.vertices import members, point_at
from ...model.game import Game
from ...model.strategy import MixedStrategy


class BestReplyPolytope:
    def __init__(self, game: Game, player: int, kept: Sequence[Sequence[int]] = ()) -> None:
        """The player's polytope in the part of the game that is `kept`, or else in all of it."""
        kept = kept or [range(count) for count in game.shape]
        self.player, self._labels = player, game.strategies[player]
        self.players = game.players
        self._own, self._others = kept[player], kept[1 - player]
        payoffs = game.matrix(1 - player)
        scaled, self._scale = integer_matrix(
            [[payoffs[i][j] for j in self._own] for i in self._others]
        )
        self._shift = 1 - min(map(min, scaled))
        self.matrix = [[entry + self._shift for entry in row] for row in scaled]
        self.width, self.height = len(self._own), len(self._others)
        self.bases: list[int] = []
        self.simple: set[int] = set()  # vertices with no tie, each of which is its own basis
        self.degenerate: dict[int, int] = {}  # the others, each with one of its bases
        self._points: dict[int | tuple[int, ...], tuple[MixedStrategy, Fraction]] = {}

    def explore(self) -> Iterator[int]:
        """Find the vertices, yielding how many bases each step has added."""
        for batch, vertices in bases(self.matrix):
            self.bases += batch
            for basis, vertex in zip(batch, vertices, strict=True):
                if basis != vertex:
                    self.degenerate[vertex] = basis
                elif self.support(basis):
                    self.simple.add(basis)
            yield len(batch)

    def has_pure_tie(self) -> bool:
        """Whether one of the player's pure strategies has two best replies."""
        return any(column.count(max(column)) > 1 for column in zip(*self.matrix, strict=True))

    def support(self, vertex: int) -> int:
        """The player's strategies that a vertex plays, as a bit mask."""
        return vertex & ((1 << self.width) - 1)

    def replies(self, vertex: int) -> int:
        """The other player's best replies to a vertex, as a bit mask."""
        return ~(vertex >> self.width) & ((1 << self.height) - 1)

    def needs(self, vertex: int) -> int:
        """The variables that may be positive in the other polytope, in an equilibrium with this."""
        unplayed = ~vertex & ((1 << self.width) - 1)
        return unplayed << self.height | self.replies(vertex)

    def point(self, vertex: int) -> tuple[MixedStrategy, Fraction]:
        """The mixed strategy, and what a best reply to it earns."""
        if vertex not in self._points:
            self._points[vertex] = self._in_game(
                *point_at(self.matrix, self.degenerate.get(vertex, vertex))
            )
        return self._points[vertex]

    def point_of(self, weights: tuple[int, ...]) -> tuple[MixedStrategy, Fraction]:
        """The mixed strategy in these proportions, and what a best reply to it earns."""
        if weights not in self._points:
            total, best = sum(weights), max(sum(map(mul, row, weights)) for row in self.matrix)
            mix = [Fraction(weight, total) for weight in weights]
            self._points[weights] = self._in_game(mix, Fraction(best, total))
        return self._points[weights]

    def _in_game(
        self, weights: Sequence[Fraction], best: Fraction
    ) -> tuple[MixedStrategy, Fraction]:
        played = {k: own for k, own in zip(self._own, weights, strict=True) if own}
        return MixedStrategy.on(played, self._labels), (best - self._shift) / self._scale

    def witness(self) -> dict[str, Any]:
        """What a certificate needs to show that these are all the vertices."""
        shift = write_number(Fraction(self._shift, self._scale))
        return {"shift": shift, "bases": [members(basis) for basis in self.bases]}


def explore(polytopes: Sequence[BestReplyPolytope]) -> None:
    """Find the vertices in turns, so that a stopped search has small supports on both sides."""
    for counts in zip_longest(*(polytope.explore() for polytope in polytopes), fillvalue=0):
        tick(sum(counts))


def count_pure_equilibria(p: BestReplyPolytope, q: BestReplyPolytope) -> int:
    best_p, best_q = (list(map(max, zip(*own.matrix, strict=True))) for own in (p, q))
    cells = product(range(p.width), range(q.width))
    return sum(p.matrix[j][i] == best_p[i] and q.matrix[i][j] == best_q[j] for i, j in cells)


def complementary_pairs(p: BestReplyPolytope, q: BestReplyPolytope) -> Iterator[tuple[int, int]]:
    """The pairs of vertices of which each plays only best replies to the other."""
    for x in p.simple:
        if (y := p.needs(x)) in q.simple:
            yield x, y
    yield from _partners(p, list(p.degenerate), [*q.simple, *q.degenerate])
    yield from ((x, y) for y, x in _partners(q, list(q.degenerate), list(p.simple)))


def _partners(
    polytope: BestReplyPolytope, vertices: list[int], candidates: list[int]
) -> Iterator[tuple[int, int]]:
    """The complementary pairs of one of `vertices` and one of `candidates` in the other
    polytope."""
    if not vertices or not candidates:
        return
    # For each variable, the candidates in which it is zero, as one long bit mask.
    count = polytope.width + polytope.height
    digits = "".join([f"{candidate:0{count}b}" for candidate in reversed(candidates)])
    everyone = (1 << len(candidates)) - 1
    zero_in = [everyone ^ int(digits[count - 1 - k :: count], 2) for k in range(count)]
    for vertex in vertices:
        tick()
        partners, allowed = everyone, polytope.needs(vertex)
        for k in range(count):
            if not allowed >> k & 1:
                partners &= zero_in[k]
        while partners:
            position = partners.bit_length() - 1
            partners ^= 1 << position
            yield vertex, candidates[position]
