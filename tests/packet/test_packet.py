import re
from pathlib import Path

import pikepdf
import pytest

from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, SYSTEMS, complaints, git, in_new_process, monster, write

FILES = ("gm", "screen", "sheets", "handouts", "cards", "bookmark", "packet")


def pdf(name):
    return Path("output/heist", f"{name}.pdf")


def heist(**packet):
    return write(
        GITS,
        packet={"title": "Heist", "gm": "Gamemaster", "pitch": "A caper.", "players": 3, "runs": 2, **packet},
        pregens=[
            git(name="Slow", bashing=3, not_bashing=0, hp=20, waive=["hp"], gm_notes="SECRETPREGEN"),
            git(name="Twin A"),
            git(name="Quick", bashing=0, not_bashing=3),
            git(name="Twin B"),
        ],
        gear=[{"name": "Orb", "notes": "It glows.", "gm_notes": "SECRETITEM"}],
        bestiary=[monster(GITS, "Warden", hp=11, notes="SECRETMONSTER")],
        gm_pages=[{"title": "Background", "text": "SECRETPAGE"}],
        encounters=[
            {
                "key": "B2",
                "name": "Vault",
                "read_aloud": "It is dark.",
                "treasure": "Spoons.",
                "monsters": {"Warden": 2, "Goblin": "1d4"},
            }
        ],
        handouts=[{"title": "Letter", "text": "Dear **you**", "copies": 2}],
        roll_tables=[
            {"title": "Noises", "die": "d4", "rows": {"1-3": "Drip", "4": "Scream"}},
            {"title": "Smells", "rows": ["Damp", "Smoke"], "show_on": "screen"},
        ],
    )


def test_quantities_follow_players_and_runs(run):
    assert complaints(run(f"build {heist()}")) == ""
    gm = reading.text(pdf("gm"))
    assert [gm.count(f"run {number} of 2") for number in (1, 2, 3)] == [1, 1, 0]
    assert "Seats 1 2 3 Waiting list" in gm
    assert reading.text(pdf("sheets")).count("Rolls") == 4 * 2
    assert reading.text(pdf("bookmark")).count("Bash it") == 10  # six, and the rest of their second leaf
    assert reading.text(pdf("handouts")).count("Dear you") == 2
    assert reading.text(pdf("handouts")).count("Twin A") == 2
    assert all(each in reading.text(pdf("cards")) for each in ("Warden", "Goblin", "It glows."))


def test_the_gms_pages(run):
    run(f"build {heist()}")
    cover, front, book, roster, _ = reading.pages(pdf("gm"))
    assert all(each in cover for each in ("Heist", "A caper.", "GM: Gamemaster"))
    assert all(
        each in front and each not in cover for each in ("15 six-sided dice", "gm.pdf", "weakest enemy")
    )
    assert re.search(r"1 Quick .* 2 \(tie\) Twin A .* 2 \(tie\) Twin B .* 4 Slow .* HP set by the GM", roster)
    assert "Smells" in reading.text(pdf("screen"))
    for phrase in (
        "SECRETPAGE",
        "1–3 Drip",
        "B2 Vault",
        "It is dark.",
        "Spoons.",
        "1d4 × Goblin",
        "Run 1",
        "Run 2",
    ):
        assert phrase in book
    assert len(reading.tick_boxes(pdf("gm"), 2)) == 2 * (2 * 11 + 4 * 3)


def test_players_are_told_no_secrets(run):
    run(f"build {heist()}")
    assert len(set(re.findall("SECRET[A-Z]+", reading.text(pdf("gm"))))) == 4
    handed_over = [reading.text(pdf(name)) for name in ("sheets", "handouts", "bookmark")]
    assert "SECRET" not in "".join([*handed_over, *reading.pages(pdf("cards"))[1::2]])
    assert "SECRETITEM" not in reading.text(pdf("cards"))


@pytest.mark.parametrize(
    "options", ["", "--backs fold", "--backs none --paper a4", "--large-print --flip short"]
)
def test_the_print_list_is_true(run, options):
    run(f"build {heist()} {options}")
    front = reading.pages(pdf("gm"))[1]
    for name in FILES:
        leaves, sides = re.search(rf"{name}\.pdf \D+ (\d+) \D+? (One|Two)", front).groups()
        pages = len(reading.sizes(pdf(name)))
        assert int(leaves) == (pages if sides == "One" else (pages + 1) // 2)
        assert (sides == "Two") == (name in ("cards", "bookmark", "packet") and "--backs" not in options)


def letters_of(page):
    return sorted("".join(page.split()))


def test_the_packet_prints_in_one_job(run):
    run(f"build {heist()}")
    starts, pages = reading.outline(pdf("packet")), reading.pages(pdf("packet"))
    assert list(starts)[:3] == ["Cover", "The adventure", "Roster"]
    assert set(reading.sizes(pdf("packet"))) == {(215.9, 279.4)}
    for first, after in (("Sign-up sheets", "GM screen"), ("GM screen", "Cards")):
        assert starts[first] % 2 == starts[after] % 2 == 0
        assert [bool(page) for page in pages[starts[first] : starts[after]]] == [True, False] * (
            (starts[after] - starts[first]) // 2
        )
    parts = [page for name in FILES[:-1] for page in reading.pages(pdf(name))]
    # A page that is turned is read in another order, and with other spaces.
    alone = [letters_of(page) for page in parts]
    # The last bookmarks are on the last leaf of cards, so that leaf alone is in no other file.
    assert sum(letters_of(page) not in alone for page in pages if page) == 2
    assert [pages_of.count("Bash it") for pages_of in (" ".join(pages), " ".join(parts))] == [6, 10]
    run("build a.yaml --backs fold")
    assert all(reading.pages(pdf("packet")))


def test_parts_are_chosen_and_an_empty_file_is_removed(run):
    run(f"build {heist(exclude=['items', 'tents'])}")
    assert "Orb" not in reading.text(pdf("cards"))
    assert "Name tents" not in reading.outline(pdf("packet"))
    run(f"build {heist(include=['sheets', 'roster'])}")
    assert {path.stem for path in pdf("gm").parent.iterdir()} == {"gm", "sheets", "packet"}
    assert list(reading.outline(pdf("packet"))) == ["Roster", "Character sheets"]


def test_dwait_encounters_have_slam_lines_and_the_first_page_opens_the_game(run):
    encounters = [{"name": "Ford", "monsters": {"Thing": 3}}]
    run(f"build {write(DWAIT, pregens=[{'skill': 2}], bestiary=[monster(DWAIT)], encounters=encounters)}")
    pages = reading.pages("output/a/gm.pdf")
    assert "Opening the game" in pages[1]
    assert len(reading.rules("output/a/gm.pdf", 2)) >= 3 * 2
    assert reading.tick_boxes("output/a/gm.pdf", 2) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_samples_build_clean_and_sound(run, paper):
    result = run(f"build --samples --paper {paper}")
    assert complaints(result) == ""
    assert len(result.stdout.split()) == 2 * len(FILES)
    for path in result.stdout.split():
        assert reading.is_sound(path)
        with pikepdf.open(path) as opened:
            assert (bool(opened.docinfo.Title), opened.Root.Lang) == (True, "en")
            fonts = [
                each
                for each in opened.objects
                if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
            ]
            assert fonts
            assert all("/FontFile2" in font and "DejaVu" not in str(font.FontName) for font in fonts)
        one, other = reading.by_pdfium(path), reading.by_poppler(path)
        height, width = (min(sides) for sides in zip(one.shape[:2], other.shape[:2], strict=True))
        assert one.std() > 10
        # They draw fine lines differently, so they are compared from a distance.
        assert reading.difference(one[:height, :width], other[:height, :width]).mean() < 6


@pytest.mark.parametrize("system", SYSTEMS)
def test_bundled_content_builds_with_no_warning(run, system):
    assert complaints(run(f"build --system {system}")) == ""
    assert Path("output", system, "packet.pdf").exists()


def test_the_same_input_gives_the_same_bytes(run):
    here = run(f"build {SAMPLES[DWAIT]} -o here").stdout.split()
    there = in_new_process("build", SAMPLES[DWAIT], "-o", "there", "--no-cache").stdout.split()
    assert [Path(path).read_bytes() for path in here] == [Path(path).read_bytes() for path in there]


@pytest.mark.parametrize(
    "line",
    [
        "sheets --fillable",
        "sheets --blank --ink-saver",
        "cards --no-impose --bleed 3mm",
        "bookmark --backs fold",
    ],
)
def test_every_other_kind_of_pdf_is_sound(run, line):
    run(f"{line} {heist()} -o out.pdf")
    run("calibrate -o leaf.pdf")
    assert reading.is_sound("out.pdf")
    assert reading.is_sound("leaf.pdf")
