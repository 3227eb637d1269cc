"""Nothing that only the GM should know is on a player's piece."""

import json
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import printgen
from tests import reading
from tests.making import DWAIT, stats, write
from tests.maps.dungeons import dungeon

SECRETS = [
    "secret",
    "locked, secret",
    "secret, locked",
    "a secret door",
    "hidden",
    "Hidden Door",
    "stairs, secret",
    "secret stairs",
    "door; concealed by ivy",
    "locked) (secret",
    "one-way, secret",
    "*secret*",
    "illusory wall",
    "S",
]
FOR_PLAYERS = ("sheets", "handouts", "cards")


def players_floors(run, path):
    return json.loads(run(f"map {path} --json --for-players").stdout)["floors"]


def keys(floors):
    return {room["key"] for floor in floors for room in floor["rooms"]}


@pytest.mark.parametrize("words", SECRETS)
def test_a_word_that_could_mean_a_secret_does(run, words):
    rooms = [
        {"key": 1, "name": "A", "exits": ["south outside", f"east 2 ({words})"]},
        {"key": 2, "name": "B"},
    ]
    assert stats(DWAIT, encounters=rooms)["encounters"][0]["exits"][1]["kind"] == "secret"
    assert keys(players_floors(run, "a.yaml")) == {"1"}


@pytest.mark.parametrize(
    ("here", "there"),
    [
        ("2 (door)", "1 (door, hidden from this side)"),
        ("2 (locked, secret)", "1 (secret)"),
        ({"to": 2, "kind": "door", "note": "concealed"}, "1"),
    ],
)
def test_either_end_may_say_so(run, here, there):
    rooms = [{"key": 1, "name": "A", "exits": [here]}, {"key": 2, "name": "B", "exits": [there]}]
    assert [room["exits"][0]["kind"] for room in stats(DWAIT, encounters=rooms)["encounters"]] == [
        "secret"
    ] * 2
    assert keys(players_floors(run, "a.yaml")) == {"1"}


def test_the_gm_is_shown_the_rest(run):
    exits = ["east 2 (locked, secret)", "north 3 (secret: behind the bookcase)"]
    rooms = [{"key": 1, "name": "A", "exits": exits}, {"key": 2, "name": "B"}, {"key": 3, "name": "C"}]
    run(f"book {write(DWAIT, encounters=rooms)} -o book.pdf")
    text = reading.text("book.pdf")
    assert all(each in text for each in ("Locked door", "Secret door", ", locked", ", behind the bookcase"))
    assert ": behind" not in text


def test_a_room_that_only_leads_into_a_secret_does_not_reveal_it(run):
    exits = [["south outside", "east 2 (secret)"], ["east 3"], [], ["south 3 (one-way)"]]
    rooms = [{"key": key, "name": "A", "exits": each} for key, each in enumerate(exits, 1)]
    assert keys(players_floors(run, write(DWAIT, encounters=rooms))) == {"1"}


@pytest.mark.parametrize(
    "names", [["", "", ""], ["Level 1", "Level 2", "Level 3"], ["The lich's lair", "", ""]]
)
def test_the_players_floors_are_numbered_as_if_there_were_no_other(run, names):
    exits = [["down 2 (secret)"], ["west outside", "down 3"], []]
    rooms = [{"key": n + 1, "name": "A", "exits": exits[n], "floor": names[n]} for n in range(3)]
    floors = players_floors(run, write(DWAIT, encounters=rooms))
    assert [floor["name"] for floor in floors] == ["Level 1", "Level 2"]


def test_a_handout_asks_for_a_floor_by_the_gms_name(run):
    exits = [["down 2 (secret)"], ["west outside"]]
    rooms = [{"key": n + 1, "name": "A", "exits": exits[n]} for n in range(2)]
    handouts = [{"title": "Ground", "map": "Level 2"}, {"title": "Attic", "map": "Level 1"}]
    run(f"build {write(DWAIT, encounters=rooms, handouts=handouts)}")
    assert [page.split()[0] for page in reading.pages("output/a/handouts.pdf")] == ["Ground", "Attic"]
    assert len(players_floors(run, "a.yaml")) == 1


@pytest.mark.parametrize(
    ("note", "is_shown"),
    [
        ("locked", True),
        ("stuck, heavy oak door", True),
        ("locked, key in room 4", True),
        ("behind the tapestry", False),
        ("locked, opens when the candlestick is pulled", False),
        ("derrière le rideau", False),
    ],
)
def test_an_exit_is_shown_only_if_its_note_is_known_to_be_harmless(run, note, is_shown):
    rooms = [{"key": 1, "exits": ["south outside", "east 2"]}, {"key": 2, "exits": [f"west 1 ({note})"]}]
    write(DWAIT, encounters=rooms, handouts=[{"title": "Plan", "map": True}])
    [floor] = players_floors(run, "a.yaml")
    assert len(floor["rooms"]) == 1 + is_shown
    run("book a.yaml -o b.pdf")
    assert ("Left off the players’ map" in reading.text("b.pdf")) != is_shown


def test_the_players_floors_have_only_numbers(run):
    rooms = [{"key": 1, "exits": ["down 2"]}, {"key": 2, "floor": "Where the mayor sleeps"}]
    assert [each["name"] for each in players_floors(run, write(DWAIT, encounters=rooms))] == [
        "Level 1",
        "Level 2",
    ]


def test_the_players_map_starts_from_the_first_room_in_play(run):
    exits = [["west outside", "east 2 (secret)"], ["east 3"], ["east 4 (secret)"], []]
    rooms = [{"key": n + 1, "exits": each} for n, each in enumerate(exits)]
    [floor] = players_floors(run, write(DWAIT, packet={"rooms": "2-4"}, encounters=rooms))
    assert len(floor["rooms"]) == 2


def test_a_map_handout_keeps_its_picture(run):
    Image.new("RGB", (300, 300), "red").save("seal.png")
    rooms, handout = [{"key": 1, "name": "A", "exits": "north outside"}], {"map": True, "image": "seal.png"}
    run(f"build {write(DWAIT, encounters=rooms, handouts=[handout])}")
    assert (reading.by_pdfium("output/a/handouts.pdf") == (255, 0, 0)).all(axis=2).any()
    assert "North" in reading.pages("output/a/handouts.pdf")[1]


@pytest.mark.parametrize("level", ["##", "###"])
def test_the_lines_after_a_handout_are_the_rooms(run, level):
    body = f"## 1. Study\n{level} Handout: Letter\nCome at once.\n\n"
    body += "Monsters: Ogre\nTreasure: 500 gp\n\nHe hides."
    Path("a.md").write_text(f"---\nsystem: dwait\n---\n# T\n{body}")
    assert "a.md:9:1: warning: from here on, this is room 1's" in run("build a.md").stderr
    assert reading.text("output/t/handouts.pdf") == "Letter Come at once."
    assert printgen.stats("a.md")["encounters"][0]["monsters"] == {"Ogre": "1"}
    assert "500 gp" in reading.text("output/t/gm.pdf")


def marked_adventure(seed):
    """In Markdown, with `gmonly` wherever players must not look; and the keys of its secret rooms."""
    random, rooms = Random(seed), dungeon(seed, 6 + seed, stated=0.7)
    for room in rooms:
        room["exits"] = [
            way.replace("(one-way)", "(door)").replace("(secret)", f"({random.choice(SECRETS[:10])}, gmonly)")
            for way in room["exits"]
        ]
    vault = {"key": len(rooms) + 1, "exits": [], "floor": "Gmonly Vault"}
    random.choice(rooms)["exits"].append(f"{random.choice(['up', 'down'])} {vault['key']} (stairs, hidden)")
    plain = [
        {str(room["key"]), way.split("(")[0].split()[-1]}
        for room in rooms
        for way in room["exits"]
        if "gmonly" not in way and "hidden" not in way
    ]
    known = {"1"}
    for pair in plain * len(rooms):
        known |= pair if known & pair else set()
    lines = [
        "---",
        "system: dwait",
        "packet: {title: T, include: [encounters, sheets, tents, handouts, items]}",
        "---",
    ]
    lines += ["## Handout: Plan", "Map: true", "## Background", "gmonly"]
    fields = [
        "Treasure: gmonly",
        "Notes: gmonly",
        "- **Monsters:** Gmonly",
        "GM note: gmonly",
        "Loot: gmonly",
    ]
    for room in [*rooms, vault]:
        lines += [f"## {room['key']}. gmonly", "> gmonly", "", f"Exits: {', '.join(room['exits']) or 'None'}"]
        lines += [f"Floor: {room['floor']}"] if "floor" in room else []
        if random.random() < 0.4:
            heading = f"{random.choice(['##', '###'])} Handout: Note {room['key']}"
            lines += [heading, "Dear all.", *random.choice([[], [""]]), random.choice(fields), "", "gmonly"]
    lines += ["```printgen", "bestiary: [{name: Gmonly, skill: 1}]"]
    lines += [
        "pregens: [{class: Thief, gm_notes: gmonly, gear: [{name: Ring, notes: Warm., gm_notes: gmonly}]}]"
    ]
    return "\n".join([*lines, "```"]), {str(room["key"]) for room in [*rooms, vault]} - known


def squares(floor, wanted):
    return {
        (room["x"] + x, room["y"] + y)
        for room in floor["rooms"]
        for x in range(room["width"])
        for y in range(room["height"])
        if room["key"] in wanted
    }


@pytest.mark.parametrize("seed", range(8))
def test_no_marked_word_and_no_secret_square_reaches_the_players(run, seed):
    text, secret = marked_adventure(seed)
    Path("a.md").write_text(text)
    run("build a.md")
    pieces = [path for path in Path("output/t").iterdir() if path.stem in FOR_PLAYERS]
    assert len(pieces) == len(FOR_PLAYERS)
    for path in pieces:
        assert "gmonly" not in f"{reading.squeezed(path)} {reading.whole_outline(path)}".lower()
    assert "gmonly" in reading.text("output/t/gm.pdf")

    gms = next(floor for floor in json.loads(run("map a.md --json").stdout)["floors"] if "1" in keys([floor]))
    [players] = players_floors(run, "a.md")
    assert (players["name"], keys([players])) == ("Level 1", keys([gms]) - secret)
    shown = squares(players, keys([players])) | {
        tuple(each) for way in players["passages"] for each in way["cells"]
    }
    assert not shown & squares(gms, secret)
    assert "Secret" not in reading.text("output/t/handouts.pdf")
