"""exactgames check"""

import os
from argparse import Action, ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from ...api.questions import check
from ...api.reading import AnyGame
from ...base.errors import InputError, located
from ...formats.answers.numbers import with_decimal_point
from ...marking.asks import ANSWER_KEYWORDS, CONTEXT, PARTLY_RIGHT
from ...marking.forms import NUMERIC, OPTIONS
from ...marking.marked_sheet import BLANK, UNREADABLE
from ...marking.solutions import TIME_LIMIT
from ...render.formats import ENDINGS
from ..games import add_concept_argument, add_game_arguments, run_on_games
from ..loading import source_bytes
from ..output import Output, add_output_argument, add_result_arguments, say
from ..progress import add_time_limit_argument
from ..status import Status, worst

_STATUSES = {
    "right": Status.DONE,
    "wrong": Status.WRONG,
    PARTLY_RIGHT: Status.WRONG,
    BLANK: Status.WRONG,
    "undecided": Status.STOPPED,
    UNREADABLE: Status.BAD_INPUT,
}
_DELIMITERS = {"csv": ",", "tsv": "\t"}


class _Once(Action):
    """Refuses a repeated flag, of which argparse would silently keep the last."""

    def __call__(self, parser: ArgumentParser, args: Namespace, value: Any, flag: Any = "") -> None:
        if getattr(args, self.dest) is not None:
            parser.error(f"{flag} is given twice")
        setattr(args, self.dest, value)


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "A MIX is weights (1/4, 3/4 or .25 .75 or 25%, 75%), a ratio (3:1), named weights "
        "(Up=1/4), a strategy's name, or a set to mix evenly ({1,4,5,8}). Exit status: 0 right, "
        "1 wrong, 2 bad input, 3 undecided."
    )
    claims = parser.add_argument_group("the claim")

    def add(flag: str, metavar: str | tuple[str, ...], words: str, **options: Any) -> None:
        claims.add_argument(flag, metavar=metavar, help=words, action=_Once, **options)

    add("--row", "MIX", "is optimal for the first player, or is played in an equilibrium")
    add("--col", "MIX", "the same for the second; with --row, the two are an equilibrium")
    add("--profile", "'MIX; MIX; ...'", "is an equilibrium, for any number of players")
    add("--beliefs", "'SET: MIX; ...'", "with --profile, in a tree: the beliefs that go with it")
    add("--value", "V", "is the game's value, or what the equilibrium pays")
    add("--guarantees", "V", "the one strategy given earns its player at least V")
    add("--count", "N", "there are N equilibria; N may be 'infinite'")
    add("--equilibria", "FILE", "lists all the equilibria; or the list itself: {(U,L), (D,R)}")
    add("--dominates", ("PLAYER", "A", "B"), "A, which may be a MIX, dominates B", nargs=3)
    add("--efficient", "STRATEGY", "this outcome is Pareto efficient", nargs="+")
    add("--best-reply", "REPLY", "is a best reply to --against; or cases: 'T if q > 1/3, ...'")
    add("--threshold", "'δ >= X'", "repeated for ever, grim or --row is subgame perfect just then")
    add("--answers", "FILE", "mark a class's CSV or .xlsx; GAME may then be a question file")
    add("--asks", "WHAT", "what the question asks for, such as 'mixed equilibrium, payoffs'")
    options = parser.add_argument_group("options of a claim")
    options.add_argument("--pure", action="store_true", help="pure equilibria only")
    options.add_argument("--weak", action="store_true", help="weak dominance")
    options.add_argument("--only", action="store_true", help="and there is no other")
    options.add_argument("--player", help="whose best reply it is (default: the first player's)")
    options.add_argument("--against", metavar="MIX", help="what the best reply is to")
    for flag in ("--cooperate", "--punish"):
        options.add_argument(
            flag, nargs=2, metavar=("ROW", "COL"), help="with --threshold: as for repeat"
        )
    options.add_argument(
        "--hide-solution", action="store_true", help="say what is wrong, but not what is right"
    )
    options.add_argument("--tolerance", metavar="T", help="accept numbers within T of right ones")
    add_time_limit_argument(parser, TIME_LIMIT)
    add_concept_argument(parser)
    add_game_arguments(parser)
    add_result_arguments(parser)
    add_output_argument(parser, {**ENDINGS, ".csv": "csv", ".tsv": "tsv"})


def run(args: Namespace) -> Status:
    if args.format in _DELIMITERS and args.answers is None:
        raise InputError(f"-o {args.output}: only --answers gives a sheet; one verdict is text")
    return run_on_games(answer, args)


def answer(game: AnyGame, args: Namespace) -> Output:
    names = (*ANSWER_KEYWORDS, *CONTEXT, *OPTIONS, "asks", "concept", "hide_solution", "time_limit")
    keywords = {name: getattr(args, name) for name in names}
    if args.commas == "decimal":
        keywords |= {name: with_decimal_point(keywords[name]) for name in NUMERIC if keywords[name]}
    if args.answers is not None:
        return _marked_sheet(game, args, keywords)
    if args.equilibria is not None and not _is_typed_list(args.equilibria):
        keywords["equilibria"] = _contents(args.equilibria, args)
    if args.efficient and len(args.efficient) == 1:
        keywords["efficient"] = args.efficient[0]
    if args.threshold is not None:
        from .repeat import strategy_of  # which loads the repeated games

        keywords |= {side: strategy_of(keywords[side]) for side in ("row", "col") if keywords[side]}
    verdict = check(game, **keywords)
    return replace(Output.of(verdict), status=_STATUSES[verdict.status])


def _marked_sheet(game: AnyGame, args: Namespace, keywords: dict[str, Any]) -> Output:
    from ...api.classes import mark

    if other := [
        name for name in (*ANSWER_KEYWORDS, "certificate") if getattr(args, name) is not None
    ]:
        flag = other[0].replace("_", "-")
        raise InputError(f"--{flag} is for one claim, and does not go with --answers")
    contents = _contents(args.answers, args)
    options = {name: own for name, own in keywords.items() if name not in ANSWER_KEYWORDS}
    sheet = mark(game, contents, name=args.answers, **options)
    say(f"{args.answers}: {sheet.summary}")
    output = replace(Output.of(sheet), status=worst([_STATUSES[own] for own in sheet.tally]))
    if args.format not in (None, "text", *_DELIMITERS):
        return output
    delimiter = _DELIMITERS.get(args.format, ",")
    return replace(output, shown=sheet.to_csv(delimiter, for_file=bool(args.output)))


def _is_typed_list(text: str) -> bool:
    """Such as {(U, L), (D, R)}. A file of that name comes first."""
    return not os.path.exists(text) and any(mark in text for mark in ",;")


def _contents(path: str, args: Namespace) -> bytes:
    if path == "-" and "-" in args.games:
        raise InputError("the game and the answers cannot both come from stdin")
    if path != "-" and not os.path.exists(path):
        raise InputError(f"{path}: no such file")
    with located(path):
        return source_bytes(path)
