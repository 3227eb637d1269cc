"""Reads a Word document as Word shows it: with its numbering and its boxes, and without its hidden text."""

import posixpath
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from zipfile import ZipFile

from lxml import etree

from printgen.importing.readers.manuscript import Box, Manuscript, Paragraph
from printgen.importing.readers.numbering import DEEPEST, Counters, ListLevel
from printgen.importing.readers.office import (
    add_lines,
    add_picture,
    as_a_note,
    as_cell,
    attribute,
    box_of,
    part_of,
    whole_number,
)
from printgen.importing.styled import RAISED, Face, Styled

EMU_A_MM = 36_000
MOST_SPANNED = 50
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("pPr", "rPr", "del", "moveFrom", "instrText")
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾", "1/3": "⅓", "2/3": "⅔"}
# What stands round each part of an equation that is not written on the line.
_OFF_THE_LINE = {"sup": ("^", ""), "sub": ("_", ""), "rad": ("√(", ")"), "d": ("(", ")")}
# The signs of Word's Symbol font, by their codes. Its letters are the Greek ones.
_SYMBOLS = dict(zip("\xa3\xb3\xb9\xbb\xb1\xb4\xb8\xb0\xa2\xb2\xa5-\xb7", "≤≥≠≈±×÷°′″∞−•", strict=True))
_SYMBOLS |= dict(zip("\xac\xad\xae\xaf\xab\xa7\xa8\xa9\xaa", "←↑→↓↔♣♦♥♠", strict=True))
_SYMBOLS |= dict(zip("abgdepsmlwDSW", "αβγδεπσμλωΔΣΩ", strict=True))
_SYMBOLS |= {char: char for char in "0123456789+=<>()[]/%.,:;!?#&"}


def _value(element: Any, path: str, default: str = "") -> str:
    return attribute(element.find(path), "val", default)


def _symbol(element: Any) -> str:
    """Any other font's sign stays in the private use area, where tidying counts it as dropped."""
    code = attribute(element, "char")
    if not re.fullmatch(r"[0-9A-Fa-f]{2,4}", code):
        return ""
    known = _SYMBOLS.get(chr(int(code[-2:], 16))) if attribute(element, "font") == "Symbol" else None
    return known or chr(int(code, 16))


def _equation(element: Any) -> str:
    if element.tag == "t":
        return str(element.text or "")
    if element.tag == "f":
        parts = (_equation(part) for part in element.xpath("./num | ./den"))
        fraction = "/".join(part if part.isalnum() else f"({part})" for part in parts)
        return _FRACTIONS.get(fraction, f" {fraction}")
    words = "".join(_equation(child) for child in element if child.tag not in _UNSEEN)
    if element.tag == "sup" and words.isdecimal():
        return words.translate(RAISED)
    before, after = _OFF_THE_LINE.get(element.tag, ("", ""))
    return before + words + after if words else ""


def _within_controls(element: Any, tag: str) -> Iterator[Any]:
    """Yields a table's rows, or a row's cells, however many content controls are round them."""
    for child in element:
        if child.tag == tag and child.find("trPr/del") is None:
            yield child
        elif child.tag in ("sdt", "sdtContent", "customXml", "ins"):
            yield from _within_controls(child, tag)


def _beside(part: str, target: str) -> str:
    """Returns the name of the file that a part of the document links to."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), target)).lstrip("/")


def _linked_part(links: Any, part: str, kind: str, usual: str) -> str:
    for link in links:
        if attribute(link, "Type").endswith(f"/{kind}"):
            return _beside(part, attribute(link, "Target"))
    return usual


class _WordFile:
    """Adds a document's paragraphs to a manuscript. `main` is the file in the zip that holds them."""

    def __init__(self, archive: ZipFile, main: str, manuscript: Manuscript) -> None:
        self.archive, self.main, self.manuscript, self.counters = archive, main, manuscript, Counters()
        links = part_of(archive, _beside(main, f"_rels/{posixpath.basename(main)}.rels"))

        def part(kind: str) -> Any:
            return part_of(archive, _linked_part(links, main, kind, f"word/{kind}.xml"))

        self.links = self._by(links, "Id")
        self.styles = self._by(part("styles").iter("style"), "styleId")
        numbering = part("numbering")
        self.schemes = self._by(numbering.iter("abstractNum"), "abstractNumId")
        self.lists = self._by(numbering.iter("num"), "numId")
        notes = {f"{kind}Reference": part(f"{kind}s") for kind in ("footnote", "endnote")}
        for root in notes.values():
            etree.strip_elements(root, *notes)  # in a damaged file, a note may refer to itself
        self.notes = {mark: self._by(root, "id") for mark, root in notes.items()}
        self.begun: set[str] = set()  # lists
        self.last_box: Box | None = None

    @staticmethod
    def _by(elements: Any, key: str) -> dict[str, Any]:
        return {attribute(element, key): element for element in elements}

    def _lineage(self, name: str) -> list[Any]:
        """Returns a style, and those that it is based on."""
        styles: list[Any] = []
        while (style := self.styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = _value(style, "basedOn")
        return styles

    @staticmethod
    def _setting(holders: list[Any], path: str) -> Any:
        return next((found for holder in holders if (found := holder.find(path)) is not None), None)

    def _is_on(self, holders: list[Any], name: str) -> bool:
        found = self._setting(holders, f"rPr/{name}")
        return found is not None and attribute(found, "val") not in ("0", "false", "off")

    def _scheme_of(self, numbered: Any) -> str:
        """A scheme may only name a list style, whose own scheme has the levels."""
        scheme = _value(numbered, "abstractNumId")
        if style := _value(self.schemes.get(scheme, numbered), "numStyleLink"):
            linked = (key for key, each in self.schemes.items() if _value(each, "styleLink") == style)
            return next(linked, scheme)
        return scheme

    def _marker(self, holders: list[Any]) -> tuple[str, int]:
        name = attribute(self._setting(holders, "pPr/numPr/numId"), "val")
        if (numbered := self.lists.get(name)) is None:
            return "", 0
        depth = whole_number(attribute(self._setting(holders, "pPr/numPr/ilvl"), "val"), 0)
        scheme = self._scheme_of(numbered)
        levels = {
            whole_number(attribute(level, "ilvl"), 0): ListLevel(
                _value(level, "numFmt", "decimal"),
                _value(level, "lvlText"),
                whole_number(_value(level, "start"), 1),
                whole_number(_value(level, "lvlRestart"), DEEPEST),
            )
            for level in [*self.schemes.get(scheme, numbered).iter("lvl"), *numbered.iter("lvl")]
        }
        if name not in self.begun:
            for override in numbered.iter("lvlOverride"):
                if start := _value(override, "startOverride"):
                    its_depth = whole_number(attribute(override, "ilvl"), 0)
                    self.counters.restart(scheme, its_depth, whole_number(start, 1))
        self.begun.add(name)
        return self.counters.next_marker(scheme, depth, levels), depth + 1

    def _runs(self, element: Any, styles: list[Any], face: Face, anchored: list[Any]) -> Iterator[Styled]:
        """Pictures and text boxes are added to `anchored`."""
        for child in element:
            if child.tag == "r":
                holders = [child, *self._lineage(_value(child, "rPr/rStyle")), *styles]
                if self._is_on(holders, "vanish"):
                    self.manuscript.dropped["runs of hidden text"] += 1
                    continue
                bold, italic, struck = (self._is_on(holders, name) for name in ("b", "i", "strike"))
                own = Face(bold, italic, struck, face.link)
                is_raised = _value(child, "rPr/vertAlign") == "superscript"
                for words in self._runs(child, styles, own, anchored):
                    yield Styled(words.text.translate(RAISED), words.faces) if is_raised else words
            elif child.tag == "t" or child.tag in _SIGNS:
                yield Styled.of(_SIGNS.get(child.tag) or child.text or "", face)
            elif child.tag == "sym":
                yield Styled.of(_symbol(child), face)
            elif child.tag == "oMath":
                yield Styled.of(_equation(child), face)
            elif (note := self.notes.get(child.tag, {}).get(attribute(child, "id"))) is not None:
                paragraphs = note.xpath(".//p[not(ancestor::txbxContent)]")
                yield as_a_note(self._runs(each, [], Face(), anchored) for each in paragraphs)
            elif child.tag in ("drawing", "pict", "object"):
                anchored.append(child)
            elif child.tag == "AlternateContent":
                # Its branches say the same thing, for new and old versions of Word.
                drawn = [
                    branch for branch in child if branch.xpath(".//txbxContent | .//blip | .//imagedata")
                ]
                anchored += drawn[:1]
                if not drawn:
                    for branch in child.xpath("./Fallback"):
                        yield from self._runs(branch, styles, face, anchored)
            elif child.tag == "hyperlink":
                address = attribute(self.links.get(attribute(child, "id")), "Target")
                yield from self._runs(child, styles, Face(link=address or "#"), anchored)
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, styles, face, anchored)

    def _anchored(self, drawing: Any) -> None:
        for text_box in drawing.xpath(".//txbxContent"):
            self.body(text_box, Box("aloud"))
        for picture in drawing.xpath(".//blip[not(ancestor::txbxContent)] | .//imagedata"):
            link = self.links.get(attribute(picture, "embed") or attribute(picture, "id"))
            name = _beside(self.main, attribute(link, "Target"))
            mm = whole_number(attribute(drawing.find(".//extent"), "cx"), 0) // EMU_A_MM
            add_picture(self.manuscript, self.archive, name, f"{mm}mm" if mm else "")

    def _paragraph(self, element: Any, box: Box | None) -> None:
        style = _value(element, "pPr/pStyle")
        styles = self._lineage(style)
        holders, name = [element, *styles], _value(styles[0], "name") if styles else style
        if re.match(r"(?i)toc ?\d", name):
            self.manuscript.dropped["lines of a table of contents"] += 1
            return
        outline = whole_number(attribute(self._setting(holders, "pPr/outlineLvl"), "val"), 9) + 1
        if heading := re.fullmatch(r"(?i)heading ?(\d)|title", name):
            outline = int(heading[1] or 0)
        level = min(outline + 1, 6) if outline < 10 else 0
        is_tinted = attribute(self._setting(holders, "pPr/shd"), "fill").lower() not in ("", "auto", "ffffff")
        is_framed = any(holder.xpath("./pPr/pBdr/*[self::top or self::left]") for holder in holders)
        own_box = None if level else box_of(name, is_marked_off=is_tinted or is_framed)
        if own_box and self.last_box and own_box.kind == self.last_box.kind:
            own_box = self.last_box
        self.last_box = own_box
        anchored: list[Any] = []
        words = Styled.joined(self._runs(element, styles, Face(), anchored))
        # A paragraph whose deletion is tracked takes no number.
        is_deleted = bool(element.xpath("./pPr/rPr/del | ./pPr/rPr/moveFrom")) and not words
        marker, depth = ("", 0) if is_deleted else self._marker(holders)
        paragraph = Paragraph("heading" if level else "text", words, level=level, box=box or own_box)
        paragraph.depth = 0 if level else depth
        add_lines(self.manuscript, paragraph, marker)
        for drawing in anchored:
            self._anchored(drawing)

    def _table(self, table: Any, box: Box | None) -> None:
        cells = [list(_within_controls(row, "tc")) for row in _within_controls(table, "tr")]
        is_a_box = sum(map(len, cells)) == 1
        if is_a_box or table.xpath(".//tbl"):
            if is_a_box and not box:
                box = Box("aloud")
            for cell in chain.from_iterable(cells):
                self.body(cell, box)
            return
        rows: list[list[Styled]] = []
        pictures = []
        for row in cells:
            above = rows[-1] if rows else []
            rows.append([])
            for cell in row:
                start = len(self.manuscript.paragraphs)
                self.body(cell, None)
                words, found = as_cell(self.manuscript, start)
                pictures += found
                is_merged = cell.find("tcPr/vMerge") is not None and _value(cell, "tcPr/vMerge") != "restart"
                if is_merged and len(rows[-1]) < len(above):
                    words = above[len(rows[-1])]
                across = min(whole_number(_value(cell, "tcPr/gridSpan"), 1), MOST_SPANNED)
                rows[-1] += [words, *[Styled()] * (across - 1)]
        self.manuscript.add_table(rows, box=box)
        self.manuscript.paragraphs += pictures

    def body(self, element: Any, box: Box | None) -> None:
        for child in element:
            if child.tag == "p":
                self._paragraph(child, box)
            elif child.tag == "tbl":
                self._table(child, box)
            elif child.tag not in _UNSEEN:
                self.body(child, box)


def main_part(archive: ZipFile) -> str:
    """Word for the web calls it `document2.xml`."""
    return _linked_part(part_of(archive, "_rels/.rels"), "", "officeDocument", "word/document.xml")


def read_docx(archive: ZipFile, manuscript: Manuscript) -> None:
    """Adds the document's paragraphs to the manuscript."""
    main = main_part(archive)
    _WordFile(archive, main, manuscript).body(part_of(archive, main), None)
