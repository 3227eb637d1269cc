"""Pebble, an invented game: no levels, a gear field of its own, and a different die for every weapon."""

import json
from io import BytesIO
from pathlib import Path
from typing import Annotated

import pytest

import printgen
from printgen.adventure.forecasts import forecast
from printgen.adventure.loading.schema import content_schema
from printgen.adventure.pregens.party import Order
from printgen.games import registry
from printgen.games.chance import Blow, Matchup
from printgen.games.protocol import Combat, Rolling, System
from printgen.games.rolling import Recruit
from printgen.games.views import GearLine, MonsterView, PregenView, Stat
from printgen.job import Job
from printgen.model.creatures import Monster, Pregen
from printgen.model.entry import about, needed
from printgen.model.fields import STAT
from printgen.model.gear import Gear
from printgen.support.problems import WrongUsage
from tests import reading
from tests.making import write


class Pebbler(Pregen):
    grit: Annotated[int, STAT] = needed("The harm that they can take.")


class Beast(Monster):
    grit: Annotated[int, STAT] = needed("The harm that it can take.")
    die: Annotated[int, STAT] = needed("Its damage die.")

    def unstated(self):
        return []


class Kit(Gear):
    die: Annotated[int, STAT] = about("Its damage die.", 4)


def matchups(pebbler, house_rules=()):
    dealt = Blow.of(range(1, max((line.die for line in pebbler.gear), default=2) + 1))
    return lambda beast: Matchup(dealt, Blow.of(range(1, beast.die + 1)), pebbler.grit, beast.grit)


LEAST = {
    "name": "pebble",
    "title": "Pebble",
    "accent": "#335533",
    "credit": "Pebble is invented.",
    "pregen": Pebbler,
    "monster": Beast,
    "gear": Kit,
    "pregen_view": lambda each, _: PregenView(
        stats=[Stat("Grit", each.grit)], gear=[GearLine("", line.name, f"d{line.die}") for line in each.gear]
    ),
    "monster_view": lambda beast: MonsterView(
        [Stat("Grit", beast.grit)], {"Grit": beast.grit}, f"d{beast.die}"
    ),
}
CONTENT = {
    "gear": [{"name": "Maul", "die": 10, "notes": "Heavy."}],
    "pregens": [
        {"name": "Flint", "grit": 9, "gear": ["Maul"]},
        {"name": "Slate", "grit": 7, "gear": [{"name": "Sling", "die": 6}]},
    ],
    "bestiary": [{"name": "Wolf", "grit": 9, "die": 8}, {"name": "Crow", "grit": 3, "die": 3}],
    "encounters": [{"name": "The ford", "monsters": {"Wolf": 1, "Crow": 2}}],
}


@pytest.fixture
def pebble(monkeypatch):
    def pebble(content=CONTENT, **abilities):
        monkeypatch.setitem(registry.SYSTEMS, "pebble", "tests.making")
        monkeypatch.setattr("tests.making.SYSTEM", System(**LEAST, **abilities), raising=False)
        return Job([Path(write("pebble", **content))])

    return pebble


def test_it_builds_a_packet(pebble):
    pebble(combat=Combat(matchups, matchups, "tricks"))
    files = printgen.render(printgen.load("a.yaml"))
    text = {name: reading.text(BytesIO(pdf)) for name, pdf in files.items()}
    assert len(files) == 7
    assert "Maul d10" in text["sheets.pdf"]
    assert "Sling d6" in text["sheets.pdf"]
    assert "Wolf" in text["cards.pdf"]
    assert "Heavy." in text["cards.pdf"]
    assert "no tricks" in text["gm.pdf"]
    assert printgen.stats("a.yaml")["pregens"][0]["gear"][0]["die"] == 10


def odds_of(job):
    return forecast.odds(job.load(), job.problems)


def test_mixed_dice_are_fought_truly(pebble):
    alone = CONTENT | {"packet": {"players": 1}, "encounters": [{"name": "E", "monsters": "Wolf"}]}
    odds = odds_of(pebble(alone, combat=Combat(matchups, matchups, "tricks")))
    assert odds["encounters"][0]["win"] == pytest.approx(odds["duels"][0]["win"], abs=0.01)
    odds = odds_of(pebble(combat=Combat(matchups, matchups, "tricks")))
    assert 0.5 < odds["encounters"][0]["win"] < 1


def test_each_ability_may_be_left_out(pebble):
    assert odds_of(pebble())["duels"] == []
    assert "The ford" in reading.text(printgen.build("a.yaml")[0][0])
    with pytest.raises(WrongUsage, match="cannot roll"):
        pebble().roll(Order(2, None, "1", None))
    assert "Its damage die" in json.dumps(content_schema(System(**LEAST))["properties"]["gear"])


def test_it_rolls_a_party_with_no_level_and_no_torch(pebble):
    def roll_party(classes, roller):
        return [Recruit({"grit": roller.luck.die(6)}, list(each.gear)) for each in classes]

    lists = {"classes": [{"name": "Hurler", "gear": [{"name": "Rock", "die": 8}]}], "first_names": "A, B"}
    _, party = pebble({"generator": lists}, rolling=Rolling(roll_party)).roll(Order(1, None, "1", None))
    Path("party.yaml").write_text(party)
    assert [(line["name"], line["die"]) for line in printgen.stats("party.yaml")["pregens"][0]["gear"]] == [
        ("Rock", 8)
    ]
