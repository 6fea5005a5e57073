"""A game has infinitely many equilibria: here are two that differ for one player only.

Every payoff is linear in that player's mix, so all the profiles between them are equilibria too.
"""

from collections.abc import Sequence
from typing import Any

from ..games import read_game
from ..profiles import Profile
from ..reading import fields
from ..rules import require
from .equilibria import describe_profiles, read_equilibria


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    profiles = read_equilibria(game, fields(claim, "claim", "kind", "equilibria")[1])
    require(
        len(profiles) == 2 and has_segment(profiles),
        "segment",
        "claim.equilibria must be two profiles that differ for one player only",
    )
    return (
        f"In {game.describe()} there are infinitely many Nash equilibria, among them every mixture "
        f"of these two: {describe_profiles(game, profiles)}."
    )


def has_segment(profiles: Sequence[Profile]) -> bool:
    """Whether two of these distinct profiles differ for one player only."""
    weights = [tuple(tuple(own.weights) for own in profile) for profile in profiles]
    return any(
        len({own[:player] + own[player + 1 :] for own in weights}) < len(weights)
        for player in range(len(weights[0]) if weights else 0)
    )
