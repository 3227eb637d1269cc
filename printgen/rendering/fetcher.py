"""The only way in which rendering reads a file. It knows no network."""

from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from printgen import bundled
from printgen.rendering import pictures
from printgen.rendering.piece import Look
from printgen.rendering.weasy import URLFetcher, URLFetcherResponse


def _unchanged(path: Path, digest: str) -> bytes:
    """A file saved since it was checked must not be cached under its old digest."""
    data = path.read_bytes()
    if sha256(data).hexdigest() != digest:
        raise ValueError(f"{path.name} changed while it was being printed")
    return data


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, look: Look, fonts: Any) -> None:
        super().__init__(allowed_protocols={"data"})
        self.look, self._fonts = look, fonts

    def fetch(self, url: str, headers: Any = None) -> Any:
        parts = urlsplit(url)
        if parts.scheme == "picture":
            digest, _, pixels = parts.path.partition("/")
            path = self.look.pictures[digest].path
            data, kind = pictures.for_print(
                _unchanged(path, digest), path, int(pixels), self._fonts, grey=self.look.ink_saver
            )
        elif parts.scheme == "font":
            data = (
                bundled.icon_font() if parts.path == "icons" else bundled.text_font(parts.path)
            ).read_bytes()
            kind = "font/ttf"
        elif parts.scheme == "file":
            path = Path(url2pathname(parts.path)).resolve()
            data = _unchanged(path, dict(self.look.style.files)[path])
            kind = guess_type(path)[0] or "application/octet-stream"
        else:
            return super().fetch(url, headers)
        return URLFetcherResponse(url, data, {"Content-Type": kind})
