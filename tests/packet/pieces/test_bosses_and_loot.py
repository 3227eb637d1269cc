import json
import re
from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.making import DWAIT, GITS, git, monster, write

WAND = {"name": "Wand of Sparks", "charges": 7}


@pytest.mark.parametrize(
    ("attacks", "printed"),
    [
        ("Breathes fire.", "Attack Breathes fire."),
        ([{"name": "Stomp", "text": "All *fall*."}], "Stomp All fall."),
    ],
)
def test_a_gits_monster_has_attacks(run, attacks, printed):
    write(GITS, bestiary=[monster(GITS, attacks=attacks)], encounters=[{"name": "Den", "monsters": "Thing"}])
    run("build a.yaml")
    assert printed in reading.text("output/a/cards.pdf")
    assert reading.text("output/a/gm.pdf").count(printed) == 2
    assert len(json.loads(run("stats a.yaml --json").stdout)["bestiary"][0]["attacks"]) == 1


@pytest.mark.parametrize("system", [GITS, DWAIT])
def test_charges_are_boxes_on_the_card_and_the_sheet(run, system):
    def boxes(charges, line):
        pregen = git(gear=[line]) if system == GITS else {"gear": [line]}
        write(system, gear=[WAND | {"charges": charges}], pregens=[pregen])
        run("sheets a.yaml -o sheet.pdf")
        return len(reading.tick_boxes("sheet.pdf"))

    none = boxes(0, "Wand of Sparks")
    assert boxes(7, "Wand of Sparks") == none + 7
    assert boxes(7, "Wand of Sparks x2") == none + 14
    run("cards a.yaml -o card.pdf")
    assert len(reading.tick_boxes("card.pdf")) == 7


@pytest.mark.parametrize(
    "treasure",
    [
        ["12 copper", "wand of sparks"],
        ["12 copper", "The Wand of Sparks"],
        ["12 copper", "Wand of Sparks x2"],
        ["12 copper", "2 Wands of Sparks"],
        "12 copper; the Wand of Sparks.",
        "- 12 copper\n- Wand of Sparks",
    ],
)
def test_treasure_that_names_gear_refers_to_it(run, treasure):
    write(GITS, gear=[WAND], encounters=[{"key": "7", "name": "Vault", "treasure": treasure}])
    assert run("book a.yaml -o book.pdf").stderr == ""
    text = reading.text("book.pdf")
    assert re.search(r"(?i)12 copper · [\w ]*wands? of sparks[\w .]* \(p\. 2\)", text)
    assert "7 charges" in text
    assert "Lies in 7" in text
    assert any("(p." in words or "parks" in words for words, _ in reading.links("book.pdf")[1])


def test_cards_are_not_padded_with_writing_lines(run):
    run(f"cards {write(GITS, gear=[WAND], bestiary=[monster(GITS)])} --no-impose --backs none -o out.pdf")
    # A heading has a rule of its own, which is thicker.
    assert [
        [each for each in reading.rules("out.pdf", page) if each[3] - each[1] < 0.15] for page in (0, 1)
    ] == [[], []]


def test_prose_treasure_stays_as_typed(run):
    write(GITS, encounters=[{"name": "Vault", "treasure": "Rope; and a *hat*, worn."}])
    run("book a.yaml -o book.pdf")
    assert "Rope; and a hat, worn." in reading.text("book.pdf")


def test_mistakes_in_treasure(problems):
    start = "system: dwait\ngear: [{name: Wand of Sparks}]\nencounters:\n  - name: Vault\n    treasure:\n"
    [(line, severity, _, message)] = problems(start + "      - Rope\n      - Wand of Sparcs\n")
    assert (line, severity) == (7, "warning")
    assert 'did you mean "Wand of Sparks"' in message
    assert problems(start + "      - Rope: 50 ft\n")[0][:3] == (6, "error", "wrong-type")


@pytest.mark.parametrize("system", [GITS, DWAIT])
@pytest.mark.parametrize(
    "typed", ['On a 12, say "boom", loudly', ['On a 12, say "boom", loudly'], [{"Crits": 'say "boom"'}]]
)
def test_a_free_text_house_rule_is_shown_how_to_be_written(run, system, typed):
    [problem] = printgen.check(write(system, house_rules=typed))
    Path("b.yaml").write_text(f"system: {system}\n{problem.message.split('`')[-2]}", "utf-8")
    run("screen b.yaml -o screen.pdf")
    assert re.search("say .boom.", reading.text("screen.pdf"))


@pytest.mark.parametrize("typed", ["{}", "[]", "{a: [b]}", "{a: 1, b: 2}"])
def test_a_house_rule_of_any_shape_gets_a_message(problems, typed):
    [(line, severity, _, message)] = problems(f"system: dungeon-gits\nhouse_rules: [{typed}]")
    assert (line, severity, "`rules: [{title:" in message) == (2, "error", True)


def test_in_markdown_allies_who_are_no_monsters_stay_prose(run):
    Path("a.md").write_text(
        "---\nsystem: dwait\n---\n## 1. Hall\nFirst.\n\n**Allies:** the miller will help\nif he is paid.\n\n"
        "Bystanders: 2 Goblins\n\nLast.\n"
    )
    assert "a.md:7:1: warning" in run("book a.md -o book.pdf").stderr
    text = reading.text("book.pdf")
    assert re.search(r"First\. Allies: the miller will help if he is paid\. Last\. . 2 × Goblin by", text)
