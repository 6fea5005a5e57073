"""exactgames repeat"""

import os
from argparse import ArgumentParser, Namespace

from ...api.questions import explain
from ...api.reading import AnyGame
from ...api.table import ask
from ...base.errors import InputError
from ...base.words import clip
from ...model.result import Result
from ...repeated import Machine
from ...repeated.built_in import NAMES, is_built_in
from ..games import add_game_arguments, run_on_games
from ..output import Output, add_document_arguments, add_result_arguments
from ..progress import add_time_limit_argument
from ..status import Status
from .explain import add_sheet_arguments, derivation_output, sheet_options, wants_sheet


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--row", metavar="STRATEGY", help=f"a machine file, or one of: {NAMES}")
    parser.add_argument("--col", metavar="STRATEGY", help="default: the same as --row")
    parser.add_argument("--rounds", metavar="T", type=int, help="play T rounds, and not for ever")
    parser.add_argument(
        "--mixed", action="store_true", help="with --rounds: allow mixed stage equilibria too"
    )
    parser.add_argument(
        "--discount",
        metavar="D",
        help="also answer at this factor, in [0, 1); with --rounds, in (0, 1] (default: 1)",
    )
    parser.add_argument(
        "--cooperate",
        nargs=2,
        metavar=("ROW", "COL"),
        help="the cooperative outcome (default: the one with the largest total)",
    )
    parser.add_argument(
        "--punish",
        nargs=2,
        metavar=("ROW", "COL"),
        help="the punishment, an action or a mix each (default: the stage equilibrium)",
    )
    parser.add_argument("--mix", help="what mix-until-win starts with (default: an even mix)")
    parser.add_argument("--explain", action="store_true", help="write out a worked solution")
    add_sheet_arguments(parser)
    parser.add_argument(
        "--figure", metavar="FILE", help="with --explain: save the figure as .svg, .png or .pdf"
    )
    add_time_limit_argument(parser)
    add_game_arguments(parser)
    add_result_arguments(parser)
    add_document_arguments(parser)


def run(args: Namespace) -> Status:
    args.explain = wants_sheet(args)
    if args.rounds is not None:
        for flag in ("row", "col", "mix", "cooperate", "punish", "figure"):
            if getattr(args, flag) is not None:
                raise InputError(f"--{flag} is for a game that is repeated for ever, not --rounds")
    elif args.mixed:
        raise InputError("--mixed goes with --rounds")
    elif args.row is None:
        for flag in ("col", "mix", "certificate"):
            if getattr(args, flag) is not None:
                raise InputError(f"--{flag} is for one pair of strategies: give --row too")
    if args.figure and not args.explain:
        raise InputError("--figure goes with --explain")
    if args.json and (args.explain or args.format):
        raise InputError(f"give --json or --{'explain' if args.explain else 'format'}, not both")
    return run_on_games(answer, args)


def answer(game: AnyGame, args: Namespace) -> Output:
    options = {
        name: getattr(args, name) for name in ("discount", "cooperate", "punish", "time_limit")
    }
    result: Result
    if args.rounds is not None:
        result = ask("repeat --rounds", game, rounds=args.rounds, mixed=args.mixed, **options)
    elif args.row is None:
        result = ask("repeat", game, **options)
    else:
        row, col = strategy_of(args.row), None if args.col is None else strategy_of(args.col)
        result = ask("repeat --row", game, row=row, col=col, mix=args.mix, **options)
    if args.explain and (result.is_settled or args.rounds is not None):
        return derivation_output(explain(result, **sheet_options(args)), args)
    return Output.of(result)


def strategy_of(source: str) -> str | Machine:
    """A built-in name comes first: ./grim is the file."""
    if is_built_in(source):
        return source
    if not os.path.exists(source):
        raise InputError(f"'{clip(source)}' is no machine file, nor one of: {NAMES}")
    return Machine.read(source)
