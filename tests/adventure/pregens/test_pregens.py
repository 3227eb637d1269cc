import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.adventure.loading.load import load_text
from printgen.adventure.pregens.luck import Luck
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_yaml
from printgen.support.problems import Problems
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, complaints, in_new_process, write

HOUSE_RULES = ("exact_gear_bonus", "free_gear", "knacks_in_combat")


def rolled(system, count, level, seed, house_rules=()):
    """The party as `stats` sees it, once its YAML has been read back with no problem at all."""
    problems = Problems()
    source = load_text(
        f"system: {system}\nhouse_rules: {sorted(house_rules)}", "", problems, with_generator=True
    )
    text = party_yaml(source, Order(count, level, str(seed), names=True), problems)
    party = load_text(text, "rolled", problems).stats()["pregens"]
    assert list(problems) == []
    assert "waive" not in text
    return party


def assert_is_a_party(party):
    for key in ("name", "class", "hook"):
        assert len({each[key] for each in party}) == len(party)
    assert len({each["gear"][-1]["name"] for each in party}) == len(party)
    assert any(re.search("(?i)torch|lantern|lamp", line["name"]) for each in party for line in each["gear"])
    for each in party:
        assert each["icon"]
        assert len(party) == 1 or any(other["name"] in each["bond"] for other in party if other is not each)


@settings(max_examples=150)
@given(st.integers(1, 8), st.integers(1, 5), st.integers(), st.sets(st.sampled_from(HOUSE_RULES)))
def test_gits_are_legal_and_make_a_party(count, level, seed, house_rules):
    party = rolled(GITS, count, level, seed, house_rules)
    assert_is_a_party(party)
    assert len({knack for each in party for knack in each["knacks"]}) == 3 * count
    for each in party:
        assert (each["level"], each["overload"]) == (level, 0)
        assert (each["starting_copper"] in range(11, 17)) == (level == 1)
    if count >= 4:
        assert any(each["bashing"] > each["not_bashing"] for each in party)
        assert any(each["bashing"] < each["not_bashing"] for each in party)
        assert "exact_gear_bonus" in house_rules or any(
            each["attack"] > each["bashing"] >= 2 for each in party
        )


@given(st.integers(1, 8), st.integers(1, 20), st.integers())
def test_dwait_characters_are_legal_and_make_a_party(count, level, seed):
    party = rolled(DWAIT, count, level, seed)
    assert_is_a_party(party)
    assert {each["skill"] for each in party} == {level}
    assert count < 4 or min(each["defense"] for each in party) < 4 <= max(each["defense"] for each in party)


def test_gear_grows_with_the_level():
    best = [
        max(each["attack"] - each["bashing"] for each in rolled(GITS, 8, level, 1)) for level in (1, 3, 5)
    ]
    assert best == [1, 2, 3]


@pytest.mark.parametrize(
    ("options", "named"),
    [(GITS, True), (DWAIT, False), (f"{GITS} --no-names", False), (f"{DWAIT} --names", True)],
)
def test_names(run, options, named):
    party = yaml.safe_load(run(f"pregens --system {options}").stdout)["pregens"]
    assert ["name" in each for each in party] == [named] * 6
    assert not {"hp", "attack", "defense", "slams"} & set(party[0])


def test_a_seed_holds_in_any_process_and_on_any_python(run):
    line = f"pregens --system {GITS} --seed ogre"
    others = {in_new_process(*line.split(), env=os.environ | {"PYTHONHASHSEED": n}).stdout for n in "12"}
    assert others == {run(line).stdout}
    assert Luck("ogre").shuffled(range(8)) == [0, 5, 3, 4, 1, 2, 6, 7]


def test_a_chosen_seed_is_reported_and_written_down(run):
    first = run(f"pregens --system {DWAIT}")
    seed = re.search(r"seed (\d+)", first.stderr)[1]
    assert first.stdout.splitlines()[0].endswith(f"seed {seed}")
    assert run(f"pregens --system {DWAIT} --seed {seed}").stdout == first.stdout


def test_straight_to_sheets_or_through_a_pipe(run):
    line = f"pregens --system {GITS} -n 2 --level 3 --seed 5"
    run(f"{line} -o direct.pdf")
    text = run(line).stdout
    run("sheets - -o piped.pdf", input=text)
    assert reading.text("direct.pdf") == reading.text("piped.pdf")
    assert all(each["name"] in reading.text("piped.pdf") for each in yaml.safe_load(text)["pregens"])


def test_yaml_is_overwritten_only_by_force(run):
    Path("party.yaml").write_text("mine")
    assert "--force" in run(f"pregens --system {DWAIT} -o party.yaml", 1).stderr
    assert Path("party.yaml").read_text() == "mine"
    run(f"pregens --system {DWAIT} -o party.yaml --force")
    assert "6 pregens" in run("check party.yaml").stdout


def test_own_lists_replace_and_short_ones_repeat(run):
    pirate = {"name": "Pirate", "favours": "bashing", "knacks": ["Rigging"], "gear": ["Cutlass"]}
    write(
        GITS,
        gear=[{"name": "Cutlass", "kind": "weapon", "bonus": 1}],
        generator={
            "classes": [pirate],
            "hooks": ["Rum."],
            "first_names": ["Anne"],
            "last_names": ["Bones"],
            "replace": ["classes", "hooks", "first_names", "last_names"],
        },
    )
    result = run("pregens a.yaml -n 4 --seed 1")
    assert "[short-list]" in result.stderr
    party = json.loads(run("stats - --json", input=result.stdout).stdout)["pregens"]
    assert {(each["class"], each["hook"], each["attack"] - each["bashing"]) for each in party} == {
        ("Pirate", "Rum.", 1)
    }


def test_own_lists_extend(run):
    write(DWAIT, generator={"classes": [{"name": "Pirate"}]})
    classes = {each["class"] for each in yaml.safe_load(run("pregens a.yaml -n 60").stdout)["pregens"]}
    assert "Pirate" in classes
    assert len(classes) > 30


@pytest.mark.parametrize("system", SYSTEMS)
def test_init(run, system):
    assert "printgen build quest" in run(f"init quest --system {system}").stdout
    assert complaints(run("build quest")) == ""
    assert "The grinding floor" in reading.text("output/quest/gm.pdf")
    text = Path("quest/cast.yaml").read_text("utf-8")
    schema = Path("quest", re.match(r"# yaml-language-server: \$schema=(.*)", text)[1])
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text()))
    run(f"init quest --system {system}", 1)
    assert Path("quest/cast.yaml").read_text("utf-8") == text
