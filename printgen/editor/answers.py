"""Answers the page's requests. Each runs on a thread of its own."""

import json
import secrets
import time
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.cast import numbers_asked
from printgen.adventure.editing.lines import line_now
from printgen.editor import (
    buttons,
    choices,
    forms,
    names,
    orders,
    own_game,
    settings,
    starts,
    versions,
    weekend,
)
from printgen.editor.desk import Desk, mend_first
from printgen.editor.folder import Folder
from printgen.editor.importing import Importing
from printgen.editor.one_offs.printing import OneOffs
from printgen.editor.preview import Preview
from printgen.editor.proofreading import teaching
from printgen.editor.proofreading.answers import answered
from printgen.editor.proofreading.steps import CAST, Steps
from printgen.editor.requests import number_in, stale_page
from printgen.games.definition import Definition
from printgen.games.registry import default_game
from printgen.jobs.job import Job
from printgen.jobs.rendering import (
    add_reprint,
    players_named,
    printed_leaves,
    render_calibration,
    render_packet,
    render_specimen,
)
from printgen.model.parts import PACKET, REPRINT
from printgen.pdf.imposition.layout import Layout
from printgen.pdf.imposition.png import draw_layout
from printgen.support import icons, limits
from printgen.support.files.text_files import text_of
from printgen.support.options import CHOICES
from printgen.support.paper import PAPERS
from printgen.support.problems import Mistake

LONGEST_WAIT, LOOK_EVERY = 1.0, 0.25  # seconds, for news
_PACKET = f"{PACKET}.pdf"
WIDTHS = range(200, 2401)  # of a page's picture, in dots


def _picture_of(layout: Layout, width: int) -> Response:
    picture = BytesIO()
    dots = draw_layout(layout, min(max(width, WIDTHS[0]), WIDTHS[-1]))
    dots.save(picture, "JPEG", quality=92, subsampling=0)
    return Response(picture.getvalue(), media_type="image/jpeg")


def _download(pdf: bytes) -> Response:
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": "attachment"})


class Answers:
    """One for each route."""

    def __init__(self, folder: Folder, preview: Preview, importing: Importing) -> None:
        self._folder, self._preview, self._importing = folder, preview, importing
        self._one_offs = OneOffs(folder, preview)
        self._run = secrets.token_hex(8)  # by which a page knows of a restart

    def setup(self, request: Request, body: bytes) -> Any:
        """What a page needs once, when it is loaded."""
        return {
            "folder": str(self._folder.path),
            "run": self._run,
            "choices": CHOICES | {"paper": list(PAPERS)},
            "limits": {
                "picture": limits.PICTURE_BYTES,
                "module": limits.MODULE_BYTES,
                "text": limits.FILE_BYTES,
                "files": limits.DROPPED_FILES,
            },
            "icons": icons.letters(),
        }

    def state(self, request: Request, body: bytes) -> Any:
        """Holds its answer back, for up to a second, while the page knows it all already."""
        preview, until = self._preview, time.monotonic() + LONGEST_WAIT
        while True:
            shown, files = preview.shown, [each._asdict() for each in self._folder.files()]
            state: dict[str, Any] = {
                "files": files,
                "progress": preview.progress,
                "options": preview.options,
                "run": self._run,
                "told": self._folder.told,
                "overwritten": self._folder.overwritten(),
                "history_trouble": self._folder.history_trouble,
                "import": self._importing.standing,
            }
            tag = str(hash((json.dumps(state), shown["number"])))
            if tag != request.query_params.get("tag") or time.monotonic() > until or preview.is_stopping():
                is_restart = request.query_params.get("run", self._run) != self._run
                is_news = is_restart or shown["number"] != number_in(request.query_params, "build")
                return state | {"tag": tag, "build": shown if is_news else None}
            preview.wait_for_news(shown["number"], LOOK_EVERY)

    def read(self, request: Request, body: bytes) -> Any:
        """A file as it is saved, and the last version of it that came from outside."""
        name = request.query_params.get("name", "")
        saved = self._folder.read_settled(name)
        typed = self._folder.typed.get(name)
        told = {"is_from_a_tab": self._folder.was_saved_here(name, saved), "typed": typed and typed._asdict()}
        return saved._asdict() | told

    def line(self, request: Request, body: bytes) -> Any:
        """Returns where a line of a build's text is in the text that is sent."""
        asked = request.query_params
        line, old = number_in(asked, "line"), self._preview.text_at(asked.get("revision", ""))
        return {"line": line if old is None else line_now(line, old, body.decode())}

    def history(self, request: Request, body: bytes) -> Any:
        """The folder's earlier versions."""
        return versions.listed(self._folder)

    def version(self, request: Request, body: bytes) -> Any:
        """The text of one earlier version."""
        asked = request.query_params
        return {"text": versions.text(self._folder, asked.get("name", ""), asked.get("id", ""))}

    def put_back(self, request: Request, body: bytes) -> Any:
        """Returns the text that is sent, with some lines of a version in it again."""
        asked = request.query_params
        old = versions.text(self._folder, asked.get("name", ""), asked.get("id", ""))
        first, count = number_in(asked, "line"), number_in(asked, "count")
        text, line = versions.put_back(old, first, count, body.decode())
        return {"text": text, "line": line}

    def keep(self, request: Request, body: bytes) -> Any:
        """Keeps text that is in no file of the folder: a page's own, or one that was rescued."""
        try:
            text = text_of(body)
        except UnicodeError:
            raise Mistake("this is not UTF-8 text", "save it again with the encoding UTF-8") from None
        self._folder.keep(request.query_params.get("name", ""), text.encode(), "unsaved")

    def save(self, request: Request, body: bytes) -> Any:
        """Writes a file, unless it has changed since the page's revision."""
        asked = request.query_params
        revision = self._folder.save(asked.get("name", ""), body.decode(), asked.get("revision", ""))
        self._preview.build_again()
        return {"revision": revision}

    def page(self, request: Request, body: bytes) -> Any:
        """A picture of one page: of the adventure, an import or a one-off."""
        digest = request.path_params["digest"]
        others = self._importing.layouts | self._one_offs.layouts
        if not (layout := self._preview.layout(digest) or others.get(digest)):
            return Response(status_code=404)
        return _picture_of(layout, number_in(request.query_params, "width"))

    def look(self, request: Request, body: bytes) -> Any:
        """A picture of a look's specimen."""
        if (name := request.path_params["name"]) not in CHOICES["look"]:
            return Response(status_code=404)
        job = Job([], default_game(), {"look": name}, self._preview.renderer)
        return _picture_of(render_specimen(job), WIDTHS[0])

    def _choose(self, options: dict[str, Any]) -> None:
        self._preview.options = options
        self._preview.build_again()
        try:
            choices.remember(self._folder.path, options)
        except OSError as error:
            self._folder.told.append(
                f"the print choices will be lost when the editor stops ({error.strerror})"
            )

    def options(self, request: Request, body: bytes) -> Any:
        """Takes new print choices."""
        self._choose(choices.read_choices(body))

    def download(self, request: Request, body: bytes) -> Any:
        """One of the packet's files, as `build` would write it."""
        name = request.path_params["name"]
        files = self._preview.download(lambda job: render_packet(job, job.load(), [name]).files)
        if name not in files:
            raise Mistake("there is no such file in this packet", "choose another")
        return _download(files[name])

    def calibration(self, request: Request, body: bytes) -> Any:
        """The leaf that tests two-sided printing."""

        def make(job: Job) -> bytes:
            return render_calibration(replace(job, options={**job.options, "impose": True}))

        return _download(self._preview.download(make))

    def one_player(self, request: Request, body: bytes) -> Any:
        """One player's pieces, perhaps in large print."""
        asked = request.query_params

        def make(job: Job) -> bytes:
            options = {key: each for key, each in job.options.items() if key not in ("include", "exclude")}
            job.options = options | ({"large_print": True} if "large_print" in asked else {})
            adventure = job.load()
            only = players_named(job, adventure, [asked.get("label", "")])
            return render_packet(job, adventure, [_PACKET], only=only).files[_PACKET]

        return _download(self._preview.download(make))

    def reprint(self, request: Request, body: bytes) -> Any:
        """The body is the packet that was printed. With nothing to print again, the PDF is empty."""

        def make(job: Job) -> Response:
            printed, adventure = printed_leaves(Path(_PACKET), body), job.load()
            printout = render_packet(job, adventure, [_PACKET])
            add_reprint(job, printout, adventure, printed)
            response = _download(printout.files.get(f"{REPRINT}.pdf", b""))
            response.headers["Printgen-Says"] = " ".join(job.told)
            return response

        return self._preview.download(make)

    def foreseen(self, request: Request, body: bytes) -> Any:
        """What fitting the slot or raising the party would do."""
        return weekend.foreseen(self._desk(request), request.path_params["kind"])

    def _desk(self, request: Request) -> Desk:
        return Desk(self._folder, request.query_params)

    def _adventure(self, request: Request) -> Adventure:
        """A name that has just been typed may not be in the last build."""
        if not (adventure := self._desk(request).adventure or self._preview.adventure):
            raise mend_first()
        return adventure

    def monsters(self, request: Request, body: bytes) -> Any:
        """The monsters that a room may have, and the numbers that a new one needs."""
        adventure = self._adventure(request)
        return {"known": names.monsters(adventure), "numbers": numbers_asked(adventure.game)}

    def names(self, request: Request, body: bytes) -> Any:
        """What the page offers as the GM types."""
        return names.names(self._preview.adventure or self._adventure(request))

    def own_game(self, request: Request, body: bytes) -> Any:
        """The changes that give the adventure a game of its own."""
        desk = self._desk(request)
        return desk.for_the_page(own_game.start(desk))

    def game_keys(self, request: Request, body: bytes) -> Any:
        """The keys that a `game.yaml` may have."""
        return own_game.keys_under(Definition)

    def rooms(self, request: Request, body: bytes) -> Any:
        """The rooms that a button may work on."""
        return buttons.rooms(self._desk(request))

    def change(self, request: Request, body: bytes) -> Any:
        """The changes that a button makes."""
        return buttons.change(self._desk(request), request.path_params["kind"])

    def step(self, request: Request, body: bytes) -> Any:
        """Of proofreading: the one asked for, or the one at a line, or the first that is unread."""
        steps = Steps(desk := self._desk(request))
        if "step" in desk.asked:
            return steps.told(desk.number("step") if desk.asked["step"].isdecimal() else CAST)
        return steps.told(steps.at(desk.line) if "line" in desk.asked else steps.first)

    def proofread(self, request: Request, body: bytes) -> Any:
        """Takes a proofreader's answer."""
        return answered(self._desk(request), body, self._preview)

    def missed_rooms(self, request: Request, body: bytes) -> Any:
        """The paragraphs that are set like one that should have been a room."""
        return list(map(teaching.told, teaching.offers(Steps(self._desk(request)), self._preview)))

    def form(self, request: Request, body: bytes) -> Any:
        """The form of an entry, or of the settings."""
        desk = self._desk(request)
        return settings.form(desk) if desk.asked.get("section") == settings.SECTION else forms.form(desk)

    def order(self, request: Request, body: bytes) -> Any:
        """The changes for one order. The page makes them."""
        if not (sent := orders.instructions_in(body)):
            raise stale_page("there is no order")
        order, chosen = sent[0], self._preview.options
        # A print choice would hide the setting that is being made.
        if order.query.get("section") == settings.SECTION and order.query.get("key") in chosen:
            self._choose({key: each for key, each in chosen.items() if key != order.query["key"]})
        return orders.work_out(order, self._folder)

    def last_orders(self, request: Request, body: bytes) -> Any:
        """Writes the orders of a page that is closing."""
        for order in orders.instructions_in(body):
            if remark := orders.write(order, self._folder):
                self._folder.told.append(remark)
        self._preview.build_again()

    def picture(self, request: Request, body: bytes) -> Any:
        """Puts a picture in the folder."""
        return {"name": buttons.add_picture(self._folder, request.query_params.get("name", ""), body)}

    def starts(self, request: Request, body: bytes) -> Any:
        """The games and samples that an empty folder may start from."""
        return starts.choices(self._folder)

    def start(self, request: Request, body: bytes) -> Any:
        """Fills an empty folder."""
        name = request.query_params.get("name", "")
        if request.path_params["kind"] == "sample":
            starts.start_from_sample(self._folder, name)
        else:
            starts.start_new(self._folder, name)

    def one_offs_game(self, request: Request, body: bytes) -> Any:
        """What the one-off forms need to know of a game."""
        return self._one_offs.game(request.query_params.get("system", ""))

    def one_offs_logo(self, request: Request, body: bytes) -> Any:
        """Takes a logo for the bookmarks."""
        return {"name": self._one_offs.take_logo(request.query_params.get("name", ""), body)}

    def one_offs_pages(self, request: Request, body: bytes) -> Any:
        """A one-off's pages and problems."""
        return self._one_offs.pages(body)

    def one_offs_pdf(self, request: Request, body: bytes) -> Any:
        """A one-off's PDF."""
        return _download(self._one_offs.pdf(body))

    def keep_one_off(self, request: Request, body: bytes) -> Any:
        """Puts a one-off's YAML in the folder."""
        self._one_offs.keep(body)

    def new_drop(self, request: Request, body: bytes) -> Any:
        """Starts a drop, whose files then come one by one."""
        return {"drop": self._importing.begin(request.query_params.get("keep", ""))}

    def dropped_file(self, request: Request, body: bytes) -> Any:
        """Takes one file of a drop."""
        self._importing.add(request.query_params, body)

    def try_the_drop(self, request: Request, body: bytes) -> Any:
        """Imports a drop on trial, and says what was found."""
        return self._importing.attempt(request.query_params)

    def first_pages(self, request: Request, body: bytes) -> Any:
        """The first pages of the import that is on trial."""
        return self._importing.first_pages(request.query_params)

    def use_the_drop(self, request: Request, body: bytes) -> Any:
        """Puts the import that is on trial in the folder."""
        self._importing.use(request.query_params)

    def undo_the_import(self, request: Request, body: bytes) -> Any:
        """Gives the folder back what the last import replaced."""
        self._importing.undo()
