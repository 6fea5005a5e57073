"""The flags that say where results go and in what form, and their effect."""

import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..api.fronts import with_notes
from ..base.errors import InputError, UndecidedError
from ..base.files import write_atomically
from ..model.certificate import Certificate
from ..model.result import Result
from ..render import Document
from ..render.formats import ENDINGS, FORMATS, render
from .status import Status

WRITTEN_FILES = ("output", "certificate", "figure")


@dataclass(frozen=True)
class Output:
    """What a command prints and saves. `shown` is a document to render, or finished text, and
    `data()` is what --json prints instead."""

    shown: Document | str
    data: Callable[[], dict[str, Any]] = dict
    certificate: Certificate | None = None
    status: Status = Status.DONE

    @classmethod
    def of(cls, result: Result) -> "Output":
        status = Status.DONE if result.is_settled else Status.STOPPED
        return cls(result.report(), result.as_json, next(iter(result.certificates), None), status)


def add_result_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON instead")
    parser.add_argument("--certificate", metavar="FILE", help="save the certificate")


def add_output_argument(parser: ArgumentParser, endings: Mapping[str, str] = ENDINGS) -> None:
    """`endings` gives the format for each ending that the command writes."""
    parser.set_defaults(endings=endings, format=None)
    parser.add_argument("-o", "--output", metavar="FILE", help="write to a file instead of stdout")


def add_document_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, help="default: by -o's ending, else text")
    parser.add_argument(
        "--fragment", action="store_true", help="LaTeX or HTML to include in a larger document"
    )
    add_output_argument(parser)


def say(message: str) -> None:
    """A message on stderr, on one line whatever text of the user's it quotes."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
    if sys.stderr:
        with suppress(OSError):
            print(f"exactgames: {line}", file=sys.stderr)


def protect_inputs(args: Namespace, inputs: Iterable[str | None]) -> None:
    """Refuse to write over a file that is being read, or twice to one file."""
    taken = {os.path.realpath(path): "an input" for path in inputs if path and os.path.isfile(path)}
    for flag in WRITTEN_FILES:
        if (path := getattr(args, flag, None)) and not path.startswith("/dev/"):
            if other := taken.get(os.path.realpath(path)):
                raise InputError(f"--{flag} would overwrite {path}, which is {other}")
            taken[os.path.realpath(path)] = f"also the --{flag}"


def deliver(output: Output, args: Namespace, remarks: Sequence[str] = ()) -> Status:
    """Print the output, and save what the flags ask for."""
    emit(as_text(output, args, remarks=remarks), args)
    save_certificate(output, args)
    return output.status


def as_text(
    output: Output, args: Namespace, notes: Sequence[str] = (), remarks: Sequence[str] = ()
) -> str:
    """`notes` say how the game was read. `remarks` say what else may have been meant: a person has
    had them on stderr, and a program finds them among the notes."""
    if getattr(args, "json", False):
        said = [*notes, *remarks]
        return json.dumps(output.data() | ({"notes": said} if said else {}))
    is_handout = getattr(args, "brief", False) or getattr(args, "question", False)
    if isinstance(output.shown, str) or is_handout:
        for note in notes:
            say(note)
    if isinstance(output.shown, str):
        return output.shown
    document, path = output.shown, getattr(args, "output", None)
    format = getattr(args, "format", None) or "text"
    if notes and not is_handout:
        document = with_notes(document, notes, name_flags=format == "text")
    on_terminal = not path and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return render(
        document,
        format,
        fragment=getattr(args, "fragment", False),
        colour=on_terminal and not os.environ.get("NO_COLOR"),
        # A sheet is for reading. Other results, in a pipe, are for grep.
        wrap=on_terminal or hasattr(args, "fragment"),
        ascii_only=not path and "utf" not in (sys.stdout.encoding or "utf").lower(),
    )


def emit(text: str, args: Namespace) -> None:
    text = text if text.endswith("\n") else text + "\n"
    if path := getattr(args, "output", None):
        write_atomically(path, text)
    elif text.isascii() or not isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.write(text)
    else:
        # A file's format is UTF-8 whatever the locale; text for an ASCII screen is ASCII by now.
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))
    sys.stdout.flush()


def save_certificate(output: Output, args: Namespace) -> None:
    if not (path := getattr(args, "certificate", None)):
        return
    if output.certificate is None:
        error = UndecidedError if output.status == Status.STOPPED else InputError
        raise error(f"{path} was not written: this result has no certificate")
    output.certificate.save(path)
