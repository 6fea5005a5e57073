"""exactgames serve"""

import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from threading import Thread

from ...base.errors import InputError
from ..output import say
from ..status import Status

# Always the same, so that bookmarks keep working.
_PORT = 8642
_LAST_PORT = 65535


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Only this computer can reach the page. Ctrl-C stops the server."
    words = f"0 picks a free one (default: {_PORT})"
    parser.add_argument("--port", metavar="P", type=int, default=_PORT, help=words)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: Namespace) -> Status:
    if not 0 <= args.port <= _LAST_PORT:
        raise InputError(f"--port must be from 0 to {_LAST_PORT}")
    try:
        from ...web.server import listen, serve
    except ModuleNotFoundError as error:
        raise InputError(
            f'serve needs {error.name}: in the folder of exactgames, run pip install ".[web]"'
        ) from None
    with listen(args.port) as listener, suppress(KeyboardInterrupt):
        address = "http://{}:{}/".format(*listener.getsockname())
        print(address, flush=True)
        say("the page is at this address until you press Ctrl-C")
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(listener)
    return Status.DONE
