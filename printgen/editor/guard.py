"""Lets in only whoever has the address that the command printed, from the editor's own page."""

import secrets
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    # CodeMirror writes its own styles into the page.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSAL = (Path(__file__).with_name("page") / "wrong-key.html").read_text("utf-8")


class Guard:
    """The key is in the page's query, and starts every other path. A cookie would go to every local port."""

    def __init__(self, app: ASGIApp, key: str, host: str, port: int) -> None:
        self._app, self._key = app, key
        self._hosts = [f"{name}:{port}".removesuffix(":80") for name in (host, "localhost")]

    def _admits(self, scope: Scope) -> bool:
        headers, path = Headers(scope=scope), scope["path"]
        hosts = headers.getlist("host")
        key = QueryParams(scope["query_string"]).get("key", "") if path == "/" else path[1:].partition("/")[0]
        return (
            len(hosts) == 1
            and hosts[0] in self._hosts
            and headers.getlist("origin") in ([], [f"http://{hosts[0]}"])
            and secrets.compare_digest(key.encode(), self._key.encode())
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        # The page polls, so a request for a socket is nobody's that we know.
        is_welcome = self._admits(scope) and "upgrade" not in Headers(scope=scope)
        answer = self._app if is_welcome else HTMLResponse(_REFUSAL, 403)
        await answer(scope, receive, send_with_headers)
