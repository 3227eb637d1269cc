"""Gear and attacks as people type them, and what is printed as whose rule."""

import json
import re

import pytest

import printgen
from printgen.adventure.loading.entries.classics import Classics
from printgen.adventure.loading.game.folder import game_named
from printgen.model.names import plural
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, codes, git, monster, stats, write


def slots(gear):
    return stats(GITS, pregens=[git(gear=gear)])["pregens"][0]["slots_used"]


def printed(run, command, system, flags="", **sections):
    run(f"{command} {write(system, **sections)} -o out.pdf {flags}")
    return reading.text("out.pdf")


@pytest.mark.parametrize(
    ("gear", "used"),
    [
        (["Ring", "key", "Coin x9", "Chalk", "Dice", "String", "Whistle"], 0),
        (["Ring mail"], 1),
        (["6 Torches"], 6),
        (["three rations", "10 foot pole"], 4),
        ("– Rope – Torch – Lantern", 3),
        ("• Rope • Torch", 2),
        ("-Rope -Two-man saw", 2),
    ],
)
def test_slots(gear, used):
    assert slots(gear) == used


@pytest.mark.parametrize(
    ("system", "line", "code"),
    [
        *(
            (GITS, name, "unlisted-gear")
            for name in ("Sword", "Leather", "Battle axe", "Mace of Ur", "Old mail")
        ),
        (DWAIT, "Buckler", "unlisted-gear"),
        (DWAIT, "Shield +1", "ambiguous-gear"),
        (DWAIT, "Leather +2", "ambiguous-gear"),
        (GITS, "2 Bananas", "ambiguous-gear"),
        (DWAIT, {"name": "Plate", "stowed": None}, "bad-value"),
        *((GITS, name, None) for name in ("Dagger +1", "Sword polish", "50 ft rope")),
        (DWAIT, "Shield (1)", None),
    ],
)
def test_gear_that_may_be_misread_is_a_warning(system, line, code):
    pregen = git(gear=[line]) if system == GITS else {"gear": [line]}
    assert codes(system, pregens=[pregen]) == ([code] if code else [])


def test_a_bonus_that_only_helps_is_in_no_number_and_keeps_its_condition(run):
    cloak = {"name": "Cloak", "kind": "armour", "bonus": 2, "helps": "facing fire"}
    blade = {"name": "Blade", "kind": "weapon", "bonus": 2, "helps": "fighting the undead"}
    party = [git(gear=[cloak, blade]), git(name="Bea")]
    sheet = printed(run, "sheets", GITS, pregens=party, house_rules=["free_gear"], bestiary=["Ogre"])
    assert "+2 when fighting the undead" in sheet and "2d6 + 4" not in sheet
    ada, bea = json.loads(run("odds a.yaml --json").stdout)["duels"]
    assert ada["win"] == bea["win"] < 0.03

    assert "Defense 2 when facing fire" in printed(run, "sheets", DWAIT, pregens=[{"gear": [cloak]}])
    assert printgen.stats("a.yaml")["pregens"][0]["defense"] == 0


def test_copper_that_no_longer_counts_is_a_warning():
    [problem] = printgen.check(
        write(GITS, pregens=[git(level=2, bashing=3, starting_copper=16, gear=["Sling"])])
    )
    assert "`money: 6 copper`" in problem.message


def test_a_price_prints_only_where_someone_set_one(run):
    relic = {"name": "Holy Knife", "kind": "weapon", "bonus": 1, "notes": "Priceless."}
    gear = [relic, relic | {"name": "Fork", "cost": 7}, {"name": "Bow", "notes": "Warped."}]
    assert re.findall(r"(\d+) copper", printed(run, "cards", GITS, gear=gear)) == ["20", "7"]


def test_the_price_list_has_no_treasure(run):
    gear = [{"name": "Crown", "cost": 500}, {"name": "Pie", "cost": 2}]
    rooms = [{"key": 1}, {"key": 2, "treasure": "Two crowns and a Longsword, in the mud."}]
    sheet = printed(run, "sheets", GITS, "--blank", gear=gear, encounters=rooms, packet={"rooms": "1"})
    assert [name in sheet for name in ("Crown", "Pie", "Longsword")] == [False, True, True]


@pytest.mark.parametrize(
    ("attacks", "slams"),
    [
        ("Club (2 slams)", [2]),
        ("Club: two slams. It stinks.", [2]),
        ("Club (2 slams), bite (1 slam)", [2, 1]),
        ([{"name": "Club", "text": "Deals 2 slams."}], [2]),
        ("Bites. On a 20, 2 slams.", [None]),
    ],
)
def test_slams_that_are_typed_as_words(attacks, slams):
    [brute] = stats(DWAIT, bestiary=[monster(DWAIT, attacks=attacks)])["bestiary"]
    assert [each["slams"] for each in brute["attacks"]] == slams


def test_the_screen_shows_an_attacks_slams(run):
    text = printed(run, "screen", DWAIT, bestiary=[monster(DWAIT, attacks="Club (4 slams)")])
    assert "Deals Thing 2 2 13 12 4" in text


def test_rulings_are_marked_and_a_table_has_those_that_it_needs(run):
    gits, dwait = (printed(run, "screen", system) for system in SYSTEMS)
    for ruling in (
        "at most your Bashing",
        "What you wear counts",
        "Knacks do not count in a fight",
        "DS − 7",
    ):
        assert f"{ruling}.†" in gits
    assert all(f"{ruling}.†" in dwait for ruling in ("is nothing special", "its own Skill and Defense"))
    assert "A ruling, not the author’s" in gits

    literal = printed(run, "screen", GITS, house_rules=["exact_gear_bonus", "knacks_in_combat"])
    assert "exactly your Bashing. " in literal and "Knacks do not" not in literal


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_classic_speaks_of_a_rule_that_its_game_lacks(system):
    for each in stats(system, bestiary=list(Classics(game_named(system))))["bestiary"]:
        assert not re.search(r"(?i)\blevels?\b|morale|hit (?:dice|points)|surprise\b", each["trick"])
        if re.search(r"(?i)save vs|\dd\d+ damage", each["trick"]):
            assert each["rulings"], each["name"]


def test_borrowed_words_fit_the_gms_numbers():
    cast = [{"name": "Owl Bear", "slams_per_hit": 1}, {"name": "Elder", "based_on": "Gorgon", "skill": 12}]
    owl_bear, elder = stats(DWAIT, bestiary=cast)["bestiary"]
    assert "slam" not in owl_bear["trick"]
    assert elder["rulings"] == ["Save vs. petrification: d20 + Skill, 22 or more."]


def test_a_plural_is_not_made_so_again():
    names = ["Tengus", "Fungi", "Oxen", "Octopus", "Walrus", "Tengu"]
    assert list(map(plural, names)) == ["Tengus", "Fungi", "Oxen", "Octopuses", "Walruses", "Tengus"]


def test_the_weakest_table_has_its_own_verdict(run):
    party = [
        git(name="Hob", bashing=3, gear=["Longsword", "Chain"]),
        git(name="Nib", bashing=1, not_bashing=3, gear=["Dagger", "Hide"]),
        git(name="Marge", not_bashing=2, gear=["Shortsword", "Hide"]),
        git(name="Wen", bashing=0, not_bashing=4),
    ]
    cast, rooms = [monster(GITS, "Abbot", ds=11, hp=24)], [{"key": 1, "monsters": "Abbot"}]
    book = printed(
        run, "book", GITS, packet={"level": 2, "players": 3}, pregens=party, bestiary=cast, encounters=rooms
    )
    assert "If nobody picks Hob: Dangerous." in book and "Easy to Dangerous" in book


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"attacks": [{"name": "Claw"}, {"name": "Bite"}]}, "Bite"),
        ({"attacks": [{"name": "2 claws"}]}, "extra attacks"),
        ({"gm_notes": "Casts sleep at will."}, "abilities"),
    ],
)
def test_a_forecast_names_all_that_it_leaves_out(run, system, more, named):
    party, rooms = [git() if system == GITS else {"name": "Ada"}], [{"key": 1, "monsters": "Thing"}]
    write(system, pregens=party, bestiary=[monster(system, **more)], encounters=rooms)
    assert f"Not counted: {named}." in run("odds a.yaml").stdout
