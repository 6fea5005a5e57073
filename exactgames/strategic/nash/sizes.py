"""The sizes of game at which the search for all equilibria changes course."""

from collections.abc import Sequence

from ...linear.scaling import integers
from ...linear.vertices import most_vertices
from ...model.game import Game

# Sizes are measured by `vertex_bound`.
# Up to 10x10, all equilibria are found and certified in a fraction of a second.
CLASSROOM_VERTICES = 10_000
# Products of 64-bit words in the check of such a certificate: a few seconds.
_CLASSROOM_PRODUCTS = 10**9
# Up to 15x15, a visit to every vertex takes about a second.
SEARCHABLE_VERTICES = 700_000
# Up to 17x17, that visit is still made if degeneracy is asked about.
EXAMINABLE_VERTICES = 10**7
# Up to 24x24, the case analysis of most games takes seconds.
TRIABLE_VERTICES = 5 * 10**9
# With this few strategies on one side, most of the other's are dominated by mixtures.
_THIN = 8
# With more strategies in all, each vertex takes too long.
_MOST_STRATEGIES = 62


def vertex_bound(shape: Sequence[int]) -> int:
    """The most vertices that the two best-reply polytopes can have together."""
    return sum(most_vertices(count, sum(shape)) for count in shape)


def is_classroom_sized(game: Game) -> bool:
    """Whether a completeness certificate is cheap. Long numbers count as size too."""
    if vertex_bound(game.shape) > CLASSROOM_VERTICES:
        return False
    for player in (0, 1):
        payoffs, _ = integers(game.tables[player])
        words = (max(payoffs) - min(payoffs)).bit_length() * min(game.shape) // 64
        if vertex_bound(game.shape) * len(payoffs) * words**2 > _CLASSROOM_PRODUCTS:
            return False
    return True


def is_thin(shape: Sequence[int]) -> bool:
    return min(shape) <= _THIN and max(shape) > 3 * _THIN


def is_very_thin(shape: Sequence[int]) -> bool:
    """Whether the polytopes have fewer vertices than there would be cases."""
    return min(shape) <= _THIN and max(shape) > 12 * _THIN


def is_searchable(shape: Sequence[int], most: int = SEARCHABLE_VERTICES) -> bool:
    """Whether every vertex can be visited in about a second, or in the time that `most` take."""
    return vertex_bound(shape) <= most and sum(shape) <= _MOST_STRATEGIES
