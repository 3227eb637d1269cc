"""Other processes that render batches, and that leave when they are told or their parent dies."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import wait
from typing import Any, TypeVar

from printgen.pdf.rendering.press import Press
from printgen.pdf.rendering.sides import Batch, Look, Side
from printgen.support.problems import ProblemError

T = TypeVar("T")

MOST_WORKERS = 2  # each costs about 100 MB
_PRESS = Press()  # a worker's own
# A worker holds this between tasks. If it left with an answer half sent, the pool would wait for ever.
_MAY_LEAVE = threading.Lock()


def spare_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores - 1, MOST_WORKERS)


class Workers:
    """A pool of processes, which start to import WeasyPrint at once."""

    def __init__(self, count: int) -> None:
        # Forking is quicker, and is safe only on Linux and before any thread has started.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        told_to_leave, self._tell_to_leave = context.Pipe(duplex=False)
        self._scratch = tempfile.TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True)
        self._pool = ProcessPoolExecutor(count, context, _begin, (self._scratch.name, told_to_leave))
        # A new process inherits the mask, so Ctrl-C cannot catch it before it has begun properly.
        mask = getattr(signal, "pthread_sigmask", None)
        before = mask(signal.SIG_BLOCK, {signal.SIGINT}) if mask else None
        try:
            for _ in range(count):
                self._pool.submit(int)
        finally:
            if mask:
                mask(signal.SIG_SETMASK, before)

    def submit(self, sides: Sequence[Side], look: Look) -> Future[Batch]:
        return self._pool.submit(_at_work, _render, sides, look)

    def call(self, work: Callable[[Any], T], task: Any) -> Future[T]:
        return self._pool.submit(_at_work, work, task)

    def stop(self) -> None:
        """Stops the workers, without waiting for their work."""
        with suppress(OSError):
            self._tell_to_leave.send(None)
        self._pool.shutdown(cancel_futures=True)
        self._scratch.cleanup()


def start_workers(count: int) -> Workers | None:
    """Returns None on a machine that cannot spare workers, where a job is only slower."""
    try:
        return Workers(count)
    except (OSError, NotImplementedError):
        return None


def _begin(scratch: str, told_to_leave: Any) -> None:
    def leave() -> None:
        parent: Any = multiprocessing.parent_process()
        wait([told_to_leave, parent.sentinel])
        # Between tasks, it is the pool that ends a worker.
        while parent.is_alive() and not _MAY_LEAVE.acquire(timeout=0.1):
            pass
        os._exit(1)

    # The parent answers Ctrl-C, and clears the scratch folder.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=leave, daemon=True).start()
    gc.disable()
    # Without Pango, the first batch says so.
    with suppress(ProblemError):
        import_module("printgen.pdf.rendering.batch")
    _MAY_LEAVE.acquire()


def _at_work(work: Callable[..., T], *arguments: Any) -> T:
    _MAY_LEAVE.release()
    try:
        return work(*arguments)
    finally:
        _MAY_LEAVE.acquire()


def _render(sides: Sequence[Side], look: Look) -> Batch:
    return _PRESS.render(sides, look)
