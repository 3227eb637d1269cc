"""An adventure in Markdown."""

from pathlib import Path

import pytest

import printgen
from printgen.jobs.job import Job
from tests import reading

FRONT = "---\nsystem: dwait\n---\n"


def rooms(body):
    Path("a.md").write_text(FRONT + body, "utf-8")
    return [(room["key"], room["name"], room["monsters"]) for room in printgen.stats("a.md")["encounters"]]


@pytest.mark.parametrize(
    ("heading", "key"), [("1.", "1"), ("2A.", "2A"), ("-1A.", "-1A"), ("B3:", "B3"), ("Room 4:", "4")]
)
def test_a_key_starts_a_room(heading, key):
    assert rooms(f"## {heading} Hall\nMonsters: 2 Goblins") == [(key, "Hall", {"Goblin": "2"})]


@pytest.mark.parametrize("heading", ["10 ways to die", "1d6 rumours", "1\\. Background", "Level 2"])
def test_nothing_else_does(heading):
    assert rooms(f"# T\n## {heading}\nTwo goblins.") == []


@pytest.mark.parametrize(
    "line",
    [
        "**Monsters:** Ghoul, 2 Goblins",
        "**monsters**: [[Ghoul]]; 2 goblins.",
        "MONSTERS:\n- Ghoul\n- 2 Goblins",
    ],
)
def test_a_field_as_people_type_it(line):
    assert rooms(f"## 1. Hall\nDark.\n{line}\n\nDamp.") == [("1", "Hall", {"Ghoul": "1", "Goblin": "2"})]


def test_problems_are_at_the_files_own_lines():
    body = "# T\n## 1. Hall\n\nMonsters: Goblim\n\n| d6 | N |\n|-|-|\n| 1-4 | a |\n| 4-6 | b |\n"
    Path("a.md").write_text(f"{FRONT}{body}\n```printgen\nbestiary:\n  - {{name: X, skill: lots}}\n```\n")
    assert [(each.file, each.line) for each in printgen.check("a.md")] == [
        ("a.md", 7),
        ("a.md", 12),
        ("a.md", 16),
    ]


def test_a_folders_notes_stay_out():
    Path("README.md").write_text("---\nsystem: Linux\n---\n## 9. Not a room")
    rooms("## 1. Hall")
    assert [room["key"] for room in printgen.stats(".")["encounters"]] == ["1"]


def test_the_book_keeps_the_documents_order(run):
    rooms("# T\n## Aa\nOne\nline.\n## 1. Bb\n> Cc\n\nDd\n### Ee\nFf\n## Gg\nHh\n## 2. Ii\nJj")
    assert run("book a.md").stderr == ""
    text = reading.pages("output/book.pdf")[-1]
    places = [text.rindex(word) for word in ("Aa", "Bb", "Cc", "Dd", "Ee", "Ff", "Gg", "Hh", "Ii", "Jj")]
    assert places == sorted(places)
    letters = reading.letters_on("output/book.pdf", -1)
    assert reading.find(letters, "One")[0].y == reading.find(letters, "line")[0].y


def test_a_watched_folder_changes_only_when_it_is_edited():
    rooms("## 1. Hall")
    job = Job([Path()])
    job.load()
    assert not job.inputs.have_changed()
    Path("b.md").write_text(FRONT)
    assert job.inputs.have_changed()
