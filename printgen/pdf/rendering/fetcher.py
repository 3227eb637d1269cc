"""The only way in which rendering gets a font or a picture. It knows no network, and no file of the GM's."""

from typing import Any
from urllib.parse import unquote, urlsplit

from printgen.pdf.rendering.sides import Look
from printgen.pdf.rendering.weasy import URLFetcher, URLFetcherResponse
from printgen.support import bundled
from printgen.support.fonts import FontFile
from printgen.support.paper import Size
from printgen.support.pictures.for_print import for_print
from printgen.support.pictures.picture import Picture

STYLESHEET_DOTS = "3000x3000"  # a stylesheet's picture may fill a page


def _framed(picture: Picture, room: str) -> tuple[bytes, str]:
    """An SVG of our own round the dots, so that their number does not change the picture's size."""
    width, height = picture.size
    size = f'width="{width}" height="{height}"'
    own_size = size if picture.sized else ""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {own_size}>'
        f'<image {size} preserveAspectRatio="none" href="dots:{picture.digest}/{room}"/></svg>'
    )
    return svg.encode(), "image/svg+xml"


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Answers WeasyPrint's requests from the look, in memory."""

    def __init__(self, look: Look) -> None:
        super().__init__(allowed_protocols=set())
        self.look = look

    def fetch(self, url: str, headers: Any = None) -> Any:
        """Serves one of our own addresses."""
        data, kind = self._find(url)
        return URLFetcherResponse(url, data, {"Content-Type": kind})

    def _find(self, url: str) -> tuple[bytes, str]:
        parts, look = urlsplit(url), self.look
        if parts.scheme == "font":
            return bundled.font(parts.path).read_bytes(), "font/ttf"
        if parts.scheme not in ("picture", "dots", "trimmed"):
            file = dict(look.style.files)[unquote(url)]
            return (file.data, "font/ttf") if isinstance(file, FontFile) else _framed(file, STYLESHEET_DOTS)
        digest, _, room = parts.path.partition("/")
        picture = look.pictures[digest]
        if parts.scheme == "picture" and picture.kind != "raster":
            return _framed(picture, room)
        fonts = {face.family: face.file for face in look.style.faces}
        dots = Size(*map(int, room.split("x")))
        is_trimmed = parts.scheme == "trimmed"
        return for_print(
            picture, dots, fonts, grey=look.ink_saver, on_white=not look.style.css, trimmed=is_trimmed
        )
