"""GAME on the command line: a path, `-` or a built-in name, and the flags for reading it."""

import os
import sys
from argparse import ArgumentParser, Namespace

from .. import catalog
from ..formats.reading import Reading, ReadOptions, read_game
from ..model.errors import InputError
from ..model.limits import MAX_FILE_BYTES

GAME_HELP = "a file, - for stdin, or a built-in name"


def add_reading_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the game")
    group.add_argument(
        "--matrix",
        choices=("zero-sum", "common", "symmetric"),
        help="what a lone matrix means (default: zero-sum)",
    )
    group.add_argument("--costs", action="store_true", help="the table holds losses: negate it")
    commas = group.add_mutually_exclusive_group()
    commas.add_argument(
        "--pairs", dest="commas", action="store_const", const="pairs", help="3,5 is two payoffs"
    )
    commas.add_argument(
        "--decimal-comma", dest="commas", action="store_const", const="decimal", help="3,5 is 3.5"
    )


def load(source: str, args: Namespace) -> Reading:
    options = ReadOptions(matrix=args.matrix, costs=args.costs, commas=args.commas)
    return read_game(source_bytes(source), options)


def source_bytes(source: str) -> bytes:
    """One byte more than the limit at most, so that the reader can refuse it."""
    if source == "-":
        if sys.stdin is None:
            raise InputError("there is no standard input")
        if sys.stdin.isatty():
            print("Paste the table, then press Ctrl-D (Ctrl-Z on Windows).", file=sys.stderr)
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    is_file = os.path.exists(source) and not os.path.isdir(source)
    if not is_file and source in catalog.example_names():
        return catalog.example_file(source)
    try:
        with open(source, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"no such file or built-in game{catalog.suggestion(source)}") from None
    except OSError as error:
        raise InputError(error.strerror) from None
