"""Worker processes as the server sees them: so many at once, each with limits on time and memory.

A worker that finishes serves the next request. One whose reply is no longer wanted is killed.
"""

import multiprocessing
import os
import signal
from collections.abc import AsyncGenerator
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any

from anyio import Semaphore, sleep, to_thread

from .request import Request
from .worker import work

MEMORY_BYTES = 4 * 2**30
_HEARTBEAT_SECONDS = 0.25
_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def prepare_workers() -> None:
    """Load the solvers in the background, while the browser opens."""
    # Workers would otherwise import a random.py that lay in the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    # Each thread of NumPy's would count towards a worker's limit on memory.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if _CAN_FORK:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([f"{__package__}.preload"])
        # It inherits this, so that an early Ctrl-C leaves no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, handler)


class _Worker:
    def __init__(self, memory: int) -> None:
        context: Any = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
        self.pipe: Connection
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=work, args=(far_end, memory), daemon=True)
        self.process.start()
        far_end.close()

    def next_message(self) -> object:
        """None if there is none soon."""
        return self.pipe.recv() if self.pipe.poll(_HEARTBEAT_SECONDS) else None


class Lane:
    """At most `width` requests are worked on at once, and the others wait their turn."""

    def __init__(self, width: int, memory: int = MEMORY_BYTES) -> None:
        self._turns, self._memory = Semaphore(width), memory
        self._idle: list[_Worker] = []
        self._is_closed = False

    async def run(self, request: Request, seconds: float) -> AsyncGenerator[dict[str, Any]]:
        """Reports of progress, and then the reply. Closing this early kills the worker."""
        asked = monotonic()
        while not self._turns.value:
            await sleep(_HEARTBEAT_SECONDS)
            yield {"progress": {"seconds": int(monotonic() - asked), "waiting": True}}
        async with self._turns:
            self._idle = [own for own in self._idle if own.process.is_alive()]
            worker, bases, reply = None, 0, None
            try:
                worker = self._idle.pop() if self._idle else await self._started()
                await to_thread.run_sync(worker.pipe.send, request)
                started = monotonic()
                while (elapsed := monotonic() - started) < seconds and not self._is_closed:
                    message = await to_thread.run_sync(worker.next_message, abandon_on_cancel=True)
                    if isinstance(message, dict):
                        reply = message
                        break
                    bases = message if isinstance(message, int) else bases
                    yield {"progress": {"seconds": int(elapsed), "bases": bases}}
                reason = "the server has stopped" if self._is_closed else _too_long(seconds)
            except (EOFError, OSError):
                reason = "the work was ended, perhaps for lack of memory"
            finally:
                if worker and reply is not None:
                    self._idle.append(worker)
                elif worker:
                    worker.process.kill()
        yield {"error": reason} if reply is None else reply

    async def _started(self) -> _Worker:
        return await to_thread.run_sync(_Worker, self._memory)

    def close(self) -> None:
        """End the work in hand. Idle workers end with the server."""
        self._is_closed = True


def _too_long(seconds: float) -> str:
    return f"the work was stopped after {seconds:g} seconds; the command line has no such limit"
