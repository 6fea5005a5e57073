"""exactgames explain"""

import os
import re
from argparse import ArgumentParser, Namespace
from typing import Any

from ...api.questions import explain
from ...api.reading import AnyGame
from ...base.errors import InputError
from ...base.words import clip
from ...render.figure import PICTURE_ENDINGS, PlottingUnavailableError
from ...strategic.explain import METHODS
from ...teaching.derivation import Derivation
from ..games import add_concept_argument, add_game_arguments, run_on_games
from ..output import Output, add_document_arguments
from ..progress import add_time_limit_argument
from ..status import Status


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        metavar="M",
        choices=METHODS,
        help=f"one of {', '.join(METHODS)} (default: as a teacher would choose)",
    )
    parser.add_argument("--shift", metavar="N", help="simplex: add N to every entry")
    parser.add_argument(
        "--pivots", metavar="LIST", help='simplex: the first pivots, as row,column: "1,1 2,2"'
    )
    add_sheet_arguments(parser)
    add_time_limit_argument(parser)
    add_concept_argument(parser)
    add_game_arguments(parser)
    add_document_arguments(parser)
    parser.add_argument("--figure", metavar="FILE", help="save the figure as .svg, .png or .pdf")
    parser.add_argument("--certificate", metavar="FILE", help="save the certificate")


def add_sheet_arguments(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--brief",
        action="store_true",
        help="the steps and the answer, and nothing else",
    )
    which.add_argument("--question", action="store_true", help="the game and the question alone")
    parser.add_argument("--title", metavar="T", help="the sheet's title")
    parser.add_argument("--stars", action="store_true", help="star best replies, not underline")


def sheet_options(args: Namespace) -> dict[str, Any]:
    """The keywords of `explain` that the flags of `add_sheet_arguments` give."""
    return {name: getattr(args, name) for name in ("brief", "question", "title", "stars")}


def wants_sheet(args: Namespace) -> bool:
    """Whether --explain is given, or a flag that implies it."""
    return bool(args.explain or args.brief or args.question or args.title is not None)


def run(args: Namespace) -> Status:
    return run_on_games(answer, args)


def answer(game: AnyGame, args: Namespace) -> Output:
    pivots = None if args.pivots is None else _pivots(args.pivots)
    derivation = explain(
        game,
        concept=args.concept,
        method=args.method,
        shift=args.shift,
        pivots=pivots,
        time_limit=args.time_limit,
        **sheet_options(args),
    )
    return derivation_output(derivation, args)


def derivation_output(derivation: Derivation, args: Namespace) -> Output:
    """Saves the figure of a finished derivation, if --figure asks for it."""
    if derivation.is_settled and (path := getattr(args, "figure", None)):
        if os.path.splitext(path)[1].lower() not in PICTURE_ENDINGS:
            raise InputError(f"--figure {path}: the name must end in .svg, .png or .pdf")
        if not derivation.figures:
            raise InputError(f"--figure {path}: this derivation has no figure")
        try:
            derivation.figures[0].save(path)
        except PlottingUnavailableError as error:
            raise InputError(str(error)) from None
    return Output.of(derivation)


def _pivots(text: str) -> list[tuple[int, int]]:
    pair = r"\(?\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})(?![0-9])\s*\)?"
    if re.sub(pair, "", text).strip(" ;,"):
        raise InputError(f"--pivots takes row,column pairs such as \"1,1 2,2\", not '{clip(text)}'")
    return [(int(row), int(col)) for row, col in re.findall(pair, text)]
