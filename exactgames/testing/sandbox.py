"""A solver in a process of its own, which may hang, print or die without harm to the caller.

A fresh interpreter is preferred, since a fork inherits the locks of threads that it has lost. Only
a solver that cannot be sent to one is forked. Neither goes through `multiprocessing`, whose daemon
processes, such as Dask's workers, may have no children. That also rules out loky and Pebble.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, NoReturn

from ..base.deadline import Deadline
from ..base.errors import InputError
from ..extensive.tree import Tree
from ..model.game import Game
from .adapters import Adapter
from .problems import Solver, Trial, call_solver
from .reading import Fault
from .report import Report

_START_SECONDS = 300
_POLL_SECONDS = 0.1
_DIED, _READY = object(), "ready"
_UNSENDABLE = "the solver cannot be sent to another process: define it in a module"
# Set while a child imports the solver's module, which might itself start a cross-check.
_loading = threading.Event()
_CHILD_PROGRAM = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__name__} import serve_standard_streams as serve; serve()"
)


def pickle_function(item: object) -> bytes:
    """A pickle. With cloudpickle installed, it can hold lambdas and a notebook's functions."""
    try:
        pickler = import_module("cloudpickle")
    except ImportError:
        pickler = pickle
    data: bytes = pickler.dumps(item)
    return data


class _Process:
    """The process that runs the solver, and the two pipes to it."""

    def __init__(self, solver: Solver, *, fork: bool) -> None:
        self._popen: subprocess.Popen[bytes] | None = None
        self._status: int | None = None
        (child_input, our_output), (our_input, child_output) = os.pipe(), os.pipe()
        if fork:
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._pid = os.fork()
            if self._pid == 0:
                _serve_forked(solver, child_input, child_output, (our_input, our_output))
        else:
            self._popen = subprocess.Popen(
                [sys.executable, "-P", "-c", _CHILD_PROGRAM],
                stdin=child_input,
                stdout=child_output,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._pid = self._popen.pid
        os.close(child_input)
        os.close(child_output)
        self._requests = os.fdopen(our_output, "wb")
        self._replies: SimpleQueue[object] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=(our_input,), daemon=True)
        self._reader.start()

    def send(self, message: object) -> None:
        with suppress(OSError):  # it has died, which `receive` will tell
            _write(self._requests, message)

    def receive(self, seconds: float) -> object:
        """The next reply, or _DIED if the process has ended. Raises TimeoutError."""
        deadline = Deadline(seconds)
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=min(deadline.remaining, _POLL_SECONDS))
            # The solver's own children may hold the pipe open after it has died.
            if self._reap(wait=False) is not None:
                return _DIED
            if not deadline.remaining:
                raise TimeoutError

    def end(self) -> int | None:
        """Kill the process and whatever it has started, and return its exit status."""
        if hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(self._pid, signal.SIGKILL)
        if self._reap(wait=False) is None:
            with suppress(OSError):
                os.kill(self._pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        with suppress(OSError):
            self._requests.close()
        self._reader.join(1)
        return self._reap(wait=True)

    def _reap(self, *, wait: bool) -> int | None:
        if self._popen:
            return self._popen.wait() if wait else self._popen.poll()
        if self._status is None:
            pid, status = os.waitpid(self._pid, 0 if wait else os.WNOHANG)
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status

    def _read(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb") as replies, suppress(Exception):
            while True:
                self._replies.put(pickle.load(replies))
        self._replies.put(_DIED)


class Sandbox:
    """Runs a trial's solver in a process that starts when needed, and again if it is lost."""

    def __init__(self, trial: Trial, timeout: float) -> None:
        if _loading.is_set():
            raise InputError("a cross-check cannot start while its solver is being imported")
        self.trial, self._timeout = trial, timeout
        self._process: _Process | None = None
        self._pickled: bytes | None = None
        with suppress(Exception):
            self._pickled = pickle_function(trial.solver)

    def judge(self, game: Game | Tree) -> Report:
        process = self._process or self._start()
        process.send((self.trial.arguments(game), self._timeout))
        try:
            answer = process.receive(self._timeout)
        except TimeoutError:
            self.close()
            answer = Fault("timeout", f"there was no answer within {self._timeout:g} s")
        if answer is _DIED:
            status = self.close() or 0
            cause = f"exited with status {status}"
            if status < 0:
                cause = f"was killed by signal {-status} ({signal.strsignal(-status)})"
            answer = Fault("crash", f"the solver's process {cause}")
        return self.trial.judge(game, answer)

    def close(self) -> int | None:
        """End the process, if there is one, and return its exit status."""
        process, self._process = self._process, None
        return process.end() if process else None

    def _start(self) -> _Process:
        if self._pickled:
            self._process = process = _Process(self.trial.solver, fork=False)
            process.send([*map(str, sys.path), str(Path(__file__).parents[2])])
            process.send(self._pickled)
        elif hasattr(os, "fork"):
            self._process = process = _Process(self.trial.solver, fork=True)
        else:
            raise InputError(_UNSENDABLE)
        with suppress(TimeoutError):
            if process.receive(_START_SECONDS) == _READY:
                return process
        self.close()
        if not self._pickled:
            raise InputError(_UNSENDABLE)
        self._pickled = None  # a fresh interpreter cannot load it, so a fork is tried
        return self._start()


def serve_standard_streams() -> NoReturn:
    """Where a fresh interpreter starts. The solver and the games arrive on standard input."""
    pickled = pickle.load(sys.stdin.buffer)
    requests, replies = os.dup(0), os.dup(1)
    _discard_output()
    _loading.set()
    solver = pickle.loads(pickled)
    _loading.clear()
    _serve(solver, requests, replies)


def _serve_forked(
    solver: Solver, requests: int, replies: int, parent_ends: tuple[int, int]
) -> NoReturn:
    import faulthandler

    try:
        os.setsid()
        for descriptor in parent_ends:
            os.close(descriptor)
        faulthandler.disable()
        _discard_output()
        _serve(solver, requests, replies)
    finally:
        os._exit(1)


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdin = os.fdopen(nowhere, "r")
    sys.stdout = sys.stderr = os.fdopen(os.dup(nowhere), "w", errors="replace")
    warnings.resetwarnings()


def _serve(solver: Solver, requests: int, replies: int) -> NoReturn:
    incoming, outgoing = os.fdopen(requests, "rb"), os.fdopen(replies, "wb")
    # Import NumPy, and import and compile a peer, so that the first game is not timed for it.
    import_module("numpy")
    if isinstance(solver, Adapter):
        pennies = [[1.0, -1.0], [-1.0, 1.0]]
        call_solver(solver, [pennies] if solver.problem == "minimax" else [pennies, pennies[::-1]])
    _write(outgoing, _READY)
    with suppress(EOFError):
        while True:
            arrays, timeout = pickle.load(incoming)
            # Should the caller be killed, a solver that hangs still ends, even inside C code.
            _set_alarm(2 * timeout + 2)
            answer = call_solver(solver, arrays)
            _set_alarm(0)
            _write(outgoing, answer)
    os._exit(0)


def _set_alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _write(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()
