"""A rolled party and `packet.level`."""

import re
from pathlib import Path

import pytest
import yaml

import printgen
from tests.making import DWAIT, GITS, write

MODULE = (
    "THE BARROW\nFor characters of level 1.\n\n1. STAIRS: It is cold here.\n\n2. TOMB: It is dark here.\n"
)


def raised_to_four(run, system):
    Path("barrow.txt").write_text(MODULE)
    run(f"import barrow.txt --as adventure --system {system} -o 'my barrow'")
    story = Path("my barrow/adventure.md")
    story.write_text(story.read_text().replace("level: 1", "level: 4"))
    return [each for each in printgen.check("my barrow") if each.code == "party-level"]


def test_an_imported_party_follows_the_packet_where_it_can(run):
    assert raised_to_four(run, DWAIT) == []
    assert {each["skill"] for each in printgen.stats("my barrow")["pregens"]} == {4}


def test_where_it_cannot_the_warning_has_the_command_that_rolls_it_again(run):
    [problem] = raised_to_four(run, GITS)
    with Path("my barrow/cast.yaml").open("a") as cast:
        cast.write("\nbestiary: [Orc]  # mine\n")
    said = run(re.search(r"`printgen (.*?)`", problem.message)[1]).stderr
    assert "kept in the history" in said and "[Orc]  # mine" in Path("my barrow/cast.yaml").read_text()
    assert [each["level"] for each in printgen.stats("my barrow")["pregens"]] == [4] * 6
    assert {each.code for each in printgen.check("my barrow")} <= {"to-check", "draft"}


@pytest.mark.parametrize(("packet", "skill"), [({}, 3), ({"level": 5}, 5)])
def test_a_newcomer_has_the_stated_level_or_else_the_partys(run, packet, skill):
    write(DWAIT, packet=packet, pregens=[{"class": "Knight", "skill": 3}])
    assert yaml.safe_load(run("pregens a.yaml -n 1").stdout)["pregens"][0]["skill"] == skill
