"""A room that nobody has read, and `accept`."""

import json
from pathlib import Path

import pytest

import printgen
from tests import reading

STORY = """\
---
system: dwait
packet: {level: 3}
pregens: [{class: Knight}, {class: Thief}]
---
# Barrow

## 1. Stair
Draft: a cold one blows.

Monsters: 2 Goblins
Draft: yes

## 2. Stage
**Draft:** Yes.
A puppet hangs here.

Monsters: Frost Giant
To check: Is it alive?

## 3. Well
Monsters: Frost Giant
Draft: yes
"""
VERDICTS = ("Easy", "Fair", "Risky", "Dangerous", "Deadly", "Stalemate")


@pytest.fixture
def story():
    Path("a.md").write_text(STORY)
    return Path("a.md")


def drafts():
    return [room["draft"] for room in printgen.stats("a.md")["encounters"]]


def test_a_draft_prints_its_mark_and_its_monsters_and_no_verdict(story, run):
    run("book a.md -o a.pdf")
    text = reading.text("a.pdf")
    assert [verdict for verdict in VERDICTS if verdict in text] == []
    assert all(each in text for each in ("Stair draft", "Goblins · draft", "Frost Giant", "a cold one blows"))
    assert [each.code for each in printgen.check(story)] == ["draft", "to-check"]
    assert len(json.loads(run("odds a.md --json").stdout)["encounters"]) == 3

    run("accept a.md --rooms 1")
    run("book a.md -o a.pdf")
    assert any(verdict in reading.text("a.pdf") for verdict in VERDICTS)


def test_only_a_monster_that_has_been_read_takes_the_cover(story, run):
    def cover():
        run("book a.md -o a.pdf")
        return {at.text for at in reading.letters_on("a.pdf", 0) if at.text > "\ue000"}

    plain = cover()
    run("accept a.md --rooms 1")
    goblin = cover()
    run("accept a.md")
    assert len({frozenset(each) for each in (plain, goblin, cover())}) == 3


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_accept_takes_out_those_lines_and_changes_nothing_else(story, run, line_end, encoding):
    story.write_text(STORY, encoding, newline=line_end)
    assert "Accepted 2 rooms" in run("accept a.md --rooms 2-3").stderr
    assert drafts() == [True, False, False]
    run("accept a.md")
    after = STORY.replace("Draft: yes\n", "").replace("**Draft:** Yes.\n", "")
    assert story.read_bytes() == after.replace("\n", line_end).encode(encoding)
    assert "No room there is a draft" in run("accept a.md").stderr


def test_in_yaml_too(run):
    text = (
        "system: dwait\nencounters:\n  - name: Hall  # mine\n    draft: true\n  - {name: Pit, draft: yes}\n"
    )
    Path("a.yaml").write_text(text)
    run("accept a.yaml")
    assert Path("a.yaml").read_text() == text.replace("    draft: true\n", "").replace(", draft: yes", "")


def test_nothing_is_written_if_a_room_is_unknown_or_the_text_has_an_error(story, run):
    assert "9" in run("accept a.md --rooms 1,9", 2).stderr
    story.write_text(broken := STORY.replace("2 Goblins", "2 Gobbos"))
    assert "a.md:11" in run("accept a.md", 1).stderr
    assert story.read_text() == broken
