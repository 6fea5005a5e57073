"""A mix does not dominate a pure strategy: here is a choice of the others where it falls short."""

from typing import Any

from ..plays import read_column
from ..reading import fields
from ..rules import require, show
from .dominates import read_claim


def check(subject: Any, claim: Any, witness: Any) -> str:
    play, k, dominance = read_claim(subject, claim)
    game, label = play.game, play.game.strategies[play.player][k]
    (against,) = fields(witness, "witness", "against")
    column, reply = read_column(game, play.player, against, "witness.against")
    ours, theirs = play.mix.expected(column), column[k]
    duplicate = play.payoffs() == game.matrix(play.player)[k]
    require(
        ours < theirs or (ours == theirs and dominance == "strict") or duplicate,
        "counterexample",
        "against that choice claim.dominator earns {}, and the other strategy {}",
        ours,
        theirs,
    )
    why = f"against {reply} they earn {show(ours)} and {show(theirs)}"
    return (
        f"For {play.name} in {game.describe()}, {play.describe()} does not {dominance}ly dominate "
        f"{show(label)}, because {'they always earn the same' if duplicate else why}."
    )
