"""`exactgames serve` in a process of its own, on a port that it picks."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from importlib.util import find_spec

import psutil

from tests.support import ROOT, unavailable

_random = random.Random(1)
# Finding all its equilibria takes far longer than any test waits.
HARD_GAME = "\n".join(
    "  ".join(f"({_random.randrange(999)}, {_random.randrange(999)})" for _ in range(36))
    for _ in range(36)
)


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    port: int

    def send(self, method, path, body=None, headers=None):
        """The response, which owns the connection."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, {"Connection": "close"} | (headers or {}))
        return connection.getresponse()

    def begin(self, **request):
        return self.send("POST", "/job", json.dumps(request))

    def ask(self, **request):
        with self.begin(**request) as response:
            return json.loads(response.read().splitlines()[-1])

    def begin_long_work(self):
        """The response, once the search has reported progress."""
        response = self.begin(job="answer", game=HARD_GAME, which="all")
        while not json.loads(response.readline())["progress"].get("bases"):
            pass
        return response

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)


@contextmanager
def serving(**options):
    if not (find_spec("starlette") and find_spec("uvicorn")):
        unavailable('needs the extra "web"')
    # With -P, the current folder is not on the path, as for the installed command.
    command = [sys.executable, "-P", "-m", "exactgames", "serve", "--port", "0", "--no-browser"]
    options["env"] = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            address = re.fullmatch(r"(http://127\.0\.0\.1:(\d+)/)\n", process.stdout.readline())
            yield Server(process, address[1], int(address[2]))
        finally:
            process.send_signal(signal.SIGTERM)


def living(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def eventually(condition):
    """Its patience is far less than a search of HARD_GAME would last."""
    end = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)
