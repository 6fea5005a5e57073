"""Choose the command, run it, and turn whatever goes wrong into one line and an exit status."""

import argparse
import io
import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..base.errors import InputError
from ..base.options import on_command_line
from .endings import settle_format
from .output import WRITTEN_FILES, say
from .status import EXPECTED_ERRORS, Status, describe_error

COMMANDS = {
    "solve": "find a game's value or its equilibria, and check them",
    "explain": "write out a worked solution",
    "eliminate": "remove dominated strategies, round by round",
    "check": "mark an answer or a claim",
    "make": "make games whose answers come out well, a version for each student",
    "verify": "check certificates",
    "export": "translate a certificate for Lean or an SMT solver",
    "repeat": "find what can be sustained when the game is repeated, for ever or for T rounds",
    "yao": "bound the cost of randomised evaluation of a Boolean formula",
    "show": "print a game as it was read, or convert it",
    "serve": "open a page in the browser for all of this",
    "catalog": "list the built-in games",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{message} (see `{self.prog} --help`)")
        raise SystemExit(Status.BAD_INPUT)

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse would pass over a failure to write.
        sys.stdout.write(message)


@on_command_line()
def run(arguments: list[str]) -> int:
    if sys.stdout is None:
        say("there is no standard output")
        return Status.BAD_INPUT
    _prepare_streams()
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        _abandon_stdout()
        return Status.STOPPED
    except EXPECTED_ERRORS as error:
        message, status = describe_error(error)
        say(message)
        if isinstance(error, OSError) and error.filename is None:
            _abandon_stdout()
    return int(status)


def _prepare_streams() -> None:
    # Unbuffered, as with PYTHONUNBUFFERED, Python drops the rest of a write that is cut short.
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def _dispatch(arguments: list[str]) -> int:
    try:
        args = _parse(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    for flag in WRITTEN_FILES:
        if getattr(args, flag, None) == "":
            raise InputError(f"--{flag} needs the name of a file")
    settle_format(args)
    return int(args.run(args))


def _parse(arguments: list[str]) -> argparse.Namespace:
    if not arguments or arguments[0] not in COMMANDS:
        if arguments and os.path.isfile(arguments[0]):
            _overview().error(f"give a command first, as in: exactgames solve {arguments[0]}")
        _overview().parse_args(arguments or ["--help"])
    # Only the chosen command's module is imported.
    name = arguments[0]
    summary = COMMANDS[name]
    module = import_module(f"{__package__}.commands.{name}")
    parser = _Parser(
        prog=f"exactgames {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        # An abbreviation that works today would break when a flag is added.
        allow_abbrev=False,
    )
    parser.set_defaults(command=name, run=module.run)
    module.add_arguments(parser)
    return parser.parse_intermixed_args(_attach_negative_values(arguments[1:]))


def _overview() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="exactgames",
        description="Solve games exactly, and prove the answers.",
        epilog="Try: exactgames solve guess-within-one",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"exactgames {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _attach_negative_values(arguments: list[str]) -> list[str]:
    """`--value -1/2` as `--value=-1/2`: argparse knows no negative numbers but plain decimals."""
    result: list[str] = []
    for argument in arguments:
        follows_flag = bool(result) and re.fullmatch(r"--[a-z-]+", result[-1])
        if follows_flag and re.match(r"-(?!-|$|[ho]$|\d*\.?\d+$)", argument):
            result[-1] += f"={argument}"
        else:
            result.append(argument)
    return result


def _abandon_stdout() -> None:
    """Otherwise Python tries the unwritten output again at exit, and prints a traceback."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
