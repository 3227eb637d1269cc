"""`packet.pages`, `page` and `spot`: what is wrong is said at its line."""

from pathlib import Path

import pikepdf
import pytest

import printgen
from tests import reading
from tests.packet.book.kept.sheets import full, made

SOUND = made(*[full("w")] * 3)
_PLAIN = made(full("w"), full("x"))
_DRAWING = _PLAIN.rindex(b">>\nstream\n") + len(b">>\nstream\n")
BAD = {
    "is not a PDF": b"Dear players",
    "is damaged": SOUND[: len(SOUND) // 2],
    "needs a password": made(full("w"), encryption=pikepdf.Encryption(user="x", owner="y")),
    'page 2 of "m.pdf" is damaged': _PLAIN[: _DRAWING + 2] + b"\xff" * 30 + _PLAIN[_DRAWING + 32 :],
    "has 501 pages": made(*[""] * 501),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_pdf_that_cannot_be_kept(problems, cause):
    Path("m.pdf").write_bytes(BAD[cause])
    [(line, severity, _, message)] = problems(
        "system: dwait\npacket:\n  pages: m.pdf\nencounters: [{key: 1, page: 1}]"
    )
    assert (line, severity) == (3, "error") and cause in message


def test_one_that_only_its_owner_may_change_is_kept(problems):
    Path("m.pdf").write_bytes(made(full("w"), encryption=pikepdf.Encryption(user="", owner="y")))
    assert problems("system: dwait\npacket: {pages: m.pdf}") == []
    assert "w0a" in reading.text(printgen.render(printgen.load("a.yaml"))["gm.pdf"])


@pytest.mark.parametrize(
    ("pages", "place", "line", "severity", "cause"),
    [
        ("n.pdf", "page: 1", 3, "error", 'did you mean "m.pdf"?'),
        ("{file: m.pdf, only: 2-9}", "page: 2", 3, "error", "`only` has page 9, but the PDF has 3 pages"),
        ("{file: m.pdf, only: 3-2}", "page: 2", 3, "error", "put the lower page first"),
        ("{file: m.pdf, only: odd}", "page: 2", 3, "error", "write it like 3-14, 22"),
        ("m.pdf", "page: 4", 6, "error", "page 4 is not among the kept pages, which are 1-3"),
        ("{file: m.pdf, only: [1, 3]}", "page: 2", 6, "error", "which are 1, 3; add it to `only`"),
        ("m.pdf", "spot: [120, 40]", 6, "error", "each from 0 to 1"),
        ("m.pdf", "spot: [0.5, 0.5]", 6, "warning", "add its `page`"),
        ("", "page: 1", 6, "warning", "no pages are kept"),
    ],
)
def test_a_wrong_place(problems, pages, place, line, severity, cause):
    Path("m.pdf").write_bytes(SOUND)
    [found] = problems(f"system: dwait\npacket:\n  pages: {pages}\nencounters:\n  - key: 1\n    {place}")
    assert found[:2] == (line, severity) and cause in found[3]


def markdown(lines, settings="packet: {pages: m.pdf}"):
    Path("m.pdf").write_bytes(SOUND)
    Path("a.md").write_text(f"---\nsystem: dwait\n---\n## 1. Hall\n{lines}\n", "utf-8")
    Path("b.yaml").write_text(settings)
    return printgen.load(".")._content.rooms[0], printgen.check(".")


@pytest.mark.parametrize("lines", ["Page: 2\nSpot: 0.5, .25", "- **PAGE:** 2\n- **spot**: [0.5 0.25]"])
def test_in_markdown(lines):
    room, said = markdown(f"{lines}\nIt drips.")
    assert (room.page, room.spot, room.notes, said) == (2, (0.5, 0.25), "It drips.", [])
    assert printgen.stats(".")["encounters"][0]["page"] == 2


def test_with_no_kept_pages_such_lines_are_prose():
    room, said = markdown("Page: 2\nSpot: DC 15", "packet: {title: Old}")
    assert (room.page, room.notes.split(), said) == (None, ["Page:", "2", "Spot:", "DC", "15"], [])


def test_a_near_miss_is_prose_with_a_warning():
    room, [said] = markdown("Page: two")
    assert (room.page, room.notes, said.line, said.severity) == (None, "Page: two", 5, "warning")
