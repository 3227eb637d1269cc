"""How much paper a packet takes."""

from pathlib import Path

import pytest

from tests import reading
from tests.making import DWAIT, GITS, git, words, write

GAMES = [GITS, DWAIT, "tunnel-goons", "cairn"]
CREATURES = ["3 goblins", "2 skeletons", "4 giant rats", "an ogre"]


def leaves():
    [packet] = Path("output").glob("*/packet.pdf")
    return len(reading.sizes(packet)) // 2


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_takes_eight(run, game):
    run(f"init mill --system {game} --seed 1")
    run("build mill")
    assert leaves() <= 8
    story = Path("mill/adventure.md")
    [line] = [line for line in story.read_text().splitlines(keepends=True) if "exclude:" in line]
    story.write_text(story.read_text().replace(line, ""))
    run("build mill")
    assert {"Roster", "Sign-up sheets", "Name tents"} <= set(reading.outline("output/mill/packet.pdf"))


@pytest.mark.parametrize("game", GAMES)
def test_a_one_page_dungeon_for_four_takes_ten(run, game):
    rooms = [
        f"{key}. Hall{key}. {' '.join(words(50))}. "
        + (f"Here lurk {CREATURES[key // 3 - 1]}." * (key % 3 == 0))
        for key in range(1, 13)
    ]
    Path("pit.txt").write_text("\n\n".join(["The Pit", " ".join(words(90)), *rooms]))
    run(f"import pit.txt --as adventure --system {game} -n 4 --seed 1 -o pit")
    run("build pit")
    assert leaves() <= 10


def test_an_odd_sheet_and_an_odd_tent_share_a_leaf(run):
    run(f"build {write(GITS, pregens=[git()])} --include sheets,tents")
    [page] = filter(None, reading.pages("output/a/packet.pdf"))
    assert "Backpack" in page and page.count("Ada") == 3


def test_the_gm_has_the_party_and_the_map_twice_at_most(run):
    rooms = [
        {"key": key, "notes": " ".join(words(400)), "exits": f"north {key % 8 + 1}"} for key in range(1, 8)
    ]
    write(GITS, pregens=[git(hp=77, waive="hp")], encounters=[*rooms, {"key": 8}])
    run("build a.yaml")
    pages = [*reading.pages("output/a/gm.pdf"), *reading.pages("output/a/screen.pdf")]
    assert sum(" 77 " in page for page in pages) == 2
    links = reading.links("output/a/gm.pdf")
    assert sum({"1", "8"} <= {words for words, _ in page} for page in links) == 2
