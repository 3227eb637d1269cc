"""Runs the editor until it is stopped."""

import secrets
import socket
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from printgen.editor.folder import Folder
from printgen.editor.preview import Preview
from printgen.problems import NOWHERE, Position, refusal
from printgen.rendering.renderer import Renderer

HOST = "127.0.0.1"


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = f"port {port} cannot be used ({error.strerror})"
        raise refusal(NOWHERE, "port", cause, "choose another, or leave out --port") from None
    # Else a small answer may wait 40 ms for more to send.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    path: Path, port: int, options: Mapping[str, Any], renderer: Renderer, announce: Callable[[str], None]
) -> None:
    """`announce` is given the address once it can be opened. Raises `ProblemError`."""
    listener, key = _listen(port), secrets.token_hex(16)
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"this cannot be opened as a folder ({error.strerror})"
        raise refusal(
            Position(str(path)), "no-file", cause, "name the adventure's folder, or a new one"
        ) from None
    port = listener.getsockname()[1]
    # The browser starts up while the server does.
    announce(f"http://{HOST}:{port}/?key={key}")
    # Else each step of each answer waits 5 ms for the thread that is setting pages.
    sys.setswitchinterval(0.0005)
    folder = Folder(path)
    with listener, Preview(folder, renderer, options) as preview:
        import uvicorn

        from printgen.editor.guard import Guard
        from printgen.editor.routes import make_app

        app = Guard(make_app(folder, preview, key), key, HOST, port)
        # No access log: it would show the key.
        settings = uvicorn.Config(
            app, ws="none", lifespan="off", log_level="error", access_log=False, timeout_graceful_shutdown=3
        )
        uvicorn.Server(settings).run([listener])
