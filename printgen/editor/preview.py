"""Sets the adventure again whenever its files change, on its own thread, and keeps the last good pages."""

import gc
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Condition, Event, Thread
from typing import Any, Self, TypeVar

from printgen.adventure.adventure import Adventure
from printgen.adventure.in_play.cutting import in_play
from printgen.editor import views, wording
from printgen.editor.folder import Folder, Saved
from printgen.editor.requests import Json
from printgen.jobs.job import Job
from printgen.jobs.rendering import forecasts_of, render_opening, render_packet
from printgen.packet.printout import Printout
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.rendering.recent import Recent
from printgen.pdf.rendering.renderer import Renderer
from printgen.support.problems import NOWHERE, Mistake
from printgen.support.prose.markdown import examine, inline_markdown, markdown
from printgen.support.prose.segments import segments

T = TypeVar("T")
# In seconds.
LOOK_EVERY = 0.1
LONG_WORK = 0.6  # after which progress is worth showing
LONGEST_LAG = 1.5  # of the pages, behind one who does not stop typing
# The command line turns the collector off. It is run in a pause, since it stops the pages for a moment.
COLLECT_AFTER_PAUSE, COLLECT_EVERY = 1, 60
COLLECT_AFTER_BUILDS = 25
LONGEST_FAREWELL = 2  # for a build to notice that the editor is stopping
FORGET_AFTER_BUILDS = 100  # the Markdown that has been read, which would hold every draft of a passage


class _Overtaken(Exception):
    """There is newer text to set, or the editor is stopping."""


class Preview:
    """`shown` is what the page is told. It is replaced whole, so any thread may read it."""

    def __init__(self, folder: Folder, renderer: Renderer, options: Mapping[str, Any]) -> None:
        self._folder, self.renderer, self.options = folder, renderer, dict(options)
        self.shown: dict[str, Any] = {"number": 0}
        self.progress: tuple[int, int] | None = None
        self.adventure: Adventure | None = None  # the last that could be read
        self._layouts: list[dict[str, Layout]] = []  # of this build and the last, which a page may still want
        self._recent, self._inputs = Recent(), folder.inputs()
        self._behind_since: float | None = None
        self._is_another = False  # adventure, than the one that is being set
        self._news, self._wanted, self._is_over = Condition(), Event(), False
        self.is_stopping: Callable[[], bool] = lambda: False
        self._texts: dict[str, str] = {}  # by revision: those that the lines in `shown` are lines of

    def __enter__(self) -> Self:
        self._thread = Thread(target=self._keep_building, daemon=True)
        self.build_again()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over = True
        self._wanted.set()
        self._thread.join(LONGEST_FAREWELL)

    def job(self) -> Job:
        """Makes a job for the files as they are now. It is for PDFs, since pictures have no pages."""
        options, progress = self.options | {"format": "pdf"}, partial(self._tell_if_long, time.monotonic())
        return Job([self._folder.path], None, options, self.renderer, progress, self._folder.inputs())

    def download(self, make: Callable[[Job], T]) -> T:
        """Builds on a thread that can be left behind, since Ctrl-C should not wait for a long job."""
        job, files = self.job(), Future[T]()

        def work() -> None:
            try:
                files.set_result(make(job))
            except Exception as error:
                files.set_exception(error)
            self.tell_of_progress(None)

        Thread(target=work, daemon=True).start()
        while not self.is_stopping():
            if wait([files], LOOK_EVERY).done:
                with suppress(_Overtaken):
                    return files.result()
        raise Mistake("printgen is stopping", "start it again")

    def text_at(self, revision: str) -> str | None:
        """The text that a recent build read at this revision."""
        return self._texts.get(revision)

    def _tell_if_long(self, started: float, done: int, total: int) -> None:
        if self._is_over or self.is_stopping():
            raise _Overtaken
        if time.monotonic() - started > LONG_WORK:
            self.tell_of_progress((done, total))

    def tell_of_progress(self, progress: tuple[int, int] | None) -> None:
        """Wakes the waiting pages with how far the build has come."""
        with self._news:
            self.progress = progress
            self._news.notify_all()

    def build_again(self) -> None:
        """Asks for a build, and does not wait for it."""
        self._wanted.set()

    def start_again(self) -> None:
        """The folder has another adventure now, and the last one's pages are no use even as old ones."""
        self._is_another = True
        self.shown, self.adventure = {"number": self.shown["number"] + 1}, None
        self.build_again()

    def wait_for_news(self, number: int, seconds: float) -> None:
        """Returns once there is something newer than build `number`, or the time is up."""
        with self._news:
            if self.shown["number"] == number:
                self._news.wait(seconds)

    def layout(self, digest: str) -> Layout | None:
        """A page of one of the recent builds."""
        return next((layouts[digest] for layouts in self._layouts if digest in layouts), None)

    def _keep_building(self) -> None:
        builds, since, numbers = 0, time.monotonic(), count(1)
        while not self._is_over:
            if self._wanted.wait(LOOK_EVERY) or self._inputs.have_changed():
                self._wanted.clear()
                with suppress(_Overtaken):
                    self._build()
                builds, since = builds + 1, time.monotonic()
                if next(numbers) % FORGET_AFTER_BUILDS == 0:
                    for remembering in (examine, markdown, inline_markdown, segments):
                        remembering.cache_clear()
            pause = COLLECT_AFTER_PAUSE if builds else COLLECT_EVERY
            if builds >= COLLECT_AFTER_BUILDS or time.monotonic() - since > pause:
                gc.collect()
                if not gc.get_freeze_count():
                    gc.freeze()  # the libraries and fonts, which would make every collection slow
                builds, since = 0, time.monotonic()

    def _give_way(self) -> None:
        lag = time.monotonic() - (self._behind_since or 0)
        if self._is_over or self._is_another or (self._wanted.is_set() and lag < LONGEST_LAG):
            raise _Overtaken

    def _build(self) -> None:
        self._behind_since = self._behind_since or time.monotonic()
        self._is_another = False
        news: dict[str, Any] = {"is_old": True, "options": self.options}
        job, files = self.job(), self._folder.files()
        saved = {each.name: self._folder.read(each.name) for each in files}
        tell = job.progress

        def progress(done: int, total: int) -> None:
            tell(done, total)
            if done < total:
                self._give_way()

        job.progress, job.recent, self._inputs = progress, self._recent, job.inputs
        for path in (self._folder.path, *(self._folder.path / each.name for each in files)):
            job.inputs.note(path)
        try:
            with job.problems.gathering():
                self._set(job, news)
        except _Overtaken:
            raise
        except Exception:
            logging.exception("printgen has a bug")
            mend = "your text is safe; please report this, with what printgen's own window shows"
            job.problems.error(NOWHERE, "bug", "printgen could not set this", mend)
        self._folder.warn_of_links(job.problems)
        if self._folder.note_the_game(job.inputs, is_sound=not job.problems.failed):
            self.build_again()  # so that its problems are known to be of the text in its tab
        # Lines mean nothing to a text that has changed since.
        revisions = {each.name: each.revision for each in set(files) & set(self._folder.files())}
        problems = wording.problems(job.problems, self._folder.path)
        self._note_sources(news, saved)
        self._show(news | {"problems": problems, "revisions": revisions, "is_opening": False})
        self._behind_since = None

    def _note_sources(self, news: dict[str, Any], saved: Mapping[str, Saved]) -> None:
        """After an error, the outline and the pages are of older texts than the problems are."""
        revisions = {name: each.revision for name, each in saved.items()}
        before = self.shown.get("sources", {})
        renewed = [key for key in ("outline", "parts") if key in news]
        news["sources"] = before | dict.fromkeys(["problems", *renewed], revisions)
        texts = self._texts | {each.revision: each.text for each in saved.values()}
        wanted = [revision for each in (*before.values(), revisions) for revision in each.values()]
        self._texts = {revision: texts[revision] for revision in wanted}

    def _set(self, job: Job, news: dict[str, Any]) -> None:
        """Puts into `news` as much as there is before any error."""
        self._give_way()
        if "parts" not in self.shown and not self._folder.has_adventure():
            news["is_old"] = False  # it has yet to be started, which is no error
            return
        self.adventure = adventure = job.load()
        self._give_way()
        if "parts" not in self.shown:
            news |= views.contents(adventure, {}, self._folder.path)
            opening = self._pages(adventure, render_opening(job, in_play(adventure)))
            self._show(news | opening | {"problems": [], "is_opening": True})
        tonight = in_play(adventure)
        forecasts = forecasts_of(job, tonight)
        news |= views.contents(adventure, forecasts, self._folder.path)
        news |= self._pages(tonight, render_packet(job, tonight, files=(), forecasts=forecasts))
        self._recent.job_done()

    def _pages(self, adventure: Adventure, printout: Printout) -> Json:
        parts, layouts = views.parts(adventure, printout, self._folder.path)
        self._layouts = [layouts, *self._layouts[:1]]
        return {"parts": parts, "is_old": False}

    def _show(self, news: dict[str, Any]) -> None:
        if self._is_another:
            raise _Overtaken
        self.shown = self.shown | news | {"number": self.shown["number"] + 1}
        self.tell_of_progress(None)
