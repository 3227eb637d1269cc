"""What the page may ask for. A mistake is answered with status 400 and `{message}`."""

import json
import mimetypes
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from printgen.editor import buttons, merging, starts, versions
from printgen.editor.folder import ChangedOutside, Folder
from printgen.editor.preview import Preview
from printgen.editor.text_files import text_of
from printgen.pdf.imposition.png import draw_layout
from printgen.support import bundled, limits
from printgen.support.options import CHOICES, OVERRIDES
from printgen.support.paper import PAPERS
from printgen.support.problems import Mistake, ProblemError, WrongUsage

PAGE = Path(__file__).with_name("page")
LONGEST_WAIT, LOOK_EVERY = 1.0, 0.25  # seconds, for news
WIDTHS = range(200, 2401)  # of a page's picture, in dots
SMALL_BODY = 10_000

Answer = Callable[[Request, bytes], Any]


async def _body(request: Request, most: int) -> bytes:
    data = bytearray()
    too_large = Mistake(f"this is over {max(most // limits.MEGABYTE, 1)} MB", "make it smaller", "limit")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise too_large
    return bytes(data)


def _endpoint(answer: Answer, most: int) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            result = await run_in_threadpool(answer, request, await _body(request, most))
        except Mistake as mistake:
            return JSONResponse({"message": str(mistake)}, 413 if mistake.code == "limit" else 400)
        except (WrongUsage, UnicodeError, ClientDisconnect) as error:
            return JSONResponse({"message": str(error)}, 400)
        except ProblemError as error:
            messages = (each.message for each in error.problems if each.severity == "error")
            return JSONResponse({"message": next(messages)}, 400)
        except ChangedOutside:
            return JSONResponse({"message": "the file was changed somewhere else"}, 409)
        if isinstance(result, Response):
            return result
        return Response(json.dumps(result), media_type="application/json")

    return endpoint


def _number(request: Request, key: str) -> int:
    typed = request.query_params.get(key, "")
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def _texts(body: bytes, count: int) -> list[str]:
    with suppress(ValueError):
        texts = json.loads(body)
        if isinstance(texts, list) and [type(each) for each in texts] == [str] * count:
            return texts
    raise Mistake("these are not texts", "load the page again")


class _Answers:
    """The answers to the page's requests. Each runs on a thread of its own."""

    def __init__(self, folder: Folder, preview: Preview) -> None:
        self._folder, self._preview = folder, preview
        self._run = secrets.token_hex(8)  # by which a page knows of a restart

    def setup(self, request: Request, body: bytes) -> Any:
        return {
            "folder": str(self._folder.path),
            "run": self._run,
            "choices": CHOICES | {"paper": list(PAPERS)},
            "limits": {
                "picture": limits.PICTURE_BYTES,
                "module": limits.MODULE_BYTES,
                "text": limits.FILE_BYTES,
            },
            "icons": bundled.icons(),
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
                "rescued": self._folder.rescued,
                "history_trouble": self._folder.history_trouble,
            }
            tag = str(hash((json.dumps(state), shown["number"])))
            if tag != request.query_params.get("tag") or time.monotonic() > until or preview.is_stopping():
                is_restart = request.query_params.get("run", self._run) != self._run
                is_news = is_restart or shown["number"] != _number(request, "build")
                return state | {"tag": tag, "build": shown if is_news else None}
            preview.wait_for_news(shown["number"], LOOK_EVERY)

    def read(self, request: Request, body: bytes) -> Any:
        name = request.query_params.get("name", "")
        saved = self._folder.read_settled(name)
        return saved._asdict() | {"is_from_a_tab": self._folder.was_saved_here(name, saved)}

    def merge(self, request: Request, body: bytes) -> Any:
        """The edits that bring the other's changes into the page's text, for each way to settle overlaps."""
        base, mine, theirs = _texts(body, 3)
        merged = merging.merge(base, mine, theirs)
        ways = ("mine", "theirs", "both")
        edits = {keep: merging.line_edits(mine, merging.settled(merged, keep)) for keep in ways}
        return {"overlaps": [each._asdict() for each in merged if isinstance(each, merging.Overlap)], **edits}

    def line(self, request: Request, body: bytes) -> Any:
        """Returns where a line of a build's text is in the text that is sent."""
        line, old = _number(request, "line"), self._preview.text_at(request.query_params.get("revision", ""))
        return {"line": line if old is None else merging.line_now(line, old, body.decode())}

    def history(self, request: Request, body: bytes) -> Any:
        return versions.listed(self._folder)

    def version(self, request: Request, body: bytes) -> Any:
        asked = request.query_params
        return {"text": versions.text(self._folder, asked.get("name", ""), asked.get("id", ""))}

    def keep(self, request: Request, body: bytes) -> Any:
        """Keeps text that is in no file of the folder: a page's own, or one that was rescued."""
        try:
            text = text_of(body)
        except UnicodeError:
            raise Mistake("this is not UTF-8 text", "save it again with the encoding UTF-8") from None
        self._folder.keep(request.query_params.get("name", ""), text.encode(), "unsaved")

    def save(self, request: Request, body: bytes) -> Any:
        asked = request.query_params
        revision = self._folder.save(asked.get("name", ""), body.decode(), asked.get("revision", ""))
        self._preview.build_again()
        return {"revision": revision}

    def page(self, request: Request, body: bytes) -> Any:
        if not (layout := self._preview.layout(request.path_params["digest"])):
            return Response(status_code=404)
        picture = BytesIO()
        dots = draw_layout(layout, min(max(_number(request, "width"), WIDTHS[0]), WIDTHS[-1]))
        dots.save(picture, "JPEG", quality=92, subsampling=0)
        return Response(picture.getvalue(), media_type="image/jpeg")

    def options(self, request: Request, body: bytes) -> Any:
        try:
            chosen = dict(json.loads(body))
        except (ValueError, TypeError):
            raise Mistake("these are not options", "load the page again") from None
        self._preview.options = {key: value for key, value in chosen.items() if key in OVERRIDES}
        self._preview.build_again()

    def download(self, request: Request, body: bytes) -> Any:
        name = request.path_params["name"]
        files = self._preview.download(name)
        if name not in files:
            raise Mistake("there is no such file in this packet", "choose another")
        headers = {"Content-Disposition": "attachment"}
        return Response(files[name], media_type="application/pdf", headers=headers)

    def monsters(self, request: Request, body: bytes) -> Any:
        return buttons.monsters(self._folder, self._preview)

    def rooms(self, request: Request, body: bytes) -> Any:
        return buttons.rooms(self._folder, request.query_params)

    def change(self, request: Request, body: bytes) -> Any:
        return buttons.change(self._folder, request.path_params["kind"], request.query_params)

    def picture(self, request: Request, body: bytes) -> Any:
        return {"name": buttons.add_picture(self._folder, request.query_params.get("name", ""), body)}

    def starts(self, request: Request, body: bytes) -> Any:
        return starts.choices()

    def start(self, request: Request, body: bytes) -> Any:
        kind, name = request.path_params["kind"], request.query_params.get("name", "")
        if kind == "module":
            return starts.start_from_module(self._folder, name, body, request.query_params)
        return (starts.start_from_sample if kind == "sample" else starts.start_new)(self._folder, name)


def _sent(path: Path, kind: str) -> Answer:
    return lambda request, body: FileResponse(path, media_type=kind)


def make_app(folder: Folder, preview: Preview, key: str) -> Starlette:
    """No file of the GM's is ever sent as it is: text goes as JSON, and pictures as part of a page's dots."""
    # Windows may have been told otherwise, and a browser runs no module of another type.
    mimetypes.add_type("text/javascript", ".js")
    answers = _Answers(folder, preview)
    html = (PAGE / "index.html").read_text("utf-8").replace("$key", key)
    fonts = {style: bundled.text_font(style) for style in ("Regular", "Italic", "ExtraBold")}
    table: list[tuple[str, str, Answer, int]] = [
        ("GET", "/setup", answers.setup, 0),
        ("GET", "/state", answers.state, 0),
        ("GET", "/file", answers.read, 0),
        ("PUT", "/file", answers.save, limits.FILE_BYTES),
        ("POST", "/merge", answers.merge, 4 * limits.FILE_BYTES),
        ("POST", "/line", answers.line, limits.FILE_BYTES),
        ("GET", "/history", answers.history, 0),
        ("POST", "/history", answers.keep, limits.FILE_BYTES),
        ("GET", "/version", answers.version, 0),
        ("GET", "/rooms", answers.rooms, 0),
        ("GET", "/pages/{digest}", answers.page, 0),
        ("PUT", "/options", answers.options, SMALL_BODY),
        ("GET", "/download/{name}", answers.download, 0),
        ("GET", "/monsters", answers.monsters, 0),
        ("GET", "/change/{kind}", answers.change, 0),
        ("POST", "/picture", answers.picture, limits.PICTURE_BYTES),
        ("GET", "/codemirror.js", _sent(bundled.fetched("codemirror.js"), "text/javascript"), 0),
        ("GET", "/starts", answers.starts, 0),
        ("POST", "/start/{kind}", answers.start, limits.MODULE_BYTES),
        *(
            ("GET", f"/fonts/{name}", _sent(path, "font/ttf"), 0)
            for name, path in {**fonts, "icons": bundled.icon_font()}.items()
        ),
    ]
    inner = [
        *(Route(path, _endpoint(answer, most), methods=[method]) for method, path, answer, most in table),
        Mount("/page", StaticFiles(directory=PAGE)),
    ]
    return Starlette(routes=[Route("/", lambda request: HTMLResponse(html)), Mount(f"/{key}", routes=inner)])
