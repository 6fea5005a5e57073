"""An outcome is Pareto efficient: one of perhaps several, or the only one.

It is the only one if it improves on every other.
"""

from typing import Any

from ..games import read_game
from ..outcomes import describe_outcome, payoffs_at, read_outcome
from ..reading import choice, fields
from ..rules import require
from .pareto import improves


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    _, outcome, among = fields(claim, "claim", "kind", "outcome", "as")
    outcome = read_outcome(outcome, "claim.outcome", game.shape)
    only = choice(among, "claim.as", ("one", "only")) == "only"
    own, cells = payoffs_at(game, outcome), list(zip(*game.payoffs, strict=True))
    require(
        not any(improves(cell, own) for cell in cells),
        "unimproved",
        "another outcome improves on claim.outcome",
    )
    require(
        not only or sum(improves(own, cell) for cell in cells) == len(cells) - 1,
        "improves-on-all",
        "claim.outcome does not improve on every other outcome",
    )
    return (
        f"{describe_outcome(game, outcome)} is {'the only' if only else 'a'} Pareto-efficient "
        f"outcome of {game.describe()}."
    )
