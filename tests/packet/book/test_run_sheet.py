"""The page that stays in front of the GM."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import printgen
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, git, monster, write
from tests.packet.book.kept import eel_works

PARTY = {DWAIT: [{"class": f"Hero{n}"} for n in range(6)], GITS: [git(name=f"Hero{n}") for n in range(6)]}
WANDERERS = {
    "title": "Prowlers",
    "wandering": "2 in 6, every 3 turns",
    "rows": [f"Prowler{n}" for n in range(8)],
}


def rooms(count, **fields):
    def exits(key):
        across = [f"east {key + 1}"] if key % 5 and key < count else []
        return across + ([f"south {key + 5}"] if key + 5 <= count and key % 5 == 1 else [])

    return [{"key": key, "name": f"Hall{key}x", "exits": exits(key), **fields} for key in range(1, count + 1)]


@pytest.fixture
def sheet(run):
    """Gives the text of the run sheet's pages."""

    def sheet(system=DWAIT, flags="", **sections):
        write(system, **sections)
        run(f"book a.yaml -o b.pdf {flags}")
        return [page for page in reading.pages("b.pdf")[1:] if "run sheet" in page.lower()[:20]]

    return sheet


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_twenty_rooms_take_one_page_with_all_that_it_holds(sheet, system, paper):
    listed = rooms(20, summary="Something is wrong with the floor, and it is getting worse")
    for room in listed[:12]:
        room["monsters"] = {f"Beast{room['key']}x": 2}
    cast = [monster(system, f"Beast{key}x") for key in range(1, 13)]
    sections = {"pregens": PARTY[system], "bestiary": cast, "roll_tables": [WANDERERS]}
    [page] = sheet(system, f"--paper {paper} --minutes 600", encounters=listed, **sections)
    wanted = [
        *(room["name"] for room in listed),
        *WANDERERS["rows"],
        "2 in 6, every 3 turns",
        "Break",
    ]
    assert [each for each in wanted if each not in page] == []
    assert page.count("getting worse") == 20 and page.count("Beast12x") == 2
    assert ("a row is an hour" in page) == (system == DWAIT)
    assert min(letter.size for letter in reading.letters_on("b.pdf", 1) if letter.y < 255) >= 7
    # Each room is a link from the map too.
    assert len(reading.links("b.pdf")[1]) == 40


def test_more_rooms_go_on_in_the_same_type_and_each_has_its_page(sheet):
    def size():
        return reading.find(reading.letters_on("b.pdf", 1), "Hall1x")[0].size

    sheet(encounters=rooms(5))
    usual, pages = size(), sheet(encounters=rooms(70, notes="Dust. " * 60))
    assert len(pages) == 2 and size() == usual and "page" in pages[1].lower()
    starts = reading.whole_outline("b.pdf")
    given = re.findall(r"(\d+) Hall\1x (\d+)", " ".join(pages))
    assert [int(page) for _, page in given] == [starts[f"{key}. Hall{key}x"] + 1 for key in range(1, 71)]


def test_it_says_who_is_there_and_how_it_will_go_unless_in_doubt(sheet):
    listed = [
        {"name": "Gate", "monsters": {"Goblin": "1d4"}, "allies": "Wolf", "summary": "A *toll*"},
        {"name": "Choir", "monsters": {"Orc": 1}, "maybe": {"Skeleton": 4}, "to_check": "A fight?"},
    ]
    [page] = sheet(encounters=listed, pregens=PARTY[DWAIT])
    assert "Gate 1d4 Goblins; ally: Wolf · Fair A toll 2 Choir Orc; maybe 4 Skeletons · to check 2" in page
    assert "Gate A toll" in page


def test_the_times_add_up_and_a_spare_room_gives_way(sheet):
    listed = [{"name": f"Hall{n}", "minutes": 30, "spare": n == 2} for n in range(5)]

    def times(minutes):
        [page] = sheet(encounters=listed, packet={"minutes": minutes})
        return " ".join(f"{by} {what}" for by, what in re.findall(r"(\d:\d\d|–) (\w+)", page))

    fits = "0:00 Seats 0:20 Hall0 0:50 Hall1 1:20 Break 1:30 Hall2 2:00 Hall3 2:30 Hall4 3:15 Endings"
    assert times("3h30") == fits and printgen.check("a.yaml") == []
    assert (
        times(180) == "0:00 Seats 0:20 Hall0 0:50 Hall1 – Hall2 1:20 Break 1:30 Hall3 2:00 Hall4 2:45 Endings"
    )
    [warning] = printgen.check("a.yaml")
    assert (warning.code, warning.severity) == ("over-time", "warning")
    assert "15 minutes too long" in warning.message and '"Hall2", without which they fit' in warning.message


def test_an_estimate_grows_with_the_text_and_the_fight(sheet):
    listed = [
        {"name": "Bare"},
        {"name": "Wordy", "notes": "word " * 300},
        {"name": "Scuffle", "monsters": {"Goblin": 1}},
        {"name": "Battle", "monsters": {"Ogre": 4}},
        {"name": "Last"},
    ]
    [page] = sheet(encounters=listed, pregens=PARTY[DWAIT], packet={"minutes": 240})
    starts = [
        (60 * int(hours) + int(rest), what) for hours, rest, what in re.findall(r"(\d):(\d\d) (\w+)", page)
    ]
    lengths = {what: end - start for (start, what), (end, _) in pairwise(starts)}
    assert [lengths[name] for name in ("Bare", "Wordy", "Scuffle", "Battle")] == [5, 15, 10, 35]
    assert "estimates" in page.lower()


def test_it_prints_when_the_rooms_do_unless_it_is_named(sheet):
    story = {"gm_pages": [{"title": "Why", "text": "Because."}]}
    assert not sheet(**story)
    assert not sheet(encounters=rooms(2), packet={"exclude": ["run-sheet"]})
    assert not sheet(encounters=rooms(2), packet={"exclude": ["encounters"]}, **story)
    [page] = sheet(encounters=rooms(2), packet={"include": ["cover", "run-sheet"]})
    assert "Hall2x" in page and len(reading.pages("b.pdf")) == 2


def test_with_no_map_of_ours_it_has_the_adventures_own(sheet):
    Image.new("RGB", (1200, 800), "#00ff00").save(Path("scan.png"))
    sheet(encounters=[{"name": "Hall"}], gm_pages=[{"title": "The map", "image": "scan.png"}])
    assert (reading.by_pdfium("b.pdf", 1) == [0, 255, 0]).all(axis=2).mean() > 0.12


def test_a_rate_replaces_the_screens_and_moves_its_marks(run):
    def screen(wandering):
        write(DWAIT, roll_tables=[WANDERERS | {"wandering": wandering}])
        run("screen a.yaml -o s.pdf")
        text = reading.pages("s.pdf")[1]
        return re.search(r"(\S+ in 6[^.]*)\. Let", text)[1], text.replace("W roll", "").split().count("W")

    assert screen(True) == ("1 in 6, every second turn", 12)
    assert screen("2 in 6, every 3 turns") == ("2 in 6, every 3 turns", 8)
    assert screen("1 in 6 each night") == ("1 in 6 each night", 0)


@pytest.mark.parametrize("kept", ["", "--keep-pages"])
def test_an_imported_module_has_its_wanderers_and_our_page_numbers(run, kept):
    Path("eels.pdf").write_bytes(eel_works.pdf())
    run(f"import eels.pdf --as adventure --system dwait --seed 1 -o out {kept}")
    run("accept out")
    run("book out -o b.pdf --minutes 180")
    page = reading.pages("b.pdf")[1]
    assert "1 in 6, every turn" in page and "A heron, taking notes" in page
    assert kept or (reading.by_pdfium("b.pdf", 1)[60:200, 30:250].min(axis=2) < 60).mean() > 0.03
    assert f"Smokehouse {reading.whole_outline('b.pdf')['3. Smokehouse'] + 1}" in page


@pytest.mark.parametrize("flags", ["--paper a5", "--booklet --large-print"])
def test_long_keys_names_and_titles_fit_a_narrow_page(run, flags):
    long = "MAMMOTH Wight of the Gelatinous Queen and all her rat-catchers"
    fields = {"name": long, "summary": f"{long} " * 3, "monsters": "2 Orcs", "to_check": "Is it?"}
    listed = [{"key": f"B10{number}a", **fields} for number in range(3)]
    write(
        DWAIT,
        packet={"title": long, "minutes": 240},
        gm_pages=[{"title": long, "text": "Words. " * 900}],
        encounters=listed,
    )
    run(f"book a.yaml -o b.pdf {flags}")
    sheets = " ".join(page for page in reading.pages("b.pdf") if "run sheet" in page.lower())
    assert all(room["key"] in sheets for room in listed)
    assert not re.search(r"MAMMOT\b|Gelatinou\b", sheets)
