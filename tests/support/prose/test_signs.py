"""Markdown and YAML lose no sign and no word without saying so."""

from pathlib import Path

import pytest

from printgen.support.prose.markdown import markdown
from tests import reading
from tests.making import DWAIT, GITS, git, monster, stats, words, write

SIGNS = [
    "- 2 to hit",
    "+ 1 with a torch",
    "+ Skill by day",
    ">9: it wakes",
    "> 9: it wakes",
    ">= 12 it runs",
    "> 10 feet up",
    ">Skill: a hit",
    "d6*Skill or d4*Level",
    "(2+1)*3 or (1+1)*4",
    "2**3 or 4**2",
    "# of guards: 3",
    "# Appearing: 1d6",
    "10` by 20`",
]
PAGE = "system: dwait\ngm_pages:\n  - title: T\n"


def test_signs_are_printed(run):
    write(GITS, bestiary=[monster(GITS, f"M{n}", notes=f"Start\n\n{typed}") for n, typed in enumerate(SIGNS)])
    assert run("cards a.yaml --backs none -o out.pdf").stderr == ""
    assert [typed for typed in SIGNS if typed not in reading.text("out.pdf")] == []


@pytest.mark.parametrize(
    ("typed", "markup"),
    [
        ("- Rats\n- Bats", 'data-mark="•"'),
        ("- 2 rats\n- A bat", 'data-mark="-">A bat'),
        ("- Rats\n- >9 bats", "&gt;9 bats"),
        ("> It is dark.", "<blockquote>"),
        ("> 3 goblins sit round a fire, and look up.", "<blockquote>"),
        ("> The door is\n> 10 feet wide.", "<br>\n10 feet"),
        ("# The trap", "<h1>"),
        ("# 4. The trap", "<h1>"),
        ("*rat*s", "<em>rat</em>s"),
        ("*Deal d6*Skill now*", "<em>Deal d6*Skill now</em>"),
        ("**Bold**ly and un**done**", "<strong>Bold</strong>ly and un<strong>done</strong>"),
    ],
)
def test_formatting_is_still_formatting(typed, markup):
    assert markup in markdown(typed)


def test_a_cell_too_many_is_named_kept_and_spoils_nothing(run):
    Path("a.yaml").write_text(
        PAGE
        + "    text: |\n      A **Loud**\n\n      | d4 | Noise |\n      |-|-|\n      | 1 | Drip | Extra |\n"
    )
    assert 'a.yaml:9:7: warning: the row "| 1 | Drip | Extra |"' in run("build a.yaml").stderr
    assert "Drip | Extra" in reading.text("output/a/gm.pdf")
    assert "Bold" in reading.find(reading.letters_on("output/a/gm.pdf", 2), "Loud")[0].font


def test_a_table_that_is_too_wide_is_named(run):
    wide = "|".join(words(14, "Column"))
    notes = "\n    ".join(["|A|B|", "|-|-|", "", f"|{wide}|", "|-" * 14 + "|"])
    Path("a.yaml").write_text(f"system: {GITS}\nbestiary:\n- name: Orc\n  notes: |\n    {notes}\n")
    said = run("cards a.yaml", 1).stderr
    assert said.startswith("a.yaml:8:5: error")
    assert 'its table "|Column0x|' in said


@pytest.mark.parametrize(
    ("content", "line", "code"),
    [
        (PAGE + "    text: In room # 4, under the bed\n", 4, "lost-text"),
        (PAGE + "    text: The # of guards is 3\n", 4, "lost-text"),
        (PAGE + "    text: # 4 is locked\n", 4, "lost-text"),
        (PAGE + "    text:\n      # The trap\n      It is a pit.\n", 5, "lost-text"),
        (PAGE + "    text:\n      It is a pit.\n\n      ## The end\n", 7, "lost-text"),
        (PAGE + "    text: |\n      | A | B | C |\n      |-|-|\n", 5, "table-cells"),
        (PAGE + "    text: '" + "> " * 40 + "Deep'\n", 4, "nested-text"),
        ("system: dwait\nroll_tables:\n- title: T\n  rows:\n  - Cell # 2\n", 5, "lost-text"),
        ("system: dwait\nroll_tables:\n- title: T\n  rows:\n  - Rats\n    - Bats\n", 6, "joined-items"),
        ("system: dwait\npregens:\n- gear:\n  - Rope\n    - Torch\n", 5, "joined-items"),
    ],
)
def test_slips_are_warnings(problems, content, line, code):
    assert [found[:3] for found in problems(content)] == [(line, "warning", code)]


@pytest.mark.parametrize(
    "content",
    [
        PAGE + "    text: A pit  # 4 feet deep, if asked\n",
        PAGE + "    text: A pit # mend this\n",
        PAGE + "    text: A pit\n      # Mend this.\n    # 4 more to come\n",
        PAGE + "    text:\n      A pit.\n  # The next page\n",
        PAGE + "    text: |\n      Room # 4\n      # The trap\n",
        "system: dwait\npacket:\n  # Who is coming\n  paper: a4 # 210 mm\n  runs: 2 # 3 if need be\n",
        "system: dwait\nencounters:\n- key: 1 # 1st\n  name: E\n  monsters:\n    Goblin: 1d6 # 3 or so\n",
    ],
)
def test_true_comments_are_quiet(problems, content):
    assert problems(content) == []


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("Plank 2 x 4", "Plank 2 x 4", 1),
        ("Plank 2×4", "Plank 2×4", 1),
        ("Plank 2 x 4 x3", "Plank 2 x 4", 3),
        ("Dagger +1 x 2", "Dagger", 2),
        ("Rope 50 ft x 2", "Rope 50 ft", 2),
    ],
)
def test_a_size_is_not_a_count(typed, name, count):
    [line] = stats(GITS, pregens=[git(level=2, bashing=3, gear=[typed])])["pregens"][0]["gear"]
    assert (line["name"], line["count"]) == (name, count)


def test_a_numbered_monster_still_takes_a_count(run):
    write(DWAIT, bestiary=[monster(DWAIT, "Orcs 2")], encounters=[{"name": "E", "monsters": "Orcs 2 x 3"}])
    run("build a.yaml")
    assert "3 × Orcs 2" in reading.text("output/a/gm.pdf")
