"""Reads HTML: a web page, or what Markdown has been turned into."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import lxml.html

from printgen.importing.readers.manuscript import Box, Manuscript, Paragraph, box_named
from printgen.importing.readers.numbering import numeral
from printgen.importing.readers.verbatim import is_verbatim, verbatim
from printgen.importing.styled import PLAIN, RAISED, Face, Styled
from printgen.support.problems import Mistake

LINE = "data-line"  # an element's line in the Markdown that it was made from
MOST_SPANNED = 50  # rows or columns, by one cell
_UNSEEN = re.compile("head|title|nav|script|style|template|noscript|button|svg|select|iframe")
_BLOCK = re.compile(
    "p|div|section|article|main|header|footer|aside|blockquote|pre|center|hr|figure|figcaption|details"
    "|summary|d[ltd]|[ou]l|li|table|t[rdh]|caption|h[1-6]"
)
_SHOWN = ".//img[@src != ''][not(ancestor::figcaption)]"  # a picture that can take its figure's caption
_NUMERALS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


class _Setting(NamedTuple):
    """What an element takes from those round it."""

    face: Face = PLAIN
    box: Box | None = None
    depth: int = 0
    level: int = 0
    keeps_lines: bool = False


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"\d{1,6}", text) else default


def _face_of(tag: str, css: str, outer: Face) -> Face:
    # Google Docs wraps a whole document in a `b` of normal weight.
    tag = "" if "normal" in css else tag
    is_bold = tag in ("b", "strong", "mark", "dt") or re.search(r"font-weight:\s*(?:bold|[6-9]00)", css)
    is_italic = tag in ("i", "em", "cite") or re.search(r"font-style:\s*italic", css)
    is_struck = tag in ("s", "del", "strike") or "line-through" in css
    return outer._replace(
        bold=outer.bold or bool(is_bold),
        italic=outer.italic or bool(is_italic),
        struck=outer.struck or is_struck,
    )


def _typed_in(block: Any) -> str:
    return "".join(each if isinstance(each, str) else "\n" for each in block.xpath(".//text() | .//br"))


def _rows_of(table: Any) -> list[list[Any]]:
    return [row.xpath("./td | ./th") for row in table.xpath("./tr | ./*/tr")]


class _Walk:
    """Goes through a page's elements in order, and adds their paragraphs to a manuscript."""

    def __init__(self, manuscript: Manuscript, class_styles: dict[str, str]) -> None:
        self.manuscript, self.class_styles = manuscript, class_styles
        self.words: list[Styled] = []
        self.pictures: list[Paragraph] = []
        self.marker, self.is_tight, self.line = "", False, 0

    def flush(self, setting: _Setting, *, is_tight: bool = False) -> None:
        words, self.words = Styled.joined(self.words).tidied(), []
        if words:
            at, box = self.manuscript.at(self.line), setting.box
            paragraph = Paragraph("text", words, at, setting.level, setting.depth, box, self.is_tight)
            if self.marker not in ("", "-"):
                paragraph.words = Styled.joined([Styled.of(f"{self.marker} "), words])
            if setting.level:
                paragraph.kind = "heading"
            elif self.marker == "-":
                paragraph.kind = "bullet"
            self.manuscript.paragraphs.append(paragraph)
            self.marker = ""
        self.is_tight = is_tight and bool(words)
        self.manuscript.paragraphs += self.pictures
        self.pictures = []

    def _add(self, text: str | None, setting: _Setting) -> None:
        for number, line in enumerate((text or "").split("\n") if setting.keeps_lines else [text or ""]):
            if number:
                self.flush(setting, is_tight=True)
            self.words.append(Styled.of(line, setting.face))

    def _inside(self, element: Any, setting: _Setting) -> _Setting:
        tag, classes = element.tag, element.get("class", "")
        of_its_classes = (self.class_styles.get(each, "") for each in classes.split())
        css = " ".join([element.get("style", ""), *of_its_classes])
        face, box = _face_of(tag, css, setting.face), setting.box
        if tag == "a":
            face = face._replace(link=element.get("href", ""))
        if tag in ("blockquote", "div", "p", "aside", "section") and not box:
            box = box_named(classes) if classes else None
            if box and box.kind == "aloud" and element.xpath(".//h1 | .//h2 | .//h3"):
                box = None
            elif not box and tag == "blockquote":
                box = Box("aloud")
        level = int(tag[1]) if re.fullmatch(r"h[1-6]", tag) else setting.level
        return _Setting(face, box, setting.depth + (tag == "li"), level, setting.keeps_lines or tag == "pre")

    def _children(self, element: Any, setting: _Setting) -> None:
        self._add(element.text, setting)
        number = _whole(element.get("start"), 1)
        for child in element:
            if child.tag == "li":
                self.flush(setting)
                number = _whole(child.get("value"), number)
                kind = _NUMERALS.get(element.get("type"), "decimal")
                self.marker = f"{numeral(number, kind)}." if element.tag == "ol" else "-"
                number += 1
            if isinstance(child.tag, str):
                self.element(child, setting)
            self._add(child.tail, setting)

    def _note_as_dropped(self, element: Any, *, is_hidden: bool) -> None:
        if not element.text_content().strip():
            return
        if element.tag in ("nav", "select"):
            self.manuscript.dropped["menus of the site"] += 1
        elif element.tag == "button":
            self.manuscript.dropped["buttons"] += 1
        elif is_hidden:
            self.manuscript.dropped["runs of hidden text"] += 1

    def element(self, element: Any, outer: _Setting) -> None:
        tag = element.tag
        is_hidden = "hidden" in element.attrib or re.search(r"display:\s*none", element.get("style", ""))
        if _UNSEEN.fullmatch(tag) or is_hidden or "headerlink" in element.get("class", ""):
            self._note_as_dropped(element, is_hidden=bool(is_hidden))
            return
        if _BLOCK.fullmatch(tag) or tag == "br":
            self.flush(outer, is_tight=tag == "br")
        self.line = _whole(element.get(LINE), self.line)
        setting = self._inside(element, outer)
        if tag == "img" and element.get("src"):
            at, caption = self.manuscript.at(self.line), Styled.of(element.get("alt", "")).tidied()
            self.pictures.append(
                Paragraph("picture", caption, at, box=setting.box, address=element.get("src"))
            )
        elif tag == "figure" and element.xpath(_SHOWN) and (captions := element.xpath("./figcaption")):
            element.xpath(_SHOWN)[0].set("alt", self._words_of(captions[0], setting).text)
            captions[0].drop_tree()  # unlike `remove`, it keeps the text that follows
            self._children(element, setting)
        elif tag == "pre" and is_verbatim(typed := _typed_in(element)):
            self.pictures.append(verbatim(typed, self.manuscript.at(self.line)))
        elif tag == "table":
            self._table(element, setting)
        elif tag == "sup" and (element.text or "").isdecimal() and not len(element):
            self._add(element.text.translate(RAISED), setting)
        else:
            self._children(element, setting)
        if _BLOCK.fullmatch(tag):
            self.flush(setting)

    def _cells(self, rows: list[list[Any]], setting: _Setting) -> Iterator[list[Styled]]:
        """A cell that spans rows is repeated in each, so that every row keeps its columns."""
        held: dict[tuple[int, int], Styled] = {}
        for number, row in enumerate(rows):
            cells: list[Styled] = []
            for cell in [*row, None]:
                while (number, len(cells)) in held:
                    cells.append(held.pop((number, len(cells))))
                if cell is None:
                    break
                words = self._words_of(cell, setting)
                across, down = (min(_whole(cell.get(key), 1), MOST_SPANNED) for key in ("colspan", "rowspan"))
                for spanned in [words, *[Styled()] * (across - 1)]:
                    held.update({(number + below, len(cells)): spanned for below in range(1, down)})
                    cells.append(spanned)
            yield cells

    def _words_of(self, cell: Any, setting: _Setting) -> Styled:
        inner = _Walk(Manuscript(self.manuscript.file), self.class_styles)
        inner.line = self.line
        inner.element(cell, setting)
        self.manuscript.dropped.update(inner.manuscript.dropped)
        found = inner.manuscript.paragraphs
        self.pictures += (each for each in found if each.kind == "picture")
        return Styled.joined((each.words for each in found if each.kind != "picture"), " ")

    def _table(self, table: Any, setting: _Setting) -> None:
        rows = _rows_of(table)
        if table.xpath(".//table | .//h1 | .//h2 | .//h3") or not rows:
            self._children(table, setting)  # it only lays the page out
        elif len(rows) == len(rows[0]) == 1:
            self._children(table, setting._replace(box=setting.box or Box("aloud")))
        else:
            for caption in table.xpath("./caption"):
                self.element(caption, setting)
            self.manuscript.add_table(list(self._cells(rows, setting)), self.line, setting.box)


def read_html(page: str, manuscript: Manuscript) -> None:
    """Adds the page's paragraphs, title and author to the manuscript."""
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    root = lxml.html.document_fromstring(f"{page}<p>".encode(errors="replace"), parser)
    if (title := root.findtext(".//title")) and root.find(".//h1") is None:
        manuscript.facts.setdefault("title", title)
    for author in root.xpath("//meta[translate(@name, 'A', 'a') = 'author']/@content"):
        manuscript.facts["author"] = str(author)
    rules = re.findall(r"\.([\w-]{1,60})\s*\{([^{}]*)\}", " ".join(root.xpath("//style/text()")))
    walk = _Walk(manuscript, dict(rules))
    try:
        walk.element(root, _Setting())
    except RecursionError:
        raise Mistake("the page's tags are nested too deep", "save it as plain text", "limit") from None
    walk.flush(_Setting())
