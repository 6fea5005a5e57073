"""Arguments in, exit status out. No mathematics."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that Ctrl-C during start-up leaves no traceback either.
        from .entry import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        if sys.stderr:
            print("exactgames: interrupted", file=sys.stderr)
        return 3
