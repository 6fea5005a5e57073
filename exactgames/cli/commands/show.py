"""exactgames show"""

from argparse import ArgumentParser, Namespace

from ...formats.declarations import Declarations
from ...formats.game_file import game_file
from ...formats.table import Table
from ...formats.writing import FORMATS, format_of, payoff_texts, write_table
from ...model.game import Game
from ..games import add_game_arguments, run_on_games
from ..outcome import Outcome
from ..output import add_output_argument

run = run_on_games


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--format", choices=FORMATS, help="default: by -o's ending, else text")
    form.add_argument("--json", action="store_true", help="print the game file on one line")
    add_output_argument(parser)


def answer(game: Game, args: Namespace) -> Outcome:
    return shown(payoff_texts(game), Declarations(), args)


def shown(table: Table[str], declared: Declarations, args: Namespace) -> Outcome:
    """For games with parameters too."""
    if args.json:
        return Outcome("", game_file(table, declared))
    format = args.format or format_of(args.output or "") or "text"
    return Outcome(write_table(table, format, declared))
