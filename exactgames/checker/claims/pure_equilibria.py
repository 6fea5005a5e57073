"""All the Nash equilibria in pure strategies, of a game of any number of players."""

from typing import Any

from ..games import read_game
from ..outcomes import describe_outcomes, pure_equilibria, read_outcomes
from ..reading import fields
from ..rules import require


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    _, listed = fields(claim, "claim", "kind", "equilibria")
    listed = read_outcomes(listed, "claim.equilibria", game)
    require(
        listed == pure_equilibria(game),
        "pure-equilibria",
        "claim.equilibria is not the list, in order, of the outcomes at which nobody can gain",
    )
    if not listed:
        return f"There is no Nash equilibrium in pure strategies in {game.describe()}."
    count = "is exactly 1 pure Nash equilibrium"
    if len(listed) > 1:
        count = f"are exactly {len(listed)} pure Nash equilibria"
    return f"There {count} in {game.describe()}: {describe_outcomes(game, listed)}."
