"""Whether some mix has more pure best replies than it has strategies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from ...linear.scaling import integers
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..profiles import Equilibrium
from .best_reply_polytope import BestReplyPolytope


@dataclass(frozen=True)
class Degeneracy:
    """A mix of `player` to which the other has more pure best replies than it has strategies."""

    player: int
    mix: MixedStrategy
    best_replies: tuple[int, ...]


class Ties(NamedTuple):
    """`is_degenerate` is None if that is not settled."""

    is_degenerate: bool | None = None
    witness: Degeneracy | None = None


def all_ties(game: Game) -> Ties:
    """Settle it, with a witness that plays the fewest strategies. Unless a pure strategy shows a
    tie, that takes a visit to every vertex."""
    players = (0,) if game.matrix(0) == game.matrix(1) else (0, 1)
    polytopes = [BestReplyPolytope(game, player) for player in players]
    for polytope in polytopes:
        if witness := next(ties_among(polytope, _pure(game, polytope.player)), None):
            return Ties(True, witness)
    witnesses: list[Degeneracy] = []
    for polytope in polytopes:
        tied = filter(polytope.is_degenerate, polytope.vertices)
        supports = [(polytope.support(vertex), vertex) for vertex in tied]
        if supports:
            *_, vertex = min((support.bit_count(), support, vertex) for support, vertex in supports)
            witnesses += ties_among(polytope, [polytope.point(vertex)[0]])
    return _simplest(witnesses) or Ties(False)


def ties_in_sight(game: Game, found: Iterable[Equilibrium]) -> Ties:
    """The ties that a pure strategy or a mix of these equilibria shows."""
    witnesses: list[Degeneracy] = []
    for player in (0, 1):
        mixes = [*_pure(game, player), *dict.fromkeys(item.strategies[player] for item in found)]
        witnesses += ties_among(BestReplyPolytope(game, player), mixes)
    return _simplest(witnesses) or Ties()


def _simplest(witnesses: list[Degeneracy]) -> Ties | None:
    return Ties(True, min(witnesses, key=lambda tie: len(tie.mix.support))) if witnesses else None


def _pure(game: Game, player: int) -> list[MixedStrategy]:
    return [MixedStrategy.pure(k, game.strategies[player]) for k in range(game.shape[player])]


def ties_among(polytope: BestReplyPolytope, mixes: Iterable[MixedStrategy]) -> Iterator[Degeneracy]:
    """The witnesses among these mixes of the player whose whole polytope this is."""
    for mix in mixes:
        weights, _ = integers([mix[k] for k in mix.support])
        earned = [sum(map(mul, weights, [row[k] for k in mix.support])) for row in polytope.matrix]
        if earned.count(best := max(earned)) > len(weights):
            replies = tuple(k for k, payoff in enumerate(earned) if payoff == best)
            yield Degeneracy(polytope.player, mix, replies)
