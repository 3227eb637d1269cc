"""Makes a picture fit to print, with as many dots as its place can show, and no more."""

from collections.abc import Mapping
from io import BytesIO

from PIL import Image

from printgen.support.fonts import FontFile
from printgen.support.paper import PX, Size
from printgen.support.pictures.picture import Picture

JPEG_QUALITY = 88
TRIAL = Size(400, 400)  # dots, to find a picture's padding
PAPER_WHITE = 245  # of 255
MOST_ENLARGED = 8  # times, to make up for padding


def _drawn(picture: Picture, room: Size, fonts: Mapping[str, FontFile]) -> tuple[Image.Image, bool]:
    scale = min(room.width / picture.size.width, room.height / picture.size.height)
    dots = Size(*(max(side * scale, 1) for side in picture.size))
    if picture.kind == "svg":
        from printgen.support.pictures.svg import draw_svg

        return draw_svg(picture, dots, fonts), False
    if picture.kind == "pdf":
        from printgen.support.pictures.pdf import draw_page

        return draw_page(picture.data, picture.page, scale / PX), False
    from printgen.support.pictures.raster import draw_raster

    return draw_raster(picture.data, dots)


def _on_paper(image: Image.Image) -> Image.Image:
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image if image.has_transparency_data else None)
    return paper


def _inked(image: Image.Image) -> tuple[int, int, int, int]:
    ink = _on_paper(image).point(lambda level: 255 if level < PAPER_WHITE else 0)
    return ink.getbbox() or (0, 0, *image.size)


def _without_padding(picture: Picture, room: Size, fonts: Mapping[str, FontFile]) -> tuple[Image.Image, bool]:
    trial, _ = _drawn(picture, TRIAL, fonts)
    left, top, right, bottom = _inked(trial)
    scale = min(max(trial.size) / max(right - left, bottom - top), MOST_ENLARGED)
    image, is_photo = _drawn(picture, Size(room.width * scale, room.height * scale), fonts)
    return image.crop(_inked(image)), is_photo


def for_print(
    picture: Picture,
    room: Size,
    fonts: Mapping[str, FontFile],
    *,
    grey: bool,
    on_white: bool,
    trimmed: bool = False,
) -> tuple[bytes, str]:
    """The bytes and their media type. `room` is in dots. Transparency is dear, and `on_white` needs none."""
    image, is_photo = (_without_padding if trimmed else _drawn)(picture, room, fonts)
    if image.has_transparency_data and on_white:
        image = _on_paper(image)
    is_photo &= not image.has_transparency_data
    bands = "L" if grey else "RGB"
    image = image.convert(f"{bands}A" if image.has_transparency_data else bands)
    # Nothing that a camera noted, such as where it was, goes into the PDF.
    image.info = {}
    saved = BytesIO()
    # WeasyPrint packs a PNG again.
    image.save(saved, "JPEG" if is_photo else "PNG", quality=JPEG_QUALITY, compress_level=0)
    return saved.getvalue(), "image/jpeg" if is_photo else "image/png"
