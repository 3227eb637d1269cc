"""Untidy files mean what tidy ones do."""

from pathlib import Path

import pytest

import printgen
from printgen.model import names
from tests.making import DWAIT, GITS, codes, git, stats, write

TIDY = """system: dungeon-gits
pregens:
  - name: Łucja
    bashing: 2
    not_bashing: 1
    knacks: [Sneak, Climb, Lie]
    gear: [Dagger, {name: Torch, count: 2}]
bestiary: [Goblin]
"""


def read(content):
    Path("a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert printgen.check("a.yaml") == []
    return printgen.stats("a.yaml")


@pytest.mark.parametrize(
    "typed",
    [
        TIDY.replace("\n", "\r\n"),
        TIDY.replace("\n", "\r"),
        TIDY.encode("utf-8-sig"),
        TIDY.encode("utf-16"),
        TIDY.replace("not_bashing", "Not Bashing").replace("system: dungeon-gits", "System: Dungeon Gits"),
        TIDY.replace("not_bashing", "not-bashing").replace("Goblin", "goblin").replace("Dagger", "DAGGER"),
        TIDY.replace("[Sneak, Climb, Lie]", "Sneak, Climb, Lie"),
        TIDY.replace("[Dagger, {name: Torch, count: 2}]", "Dagger (1), Torch x2"),
        TIDY.replace("[Dagger, {name: Torch, count: 2}]", "[Dagger +1, 2 x Torch]"),
        TIDY.replace("bashing: 2", 'bashing: "02"').replace("bashing: 1", "bashing: 1.0"),
        TIDY.replace("pregens:", "pregens:\n  -").replace("bestiary", "---\ngear:\nbestiary"),
    ],
)
def test_same_result(typed):
    assert read(typed) == read(TIDY)


@pytest.mark.parametrize("name", ["No", "007", "1e3", "12:30", "2024-01-02", "on", "0x1F"])
def test_text_keeps_what_was_typed(name):
    assert read(TIDY.replace("Łucja", name))["pregens"][0]["name"] == name


@pytest.mark.parametrize("cost", ["1200", "1,200", "1.200", "1 200", "1200.0"])
def test_thousands(cost):
    found = stats(GITS, pregens=[git(gear=[{"name": "Cup", "cost": cost, "found": True}])])
    assert found["pregens"][0]["gear"][0]["cost"] == 1200


def test_a_number_that_could_be_one_or_a_thousand_is_refused():
    assert codes(GITS, gear=[{"name": "Cup", "cost": "1.000"}]) == ["wrong-type"]


def test_files_join_in_order_and_subfolders_are_left():
    Path("quest/old").mkdir(parents=True)
    write(GITS, "quest/b.yml", bestiary=["Orc"])
    write(GITS, "quest/a.yaml", bestiary=["Ogre"])
    write(DWAIT, "quest/old/c.yaml")
    assert [each["name"] for each in printgen.stats("quest")["bestiary"]] == ["Ogre", "Orc"]


def test_entries_inherit_field_by_field():
    bestiary = [{"name": "Goblin", "hp": 9, "trick": None}, {"name": "Boss", "based_on": "Goblin", "ds": 7}]
    goblin, boss, orc = stats(GITS, bestiary=bestiary, encounters=[{"name": "E", "monsters": ["Orc"]}])[
        "bestiary"
    ]
    assert [(each["ds"], each["hp"]) for each in (goblin, boss, orc)] == [(6, 9), (7, 9), (8, 8)]
    assert boss["wants"] == goblin["wants"] is not None
    assert goblin["trick"] is None


def test_labels():
    pregens = [{"name": "Ada"}, {"class": "Thief"}, {}, {"class": "Thief"}, {"class": "Cook"}]
    labels = [each["label"] for each in stats(DWAIT, pregens=pregens)["pregens"]]
    assert labels == ["Ada", "Thief 1", "Pregen 3", "Thief 2", "Cook"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Longswrod", ["unlisted-gear"]),
        ("Rusty longsword", ["unlisted-gear"]),
        ({"name": "Rusty longsword", "kind": "item"}, []),
        ({"name": "Rusty knife", "based_on": "Dagger"}, []),
        ("Bowl of soup", []),
        ("Torch (4)", ["ambiguous-gear"]),
        ("Plate +1", ["ambiguous-gear"]),
    ],
)
def test_gear_that_is_not_listed(line, expected):
    assert codes(GITS, pregens=[git(gear=[line])]) == expected


def test_double_zero_is_a_hundred():
    assert (
        codes(
            DWAIT, roll_tables=[{"title": "Fate", "die": "d100", "rows": {"01-50": "Rain", "51-00": "Sun"}}]
        )
        == []
    )


@pytest.mark.parametrize(
    ("one", "many"),
    [("Harpy", "Harpies"), ("Monkey", "Monkeys"), ("Wolf", "Wolves"), ("Priest of Set", "Priests of Set")],
)
def test_plurals_go_both_ways(one, many):
    assert names.plural(one) == many
    assert one.lower() in names.singulars(many)


def test_a_merged_key_gives_way_to_the_entrys_own_however_that_is_spelt():
    bestiary = read(
        "system: dungeon-gits\nbestiary:\n  - &rat {name: Cave Rat, DS: 8, hp: 3}\n"
        "  - {<<: *rat, Name: Big Rat, ds: 9}\n  - {<<: [{HP: 5}, *rat], name: Old Rat}\n"
    )["bestiary"]
    found = [(each["name"], each["ds"], each["hp"]) for each in bestiary]
    assert found == [("Cave Rat", 8, 3), ("Big Rat", 9, 3), ("Old Rat", 8, 5)]
