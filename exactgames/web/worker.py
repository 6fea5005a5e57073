"""The life of a worker process: it answers requests one by one, until it is killed."""

import multiprocessing
import os
import signal
import sys
import traceback
from multiprocessing.connection import Connection
from threading import Thread
from time import monotonic

from ..base.deadline import attended

_SECONDS_BETWEEN_REPORTS = 0.2


def work(server: Connection, memory: int) -> None:
    """For each request it sends counts of bases, as progress, and then the reply."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_server, daemon=True).start()
    from .jobs import run  # here, since the server has no use for the solvers

    if sys.platform == "linux":  # no other system enforces it
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        limit = memory if most == resource.RLIM_INFINITY else min(memory, most)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, most))

    due = 0.0

    def report(bases: int) -> None:
        nonlocal due
        if (now := monotonic()) >= due:
            due = now + _SECONDS_BETWEEN_REPORTS
            server.send(bases)

    while True:
        try:
            request = server.recv()
            with attended(report):
                server.send(run(request))
        except (EOFError, ConnectionError):
            return
        except Exception as error:
            traceback.print_exc()
            server.send({"error": f"this is a bug in exactgames: {error!r}"})


def _end_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
