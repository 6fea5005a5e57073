"""The outcomes that no other outcome improves on, and those with the largest total.

An outcome *improves on* another if it pays nobody less and somebody more. Every outcome that is
not listed is improved on by a listed one, so by transitivity only the listed need comparing.
"""

from itertools import pairwise
from operator import ge
from typing import Any

from ..dominance import any_dominated
from ..games import read_game
from ..outcomes import describe_outcomes, read_outcomes
from ..reading import Number, fields, index, items, number
from ..rules import require, show

Payoffs = tuple[Number, ...]


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, efficient, largest, total = fields(
        claim, "claim", "kind", "efficient", "largest_total", "total"
    )
    efficient = read_outcomes(efficient, "claim.efficient", game)
    largest = read_outcomes(largest, "claim.largest_total", game)
    total = number(total, "claim.total")
    require(
        all(first < second for first, second in pairwise(efficient)),
        "outcomes-in-order",
        "claim.efficient must be in increasing order",
    )
    cells = list(zip(*game.payoffs, strict=True))
    positions = list(map(game.position, efficient))
    frontier = [cells[position] for position in positions]
    listed = set(positions)
    rest = [cell for position, cell in enumerate(cells) if position not in listed]
    better = items(fields(witness, "witness", "better")[0], "witness.better", len(rest))
    for cell, k in zip(rest, better, strict=True):
        require(
            improves(frontier[index(k, "witness.better", len(frontier))], cell),
            "improved-on",
            "an outcome that is left out is not improved on by the one given for it",
        )
    require(
        _none_improves(set(frontier)), "efficient", "one listed outcome improves on another one"
    )

    # An improvement raises the total, so the largest total is on the frontier.
    totals = list(map(sum, frontier))
    most = max(totals)
    require(total == most, "total", "the largest total is {}", most)
    require(
        largest == [outcome for outcome, own in zip(efficient, totals, strict=True) if own == most],
        "largest-total",
        "claim.largest_total is not the list, in order, of the outcomes with the largest total",
    )
    return (
        f"The Pareto-efficient outcomes of {game.describe()} are exactly "
        f"{describe_outcomes(game, efficient)}. The largest total is {show(total)}, at exactly "
        f"{describe_outcomes(game, largest)}."
    )


def improves(better: Payoffs, worse: Payoffs) -> bool:
    return better != worse and all(map(ge, better, worse))


def _none_improves(cells: set[Payoffs]) -> bool:
    if all(len(cell) == 2 for cell in cells):
        return all(low[1] > high[1] for low, high in pairwise(sorted(cells)))
    # In a constant-sum game every outcome is efficient, and there may be millions.
    return len(set(map(sum, cells))) == 1 or not any_dominated(list(cells), weak=True)
