"""What each piece says."""

import re

import pytest

from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, git, monster, write

CREDITS = {
    GITS: ("Scott Malthouse", "Unofficial"),
    DWAIT: ("Adapted", "Don’t Worry About It", "Puzzle Dungeon", "CC BY-SA 4.0"),
}


@pytest.fixture
def printed(run):
    def printed(command, system, **sections):
        run(f"{command} {write(system, **sections)} -o out.pdf")
        return reading.text("out.pdf")

    return printed


def missing(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]


def test_a_gits_sheet(printed):
    gear = [
        "Dagger",
        {"name": "Chain", "found": True},
        {"name": "Grippy socks", "bonus": 1, "helps": "climbing"},
    ]
    text = printed("sheets", GITS, pregens=[git(gear=gear, starting_copper=14, gm_notes="SECRET")])
    assert not missing(
        text,
        "Attack 2d6 + 3 Dagger",
        "Defend 2d6 + 4 Chain",
        "Bashing 2d6 + 2 Need 10. 42%, or 58% with a Knack",
        "Not Bashing 2d6 + 1 Need 10. 28%",
        "Sneak · Climb · Lie",
        "4 of 7 slots",
        "+1 when climbing",
        "4 copper",
    )
    assert "SECRET" not in text
    assert len(reading.tick_boxes("out.pdf")) == 12 + 3 + 3


def test_overload_an_unrolled_purse_and_knacks_in_combat(printed):
    text = printed(
        "sheets", GITS, house_rules=["knacks_in_combat"], pregens=[git(gear=["Sling", "Torch x8"])]
    )
    assert not missing(text, "Not Bashing 2d6 − 1", "Overloaded by 2 slots", "1d6 + 10 copper, less 10")
    assert text.count("(+1 Knack)") == 2


def test_a_dwait_sheet_has_lines_and_no_boxes_or_odds(printed):
    text = printed("sheets", DWAIT, pregens=[{"class": "Knight", "skill": 3, "gear": "Chain, Shield"}])
    assert not missing(text, "Name", "Try something d20 + 3", "Defend d20 + 5", "Save d20 + 3", "end 1 2 3")
    assert "%" not in text
    assert reading.tick_boxes("out.pdf") == []
    spare = sorted(line[1] for line in reading.rules("out.pdf") if line[2] - line[0] > 100)
    assert len(spare) >= 3
    assert spare[1] - spare[0] == pytest.approx(7, abs=0.02)


@pytest.mark.parametrize("system", SYSTEMS)
def test_blank_sheets(run, system):
    run(f"sheets --blank --system {system} -o out.pdf")
    [page] = reading.pages("out.pdf")
    assert page.count("Rolls") == page.count("Name") == 2


def test_a_gits_card(printed):
    printed("cards", GITS, bestiary=["Ogre"])
    front, back = reading.pages("out.pdf")
    assert not missing(front, "Defense score 10", "Hit points 14", "8% 28% 58% 83% 97%", "83% 58% 28% 8% 0%")
    assert len(reading.tick_boxes("out.pdf")) == 14
    assert "Ogre" in back
    assert not re.search(r"\d", back)


def test_a_dwait_card(printed):
    attacks = [{"name": "Claws", "text": "Rends."}, {"name": "Bite", "slams": 2}]
    bestiary = [monster(DWAIT, morale=9, attacks=attacks), {"name": "Wyrm", "skill": 16}]
    text = printed("cards", DWAIT, bestiary=bestiary)
    assert not missing(
        text, "it 13 or by Skill 12", "save 12", "Morale 9", "Claws · 1 slam Rends.", "Bite · 2 slams"
    )
    assert not missing(text, "Hit or sway it 26", "of 16")


def test_the_gits_screen(printed):
    text = printed("screen", GITS, house_rules=["free_gear"], pregens=[git()], bestiary=["Orc"])
    assert len(reading.pages("out.pdf")) == 3
    assert not missing(
        text,
        "Starting gear costs nothing",
        "Hero Dice",
        "Longbow +3",
        "+1 28% 74% 95% 99%",
        "Ada",
        "DS HP Wants Orc 8 8",
    )
    assert "{" not in text


def test_the_dwait_screen(run):
    assert run(f"screen --system {DWAIT} -o out.pdf").stderr == ""
    text = reading.text("out.pdf")
    assert len(reading.pages("out.pdf")) == 3
    assert not missing(
        text, "Reaction", "Morale", "Turn tracker", "Torches 6 turns each", "4 5 14 15", "Slugblaster"
    )
    assert "{" not in text


def test_the_bookmark_is_dwaits_where_there_is_no_adventure(run):
    run("bookmark")
    front, back = reading.pages("output/bookmark.pdf")
    assert front.count("d20 + Skill vs 16") == front.count("Slugblaster") == 5
    assert sorted(re.findall(r"[\w’]+", back)) == sorted(["Don’t", "Worry", "About", "It"] * 5)


def test_own_rules_text(printed):
    rules = [{"id": "luck", "title": "Luck", "text": "Need {target}, {not_ours}.", "show_on": ["sheet"]}]
    assert "Luck Need 10, {not_ours}." in printed("sheets", GITS, pregens=[git()], rules=rules)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("command", ["sheets", "cards", "screen", "bookmark"])
def test_credits(printed, system, command):
    text = printed(command, system, pregens=[git() if system == GITS else {"skill": 1}], bestiary=["Goblin"])
    assert not missing(text, *CREDITS[system])
