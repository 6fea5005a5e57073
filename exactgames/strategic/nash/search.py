"""The two ways to find every extreme equilibrium and prove it, and the choice between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, Any

from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..dominance.elimination import Reduction, Removal, rounds_as_json
from ..profiles import Equilibrium
from . import sizes
from .best_reply_polytope import (
    BestReplyPolytope,
    complementary_pairs,
    count_pure_equilibria,
    explore,
)
from .cases.analysis import CaseAnalysis
from .cases.tree import Vertices

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The cases for an extreme equilibrium take about as long to find and check as this many bases do
# to check.
_BASES_PER_EQUILIBRIUM = 40
# A game of up to 8x8 has fewer isolated equilibria. Up to this many they are proved by cases, which
# is the proof that provers can follow.
_FEW_EQUILIBRIA = 300
# A game with this many pure equilibria mostly has a hundred or more in all.
_MANY_PURE = 9


class ByCases:
    """Case analysis of both players' polytopes, or of the first for symmetric equilibria."""

    def __init__(self, polytopes: Sequence[BestReplyPolytope]) -> None:
        self._polytopes = polytopes
        self._analysis = CaseAnalysis([polytope.matrix for polytope in polytopes])
        self._vertices: dict[int, Vertices] = {}  # by the identity of their equilibrium

    def run(self, executor: Executor | None) -> Iterator[int]:
        """Search, yielding the work done so far now and then."""
        return self._analysis.run(executor)

    @property
    def count(self) -> int:
        """How many cases have ended at an equilibrium so far."""
        return len(self._analysis.tree.listed)

    def found(self) -> Iterator[Equilibrium]:
        for vertices in dict.fromkeys(self._analysis.tree.listed.values()):
            points = list(map(BestReplyPolytope.point_of, self._polytopes, vertices))
            item = _equilibrium(self._polytopes[0], points[0], points[-1])
            self._vertices[id(item)] = vertices
            yield item

    def witness(self, extreme: Sequence[Equilibrium]) -> dict[str, Any]:
        """`extreme` is what was `found`, in the order of the claim."""
        return {"cases": self._analysis.witness([self._vertices[id(item)] for item in extreme])}


class ByVertices:
    """A visit to every vertex of both polytopes."""

    def __init__(self, polytopes: Sequence[BestReplyPolytope]) -> None:
        self._polytopes = polytopes

    def found(self) -> Iterator[Equilibrium]:
        p, q = self._polytopes
        return (_equilibrium(p, p.point(x), q.point(y)) for x, y in complementary_pairs(p, q))

    def is_the_better_proof(self) -> bool:
        """Whether the bases, once explored, are quicker to check than cases are to find."""
        pairs = list(complementary_pairs(*self._polytopes))
        is_finite = all(len(set(own)) == len(pairs) for own in zip(*pairs, strict=True))
        if is_finite and len(pairs) <= _FEW_EQUILIBRIA:
            return False
        bases = sum(len(polytope.bases) for polytope in self._polytopes)
        return bases < _BASES_PER_EQUILIBRIUM * len(pairs)

    def witness(self, extreme: Sequence[Equilibrium]) -> dict[str, Any]:
        return {"polytopes": [polytope.witness() for polytope in self._polytopes]}


class Search:
    """Case analysis, unless the game is thin or has so many equilibria that the walk wins."""

    def __init__(self, game: Game, *, certify: bool) -> None:
        self.game, self.certify = game, certify
        self._rounds: list[tuple[Removal, ...]] = []
        self._method: ByCases | ByVertices | None = None

    def run(self, executor: Executor | None, budget: float = inf) -> bool:
        """Whether the search came to its end within the budget of work."""
        polytopes = self._undominated()
        shape = [polytope.width for polytope in polytopes]
        is_small = sizes.vertex_bound(shape) <= sizes.CLASSROOM_VERTICES
        self._method = walk = ByVertices(polytopes)
        if sizes.is_very_thin(shape) or (is_small and not self.certify):
            explore(polytopes)
            return True

        def walk_wins() -> bool:
            explore(polytopes)
            return not self.certify or walk.is_the_better_proof()

        may_walk = sizes.is_walkable(shape)
        if may_walk and _favours_walking(polytopes):
            if walk_wins():
                return True
            may_walk = False
        self._method = cases = ByCases(polytopes)
        for work in cases.run(executor):
            if work > budget:
                return False
            if may_walk and cases.count > _FEW_EQUILIBRIA:
                if walk_wins():
                    self._method = walk
                    break
                may_walk = False
        return True

    def found(self) -> Iterator[Equilibrium]:
        """The equilibria so far, even if the search was stopped."""
        return self._method.found() if self._method else iter(())

    def witness(self, extreme: Sequence[Equilibrium]) -> dict[str, Any]:
        proof = self._method.witness(extreme) if self._method else {}
        return {"rounds": rounds_as_json(self._rounds), **proof}

    def _undominated(self) -> list[BestReplyPolytope]:
        game, is_thin = self.game, sizes.is_thin(self.game.shape)
        kept: Sequence[Sequence[int]] = ()
        if is_thin or not sizes.is_walkable(game.shape):
            reduction = Reduction(game)
            self._rounds = list(reduction.rounds(weak=False, mixed=is_thin))
            kept = reduction.left
        return [BestReplyPolytope(game, player, kept) for player in (0, 1)]


def _favours_walking(polytopes: Sequence[BestReplyPolytope]) -> bool:
    """Whether the bases are likely to be the better proof, so that the walk should come first."""
    bound = sizes.vertex_bound([polytope.width for polytope in polytopes])
    has_many = count_pure_equilibria(*polytopes) >= _MANY_PURE
    if not any(polytope.has_pure_tie() for polytope in polytopes):
        return has_many  # as in a game of coordination, where most vertices are equilibria
    return bound <= (sizes.TIED_VERTICES if has_many else sizes.CLASSROOM_VERTICES)


def _equilibrium(
    p: BestReplyPolytope, x: tuple[MixedStrategy, Fraction], y: tuple[MixedStrategy, Fraction]
) -> Equilibrium:
    (row, col_payoff), (col, row_payoff) = x, y
    return Equilibrium((row, col), (row_payoff, col_payoff), p.players)
