"""Checks `packet.css`: what it reads, which fonts it loads and which variables it sets."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from mimetypes import guess_extension
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin
from urllib.request import DataHandler, Request

import tinycss2

from printgen.adventure.loading.entries.reader import Reader
from printgen.model.names import nearest
from printgen.model.packet import read_colour
from printgen.model.style import COLOUR_VARIABLES, FONT_VARIABLES, FontFace, Style
from printgen.support.bundled import TEXT_FAMILY
from printgen.support.files.text_files import text_of
from printgen.support.fonts import BOLD_FROM, FontFile, open_font
from printgen.support.pictures.picture import Picture
from printgen.support.problems import Mistake, Position, listed, quoted

_GENERIC_FAMILIES = ("serif", "monospace", "cursive", "fantasy")
_TAKEN_NAME = re.compile(
    r"""(?i)@font-face\s*\{[^{}]*?font-family\s*:\s*["']?"""
    r"""(mono|sans|sans serif|system ui|symbols|rare-symbols|emoji)["']?\s*[;}]"""
)
_ONLY_RULES = {"skip_comments": True, "skip_whitespace": True}


def read_style(reader: Reader, typed: str, at: Position) -> Style:
    """Reads the stylesheet. If it cannot, that is reported, and the style is empty."""
    try:
        path = reader.file(typed, at)
        css = text_of(reader.inputs.read(path))
        return _Stylesheet(reader, path, str(Path(at.file or "").parent / typed)).read(_with_free_names(css))
    except UnicodeDecodeError:
        reader.problems.error(at, "encoding", f"{quoted(typed)} is not UTF-8 text", "save it again as UTF-8")
    except RecursionError:
        reader.problems.error(at, "limit", f"{quoted(typed)} is nested too deep", "check its brackets")
    except Mistake as mistake:
        reader.problems.mistake(at, mistake)
    return Style()


def _with_free_names(css: str) -> str:
    """Renames a font whose name Fontconfig would change, or that is one of our own fallbacks'."""

    def renamed(name: str, declaration: re.Match[str]) -> str:
        family = rf"""(?i)(?<=[:,\s])(["']?){re.escape(name)}\1(?=\s*(?:,|!|\Z))"""
        return re.sub(family, f'"{name} of the stylesheet"', declaration[0])

    for name in set(_TAKEN_NAME.findall(css)):
        css = re.sub(r"(?i)(?:\bfont(?:-family)?|--[\w-]+)\s*:[^;{}]*", partial(renamed, name), css)
    return css


def _urls(tokens: Iterable[Any]) -> Iterator[str]:
    for token in tokens:
        if token.type == "url":
            yield token.value
        elif token.type == "function" and token.lower_name in ("url", "local"):
            name = tinycss2.serialize(token.arguments).strip(" \"'")
            yield name if token.lower_name == "url" else f"local://{name}"
        else:
            yield from _urls(getattr(token, "arguments", None) or getattr(token, "content", None) or ())


def _first_family(declaration: Any) -> str:
    return str(tinycss2.serialize(declaration.value)).split(",")[0].strip(" \"'\n\r\t")


class _Stylesheet:
    """Walks one stylesheet."""

    def __init__(self, reader: Reader, path: Path, name: str) -> None:
        self.reader, self.path, self.name = reader, path, name
        self.variables: dict[str, str] = {}
        self.families: list[str] = []
        self.faces: list[FontFace] = []
        self.files: dict[str, FontFile | Picture] = {}
        self.wanted_families: list[tuple[Any, str]] = []

    def read(self, css: str) -> Style:
        self.used = set(re.findall(r"var\(\s*--([\w-]+)", css))
        self._rules(tinycss2.parse_stylesheet(css, **_ONLY_RULES), in_font_face=False)
        known = [name.lower() for name in (*self.families, TEXT_FAMILY, "sans-serif", "inherit")]
        for node, family in self.wanted_families:
            if family.lower() not in known and not family.startswith("var("):
                mend = "put its file beside the stylesheet, and load it with @font-face"
                mistake = Mistake(f"the font {quoted(family)} is not loaded", mend, "bad-css")
                is_generic = family.lower() in _GENERIC_FAMILIES
                self.reader.problems.mistake(self._at(node), mistake, "warning" if is_generic else "error")
        return Style(
            css=css,
            path=self.path,
            at=Position(self.name),
            variables=tuple(self.variables.items()),
            faces=tuple(self.faces),
            files=tuple(self.files.items()),
        )

    def _at(self, node: Any) -> Position:
        return Position(self.name, node.source_line, node.source_column)

    def _rules(self, nodes: Iterable[Any], *, in_font_face: bool) -> None:
        for node in nodes:
            with self.reader.problems.catching(self._at(node)):
                self._rule(node, in_font_face)

    def _rule(self, node: Any, in_font_face: bool) -> None:
        at_rule = getattr(node, "lower_at_keyword", "")
        if node.type == "error":
            raise Mistake(f"this is not CSS ({node.message})", "check its braces and colons", "bad-css")
        if at_rule == "import":
            raise Mistake("@import is not followed", "copy those rules into this file", "bad-css")
        if node.type == "declaration":
            self._declaration(node, in_font_face)
        elif node.content:
            inner = tinycss2.parse_blocks_contents(node.content, **_ONLY_RULES)
            self._rules(inner, in_font_face=at_rule == "font-face")
            if at_rule == "font-face":
                self._font_face({each.lower_name: each for each in inner if each.type == "declaration"})

    def _declaration(self, node: Any, in_font_face: bool) -> None:
        for url in _urls(node.value):
            if not url.startswith("#"):
                self._load(url, self._at(node), in_font_face)
        variable = node.name.removeprefix("--") if node.name.startswith("--") else None
        if node.lower_name == "font-family" and in_font_face:
            self.families.append(_first_family(node))
        elif node.lower_name == "font-family" or variable in FONT_VARIABLES:
            self.wanted_families.append((node, _first_family(node)))
        if variable in FONT_VARIABLES:
            self.variables[variable] = _first_family(node)
        elif variable in COLOUR_VARIABLES:
            self.variables[variable] = read_colour(tinycss2.serialize(node.value).strip())
        elif variable and variable not in self.used:
            known = (*COLOUR_VARIABLES, *FONT_VARIABLES)
            guess = nearest(variable, known)
            mend = f"did you mean --{guess}?" if guess else f"use {listed(f'--{name}' for name in known)}"
            self.reader.problems.warning(self._at(node), "bad-css", f"--{variable} changes nothing", mend)

    def _whole(self, url: str) -> str:
        """Returns the address that WeasyPrint will ask for. As a path, it would lose a UNC host."""
        return unquote(urljoin(self.path.as_uri(), url))

    def _load(self, url: str, at: Position, is_font: bool) -> None:
        if url.startswith("data:"):
            try:
                response = DataHandler().data_open(Request(url.replace("#", "%23")))
            except ValueError:
                return  # WeasyPrint will warn of it
            path = Path("data" + (guess_extension(response.headers.get_content_type()) or ""))
            data = response.read()
        else:
            path = self.reader.file(unquote(url), at, beside=self.path.parent)
            data = self.reader.bytes_of(path)
        file = open_font(path, data) if is_font else self.reader.picture_at(path, at, data)
        self.files[self._whole(url)] = file

    def _font_face(self, declared: dict[str, Any]) -> None:
        urls = map(self._whole, _urls(declared["src"].value)) if "src" in declared else ()
        url = next((url for url in urls if url in self.files), None)
        if url is None or "font-family" not in declared or not isinstance(file := self.files[url], FontFile):
            return
        weight, slope = (
            tinycss2.serialize(declared[key].value).strip().lower() if key in declared else ""
            for key in ("font-weight", "font-style")
        )
        weights = file.weights
        if weight.isdigit() or weight in ("normal", "bold"):
            weights = frozenset([weight == "bold" or (weight.isdigit() and int(weight) >= BOLD_FROM)])
        italic = slope != "normal" if slope else file.italic
        family = _first_family(declared["font-family"])
        self.faces += [FontFace(family, bold, italic, url, file) for bold in sorted(weights)]
