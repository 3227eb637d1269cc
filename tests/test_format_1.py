"""Content written for format 1 opens whole."""

import json
from pathlib import Path

import printgen
from tests import reading

FROZEN = Path(__file__).with_name("format_1")


def values(entries, keys):
    return [[entry[key] for key in keys.split()] for entry in entries]


def printed(path):
    files, warnings = printgen.build(path)
    assert warnings == []
    return reading.text(files[0])


def test_dungeon_gits():
    found = printgen.stats(FROZEN / "dungeon-gits.yaml")
    assert values(found["pregens"], "label level hp attack defend slots slots_used overload move copper") == [
        ["No", 1, 13, 3, 2, 7, 5, 0, 30, 3],
        ["Yodeller", 2, 16, 5, 5, 8, 3, 0, 30, None],
    ]
    assert values(found["pregens"][0]["gear"], "kind bonus size cost count found stowed")[2:] == [
        ["item", 0, 1, 0, 2, False, False],
        ["armour", 3, 2, 30, 1, True, True],
    ]
    assert values(found["bestiary"], "name ds hp") == [
        ["Goblin", 6, 3],
        ["Orc", 8, 9],
        ["Yeti", 9, 14],
        ["Guide", None, None],
        ["Skeleton", 7, 5],
    ]
    text = printed(FROZEN / "dungeon-gits.yaml")
    phrases = ["Reach 10 or freeze.", "Melts at noon.", "Is a snowman.", "Hates soup.", "Wish you were here."]
    phrases += ["It is tall.", "Steep.", "Hail", "Fox"]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_dwait():
    found = printgen.stats(FROZEN / "dwait.yaml")
    assert values(found["pregens"], "label skill defense slams") == [["Knight", 3, 7, 3], ["007", 4, 3, 4]]
    assert values(found["bestiary"], "skill defense slams slams_per_hit morale") == [
        [5, 4, 6, 2, 11],
        [0, None, 1, 1, None],
    ]
    text = printed(FROZEN / "dwait.yaml")
    assert "Touch · 1 slam Numbs." in text
    assert "Chills." in text


def test_markdown():
    rooms = printgen.stats(FROZEN / "mill.md")["encounters"]
    assert values(rooms, "key name monsters") == [
        ["1", "The floor", {"Goblin": "1d4"}],
        ["2", "The cellar", {"Leaven": "1"}],
    ]
    assert rooms[1]["exits"] == [{"to": "1", "direction": "up", "kind": "locked"}]
    text = printed(FROZEN / "mill.md")
    phrases = [
        "The Tide Mill",
        "by Ida Marsh",
        "Thanks to the miller.",
        "is rising in",
        "The hill",
    ]
    phrases += ["A sneeze.", "The stones are turning.", "The miller", "Gone to feed it.", "It fears salt."]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_map(run):
    upper, lower = json.loads(run(f"map '{FROZEN / 'crypt.yaml'}' --json").stdout)["floors"]
    assert values(upper["rooms"], "key x y width height") == [["1", 0, 0, 3, 2], ["2", 6, -1, 4, 4]]
    assert lower["name"] == "The drains"
    text = printed(FROZEN / "crypt.yaml")
    assert all(each in text for each in ("slimy", "A plan", "Locked door"))


def test_a_club_night():
    [room] = printgen.stats(FROZEN / "club-night.yaml")["encounters"]
    assert values([room], "monsters allies bystanders") == [
        [{"Yeti": "1", "Goblin": "1 per 2 players"}, {"Orc": "1 per player"}, {"Skeleton": "2"}]
    ]
    text = printed(FROZEN / "club-night.yaml")
    phrases = ["Peak Players", "Fridays at six.", "example.org/peak", "3 charges", "Ribs creak.", "9 copper"]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_corridors_and_markdown_as_it_is_typed(run):
    rooms = printgen.stats(FROZEN / "warren.md")["encounters"]
    assert values(rooms, "key name monsters") == [
        ["1", "Gate", {"Goblin": "2", "Ogre": "1"}],
        ["2", "Den", {"Goblin": "2d4"}],
        ["3", "Hoard", {}],
    ]
    [floor] = json.loads(run(f"map '{FROZEN / 'warren.md'}' --json --for-players").stdout)["floors"]
    assert [room["key"] for room in floor["rooms"]] == ["1", "2"]
    assert "asleep" in printed(FROZEN / "warren.md")


def test_doubts_and_rooms_keyed_by_a_line():
    rooms = printgen.stats(FROZEN / "doubts.md")["encounters"]
    assert values(rooms, "key name monsters") == [
        ["A", "Yard", {"Dog": "2"}],
        [None, "Stalls", {}],
        ["3", "Room 3", {"Cantor": "1"}],
    ]
    assert [each.code for each in printgen.check(FROZEN / "doubts.md")] == ["to-check"] * 3


def test_kept_pages():
    text = printed(FROZEN / "kept.md")
    phrases = ["The gate is jammed.", "They want to play.", "2 × Otter", "Otter: HD 1", "The module’s page 3"]
    assert [phrase for phrase in phrases if phrase not in text] == [] and "Not kept." not in text


def test_a_slot():
    text = printed(FROZEN / "slot.md")
    phrases = ["0:20 1 Porch Wet boots", "Loft spare Bell Crab", "1 in 4, every turn", "3, not in play"]
    assert [phrase for phrase in phrases if phrase not in text] == [] and "Not tonight." not in text
    assert "standees.pdf" in text


def test_handouts_fences_and_floors():
    found = printgen.stats(FROZEN / "handed-out.md")
    assert [each["name"] for each in found["bestiary"]] == ["Brute", "Orc", "Ogre"]
    text = printed(FROZEN / "handed-out.md")
    phrases = ["It is forged.", "|1 |--|1 |", "Club · 2 slams", "Landing Attic", "the landing (p."]
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_game_of_ones_own():
    found = printgen.stats(FROZEN / "lamps.md")
    assert values(found["pregens"], "level grit strike slots trades") == [
        [1, 12, 4, 7, ["Glazing", "Climbing"]]
    ]
    assert values(found["bestiary"], "name threat grit") == [["Fog", 9, 6], ["Ghoul", 9, 6]]
    text = printed(FROZEN / "lamps.md")
    assert all(each in text for each in ("2d6 + 4", "Need 9.", "Target: 9, not 8."))


def test_a_game_based_on_another():
    party = printgen.stats(FROZEN / "lucky")["pregens"]
    assert party and all(each["hp"] == 8 + each["bashing"] and 1 <= each["luck"] <= 6 for each in party)


def test_games_that_were_copied():
    """Between them, the copies have every key."""
    sizes = [len(printgen.stats(folder)["pregens"]) for folder in sorted(FROZEN.glob("copies/*"))]
    assert sizes == [6, 6, 6]


def test_a_look():
    files, warnings = printgen.build(FROZEN / "station.md")
    assert warnings == [] and "Its badge is forged." in reading.text(files[0])
    assert any("Chakra" in letter.font for letter in reading.letters_on(files[0], 0))


def test_drafts():
    rooms = printgen.stats(FROZEN / "drafts.md")["encounters"]
    assert {room["name"]: room["draft"] for room in rooms} == {"Yard": True, "Porch": True, "Loft": False}


def test_tables_and_seats():
    tables, seats = (
        printed(FROZEN / "weekend.yaml"),
        printgen.build(FROZEN / "seated.md", include="sheets")[0],
    )
    assert (tables.count("Knight"), tables.count("Thief")) == (3, 2)
    assert "Thief" in reading.text(seats[0]) and "Knight" not in reading.text(seats[0])


def test_dice_for_gear_and_other_words():
    found = printgen.stats(FROZEN / "barrow.yaml")
    assert values(found["pregens"], "armour slots_used") == [[1, 4]]
    text = printed(FROZEN / "barrow.yaml")
    assert all(each in text for each in ("Pack", "4/10", "d10 Maul", "d8 Rapier", "Tusks · d8"))
