"""All optimal strategies of a constant-sum game, and whether a player has more than one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..linear.matrix_game import optimal_strategy_that_gains, optimal_tableau
from ..linear.simplex import MatrixSolution
from ..linear.vertices import walk
from ..model.game import Game
from ..model.strategy import MixedStrategy
from .minimax import Minimax, certified_minimax, minimax
from .profiles import Equilibrium, pure_payoffs
from .watch import Watch


@dataclass(frozen=True)
class OptimalSets:
    """A player's optimal strategies are the mixtures of that player's extreme ones."""

    solution: Minimax
    rows: tuple[MixedStrategy, ...]
    cols: tuple[MixedStrategy, ...]

    @property
    def value(self) -> Fraction:
        return self.solution.value

    def equilibria(self) -> list[Equilibrium]:
        payoffs = self.solution.payoffs
        return [Equilibrium((row, col), payoffs) for row in self.rows for col in self.cols]


def optimal_sets(game: Game) -> OptimalSets:
    return find_optimal_sets(game, Watch())


def find_optimal_sets(game: Game, watch: Watch) -> OptimalSets:
    solution = minimax(game)
    found = [{mix: None} for mix in solution.strategies]
    with watch:
        for player, own in enumerate(found):
            if other := other_optimum(solution, player):
                own[other] = None
                for mix in _extreme_optima(solution, player):
                    own[mix] = None
                    watch.tick()
    rows, cols = (
        tuple(sorted(own, key=lambda mix: (len(mix.support), mix.support, tuple(mix))))
        for own in found
    )
    return OptimalSets(solution, rows, cols)


def other_optimum(solution: Minimax, player: int) -> MixedStrategy | None:
    """Another extreme optimal strategy of the player, or None if the solution's is the only one.

    The solution's is a vertex, so any other must leave one of its tight inequalities slack.
    """
    game, own, value = solution.game, solution.strategies[player], solution.payoffs[player]
    usable, tight = _best_replies(solution, player), _best_replies(solution, 1 - player)
    if len(usable) == len(own.support) and len(tight) == len(
        solution.strategies[1 - player].support
    ):
        return None
    matrix = game.matrix(player)
    margins = [[payoff - value for payoff in matrix[i]] for i in usable]
    slack = [
        sum(row[j] for j in tight) + (not own[i]) for i, row in zip(usable, margins, strict=True)
    ]
    weights = optimal_strategy_that_gains(margins, slack)
    if weights is None:
        return None
    other = MixedStrategy.on(dict(zip(usable, weights, strict=True)), own.labels)
    row, col = (other, solution.col) if player == 0 else (solution.row, other)
    certified_minimax(game, MatrixSolution(solution.value, tuple(row), tuple(col)))
    return other


def _best_replies(solution: Minimax, player: int) -> Sequence[int]:
    """To the other's optimal strategy. No optimal strategy plays anything else."""
    earned = pure_payoffs(solution.game, player, [solution.strategies[1 - player]])
    value = solution.payoffs[player]
    return [k for k, payoff in enumerate(earned) if payoff == value]


def _extreme_optima(solution: Minimax, player: int) -> Iterator[MixedStrategy]:
    """With repeats: one for each basis of the optimal face of the player's linear program."""
    usable = _best_replies(solution, player)
    tableau = optimal_tableau(
        [[row[k] for k in usable] for row in solution.game.matrix(1 - player)]
    )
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
