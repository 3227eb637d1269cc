"""`pregens --again`."""

from pathlib import Path

import pytest

import printgen
from printgen.support.files.history import History

TOP = """system: dwait  # my favourite
packet: {level: 3}
pregens:
"""
PARTY = """  - name: Pip  # Sam's
    class: Knight
    gear: [Torch]
  - {name: Bob, class: Thief}
"""
ROOMS = """
encounters:
  - {key: 1, name: Hall, monsters: 2 Goblins}
"""


def party(path="a.yaml"):
    return printgen.stats(path)["pregens"]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_only_the_party_changes_and_the_history_has_the_old_one(run, encoding, newline):
    old = (TOP + PARTY + ROOMS).replace("\n", newline).encode(encoding)
    Path("a.yaml").write_bytes(old)
    assert run("pregens a.yaml --again --seed 1").stdout == "a.yaml\n"

    new = Path("a.yaml").read_bytes().decode(encoding)
    assert new.startswith(TOP.replace("\n", newline)) and new.endswith(ROOMS.replace("\n", newline))
    assert "# Sam's" in new and printgen.check("a.yaml") == []
    assert [each["skill"] for each in party()] == [3, 3]
    assert not {each["name"] for each in party()} & {"Pip", "Bob", ""}
    assert [each.path.read_bytes() for each in History(Path.cwd()).versions("a.yaml")] == [old]


def test_a_party_in_two_files_is_rolled_as_one_and_a_seed_repeats_it(run):
    Path("a.yaml").write_text(TOP + PARTY)
    Path("b.md").write_text(
        "---\nsystem: dwait\n---\n# Mill\n\n```printgen\npregens:\n  - {name: Cy, class: Thief}\n```\n"
    )
    assert run("pregens --again --seed 2 .").stdout.split() == ["a.yaml", "b.md"]
    first = party(".")
    assert len({each["class"] for each in first}) == 3
    run("pregens --again --seed 2 .")
    assert party(".") == first


def test_an_anchor_that_only_the_party_uses_goes_with_it(run):
    Path("a.yaml").write_text(TOP + PARTY.replace("[Torch]", "&kit [Torch]").replace("}", ", gear: *kit}"))
    run("pregens a.yaml --again")
    assert printgen.check("a.yaml") == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            TOP + PARTY.replace("[Torch]", "&kit [Torch]") + ROOMS.replace("}", ", treasure: *kit}"),
            "a.yaml:4:5: error: other text repeats part of a pregen, with a `*`; write that out",
        ),
        (
            "system: dwait\npregens:\n" + PARTY + "packet:\n  seated: Pip\n",
            'a.yaml:8: error: nothing was changed, since afterwards `seated` names no pregen: "Pip"',
        ),
    ],
    ids=["alias", "seated"],
)
def test_a_file_that_would_not_load_afterwards_is_left_as_it_is(run, text, said):
    Path("a.yaml").write_text(text)
    assert printgen.check("a.yaml") == []
    assert said in run("pregens a.yaml --again --seed 1", status=1).stderr
    assert Path("a.yaml").read_text() == text


@pytest.mark.parametrize("line", ["a.yaml -n 3", "a.yaml -o b.yaml", "--system dwait", "empty.yaml"])
def test_it_needs_a_party_in_the_files_and_writes_nowhere_else(run, line):
    Path("a.yaml").write_text(TOP + PARTY)
    Path("empty.yaml").write_text("system: dwait\n")
    assert "--again" in run(f"pregens --again {line}", status=2).stderr
    assert Path("a.yaml").read_text() == TOP + PARTY
