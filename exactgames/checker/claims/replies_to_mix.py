"""One player's best pure replies to the others' mixes."""

from typing import Any

from ..games import read_game
from ..mixes import mix
from ..profiles import pure_payoffs
from ..reading import fields, index, indices, items, numbers
from ..rules import require, show


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, player, against, replies = fields(claim, "claim", "kind", "player", "against", "replies")
    player = index(player, "claim.player", len(game.players))
    labels = game.strategies[:player] + game.strategies[player + 1 :]
    others = [
        mix(weights, "claim.against", len(own))
        for weights, own in zip(items(against, "claim.against", len(labels)), labels, strict=True)
    ]
    replies = indices(replies, "claim.replies", game.shape[player])
    claimed = numbers(fields(witness, "witness", "payoffs")[0], "witness.payoffs")

    payoffs = pure_payoffs(game, player, others)
    require(claimed == payoffs, "reply-payoffs", "witness.payoffs are not what the replies earn")
    best = max(payoffs)
    require(
        replies == [k for k, payoff in enumerate(payoffs) if payoff == best],
        "replies-to-mix",
        "claim.replies is not the set of strategies that earn the most",
    )
    mixes = " and ".join(other.describe(own) for other, own in zip(others, labels, strict=True))
    return (
        f"In {game.describe()} the best pure replies of {show(game.players[player])} to {mixes} "
        f"are exactly {game.describe_set(player, replies)}, which earn {show(best)}."
    )
