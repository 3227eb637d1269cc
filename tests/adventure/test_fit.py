"""`fit`: a level and rooms for one table and one slot."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

import printgen
from printgen.support.files.history import data_folder
from tests.making import DWAIT, GITS, git, write

PAUSES = 45
KNIGHTS = [{"class": f"Knight {letter}", "gear": ["Chain"]} for letter in "ABCD"]
GITS_PARTY = [git(name=name, gear=["Dagger"]) for name in ("Ada", "Bo", "Cy", "Di")]
HARDNESS = ["Easy", "Fair", "Risky", "Dangerous", "Deadly", "Stalemate"]


def room(key, minutes=20, **more):
    return {"key": str(key), "name": f"Hall {key}", "minutes": minutes, **more}


def fitted(run, flags="", rooms_minutes=None):
    slot = f"--minutes {rooms_minutes + PAUSES}" if rooms_minutes else ""
    return json.loads(run(f"fit a.yaml --json {slot} {flags}").stdout)


def is_bearable(run):
    *others, last = (
        HARDNESS.index(each["verdict"]) for each in json.loads(run("odds a.yaml --json").stdout)["encounters"]
    )
    return max(others) <= HARDNESS.index("Risky") and last <= HARDNESS.index("Dangerous")


FIGHTS = [room(1, monsters="3 Ogres"), room(2, monsters="2 Goblins"), room(3, monsters="4 Ogres")]


def test_the_level_is_the_lowest_at_which_the_books_own_verdicts_are_bearable(run):
    write(DWAIT, pregens=KNIGHTS, encounters=FIGHTS)
    level = fitted(run, "--players 4", 200)["level"]
    for tried, expected in ((level, True), (level - 1, False)):
        write(DWAIT, packet={"level": tried}, pregens=KNIGHTS, encounters=FIGHTS)
        assert is_bearable(run) == expected
    assert fitted(run, "--players 4", 200)["level"] == level - 1, "a stated level stands"
    assert "Still too hard: " in run("fit a.yaml").stdout
    assert fitted(run, "--players 4 --any-level", 200)["level"] == level
    assert fitted(run, "--players 4,2 --any-level", 200)["level"] > level


def test_only_the_last_fight_may_be_dangerous(run):
    def level(order):
        write(
            DWAIT, pregens=KNIGHTS, encounters=[room(key, monsters=who) for key, who in enumerate(order, 1)]
        )
        return fitted(run, "", 200)["level"]

    gains = {
        level([f"{count} Ogres", "Goblin"]) - level(["Goblin", f"{count} Ogres"]) for count in range(2, 9)
    }
    assert gains == {0, 1}


def test_what_is_written_passes_check_and_the_command_raises_the_party_that_was_forecast(run):
    lines = ["system: dungeon-gits  # mine", "packet:", "  title: Pit  # keep", "pregens:"]
    lines += [f"  - {json.dumps(each)}" for each in GITS_PARTY]
    lines += ["encounters:", *(f"  - {json.dumps(each)}" for each in [*FIGHTS, room(4, 200), room(5)])]
    Path("a.yaml").write_bytes(before := "\r\n".join([*lines, ""]).encode())
    assert "--write" in run("fit a.yaml --players 4 --minutes 2h10").stdout
    assert Path("a.yaml").read_bytes() == before

    said = run("fit a.yaml --players 4 --minutes 2h10 --write").stdout
    level = printgen.stats("a.yaml")["packet"]["level"]
    new = Path("a.yaml").read_bytes().decode().replace(", level: 1}", "}").split("\r\n")
    added = [f"  level: {level}", "  players: 4", "  minutes: 130", '  rooms: "1-3, 5"']
    assert (level > 1, [line for line in new if line not in lines]) == (True, [*added, ""])
    assert [each.code for each in printgen.check("a.yaml")] == ["party-level"]
    assert before in [path.read_bytes() for path in data_folder().rglob("*-replaced.yaml")]

    run(re.search("To raise it: printgen (.*)", said)[1])
    assert printgen.check("a.yaml") == [] and is_bearable(run)
    assert "rooms" not in (run("fit a.yaml --minutes 600 --write"), Path("a.yaml").read_text())[1]


def test_a_party_whose_numbers_are_typed_is_not_lowered(run):
    write(DWAIT, pregens=[{"class": "Knight", "skill": 6}], encounters=[room(1, monsters="Goblin")])
    assert "Level 6, the party's own" in run("fit a.yaml").stdout


def test_a_fight_that_no_level_can_win_does_not_make_the_rest_too_easy(run):
    rooms = [room(1, monsters="3 Titans", draft=True), room(2, monsters="Goblin")]
    write(GITS, pregens=GITS_PARTY, encounters=rooms)
    said = run("fit a.yaml --minutes 200").stdout
    assert "Level 1: no higher one" in said and "1. Hall 1 (unread)" in said and "Deadly" not in said
    assert "1 of the 2 fights is a draft" in said


def test_the_way_to_the_last_room_shuns_secret_doors_and_spare_rooms_while_it_can(run):
    rooms = [
        room(1, 30, exits=["outside", "2", "4", "6 (secret)"]),
        room(2, 30, exits=["3"]),
        room(3, 30, exits=["6"]),
        room(4, 5, exits=["6"], spare=True),
        room(5, 30, exits=["3"]),
        room(6, 50),
    ]
    write(DWAIT, encounters=rooms)
    assert fitted(run, "", 175)["rooms"] == list("123456")
    assert fitted(run, "", 170)["rooms"] == list("12356")
    assert fitted(run, "", 160) == {"level": 1, "rooms": list("1236"), "minutes": 140 + PAUSES}
    assert fitted(run, "", 110)["rooms"] == list("126")
    assert fitted(run, "--keep 5", 120)["rooms"] == list("1235")


def test_a_one_way_exit_is_no_way_back(run):
    rooms = [room(1, 40, exits=["2"]), room(2, 40, exits=["3"]), room(3, 40, exits=["1 (one-way)"])]
    write(DWAIT, encounters=rooms)
    before = Path("a.yaml").read_bytes()
    said = run("fit a.yaml --minutes 150 --write", 1).stderr
    assert "too short" in said and "(1-3) take 165" in said and Path("a.yaml").read_bytes() == before


def test_with_no_exits_they_go_in_order_and_a_game_with_no_forecasts_gets_just_rooms(run):
    write("tunnel-goons", encounters=[room(key, spare=key == 2, monsters="Goblin") for key in range(1, 9)])
    assert fitted(run, "--write", 80)["rooms"] == list("1348")
    assert "level" not in Path("a.yaml").read_text() and "no forecasts" in run("fit a.yaml").stdout


def test_cheap_rooms_do_not_crowd_out_the_fights(run):
    rooms = [room(1, 5, exits=[str(key) for key in range(2, 31)])]
    rooms += [room(key, 20, monsters="Goblin") if key < 12 else room(key, 5) for key in range(2, 31)]
    write(DWAIT, pregens=KNIGHTS, encounters=rooms)
    keys = list(map(int, fitted(run, "", 100)["rooms"]))
    assert len([key for key in keys if 1 < key < 12]) >= 3 and len(keys) >= 8


def test_at_a_stated_level_fights_that_are_too_hard_are_the_first_to_go(run):
    rooms = [room(1, 40), room(2, 40, monsters="9 Ogres"), room(3, 40, monsters="Goblin"), room(4, 40)]
    write(DWAIT, packet={"level": 1}, pregens=KNIGHTS, encounters=rooms)
    assert fitted(run, "", 120)["rooms"] == list("134")


@pytest.mark.parametrize("seed", range(8))
def test_on_any_map_the_rooms_are_joined_and_no_other_would_fit(run, seed):
    luck = random.Random(seed)
    minutes = [luck.choice([5, 10, 15, 30]) for _ in range(25)]
    links = {(key, luck.randrange(key)) for key in [*range(1, 25), *luck.sample(range(1, 25), 5)]}
    exits = [[str(other) for one, other in links if one == key] for key in range(25)]
    write(DWAIT, encounters=[room(key, minutes[key], exits=exits[key]) for key in range(25)])
    chosen = set(map(int, fitted(run, "", 180)["rooms"]))
    left, reached = 180 - sum(minutes[key] for key in chosen), {0}
    for _ in chosen:
        reached |= {key for link in links if reached & set(link) for key in link if key in chosen}
    beside = {key for link in links if chosen & set(link) for key in link} - chosen
    assert reached == chosen >= {0, 24} and 0 <= left < min(minutes[key] for key in beside)


def test_a_gap_in_the_exits_is_crossed_only_where_it_must_be_and_is_said(run):
    write(DWAIT, encounters=[room(1, 40, exits=["2"]), room(2, 40), room(3, 40, exits=["4"]), room(4, 40)])
    assert "No exits lead from the entrance to 3, 4" in run("fit a.yaml --minutes 205").stdout


@pytest.mark.parametrize(
    ("flags", "packet", "words"),
    [
        ("--keep 9", {}, 'names no room: "9"'),
        ("--players 3", {"seated": "Knight A"}, "`seated` says who is playing"),
    ],
)
def test_what_cannot_be_met_writes_nothing(run, flags, packet, words):
    before = Path(write(DWAIT, packet=packet, pregens=KNIGHTS, encounters=FIGHTS)).read_bytes()
    assert words in run(f"fit a.yaml --minutes 200 --write {flags}", 1).stderr
    assert Path("a.yaml").read_bytes() == before


def test_a_game_of_the_gms_own_is_fitted_and_raised(run):
    shutil.copytree(Path(__file__).parent.parent / "format_1" / "lamplighters", "lamps")
    party = [{"name": name, "nerve": 3, "wits": 2} for name in ("Wick", "Tallow")]
    rooms = [room(1, monsters="Smog"), room(2, monsters="Smog")]
    write("./lamps", pregens=party, bestiary=[{"name": "Smog", "threat": 11}], encounters=rooms)
    said = run("fit a.yaml --minutes 200 --write").stdout
    run(re.search("To raise it: printgen (.*)", said)[1])
    assert printgen.check("a.yaml") == [] and is_bearable(run)


@pytest.mark.parametrize("system", [GITS, DWAIT])
def test_an_import_that_states_no_level_gets_the_one_that_fit_would_choose(run, system):
    rooms = ["Three ogres sit here.", "Dust lies deep.", "Four ogres wait here."]
    Path("m.md").write_text(
        "# Pit\n\n" + "".join(f"## {n}. Hall\n{text}\n\n" for n, text in enumerate(rooms, 1))
    )
    run(f"import m.md --as adventure --system {system} -n 3 --seed 1 -o out")
    level = printgen.stats("out")["packet"]["level"]
    assert level > 1 and json.loads(run("fit out --any-level --json").stdout)["level"] == level
    assert f"the party is of level {level}" in Path("out/adventure.md").read_text()
