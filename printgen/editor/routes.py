"""What the page may ask for. A mistake is answered with status 400 and `{message}`."""

import json
import mimetypes
import time
from collections.abc import Awaitable, Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from printgen import bundled, limits
from printgen.editor import buttons
from printgen.editor.folder import ChangedOutside, Folder
from printgen.editor.preview import Preview
from printgen.imposition.png import draw_layout
from printgen.options import CHOICES, OVERRIDES
from printgen.paper import PAPERS
from printgen.problems import Mistake, ProblemError, WrongUsage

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
            return JSONResponse(
                {"message": next(p.message for p in error.problems if p.severity == "error")}, 400
            )
        except ChangedOutside:
            return JSONResponse({"message": "the file was changed somewhere else"}, 409)
        return (
            result
            if isinstance(result, Response)
            else Response(json.dumps(result), media_type="application/json")
        )

    return endpoint


def _number(request: Request, key: str) -> int:
    typed = request.query_params.get(key, "")
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


class _Answers:
    """Each runs on a thread of its own."""

    def __init__(self, folder: Folder, preview: Preview) -> None:
        self._folder, self._preview = folder, preview

    def setup(self, request: Request, body: bytes) -> Any:
        return {
            "folder": str(self._folder.path),
            "choices": CHOICES | {"paper": list(PAPERS)},
            "limits": {
                "picture": limits.PICTURE_BYTES,
                "module": limits.MODULE_BYTES,
                "text": limits.FILE_BYTES,
            },
            "icons": bundled.icons(),
        }

    def state(self, request: Request, body: bytes) -> Any:
        """Held back, for up to a second, while the page knows it all already."""
        preview, until = self._preview, time.monotonic() + LONGEST_WAIT
        while True:
            shown, files = preview.shown, [each._asdict() for each in self._folder.files()]
            state = {"files": files, "progress": preview.progress, "options": preview.options}
            tag = str(hash((json.dumps(state), shown["number"])))
            if tag != request.query_params.get("tag") or time.monotonic() > until:
                is_news = shown["number"] != _number(request, "build")
                return state | {"tag": tag, "build": shown if is_news else None}
            preview.wait_for_news(shown["number"], LOOK_EVERY)

    def read(self, request: Request, body: bytes) -> Any:
        return self._folder.read(request.query_params.get("name", ""))._asdict()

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
        name, job = request.path_params["name"], self._preview.job()
        try:
            files = job.render(job.load(), [name]).files
        finally:
            self._preview.tell_of_progress(None)
        if name not in files:
            raise Mistake("there is no such file in this packet", "choose another")
        return Response(
            files[name], media_type="application/pdf", headers={"Content-Disposition": "attachment"}
        )

    def monsters(self, request: Request, body: bytes) -> Any:
        return buttons.monsters(self._preview)

    def change(self, request: Request, body: bytes) -> Any:
        return buttons.change(self._folder, self._preview, request.path_params["kind"], request.query_params)

    def picture(self, request: Request, body: bytes) -> Any:
        return {"name": buttons.add_picture(self._folder, request.query_params.get("name", ""), body)}

    def starts(self, request: Request, body: bytes) -> Any:
        from printgen.editor import starts  # the importers are slow to import

        return starts.choices()

    def start(self, request: Request, body: bytes) -> Any:
        from printgen.editor import starts

        kind, name = request.path_params["kind"], request.query_params.get("name", "")
        if kind == "module":
            return starts.start_from_module(self._folder, name, body, request.query_params)
        return (starts.start_from_sample if kind == "sample" else starts.start_new)(self._folder, name)


def _font(path: Path) -> Answer:
    return lambda request, body: FileResponse(path, media_type="font/ttf")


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
        ("GET", "/pages/{digest}", answers.page, 0),
        ("PUT", "/options", answers.options, SMALL_BODY),
        ("GET", "/download/{name}", answers.download, 0),
        ("GET", "/monsters", answers.monsters, 0),
        ("GET", "/change/{kind}", answers.change, 0),
        ("POST", "/picture", answers.picture, limits.PICTURE_BYTES),
        ("GET", "/starts", answers.starts, 0),
        ("POST", "/start/{kind}", answers.start, limits.MODULE_BYTES),
        *(
            ("GET", f"/fonts/{name}", _font(path), 0)
            for name, path in {**fonts, "icons": bundled.icon_font()}.items()
        ),
    ]
    inner = [
        *(Route(path, _endpoint(answer, most), methods=[method]) for method, path, answer, most in table),
        Mount("/codemirror", StaticFiles(directory=bundled.codemirror())),
        Mount("/page", StaticFiles(directory=PAGE)),
    ]
    return Starlette(routes=[Route("/", lambda request: HTMLResponse(html)), Mount(f"/{key}", routes=inner)])
