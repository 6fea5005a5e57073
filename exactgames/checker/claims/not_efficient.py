"""An outcome is not Pareto efficient, or is not the only one that is."""

from typing import Any

from ..games import read_game
from ..outcomes import describe_outcome, payoffs_at, read_outcome
from ..reading import choice, fields
from ..rules import require
from .pareto import improves


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, outcome, among = fields(claim, "claim", "kind", "outcome", "as")
    outcome = read_outcome(outcome, "claim.outcome", game.shape)
    other = read_outcome(fields(witness, "witness", "other")[0], "witness.other", game.shape)
    first, second = describe_outcome(game, outcome), describe_outcome(game, other)
    if choice(among, "claim.as", ("one", "only")) == "one":
        require(
            improves(payoffs_at(game, other), payoffs_at(game, outcome)),
            "improvement",
            "witness.other does not improve on claim.outcome",
        )
        return (
            f"{first} is not a Pareto-efficient outcome of {game.describe()}, because {second} "
            "pays nobody less and somebody more."
        )
    payoffs, cells = payoffs_at(game, other), zip(*game.payoffs, strict=True)
    require(
        other != outcome and not any(improves(cell, payoffs) for cell in cells),
        "other-efficient",
        "witness.other is not another efficient outcome",
    )
    return f"{second} is a Pareto-efficient outcome of {game.describe()}, and is not {first}."
