"""Forms, and the splices that they write."""

import re
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.adventure.editing.filling import filled, waived
from printgen.adventure.editing.forms import SECTIONS, Form, fields_of, form_at, model_of
from printgen.adventure.editing.mending import respelt
from printgen.adventure.editing.revising import value_of, with_value
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.game.folder import game_named
from printgen.adventure.loading.schema import content_schema
from printgen.model.entry import about
from printgen.model.fields import one_of
from printgen.support.problems import Mistake
from tests.making import SYSTEMS

WAYS = [
    """# top
bestiary:
  - name: Grak  # one
    # two
    skill: 4  # three
    notes: |  # four
      Long # not a comment

      text.
    rulings:
      - First  # five
      - Second
    attacks: [Bite, {name: Claw, slams: 2}]  # six

  # seven
  - {name: Other, skill: 1}
# last""",
    "Bestiary:\n-   Skill: 4\n    name: Grak\n    notes:\n    rulings: [First]\n- Orc  # one\n",
    "{bestiary: [{name: Grak, skill: &big 4, rulings: []}, {name: Other, skill: *big}]}  # one\n",
    "bestiary: [Grak, Orc]  # one",
]
TEXTS = st.text("ab 1:#-,[]{}'\"\n&*|é", min_size=1, max_size=12).map(str.strip).filter(bool)
VALUES = st.one_of(TEXTS, st.just(""), st.lists(TEXTS | st.fixed_dictionaries({"name": TEXTS}), max_size=3))
KEYS = st.sampled_from(["skill", "notes", "rulings", "attacks", "wants"])


def comments(text):
    return sorted(re.findall(r"# (top|one|two|three|four|five|six|seven|last)\b", text))


@pytest.mark.parametrize("way", WAYS)
@given(st.lists(st.tuples(KEYS, VALUES), min_size=1, max_size=4))
def test_any_value_is_written_as_it_is_and_all_else_stays(way, changes):
    script = Typescript("a.yaml", way)
    for key, value in changes:
        if "&big" in script.text and key == "skill" and not value:
            continue
        (entry, _), (other, _) = script.entries("bestiary")
        script = with_value(script, entry, key, value)
        (changed, _), (same, _) = script.entries("bestiary")
        fields = value_of(changed) if value_of(changed) != "Grak" else {}
        assert {name.lower(): each for name, each in fields.items()}.get(key, "") == value
        assert (value_of(same), comments(script.text)) == (value_of(other), comments(way))


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("skill", "5", "skill: 4  #", "skill: 5  #"),
        ("skill", "", "    skill: 4  # three", "    # three"),
        ("wants", "Gold", "# six\n", "# six\n    wants: Gold\n"),
        ("rulings", ["First", "Second", "Third"], "Second\n", "Second\n      - Third\n"),
        ("rulings", ["First"], "      - Second\n", ""),
        ("attacks", ["Bite", {"name": "Claw", "slams": "3"}], "slams: 2", "slams: 3"),
        ("attacks", [{"name": "Claw", "slams": "2"}], "Bite, ", ""),
        (
            "notes",
            "Two\nlines",
            "|  # four\n      Long # not a comment\n\n      text.",
            "|-  # four\n      Two\n      lines",
        ),
    ],
)
def test_a_splice_is_small(key, value, old, new):
    script = Typescript("a.yaml", WAYS[0])
    assert with_value(script, script.entries("bestiary")[0][0], key, value).text == WAYS[0].replace(old, new)


def test_what_other_entries_share_is_not_taken_out():
    script = Typescript("a.yaml", WAYS[2])
    (first, _), (second, _) = script.entries("bestiary")
    for entry, value in ((first, ""), (second, "2")):
        with pytest.raises(Mistake):
            with_value(script, entry, "skill", value)


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize("name", SYSTEMS)
def test_a_form_has_the_schemas_fields(name, section):
    system = game_named(name)
    entry = content_schema(system)["properties"][section]["items"]
    described = entry.get("anyOf", [entry])[-1]["properties"]
    form = {field.key: field.help for field in fields_of(model_of(system, section))}
    assert form == {key: each["description"] for key, each in described.items()}


def test_a_new_field_needs_no_new_code():
    system = game_named("dwait")

    class Moody(system.monster):
        mood: Annotated[str, one_of("glum", "glad")] = about("How it feels.")

    [mood] = (each for each in fields_of(Moody) if each.key == "mood")
    assert (mood.kind, mood.schema["enum"], mood.help) == ("choice", ["glum", "glad"], "How it feels.")


def fill(game, section, key, value, index=0):
    script = list(game.scripts.values())[-1]
    return game.make(*filled(form_at(script, section, index, game.adventure), key, value, game.scripts)[1])


def test_numbers_and_breaches_follow_the_fields(game):
    ada = game(
        a_yaml="system: dungeon-gits\npregens: [{name: Ada, bashing: 2, not_bashing: 1, knacks: 'A, B, C'}]"
    )
    before = dict(form_at(ada.script, "pregens", 0, ada.adventure).numbers())
    fill(ada, "pregens", "bashing", "3")
    form = form_at(ada.script, "pregens", 0, ada.adventure)
    assert int(dict(form.numbers())["Hit points"]) == int(before["Hit points"]) + 1
    assert {field.key: value for field, value, _ in form.controls()}["knacks"] == ["A", "B", "C"]
    [[fix]] = (each.cause_and_mend()[1].fixes for each in ada.problems)
    ada.make(waived(form, fix.value))
    assert ada.complaints == []


@pytest.mark.parametrize("name", ["Goblin", "Basilisk"])
@pytest.mark.parametrize("is_listed", [False, True])
def test_a_bundled_monster_keeps_its_numbers_when_one_field_is_changed(game, name, is_listed):
    den = game(
        a_yaml=f"system: dwait\nencounters: [{{name: Den, monsters: {name}}}]\n"
        + is_listed * f"bestiary:\n- {name}\n"
    )
    [before] = den.adventure.bestiary
    form = (
        form_at(den.script, "bestiary", 0, den.adventure)
        if is_listed
        else Form("bestiary", den.script, None, before, den.adventure)
    )
    den.make(*filled(form, "wants", "A nap.", den.scripts)[1])
    fill(den, "bestiary", "name", "Grak")
    [after] = den.adventure.bestiary
    assert (after.name, after.wants) == ("Grak", "A nap.")
    assert (after.skill, after.morale, after.trick) == (before.skill, before.morale, before.trick)
    assert (den.creatures("monsters"), den.complaints) == ({"Grak": "1"}, [])


def test_a_new_name_goes_wherever_the_old_one_was_listed(game):
    story = "## 1. Den\nThe Husk Lord and a [[Husk]] hate the [[husks|rest]]. A husk sulks.\n\n"
    story += "Monsters: 3 Husks (wet), Husk Lord\n"
    cast = (
        "bestiary:\n- {name: Husk, skill: 1}\n- {name: Husk Lord, based_on: Husk}\n"
        "encounters:\n- {name: Pit, monsters: {Husk: 2}, maybe: [Husk x3]}\n"
    )
    den = game(a_md=f"---\nsystem: dwait\n---\n{story}", b_yaml=cast)
    new = "Grak, the Dry"
    fill(den, "bestiary", "name", new)
    assert [den.creatures("monsters", room) for room in (0, 1)] == [{new: "3", "Husk Lord": "1"}, {new: "2"}]
    assert (den.creatures("maybe", 1), den.complaints) == ({new: "3"}, [])
    assert f"The Husk Lord and a [[{new}]] hate the [[{new}|rest]]. A husk sulks." in den.script.text


@pytest.mark.parametrize(
    "story",
    [
        "## 1. Den\nAn oger.\n\nMonsters: Orc,\n2 Ogers",
        "## 1. Den\nMonsters:\n- Orc\n- Oger",
        "## 1. Den\nMonstres: Ogre",
        "## 1. Den\nSee [[Denn]], and [[Ogre]].",
        "## 1. Den\nExits: north outsde",
        "```printgen\nbestiary: [{name: Eel, skil: 1, morale: 7}]\n```",
        "```printgen\nbestiary: [{name: Eel, skill: 1, icon: snaek}]\n```",
        "```printgen\ngear: [{name: Club, Kind: Wepon}]\n```",
        "```printgen\nbestiary: [{name: 'Grak, the Red', skill: 1}]\n"
        "encounters: [{name: A, monsters: {Grak the Red: 1}}]\n```",
    ],
)
def test_a_guess_at_what_was_meant_mends_the_problem(game, story):
    den = game(a_md=f"---\nsystem: dwait\n---\n{story}\n")
    [problem] = den.problems
    [fix] = problem.cause_and_mend()[1].fixes
    den.make(respelt(den.script, [(problem.line, problem.column)], fix.subject, fix.value))
    assert den.complaints == []


@pytest.mark.parametrize(("system", "has_dice"), [("cairn", True), ("dwait", False)])
def test_gear_has_a_die_only_in_a_game_of_dice(game, system, has_dice):
    rope = game(a_yaml=f"system: {system}\ngear: [{{name: Rope}}]")
    form = form_at(rope.script, "gear", 0, rope.adventure)
    assert ("die" in [field.key for field, _, _ in form.controls()]) == has_dice
