"""Other processes that render batches, and that leave when they are told or their parent dies."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from printgen.pdf.rendering.press import Press
from printgen.pdf.rendering.sides import Batch, Look, Side
from printgen.support.problems import ProblemError

T = TypeVar("T")

MOST_WORKERS = 2  # each costs about 100 MB
_PRESS = Press()  # a worker's own
# A worker holds this between tasks. If it left with an answer half sent, the pool would wait for ever.
_MAY_LEAVE = threading.Lock()


def spare_cores() -> int:
    """Returns how many workers are worth starting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores - 1, MOST_WORKERS)


@dataclass(eq=False)
class Task(Generic[T]):
    """Work that is offered to the workers, and may be taken back until one of them has it."""

    work: Callable[..., T]
    arguments: tuple[Any, ...]
    done: Future[T] = field(default_factory=Future)


class Workers:
    """A pool of processes, which start to import WeasyPrint at once."""

    def __init__(self, count: int) -> None:
        # Forking is quicker, and is safe only on Linux and before any thread has started.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        told_to_leave, self._tell_to_leave = context.Pipe(duplex=False)
        self._scratch = tempfile.TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True)
        self._pool = ProcessPoolExecutor(count, context, _begin, (self._scratch.name, told_to_leave))
        self._count, self._in_hand, self._lock = count, 0, threading.RLock()
        self._waiting: list[Task[Any]] = []
        # A new process inherits the mask, so Ctrl-C cannot catch it before it has begun properly.
        mask = getattr(signal, "pthread_sigmask", None)
        before = mask(signal.SIG_BLOCK, {signal.SIGINT}) if mask else None
        try:
            for _ in range(count):
                self._pool.submit(int)
        finally:
            if mask:
                mask(signal.SIG_SETMASK, before)

    def offer(self, tasks: Iterable[Task[Any]]) -> None:
        """Gives the workers tasks. They are begun in order, after any that are waiting."""
        with self._lock:
            self._waiting += tasks
            self._hand_out()

    def take_back(self, task: Task[Any]) -> bool:
        """Withdraws a task. Returns False if a worker has it already."""
        with self._lock:
            is_waiting = task in self._waiting
            if is_waiting:
                self._waiting.remove(task)
            return is_waiting

    def _hand_out(self) -> None:
        """Each worker has just one, so that the rest can still be taken back."""
        while self._waiting and self._in_hand < self._count:
            task, self._in_hand = self._waiting.pop(0), self._in_hand + 1
            try:
                sent = self._pool.submit(_at_work, task.work, *task.arguments)
            except RuntimeError:  # the pool has broken, or been shut
                self._in_hand -= 1
                task.done.set_exception(BrokenExecutor())
            else:
                sent.add_done_callback(partial(self._finished, task))

    def _finished(self, task: Task[Any], sent: Future[Any]) -> None:
        """Runs on a thread of the pool's."""
        if error := BrokenExecutor() if sent.cancelled() else sent.exception():
            task.done.set_exception(error)
        else:
            task.done.set_result(sent.result())
        with self._lock:
            self._in_hand -= 1
            if not isinstance(error, BrokenExecutor):
                self._hand_out()
                return
            for left in self._waiting:
                left.done.set_exception(error)
            self._waiting.clear()

    def stop(self) -> None:
        """Stops the workers, without waiting for their work."""
        with self._lock:
            self._waiting.clear()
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


def import_weasyprint() -> None:
    """With a PATH, a third of the import goes on asking gcc and ld for the names of Windows' libraries.

    It is cleared for a moment, so this is only for a process in which nothing else is starting programs.
    """
    path = os.environ.get("PATH")
    if path and sys.platform == "linux":
        os.environ["PATH"] = ""
    try:
        # Without Pango, the first batch says so.
        with suppress(ProblemError):
            import_module("printgen.pdf.rendering.batch")
    finally:
        if path:
            os.environ["PATH"] = path
    gc.freeze()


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
    import_weasyprint()
    _MAY_LEAVE.acquire()


def _at_work(work: Callable[..., T], *arguments: Any) -> T:
    _MAY_LEAVE.release()
    try:
        return work(*arguments)
    finally:
        _MAY_LEAVE.acquire()


def render_in_a_worker(sides: Sequence[Side], look: Look) -> Batch:
    """Renders one batch, on the worker's own press."""
    return _PRESS.render(sides, look)
