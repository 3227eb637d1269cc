"""A module's own monsters: their names, their numbers and their abilities."""

import pytest

import printgen
from tests import reading
from tests.importing.modules.results import cast, fights, packets_doubts, rooms, words, written
from tests.making import DWAIT, GITS


def module(loft, appendix=""):
    return f"# Mill\n\n## 1. Loft\n{loft}\n\n## 2. Race\nWater.\n\n## Appendix\n{appendix}"


@pytest.mark.parametrize(
    ("prose", "name", "count", "skill"),
    [
        ("Three sack weevils (AC 7, HD 2) feed on the oats.", "Sack Weevil", "3", 2),
        ("Hob, an ogre (AC 5, HD 4), sleeps.", "Hob", "1", 4),
        ("An ogre named Hob (AC 5, HD 4) sleeps.", "Hob", "1", 4),
        ("A wight named Hob, Nob or Dob: HD 3 AC 5", "Wight", "1", 3),
        ("Two 3 HD mill hags knit.", "Mill Hag", "2", 3),
        ("Four threshers guard the bin. They are bored. HD 1 AC 7 1d6", "Thresher", "4", 1),
        ("**Chaff Wisp:** It drifts, and causes sneezing (HD 2; AC 7).", "Chaff Wisp", "1", 2),
        ("Weevils: AC 7, HD 1 (hp 3, 4, 6), ML 8", "Weevil", "3", 1),
        ("Hob (3rd level fighter, AC 4, hp 14) keeps the books.", "Hob", "1", 3),
        ("A shape is seen (small brass golem, 8HD).", "Small Brass Golem", "1", 8),
        ("LATER: Big slugs press the buttons in turn (HD 3).", "Big Slug", "1d6", 3),
        ("A 4HD mill hag broods here.", "Mill Hag", "1", 4),
        ("A giant crab [HD 3, AC 2] hides.", "Giant Crab", "1", 3),
        ("Morgra, a sea hag with 3 HD, brews.", "Morgra", "1", 3),
        ("Cultists (5): Level 1 fighters, AC 7, hp 5", "Cultist", "5", 1),
        ("Hob (Cleric 3, AC 5, hp 14) prays.", "Hob", "1", 3),
        ("Old Hob lives here. Treat him as an ogre, but with 6 HD.", "Old Hob", "1", 6),
    ],
)
def test_a_stat_block_in_a_sentence(take, prose, name, count, skill):
    take(module(prose))
    assert fights()["1"] == {name: count}
    assert [(each["name"], each["skill"]) for each in printgen.stats("out")["bestiary"]] == [(name, skill)]


@pytest.mark.parametrize(
    "prose", ["The dust puts creatures of 4 HD or less to sleep.", "The blade attacks as a 2 HD monster."]
)
def test_a_rule_that_speaks_of_hit_dice_is_no_monster(take, prose):
    take(module(prose))
    assert cast() == {}


def test_a_name_is_not_swallowed_by_the_block_before_it(take):
    take(module("Leader 5HD, AC 2, +1 axe, 4 Reapers 2HD, AC 4, scythes."))
    assert fights()["1"] == {"Leader": "1", "Reaper": "4"}


def test_numbers_in_a_rooms_heading_are_read(take):
    take("# Mill\n\n**1. Mill Hag (HD 3):** She knits.\n\n**2. Cellar:** Water runs down the wall.")
    assert [(room["name"], room["monsters"]) for room in rooms()] == [
        ("Mill Hag", {"Mill Hag": "1"}),
        ("Cellar", {}),
    ]


def test_a_name_that_is_a_guess_is_a_doubt(take):
    take(module("It is very dusty. AC 7, HD 2, ML 8"))
    [monster] = cast().values()
    assert "Is this the name" in monster["to_check"][0]
    assert rooms()[0]["to_check"]


def test_twins_are_told_apart_and_repeats_are_merged(take):
    text = "# Mill\n\n" + "\n\n".join(
        f"## {key}. Bin\nChaff.\n\n2 Orcs: AC 6, HD {dice}, Att 1 {weapon} (1d6), Treasure: {loot}"
        for key, dice, weapon, loot in [
            (1, 1, "axe", "oats"),
            (2, 3, "axe", "rye"),
            (3, 1, "bow", "bran"),
            (4, 1, "axe", "a key"),
        ]
    )
    take(text)
    assert list(fights().values()) == [{"Orc": "2"}, {"Orc (3 HD)": "2"}, {"Orc (bow)": "2"}, {"Orc": "2"}]
    assert {"oats", "key"} <= words(cast()["Orc"]["gm_notes"])


def test_the_last_room_holds_its_monster_if_the_others_do(take):
    block = "Ogre\nArmour Class: 5\nHit Dice: 4"
    take(f"MILL\n\n1. LOFT: Chaff.\n\n{block}\n\n2. CELLAR: Water.\n\n{block}", "m.txt")
    assert fights() == {"1": {"Ogre": "1"}, "2": {"Ogre": "1"}}


@pytest.mark.parametrize(
    ("armour", "defense", "is_in_doubt"), [("5", 4, False), ("5 [14]", 4, False), ("14", 4, True)]
)
def test_an_unclear_armour_scale_is_a_doubt_and_no_error(take, armour, defense, is_in_doubt):
    take(module(f"A weevil (AC {armour}, HD 2) feeds."))
    assert cast()["Weevil"]["defense"] == defense
    assert ("armour class" in packets_doubts()) == is_in_doubt


def test_old_school_numbers_are_converted_for_dungeon_gits(take):
    take(module("Two weevils (AC 5, HD 3, Att 1 bite (1d6)) feed."), flags=f"--system {GITS}")
    assert fights()["1"] == {"Weevil": "2"}
    assert (cast()["Weevil"]["ds"], cast()["Weevil"]["hp"]) == (9, 10)


@pytest.mark.parametrize(("system", "ruling"), [(DWAIT, "slam"), (GITS, "as written")])
def test_traps_and_deadly_abilities_get_rulings(take, system, ruling):
    prose = "The hatch drops 2d6 damage of grain. An adder (AC 7, HD 1) basks. Save vs. poison or die."
    take(module(prose), flags=f"--system {system}")
    [of_the_trap] = rooms()[0]["rulings"]
    assert of_the_trap.startswith("2d6")
    assert ruling in of_the_trap.partition(":")[2]
    assert "or die" in cast()["Adder"]["trick"]
    printgen.build("out")
    for part in ("cards", "gm"):
        assert "Save vs. poison:" in reading.text(f"output/mill/{part}.pdf")


def test_nameless_rooms_and_stat_lines_run_together(take):
    take(
        "# Sump\n\n**1** A low arch, held by **2 eels**.\n\n**2** Silt. See #1.\n\n"
        "**Eel**: HD1 AC7 1d4. **Newt**: HD2 AC6 1d6\n(regrows on a 5+)."
    )
    assert "## 1.\n\nA low arch" in written()
    assert fights() == {"1": {"Eel": "2"}, "2": {}}
    assert "regrows on a 5+" in cast()["Newt"]["attacks"][0]["text"]


def test_the_lines_round_a_stat_block(take):
    take(
        "# T\n## 1. Niche\n**Husk (4):** AC 7, HD 1, ML 9 (12 near the altar), Special: drinks light\n"
        "- **Dry:** Burns well.\n\n- **Treasure:** 40 gp.\n## 1. Niche\nRoll d4:\n\n1. A\n2. B\n3. C\n4. D"
    )
    husk = cast()["Husk"]
    assert husk["trick"].split() == ["Drinks", "light", "**Dry:**", "Burns", "well."]
    assert "12 near the altar" in husk["gm_notes"]
    assert "40 gp.\n\nMonsters: 4 Husk\n\n## 1. Niche (2)" in written()
    assert [table["die"] for table in printgen.stats("out")["roll_tables"]] == ["d4"]
