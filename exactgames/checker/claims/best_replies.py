"""Every player's best replies to every pure profile of the others."""

from typing import Any

from ..games import read_game
from ..outcomes import best_reply_sets
from ..reading import fields, indices, items
from ..rules import require


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    where = "claim.replies"
    _, replies = fields(claim, "claim", "kind", "replies")
    for player, sets in enumerate(items(replies, where, len(game.players))):
        count = game.shape[player]
        claimed = [indices(own, where, count) for own in items(sets, where)]
        require(
            claimed == best_reply_sets(game, player),
            "best-reply-sets",
            "the best replies of {} are not those listed",
            game.players[player],
        )
    return (
        f"In {game.describe()} each player's best pure replies to each pure choice of the others "
        "are exactly those listed."
    )
