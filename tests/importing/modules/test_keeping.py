"""`--keep-pages` writes where things stand, and none of the module's prose."""

import re
from pathlib import Path
from zipfile import ZipFile

import pdfplumber
import pytest

from tests import reading
from tests.importing.modules import saltworks
from tests.importing.modules.results import FLAGS, cast, complaints, packets_doubts, rooms, written
from tests.packet.book.kept import eel_works
from tests.packet.book.kept.sheets import made

KEEP = "--keep-pages"


def lines(*texts, turned=""):
    return turned + "BT /F 10 Tf 14 TL 60 540 Td " + " ".join(f"({text}) '" for text in texts) + " ET"


def test_it_writes_a_short_key_with_the_same_fights(take, run):
    assert KEEP in take(eel_works.pdf(), "m.pdf")
    plain = rooms()
    said = take(Path("m.pdf").read_bytes(), "m.pdf", f"{KEEP} --force")
    assert [room | {"page": 2} for room in plain] == rooms() and len(plain) == 5
    assert Path("out/module.pdf").read_bytes() == Path("m.pdf").read_bytes() and "Kept 2 pages" in said
    assert "ledger" not in written() and "A heron, taking notes" in written() and complaints() == []
    assert len(written().splitlines()) < 50 and cast()["The Widow"]["page"] == 2
    run("build out")
    [page] = (each for each in reading.pages("output/the-eel-works/gm.pdf") if "WEIGHING SHED" in each)
    assert "4 × Mudlark" in page and "2d6 damage" in page.partition("The water rises")[2]


def test_a_spot_is_where_its_heading_starts(take):
    take(eel_works.pdf(), "m.pdf", KEEP)
    with pdfplumber.open("m.pdf") as pdf:
        [heading] = pdf.pages[1].search("4. SALT")
    across, down = map(float, re.search(r"Salt Store\nPage: 2\nSpot: (.*), (.*)", written()).groups())
    assert (
        across * 612 == pytest.approx(heading["x0"], abs=2)
        and heading["top"] < down * 792 < heading["bottom"]
    )


def test_rooms_that_are_run_into_one_paragraph_of_a_sideways_page(take):
    text = [
        "1. Loft: Chaff lies deep on the floor of this loft, and a hoist creaks over",
        "the hatch all night long, whether or not there is any wind to speak of at",
        "all. 2. Cellar: Water runs down the walls, and pools by the old barred door",
        "that the miller painted green. 3. Race: Two goblins fish here with string.",
    ]
    take(made(lines(*text, turned="0 1 -1 0 612 0 cm ")), "m.pdf", KEEP)
    spots = [tuple(map(float, each)) for each in re.findall(r"Spot: (.*), (.*)", written())]
    assert spots == [pytest.approx(((82.5 + 14 * line) / 612, 1 - 60 / 792), abs=0.003) for line in (0, 2, 3)]


def test_with_no_rooms_each_stat_block_gets_its_numbers(take, run):
    said = take(made("", lines("Some beasts of the fen.", "", saltworks.STATS)), "m.pdf", KEEP)
    assert "no-rooms" in said and '"Page: 3"' in packets_doubts()
    run("book out -o b.pdf")
    assert re.search(r"ML 9.*Brine Crab Skill 2", reading.pages("b.pdf")[2])


def test_a_scan_is_kept_with_a_doubt_that_says_how_to_add_rooms(take, run):
    scan = made("0.5 g 72 72 400 600 re f")
    assert KEEP in take(scan, "old-mill.pdf", status=1)
    take(scan, "old-mill.pdf", KEEP)
    assert "scan" in packets_doubts() and '"## 1. Hall"' in packets_doubts()
    Path("out/adventure.md").write_text(written() + "\n## 1. Hall\nPage: 1\nMonsters: 2 Orcs\n", "utf-8")
    run("book out -o b.pdf")
    assert [page for page in reading.pages("b.pdf") if "The module’s page 1" in page and "2 × Orc" in page]


def test_only_one_pdf_can_be_kept(take, run):
    assert "this is not a PDF" in take(saltworks.markdown(), flags=KEEP, status=1)
    Path("m.pdf").write_bytes(saltworks.pdf())
    assert "only one PDF" in run(f"import m.pdf m.md {FLAGS} {KEEP}", 1).stderr
    run(f"import m.pdf --system dwait {KEEP}", 2)
    assert not Path("out").exists()
    with ZipFile("both.zip", "w") as archive:
        archive.write("m.md")
        archive.write("m.pdf")
    run(f"import both.zip {FLAGS} {KEEP}")
    assert [room["key"] for room in rooms() if room["page"]] == ["1", "2A", "3"]
