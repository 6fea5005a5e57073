"""exactgames solve"""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from ...api.questions import solve
from ...api.reading import AnyGame
from ..games import add_concept_argument, add_game_arguments, run_on_games
from ..output import Output, add_result_arguments
from ..progress import add_time_limit_argument
from ..status import Status


def add_arguments(parser: ArgumentParser) -> None:
    how_many = parser.add_mutually_exclusive_group()
    how_many.add_argument("--all", action="store_true", help="every extreme equilibrium")
    how_many.add_argument("--one", action="store_true", help="one equilibrium, quickly")
    how_many.add_argument(
        "--mixed", action="store_true", help="of 3+ players: --all, and its certificate is saved"
    )
    how_many.add_argument(
        "--most-even", action="store_true", help="the optimal strategies of least sum of squares"
    )
    parser.add_argument("--pure", action="store_true", help="only those in pure strategies")
    parser.add_argument("--symmetric", action="store_true", help="only those where both play alike")
    parser.add_argument("--best-for", metavar="PLAYER", help="correlated: whose payoff to maximise")
    parser.add_argument(
        "--more", action="store_true", help="also dominance, efficiency, degeneracy and the like"
    )
    add_time_limit_argument(parser)
    add_concept_argument(parser)
    add_game_arguments(parser, many=True)
    add_result_arguments(parser)


def run(args: Namespace) -> Status:
    return run_on_games(answer, args)


def answer(game: AnyGame, args: Namespace) -> Output:
    with ExitStack() as stack:
        executor = None
        if args.jobs > 1:  # several games have been given a process each already
            from ..workers import processes

            executor = stack.enter_context(processes(args.jobs))
        findings = solve(
            game,
            concept=args.concept,
            pure=args.pure,
            mixed=args.mixed,
            all=args.all,
            one=args.one,
            symmetric=args.symmetric,
            most_even=args.most_even,
            best_for=args.best_for,
            certify=True if args.certificate else None,
            time_limit=args.time_limit,
            executor=executor,
        )
    return Output.of(findings.more() if args.more else findings)
