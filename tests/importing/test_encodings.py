"""Whatever encoding `check` reads, `import` reads too."""

from pathlib import Path

import pytest
import yaml

import printgen

MODULE = "THE MILL\n\n1. LOFT: Two goblins dice in the café.\n2. RACE: Water.\n3. SUMP: Mud.\n"


def saved(name, text, encoding):
    """As Notepad saves it, with the encoding's mark."""
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode(encoding))
    return name


@pytest.fixture(params=["utf-8", "utf-16-le", "utf-16-be"])
def encoding(request):
    return request.param


@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", "Fée: AC 5, HD 3\n"), ("a.csv", "Name\tAC\tHD\nFée\t5\t3\n")]
)
@pytest.mark.parametrize("flags", ["", "--encoding cp1252"])
def test_stat_blocks(run, encoding, name, text, flags):
    found = yaml.safe_load(run(f"import {saved(name, text, encoding)} --system dwait {flags}").stdout)
    assert [(each["name"], each["skill"]) for each in found["bestiary"]] == [("Fée", 3)]


def test_a_module(run, encoding):
    run(f"import {saved('mill.txt', MODULE, encoding)} --as adventure --system dwait -o mill")
    assert [room["name"] for room in printgen.stats("mill")["encounters"]] == ["Loft", "Race", "Sump"]
    assert "café" in Path("mill/adventure.md").read_text("utf-8")


def test_an_adventure_of_ours_keeps_its_cast(run, encoding):
    saved("old/adventure.md", "---\nsystem: dwait\n---\n## 1. Loft\nMonsters: Fée\n", encoding)
    saved("old/cast.yaml", "bestiary: [{name: Fée, skill: 2}]\npregens: [{class: Thief}]\n", encoding)
    run("import old --as adventure --system dwait -o new")
    assert printgen.stats("new") == printgen.stats("old")


def test_a_stylesheet(encoding):
    saved("a.css", 'h1::after { content: "é" }', encoding)
    Path("a.yaml").write_text("{system: dwait, packet: {css: a.css}}")
    assert printgen.check("a.yaml") == []
