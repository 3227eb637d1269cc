"""Forecasts for the table that really turns up, with all that has numbers counted."""

import json
import re

import pytest

import printgen
from printgen.adventure.forecasts import outlook
from printgen.model.names import plural, singulars
from tests import reading
from tests.making import DWAIT, GITS, codes, git, monster, write

SIX = {GITS: [git(name=name, gear=["Dagger"]) for name in "ABCDEF"], DWAIT: [{"skill": 3, "defense": 3}] * 6}
FOE = {GITS: {"name": "Wolf", "ds": 10, "hp": 6}, DWAIT: {"name": "Wolf", "skill": 4, "defense": 3}}


@pytest.fixture
def fight(run):
    def fight(system, monsters, players=None, bestiary=(), pregens=None, room=(), **more):
        write(
            system,
            packet={"players": players} if players else {},
            pregens=pregens or SIX[system],
            bestiary=list(bestiary) or [FOE[system]],
            encounters=[{"name": "Den", "monsters": monsters, **dict(room)}],
            **more,
        )
        return json.loads(run("odds a.yaml --json").stdout)["encounters"][0]

    return fight


@pytest.fixture
def book(run):
    def book():
        run("book a.yaml -o book.pdf")
        return reading.text("book.pdf")

    return book


@pytest.mark.parametrize("system", [GITS, DWAIT])
def test_each_table_is_forecast_as_it_would_be_alone(fight, system):
    tables = fight(system, {"Wolf": 4})["by_players"]
    assert [table["players"] for table in tables] == [3, 4, 5, 6]
    for table in tables:
        alone = fight(system, {"Wolf": 4}, table["players"])
        assert table == {"players": table["players"], **{k: alone[k] for k in ("win", "any_down", "verdict")}}
    assert fight(system, {"Wolf": 4}, 2)["by_players"] == []


@pytest.mark.parametrize("system", [GITS, DWAIT])
def test_the_book_gives_the_least_change_that_restores_the_verdict(fight, book, system):
    whole = fight(system, {"Wolf": {GITS: 4, DWAIT: 5}[system]})
    text = book()
    changed = {str(each["players"]): each["verdict"] for each in whole["by_players"]}
    changed = {players: verdict for players, verdict in changed.items() if verdict != whole["verdict"]}
    assert dict(re.findall(r"With (\d) players: (\w+)\.", text)) == changed
    advice = re.findall(r"With (\d) players: \w+\. Use (\d+) Wol(?:f|ves)\. That makes it (\w+)\.", text)
    assert {line[0] for line in advice} == {n for n in changed if changed[n] not in ("Easy", "Fair")} != set()
    for players, count, verdict in advice:
        assert fight(system, {"Wolf": int(count)}, int(players))["verdict"] == verdict == whole["verdict"]
        assert fight(system, {"Wolf": int(count) + 1}, int(players))["verdict"] != verdict


def test_a_table_that_finds_it_easy_or_fair_gets_no_advice(fight, book):
    tables = fight(DWAIT, {"Wolf": 2})["by_players"]
    assert (tables[-1]["verdict"], "Fair" in [each["verdict"] for each in tables]) == ("Easy", True)
    assert "players: Fair." in book()
    assert not re.search(r"(Easy|Fair)\. (Use|Give|Leave)", book())


def test_a_lone_monster_is_made_weaker(fight, book):
    boss = {"name": "Boss", "ds": 12, "hp": 20}
    verdict = fight(GITS, "Boss", bestiary=[boss])["verdict"]
    hp = int(re.search(r"With 3 players: \w+\. Give Boss (\d+) HP\.", book())[1])
    assert fight(GITS, "Boss", 3, [boss | {"hp": hp}])["verdict"] == verdict
    assert fight(GITS, "Boss", 3, [boss | {"hp": hp + 1}])["verdict"] != verdict


def test_nothing_is_said_where_the_verdict_holds(fight, book):
    fight(GITS, "Rat", bestiary=[{"name": "Rat", "ds": 5, "hp": 1}])
    text = book()
    assert re.search(r"Rat .{0,30}Easy", text)
    assert "players:" not in text


def test_with_players_given_there_is_advice_for_that_table_only(fight, book):
    assert fight(DWAIT, {"Wolf": 5}, 4)["verdict"] in ("Dangerous", "Deadly")
    count, verdict = re.search(r"Too hard\? Use (\d) Wol\w+\. That makes it (\w+)\.", book()).groups()
    assert "players:" not in book()
    assert fight(DWAIT, {"Wolf": int(count)}, 4)["verdict"] == verdict


def test_what_a_forecast_assumes_is_said_once_and_only_if_there_is_a_verdict(book):
    rooms = [{"key": key, "monsters": "Goblin"} for key in range(3)]
    write(DWAIT, pregens=SIX[DWAIT], encounters=rooms)
    assert (book().count("Goblin Easy"), book().count("weakest enemy")) == (3, 1)
    write(DWAIT, pregens=SIX[DWAIT], encounters=[{"key": 1, "notes": "Dust."}])
    assert "weakest enemy" not in book()


def test_two_rooms_with_one_title_have_their_own_forecasts(book, run):
    rooms = [{"name": "1. Hall", "monsters": "20 Ogres"}, {"key": "1", "name": "Hall", "monsters": "Goblin"}]
    write(DWAIT, pregens=SIX[DWAIT], encounters=rooms)
    for said in (book(), run("odds a.yaml").stdout):
        assert re.findall("Deadly|Easy", said)[:2] == ["Deadly", "Easy"]


def test_a_cached_build_fights_nothing(fight, book, monkeypatch):
    fight(DWAIT, {"Wolf": 5})
    first = book()
    monkeypatch.setattr(outlook, "_RECENT", {})
    monkeypatch.setattr(outlook, "simulate", None)
    assert book() == first


@pytest.mark.parametrize(
    ("typed", "players", "count"),
    [
        ({"Wolf": "1 per player"}, 5, 5),
        ({"Wolves": "2 Per Player"}, 3, 6),
        ({"Wolf": "1 per 2 players"}, 5, 3),
        ("1 per player Wolves", 4, 4),
        ("1 Wolf per player", 4, 4),
        ("one Wolf for every two players", 3, 2),
        ("Wolves (1 per PC)", 4, 4),
        ("Wolf x 1/player", 4, 4),
    ],
)
def test_counts_for_each_player(fight, typed, players, count):
    assert fight(DWAIT, typed, players)["win"] == fight(DWAIT, {"Wolf": count}, players)["win"]


def test_a_count_for_each_player_is_printed_tracked_and_limited(fight, book):
    assert fight(GITS, {"Wolf": 3}, 3)["win"] == fight(GITS, {"Wolf": "1 per player"})["by_players"][0]["win"]
    assert printgen.stats("a.yaml")["encounters"][0]["monsters"] == {"Wolf": "1 per player"}
    assert "Wolf, 1 per player" in book()
    assert len(reading.tick_boxes("book.pdf", reading.page_with("book.pdf", "1 per player"))) == 6 * 6
    crowd = [{"name": "Den", "monsters": {"Goblin": "40 per player"}}]
    assert codes(GITS, pregens=SIX[GITS], encounters=crowd) == ["limit"]


@pytest.mark.parametrize(
    ("system", "pregen", "ally"),
    [
        (GITS, git(bashing=2, hp=999, waive="hp"), {"ds": 9, "hp": 999}),
        (DWAIT, {"skill": 20, "defense": 3}, {"skill": 20, "defense": 3}),
    ],
)
def test_an_ally_fights_as_a_pregen_with_its_numbers_would(fight, system, pregen, ally):
    wall = {
        "name": "Wall",
        **({"ds": 10, "hp": 40} if system == GITS else {"skill": 3, "defense": 20, "slams": 30}),
    }
    bestiary = [wall, {"name": "Friend", **ally}]
    helped = fight(system, "Wall", 1, bestiary, [pregen], {"allies": "Friend"})
    two = fight(system, "Wall", 2, bestiary, [pregen, pregen | {"name": "Twin"}])
    assert helped["rounds"] == two["rounds"] < fight(system, "Wall", 1, bestiary, [pregen])["rounds"]


def test_only_pregens_count_as_going_down_and_the_fight_ends_with_them(fight):
    tough, frail = git(bashing=9, hp=999, waive="hp, attribute-points"), git(hp=1, waive="hp")
    bestiary = [{"name": "Wall", "ds": 14, "hp": 60}, {"name": "Pup", "ds": 1, "hp": 1}]
    bestiary.append({"name": "Titan", "ds": 13, "hp": 999})
    assert fight(GITS, "Wall", 1, bestiary, [tough], {"allies": "3 Pups"})["any_down"] == 0
    assert fight(GITS, "Wall", 1, bestiary, [frail], {"allies": "Titan"})["win"] < 0.01


def test_bystanders_are_printed_and_do_not_fight(fight, book):
    alone = fight(DWAIT, {"Wolf": 5})
    assert fight(DWAIT, {"Wolf": 5}, room={"bystanders": "2 Ogres"}) == alone
    assert "2 × Ogre bystanders" in book()
    assert printgen.stats("a.yaml")["encounters"][0]["bystanders"] == {"Ogre": "2"}


def test_an_ally_that_can_hurt_it_answers_the_warning():
    room = {"name": "Lair", "monsters": "Dragon", "allies": "Titan"}
    assert codes(GITS, pregens=[git(gear=["Dagger"])], encounters=[room]) == []


def test_the_first_attacks_slams_and_a_weapons_bonus_count(fight, run):
    def win(foe=(), gear=()):
        pregens = [{"skill": 3, "gear": list(gear)}]
        return fight(DWAIT, "Wolf", 1, [FOE[DWAIT] | dict(foe)], pregens)["win"]

    attacks = [{"name": "Bite", "slams": 2}, {"name": "Nip", "slams": 1}]
    assert win({"attacks": attacks}) == win({"slams_per_hit": 2}) < win()
    sword = {"name": "Sword", "bonus": 2}
    assert win(gear=[sword | {"helps": "fighting ghosts"}]) == win(gear=[sword | {"stowed": True}]) == win()
    assert win() < win({"defense": 1}) == win(gear=[sword])
    run("sheets a.yaml -o armed.pdf")
    assert "Armed attack d20 + 5 Sword. It adds 2 to hit." in reading.text("armed.pdf")


def test_knacks_in_combat_count(fight, run):
    easier = fight(GITS, {"Wolf": 9}, bestiary=[FOE[GITS] | {"ds": 9}])
    assert fight(GITS, {"Wolf": 9}, house_rules=["knacks_in_combat"]) == easier != fight(GITS, {"Wolf": 9})
    write(GITS, pregens=[git(gear=["Dagger"])], bestiary=["Ogre"], house_rules="knacks_in_combat")
    found = json.loads(run("odds a.yaml --json").stdout)
    assert found["duels"][0]["hit"] == pytest.approx(7 / 12)
    assert "A Knack is taken to fit" in found["policy"]


@pytest.mark.parametrize(
    ("system", "abilities", "said"),
    [
        (DWAIT, {"attacks": [{"name": "Gaze", "text": "Stone."}], "trick": "Hides."}, "Gaze, tricks."),
        (DWAIT, {"attacks": [{"name": "Bite", "slams": 2}, {"name": "Tail"}]}, "Tail."),
        (GITS, {"attacks": "Breathes fire."}, "special attacks."),
        (GITS, {"notes": "Regenerates."}, "abilities."),
    ],
)
def test_odds_says_what_is_not_counted(fight, run, system, abilities, said):
    fight(system, "Thing", bestiary=[monster(system, **abilities)])
    assert f"Not counted: {said}" in run("odds a.yaml").stdout


def test_plurals():
    names = ["Wolves", "Harpies", "Geese", "Liches", "Humans", "Lizardmen", "Men-at-arms", "Priests of Set"]
    for name in (*names, "Thieves", "Monkeys", "Chiefs"):
        assert name.lower() in map(plural, singulars(name))
        assert plural(name) == name
