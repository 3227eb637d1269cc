"""Cairn, and the keys that it needed: dice for gear, words for sizes, and a starting kit."""

from collections import Counter
from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.making import GITS, codes, git, stats, write

CAIRN = "cairn"


def one(**changes):
    return {"name": "Wat", "str": 12, "dex": 3, "wil": 18, "hp": 4, **changes}


@pytest.mark.parametrize(
    ("gear", "armour", "slots"),
    [
        ([], 0, 0),
        (["Brigandine", "Helmet"], 2, 3),
        (["Helmet", "Shield", "Gambeson"], 3, 3),
        (["Plate", "Shield"], 3, 3),
        (["Chainmail (2 Armor, bulky)", "Bucket (+1 Armour)", "Tent (bulky)", "Bow"], 3, 7),
    ],
)
def test_armour_stacks_to_three(gear, armour, slots):
    [pregen] = stats(CAIRN, pregens=[one(gear=gear)])["pregens"]
    assert (pregen["armour"], pregen["slots_used"], pregen["slots"]) == (armour, slots, 10)
    assert printgen.check("a.yaml") == []


def test_a_sheet_rolls_under_and_has_a_die_for_each_weapon(run):
    gear = ["Dagger", "Rapier (d8, silver)", {"name": "Maul", "die": "d12"}, "Staff"]
    write(CAIRN, pregens=[one(gear=gear, gold=7), one(name="Col")])
    run("sheets a.yaml --no-impose -o s.pdf")
    wat, col = reading.pages("s.pdf")
    for words in ("d20 ≤ 12", "Passes 60%", "Passes 15%", "Passes 90%", "7 gold", "Yochai Gal, CC BY-SA 4.0"):
        assert words in wat
    assert wat.index("d12 Maul.") < wat.index("d8 Rapier (silver).") < wat.index("d6 Dagger, Staff.")
    assert "d4 Unarmed." in col and "Roll 3d6 gold" in col


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"gear": ["Rope x10"]}, ["full"]),
        ({"gear": ["Rope x9", "Bow"]}, ["too-much"]),
        ({"str": 19}, ["ability-range"]),
        ({"gear": ["Rusty sword"]}, ["unlisted-gear"]),
        ({"gear": [{"name": "Sword", "bonus": 1}]}, ["weapon-bonus"]),
        ({"gear": [{"name": "Sword", "die": "2d6"}]}, ["bad-value"]),
    ],
)
def test_what_breaks_its_rules(changes, found):
    assert codes(CAIRN, pregens=[one(**changes)]) == found


def test_other_games_gear_has_no_dice():
    assert codes(GITS, pregens=[git(gear=[{"name": "Dagger", "die": 6}])]) == ["bad-value"]
    [line] = stats(GITS, pregens=[git(gear=["Bag of dice (d6)"])])["pregens"][0]["gear"]
    assert line["name"] == "Bag of dice (d6)" and "die" not in line


def test_the_kit_is_drawn_from_its_tables(run):
    run(f"pregens --system {CAIRN} -n 600 --seed 1 -o a.yaml")
    party, suits = printgen.stats("a.yaml")["pregens"], Counter()
    for pregen in party:
        kinds = Counter(line["kind"] for line in pregen["gear"])
        assert {"Rations", "Torch"} < {line["name"] for line in pregen["gear"]}
        assert (kinds["weapon"], kinds["item"]) == (1, 5) and 3 <= pregen["gold"] <= 18
        suits[pregen["armour"]] += 1
    assert [suits[armour] / 30 for armour in range(4)] == pytest.approx([3, 11, 5, 1], abs=1)
    assert {pregen["hp"] for pregen in party} == set(range(1, 7)) and printgen.check("a.yaml") == []


def test_a_table_of_the_gms_takes_the_place_of_its_namesake_and_must_have_no_gap(run):
    write(CAIRN, generator={"starting_kit": {"armour": {"1": "Helmet, Shield"}}})
    run("pregens a.yaml -o b.yaml")
    assert {pregen["armour"] for pregen in printgen.stats("b.yaml")["pregens"]} == {2}
    write(CAIRN, generator={"starting_kit": {"Pet": {"1-2": "Dog", "4": "Cat"}}})
    assert "the next roll is 3" in run("check a.yaml", 1).stderr


@pytest.mark.parametrize(
    ("block", "numbers", "dice"),
    [
        ("AC 9 [10], HD 1-1, Att 1 bite (1d3), ML 7", [4, 0, 11, 10, 10], [4]),
        ("AC 7 [12], HD 1/2, Dmg 1d6", [3, 1, 10, 10, 10], [6]),
        ("AC 4 [15], HD 4+1, hp 19, Att 2 claws (1d6+1), 1 bite (1d10), ML 9", [7, 2, 14, 10, 13], [8, 10]),
        ("Armor: -2 [21], HD 12, Att 1 stamp (4d8), 1 gaze, ML 12", [15, 3, 18, 10, 18], [12, None]),
    ],
)
def test_an_old_school_monster(run, block, numbers, dice):
    run(f"import - --system {CAIRN} -o a.yaml", input=f"Thing: {block}")
    [monster] = printgen.stats("a.yaml")["bestiary"]
    assert [monster[key] for key in ("hp", "armour", "str", "dex", "wil")] == numbers
    assert [attack["die"] for attack in monster["attacks"]] == dice


def test_a_packet_has_the_classics_a_warden_and_no_forecast(run):
    Path("a.md").write_text(
        "---\nsystem: cairn\npacket: {gm: Sam, players: 2}\n---\n## 1. Den\nMonsters: Basilisk, Moss Hound\n"
    )
    run("pregens a.md -n 2 -o b.yaml")
    run("build a.md b.yaml")
    text = reading.text("output/a/packet.pdf")
    assert "Warden: Sam" in text and "Attack · d10" in text and "Bite · d8" in text
    assert "GM:" not in text and "Forecast" not in text
