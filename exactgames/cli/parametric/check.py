"""exactgames check, with parameters"""

from argparse import Namespace

from ...derivation.marking.questions import CLAIMS, OPTIONS
from ...derivation.parametric import check
from ...symbolic import ParametricGame
from ..commands.check import verdict_outcome
from ..outcome import Outcome


def answer(game: ParametricGame, args: Namespace) -> Outcome:
    claim = {name: getattr(args, name) for name in (*CLAIMS, *OPTIONS, "answers")}
    return verdict_outcome(check(game, time_limit=args.time_limit, **claim))
