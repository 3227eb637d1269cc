"""Markup and a look in, WeasyPrint's laid-out pages out."""

import json
import re
import weakref
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from printgen import bundled
from printgen.fonts import needs_symbols
from printgen.rendering.fetcher import Fetcher
from printgen.rendering.piece import Form, Look
from printgen.rendering.repeats import lines_measured_once
from printgen.rendering.weasy import CSS, HTML, FontConfiguration, complaints, fontconfig

FIGURE_SHARE = 0.62  # of a page's height that a picture may take


class _Html(HTML):  # type: ignore[misc]
    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        """base.css says all that our few tags need, and a browser's defaults are slow to match."""
        return []


class _OwnFonts(FontConfiguration):  # type: ignore[misc]
    """Has only the fonts that are loaded into it, so none of the machine's can be taken for one of them."""

    def __init__(self) -> None:
        super().__init__()
        fontconfig.FcConfigGetFonts(self._config, fontconfig.FcSetSystem).nfont = 0


def _font_face(family: str, url: str, more: str = "") -> str:
    name = json.dumps(family, ensure_ascii=False)
    return f'@font-face{{font-family:{name};src:url("{url}");{more}}}'


def _filled(name: str, variables: dict[str, str]) -> str:
    """WeasyPrint resolves `var()` anew for every box, so ours are filled in beforehand."""
    css = (bundled.TEMPLATES / "shared" / "styles" / f"{name}.css").read_text(encoding="utf-8")
    return re.sub(r"var\(--([\w-]+)\)", lambda found: variables[found[1]], css)


class Typesetter:
    def __init__(self, look: Look) -> None:
        self.look = look
        self._fonts = _OwnFonts()
        # WeasyPrint leaves its temporary font folder to the collector, which may never run.
        weakref.finalize(self, self._fonts.__del__)
        self.fetcher = Fetcher(look)
        self._variables = dict(look.variables)
        self._base = self._css(_filled("base", self._variables))
        self._has_symbols = False
        self._forms: dict[Form, Any] = {}
        self._last: list[Any] = []
        self.css_warnings: list[str] = []
        if look.style.path:
            with complaints() as self.css_warnings:
                self._last.append(self._css(look.style.css, look.style.path.as_uri()))
            for face, _ in look.style.imitations:
                weight, slope = "bold" if face.bold else "normal", "italic" if face.italic else "normal"
                kind = f"font-weight:{weight};font-style:{slope}"
                self._css(_font_face(face.family, quote(face.url, safe=":/;,+="), kind))
            self._last.append(self._css(":root{" + "".join(f"--{k}:{v};" for k, v in look.variables) + "}"))
        if look.ink_saver:
            self._last.append(self._css(_filled("ink-saver", self._variables)))

    def _css(self, text: str, base_url: str | None = None) -> Any:
        return CSS(string=text, base_url=base_url, font_config=self._fonts, url_fetcher=self.fetcher)

    def lay_out(self, form: Form, body: str, page_rules: str = "") -> Any:
        """A document. Its pages are the form's own, unless `page_rules` says otherwise."""
        # A stylesheet may put in characters of its own.
        if not self._has_symbols and (needs_symbols(body) or "content" in self.look.style.css):
            self._css("".join(_font_face(family, f"font:{family}") for family in bundled.symbol_fonts()))
            self._has_symbols = True
        if form not in self._forms:
            inner = {
                "height": f"{form.inner.height - 0.01}pt",
                "figure": f"{form.inner.height * FIGURE_SHARE}pt",
            }
            self._forms[form] = self._css(_filled(form.stylesheet, self._variables | inner))
        background = self._variables["back-background" if form.kind.endswith("back") else "background"]
        page_rules = page_rules or (
            f"@page{{size:{form.size.width}pt {form.size.height}pt;margin:{form.margin}pt;"
            f"bleed:{form.bleed}pt;background:{background}}}"
        )
        # Rules, not `style` attributes, so that WeasyPrint works out one style for all pieces of a size.
        sizes = "".join(
            f'[data-size="{size}"]{{font-size:{size}pt!important}}'
            for size in set(re.findall(r'<article data-size="([\d.]+)"', body))
        )
        # Last, so that no stylesheet of the GM's can change a piece's size.
        sheets = [self._base, self._forms[form], *self._last, self._css(page_rules + sizes)]
        html = _Html(
            string=f"<!doctype html><html lang={self.look.language}><body>{body}", url_fetcher=self.fetcher
        )
        with lines_measured_once():
            return html.render(font_config=self._fonts, stylesheets=sheets)


@lru_cache(maxsize=2)
def _kept(look: Look) -> Typesetter:
    return Typesetter(look)


def typesetter_for(look: Look) -> Typesetter:
    """Fonts and stylesheets are parsed once a process, however often --watch builds."""
    typesetter = _kept(look)
    typesetter.fetcher.look = look
    return typesetter
