"""SVG, as Inkscape, draw.io and map makers write it, drawn by resvg."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image
from tinycss2.color4 import parse_color

from printgen.support import bundled
from printgen.support.fonts import FontFile, needs_symbols
from printgen.support.paper import PX, UNITS, Size
from printgen.support.pictures import svg_checks
from printgen.support.pictures.picture import Picture, broken
from printgen.support.problems import Mistake, quoted

TRIAL_DOTS = 400
_UNITS = {unit: points / PX for unit, points in UNITS.items()} | {"": 1, "px": 1, "pc": 16, "em": 16}
_VALUE = r"(?:[^(),;]|\([^()]{0,200}\)){1,200}"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_VALUE}))?\)")
_LIGHT_OR_DARK = re.compile(rf"light-dark\(({_VALUE}),{_VALUE}\)")
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def open_svg(
    path: Path, digest: str, data: bytes, fonts: Sequence[FontFile]
) -> tuple[Picture, list[Mistake]]:
    """Raises `Mistake`."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise broken(path) from None
    if svg_checks.tag(root) != "svg":
        raise broken(path)
    name = quoted(path.name)
    svg_checks.refuse_outside_links(root, name)
    svg_checks.refuse_too_many_shapes(root, name)
    _fill_in_variables(root)
    lacks = svg_checks.undrawable(root, fonts)
    if "viewBox" in root.attrib and not _view_box(root):
        lacks.append(f"a viewBox that is not four numbers ({quoted(root.attrib.pop('viewBox'))})")
    size, sized = _frame(root)
    picture = Picture(path, digest, "svg", size or Size(1, 1), ElementTree.tostring(root, "utf-8"), sized)
    trial = draw_svg(picture, Size(TRIAL_DOTS, TRIAL_DOTS), {font.family: font for font in fonts})
    warnings = [
        Mistake(f"{name} has {lack}, which printgen cannot draw", svg_checks.MEND, "picture-feature")
        for lack in lacks
    ]
    if not warnings and not trial.getbbox():
        warnings.append(Mistake(f"{name} draws nothing inside its frame", svg_checks.MEND, "picture-feature"))
    return replace(picture, size=size or Size(*trial.size)), warnings


_LOOKS_FAMILIES = re.compile(r'font-family="([A-Za-z ]{1,40}), Alegreya Sans')


def _with_commas(colour: re.Match[str]) -> str:
    """resvg paints `rgb(0 200 0 / 50%)` black, and knows only the older way to write it."""
    if not (found := parse_color(colour[0])) or isinstance(found, str):
        return colour[0]
    red, green, blue = (round(255 * min(max(part or 0, 0), 1)) for part in found.to("srgb").coordinates)
    return f"rgba({red}, {green}, {blue}, {found.alpha or 0:.3f})"


def _fill_in_variables(root: Element) -> None:
    """resvg paints a CSS variable black. One that has a single value throughout needs no cascade."""
    values: dict[str, set[str]] = {}
    everything = "\0".join(svg_checks.styles(root))
    for variable, value in re.findall(r"(--[\w-]{1,200})\s*:\s*([^;}\0]{1,200})", everything):
        values.setdefault(variable, set()).add(value.strip())

    def value_of(found: re.Match[str]) -> str:
        known = values.get(found[1], {found[2] or found[0]})
        return next(iter(known)) if len(known) == 1 else found[0]

    def filled(css: str) -> str:
        # Twice, for a variable that names another. Paper is light.
        css = _LIGHT_OR_DARK.sub(r"\1", _VARIABLE.sub(value_of, _VARIABLE.sub(value_of, css)))
        return svg_checks.COLOUR.sub(_with_commas, css)

    for element in root.iter():
        element.attrib = {key: filled(value) for key, value in element.attrib.items()}
        if svg_checks.tag(element) == "style":
            element.text = filled(element.text or "")


def _view_box(root: Element) -> Size | None:
    with suppress(ValueError):
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        if min(width, height) > 0 and math.isfinite(width + height):
            return Size(width, height)
    return None


def _length(text: str) -> float:
    """Returns a length in CSS pixels, or 0 unless it is absolute."""
    found = re.fullmatch(r"\s*\+?(\d{0,9}\.?\d+(?:e[+-]?\d)?)\s*([a-z]*)\s*", text.lower())
    return float(found[1]) * _UNITS.get(found[2], 0) if found else 0


def _frame(root: Element) -> tuple[Size | None, bool]:
    """Returns an SVG's size, and whether it asks for that. With no frame, resvg takes in all of it."""
    width, height = (_length(root.attrib.pop(side, "")) for side in ("width", "height"))
    view = _view_box(root)
    if width and height:
        size = Size(width, height)
        root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    elif view:
        scale = width / view.width or height / view.height or 1
        size = Size(view.width * scale, view.height * scale)
    else:
        return None, False
    # resvg rounds a picture's size to whole dots before it scales it.
    for side, length in size._asdict().items():
        root.set(side, f"{max(length / max(size) * 100_000, 1):f}")
    return size, bool(width or height)


def draw_svg(picture: Picture, dots: Size, fonts: Mapping[str, FontFile]) -> Image.Image:
    """Draws as large as fits so many dots. `fonts` are the GM's, by the stylesheet's names for them."""
    svg = picture.data.decode()
    for alias, font in fonts.items():
        named = rf"(font(?:-family)?[:=][^;>=]{{0,200}}?)\b{re.escape(alias)}\b"
        svg = re.sub(named, r"\g<1>" + re.sub(r"[^\w -]", "", font.family), svg)
    files = [bundled.text_font(style) for style in ("Regular", "Italic", "Bold", "BoldItalic")]
    files += [path for family in _LOOKS_FAMILIES.findall(svg)[:1] for path in bundled.fonts_of(family)]
    files += [font.path for font in fonts.values()]
    if needs_symbols(svg):
        files += bundled.symbol_fonts().values()
    width, height = map(round, dots)
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=True,
            font_files=list(map(str, files)),
            **{f"{generic}_family": bundled.TEXT_FAMILY for generic in _GENERIC_FAMILIES},  # type: ignore[arg-type]
        )
    except ValueError:
        # Opening it has warned that it draws nothing.
        return Image.new("RGBA", (width, height))
    return Image.open(BytesIO(png))
