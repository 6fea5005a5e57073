"""A list of profiles is not all the equilibria: here is one that it lacks."""

from typing import Any

from ..games import read_game
from ..profiles import describe_profile, read_profile
from ..reading import fields, items
from ..rules import require
from .equilibria import describe_profiles, read_equilibria


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    entries = items(fields(claim, "claim", "kind", "listed")[1], "claim.listed")
    listed = [read_profile(entry, "claim.listed", game) for entry in entries]
    (missing,) = read_equilibria(game, fields(witness, "witness", "missing"))
    weights = [own.weights for own in missing]
    require(
        all([own.weights for own in profile] != weights for profile in listed),
        "not-listed",
        "witness.missing is in the list",
    )
    return (
        f"The list [{describe_profiles(game, listed)}] is not all the Nash equilibria of "
        f"{game.describe()}, because it lacks {describe_profile(game, missing)}."
    )
