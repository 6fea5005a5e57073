"""What lets a long search stop early with what it has, and show its progress.

A search runs inside `with Deadline(seconds) as deadline:`, and its loops call `tick()`, however
deep they lie. When the time is up, `tick` ends the block, and `deadline.stopped` says why. No
signal or timer is used, so this works in any thread.

Deadlines nest, and each ends only its own block. So an inner search that returns has never been
cut short by an outer deadline.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from math import inf
from time import monotonic
from typing import TypeVar

from .errors import InputError, UndecidedError

# Each takes about 100 bytes. A random 16x16 game has about 200,000.
MOST_BASES = 15_000_000
# Writing out and checking an equilibrium takes about a millisecond.
_MOST_AFTER_STOPPING = 1000
TIME_IS_UP = "the time limit was reached"
INTERRUPTED = "it was interrupted"

T = TypeVar("T")
Progress = Callable[[int], None]

_running: ContextVar[tuple[Deadline, ...]] = ContextVar("deadlines", default=())
_progress: ContextVar[Progress | None] = ContextVar("progress", default=None)


class _Stopped(BaseException):
    """Like KeyboardInterrupt, it passes through handlers of ordinary errors."""

    def __init__(self, deadline: Deadline, reason: str) -> None:
        self.deadline, self.reason = deadline, reason


class Deadline:
    """The time counts from when it is made, and it may guard several blocks in turn."""

    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
            raise InputError("the time limit must be a positive number of seconds")
        self.stopped: str | None = None
        self._end = inf if seconds is None else monotonic() + seconds
        self._bases = 0

    @property
    def remaining(self) -> float:
        """The seconds that are left: none once it has stopped, and infinite with no limit."""
        return 0 if self.stopped else max(0, self._end - monotonic())

    def gather(self, items: Iterable[T]) -> list[T]:
        """As many items as there is time for; or, if it has already stopped, the first few."""
        if self.stopped:
            return list(islice(items, _MOST_AFTER_STOPPING))
        found = []
        with self:
            for item in items:
                found.append(item)
                tick()
        return found

    def __enter__(self) -> Deadline:
        _running.set((*_running.get(), self))
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        _running.set(outer := _running.get()[:-1])
        if isinstance(error, _Stopped) and error.deadline is self:
            self.stopped = error.reason
        elif isinstance(error, KeyboardInterrupt) and _progress.get() and not outer:
            self.stopped = INTERRUPTED
        else:
            return False
        return True

    def _check(self, bases: int) -> None:
        self._bases += bases
        if self.stopped or monotonic() > self._end:
            raise _Stopped(self, self.stopped or TIME_IS_UP)
        if self._bases > MOST_BASES:
            raise _Stopped(self, f"the limit of {MOST_BASES:,} bases was reached")


def tick(bases: int = 0) -> None:
    """Stop here if a running deadline has passed. A search says how many bases it has added."""
    running = _running.get()
    if progress := _progress.get():
        progress(running[0]._bases + bases if running else 0)
    for deadline in running:
        deadline._check(bases)


def seconds_left() -> float:
    """For a library that cannot call `tick`, and takes a time limit of its own."""
    return min((deadline.remaining for deadline in _running.get()), default=inf)


@contextmanager
def all_or_nothing(work: str, seconds: float | None) -> Iterator[None]:
    """A deadline for work of which a part is of no use: if it is stopped, that is an error."""
    with Deadline(seconds) as deadline:
        yield
    if deadline.stopped:
        raise UndecidedError(f"{work} stopped, as {deadline.stopped}")


@contextmanager
def attended(progress: Progress) -> Iterator[None]:
    """A person is waiting: searches call `progress` with their count of bases, and Ctrl-C stops a
    search as its deadline would."""
    token = _progress.set(progress)
    try:
        yield
    finally:
        _progress.reset(token)
