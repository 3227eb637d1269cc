"""`import --as adventure`, from a file to a packet."""

import re
from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.importing.modules import saltworks
from tests.importing.modules.office import png, zipped
from tests.importing.modules.results import (
    FLAGS,
    cast,
    complaints,
    fights,
    packets_doubts,
    words,
    written,
)
from tests.making import DWAIT, GITS

KINDS = {
    "headings.md": saltworks.markdown,
    "windows.md": lambda: "\ufeff" + saltworks.markdown().replace("\n", "\r\n"),
    "bold.md": lambda: saltworks.markdown("**{key}. {name}.**\n\n{aloud}{text}"),
    "listed.md": lambda: saltworks.markdown("{key}. **{name}**\n\n{aloud}{text}"),
    "plain.txt": saltworks.text,
    "pasted.txt": lambda: saltworks.text().replace(" ", "\xa0"),
    "page.html": saltworks.html,
    "word.docx": saltworks.docx,
    "writer.odt": saltworks.odt,
    "site.zip": lambda: zipped({"salt/index.md": saltworks.markdown(), "salt/README.md": "Read me."}),
    "columns.pdf": saltworks.pdf,
    "boxed.pdf": lambda: saltworks.pdf("border: 1pt solid; padding: 2pt"),
    "unmarked.md": lambda: saltworks.markdown("**{key} {name}**\n\n{aloud}{text}"),
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_file_gives_the_same_adventure(take, name):
    said = take(KINDS[name](), name, flags="")
    assert 'Found "The Saltworks" by Ida Marsh (CC BY 4.0), for level 3: 3 rooms' in said
    found = printgen.stats("out")
    assert [(room["key"], room["name"]) for room in found["encounters"]] == [
        room[:2] for room in saltworks.ROOMS
    ]
    assert fights() == {"1": {"Brine Crab": "3"}, "2A": {}, "3": {}}
    assert [(each["skill"], each["defense"], each["morale"]) for each in found["bestiary"]] == [(2, 5, 9)]
    assert found["roll_tables"] == [{"title": "Rumours", "die": "d4"}]
    assert [each["skill"] for each in found["pregens"]] == [3] * 6
    assert words(saltworks.WORDS) <= words(written())
    assert "[[3|room 3]]" in written()
    assert "[[Brine Crab|brine crab]]" in written()
    assert not re.search(r"p\. 15|PRESS|var x|^\d+$", written(), re.MULTILINE)
    assert (f"> {saltworks.ALOUD}" in written()) == (not name.endswith(".txt"))
    assert complaints() == []


def test_two_commands_give_a_packet(take):
    take(saltworks.markdown(), flags="-n 4 --level 5")
    files, warnings = printgen.build("out")
    assert [each.code for each in warnings] == ["draft"]
    assert words(saltworks.WORDS) <= words(reading.text(files[0]))
    assert not {"[", "*", "\\", "|"} & set(reading.text("output/the-saltworks/gm.pdf").replace("[15]", ""))
    assert [each["skill"] for each in printgen.stats("out")["pregens"]] == [5] * 4


def test_no_file_of_the_users_is_harmed(take, run):
    Path("out").mkdir()
    Path("out/adventure.md").write_text("# Mine\n\nWords.")
    assert "--force" in take("# T\n\nText.", status=1)
    assert "being read" in run(f"import out/adventure.md {FLAGS} --force", 1).stderr
    assert [path.read_text() for path in Path("out").iterdir()] == ["# Mine\n\nWords."]
    take("# T\n\nText.", flags="--force")
    assert "Text." in written()


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("For characters of levels 3-5.", 4),
        ("A third-level adventure.", 3),
        ("Suggested level: 2", 2),
        ("For 4-6 PCs of 5th to 7th level.", 6),
        ("A 9th level wizard built it, on level 2 of his tower.", None),
    ],
)
def test_the_party_is_of_the_level_that_the_module_states(take, line, level):
    take(f"# Mill\n\n{line}\n\n## 1. Loft\nChaff.\n\n## 2. Race\nWater.")
    assert printgen.stats("out")["pregens"][0]["skill"] == (level or 1)
    assert ("What level" in packets_doubts()) == (level is None)


def test_a_licence_is_set_small_at_the_end_and_its_notices_are_not_the_modules(take):
    notice = "Old Rules Copyright 2000, Some Press. All Rights Reserved."
    take(f"# Mill\n\n## Legal\n\n{notice}\n\n## 1. Loft\nChaff lies deep.\n\n## 2. Race\nWater.")
    assert written().endswith(f"## Licence\n\n{notice}\n")
    assert "credits" not in written()
    printgen.build("out")
    letters = [each for page in reading.letters("output/mill/gm.pdf") for each in page]
    assert reading.find(letters, "Copyright")[0].size < reading.find(letters, "Chaff")[0].size - 1.5


def test_the_players_get_nothing_that_is_the_gms(take):
    take(
        "# Mill\n\n## 1. Loft\nA page is pinned here.\n\n### Handout: Bill\n\n> Nine sacks, unpaid.\n\n"
        "The miller forged it. Two bandits wait.\n\n## 2. Race\n\n> GM only: the wheel is sabotaged.\n\n"
        "## Magic items\n\n**Cursed Sieve.** It hums. GM note: it summons weevils.\n\n"
        "**Scoop.** It never spills. In truth it steals."
    )
    assert fights()["1"] == {"Bandit": "2"}
    assert "> GM only" not in written()
    assert "to_check" in cast("gear")["Scoop"]
    files, _ = printgen.build("out")
    theirs = " ".join(reading.text(file) for file in files if file.stem not in ("gm", "packet"))
    assert {"unpaid", "hums", "spills"} <= words(theirs)
    assert not {"forged", "cursed", "weevils", "steals", "sabotaged"} & words(theirs)


def test_a_reference_in_a_roll_table_prints_as_words(take):
    take(
        "# Mill\n\n## Wandering monsters\n\n| d4 | Who |\n|-|-|\n| 1-2 | 1d4 stirges from room 2 |\n"
        "| 3-4 | Nobody |\n\n## 1. Loft\nChaff.\n\n## 2. Race\nWater.",
        flags="--level 1",
    )
    assert fights() == {"1": {}, "2": {}}
    assert [each.code for each in printgen.build("out")[1]] == ["draft"]
    text = reading.text("output/mill/gm.pdf")
    assert "stirges" in text
    assert "Stirge" in text
    assert "[[" not in text


def test_our_own_markdown_comes_through_unchanged(take):
    own = f"---\nsystem: {DWAIT}\n---\n# Mine\n\n## 1.   Odd  heading\nTwo wolves.\n\n![](a/b.png)\n"
    Path("a").mkdir()
    Path("a/b.png").write_bytes(png())
    assert "copied as it is" in take(own)
    assert written() == own
    assert Path("out/a/b.png").read_bytes() == png()
    assert len(printgen.stats("out")["pregens"]) == 1


def test_a_module_may_come_down_a_pipe(run):
    run(f"import - {FLAGS}", input=saltworks.markdown())
    assert fights()["1"] == {"Brine Crab": "3"}


def test_build_points_a_module_to_import(run):
    Path("story.txt").write_text("Once there was a mill: it was haunted.")
    assert "printgen import story.txt --as adventure" in run("build story.txt", 1).stderr


@pytest.mark.parametrize(
    ("line", "is_ours"), [("Monsters: 2 Wolves", True), ("Key: S is a secret door", False)]
)
def test_markdown_with_no_settings_is_ours_only_if_it_uses_our_fields(take, line, is_ours):
    said = take(f"# Mill\n\n## 1. Loft\nChaff.\n\n{line}\n\n## 2. Race\nThree goblins fish.\n")
    assert ("copied as it is" in said) == is_ours
    assert fights()["2"] == ({} if is_ours else {"Goblin": "3"})


def test_a_heading_goes_if_all_that_was_under_it_has_gone(take):
    loft = "## 1. Loft\nA weevil."
    take(f"# Mill\n\n## Map\n![Ground floor](gone.png)\n\n{loft}\n\n## Monsters\nWeevil: AC 7, HD 2")
    assert re.findall("## .*", written()) == ["## 1. Loft"]
    assert "Ground floor" not in written().partition("## 1.")[2]


def test_a_foe_that_nobody_can_hurt_is_warned_of_once_its_room_is_accepted(take, run):
    take(
        "# Mill\n\n## 1. Loft\nA wyrm (HD 20, AC 0) sleeps.\n\n## 2. Race\nWater.",
        flags=f"--system {GITS} --level 1",
    )
    assert complaints() == []
    run("accept out")
    assert ["nobody in the party can hurt" in each.message for each in complaints()] == [True]


def test_a_name_that_two_things_share_is_not_referred_to(take):
    take(
        "# Mill\n\n## Oats\nDry.\n\n## Oats\nWet.\n\n## 1. Loft\nSee [the oats](#oats).\n\n## 2. Race\nWater."
    )
    assert "See the oats." in written()
    assert complaints() == []


def test_what_would_stop_a_build_is_said_by_the_import(take):
    said = take(f"---\nsystem: {DWAIT}\n---\n## 1. Loft\nMonsters: 2 Weevuls\n")
    assert re.search(r"adventure.md:5:\d+: warning: .*Weevul", said)


def test_a_magic_item_in_passing_gets_a_card(take):
    take("# Mill\n\n## 1. Loft\nA *flail +1* (it hums whenever rain is on the way) hangs here.")
    assert cast("gear")["Flail +1"]["notes"] == "It hums whenever rain is on the way."
