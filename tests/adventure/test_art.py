"""Which picture each creature and item gets."""

import csv

import pytest

import printgen
from printgen.adventure.art.head_nouns import creature_named
from printgen.adventure.art.nouns import FILE
from printgen.support import bundled, icons
from tests.making import DWAIT, GITS, SYSTEMS, codes, monster, stats


def art(*monsters, **sections):
    entries = [monster(DWAIT, each) if isinstance(each, str) else monster(DWAIT, **each) for each in monsters]
    return [each["art"] for each in stats(DWAIT, bestiary=entries, **sections)["bestiary"]]


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Giant Biting Fly", "fly"),
        ("Albus, the Cat", "cat"),
        ("Wolf the Barbarian", "barbarian"),
        ("Belfry Bat", "bat"),
        ("Spider, Giant Crab", "hanging-spider"),
        ("Fly Giant Carnivorous", "fly"),
        ("GOBLIN ARCHERS (2)", "goblin-head"),
        ("Rat King", "rat"),
        ("Dragon Priest", "sun-priest"),
        ("Captain Fox", "centurion-helmet"),
        ("Sergeant Orc", "orc-head"),
        ("Swarm of Wasps", "wasp-sting"),
        ("Spider of the Seven Dragons", "hanging-spider"),
        ("Mudcrab", "crab"),
        ("Frog-men", "frog"),
        ("Men-at-arms", "pikeman"),
        ("Grabbing Vines", "curling-vines"),
        ("Flying Sword", "broadsword"),
        ("Rat Catcher", None),
        ("Acrobatic Servitor", None),
        ("Elias Stone", None),
        ("Wizard’s Familiar", None),
        ("Мокошь", None),
        ("???", None),
    ],
)
def test_a_name_is_read_by_its_head_noun(name, icon):
    assert art(name) == [icon]


def test_neither_a_tagline_nor_a_base_gives_a_secret_away():
    assert art({"name": "Blort", "tagline": "Secretly a werewolf"}) == [None]
    assert art({"name": "Blort", "based_on": "Vampire"}) == [None]
    assert art({"name": "Blort", "based_on": "Vampire", "icon": "frog"}) == ["frog"]
    assert art({"name": "Vampire Lord", "based_on": "Vampire"}) == ["vampire-dracula"]


@pytest.mark.parametrize(
    ("gear", "icon"),
    [
        ({"name": "Cloak of Invisibility"}, "cloak"),
        ({"name": "Longsword +1"}, "broadsword"),
        ({"name": "Coil of Silk Rope"}, "rope-coil"),
        ({"name": "Dragon’s Teapot"}, "teapot"),
        ({"name": "Jade Frog"}, "frog"),
        ({"name": "Viper", "kind": "weapon"}, None),
        ({"name": "Whisper", "notes": "A thin black dagger, cold to hold."}, "plain-dagger"),
        ({"name": "Thingummy", "notes": "Opens any lock."}, None),
    ],
)
def test_items(gear, icon):
    assert stats(DWAIT, gear=[gear])["gear"] == [{"name": gear["name"], "art": icon}]


def test_only_kin_share_a_picture():
    assert art("Goblin Chief", "Goblin Cook") == ["goblin-head"] * 2
    assert art("Lion Cub", "Old Manticore") == ["lion", "greek-sphinx"]
    assert art("Sewer Rat", {"name": "Nibbler", "icon": "rat"}) == [None, "rat"]
    assert art("Old Guard", pregens=[{"class": "Guard Captain", "icon": "guards"}]) == ["visored-helm"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_bundled_creature_has_a_picture_that_only_its_kin_share(system):
    names = {row["name"] for row in csv.DictReader((bundled.CONTENT / "classics.csv").open(encoding="utf-8"))}
    names |= {each["name"] for each in printgen.stats(system=system)["bestiary"]}
    kinds = {}
    for each in stats(system, bestiary=sorted(names))["bestiary"]:
        kinds.setdefault(each["art"], set()).add(
            creature_named(each["name"].replace("Hungry Chest", "Mimic"))
        )
    assert None not in kinds
    assert {icon: found for icon, found in kinds.items() if len(found) > 1} == {}


def test_every_icon_of_the_table_is_one():
    named = {icon for row in csv.DictReader(FILE.open(encoding="utf-8")) for icon in row["icons"].split()}
    assert named - icons.letters().keys() == set()


def test_old_names_keep_their_pictures_and_the_new_are_listed(run):
    listed = run("icons").stdout.split()
    assert len(listed) == len(set(listed)) == 495 + 4133
    assert {"wolf-head", "gi:wolf-head", "axolotl"} <= set(listed) and "gi:axolotl" not in listed
    assert not icons.has_a_game_icon(icons.letter_of("wolf-head"))
    typed = [
        {"name": f"N{n}", "icon": each} for n, each in enumerate(["GI: Wolf head", "gi:axolotl", "ra-cat"])
    ]
    assert art(*typed) == ["gi:wolf-head", "axolotl", "cat"]
    assert codes(GITS, bestiary=[monster(GITS, icon="gi:monster-skull")]) == ["unknown-icon"]
