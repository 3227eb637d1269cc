"""Several tables, one player's things, backs by hand, and printing only what has changed."""

import json
import re
import shutil
from pathlib import Path

import pikepdf
import pytest

import printgen
from tests import reading
from tests.making import GITS, codes, deck, git, write

NAMES = ["Ada", "Bob", "Cyd", "Grak, the Red", "Eve", "Flo"]
ORB = {"name": "Orb", "notes": "It hums.", "gm_notes": "Cursed."}
PACKET, REPRINT = "output/pit/packet.pdf", "output/pit/reprint.pdf"


def pit(ds=8, **packet):
    party = [git(name=name, gear=["Dagger", *["Orb"] * (name == "Bob")]) for name in NAMES]
    rooms = [
        {"key": "1", "name": "Den", "monsters": {"Ogre": 2}},
        {"key": "2", "name": "Nest", "monsters": {"Beast000": "1 per player"}},
    ]
    write(
        GITS,
        packet={"title": "Pit", "look": "plain", **packet},
        pregens=party,
        gear=[ORB, {"name": "Horn", "notes": "It is loud."}],
        bestiary=[*deck(1, ds=ds, hp=3), *deck(10)[1:]],
        encounters=rooms,
        handouts=[{"title": "Letter", "text": "Come at once.", "copies": 3}],
    )


def dots(path):
    return [reading.by_pdfium(path, page, 30).tobytes() for page in range(len(reading.pages(path)))]


def leaves(path):
    sides = dots(path)
    return list(zip(sides[::2], sides[1::2], strict=False))


def verdicts(run, **packet):
    pit(**packet)
    return [each["verdict"] for each in json.loads(run("odds a.yaml --json").stdout)["encounters"]]


def test_each_table_has_its_own_sheets_tents_tracks_and_forecasts(run):
    alone = [verdicts(run, players=players)[0] for players in (4, 6, 2)]
    pit(runs=2)
    run("build a.yaml --players 4,6,2")
    sheets, tents, book = (reading.text(f"output/pit/{file}.pdf") for file in ("sheets", "handouts", "gm"))
    assert [len(re.findall(rf"\b{name}\b", sheets)) for name in NAMES] == [3, 3, 2, 2, 1, 1]
    assert (tents.count("Ada"), tents.count("Flo")) == (6, 2)
    assert len(set(alone)) > 1 and " / ".join(alone) in book and "4, 6 and 2 players" in book
    for number, (players, verdict) in enumerate(zip((4, 6, 2), alone, strict=True), 1):
        assert f"Run {number}, {players} players: {verdict}." in book

    def boxes(players):
        run(f"book a.yaml --rooms 2 --players {players} -o b.pdf")
        return sum(len(reading.tick_boxes("b.pdf", page)) for page in range(len(reading.pages("b.pdf"))))

    assert boxes("6,6,6") - boxes("4,6,2") == 3 * (2 + 4)


@pytest.mark.parametrize("typed", ["4,6,3", "4 6 3", "4, 6 and 3", "4/6/3", [4, 6, 3]])
def test_a_list_of_tables_as_it_is_typed(typed):
    pit(players=typed)
    assert printgen.load("a.yaml")._content.packet.players == (4, 6, 3)


@pytest.mark.parametrize(
    "packet", [{"players": "4,6", "runs": 3}, {"players": "4,x"}, {"players": "4,6", "seated": "Ada"}]
)
def test_tables_that_do_not_add_up_are_refused(packet):
    pit(**packet)
    assert [each.severity for each in printgen.check("a.yaml")] == ["error"]


def test_only_the_seated_get_sheets_and_the_forecasts_are_theirs(run):
    strong = git(name="Flo", bashing=3, not_bashing=0, gear=[{"name": "Longsword", "found": True}])
    rooms = [{"name": "Den", "monsters": "Ogre"}]

    def wins(party, **packet):
        write(GITS, packet=packet, pregens=party, encounters=rooms)
        return json.loads(run("odds a.yaml --json").stdout)["encounters"][0]["win"]

    assert wins([git(), strong], seated="flo", players=2) == wins([strong]) > wins([git(), strong], players=1)
    pit(players="4,6,3")
    run("build a.yaml --seated 'Grak, the Red' --seated flo,Bob")
    for file in ("sheets", "handouts"):
        printed = reading.text(f"output/pit/{file}.pdf")
        assert [name for name in NAMES if re.search(rf"\b{name}\b", printed)] == [
            "Bob",
            "Grak, the Red",
            "Flo",
        ]
    assert "Forecasts are for Bob, Grak, the Red and Flo." in reading.text("output/pit/gm.pdf")


def test_an_unknown_or_doubtful_label_is_refused(run):
    pit()
    for flag in ("--seated", "--only"):
        assert 'names no pregen: "Evie"' in run(f"build a.yaml {flag} Ada,Evie", 1).stderr
    assert not Path("output").exists()
    twins = [git(name="Al One"), git(name="Al Two")]
    assert codes(GITS, packet={"seated": "Al"}, pregens=twins) == ["unknown-name"]


def test_one_players_things_go_in_a_folder_of_their_own(run):
    pit(exclude=["tents", "bookmark"], runs=2, seated="Ada")
    run("build a.yaml")
    before = {path: path.read_bytes() for path in Path("output/pit").iterdir()}
    run("build a.yaml --only Bob --large-print")
    assert {path: path.read_bytes() for path in Path("output/pit").glob("*.pdf")} == before
    files = {path.stem: reading.text(path) for path in Path("output/pit/for-bob").iterdir()}
    assert sorted(files) == ["bookmark", "cards", "handouts", "packet", "sheets"]
    assert [files["packet"].count(words) for words in ("It hums.", "Come at once.", "Bash it")] == [2, 1, 1]
    assert "Bob" in files["handouts"] and not re.search("Ada|Horn|Cursed|Ogre|Beast", files["packet"])
    assert reading.find(reading.letters_on("output/pit/for-bob/sheets.pdf", 0), "Dagger")[0].size >= 16


@pytest.mark.parametrize("flags", ["", "--flip short --booklet"])
def test_backs_by_hand_are_the_same_backs_after_all_the_fronts(run, flags):
    pit(include=["cards", "sheets", "encounters"], exclude=["run-sheet"])
    run(f"build a.yaml {flags}")
    duplex = leaves(PACKET)
    fronts, backs = map(list, zip(*duplex, strict=True))
    said = run(f"build a.yaml --backs by-hand {flags}").stderr
    assert dots(PACKET) == fronts + backs and "turn the stack over" in said
    assert f"(the backs start at page {len(fronts) + 1})" in said.splitlines()[-1]
    with pikepdf.open(PACKET) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"
    assert "last leaf first" in run(f"build a.yaml --backs by-hand --back-order reversed {flags}").stderr
    assert dots(PACKET) == fronts + backs[::-1] and reading.is_sound(PACKET)


def test_two_leaves_show_which_way_the_stack_goes(run):
    assert "print pages 1-2" in run("calibrate --backs by-hand -o c.pdf").stderr
    pages = reading.pages("c.pdf")
    assert [re.search(r"\w+ of leaf \d", page)[0] for page in pages] == [
        f"{side} of leaf {leaf}" for side in ("Front", "Back") for leaf in (1, 2)
    ]
    assert "If this is behind leaf 2, use --back-order reversed" in pages[2]


def test_only_the_leaves_that_differ_are_printed_again(run):
    pit()
    run("build a.yaml")
    before = leaves(PACKET)
    pit(ds=7)
    said = run(f"build a.yaml --changed-since {PACKET} --no-cache").stderr
    assert leaves(REPRINT) == [leaf for leaf in leaves(PACKET) if leaf not in before]
    assert re.search(r"To print again: book page 3, roster page 1, screen panel 3, cards leaf 1\.", said)
    assert 3 <= len(leaves(REPRINT)) <= 5 < len(before) / 2

    said = run(f"build a.yaml --changed-since {PACKET}").stderr
    assert "No leaf has changed" in said and not Path(REPRINT).exists()


def test_a_leaf_that_has_only_moved_is_not_printed_again_but_another_copy_is(run):
    pit(include=["cards", "handouts"])
    run("build a.yaml --backs by-hand --back-order reversed")
    shutil.copy(PACKET, "printed.pdf")
    said = run("build a.yaml --include cards,sheets,handouts --changed-since printed.pdf").stderr
    assert "To print again: sheets leaves 1 to 3.\n" in said
    shutil.copy(PACKET, "printed.pdf")
    written, _ = printgen.build(
        "a.yaml", include="cards,sheets,handouts", runs=2, changed_since="printed.pdf"
    )
    assert Path(REPRINT) in written and reading.text(REPRINT).count("Ada") == 1


def test_a_file_that_is_no_packet_is_refused_before_anything_is_written(run):
    pit(include=["cards"])
    run("build a.yaml -o first")
    Path("cut.pdf").write_bytes(Path("first/pit/packet.pdf").read_bytes()[:300])
    with pikepdf.new() as other:
        other.add_blank_page()
        other.save("other.pdf")
    for file, words in {
        "other.pdf": "printgen did not make",
        "first/pit/cards.pdf": "not a whole packet",
        "a.yaml": "not a PDF",
        "cut.pdf": "damaged",
        "gone.pdf": "no such file",
    }.items():
        assert re.match(f"{file}: error: .*{words}", run(f"build a.yaml --changed-since {file}", 1).stderr)
    assert not Path("output").exists()


def test_an_unknown_player_is_raised_with_the_warnings_before_it():
    Path("a.yaml").write_text(
        "{system: dwait, pregens: [{name: Ada}], encounters: [{key: 1, to_check: Is it so}]}"
    )
    with pytest.raises(printgen.ProblemError) as raised:
        printgen.build("a.yaml", only="Zed")
    assert [each.code for each in raised.value.problems] == ["to-check", "unknown-name"]
