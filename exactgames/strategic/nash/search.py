"""The two ways to find every extreme equilibrium and prove it, and the choice between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, Any

from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..dominance.elimination import rounds_as_json
from ..dominance.reduction import Reduction, Removal
from ..profiles import Equilibrium
from . import sizes
from .best_reply_polytope import BestReplyPolytope, complementary_pairs, count_pure_equilibria
from .cases.analysis import CaseAnalysis
from .cases.tree import Vertices

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Vertices are found and checked in the time of one step of case analysis for this many of
# `sizes.vertex_bound`.
_VERTICES_PER_STEP = 10
# With so few different payoffs, ties make cases slow and vertices few.
_FEW_PAYOFFS = 4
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
    """Every vertex of both polytopes, and the pairs of them that are equilibria."""

    def __init__(self, polytopes: Sequence[BestReplyPolytope]) -> None:
        self._polytopes = polytopes
        self._pairs = list(complementary_pairs(*polytopes))

    def found(self) -> Iterator[Equilibrium]:
        p, q = self._polytopes
        return (_equilibrium(p, p.point(x), q.point(y)) for x, y in self._pairs)

    @property
    def are_few_and_isolated(self) -> bool:
        count = len(self._pairs)
        is_finite = all(len(set(own)) == count for own in zip(*self._pairs, strict=True))
        return is_finite and count <= _FEW_EQUILIBRIA

    def witness(self, extreme: Sequence[Equilibrium]) -> dict[str, Any]:
        return {"vertices": [[f"{own:x}" for own in side.vertices] for side in self._polytopes]}


class Search:
    """Case analysis, unless the game is thin, full of ties, or has very many equilibria."""

    def __init__(self, game: Game, *, certify: bool) -> None:
        self.game, self.certify = game, certify
        self._rounds: list[tuple[Removal, ...]] = []
        self._method: ByCases | ByVertices | None = None

    def run(self, executor: Executor | None, budget: float = inf) -> bool:
        """Whether the search came to its end within the budget of work."""
        polytopes = self._undominated()
        shape = [polytope.width for polytope in polytopes]
        bound, is_searchable = sizes.vertex_bound(shape), sizes.is_searchable(shape)
        is_small = bound <= sizes.CLASSROOM_VERTICES
        if sizes.is_very_thin(shape) or (is_small and not self.certify):
            self._method = ByVertices(polytopes)
            return True
        if is_searchable and _favours_vertices(polytopes, is_small):
            self._method = vertices = ByVertices(polytopes)
            if not (self.certify and vertices.are_few_and_isolated):
                return True
        self._method = cases = ByCases(polytopes)
        for work in cases.run(executor):
            if work > budget:
                return False
            # Change course once the cases have cost what the vertices are likely to.
            is_dearer = is_searchable and work * _VERTICES_PER_STEP > bound
            if is_dearer and cases.count > _FEW_EQUILIBRIA:
                self._method = ByVertices(polytopes)
                break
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
        if is_thin or not sizes.is_searchable(game.shape):
            reduction = Reduction(game)
            self._rounds = list(reduction.rounds(weak=False, mixed=is_thin))
            kept = reduction.left
        return [BestReplyPolytope(game, player, kept) for player in (0, 1)]


def _favours_vertices(polytopes: Sequence[BestReplyPolytope], is_small: bool) -> bool:
    """Whether the vertices are likely to be the quicker proof, so that they should come first."""
    if count_pure_equilibria(*polytopes) >= _MANY_PURE:
        return True  # as in a game of coordination, where most vertices are equilibria
    payoffs = max(len({entry for row in own.matrix for entry in row}) for own in polytopes)
    return (is_small or payoffs <= _FEW_PAYOFFS) and any(own.has_pure_tie() for own in polytopes)


def _equilibrium(
    p: BestReplyPolytope, x: tuple[MixedStrategy, Fraction], y: tuple[MixedStrategy, Fraction]
) -> Equilibrium:
    (row, col_payoff), (col, row_payoff) = x, y
    return Equilibrium((row, col), (row_payoff, col_payoff), p.players)
