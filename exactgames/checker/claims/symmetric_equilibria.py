"""Exactly these are the extreme symmetric equilibria of a symmetric two-player game.

Both players have the same best-reply polytope. The symmetric equilibria are a union of its faces,
and on a face the payoff is 1/sum(z) less the shift, so it is largest at a vertex.
"""

from typing import Any

from ..games import read_two_player_game
from ..polytopes import vertices
from ..profiles import payoff_and_best
from ..reading import fields
from ..rules import require, show
from .all_equilibria import compare
from .equilibria import describe_profiles, read_equilibria


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    matrix = game.matrix(0)
    require(matrix == game.matrix(1), "symmetric-game", "the game is not symmetric")
    profiles = read_equilibria(game, fields(claim, "claim", "kind", "equilibria")[1])
    count = len(matrix)
    own_best_replies = (z for z in vertices(matrix, witness) if z.values.keys() <= z.replies)
    compare(profiles, ((z.weights(range(count), count),) * 2 for z in own_best_replies))
    best = max(payoff_and_best(game, 0, profile)[0] for profile in profiles)
    return (
        f"The extreme symmetric equilibria of {game.describe()} are exactly these {len(profiles)}: "
        f"{describe_profiles(game, profiles)}. "
        f"The best symmetric equilibrium pays {show(best)}."
    )
