"""Sets a form's pages, makes its PDF, and if the GM says so, keeps it in their folder."""

import re
from dataclasses import replace
from pathlib import Path
from threading import Lock

from pydantic import ValidationError

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.cast import numbers_asked
from printgen.adventure.editing.settings import with_setting
from printgen.adventure.editing.typescript import Typescript
from printgen.editor import names, starts, views, wording
from printgen.editor.folder import Folder
from printgen.editor.one_offs.texts import Asked, Refused, Texts
from printgen.editor.preview import Preview
from printgen.editor.replacing import add_to
from printgen.editor.requests import Json, stale_page
from printgen.jobs.job import Job
from printgen.jobs.rendering import render_one
from printgen.model.names import picture_stem
from printgen.packet.printout import Printout
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.rendering.recent import Recent
from printgen.support.options import Request
from printgen.support.problems import Mistake, Problem, Problems

FILES = {"pregens": "sheets", "bookmarks": "bookmark", "cards": "cards"}


def _asked(body: bytes) -> Asked:
    try:
        return Asked.model_validate_json(body)
    except ValidationError:
        raise stale_page("this is no form") from None


class OneOffs:
    """The page sends the whole form each time. Only the logo and the last pages are kept here."""

    def __init__(self, folder: Folder, preview: Preview) -> None:
        self._folder, self._preview, self._lock = folder, preview, Lock()
        self._recent = Recent()
        self._logo: dict[str, bytes] = {}
        self.layouts: dict[str, Layout] = {}

    def game(self, system: str) -> Json:
        """Tells the forms what a game offers."""
        adventure = Job(system=starts.system_named(self._folder, system)).load()
        game = adventure.game
        return {
            "levels": game.levels and list(game.levels.allowed),
            "is_named": game.rules.pregen.named,
            "monsters": names.monsters(adventure),
            "numbers": numbers_asked(game),
        }

    def take_logo(self, name: str, data: bytes) -> str:
        """Returns the name by which a form knows it."""
        plain = f"{picture_stem(name)}{Path(name).suffix.lower()}"
        self._logo = {plain: data}
        return plain

    def _texts(self, asked: Asked) -> Texts:
        return Texts(asked, starts.system_named(self._folder, asked.system), self._folder.path)

    def _print(self, texts: Texts, recent: Recent | None) -> tuple[Adventure, Printout] | None:
        """With nothing to print yet, it gives nothing. Raises `Refused` or `ProblemError`."""
        asked = texts.asked
        writers = {"pregens": texts.pregens, "bookmarks": texts.bookmarks, "cards": texts.cards}
        writers[asked.kind]()
        if not texts.files:
            return None
        options = asked.options | {"format": "pdf"}
        job = Job(options=options, renderer=self._preview.renderer, inputs=texts.inputs(self._logo))
        job.problems, job.recent = texts.problems, recent
        adventure = job.load()
        return adventure, render_one(job, adventure, Request(FILES[asked.kind], texts.copies))

    def _told(self, texts: Texts, problem: Problem) -> Json:
        told = wording.problem(problem, self._folder.path)
        # The GM has not seen the YAML that was made for them.
        told["message"] = re.sub(r"the entry at \w+\.yaml:\d+", "another here", told["message"])
        line = f"line {problem.line}: " if told["file"] == "pasted.txt" else ""
        return {
            "field": texts.field_of(problem),
            "severity": problem.severity,
            "words": line + told["message"],
        }

    def pages(self, body: bytes) -> Json:
        """A form's pages, or its problems, each with its field."""
        texts, printed, problems = self._texts(_asked(body)), None, []
        with self._lock, texts.problems.gathering():
            try:
                printed = self._print(texts, self._recent)
                self._recent.job_done()
            except Refused as refused:
                words = wording.mistake_words(refused.mistake)
                problems.append({"field": refused.field, "severity": "error", "words": words})
        problems += (self._told(texts, each) for each in texts.problems)
        if not printed:
            return {"problems": problems}
        adventure, printout = printed
        [stack] = printout.stacks.values()
        layouts = [(views.digest_of(page), page) for page in stack.as_read]
        self.layouts = dict(layouts)
        return {
            "problems": problems,
            "pages": [{"digest": digest, "size": page.size} for digest, page in layouts],
            "leaves": stack.paper_needed,
            "party": texts.files.get("pregens.yaml"),
            "pregens": [
                ", ".join(filter(None, (each.name, each.class_))) or each.label for each in adventure.pregens
            ],
        }

    def _sound(self, body: bytes) -> tuple[Texts, bytes]:
        texts = self._texts(_asked(body))
        try:
            printed = self._print(texts, None)
        except Refused as refused:
            raise refused.mistake from None
        if not printed:
            raise Mistake("there is nothing to print", "choose a monster first")
        [pdf] = printed[1].files.values()
        return texts, pdf

    def pdf(self, body: bytes) -> bytes:
        """A form's PDF. A form with an error is refused."""
        return self._sound(body)[1]

    def keep(self, body: bytes) -> None:
        """In an empty folder it brings its look and its paper. Beside an adventure, it must fit in."""
        texts, folder = self._sound(body)[0], self._folder
        files, first = dict(texts.files), next(iter(texts.files))
        if folder.has_adventure():
            joined = {str(folder.path / f"new {name}"): text for name, text in files.items()}
            problems = Problems()
            replace(folder.job(joined), problems=problems).load_what_is_sound()
            errors = (each for each in problems if each.severity == "error" and each.code != "no-file")
            if error := next(errors, None):
                raise Mistake("this does not fit the adventure that is here", error.cause_and_mend()[0])
        else:
            for key, value in texts.asked.options.items():
                files[first] = with_setting([Typescript(first, files[first])], key, value).text
        logo = self._logo if texts.asked.kind == "bookmarks" and texts.asked.club.get("logo") else {}
        add_to(folder, {name: text.encode() for name, text in files.items()} | logo)
        self._preview.build_again()
