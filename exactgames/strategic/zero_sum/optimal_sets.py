"""All optimal strategies of a constant-sum game."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ...base.deadline import Deadline, tick
from ...linear.matrix_game import optimal_tableau
from ...linear.vertices import walk
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..profiles import Equilibrium
from .minimax import Minimax, minimax, other_optimum, usable_strategies


@dataclass(frozen=True)
class OptimalSets:
    """A player's optimal strategies are the mixtures of that player's extreme ones."""

    solution: Minimax
    rows: tuple[MixedStrategy, ...]
    cols: tuple[MixedStrategy, ...]

    @property
    def value(self) -> Fraction:
        return self.solution.value

    def equilibria(self) -> Iterator[Equilibrium]:
        payoffs, players = self.solution.payoffs, self.solution.game.players
        return (Equilibrium((row, col), payoffs, players) for row in self.rows for col in self.cols)


def optimal_sets(game: Game, deadline: Deadline | None = None) -> OptimalSets:
    """Both players' extreme optimal strategies, or those found before the deadline."""
    solution = minimax(game)
    found = [{mix} for mix in solution.strategies]
    with deadline or Deadline():
        for player, own in enumerate(found):
            own.update(further_optima(solution, player))
    rows, cols = (
        tuple(sorted(own, key=lambda mix: (len(mix.support), mix.support, tuple(mix))))
        for own in found
    )
    return OptimalSets(solution, rows, cols)


def further_optima(solution: Minimax, player: int) -> Iterator[MixedStrategy]:
    """Nothing if the solution's strategy is the only one; else each extreme one, with repeats."""
    if other := other_optimum(solution, player):
        yield other
        for mix in _extreme_optima(solution, player):
            yield mix
            tick(1)


def _extreme_optima(solution: Minimax, player: int) -> Iterator[MixedStrategy]:
    """A strategy for each basis of the optimal face of the player's program, so with repeats."""
    usable = usable_strategies(solution, player)
    # A copy of a reply would add no vertex, and would multiply the bases.
    replies = dict.fromkeys(
        tuple(row[k] for k in usable) for row in solution.game.matrix(1 - player)
    )
    tableau = optimal_tableau(list(replies))
    # On the optimal face, every variable that has a cost stays at zero.
    *body, costs = tableau.rows
    free = [col for col in range(len(tableau.nonbasic)) if costs[col] == 0]
    tableau.rows = [[row[col] for col in (*free, -1)] for row in body]
    tableau.nonbasic = [tableau.nonbasic[col] for col in free]
    for at in walk(tableau):
        values = {
            usable[k]: row[-1] for k, row in zip(at.basic, at.rows, strict=True) if k < len(usable)
        }
        total = sum(values.values())
        weights = {k: Fraction(value, total) for k, value in values.items()}
        yield MixedStrategy.on(weights, solution.game.strategies[player])
