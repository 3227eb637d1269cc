from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

import printgen
from tests import reading
from tests.making import DWAIT, GITS, codes, write

CLUB = {"name": "Tuesday <Gits>", "text": "Upstairs, from seven.", "url": "https://example.org/klüb?a=1&b=2"}


def scanned(path, page):
    dots = reading.by_poppler(path, page, 200).astype("uint8")
    return {code.text for code in zxingcpp.read_barcodes(dots)}


@pytest.mark.parametrize("system", [GITS, DWAIT])
@pytest.mark.parametrize("flags", ["", "--ink-saver", "--large-print --paper a4"])
def test_the_club_is_on_the_back_and_the_sign_up_sheet(run, system, flags):
    Image.new("RGB", (300, 200), "blue").save("logo.png")
    write(system, packet={"players": 2, "club": CLUB | {"logo": "logo.png"}})
    run(f"build a.yaml --include bookmark,sign-up {flags}")
    for file, page in (("output/a/bookmark.pdf", 1), ("output/a/gm.pdf", 0)):
        assert scanned(file, page) == {CLUB["url"]}
        text = reading.pages(file)[page].replace(" ", "")
        assert all(words.replace(" ", "") in text for words in CLUB.values())
        assert {GITS: "DungeonGits", DWAIT: "WorryAboutIt"}[system] in text
        if not flags:
            assert (reading.by_pdfium(file, page) == (0, 0, 255)).all(axis=2).sum() > 300


def test_the_longest_address_that_is_taken_still_scans(run):
    def packet(length):
        return {"club": CLUB | {"url": ("https://example.org/" + "abcdefgh/" * 50)[:length]}}

    longest = next(size for size in range(260, 0, -1) if not codes(GITS, packet=packet(size)))
    assert longest > 100
    [problem] = printgen.check(write(GITS, packet=packet(longest + 1)))
    assert (problem.severity, problem.code) == ("error", "too-long-to-scan")
    run(f"bookmark {write(GITS, packet=packet(longest))} --ink-saver -o out.pdf")
    assert scanned("out.pdf", 1) == {packet(longest)["club"]["url"]}
    assert "too long to scan" in run("bookmark a.yaml --bookmark-size 40x150mm", 1).stderr


def test_the_code_scans_on_a_dark_background(run):
    Path("look.css").write_text(":root { --background: #202020; --ink: #fff }")
    run(f"bookmark {write(DWAIT, packet={'club': CLUB, 'css': 'look.css'})} -o out.pdf")
    assert scanned("out.pdf", 1) == {CLUB["url"]}


@pytest.mark.parametrize(
    ("packet", "code"),
    [
        ({"club": {"url": "see example.org"}}, "bad-value"),
        ({"club": {"url": "x" * 4000}}, "limit"),
        ({"club": {"name": "A", "logo": "gone.png"}}, "no-file"),
        ({"club": {"name": "A", "website": "example.org"}}, "unknown-key"),
        ({"club": ["A", "B"]}, "wrong-type"),
        ({"club": "A", "backs": "none"}, "no-backs"),
    ],
)
def test_mistakes(packet, code):
    assert codes(GITS, packet=packet) == [code]
