"""A GM's picture in, one fit to print out: upright, and no bigger than it will be printed."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from printgen.rendering.weasy import HTML, URLFetcher

JPEG_QUALITY = 88


def for_print(data: bytes, path: Path, pixels: int, fonts: Any, *, grey: bool) -> tuple[bytes, str]:
    """The bytes and their media type. `pixels` is the most that either side needs."""
    if path.suffix.lower() == ".svg":
        if not grey:
            return data, "image/svg+xml"
        image, is_photo = _drawn(data, pixels, fonts), False
    else:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data))
            is_photo = image.format != "PNG"
            image.draft(None, (pixels, pixels))
            image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    image = image.convert(("L" if grey else "RGB") + ("A" if image.has_transparency_data else ""))
    image.thumbnail((pixels, pixels))
    # Nothing that a camera noted, such as where it was, goes into the PDF.
    image.info = {}
    saved = BytesIO()
    image.save(saved, "JPEG" if is_photo else "PNG", quality=JPEG_QUALITY)
    return saved.getvalue(), "image/jpeg" if is_photo else "image/png"


def _drawn(svg: bytes, pixels: int, fonts: Any) -> Image.Image:
    """An SVG as dots, which is the one sure way to take its colours out."""
    from base64 import b64encode

    import pypdfium2

    source = f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
    page = HTML(
        string="<style>@page{size:500px;margin:0}*{margin:0}img{display:block;width:500px;max-height:500px;"
        f"object-fit:contain}}</style><img id=picture src={source}>",
        url_fetcher=URLFetcher(allowed_protocols={"data"}),
    ).render(font_config=fonts)
    left, top, right, bottom = (round(side * pixels / 500) for side in page.pages[0].anchors["picture"])
    with pypdfium2.PdfDocument(page.write_pdf()) as pdf:
        drawn: Image.Image = pdf[0].render(scale=pixels / pdf[0].get_width()).to_pil()
        return drawn.crop((left, top, right, max(bottom, top + 1)))
