"""The value of a constant-sum game, optimal strategies, and whether they are unique."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...base.numbers import write_number, write_numbers
from ...base.printing import shortened
from ...linear.matrix_game import optimal_strategy_that_gains, solve_by_pivoting, solve_matrix_game
from ...linear.simplex import MatrixSolution
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled
from ...model.game import Game
from ...model.requirements import require_constant_sum
from ...model.result import Result
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_words, who_plays_what, with_decimal
from ...render import Bullets, Document, Inline, Paragraph, Strong
from ..dominance.reduction import Reduction
from ..profiles import Equilibrium, equilibria_as_json, pure_payoffs

# Up to this many strategies each, the answer is the one that a person reaches by dominance first.
CLASSROOM_SIZE = 20


@dataclass(frozen=True, repr=False)
class Minimax(Result, Labelled):
    """The `value` to the row player, and an optimal strategy for each player.

    It unpacks into the strategies: `row, col = minimax(game)`.
    """

    game: Game
    value: Fraction
    row: MixedStrategy
    col: MixedStrategy
    certificate: Certificate = field(compare=False)

    @property
    def strategies(self) -> tuple[MixedStrategy, MixedStrategy]:
        return self.row, self.col

    @property
    def payoffs(self) -> tuple[Fraction, Fraction]:
        return self.value, (self.game.constant_sum or 0) - self.value

    @property
    def equilibrium(self) -> Equilibrium:
        return Equilibrium(self.strategies, self.payoffs, self.game.players)

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = {"kind": "minimax", "value": write_number(self.value)}
        witness = {"row": write_numbers(self.row), "col": write_numbers(self.col)}
        return (Statement("these strategies guarantee the value", claim, witness),)

    def __iter__(self) -> Iterator[MixedStrategy]:
        return iter(self.strategies)

    def to_dict(self) -> dict[str, Any]:
        return {"value": self.value, **self.equilibrium.to_dict()}

    def as_json(self) -> dict[str, Any]:
        return equilibria_as_json(self.game, [self.equilibrium]) | super().as_json()

    def document(self) -> Document:
        first, second = self.game.players
        value: list[Inline] = [Strong(["Value ", with_decimal(self.value)]), f" to {first}"]
        if not self.game.is_zero_sum:
            value += [", which leaves ", with_decimal(self.payoffs[1]), f" to {second}"]
        plays = who_plays_what(self.game.players, map(mix_in_words, self.strategies))
        return Document([Paragraph(value), Bullets(plays)])

    def __repr__(self) -> str:
        return f"Minimax(value={shortened(self.value)}, row={self.row}, col={self.col})"


def minimax(game: Game) -> Minimax:
    require_constant_sum(game, "minimax")
    if max(game.shape) > CLASSROOM_SIZE:
        return certified_minimax(game, solve_matrix_game(game.matrix(0)))
    solution, evidently_unique = solve_by_pivoting(game.matrix(0))
    return certified_minimax(game, solution if evidently_unique else _by_dominance_first(game))


def certified_minimax(game: Game, solution: MatrixSolution) -> Minimax:
    claim = {"kind": "minimax", "value": write_number(solution.value)}
    witness = {"row": write_numbers(solution.row), "col": write_numbers(solution.col)}
    row, col = map(MixedStrategy, (solution.row, solution.col), game.strategies)
    return Minimax(game, solution.value, row, col, certify(game, claim, witness))


def _by_dominance_first(game: Game) -> MatrixSolution:
    """Cross out weakly dominated strategies, then copies; take a saddle point if there is one."""
    reduction = Reduction(game)
    for drop_duplicates in (False, True):
        for _ in reduction.rounds(weak=True, mixed=False, drop_duplicates=drop_duplicates):
            pass
    matrix, (rows, cols) = game.matrix(0), reduction.left
    best_row = max(rows, key=lambda i: min(matrix[i][j] for j in cols))
    best_col = min(cols, key=lambda j: max(matrix[i][j] for i in rows))
    if min(matrix[best_row][j] for j in cols) == max(matrix[i][best_col] for i in rows):
        rows, cols = [best_row], [best_col]
    reduced, _ = solve_by_pivoting([[matrix[i][j] for j in cols] for i in rows])
    row = MixedStrategy.on(dict(zip(rows, reduced.row, strict=True)), game.strategies[0])
    col = MixedStrategy.on(dict(zip(cols, reduced.col, strict=True)), game.strategies[1])
    return MatrixSolution(reduced.value, tuple(row), tuple(col))


def other_optimum(solution: Minimax, player: int) -> MixedStrategy | None:
    """Another extreme optimal strategy of the player, or None if the solution's is the only one.

    The solution's is a vertex, so any other must leave one of its tight inequalities slack.
    """
    game, own, value = solution.game, solution.strategies[player], solution.payoffs[player]
    usable, tight = usable_strategies(solution, player), usable_strategies(solution, 1 - player)
    opposing = solution.strategies[1 - player]
    if len(usable) == len(own.support) and len(tight) == len(opposing.support):
        return None
    matrix = game.matrix(player)
    margins = [[payoff - value for payoff in matrix[i]] for i in usable]
    # What each strategy adds to the slack of the tight replies and of the weights that are 0.
    slack = [
        sum(row[j] for j in tight) + (0 if own[i] else 1)
        for i, row in zip(usable, margins, strict=True)
    ]
    weights = optimal_strategy_that_gains(margins, slack)
    if weights is None:
        return None
    other = MixedStrategy.on(dict(zip(usable, weights, strict=True)), own.labels)
    row, col = (other, solution.col) if player == 0 else (solution.row, other)
    # Only for its check: the other strategy is shown, but its certificate is not kept.
    certified_minimax(game, MatrixSolution(solution.value, tuple(row), tuple(col)))
    return other


def usable_strategies(solution: Minimax, player: int) -> Sequence[int]:
    """The player's best replies to the other's optimal strategy. No optimal strategy plays anything
    else."""
    earned = pure_payoffs(solution.game, player, [solution.strategies[1 - player]])
    value = solution.payoffs[player]
    return [k for k, payoff in enumerate(earned) if payoff == value]
