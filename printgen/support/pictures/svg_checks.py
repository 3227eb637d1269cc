"""What an SVG may not have, and what resvg would leave out of it without a word."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from tinycss2.color4 import parse_color

from printgen.support import limits
from printgen.support.fonts import FontFile, unprintable
from printgen.support.pictures.raster import check_raster
from printgen.support.problems import Mistake, quoted

MEND = "export it as a PNG"
_OUTSIDE = re.compile(r"""url\(\s*(?!['"]?\s*(?:#|data:))([^)]{1,200})|@import\s+([^;]{1,200})""")
COLOUR = re.compile(r"(?i)\b(?:rgba?|hsla?)\([^()]{0,200}\)")
_LABELS = {"foreignObject": "an HTML label", "flowRoot": "flowed text", "textArea": "a text area"}
_PAINTS = {
    "meshgradient": "a mesh gradient",
    "meshGradient": "a mesh gradient",
    "hatch": "a hatch fill",
    "solidcolor": "a solidcolor fill",
}
_STYLES = {
    r"var\(": "a CSS variable with no single value (var)",
    r"\b(?:color-mix|color|oklch|oklab|lab|lch|hwb)\(": "a colour that is not RGB or HSL",
    r"\bcalc\(": "a calculated length (calc)",
    r"non-scaling-stroke": "a stroke that does not scale (vector-effect)",
    r"transform\s*:[^;}]{0,200}\d(?:deg|turn|rad|px|%)": "a CSS transform with units",
    r"clip-path\s*[:=]\s*(?:circle|ellipse|inset|polygon|path)\(": "a CSS shape as a clip-path",
    r":(?:nth-|not\(|is\(|where\(|has\(|last-)": "a CSS selector such as :nth-child or :not",
}
_EMBEDDABLE = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF")


def tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    return [value.strip() for key, value in element.attrib.items() if key.rpartition("}")[2] == "href"]


def styles(root: Element) -> Iterator[str]:
    """Yields each stylesheet, and each attribute as a declaration. Editors' own attributes draw nothing."""
    for element in root.iter():
        for key, value in element.attrib.items():
            if not key.startswith(("{", "data-")) and key not in ("content", "href", "transform", "d"):
                yield f"{key}={value}"
        if tag(element) == "style":
            yield element.text or ""


def refuse_outside_links(root: Element, name: str) -> None:
    links = [link for element in root.iter() if tag(element) != "a" for link in _links(element)]
    outside = [link for link in links if not link.startswith(("#", "data:"))]
    outside += [found[1] or found[2] for css in styles(root) for found in _OUTSIDE.finditer(css)]
    if outside:
        cause = f"{name} links to {quoted(outside[0])}, which is not part of it"
        raise Mistake(cause, "embed that in the SVG, or export a PNG", "outside-folder")


def refuse_too_many_shapes(root: Element, name: str) -> None:
    """`use` can multiply a small file as YAML's aliases can."""
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, seen = [(root, 1)], 0
    while waiting:
        element, depth = waiting.pop()
        seen += 1
        if seen > limits.SVG_ELEMENTS or depth > 5 * limits.NESTING:
            cause = f"{name} has over {limits.SVG_ELEMENTS:,} shapes, or is nested too deep"
            raise Mistake(cause, MEND, "limit")
        used = [by_link[link] for link in _links(element) if link in by_link] if tag(element) == "use" else []
        waiting += [(inner, depth + 1) for inner in (*element, *used)]


def _can_embed(link: str) -> bool:
    from urllib.request import DataHandler, Request  # it is slow to import, and seldom needed

    try:
        response = DataHandler().data_open(Request(link))
        data = response.read()
        if "svg" in response.headers.get_content_type():
            return True
        return data.startswith(_EMBEDDABLE) and bool(check_raster(Path(), data))
    except ValueError:
        return False


def undrawable(root: Element, fonts: Sequence[FontFile]) -> list[str]:
    """Returns each kind of thing that will be missing or wrong, as a message names it."""
    found: dict[str, str] = {}
    for element in root.iter():
        kind = tag(element)
        words = "".join(element.itertext()).strip() if kind in (*_LABELS, "text") else ""
        # Inkscape leaves an empty flowRoot wherever the text tool was dragged.
        if kind in _LABELS and (words or any(tag(inner) in ("img", "svg") for inner in element.iter())):
            found.setdefault(kind, f"{_LABELS[kind]} ({kind}, {quoted(words)})")
        elif kind in _PAINTS:
            found[kind] = _PAINTS[kind]
        elif kind == "text" and (missing := unprintable(words.replace("\ufe0f", ""), fonts)):
            found.setdefault(kind, f"the character {missing}")
        elif kind == "image" and not all(_can_embed(link) for link in _links(element) if link[0] != "#"):
            found[kind] = "an embedded picture that is not a sound PNG, JPEG, GIF, WebP or SVG"
    css = "\0".join(styles(root))
    if unread := next((colour for colour in COLOUR.findall(css) if not parse_color(colour)), None):
        found["colour"] = f"a colour that cannot be read ({quoted(unread)})"
    return [*found.values(), *(feature for pattern, feature in _STYLES.items() if re.search(pattern, css))]
