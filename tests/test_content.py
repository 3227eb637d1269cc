"""The bundled content is fit to use as it comes."""

import json

import jsonschema
import pytest
import yaml

import printgen
from printgen.games.registry import CONTENT_FILES
from printgen.support import bundled
from tests.making import DWAIT, GITS, SAMPLES, SYSTEMS


def content(system, part):
    return yaml.safe_load((bundled.CONTENT / system / f"{part}.yaml").read_bytes())[part]


@pytest.mark.parametrize(("system", "monsters"), [(GITS, 19), (DWAIT, 30)])
def test_party_and_bestiary(system, monsters):
    assert printgen.check(system=system) == printgen.check(SAMPLES[system]) == []
    found = printgen.stats(system=system)
    assert len(found["pregens"]) == 6
    assert len(found["bestiary"]) >= monsters
    assert all(each[key] for each in found["bestiary"] for key in ("icon", "tagline", "wants", "trick"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_plain_items_are_free_and_take_one_slot_unless_they_fit_a_fist(system):
    small = {"Chalk", "Coin", "Dice", "Key", "Ring", "String", "Whistle"} if system == "dungeon-gits" else ()
    gear = [{"name": each} if isinstance(each, str) else each for each in content(system, "gear")]
    plain = [each for each in gear if each.get("kind", "item") == "item"]
    assert len(plain) >= 38
    assert all((each.get("cost", 0), each.get("size", 1)) == (0, each["name"] not in small) for each in plain)


@pytest.mark.parametrize("system", SYSTEMS)
def test_generator_lists_are_long(system):
    lists = {name: len(items) for name, items in content(system, "generator").items()}
    assert lists["classes"] >= 30
    assert min(lists["possessions"], lists["hooks"], lists["knacks"] if system == GITS else 100) >= 100
    assert lists["first_names"] * lists["last_names"] > 10_000


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_schema_accepts_it_all_and_describes_every_key(run, system):
    schema = json.loads(run(f"schema --system {system}").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in (
        *(bundled.CONTENT / system / name for name in CONTENT_FILES),
        *SAMPLES[system].glob("*.yaml"),
    ):
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))
    assert not validator.is_valid({"pregens": [{"nmae": "Ada"}]})
    assert all(
        each["description"] for each in schema["properties"]["pregens"]["items"]["properties"].values()
    )
