"""Corridors that the content draws, and passages that fork."""

import json
from itertools import combinations, pairwise
from pathlib import Path

import pdfplumber
import pytest

import printgen
from tests import reading
from tests.making import DWAIT, words, write

# A dungeon as One Page Dungeon would export it. Digits are its door types, and `#` is plain corridor.
SKETCH = """
 AAA     BBB   CCC
3AAA1###5BBB6##CCC8
 AAA  #  BBB   CCC
  0   #
  ####### ##
      2 ###
     DDD
     DDD
"""


def export():
    marks = {
        (x, y): mark for y, row in enumerate(SKETCH.split("\n")) for x, mark in enumerate(row) if mark != " "
    }
    corridors = {cell for cell, mark in marks.items() if not mark.isalpha()}
    rects = [{"x": x, "y": y, "w": 1, "h": 1} for x, y in sorted(corridors)]
    for letter in "ABCD":
        (left, top), *_, (right, bottom) = sorted(cell for cell, mark in marks.items() if mark == letter)
        rects.append({"x": left, "y": top, "w": right - left + 1, "h": bottom - top + 1})
    doors = [
        {"x": x, "y": y, "type": int(mark), "dir": {"x": 1, "y": 0}}
        for (x, y), mark in marks.items()
        if mark.isdigit()
    ]
    notes = [{"text": "A gate with two keyholes.", "ref": "1", "pos": {"x": 10, "y": 2}}]
    Path("d.json").write_text(json.dumps({"title": "Salt", "rects": rects, "doors": doors, "notes": notes}))
    return corridors


def corridor_squares(run, flags=""):
    [floor] = json.loads(run(f"map out --json {flags}").stdout)["floors"]
    for way in floor["passages"]:
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(way["cells"]))
    return {tuple(cell) for way in floor["passages"] for cell in way["cells"]}


def test_an_export_keeps_its_corridors_square_for_square(run):
    corridors = export()
    run(f"import d.json --as adventure --system {DWAIT} -o out")
    assert printgen.check("out") == []
    assert corridor_squares(run) == corridors
    assert corridor_squares(run, "--for-players") == {(x, y) for x, y in corridors if x < 12}
    exits = printgen.stats("out")["encounters"][0]["exits"]
    assert {(way["to"], way["kind"]) for way in exits} == {("2", "locked"), ("3", "secret"), ("4", "locked")}
    run("map out")
    assert "Archway Door Locked door Secret door Stairs" in reading.text("output/map.pdf")
    assert "Bridge" not in reading.text("output/map.pdf")


def pinned(exits, corridors):
    rooms = [{"key": n + 1, "name": "A", "size": "30x30", "at": [6 * n, 0]} for n in range(2)]
    rooms[0]["exits"] = exits
    return write(DWAIT, encounters=rooms, corridors=[{"at": [3, 1], "to": [5, 1]}, *corridors])


@pytest.mark.parametrize(
    ("exits", "corridors", "warnings"),
    [("2 (secret)", [], []), ("2", [{"at": [4, 1], "kind": "secret"}], ["map"])],
)
def test_the_exit_or_the_corridor_may_make_it_a_secret(run, exits, corridors, warnings):
    path = pinned(exits, [*corridors, {"at": [5, 2], "to": [5, 2]}])
    assert [each.code for each in printgen.check(path)] == warnings
    [floor] = json.loads(run(f"map {path} --json --for-players").stdout)["floors"]
    assert (len(floor["rooms"]), floor["passages"]) == (1, [])


@pytest.mark.parametrize(
    ("corridor", "severity", "says"),
    [
        ({"at": [20, 20]}, "warning", "not drawn"),
        ({"at": [4, 2], "floor": "Attic"}, "warning", "not drawn"),
        ({"at": [3, 3], "to": [5, 5]}, "error", "neither one row nor one column"),
    ],
)
def test_a_corridor_that_cannot_be_drawn_is_named(corridor, severity, says):
    [problem] = printgen.check(pinned("2", [corridor]))
    assert (problem.severity, says in problem.message) == (severity, True)


def test_too_many_squares_are_refused():
    [problem] = printgen.check(pinned("2", [{"at": [-900, y], "to": [900, y]} for y in range(3, 10)]))
    assert problem.code == "limit"


def test_the_passages_of_a_hub_fork(run):
    rooms = [{"key": key, "name": "A"} for key in range(1, 41)]
    rooms[0] |= {"size": "10x10", "exits": [f"{key} (door)" for key in range(2, 41)]}
    [floor] = json.loads(run(f"map {write(DWAIT, encounters=rooms)} --json").stdout)["floors"]
    assert len(floor["passages"]) == 39
    assert len({tuple(cell) for way in floor["passages"] for cell in way["cells"]}) < 12 * 39
    assert len({tuple(way["cells"][-1]) for way in floor["passages"]}) == 39


def test_labels_do_not_overprint(run):
    exits = ["south outside", "south outside (locked)", "down 2", "down 3", "up 4"]
    rooms = [
        {"key": 1, "name": "A", "size": "40x40", "exits": exits},
        *({"key": n, "name": "B"} for n in (2, 3, 4)),
    ]
    run(f"book {write(DWAIT, encounters=rooms)} -o book.pdf")
    with pdfplumber.open("book.pdf") as pdf:
        letters = [
            char for char in pdf.pages[1].chars if "Italic" in char["fontname"] and char["text"] != " "
        ]
    assert len(letters) >= len("outoutto2to3to4")
    for a, b in combinations(letters, 2):
        across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
        assert across < 1 or abs(a["top"] - b["top"]) > 0.8 * a["height"]


def test_a_page_that_is_only_a_map_says_so(run):
    rooms = [{"key": n, "name": "A", "exits": [f"south {n + 1}"]} for n in range(1, 40)] + [
        {"key": 40, "name": "A"}
    ]
    pages = [{"title": "Background", "text": " ".join(words(600))}]
    run(f"book {write(DWAIT, encounters=rooms, gm_pages=pages)} -o book.pdf")
    maps = [page for page in reading.pages("book.pdf") if "One square" in page and "w1" not in page]
    assert maps[0].startswith("Map ")
    assert not any("Background" in page for page in maps)
