"""Turns sides into proofs. Each distinct side is rendered once, or taken from the cache."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, Self, TypeVar
from zlib import crc32

from printgen.pdf.rendering.cache import Cache
from printgen.pdf.rendering.faults import report_faults
from printgen.pdf.rendering.press import Press
from printgen.pdf.rendering.sides import Batch, Design, Look, Proof, Proofs, Side
from printgen.support.files.saving import cannot_write
from printgen.support.mends import Mend
from printgen.support.paper import Size
from printgen.support.problems import Problems

if TYPE_CHECKING:
    from printgen.pdf.rendering.workers import Workers

A = TypeVar("A")
T = TypeVar("T")
Progress = Callable[[int, int], None]  # sides done, and sides to do
# Markup that takes about as long to render as a worker takes to start: some 60 cards.
WORTH_A_WORKER = 60_000


def in_batches(sides: Iterable[Side]) -> list[list[Side]]:
    """A batch ends where a side's own text says so, so an edit or an insertion disturbs only its own."""
    open_batches: dict[Design, list[Side]] = {}
    closed = []
    for side in dict.fromkeys(sides):
        batch, usual = open_batches.setdefault(side.design, []), side.design.batch
        batch.append(side)
        at_a_seam = len(batch) >= usual // 2 and crc32(side.html.encode()) % max(usual // 2, 1) == 0
        if at_a_seam or len(batch) >= 2 * usual:
            closed.append(open_batches.pop(side.design))
    return closed + list(open_batches.values())


def _length(sides: Sequence[Side]) -> int:
    return sum(len(side.html) for side in sides)


def _with_own_pictures(look: Look, sides: Sequence[Side]) -> Look:
    """A worker is sent only the pictures that it will draw."""
    shown = "".join(side.html for side in sides) + repr(look.style) if look.pictures else ""
    return replace(look, pictures={digest: each for digest, each in look.pictures.items() if digest in shown})


class Renderer:
    """Owns the fonts, the cache and the workers. It may be used again and again, and from any thread."""

    def __init__(self, cache: Cache | None = None, workers: int = 0) -> None:
        self._cache, self._most_workers, self._lock = cache, workers, Lock()
        self.store = cache.store if cache else None
        self._press = Press()
        self._workers: Workers | None = None

    def __enter__(self) -> Self:
        # A worker can import WeasyPrint while this process reads the adventure.
        if "weasyprint" not in sys.modules:
            self._start_workers()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._stop_workers()
            self._press = Press()

    def _start_workers(self) -> None:
        if self._most_workers and not self._workers:
            from printgen.pdf.rendering.workers import start_workers

            self._workers = start_workers(self._most_workers)

    def _stop_workers(self) -> None:
        if self._workers:
            self._workers.stop()
        self._workers = None

    def render(self, sides: Iterable[Side], look: Look, problems: Problems, progress: Progress) -> Proofs:
        """Raises `ProblemError` if any side cannot be printed whole."""
        groups = in_batches(sides)
        with self._lock:
            try:
                batches = self._cached_or_rendered(groups, look, progress)
            except OSError as error:
                # WeasyPrint copies each font into the temporary folder.
                self._press = Press()
                mend = Mend(
                    "see that the temporary folder can be written in",
                    in_a_terminal="set TMPDIR to a folder that you may write in",
                )
                raise cannot_write(error, error.filename or "<a temporary file>", mend) from None
        proofs: Proofs = {}
        for group, batch in zip(groups, batches, strict=True):
            report_faults(group, batch, look, problems)
            numbers = iter(range(sys.maxsize))
            for side, pages in zip(group, batch.pages, strict=True):
                (width, height), bleed = side.design.size, side.design.bleed
                proofs[side] = [
                    Proof(batch.pdf, next(numbers), Size(width, facts.height or height), bleed, facts)
                    for facts in pages
                ]
        problems.stop_on_error()
        return proofs

    def share(self, work: Callable[[A], T], tasks: Sequence[A]) -> list[T]:
        """Lends the workers for other slow work. They start from the first task, and we from the last."""
        with self._lock:
            workers, done = self._workers, dict[int, T]()
            with suppress(BrokenExecutor):
                sent = [workers.call(work, task) for task in tasks] if workers else []
                for number, future in reversed(list(enumerate(sent))):
                    done[number] = work(tasks[number]) if future.cancel() else future.result()
        return [done[number] if number in done else work(task) for number, task in enumerate(tasks)]

    def _cached_or_rendered(
        self, groups: Sequence[list[Side]], look: Look, progress: Progress
    ) -> list[Batch]:
        cache = self._cache
        keys = cache.keys(groups, look) if cache else []
        batches = {number: batch for number, key in enumerate(keys) if cache and (batch := cache.get(key))}
        missing = {number: group for number, group in enumerate(groups) if number not in batches}
        total, done = sum(map(len, missing.values())), 0
        if missing:
            progress(done, total)
        for number, batch in self._shared_out(missing, look):
            batches[number] = batch
            done += len(batch.pages)
            progress(done, total)
            if cache:
                cache.put(keys[number], batch)
        if cache and missing:
            cache.trim()
        return [batches[number] for number in range(len(groups))]

    def _shared_out(self, groups: dict[int, list[Side]], look: Look) -> Iterator[tuple[int, Batch]]:
        """Workers start from the longest, and this process from the shortest."""
        if len(groups) > 1 and sum(map(_length, groups.values())) > WORTH_A_WORKER:
            self._start_workers()
        left = sorted(groups, key=lambda number: _length(groups[number]))
        sent: dict[Future[Batch], int] = {}
        try:
            while (workers := self._workers) and (left or sent):
                # Each worker has one batch in hand and one waiting, so that it is never idle.
                while left and len(sent) < 2 * self._most_workers:
                    future = workers.submit(groups[left[-1]], _with_own_pictures(look, groups[left[-1]]))
                    sent[future] = left.pop()
                for future in wait(sent, 0 if left else None, FIRST_COMPLETED).done:
                    batch = future.result()
                    yield sent.pop(future), batch
                if left and len(sent) == 2 * self._most_workers:
                    shortest = left.pop(0)
                    yield shortest, self._press.render(groups[shortest], look)
        except BrokenExecutor:
            self._stop_workers()
        for number in (*sent.values(), *left):
            yield number, self._press.render(groups[number], look)
