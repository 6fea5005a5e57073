"""Exactly which strategies of each player are dominated, and so whether one is dominant.

A dominated strategy comes with its dominator. Where mixtures may dominate, each of the others
comes with a belief to which it is a best reply.
"""

from collections.abc import Sequence
from typing import Any

from ..dominance import any_dominated, dominates
from ..games import read_game
from ..mixes import Mix
from ..reading import Number, choice, fields, indices, items, numbers
from ..rules import require, show
from ..work import spend


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    count = len(game.players)
    _, dominance, by, dominated = fields(claim, "claim", "kind", "dominance", "by", "dominated")
    weak = choice(dominance, "claim.dominance", ("strict", "weak")) == "weak"
    mixed = choice(by, "claim.by", ("pure", "mixed")) == "mixed"
    dominated = items(dominated, "claim.dominated", count)
    dominators, beliefs = fields(witness, "witness", "dominators", "beliefs")
    dominators = items(dominators, "witness.dominators", count)
    beliefs = items(beliefs, "witness.beliefs", count)

    parts = []
    for player, labels in enumerate(game.strategies):
        rows = game.matrix(player)
        beaten = indices(dominated[player], "claim.dominated", len(rows))
        rest = sorted(set(range(len(rows))) - set(beaten))
        own = items(dominators[player], "witness.dominators", len(beaten))
        for k, dominator in zip(beaten, own, strict=True):
            require(
                dominates(_mixed_row(dominator, rows, mixed), rows[k], weak),
                "dominator",
                "{} is not dominated by the strategy given for it",
                labels[k],
            )
        own = items(beliefs[player], "witness.beliefs", len(rest) if mixed else 0)
        if mixed:
            spend(3 * len(rest) * len(rows))
            for k, belief in zip(rest, own, strict=True):
                _check_belief(belief, rows, k, weak)
        else:
            require(
                not any_dominated([rows[k] for k in rest], weak),
                "undominated",
                "a dominated strategy of {} is not listed",
                game.players[player],
            )
        part = f"{game.describe_set(player, beaten)} for {show(game.players[player])}"
        if len(rest) == 1:
            part += f", so {show(labels[rest[0]])} is {dominance}ly dominant"
        parts.append(part)
    return (
        f"In {game.describe()} the strategies that a {by} strategy {dominance}ly dominates are "
        f"exactly {'; and '.join(parts)}."
    )


def _sparse_mix(value: Any, where: str, count: int) -> tuple[list[int], Mix]:
    on, weights = fields(value, where, "on", "weights")
    on = indices(on, where, count)
    return on, Mix(numbers(weights, where, len(on)), where)


def _mixed_row(value: Any, rows: list[list[Number]], mixed: bool) -> Sequence[Number]:
    on, weights = _sparse_mix(value, "a dominator", len(rows))
    require(mixed or len(on) == 1, "pure-dominator", "the claim says pure, but a dominator is not")
    if len(on) == 1:
        return rows[on[0]]
    return [weights.expected(column) for column in zip(*(rows[k] for k in on), strict=True)]


def _check_belief(value: Any, rows: list[list[Number]], k: int, weak: bool) -> None:
    on, belief = _sparse_mix(value, "a belief", len(rows[k]))
    require(
        not weak or len(belief.support) == len(rows[k]),
        "full-belief",
        "to rule out weak dominance, a belief must give weight to every choice of the others",
    )
    lines = [[row[j] for j in on] for row in rows]
    is_best = belief.expected(lines[k]) == belief.most(lines)
    require(is_best, "belief", "a strategy is not a best reply to its belief")
