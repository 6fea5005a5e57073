"""Each player's most even optimal strategy: the one whose weights have the least sum of squares.

The multiples of a player's optimal strategies form a cone. Its nearest point to (1, ..., 1), scaled
to sum 1, is the most even of them. The multipliers of that projection become the certificate.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from operator import sub
from typing import Any, NamedTuple

from ...base.numbers import write_number, write_numbers
from ...linear.projection import project
from ...linear.scaling import integer_matrix, integers
from ...model.assurance import Statement
from ...model.certify import certify
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..profiles import pure_payoffs
from .minimax import Minimax, minimax, usable_strategies


@dataclass(frozen=True, repr=False)
class MostEven(Minimax):
    """The `value`, and for each player the optimal strategy with the least sum of squares."""

    @property
    def statements(self) -> tuple[Statement, ...]:
        words = "these are the most even strategies that guarantee the value"
        return (Statement(words, _claim(self.value, self.row, self.col)),)


class _Optimum(NamedTuple):
    """A most even strategy, and a multiplier for each of the other player's pure strategies."""

    mix: MixedStrategy
    multipliers: list[Fraction]


def most_even(game: Game) -> MostEven:
    solution = minimax(game)
    row, col = (_most_even(solution, player) for player in (0, 1))
    totals = [sum(own.multipliers, Fraction(0)) for own in (row, col)]
    replies = [
        write_numbers([multiplier / total for multiplier in own.multipliers])
        for own, total in zip((row, col), totals, strict=True)
    ]
    witness = {"replies": replies, "multipliers": write_numbers(totals)}
    certificate = certify(solution.game, _claim(solution.value, row.mix, col.mix), witness)
    return MostEven(solution.game, solution.value, row.mix, col.mix, certificate)


def _claim(value: Fraction, row: MixedStrategy, col: MixedStrategy) -> dict[str, Any]:
    strategies = [write_numbers(row), write_numbers(col)]
    return {"kind": "most-even", "value": write_number(value), "strategies": strategies}


def _most_even(solution: Minimax, player: int) -> _Optimum:
    """A mix of usable strategies is optimal if it earns the same against all that the other player
    plays, and no less against the rest. Put so, the value and its many digits stay out of it."""
    game, opposing = solution.game, solution.strategies[1 - player]
    usable = usable_strategies(solution, player)
    payoffs, scale = integer_matrix([game.matrix(player)[i] for i in usable])
    columns = list(zip(*payoffs, strict=True))
    played, unplayed = opposing.support, [j for j, weight in enumerate(opposing) if not weight]
    gains = [list(map(sub, column, columns[played[0]])) for column in columns]
    axes = [[int(i == k) for i in usable] for k in usable]
    point, found = project(
        [1] * len(usable), [gains[j] for j in played], [*(gains[j] for j in unplayed), *axes]
    )
    total = sum(point)
    weights = {i: entry / total for i, entry in zip(usable, point, strict=True)}
    mix = MixedStrategy.on(weights, game.strategies[player])
    by_reply = dict(zip([*played, *unplayed], found, strict=False))
    multipliers = [by_reply[j] * scale / total for j in range(len(opposing))]
    multipliers[played[0]] -= sum(multipliers)
    return _Optimum(mix, _raised(multipliers, solution, player))


def _raised(multipliers: list[Fraction], solution: Minimax, player: int) -> list[Fraction]:
    """Multipliers of sum 0 that suit the usable strategies, made positive and fit for all.

    Against the other's optimal strategy a usable one earns the value, and any other less. So enough
    of it is added, in whole numbers, which bring in no new denominator.
    """
    game, opposing = solution.game, solution.strategies[1 - player]
    matrix, value = game.matrix(player), solution.payoffs[player]
    losses = [value - earned for earned in pure_payoffs(game, player, [opposing])]
    largest = ceil(max(map(abs, multipliers)))
    # No strategy earns this much against the multipliers, and no sum of squares is above 1.
    excess = len(multipliers) * largest * ceil(max(max(map(abs, row)) for row in matrix)) + 1
    needed = max(
        [largest / min(filter(None, opposing)), *(excess / loss for loss in losses if loss)]
    )
    counts, denominator = integers(opposing)
    times = needed // denominator + 1
    return [own + times * count for own, count in zip(multipliers, counts, strict=True)]
