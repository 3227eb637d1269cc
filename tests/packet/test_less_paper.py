"""The flags of `build` that stand in for keys under `packet:`."""

import math
import re
from pathlib import Path

import pdfplumber
import pikepdf
import pytest

import printgen
from tests import reading
from tests.making import GITS, git, write

PARTY = [git(name=name) for name in ("Ada", "Bo", "Cy")]


def built():
    return {path.name: path.read_bytes() for path in Path("output/a").iterdir()}


@pytest.mark.parametrize(
    ("flags", "packet"),
    [
        ("--include sheets,Sign-Up --include bookmark", {"include": ["sheets", "sign-up", "bookmark"]}),
        ("--exclude cover --exclude 'screen, tents'", {"exclude": ["cover", "screen", "tents"]}),
        ("--exclude screen --players 2 --runs 3", {"exclude": "screen", "players": 2, "runs": 3}),
        ("--include sheets --fillable", {"include": "sheets", "fillable": True}),
    ],
)
def test_a_flag_does_what_its_key_does_and_wins(run, flags, packet):
    run(f"build {write(GITS, pregens=PARTY, packet=packet)}")
    by_key = built()
    other = {"include": "cards", "exclude": "sheets", "players": 1, "runs": 2, "fillable": False}
    run(f"build {write(GITS, pregens=PARTY, packet={key: other[key] for key in packet})} {flags}")
    assert built() == by_key


def test_fields_go_where_the_sheets_are(run):
    def fields():
        with_forms = {}
        for name in built():
            with pikepdf.open(f"output/a/{name}") as pdf:
                if "/AcroForm" in pdf.Root:
                    with_forms[name] = len(pdf.Root.AcroForm.Fields)
        return with_forms

    run(f"build {write(GITS, pregens=PARTY, packet={'fillable': True})}")
    assert fields() == dict.fromkeys(["sheets.pdf", "packet.pdf"], fields()["sheets.pdf"])
    assert reading.is_sound("output/a/packet.pdf")
    assert printgen.render(printgen.load("a.yaml"), fillable=True) == built()
    run("build a.yaml --no-fillable")
    assert fields() == {}


def test_fields_are_turned_with_their_sheets(run):
    run(f"build {write(GITS, pregens=PARTY)} --fillable")
    with pikepdf.open("output/a/packet.pdf") as pdf:
        pages = [page for page in pdf.pages if "/Annots" in page and page.Annots[0].Subtype == "/Widget"]
        lines = [field for page in pages for field in page.Annots if field.FT == "/Tx"]
        turns = {int(field.get("/MK", {}).get("/R", 0)) for field in lines}
        index = pages[0].index
        for left, bottom, right, top in (field.Rect for field in lines):
            assert top - bottom > right - left
    with pdfplumber.open("output/a/packet.pdf") as pdf:
        a, b, *_ = pdf.pages[index].chars[0]["matrix"]
    assert turns == {round(math.degrees(math.atan2(b, a))) % 360}


def test_it_ends_by_saying_how_many_leaves_each_file_takes(run):
    done = run(f"build {write(GITS, pregens=PARTY, bestiary=['Orc'])} --players 4 --runs 2")
    warning, *lines = done.stderr.splitlines()
    assert "4 players and 3 pregens" in warning
    said = [re.fullmatch(r"(\w+\.pdf): (\d+) lea(?:f|ves), on (one side|both sides)", each) for each in lines]
    assert {each[1] for each in said} == set(built())
    for name, leaves, sides in (each.groups() for each in said):
        assert len(reading.sizes(f"output/a/{name}")) == int(leaves) * (1 if sides == "one side" else 2)
    assert "leaves" not in done.stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--include cards,shets", "did you mean sheets?"),
        ("--players 0", "--players"),
        ("--runs 51", "--runs"),
        ("--fillable --format png", "a picture cannot be"),
    ],
)
def test_wrong_usage(run, flags, said):
    assert said in run(f"build --system dwait {flags}", 2).stderr
