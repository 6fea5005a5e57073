"""exactgames make"""

from argparse import ArgumentParser, Namespace
from json import loads

from ...api.classes import SECONDS_FOR_A_GAME, make, new_seed
from ...api.files import dumps
from ...api.questions import explain, solve
from ..output import Output, add_document_arguments, as_text, deliver, emit, say
from ..progress import showing_progress
from ..status import Status
from .explain import add_sheet_arguments

_NUMBERS = {
    "rounds": "so many rounds of strict dominance come first (default: 0)",
    "equilibria": "the number of equilibria (default: 1)",
    "support": "each player uses N strategies in the one equilibrium (default: as many as can be)",
    "denominator": "the largest denominator of a mix (default: 12)",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "As text, the result is a question file with the answers, which explain, solve and "
        "check --answers take. In any other format it is the key, or with "
        "--question the sheet to hand out."
    )
    add = parser.add_argument_group("the games").add_argument
    add("--shape", default="2x2", help="such as 3x3; for a tree, the moves at each turn: 2x3x2")
    add("--zero-sum", action="store_true", help="what one wins the other loses")
    add("--saddle", action="store_true", help="zero-sum, with a saddle point")
    add("--tree", action="store_true", help="two players move in turn")
    for name, words in _NUMBERS.items():
        add(f"--{name}", metavar="N", type=int, help=words)
    add("--count", metavar="N", type=int, default=1, help="a different version for each of N")
    add("--seed", metavar="S", type=int, help="the same seed gives the same games")
    words = f"give up if one game takes longer (default: {SECONDS_FOR_A_GAME})"
    add("--time-limit", metavar="SECONDS", type=float, default=SECONDS_FOR_A_GAME, help=words)
    add_sheet_arguments(parser)
    add_document_arguments(parser)
    parser.add_argument(
        "--json", action="store_true", help="print a game file on each line instead"
    )


def run(args: Namespace) -> Status:
    seed = new_seed() if args.seed is None else args.seed
    names = ("zero_sum", "saddle", "tree", *_NUMBERS, "count", "time_limit")
    with showing_progress():
        options = {name: getattr(args, name) for name in names}
        quiz = make(args.shape, seed=seed, title=args.title or "", **options)
    if args.json:
        files = (Output("", loads(dumps(game, format="json")).copy) for game in quiz)
        emit("\n".join(as_text(file, args) for file in files), args)
        status = Status.DONE
    elif args.question or args.brief:
        status = deliver(
            Output.of(explain(quiz, question=args.question, brief=args.brief, stars=args.stars)),
            args,
        )
    elif args.format in (None, "text"):
        status = deliver(Output(dumps(quiz)), args)
        args.seed = seed  # the file has it
    else:
        status = deliver(Output.of(solve(quiz)), args)
    if args.seed is None:
        say(f"to make these games again, as for their key, add --seed {seed}")
    if len(quiz) < args.count:
        say(f"interrupted after {len(quiz)} of the {args.count} games")
        return Status.STOPPED
    return status
