"""Turns sides into proofs. Each distinct side is rendered once, or taken from the cache."""

import re
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import replace
from itertools import count
from threading import Lock, current_thread, main_thread
from typing import TYPE_CHECKING, Any, Self, TypeVar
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
    from printgen.pdf.rendering.workers import Task, Workers

A = TypeVar("A")
T = TypeVar("T")
Progress = Callable[[int, int], None]  # sides done, and sides to do
# Markup that takes about as long to render as a process takes to import WeasyPrint: some 100 cards.
WORTH_A_PRESS = 120_000
DOTS_A_LETTER = 100  # of a picture, that take as long
_DOTS = re.compile(r'src="picture:\w+/(\d+)x(\d+)"')
_WARMING = Design("card", "card", Size(100, 100), 0, 10, 10, "refuse")


def in_batches(sides: Iterable[Side]) -> list[list[Side]]:
    """Groups sides of one design.

    A batch ends where a side's own text says so, so an edit or an insertion disturbs only its own.
    """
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
    """Guesses at the work, in letters of markup."""
    dots = (int(width) * int(height) for side in sides for width, height in _DOTS.findall(side.html))
    return sum(len(side.html) for side in sides) + sum(dots) // DOTS_A_LETTER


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
        self._warmed_for: Look | None = None
        self._begun: dict[tuple[Any, ...], Task[Batch]] = {}  # by their look and their sides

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
        self._workers, self._begun = None, {}

    def render(self, sides: Iterable[Side], look: Look, problems: Problems, progress: Progress) -> Proofs:
        """Returns each side's proofs. Raises `ProblemError` if any cannot be printed whole."""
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
            numbers = count()
            for side, pages in zip(group, batch.pages, strict=True):
                (width, height), bleed = side.design.size, side.design.bleed
                proofs[side] = [
                    Proof(batch.pdf, next(numbers), Size(width, facts.height or height), bleed, facts)
                    for facts in pages
                ]
        problems.stop_on_error()
        return proofs

    def warm_up(self, look: Look) -> None:
        """Has a worker load the look while the first sides are made. The first of any is slow."""
        with self._lock:
            if self._workers and self._warmed_for != look:
                self._warmed_for = look
                self._offered([[Side(_WARMING, "<p>1</p>")]], look)

    def begin(self, sides: Iterable[Side], look: Look) -> None:
        """Has the workers start on sides that will be asked for, while this process does other things."""
        groups = in_batches(sides)
        with self._lock:
            self._forget_begun()
            keys = self._cache.keys(groups, look) if self._cache else []
            cached = {number for number, key in enumerate(keys) if self.store and self.store.has(key)}
            missing = [group for number, group in enumerate(groups) if number not in cached]
            self._begun = {(look, *group): task for group, task in self._offered(missing, look)}

    def _forget_begun(self) -> None:
        for task in self._begun.values():
            self._take_back(task)
        self._begun = {}

    def _take_back(self, task: "Task[Any]") -> bool:
        return self._workers is None or self._workers.take_back(task)

    def share(self, work: Callable[[A], T], tasks: Sequence[A]) -> list[T]:
        """Lends the workers for other slow work."""
        from printgen.pdf.rendering.workers import Task

        with self._lock:
            offered = [Task(work, (task,)) for task in tasks]
            if self._workers:
                self._workers.offer(offered)
            done = dict(self._finished(offered, lambda task: work(*task.arguments)))
        return [done[task] for task in offered]

    def _finished(
        self, tasks: Sequence["Task[T]"], here: Callable[["Task[T]"], T], *, helps: bool = True
    ) -> Generator[tuple["Task[T]", T], None, None]:
        """The workers start from the first task, and this process, if it `helps`, from the last."""
        left = list(tasks)
        try:
            while left:
                task = left.pop(-1 if helps else 0)
                if self._workers is None or (helps and self._workers.take_back(task)):
                    yield task, here(task)
                    continue
                try:
                    result = task.done.result()
                except BrokenExecutor:
                    self._stop_workers()
                    result = here(task)
                yield task, result
        finally:
            for task in left:
                self._take_back(task)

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
        with closing(self._shared_out(missing, look)) as rendered:
            for number, batch in rendered:
                batches[number] = batch
                done += len(batch.pages)
                progress(done, total)
                if cache:
                    cache.put(keys[number], batch)
        if cache and missing:
            cache.trim()
        return [batches[number] for number in range(len(groups))]

    def _offered(self, groups: Sequence[list[Side]], look: Look) -> list[tuple[list[Side], "Task[Batch]"]]:
        """The longest go first."""
        from printgen.pdf.rendering.workers import Task, render_in_a_worker

        if len(groups) > 1 and sum(map(_length, groups)) > WORTH_A_PRESS:
            self._start_workers()
        if not self._workers:
            return []
        in_order = sorted(groups, key=_length, reverse=True)
        tasks = [Task(render_in_a_worker, (group, _with_own_pictures(look, group))) for group in in_order]
        self._workers.offer(tasks)
        return list(zip(in_order, tasks, strict=True))

    def _shared_out(
        self, groups: dict[int, list[Side]], look: Look
    ) -> Generator[tuple[int, Batch], None, None]:
        numbers = {(look, *group): number for number, group in groups.items()}
        tasks = {task: numbers.pop(key) for key, task in self._begun.items() if key in numbers}
        self._begun = {key: task for key, task in self._begun.items() if task not in tasks}
        for group, task in self._offered([groups[number] for number in numbers.values()], look):
            tasks[task] = numbers.pop((look, *group))
        for number in numbers.values():
            yield number, self._press.render(groups[number], look)
        # A little work is not worth importing WeasyPrint for, unless the workers are busy with more.
        is_much = sum(map(_length, groups.values())) > WORTH_A_PRESS
        helps = is_much or bool(self._begun) or "weasyprint" in sys.modules

        def here(task: "Task[Batch]") -> Batch:
            # Only the command line has workers and renders on its main thread.
            if "weasyprint" not in sys.modules and current_thread() is main_thread():
                from printgen.pdf.rendering.workers import import_weasyprint

                import_weasyprint()
            return self._press.render(groups[tasks[task]], look)

        with closing(self._finished(list(tasks), here, helps=helps)) as finished:
            yield from ((tasks[task], batch) for task, batch in finished)
