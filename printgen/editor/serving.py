"""Runs the editor until it is stopped."""

import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from printgen.editor.address import HOST, listen
from printgen.editor.choices import recall
from printgen.editor.folder import Folder
from printgen.editor.preview import Preview
from printgen.pdf.rendering.renderer import Renderer
from printgen.support.problems import Position, refusal


def serve(
    path: Path, port: int, options: Mapping[str, Any], renderer: Renderer, announce: Callable[[str], None]
) -> None:
    """`announce` is given the address once it can be opened. Raises `ProblemError`."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"this cannot be opened as a folder ({error.strerror})"
        mend = "name the adventure's folder, or a new one"
        raise refusal(Position(str(path)), "no-file", cause, mend) from None
    listener, key = listen(path, port)
    # Else a small answer may wait 40 ms for more to send.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    # The browser starts up while the server does.
    announce(f"http://{HOST}:{port}/?key={key}")
    # Else each step of each answer waits 5 ms for the thread that is setting pages.
    sys.setswitchinterval(0.0005)
    # Before the preview's thread starts: of two threads that import NumPy at once, one may get half of it.
    import numpy  # noqa: F401
    import uvicorn

    from printgen.editor.guard import Guard
    from printgen.editor.importing import Importing
    from printgen.editor.routes import make_app

    folder, chosen = Folder(path), recall(path) | dict(options)
    with listener, closing(folder), Preview(folder, renderer, chosen) as preview, ExitStack() as stack:
        importing = stack.enter_context(closing(Importing(folder, preview)))
        app = Guard(make_app(folder, preview, importing, key), key, HOST, port)
        # No access log: it would show the key.
        settings = uvicorn.Config(
            app, ws="none", lifespan="off", log_level="error", access_log=False, timeout_graceful_shutdown=3
        )
        server = uvicorn.Server(settings)
        preview.is_stopping = lambda: server.should_exit
        server.run([listener])
