"""What the page may ask for. A mistake is answered with status 400 and `{message}`."""

import json
import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from printgen.editor import wording
from printgen.editor.answers import Answers
from printgen.editor.folder import ChangedOutside, Folder
from printgen.editor.importing import Importing
from printgen.editor.preview import Preview
from printgen.support import bundled, limits
from printgen.support.problems import Mistake, ProblemError, WrongUsage

PAGE = Path(__file__).with_name("page")
SMALL_BODY = 10_000

Handler = Callable[[Request, bytes], Any]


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


def _endpoint(answer: Handler, most: int) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            result = await run_in_threadpool(answer, request, await _body(request, most))
        except Mistake as mistake:
            return JSONResponse(
                {"message": wording.mistake_words(mistake)}, 413 if mistake.code == "limit" else 400
            )
        except (WrongUsage, UnicodeError, ClientDisconnect) as error:
            return JSONResponse({"message": str(error)}, 400)
        except ProblemError as error:
            cause, mend = next(each for each in error.problems if each.severity == "error").cause_and_mend()
            return JSONResponse({"message": wording.mistake_words(Mistake(cause, mend))}, 400)
        except ChangedOutside:
            return JSONResponse({"message": "the file was changed somewhere else"}, 409)
        if isinstance(result, Response):
            return result
        return Response(json.dumps(result), media_type="application/json")

    return endpoint


def _sent(path: Path, kind: str) -> Handler:
    return lambda request, body: FileResponse(path, media_type=kind)


def make_app(folder: Folder, preview: Preview, importing: Importing, key: str) -> Starlette:
    """No file of the GM's is ever sent as it is: text goes as JSON, and pictures as part of a page's dots."""
    # Windows may have been told otherwise, and a browser runs no module of another type.
    mimetypes.add_type("text/javascript", ".js")
    answers = Answers(folder, preview, importing)
    html = (PAGE / "index.html").read_text("utf-8").replace("$key", key)
    fonts = {style: bundled.text_font(style) for style in ("Regular", "Italic", "ExtraBold")}
    fonts |= {"icons": bundled.font("RPGAwesome"), "game-icons": bundled.font("GameIcons")}
    table: list[tuple[str, str, Handler, int]] = [
        ("GET", "/setup", answers.setup, 0),
        ("GET", "/state", answers.state, 0),
        ("GET", "/file", answers.read, 0),
        ("PUT", "/file", answers.save, limits.FILE_BYTES),
        ("POST", "/line", answers.line, limits.FILE_BYTES),
        ("GET", "/history", answers.history, 0),
        ("POST", "/history", answers.keep, limits.FILE_BYTES),
        ("GET", "/version", answers.version, 0),
        ("POST", "/put-back", answers.put_back, limits.FILE_BYTES),
        ("GET", "/rooms", answers.rooms, 0),
        ("GET", "/pages/{digest}", answers.page, 0),
        ("GET", "/looks/{name}", answers.look, 0),
        ("PUT", "/options", answers.options, SMALL_BODY),
        ("GET", "/download/{name}", answers.download, 0),
        ("GET", "/calibration", answers.calibration, 0),
        ("GET", "/one-player", answers.one_player, 0),
        ("POST", "/reprint", answers.reprint, limits.MODULE_BYTES),
        ("GET", "/foreseen/{kind}", answers.foreseen, 0),
        ("GET", "/monsters", answers.monsters, 0),
        ("GET", "/change/{kind}", answers.change, 0),
        ("POST", "/own-game", answers.own_game, 0),
        ("GET", "/game-keys", answers.game_keys, 0),
        ("GET", "/names", answers.names, 0),
        ("GET", "/proofreading", answers.step, 0),
        ("POST", "/proofreading", answers.proofread, SMALL_BODY),
        ("GET", "/missed-rooms", answers.missed_rooms, 0),
        ("GET", "/form", answers.form, 0),
        ("POST", "/order", answers.order, limits.FILE_BYTES),
        ("POST", "/orders", answers.last_orders, limits.FILE_BYTES),
        ("POST", "/picture", answers.picture, limits.PICTURE_BYTES),
        ("GET", "/codemirror.js", _sent(bundled.fetched("codemirror.js"), "text/javascript"), 0),
        ("GET", "/starts", answers.starts, 0),
        ("POST", "/start/{kind}", answers.start, 0),
        ("GET", "/one-off/game", answers.one_offs_game, 0),
        ("POST", "/one-off/logo", answers.one_offs_logo, limits.PICTURE_BYTES),
        ("POST", "/one-off/pages", answers.one_offs_pages, limits.FILE_BYTES),
        ("POST", "/one-off/pdf", answers.one_offs_pdf, limits.FILE_BYTES),
        ("POST", "/one-off/keep", answers.keep_one_off, limits.FILE_BYTES),
        ("POST", "/drop", answers.new_drop, 0),
        ("POST", "/drop/file", answers.dropped_file, limits.MODULE_BYTES),
        ("POST", "/drop/try", answers.try_the_drop, 0),
        ("GET", "/drop/pages", answers.first_pages, 0),
        ("POST", "/drop/use", answers.use_the_drop, 0),
        ("POST", "/drop/undo", answers.undo_the_import, 0),
        *(("GET", f"/fonts/{name}", _sent(path, "font/ttf"), 0) for name, path in fonts.items()),
    ]
    inner = [
        *(Route(path, _endpoint(answer, most), methods=[method]) for method, path, answer, most in table),
        Mount("/page", StaticFiles(directory=PAGE)),
    ]
    return Starlette(routes=[Route("/", lambda request: HTMLResponse(html)), Mount(f"/{key}", routes=inner)])
