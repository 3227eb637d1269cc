"""Has WeasyPrint lay out markup in a look."""

import json
import re
import weakref
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from printgen.pdf.rendering.fetcher import Fetcher
from printgen.pdf.rendering.ornaments import Ornaments
from printgen.pdf.rendering.recording import Recorder
from printgen.pdf.rendering.sides import Design, Look
from printgen.pdf.rendering.weasy import (
    CSS,
    HTML,
    FontConfiguration,
    complaints,
    fontconfig,
    get_all_computed_styles,
)
from printgen.support import bundled
from printgen.support.fonts import needs_symbols, needs_the_plain_font
from printgen.support.icons import has_a_game_icon

# When a line is full just before such a space, WeasyPrint leaves its first word alone on a line above.
_SPACE_BEFORE_A_TAG = re.compile(
    r"(?<=[^\s>]) (<(?:strong|em|b|i|code|a data-link=[^>]*|span class=(?:address|track))>)"
)

# Where spaces are narrowed, one that starts a run of text is mismeasured, and its line runs over.
_SPACE_AFTER_A_TAG = re.compile(r"(?<=[^\s>])((?:</?(?:strong|em|b|i|code|a|span)\b[^>]*>)+)(?<!track>)(?= )")
_SIZE = re.compile(r'class="?(?:[\w-]+ )*(points|ems)-(\d{1,4})\b')  # in tenths
_UNITS = {"points": "pt!important", "ems": "em"}
_JOINER = "\u2060"
_PLAIN_FONT = f'"{bundled.TEXT_FAMILY}"'


class _Html(HTML):  # type: ignore[misc]
    """A document with no browser stylesheet under it."""

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        """base.css says all that our few tags need, and a browser's defaults are slow to match."""
        return []


class _OwnFonts(FontConfiguration):  # type: ignore[misc]
    """The fonts that we load, and no others, so none of the machine's can be taken for one of them."""

    def __init__(self) -> None:
        super().__init__()
        fontconfig.FcConfigGetFonts(self._config, fontconfig.FcSetSystem).nfont = 0


def _font_face(family: str, url: str, more: str = "") -> str:
    name = json.dumps(family, ensure_ascii=False)
    return f'@font-face{{font-family:{name};src:url("{url}");{more}}}'


def article(design: Design, size: float, inside: str, number: int = 0) -> str:
    """Returns the markup of one side, in type of that size. Every attribute is slow to parse."""
    return f'<article class="{design.kind} points-{round(10 * size)}" n={number}>{inside}</article>'


class Typesetter:
    """The fonts and stylesheets of one look, parsed once."""

    def __init__(self, look: Look) -> None:
        self.look, self.fetcher = look, Fetcher(look)
        self._fonts, self._has_symbols = _OwnFonts(), False
        # WeasyPrint leaves its temporary font folder to the collector, which may never run.
        weakref.finalize(self, self._fonts.__del__)
        self._variables = dict(look.variables)
        self._parsed: dict[str, Any] = {}  # our stylesheets, by their text, which many designs share
        self._narrows_spaces = "word-spacing: -" in dict(look.stylesheets)["look"]
        self._base = self._ours("base")
        self._last = [self._ours("look")]
        self.stamps: dict[Design, dict[tuple[float, str], Any]] = {}  # by their type's size and their markup
        self.ornaments, self.recorder = Ornaments(look), Recorder()
        self.css_warnings: list[str] = []
        if look.style.path:
            self._ours("plain-font")
            with complaints() as self.css_warnings:
                self._last.append(self._css(look.style.css, look.style.path.as_uri()))
            for face, _ in look.style.imitations:
                weight = "bold" if face.bold else "normal"
                slope = "italic" if face.italic else "normal"
                kind = f"font-weight:{weight};font-style:{slope}"
                self._css(_font_face(face.family, quote(face.url, safe=":/;,+="), kind))
            self._last.append(self._css(":root{" + "".join(f"--{k}:{v};" for k, v in look.variables) + "}"))
        if look.ink_saver:
            self._last.append(self._ours("ink-saver"))

    @property
    def may_condense(self) -> bool:
        """A font that the GM has chosen is never put aside."""
        is_the_gms = "font" in dict(self.look.style.variables)
        return not (is_the_gms or self._variables["font"].startswith(_PLAIN_FONT))

    def _css(self, text: str, base_url: str | None = None) -> Any:
        return CSS(string=text, base_url=base_url, font_config=self._fonts, url_fetcher=self.fetcher)

    def _once(self, text: str) -> Any:
        if text not in self._parsed:
            self._parsed[text] = self._css(text)
        return self._parsed[text]

    def _ours(self, name: str, **more: str) -> Any:
        return self._once(self.look.filled_in(dict(self.look.stylesheets)[name], **more))

    def _load_fonts_for(self, body: str) -> None:
        """Each takes a while, and most jobs need none of them."""
        if needs_the_plain_font(body) or self._variables["font"].startswith(_PLAIN_FONT):
            self._ours("plain-font")
        # A stylesheet may put in characters of its own.
        if not self._has_symbols and (needs_symbols(body) or "content" in self.look.style.css):
            for family, path in bundled.symbol_fonts().items():
                self._css(_font_face(family, f"font:{path.stem}"))
            self._has_symbols = True
        if has_a_game_icon(body):
            self._once(_font_face("printgen game icons", "font:GameIcons"))
        if "<pre " in body:
            self._once(_font_face("printgen fence", "font:DejaVuSansMono"))

    def lay_out(
        self, design: Design, body: str, page_rules: str = "", pictures: dict[str, Any] | None = None
    ) -> Any:
        """A document. Its pages are the design's own, unless `page_rules` says otherwise."""
        body = _SPACE_BEFORE_A_TAG.sub(r"\1 ", body)
        self._load_fonts_for(body)
        if self._narrows_spaces:
            body = _SPACE_AFTER_A_TAG.sub(rf"\1{_JOINER}", body)
        lengths = {"width": design.inner.width, "height": design.inner.height - 0.01, "text": design.text}
        own = self._ours(design.stylesheet, **{name: f"{length}pt" for name, length in lengths.items()})
        background = self._variables["back-background" if design.kind.endswith("back") else "background"]
        page_rules = page_rules or (
            f"@page{{size:{design.size.width}pt {design.size.height}pt;margin:{design.margin}pt;"
            f"bleed:{design.bleed}pt;background:{background}}}"
        )
        # Rules, not `style` attributes, so that WeasyPrint works out one style for all sides of a size.
        sizes = "".join(
            f".{unit}-{tenths}{{font-size:{int(tenths) / 10}{_UNITS[unit]}}}"
            for unit, tenths in sorted(set(_SIZE.findall(body)))
        )
        # Last, so that no stylesheet of the GM's can change a piece's size.
        fixed = self._css(page_rules + sizes)
        self._sheets = [self._base, own, *self._last]
        if "large-print" in design.kind:
            self._sheets.append(self._ours("large-print"))
        if design.is_condensed:
            self._sheets += [self._ours("plain-font"), self._ours("condensed")]
        self._sheets.append(fixed)
        document = f"<!doctype html><html lang={self.look.language}><body>{body}"
        self._html = _Html(string=document, url_fetcher=self.fetcher)
        return self._html.render(font_config=self._fonts, stylesheets=self._sheets, cache=pictures)

    def hidden(self) -> Iterator[Any]:
        """The outermost elements of the last document that a stylesheet takes off the page."""
        style_of = get_all_computed_styles(self._html, self._sheets, font_config=self._fonts)
        waiting = [self._html.etree_element]
        while waiting:
            element = waiting.pop()
            style = style_of(element)
            if style is None or style["display"] == ("none",) or not style["font_size"]:
                yield element
            else:
                waiting += element
