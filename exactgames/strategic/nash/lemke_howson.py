"""One equilibrium of a two-player game, by the Lemke-Howson algorithm with lexicographic ties.

Labels 0..m-1 stand for the rows and m..m+n-1 for the columns. The path starts at the origins of
both best-reply polytopes, drops one label, and pivots in each polytope in turn until it is back.
"""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from ...base.deadline import Deadline, tick
from ...model.game import Game
from ...model.requirements import GameLike, require_two_players
from ..dominance.dominators import scaled_by_column
from ..profiles import Equilibrium
from ..zero_sum.minimax import minimax
from .best_reply_polytope import BestReplyPolytope
from .equilibrium_set import Equilibria, certify_some

if TYPE_CHECKING:
    from ...linear.exact_basis import Program

# In random games the paths' lengths vary a thousandfold with the label that is dropped. So every
# label gets this many pivots, then three times as many, and so on. In games that are nearly
# zero-sum all paths are alike, so half of the pivots go to one path that is never cut short.
_FIRST_BUDGET = 12
_GRACE_SECONDS = 0.3
_MOST_QUICK = 100


def one_equilibrium(game: GameLike, *, time_limit: float | None = None) -> Equilibria:
    """One extreme equilibrium of a two-player `game`, in a sequence like that of `equilibria`.

    The sequence is empty if `time_limit` seconds were not enough.
    """
    game = require_two_players(game, "finding a mixed equilibrium")
    found: tuple[Equilibrium, ...] = ()
    with Deadline(time_limit) as deadline:
        if game.is_constant_sum:
            found = (minimax(game).equilibrium,)
        else:
            found = (next(_pure(game), None) or next(_path_ends(game)),)
    return Equilibria(game, found, False, certify_some(game, found), stopped=deadline.stopped)


def quick_equilibria(game: Game) -> list[Equilibrium]:
    """The equilibria that can be had in a moment, for a search that was stopped."""
    found = list(islice(_pure(game), _MOST_QUICK))
    with Deadline(_GRACE_SECONDS):
        for equilibrium in _path_ends(game):
            found.append(equilibrium)  # one by one, since the deadline may end the loop
    return found


def _pure(game: Game) -> Iterator[Equilibrium]:
    a, b = scaled_by_column(game.matrix(0)), scaled_by_column(game.matrix(1))
    best_a, best_b = ([max(column) for column in zip(*rows, strict=True)] for rows in (a, b))
    for i, j in game.profiles():
        if a[i][j] == best_a[j] and b[j][i] == best_b[i]:
            yield Equilibrium.pure(game, (i, j))


def _programs(game: Game) -> list["Program"]:
    from ...linear.exact_basis import Program

    return [Program(BestReplyPolytope(game, player).matrix) for player in (0, 1)]


def _path_ends(game: Game) -> Iterator[Equilibrium]:
    programs = _programs(game)
    for steps in zip_longest(_path(game, programs, 0), _short_tries(game, programs)):
        yield from filter(None, steps)
        tick(1)


def _short_tries(game: Game, programs: list["Program"]) -> Iterator[Equilibrium | None]:
    labels, budget = list(range(1, sum(game.shape))), _FIRST_BUDGET
    while labels:
        for label in labels[:]:
            for step in islice(_path(game, programs, label), budget):
                if step:
                    labels.remove(label)
                yield step
        budget *= 3


def _path(game: Game, programs: list["Program"], dropped: int) -> Iterator[Equilibrium | None]:
    """Follow a label's path, yielding None after each pivot and at its end the equilibrium."""
    from ...linear.exact_basis import Corner

    corners, labels = [Corner(program) for program in programs], sum(game.shape)
    # In the row player's polytope variable k has label k. In the other, the columns come first.
    offsets = (0, game.shape[0])
    player, label = int(dropped >= game.shape[0]), dropped
    while True:
        leaving = corners[player].enter((label - offsets[player]) % labels)
        label = (leaving + offsets[player]) % labels
        if label == dropped:
            yield Equilibrium.of(game, [corner.weights() for corner in corners])
            return
        yield None
        player = 1 - player
