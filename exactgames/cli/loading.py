"""GAME on the command line: a path, `-` or a built-in name, and the flags for reading it."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from glob import escape, glob

from ..api import catalog
from ..api.reading import AnyGame, in_strategic_form, read_game
from ..base.errors import InputError
from ..base.limits import MAX_FILE_BYTES
from ..formats.reading import Reading
from ..formats.records import ReadOptions
from .output import say

GAME_HELP = "a file, - for stdin, or a built-in name"


def add_reading_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the game")
    group.add_argument(
        "--matrix",
        choices=("zero-sum", "common", "symmetric"),
        help="what a lone matrix means (default: zero-sum)",
    )
    group.add_argument("--costs", action="store_true", help="the table holds losses: negate it")
    group.add_argument(
        "--strategic", choices=("full", "reduced"), help="take a tree's strategic form, as a table"
    )
    commas = group.add_mutually_exclusive_group()
    commas.add_argument(
        "--pairs", dest="commas", action="store_const", const="pairs", help="3,5 is two payoffs"
    )
    commas.add_argument(
        "--decimal-comma", dest="commas", action="store_const", const="decimal", help="3,5 is 3.5"
    )
    for flag, metavar, words in (
        ("--param", "NAMES", "payoffs may use these parameters: V,C"),
        ("--assume", "CONDITION", 'such as "C>V>0", which declares its names too'),
        ("--at", "VALUES", "the ordinary game for these values: V=2,C=4"),
    ):
        group.add_argument(flag, metavar=metavar, action="append", default=[], help=words)


def load(source: str, args: Namespace) -> Reading[AnyGame]:
    reading = read_game(
        catalog.example_text(source) if _is_built_in(source) else source_bytes(source),
        ReadOptions(matrix=args.matrix, costs=args.costs, commas=args.commas),
        parameters=args.param or None,
        assume=args.assume or None,
        at=args.at,
    )
    return in_strategic_form(reading, args.strategic) if args.strategic else reading


def standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError("there is no standard input")
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


def source_bytes(source: str) -> bytes:
    """The source's contents, up to one byte past the limit, so that the reader can refuse it."""
    if source == "-":
        if sys.stdin and sys.stdin.isatty():
            say("paste the table, then press Ctrl-D (Ctrl-Z on Windows)")
        return standard_input()
    if _is_built_in(source):
        return catalog.example_text(source).encode()
    try:
        with open(source, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"no such file or built-in game{_suggestion(source)}") from None
    except OSError as error:
        raise InputError(error.strerror) from None


def _suggestion(source: str) -> str:
    """The end of a message about a source that is not there."""
    if saved := sorted(glob(f"{escape(source)}.*")):
        return f"; did you mean {saved[0]}?"
    if re.search(r"\d\W*[,; ]\W*\d", source) and not re.search(r"\.[a-z]+$", source):
        return "; to type a table, give - in its place"
    return catalog.suggestion(source)


def _is_built_in(source: str) -> bool:
    """A file of the same name comes first."""
    is_file = os.path.exists(source) and not os.path.isdir(source)
    return not is_file and source in catalog.example_names()
