"""The most that each of two players can guarantee, with a strategy that does.

The player's mix earns at least the level against every reply, and the opponent has a mix, the
punishment, against which nothing earns more.
"""

from typing import Any

from ..games import read_two_player_game
from ..profiles import read_profile
from ..reading import fields, numbers
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    _, levels, strategies = fields(claim, "claim", "kind", "levels", "strategies")
    levels = numbers(levels, "claim.levels", 2)
    strategies = read_profile(strategies, "claim.strategies", game)
    (punishments,) = fields(witness, "witness", "punishments")
    punishments = read_profile(punishments, "witness.punishments", game)

    parts = []
    for player, level in enumerate(levels):
        name, matrix, own = game.players[player], game.matrix(player), strategies[player]
        floor = min(map(own.expected, zip(*matrix, strict=True)))
        require(floor >= level, "secures", "the mix of {} guarantees only {}", name, floor)
        ceiling = max(map(punishments[1 - player].expected, matrix))
        require(ceiling <= level, "held-down", "the punishment lets {} earn {}", name, ceiling)
        parts.append(
            f"{show(name)} can guarantee {show(level)} and no more, by playing "
            f"{own.describe(game.strategies[player])}"
        )
    return f"In {game.describe()} {parts[0]}; {parts[1]}."
