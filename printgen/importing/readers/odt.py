"""Reads an OpenDocument text, as LibreOffice writes it."""

import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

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
from printgen.importing.styled import PLAIN, Face, Styled

MOST_REPEATS = 50
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_UNSEEN = ("annotation", "tracked-changes", "table-of-content", "forms", "sequence-decls")
_ABOUT_A_DRAWING = ("title", "desc")  # in a paragraph, `title` is a field, and is seen
_DRAWN = ("frame", "custom-shape", "g", "rect")
_NUMERALS = {
    "1": "decimal",
    "a": "lowerLetter",
    "A": "upperLetter",
    "i": "lowerRoman",
    "I": "upperRoman",
    "": "none",
}


def _levels(list_style: Any) -> dict[int, ListLevel]:
    levels = {}
    for element in list_style:
        level = min(whole_number(attribute(element, "level"), 1), DEEPEST)
        shown = min(whole_number(attribute(element, "display-levels"), 1), level)
        numbers = ".".join(f"%{each}" for each in range(level - shown + 1, level + 1))
        kind = _NUMERALS.get(attribute(element, "num-format"), "decimal")
        if element.tag.endswith(("bullet", "image")):
            kind = "bullet"
        pattern = attribute(element, "num-prefix") + numbers + attribute(element, "num-suffix")
        levels[level - 1] = ListLevel(kind, pattern, whole_number(attribute(element, "start-value"), 1))
    return levels


def _is_hidden(section: Any) -> bool:
    """One that is hidden on a condition says how that came out."""
    return attribute(section, "display") == "none" or attribute(section, "is-hidden") == "true"


def _paragraphs_of(note: Any) -> list[Any]:
    """One that is inside another is a comment's or a frame's."""
    return [each for each in note.iter("p", "h") if next(each.iterancestors("p", "h", "note")) is note]


class _OpenDocument:
    """Adds a document's paragraphs to a manuscript."""

    def __init__(self, archive: ZipFile, manuscript: Manuscript, roots: list[Any]) -> None:
        self.archive, self.manuscript, self.counters = archive, manuscript, Counters()
        self.styles = {attribute(each, "name"): each for root in roots for each in root.iter("style")}
        self.lists = {
            attribute(each, "name") if each.tag == "list-style" else each.tag: _levels(each)
            for root in roots
            for each in root.iter("list-style", "outline-style")
        }
        self.marker = ""

    def _settings(self, element: Any) -> dict[str, str]:
        """Returns all that its style sets or inherits. `names` has the names of those styles."""
        settings, names, name = dict[str, str](), [], attribute(element, "style-name")
        while (style := self.styles.get(name)) is not None and name not in names:
            names.append(name)
            own = {key.rpartition("}")[2]: value for each in (style, *style) for key, value in each.items()}
            settings = own | settings
            name = attribute(style, "parent-style-name")
        return settings | {"names": " ".join(names).replace("_20_", " ")}

    def _runs(self, element: Any, face: Face, anchored: list[Any]) -> Iterator[Styled]:
        settings = self._settings(element)
        if settings.get("display") == "none":
            self.manuscript.dropped["runs of hidden text"] += 1
            return
        if "font-weight" in settings:
            face = face._replace(bold=settings["font-weight"] in ("bold", "600", "700", "800", "900"))
        if "font-style" in settings:
            face = face._replace(italic=settings["font-style"] != "normal")
        if element.tag == "a":
            face = face._replace(link=attribute(element, "href"))
        yield Styled.of(re.sub(r"\s+", " ", element.text or ""), face)
        for child in element:
            if child.tag in _SIGNS:
                yield Styled.of(_SIGNS[child.tag], face)
            elif child.tag == "note":
                yield as_a_note(self._runs(each, PLAIN, anchored) for each in _paragraphs_of(child))
            elif child.tag in _DRAWN:
                anchored.append(child)
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, face, anchored)
            yield Styled.of(re.sub(r"\s+", " ", child.tail or ""), face)

    def _drawn(self, frame: Any) -> None:
        # A frame's later pictures stand in for its first.
        if (picture := frame.find("image")) is not None:
            add_picture(self.manuscript, self.archive, attribute(picture, "href"), attribute(frame, "width"))
        else:
            self.body(frame, Box("aloud"))

    def _paragraph(self, element: Any, box: Box | None, depth: int) -> None:
        settings, marker, self.marker = self._settings(element), self.marker, ""
        level = 1 if "Title" in settings["names"].split() else 0
        if element.tag == "h":
            outline = whole_number(attribute(element, "outline-level"), 1)
            level = min(outline + 1, 6)
            is_numbered = (
                attribute(element, "is-list-header") != "true" and settings.get("list-style-name") != ""
            )
            if not marker and is_numbered and "outline-style" in self.lists:
                if attribute(element, "restart-numbering") == "true":
                    start = whole_number(attribute(element, "start-value"), 1)
                    self.counters.restart("outline", outline - 1, start)
                marker = self.counters.next_marker("outline", outline - 1, self.lists["outline-style"])
        is_framed = any(settings.get(key, "none") != "none" for key in ("border", "border-left"))
        is_tinted = settings.get("background-color", "transparent") not in ("transparent", "#ffffff")
        own_box = None if level else box_of(settings["names"], is_marked_off=is_framed or is_tinted)
        anchored: list[Any] = []
        words = Styled.joined(self._runs(element, PLAIN, anchored))
        paragraph = Paragraph("heading" if level else "text", words, level=level, box=box or own_box)
        paragraph.depth = depth
        add_lines(self.manuscript, paragraph, marker)
        for frame in anchored:
            self._drawn(frame)

    def _list(self, element: Any, box: Box | None, depth: int, style: str) -> None:
        style = attribute(element, "style-name") or style
        levels = self.lists.get(style, {})
        goes_on = attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list")
        if not depth and not goes_on:
            self.counters.restart(style, 0, levels.get(0, ListLevel()).start)
        for item in element:
            if start := attribute(item, "start-value"):
                self.counters.restart(style, depth, whole_number(start, 1))
            if item.tag == "list-item" and len(item) and item[0].tag != "list":
                self.marker = self.counters.next_marker(style, depth, levels)
            self.body(item, box, depth + 1, style)

    def _table(self, table: Any, box: Box | None) -> None:
        cells = [list(row) for row in table.xpath("./table-row | ./*/table-row")]
        if sum(map(len, cells)) == 1:
            self.body(cells[0][0], box or Box("aloud"))
            return
        rows: list[list[Styled]] = []
        pictures, spanning = [], dict[int, Styled]()
        for row in cells:
            rows.append([])
            for cell in row:
                start, column = len(self.manuscript.paragraphs), len(rows[-1])
                self.body(cell, None)
                words, found = as_cell(self.manuscript, start)
                pictures += found
                if cell.tag == "covered-table-cell":
                    words = spanning.get(column, words)
                else:
                    spans_rows = attribute(cell, "number-rows-spanned", "1") != "1"
                    spanning[column] = words if spans_rows else Styled()
                repeats = whole_number(attribute(cell, "number-columns-repeated"), 1)
                rows[-1] += [words] * min(repeats, MOST_REPEATS)
        self.manuscript.add_table(rows, box=box)
        self.manuscript.paragraphs += pictures

    def body(self, element: Any, box: Box | None, depth: int = 0, list_style: str = "") -> None:
        for child in element:
            if child.tag in ("p", "h"):
                self._paragraph(child, box, depth)
            elif child.tag == "list":
                self._list(child, box, depth, list_style)
            elif child.tag == "table":
                self._table(child, box)
            elif child.tag in _DRAWN:
                self._drawn(child)
            elif child.tag == "section" and _is_hidden(child):
                self.manuscript.dropped["hidden sections"] += 1
            elif child.tag not in (*_UNSEEN, *_ABOUT_A_DRAWING):
                self.body(child, box, depth, list_style)


def read_odt(archive: ZipFile, manuscript: Manuscript) -> None:
    """Adds the document's paragraphs to the manuscript."""
    styles, content = part_of(archive, "styles.xml"), part_of(archive, "content.xml")
    for text in content.xpath("./body/text"):
        _OpenDocument(archive, manuscript, [styles, content]).body(text, None)
