"""A player's best-reply polytope {z >= 0 : C z <= 1}, for the other's payoffs C, made positive.

A vertex, scaled to sum 1, is a mixed strategy. Its tight rows are the other player's best replies.
Here a vertex is named by the bit mask of its positive variables: the z, then the rows' slacks.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import filterfalse, product
from operator import mul

from ...base.deadline import tick
from ...linear.cones import supports_of_rays
from ...linear.scaling import integer_matrix
from ...linear.vertices import members, weights_at, where_zero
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
        self._points: dict[int | tuple[int, ...], tuple[MixedStrategy, Fraction]] = {}

    @cached_property
    def vertices(self) -> list[int]:
        """All but the origin, in order. They are the rays of the cone {(t, z) >= 0 : C z <= t}."""
        rays = supports_of_rays([[-1, *row] for row in self.matrix])
        return sorted(ray >> 1 for ray in rays if self.support(ray >> 1))

    def is_degenerate(self, vertex: int) -> bool:
        return vertex.bit_count() < self.height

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
            self._points[vertex] = self.point_of(weights_at(self.matrix, vertex))
        return self._points[vertex]

    def point_of(self, weights: tuple[int, ...]) -> tuple[MixedStrategy, Fraction]:
        """The mixed strategy in these proportions, and what a best reply to it earns."""
        if weights not in self._points:
            total, best = sum(weights), max(sum(map(mul, row, weights)) for row in self.matrix)
            played = {k: Fraction(w, total) for k, w in zip(self._own, weights, strict=True) if w}
            payoff = Fraction(best - self._shift * total, self._scale * total)
            self._points[weights] = MixedStrategy.on(played, self._labels), payoff
        return self._points[weights]


def count_pure_equilibria(p: BestReplyPolytope, q: BestReplyPolytope) -> int:
    best_p, best_q = (list(map(max, zip(*own.matrix, strict=True))) for own in (p, q))
    cells = product(range(p.width), range(q.width))
    return sum(p.matrix[j][i] == best_p[i] and q.matrix[i][j] == best_q[j] for i, j in cells)


def complementary_pairs(p: BestReplyPolytope, q: BestReplyPolytope) -> Iterator[tuple[int, int]]:
    """The pairs of vertices of which each plays only best replies to the other."""
    (tied_x, simple_x), (tied_y, simple_y) = _by_ties(p), _by_ties(q)
    simple = set(simple_y)
    yield from ((x, y) for x in simple_x if (y := p.needs(x)) in simple)
    yield from _partners(p, tied_x, q.vertices)
    yield from ((x, y) for y, x in _partners(q, tied_y, simple_x))


def _by_ties(polytope: BestReplyPolytope) -> tuple[list[int], list[int]]:
    """The degenerate vertices, and the others."""
    is_tied, vertices = polytope.is_degenerate, polytope.vertices
    return list(filter(is_tied, vertices)), list(filterfalse(is_tied, vertices))


def _partners(
    polytope: BestReplyPolytope, vertices: list[int], candidates: list[int]
) -> Iterator[tuple[int, int]]:
    """The complementary pairs of one of `vertices` and one of `candidates` in the other
    polytope."""
    if not vertices or not candidates:
        return
    zero_in = where_zero(candidates, polytope.width + polytope.height)
    everyone = (1 << len(candidates)) - 1
    for vertex in vertices:
        tick()
        partners, allowed = everyone, polytope.needs(vertex)
        for k, own in enumerate(zero_in):
            if not allowed >> k & 1 and not (partners := partners & own):
                break
        yield from ((vertex, candidates[position]) for position in members(partners))
