"""Shares a large job between this process and a few others."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress

from printgen.rendering.piece import Chunk, Look, Piece

MOST_WORKERS = 2  # each costs about 100 MB


def spare_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores - 1, MOST_WORKERS)


def render_here(pieces: Sequence[Piece], look: Look) -> Chunk:
    """A box tree is all live until it is all dead, so the collector runs once, at the end."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        from printgen.rendering.chunk import render_chunk

        return render_chunk(pieces, look)
    finally:
        gc.collect(0)
        if was_on:
            gc.enable()


def _start_worker(scratch: str) -> None:
    # The parent answers Ctrl-C, and clears the scratch folder.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot catch it before it has started properly."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def render_shared(jobs: Sequence[Sequence[Piece]], look: Look, workers: int) -> Iterator[tuple[int, Chunk]]:
    """Each job's number and result. Workers take jobs from the end, and this process from the start."""
    waiting = list(range(len(jobs)))
    sent: dict[int, Future[Chunk]] = {}
    lock = threading.RLock()
    others = set(multiprocessing.active_children())
    with tempfile.TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True) as scratch:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (scratch,))

        def send(done: Future[Chunk] | None = None) -> None:
            if done is not None and (done.cancelled() or done.exception()):
                return
            with lock, suppress(RuntimeError):
                if waiting:
                    future = pool.submit(render_here, jobs[waiting[-1]], look)
                    sent[waiting.pop()] = future
                    future.add_done_callback(send)

        try:
            with _deaf_to_ctrl_c():
                for _ in range(workers):
                    send()
            while True:
                with lock:
                    ready = next((number for number, future in sent.items() if future.done()), None)
                    if ready is None and not waiting and not sent:
                        return
                    number = ready if ready is not None else waiting.pop(0) if waiting else next(iter(sent))
                    future = sent.pop(number, None)
                try:
                    chunk = future.result() if future else render_here(jobs[number], look)
                except BrokenProcessPool:
                    chunk = render_here(jobs[number], look)
                yield number, chunk
        finally:
            with lock:
                waiting.clear()
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            pool.shutdown(cancel_futures=True)
