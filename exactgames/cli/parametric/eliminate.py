"""exactgames eliminate, with parameters"""

from argparse import Namespace

from ...symbolic import ParametricGame, eliminate
from ...symbolic.views import assurance
from ..outcome import Outcome
from .solve import cases_outcome


def answer(game: ParametricGame, args: Namespace) -> Outcome:
    result = eliminate(game, weak=args.weak, mixed=args.mixed, drop_duplicates=args.drop_duplicates)
    holds = "each removal is justified throughout its case"
    return cases_outcome(result, assurance(result, holds, "no more can be removed"))
