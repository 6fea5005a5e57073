"""No equilibrium of a two-player game has this mix in it.

In an equilibrium the other player would mix best replies to it. Another mix earns more against
each of those, and so against every mixture of them.
"""

from typing import Any

from ..games import read_two_player_game
from ..plays import read_play
from ..reading import fields
from ..rules import require


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    _, player, weights = fields(claim, "claim", "kind", "player", "strategy")
    play = read_play(game, player, weights, "claim.strategy")
    better = read_play(game, player, fields(witness, "witness", "better")[0], "witness.better")
    earned, ours, theirs = play.replies(), play.payoffs(), better.payoffs()
    best = max(earned)
    replies = [j for j, payoff in enumerate(earned) if payoff == best]
    require(
        all(theirs[j] > ours[j] for j in replies),
        "better-against-replies",
        "witness.better does not earn more against every best reply",
    )
    return (
        f"{play.name} does not play {play.describe()} in any Nash equilibrium of "
        f"{game.describe()}, because {better.describe()} earns more against each of the best "
        f"replies to it, {game.describe_set(1 - play.player, replies)}."
    )
