"""One equilibrium of a two-player game, by the Lemke-Howson algorithm with lexicographic ties.

Labels 0..m-1 stand for the rows and m..m+n-1 for the columns. The path starts at the origins of
both best-reply polytopes, drops one label, and pivots in each polytope in turn until it is back.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice

from ..linear.vertices import Matrix, lexicographic_row, origin
from ..model.game import Game, require_two_players
from ..model.strategy import MixedStrategy
from .best_reply_polytope import BestReplyPolytope
from .dominance import whole_rows
from .equilibrium_set import Equilibria
from .minimax import minimax
from .profiles import Equilibrium, certify_equilibria
from .watch import Watch

# The paths' lengths vary a thousandfold with the label that is dropped. So every label gets this
# many pivots, then every label three times as many, and so on.
_FIRST_BUDGET = 12
_GRACE_SECONDS = 0.3
_MOST_QUICK = 100


def one_equilibrium(game: Game, *, time_limit: float | None = None) -> Equilibria:
    """A sequence of one extreme equilibrium, or of none if the time ran out."""
    return find_one_equilibrium(game, Watch(time_limit))


def find_one_equilibrium(game: Game, watch: Watch) -> Equilibria:
    require_two_players(game, "finding a mixed equilibrium")
    found: tuple[Equilibrium, ...] = ()
    with watch:
        if game.is_constant_sum:
            solution = minimax(game)
            found = (Equilibrium(solution.strategies, solution.payoffs),)
        else:
            found = (next(_pure(game), None) or next(_path_ends(game, watch)),)
    certificate = certify_equilibria(game, found) if found else None
    return Equilibria(game, found, False, certificate, stopped=watch.stopped)


def quick_equilibria(game: Game) -> list[Equilibrium]:
    """What can be had in a moment, for a search that was stopped."""
    found = list(islice(_pure(game), _MOST_QUICK))
    with (watch := Watch(_GRACE_SECONDS)):
        for equilibrium in _path_ends(game, watch):
            found.append(equilibrium)  # one by one, since the watch may end the loop
    return found


def lemke_howson(game: Game, label: int) -> Equilibrium | None:
    """The end of one label's path."""
    return _follow(game, _matrices(game), label, None, Watch())


def _pure(game: Game) -> Iterator[Equilibrium]:
    a, b = whole_rows(game.matrix(0)), whole_rows(game.matrix(1))
    best_a, best_b = ([max(column) for column in zip(*rows, strict=True)] for rows in (a, b))
    for i, j in game.profiles():
        if a[i][j] == best_a[j] and b[j][i] == best_b[i]:
            mixes = tuple(map(MixedStrategy.pure, (i, j), game.strategies))
            yield Equilibrium(mixes, game.payoff(i, j))


def _matrices(game: Game) -> list[Matrix]:
    everything = [range(strategies) for strategies in game.shape]
    return [BestReplyPolytope(game, player, everything).matrix for player in (0, 1)]


def _path_ends(game: Game, watch: Watch) -> Iterator[Equilibrium]:
    matrices, labels, budget = _matrices(game), list(range(sum(game.shape))), _FIRST_BUDGET
    while labels:
        for label in labels[:]:
            if equilibrium := _follow(game, matrices, label, budget, watch):
                labels.remove(label)
                yield equilibrium
        budget *= 3


def _follow(
    game: Game, matrices: list[Matrix], dropped: int, budget: int | None, watch: Watch
) -> Equilibrium | None:
    height, labels = game.shape[0], sum(game.shape)
    tableaux = [origin(matrix) for matrix in matrices]
    # In the row player's polytope variable k has label k. In the other, the columns come first.
    offsets = (0, height)
    player, label = int(dropped >= height), dropped
    for _ in islice(count(), budget):
        tableau = tableaux[player]
        col = tableau.nonbasic.index((label - offsets[player]) % labels)
        row = lexicographic_row(tableau, col, range(game.shape[player], labels))
        label = (tableau.basic[row] + offsets[player]) % labels
        tableau.pivot(row, col)
        watch.tick()
        if label == dropped:
            points = [at.primal()[:own] for at, own in zip(tableaux, game.shape, strict=True)]
            return Equilibrium.of(game, [[Fraction(z, sum(zs)) for z in zs] for zs in points])
        player = 1 - player
    return None
