"""exactgames show, with parameters"""

from argparse import Namespace

from ...symbolic import ParametricGame
from ...symbolic.reading import as_texts
from ..commands.show import shown
from ..outcome import Outcome


def answer(game: ParametricGame, args: Namespace) -> Outcome:
    return shown(*as_texts(game), args)
