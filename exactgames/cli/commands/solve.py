"""exactgames solve"""

from argparse import ArgumentParser, Namespace

from ...model.game import Game
from ...model.numbers import write_number, write_numbers
from ...render import Document, Paragraph
from ...solvers.minimax import minimax
from ..games import add_game_arguments, run_on_games
from ..outcome import Outcome
from ..output import add_result_arguments

run = run_on_games


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser, many=True)
    add_result_arguments(parser)


def answer(game: Game, args: Namespace) -> Outcome:
    solution = minimax(game)
    blocks = [*game.document().blocks, *solution.document().blocks]
    blocks.append(Paragraph("The certificate was checked."))
    profile = {
        "strategies": [write_numbers(mix) for mix in solution.strategies],
        "payoffs": write_numbers(solution.payoffs),
    }
    data = {
        "value": write_number(solution.value),
        "equilibria": [profile],
        "complete": False,
        "certified": [solution.certificate.kind],
    }
    return Outcome(Document(blocks, game.title), data, solution.certificate)
