"""Ways in which real modules have been misread."""

from pathlib import Path

import pytest

import printgen
from tests.importing.modules.results import fights, rooms

TWO_ROOMS = "## 1. Bin\n{}\n\n## 2. Pit\nA deep, dry shaft with a ladder.\n"


def cast():
    return {each["name"]: each for each in printgen.stats("out")["bestiary"]}


def test_a_rooms_heading_is_a_room_outside_the_numbering_too(take):
    keys = ["–1A", "0A", "0B", "1A", "1B", "2A", "3A", "3B", "4A", "5A", "5B", "5C"]
    text = "# Tower\n\n## Hooks\nA debt.\n\n"
    for key in [*keys[3:6], *keys[1:3], keys[0], *keys[6:]]:
        text += (
            f"## Level {key[:-1]}\n" * key.endswith("A")
            + f"### {key}. Nook {key[-1]}\nDust, and a stool.\n\n"
        )
    take(text)
    assert sorted(room["key"] for room in rooms()) == sorted(key.replace("–", "-") for key in keys)


@pytest.mark.parametrize(
    "block",
    [
        "### Bog Wight\n*Medium Undead*\n\nHD 3, AC 5, ML 12",
        "**Bog Wight**\nMedium Undead\nArmor Class: 5\nHit Dice: 3",
        "Bog Wight\n\nMedium undead, chaotic evil\n\nAC 5, HD 3",
        "### Bog Wight\n\n| No. | AC | HD | ML |\n|-|-|-|-|\n| 2 | 5 | 3 | 12 |",
        "### Bog Wight\nNo. 1d4, AC 5, HD 3",
        "### Bog Wight\n**Monster:** AC 5, HD 3, ML 12",
        "### Bog Wight\nMonster\n\nAC 5, HD 3, ML 12",
        "Bog Wight: hd 3 hp 40",
        "The bog wight (hd 3 hp 40 ac 5) sulks.",
        "{{monster,frame\n## Bog Wight\n*Medium undead*\n___\n**Armor Class** :: 5\n**Hit Dice** :: 3\n}}",
        "{{monster\n## Bog Wight {position:absolute,top:4px}\n**Armor Class**::5\n**Hit Dice:** :: 3\n}}",
    ],
)
def test_a_monster_has_its_own_name(take, block):
    take(f"# T\n\n{TWO_ROOMS.format('Dust.')}\n## Monsters\n\n{block}\n")
    assert {name: each["skill"] for name, each in cast().items()} == {"Bog Wight": 3}
    assert "position" not in Path("out/adventure.md").read_text()


def test_hit_dice_and_hit_points_are_no_count(take):
    take(
        "# T\n\n" + TWO_ROOMS.format("Mudback hd 8 hp 40 lives here.\n\n![](x.png) {position:absolute,top:0}")
    )
    assert (fights()["1"], cast()["Mudback"]["skill"]) == ({"Mudback": "1"}, 8)
    assert "position" not in Path("out/adventure.md").read_text()


@pytest.mark.parametrize(
    "prose",
    [
        "A notice offers a reward for two trolls.",
        "There is a 50 gp bounty on a troll.",
        "A puppet of a frost giant hangs here.",
        "A frost giant marionette dances on its strings.",
        "The corpses of three orcs rot here.",
        "Two orc corpses lie here.",
        "A picture of a dragon hangs here.",
        "The silver was stolen from six bandits.",
        "A crown that he stole from a troll sits on a shelf.",
        "The dais bears runes.",
        "A dais bears an inscription.",
        "Each of two pillars bears a torch.",
    ],
)
def test_these_are_no_fight(take, prose):
    take("# T\n\n" + TWO_ROOMS.format(prose))
    assert not (rooms()[0]["monsters"] or rooms()[0].get("maybe"))


@pytest.mark.parametrize(
    ("prose", "monsters", "maybe"),
    [
        ("Goblins lurk here.", {}, ["Goblin"]),
        ("The troll sleeps here.", {}, ["Troll"]),
        ("An ogre sleeps here.", {"Ogre": "1"}, []),
        ("Two golden gargoyles swoop on intruders.", {"Gargoyle": "2"}, []),
        ("Two cave bears doze.", {"Cave Bear": "2"}, []),
    ],
)
def test_with_no_stat_block_and_no_count_it_is_only_maybe(take, prose, monsters, maybe):
    take("# T\n\n" + TWO_ROOMS.format(prose))
    assert (rooms()[0]["monsters"], list(rooms()[0].get("maybe", ()))) == (monsters, maybe)


@pytest.mark.parametrize(
    ("prose", "name"),
    [
        ("There are bunks for twelve goblins.", "Goblin"),
        ("The table is laid for six orcs.", "Orc"),
        ("Undead shun these bones. Enough for seventeen human skeletons.", "Skeleton"),
    ],
)
def test_how_many_a_room_provides_for_is_only_maybe(take, prose, name):
    take("# T\n\n" + TWO_ROOMS.format(prose))
    assert (rooms()[0]["monsters"], list(rooms()[0]["maybe"])) == ({}, [name])


@pytest.mark.parametrize(
    ("classes", "defenses"), [((12, 14, 16, 9), (2, 4, 6, -1)), ((3, 5, 7, 11), (6, 4, 2, -2))]
)
def test_one_armour_scale_serves_the_whole_module(take, classes, defenses):
    blocks = "\n\n".join(f"Beast{'abcd'[n]}: AC {each}, HD 2" for n, each in enumerate(classes))
    take(f"# T\n\n{TWO_ROOMS.format('Dust.')}\n## Monsters\n\n{blocks}\n")
    assert tuple(each["defense"] for each in cast().values()) == defenses


@pytest.mark.parametrize(
    "opening",
    [
        "",
        "It rains, and the road is out\n\n",
        "## Introduction\nIt rains.\n\n",
        "Background\n\nIt rains.\n\n",
    ],
)
def test_with_no_title_the_files_name_serves(take, opening):
    take(opening + TWO_ROOMS.format("Dust."), "wet_hole-of_kings.md")
    assert "# Wet Hole of Kings\n" in Path("out/adventure.md").read_text()
    assert opening.strip("# \n")[:8] in Path("out/adventure.md").read_text()


@pytest.mark.parametrize("name", ["m.md", "m.html"])
def test_rooms_in_the_cells_of_a_layout_table(take, name):
    cells = [f"{n}. Nook {n}. A dusty corner, where {n + 1} goblins play dice." for n in range(1, 5)]
    if name == "m.md":
        text = "# T\n\n| {} | {} |\n|-|-|\n| {} | {} |\n".format(*cells)
    else:
        cells = ["<p><b>{}.</b></p><p>{}</p>".format(*cell.split(". A ")) for cell in cells]
        text = "<h1>T</h1><table><tr><td>{}<td>{}<tr><td>{}<td>{}</table>".format(*cells)
    take(text, name)
    assert fights() == {str(n): {"Goblin": str(n + 1)} for n in range(1, 5)}


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_three_terse_lines_are_rooms(take, between):
    take(between.join(["1. LIP. Two goblins attack.", "2. DRIP. Empty.", "3. SUMP. An ogre."]), "m.txt")
    assert fights() == {"1": {"Goblin": "2"}, "2": {}, "3": {"Ogre": "1"}}


@pytest.mark.parametrize(
    "numbers", ["AC 7, hp 14, Dmg 1d6", "AC 7, 14 hp, Dmg 1d6", "AC as leather; 3d8 HP; Dmg 1d6"]
)
def test_hit_points_may_come_before_their_label(take, numbers):
    take("# T\n\n" + TWO_ROOMS.format(f"A Zorp ({numbers}) lurks here."))
    assert fights()["1"] == {"Zorp": "1"}
    assert (cast()["Zorp"]["skill"], cast()["Zorp"]["defense"]) == (3, 2)


@pytest.mark.parametrize(
    ("prose", "name"),
    [
        ("Two Zorps (AC 5, 6 hp, 7 hp, Dmg 1d6) stand here.", "Zorp"),
        ("Two guards (AC 5, HD 1, Dmg 1d6) stand here.", "Guard"),
        ("Two wolves guard the door (AC 5, HD 2).", "Wolf"),
        ("By the door are 2 guards (AC 5, HD 1, Dmg 1d6).", "Guard"),
    ],
)
def test_several_of_a_kind_have_one_block_and_their_own_name(take, prose, name):
    take("# T\n\n" + TWO_ROOMS.format(prose))
    assert (fights()["1"], cast()[name]["defense"]) == ({name: "2"}, 4)
