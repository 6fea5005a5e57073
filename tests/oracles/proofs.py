"""Each way to all equilibria on its own, whichever the solver would choose for the game."""

from fractions import Fraction
from unittest.mock import patch

from exactgames.linear.integer_tableau import IntegerTableau
from exactgames.linear.vertices import walk
from exactgames.strategic.nash.best_reply_polytope import BestReplyPolytope
from exactgames.strategic.nash.cases import analysis
from exactgames.strategic.nash.equilibrium_set import in_order
from exactgames.strategic.nash.search import ByCases, ByVertices
from exactgames.strategic.profiles import certify_equilibria


def _polytopes(game):
    return [BestReplyPolytope(game, player) for player in (0, 1)]


def _certified(game, method):
    extreme = in_order(method.found())
    witness = {"rounds": [], **method.witness(extreme)}
    return extreme, certify_equilibria(game, extreme, "all-equilibria", witness)


def by_vertices(game):
    """The extreme equilibria, and the certificate that lists the polytopes' vertices."""
    return _certified(game, ByVertices(_polytopes(game)))


def tableaux(matrix):
    """One for each basis of the polytope {z >= 0 : C z <= 1}."""
    width = len(matrix[0])
    slacks = list(range(width, width + len(matrix)))
    return list(walk(IntegerTableau([[*row, 1] for row in matrix], slacks, list(range(width)))))


def by_bases(game):
    """The extreme equilibria, and the certificate that lists the polytopes' bases, as release 0.1.0
    wrote it."""
    extreme, _ = by_vertices(game)
    polytopes = [
        {
            "shift": str(Fraction(own._shift, own._scale)),
            "bases": [sorted(at.basic) for at in tableaux(own.matrix)],
        }
        for own in _polytopes(game)
    ]
    witness = {"rounds": [], "polytopes": polytopes}
    return extreme, certify_equilibria(game, extreme, "all-equilibria", witness)


def by_cases(game, *, floats=False):
    """The extreme equilibria, and the certificate that is a case analysis."""
    with patch.object(analysis, "_LEAST_CELLS_FOR_FLOATS", 0 if floats else 10**9):
        method = ByCases(_polytopes(game))
    list(method.run(None))
    return _certified(game, method)
