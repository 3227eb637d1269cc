"""Reads a Word document as Word shows it: with its numbering and its boxes, and without its hidden text."""

import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from printgen.importing.readers.manuscript import Box, Manuscript, Paragraph
from printgen.importing.readers.numbering import Counters, ListLevel
from printgen.importing.readers.office import add_lines, as_cell, attribute, box_of, part_of, whole_number
from printgen.importing.readers.styled import RAISED, Face, Styled

EMU_A_MM = 36_000
MOST_SPANNED = 50
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("pPr", "rPr", "del", "moveFrom", "instrText")


def _value(element: Any, path: str, default: str = "") -> str:
    return attribute(element.find(path), "val", default)


class _WordFile:
    """Adds a document's paragraphs to a manuscript."""

    def __init__(self, archive: ZipFile, manuscript: Manuscript) -> None:
        self.archive, self.manuscript, self.counters = archive, manuscript, Counters()
        self.styles = self._by(part_of(archive, "word/styles.xml").iter("style"), "styleId")
        numbering = part_of(archive, "word/numbering.xml")
        self.schemes = self._by(numbering.iter("abstractNum"), "abstractNumId")
        self.lists = self._by(numbering.iter("num"), "numId")
        self.links = self._by(part_of(archive, "word/_rels/document.xml.rels"), "Id")
        self.notes = {
            f"{kind}Reference": self._by(part_of(archive, f"word/{kind}s.xml"), "id")
            for kind in ("footnote", "endnote")
        }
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

    def _marker(self, holders: list[Any]) -> tuple[str, int]:
        name = attribute(self._setting(holders, "pPr/numPr/numId"), "val")
        if (numbered := self.lists.get(name)) is None:
            return "", 0
        depth = whole_number(attribute(self._setting(holders, "pPr/numPr/ilvl"), "val"), 0)
        scheme = _value(numbered, "abstractNumId")
        levels = {
            whole_number(attribute(level, "ilvl"), 0): ListLevel(
                _value(level, "numFmt", "decimal"),
                _value(level, "lvlText"),
                whole_number(_value(level, "start"), 1),
            )
            for level in [*self.schemes.get(scheme, numbered).iter("lvl"), *numbered.iter("lvl")]
        }
        for override in numbered.iter("lvlOverride") if name not in self.begun else ():
            if start := _value(override, "startOverride"):
                self.counters.restart(
                    scheme, whole_number(attribute(override, "ilvl"), 0), whole_number(start, 1)
                )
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
            elif (note := self.notes.get(child.tag, {}).get(attribute(child, "id"))) is not None:
                yield Styled.of(f" ({''.join(each.text or '' for each in note.iter('t')).strip()})")
            elif child.tag in ("drawing", "pict", "object"):
                anchored.append(child)
            elif child.tag == "AlternateContent":
                # Its branches say the same thing, for new and old versions of Word.
                anchored += [
                    branch for branch in child if branch.xpath(".//txbxContent | .//blip | .//imagedata")
                ][:1]
            elif child.tag == "hyperlink":
                address = attribute(self.links.get(attribute(child, "id")), "Target")
                yield from self._runs(child, styles, Face(link=address or "#"), anchored)
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, styles, face, anchored)

    def _anchored(self, drawing: Any) -> None:
        for text_box in drawing.xpath(".//txbxContent"):
            self.body(text_box, Box("aloud"))
        for picture in drawing.xpath(".//blip[not(ancestor::txbxContent)] | .//imagedata"):
            target = attribute(
                self.links.get(attribute(picture, "embed") or attribute(picture, "id")), "Target"
            )
            name = target.lstrip("/") if target.startswith("/") else f"word/{target}"
            if name in self.archive.namelist():
                self.manuscript.pictures[name] = self.archive.read(name)
            width = whole_number(attribute(drawing.find(".//extent"), "cx"), 0) // EMU_A_MM
            self.manuscript.paragraphs.append(
                Paragraph(
                    "picture", at=self.manuscript.at(), address=name, width=f"{width}mm" if width else ""
                )
            )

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
        marker, depth = self._marker(holders)
        paragraph = Paragraph("heading" if level else "text", words, level=level, box=box or own_box)
        paragraph.depth = 0 if level else depth
        add_lines(self.manuscript, paragraph, marker)
        for drawing in anchored:
            self._anchored(drawing)

    def _table(self, table: Any, box: Box | None) -> None:
        cells = [row.xpath("./tc | ./sdt/sdtContent/tc") for row in table.findall("tr")]
        is_a_box = sum(map(len, cells)) == 1
        if is_a_box or table.xpath(".//tbl"):
            for cell in (cell for row in cells for cell in row):
                self.body(cell, box or (Box("aloud") if is_a_box else None))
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


def read_docx(archive: ZipFile, manuscript: Manuscript) -> None:
    _WordFile(archive, manuscript).body(part_of(archive, "word/document.xml"), None)
