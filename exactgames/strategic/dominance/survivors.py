"""The two strategies that a worked solution's p or q is about, once dominated ones are gone."""

from itertools import product

from ...model.game import Game
from .elimination import eliminate

# Nobody reduces a larger game by hand.
_MOST_STRATEGIES = 24


def surviving_pair(game: Game, player: int) -> tuple[int, ...]:
    """The player's two strategies that elimination leaves. There are none if no kind of dominance
    leaves two, or if different kinds leave different pairs."""
    if sum(game.shape) > _MOST_STRATEGIES:
        return ()
    left = {
        eliminate(game, weak=weak, mixed=mixed, drop_duplicates=weak).remaining[player]
        for weak, mixed in product((False, True), repeat=2)
    }
    pairs = [kept for kept in left if len(kept) == 2]
    return pairs[0] if len(pairs) == 1 else ()
