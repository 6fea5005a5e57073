"""exactgames export"""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ...checker import CertificateError, verify
from ...export.translation import TARGETS, translate
from ...model.errors import InputError
from ...model.limits import MAX_FILE_BYTES
from ..outcome import Status
from ..output import add_output_argument, emit, say


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Then run `lean FILE`, which must report no error, or `z3 FILE`, which must answer unsat. "
        "A false certificate is exported too, and the prover rejects it."
    )
    parser.add_argument("source", metavar="CERTIFICATE", help="a file, or -")
    parser.add_argument("--to", required=True, choices=TARGETS, help="Lean 4, or SMT-LIB for z3")
    add_output_argument(parser)


def run(args: Namespace) -> Status:
    source = args.source
    paths = (source, args.output or "")
    if all(map(os.path.isfile, paths)) and os.path.samefile(*paths):
        raise InputError(f"--output would overwrite the certificate, {source}")
    try:
        given = sys.stdin.buffer.read(MAX_FILE_BYTES) if source == "-" else Path(source)
        translation = translate(given, args.to)
    except InputError as error:
        raise type(error)(f"{source}: {str(error).removeprefix(f'{source}: ')}") from None
    try:
        verify(translation.certificate)
    except CertificateError as error:
        say(f"{source}: exported as it stands, but the checker rejects it: {error}")
    for part in translation.omitted:
        say(f"{source}: the file does not prove {part}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lean reads UTF-8 whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8")
    emit(translation.text, args)
    return Status.DONE
