"""Maps: their geometry, their secrets, and their place in the book."""

import json
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.maps.plan import STEPS
from tests import reading
from tests.making import DWAIT, words, write
from tests.maps.dungeons import dungeon


@pytest.fixture
def floors(run):
    return lambda rooms, flags="": json.loads(
        run(f"map {write(DWAIT, encounters=rooms)} --json {flags}").stdout
    )["floors"]


def rooms_with(*exits, **fields):
    return [
        {"key": n, "name": "Hall", "exits": each, **fields.get(f"_{n}", {})}
        for n, each in enumerate(exits, 1)
    ]


def squares(room):
    return {(room["x"] + x, room["y"] + y) for x in range(room["width"]) for y in range(room["height"])}


def touches(cell, room):
    return any(abs(cell[0] - x) + abs(cell[1] - y) == 1 for x, y in squares(room))


@pytest.mark.parametrize("seed", range(40))
def test_geometry_of_random_dungeons(floors, seed):
    typed = dungeon(seed, 2 + seed, stated=(1, 0.6, 0)[seed % 3])
    if seed % 4 == 0:
        typed[-1]["at"] = [7, -3]
    [floor] = floors(typed)
    rooms = {room["key"]: room for room in floor["rooms"]}
    assert len(rooms) == len(typed)
    assert seed % 4 or (floor["rooms"][-1]["x"], floor["rooms"][-1]["y"]) == (7, -3)
    assert not any(squares(a) & squares(b) for a, b in combinations(rooms.values(), 2))
    assert len(floor["passages"]) == sum(len(room["exits"]) for room in typed) - 1
    built = set().union(*map(squares, rooms.values()))
    for way in floor["passages"]:
        assert not built & set(map(tuple, way["cells"]))
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(way["cells"]))
        assert touches(way["cells"][0], rooms[way["from"]])
        assert touches(way["cells"][-1], rooms[way["to"]])
    for room in printgen.stats("a.yaml")["encounters"]:
        for way in (way for way in room["exits"] if way["direction"]):
            for step, (axis, length) in zip(
                STEPS[way["direction"]], [("x", "width"), ("y", "height")], strict=True
            ):
                first, second = [rooms[room["key"]], rooms[way["to"]]][:: step or 1]
                assert not step or first[axis] + first[length] <= second[axis]


def test_text_never_moves_it(floors):
    typed = dungeon(1, 12, stated=0.5)
    assert floors(typed) == floors([room | {"name": "New", "notes": "More."} for room in typed])


def test_floors_sizes_and_pins(floors):
    pinned = {"at": [0, 0], "size": "25 x 40 ft"}
    found = floors(
        rooms_with(
            ["east 2", "down 3"], [], ["down 4"], [], _1=pinned, _2={"at": [3, 0]}, _4={"floor": "Pit"}
        )
    )
    assert [(each["name"], len(each["rooms"])) for each in found] == [
        ("Level 1", 2),
        ("Level 2", 1),
        ("Pit", 1),
    ]
    assert found[0]["rooms"][0] == {"key": "1", "x": 0, "y": 0, "width": 3, "height": 4}
    assert found[0]["passages"] == [{"from": "1", "to": "2", "cells": []}]


def test_what_cannot_be_drawn_is_named():
    [problem] = printgen.check(write(DWAIT, encounters=rooms_with(["east 2"], ["east 3"], ["east 1"])))
    assert (problem.severity, problem.code) == ("warning", "map")
    assert "room 3" in problem.message
    stacked = rooms_with(["2"], [], _1={"at": [0, 0]}, _2={"at": [1, 1]})
    assert "on top of each other" in printgen.check(write(DWAIT, encounters=stacked))[0].message


def test_the_players_map_is_that_of_a_dungeon_with_no_secrets(run):
    pins = {f"_{n}": {"at": [8 * n, 0], "size": "40x40"} for n in (1, 2, 3, 4)}
    drawn = []
    for exits in (
        [["west outside", "east 2 (locked)"], ["east 3 (secret)"], ["east 4", "north 1 (one-way)"], []],
        [["west outside", "east 2 (door)"], []],
    ):
        run(f"map {write(DWAIT, encounters=rooms_with(*exits, **pins))} --for-players -o m.svg")
        drawn.append(Path("m.svg").read_text("utf-8"))
    assert drawn[0] == drawn[1]
    assert ">1<" not in drawn[0]


def test_a_png_has_whole_squares(run):
    rooms = rooms_with(["east 2"], [], _1={"size": "40x40"}, _2={"size": "40x40"})
    run(f"map {write(DWAIT, encounters=rooms)} -o m.png")
    with Image.open("m.png") as picture:
        assert (picture.width, picture.height % 70) == (12 * 70, 0)


def test_in_the_book_and_as_a_handout(run):
    rooms = [room | {"name": f"Hall{room['key']}z", "notes": " ".join(words(250))} for room in dungeon(3, 16)]
    write(DWAIT, encounters=rooms, handouts=[{"title": "Plan", "map": True}])
    run("build a.yaml --exclude run-sheet")
    book = "output/a/gm.pdf"
    outline, links = reading.whole_outline(book), reading.links(book)
    page_of = {str(n): outline[f"{n}. Hall{n}z"] for n in range(1, 17)}
    assert outline["Map"] <= page_of["1"]
    assert page_of.items() <= set(links[outline["Map"]])
    assert reading.text(book).count("One square") <= 2
    assert min(letter.size for letter in reading.letters(book)[outline["Map"]] if letter.text.isdigit()) >= 6
    assert "Plan North One square" in reading.text("output/a/handouts.pdf")


def test_a_long_floor_is_tiled(run):
    run(f"map {write(DWAIT, encounters=rooms_with(*([f'east {n}'] for n in range(2, 41)), []))}")
    pages = reading.pages("output/map.pdf")
    assert len(pages) > 1
    assert {str(n) for n in range(1, 41)} <= set(" ".join(pages).split())


def test_one_page_dungeon(run):
    rects = [
        (0, 0, 4, 3),
        (4, 1, 1, 1),
        (5, 1, 3, 1),
        (8, 0, 3, 3),
        (6, 2, 1, 2),
        (6, 4, 1, 1),
        (5, 5, 3, 3),
        (-1, 1, 1, 1),
    ]
    export = {
        "title": "Salt Vault",
        "story": "It is *dry*.",
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [{"x": 4, "y": 1, "type": 1}, {"x": 6, "y": 4, "type": 6}, {"x": -1, "y": 1, "type": 3}],
        "notes": [{"text": "A chest, open.", "ref": "1", "pos": {"x": 9.5, "y": 1.5}}],
    }
    Path("d.json").write_text(json.dumps(export))
    run(f"import d.json --as adventure --system {DWAIT} -o out")
    [floor] = json.loads(run("map out --json").stdout)["floors"]
    assert [tuple(room.values()) for room in floor["rooms"]] == [
        ("1", 8, 0, 3, 3),
        ("2", 0, 0, 4, 3),
        ("3", 5, 5, 3, 3),
    ]
    exits = printgen.stats("out")["encounters"][1]["exits"]
    assert {(way["to"], way["kind"]) for way in exits} == {
        ("outside", "open"),
        ("1", "door"),
        ("3", "secret"),
    }
    assert printgen.check("out") == []
    Path("d.json").write_text("[1]")
    assert "not a One Page Dungeon" in run(f"import d.json --as adventure --system {DWAIT} -o new", 1).stderr


def test_a_module_gives_the_exits_that_it_states(run):
    Path("m.md").write_text(
        "# T\n## 1. A\nA locked door leads east to #2. The key is north, in #3.\n"
        "## 2. B\nStairs lead down to #3.\n## 3. C\ny"
    )
    run(f"import m.md --as adventure --system {DWAIT} -o out")
    assert printgen.stats("out")["encounters"][0]["exits"] == [
        {"to": "2", "direction": "east", "kind": "locked"}
    ]
