"""Photos and other pictures made of dots: opened whole, scaled down, turned upright and put into sRGB."""

import math
import struct
import warnings
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps

from printgen.support import limits
from printgen.support.paper import Size
from printgen.support.pictures.picture import broken
from printgen.support.problems import Mistake, quoted

PHOTOS = ("JPEG", "MPO", "HEIF", "AVIF")
STRIP_DOTS = 400_000  # scaled at a time, so that a vast picture is in memory only once
PIXEL_ART_COLOURS = 128  # at most
_PNG = b"\x89PNG\r\n\x1a\n"
_SHORT_NOTE = 1000  # bytes; deflate cannot blow this up past Pillow's limit for a PNG's text
_ON_ITS_SIDE = (5, 6, 7, 8)  # of the camera's orientations


def _without_long_notes(png: bytes) -> bytes:
    """Photoshop's XMP can be megabytes of history, which Pillow takes for an attack."""
    kept, start = [_PNG], len(_PNG)
    while start + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind not in (b"iTXt", b"zTXt") or length <= _SHORT_NOTE:
            kept.append(png[start : start + length + 12])
        start += length + 12
    return b"".join(kept)


def _open(data: bytes) -> Image.Image:
    # Importing WeasyPrint turns this on, and half a picture would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    if data[4:8] == b"ftyp" and b"avif" not in data[8:40]:
        from pillow_heif import HeifImageFile

        return HeifImageFile(BytesIO(data))  # type: ignore[no-untyped-call]
    data = _without_long_notes(data) if data.startswith(_PNG) else data
    with warnings.catch_warnings(action="ignore"):
        return Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])


def _is_on_its_side(image: Image.Image) -> bool:
    # Pillow stands a TIFF up as it opens it.
    return image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE


def check_raster(path: Path, data: bytes) -> tuple[Size, list[Mistake]]:
    """Returns a picture's upright size, and any warning. Raises `Mistake`."""
    name = quoted(path.name)
    too_big = Mistake(f"{name} has over {limits.PICTURE_PIXELS:,} pixels", "scale it down", "limit")
    try:
        with _open(data) as image:
            size = Size(*image.size)
            if size.width * size.height <= limits.PICTURE_PIXELS:
                image.draft(None, (64, 64))
                with warnings.catch_warnings(action="ignore"):
                    image.load()
                return size.turned if _is_on_its_side(image) else size, _profile_warnings(image, name)
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise broken(path) from None
    raise too_big


def _profile_warnings(image: Image.Image, name: str) -> list[Mistake]:
    if not image.info.get("icc_profile") or _in_srgb(_plain(image.crop((0, 0, 1, 1))), image):
        return []
    cause = f"the colour profile of {name} cannot be used, so its colours may be off"
    return [Mistake(cause, "save it again as sRGB", "picture-feature")]


def _plain(image: Image.Image) -> Image.Image:
    """Converts to eight bits of grey, RGB or CMYK, with any transparency as a band of its own."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    if image.mode in ("CMYK", "LAB"):
        return image.copy()
    bands = "L" if image.mode in ("1", "L", "LA") else "RGB"
    return image.convert(f"{bands}A" if image.has_transparency_data else bands)


def _in_srgb(image: Image.Image, source: Image.Image) -> Image.Image | None:
    """Converts by the profile of `source`. Returns None if that is damaged, or for other colours."""
    colours = image.convert(image.mode[:-1]) if image.mode in ("LA", "RGBA") else image
    try:
        profile, srgb = BytesIO(source.info["icc_profile"]), ImageCms.createProfile("sRGB")
        converted = ImageCms.profileToProfile(colours, profile, srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return None
    if converted and colours is not image:
        converted.putalpha(image.getchannel("A"))
    return converted


def _scaled(image: Image.Image, width: int, height: int) -> Image.Image:
    scale = image.height / height
    rows = max(int(STRIP_DOTS / image.width / scale), 1)
    scaled = Image.new(_plain(image.crop((0, 0, 1, 1))).mode, (width, height))
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
        # With the rows on either side that the filter reads, so that no seam shows.
        above, below = max(int((top - 2) * scale), 0), min(math.ceil((bottom + 2) * scale), image.height)
        strip = _plain(image.crop((0, above, image.width, below)))
        wanted = (0, top * scale - above, image.width, min(bottom * scale - above, strip.height))
        scaled.paste(strip.resize((width, bottom - top), Image.Resampling.BICUBIC, wanted), (0, top))
    return scaled


def draw_raster(data: bytes, dots: Size) -> tuple[Image.Image, bool]:
    """The picture with no more than so many dots, and whether it is a photo."""
    with _open(data) as source, warnings.catch_warnings(action="ignore"):
        source.draft(None, (round(max(dots)),) * 2)
        source.load()
        width, height = map(round, dots.turned if _is_on_its_side(source) else dots)
        image = _scaled(source, width, height) if width < source.width else _plain(source)
        if (times := width // source.width) > 1 and image.getcolors(PIXEL_ART_COLOURS):
            # A viewer would smooth its dots into each other.
            image = image.resize((source.width * times, source.height * times), Image.Resampling.NEAREST)
        image = (source.info.get("icc_profile") and _in_srgb(image, source)) or image
        image.info = {"exif": source.getexif().tobytes()} if source.format != "TIFF" else {}
        is_photo = source.format in PHOTOS
        source.close()
    ImageOps.exif_transpose(image, in_place=True)
    return image, is_photo
