"""A GM's own game, used as a GM would: checked, rolled, imported into and printed."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import jsonschema
import pytest
import yaml

import printgen
from printgen.games.registry import BUNDLED
from tests import reading
from tests.making import DWAIT, GITS, codes, complaints, git, stats, write

LAMPLIGHTERS = Path(__file__).parent.parent / "format_1" / "lamplighters"
WICK = {"name": "Wick", "nerve": 3, "wits": 2}
LEAST = "game: least\ntitle: Least\npregen: {stats: {pluck: {}}}\nmonster: {stats: {menace: {}}}\n"


@pytest.fixture
def lamps():
    shutil.copytree(LAMPLIGHTERS, "lamps")
    return "./lamps"


def game(text, **files):
    Path("mine").mkdir(exist_ok=True)
    for name, content in {"game": text, **files}.items():
        Path("mine", f"{name}.yaml").write_text(content, "utf-8")
    return "./mine"


def texts(*paths, **options):
    files = printgen.render(printgen.load(paths), **options)
    return {name.removesuffix(".pdf"): reading.text(BytesIO(pdf)) for name, pdf in files.items()}


def rolled(run, flags):
    return json.loads(run("stats - --json", input=run(f"pregens {flags}").stdout).stdout)["pregens"]


def test_a_whole_packet(lamps):
    party = [WICK | {"gear": ["Pole x9", {"name": "Hook", "kind": "weapon", "bonus": 2}]}]
    printed = texts(write(lamps, pregens=party, encounters=[{"key": 1, "monsters": "Ogre"}]), standees=True)
    assert all(
        each in printed["sheets"] for each in ("Quick wits", "2d6 + 5", "2d6 − 1", "Need 8.", "Trades")
    )
    assert "Threat 11 · Grit 8" in printed["gm"] and "The verdicts" in printed["gm"]
    assert "2d6 + Strike" in printed["bookmark"] and "Nerve + Quick wits = 4 + Level" in printed["screen"]
    assert "Odds of 2d6" in printed["screen"] and "Ogre" in printed["standees"]


def test_tracks_and_slots_are_as_long_as_their_numbers(lamps, run):
    run(f"sheets {write(lamps, pregens=[WICK])} --no-impose --fillable -o s.pdf")
    assert len(reading.tick_boxes("s.pdf")) == 12 and "0 of 7 slots" in reading.text("s.pdf")


def test_a_duel_is_exact(lamps, run):
    write(lamps, pregens=[WICK], bestiary=[{"name": "Fog", "threat": 9}])
    [duel] = json.loads(run("odds a.yaml --json").stdout)["duels"]
    assert (duel["hit"], duel["hurt"]) == (pytest.approx(21 / 36), pytest.approx(26 / 36))


def test_unlike_dice_are_fought_truly(run):
    fight = "fight: {pregen_deals: 7d9kh1 - 4, monster_deals: 5d11 / 9, pregen_lasts: 9, monster_lasts: 14}"
    cast = {"pregens": [{"pluck": 1}], "bestiary": [{"name": "It", "menace": 1}]}
    write(game(LEAST + fight), **cast, encounters=[{"key": 1, "monsters": "It", "allies": "It"}])
    odds = json.loads(run("odds a.yaml --json").stdout)
    assert 0.1 < odds["duels"][0]["win"] == pytest.approx(odds["encounters"][0]["win"], abs=0.01)
    assert "Not counted: It (ally)." in run("odds a.yaml").stdout


def test_checks_give_their_code_and_can_be_waived(lamps):
    [problem] = printgen.check(write(lamps, pregens=[WICK | {"wits": 4}]))
    assert (
        problem.code == "points" and "Wick has Nerve 3 and Quick wits 4; make them total 5" in problem.message
    )
    assert codes(lamps, pregens=[WICK | {"wits": 4, "waive": "points"}]) == []
    assert codes(lamps, pregens=[WICK | {"nerve": 7}]) == ["limit"]
    assert codes(lamps, pregens=[WICK | {"trades": ["Glazing"]}]) == ["trades-count"]


@pytest.mark.parametrize("level", [1, 3])
def test_with_no_lists_it_rolls_named_pregens_with_hooks_and_bonds(lamps, run, level):
    party = rolled(run, f"--system {lamps} --level {level} --seed 1")
    assert {each["nerve"] + each["wits"] for each in party} == {4 + level}
    assert all(each["name"] and each["hook"] and each["bond"] and not each["trades"] for each in party)


def test_lists_and_gear_come_from_beside_the_game(lamps, run):
    Path("lamps/generator.yaml").write_text("generator: {trades: [A, B, C, D]}")
    Path("lamps/gear.yaml").write_text(
        "gear: [{name: Hook, kind: weapon, bonus: points - 4}, {name: Cart, size: 20}]"
    )
    party = rolled(run, f"--system {lamps} -n 2 --seed 1")
    assert sorted(trade for each in party for trade in each["trades"]) == list("ABCD")
    assert [(each["strike"] - each["nerve"], each["slots_used"]) for each in party] == [(1, 1)] * 2
    assert codes(lamps, pregens=[WICK]) == ["missing-key"]


def test_a_path_is_from_beside_the_file_that_has_it(lamps, run, monkeypatch):
    Path("caves.md").write_text(
        "# Caves\n\n## 1. Hall\nTwo husks wait.\n\nHusk: AC 7 [12], HD 3\n\n## 2. Pit\nDark.\n"
    )
    run(f"init nights/one --system {lamps}")
    run(f"import caves.md --as adventure --system {lamps} -o nights/two")
    run(f"pregens --system {lamps} -o nights/party.yaml")
    monkeypatch.chdir("nights/one")
    assert complaints(run("build")) == "" and run("check ../party.yaml --strict")
    assert [(each["name"], each["threat"]) for each in printgen.stats("../two")["bestiary"]] == [("Husk", 10)]
    jsonschema.validate(
        yaml.safe_load(Path("cast.yaml").read_bytes()), json.loads(Path("printgen.schema.json").read_text())
    )


def test_a_game_may_be_in_its_adventures_folder(lamps):
    shutil.copytree("lamps", "night/rules")
    write("./rules", "night/a.yaml", pregens=[WICK])
    write(".", "lamps/a.yaml", pregens=[WICK])
    assert [len(printgen.stats(folder)["pregens"]) for folder in ("night", "lamps")] == [1, 1]


def test_a_game_yaml_with_no_game_is_content():
    write(DWAIT, "game.yaml", bestiary=["Ghoul"], gm_pages=[{"text": "The rules of the\ngame: none."}])
    assert printgen.check(".") == [] and printgen.stats(".")["system"] == DWAIT


def test_the_least_game_prints_and_says_nothing_of_forecasts(run):
    run(f"init night --system {game(LEAST)}")
    assert complaints(run("build night")) == ""
    write(
        "./mine",
        pregens=[{"pluck": 3}],
        bestiary=[{"name": "It", "menace": 4}],
        encounters=[{"key": 1, "monsters": "It"}],
    )
    printed = texts("a.yaml")
    assert "Menace 4" in printed["gm"] and not any(
        each in printed["gm"].lower() for each in ("forecast", "fight")
    )
    assert "game.yaml:3" in run("pregens --system mine", 1).stderr
    assert "has no levels" in run("pregens --system mine --level 2", 2).stderr


def test_stats_may_have_any_name_and_words_stay_words():
    stats_ = "{def: {}, in: {label: <b>In</b>}, Defence: {default: def + in}, força: {default: 2}}"
    game(LEAST.replace("{pluck: {}}", stats_ + ', rolls: {"<i>Go*": d6 + defence + FORÇA}'))
    [found] = stats("./mine", pregens=[{"def": 1, "in": 2}])["pregens"]
    assert (found["defence"], found["força"]) == (3, 2)
    printed = texts("a.yaml")
    assert (
        "<b>In</b>" in printed["sheets"] and "d6 + 5" in printed["sheets"] and "<i>Go*" in printed["bookmark"]
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_a_copy_prints_the_same_packet(run, name):
    assert name in run("games").stdout
    run(f"games {name} -o copy")
    assert printgen.check("copy") == []
    ours, theirs = (printgen.load(system=each) for each in (name, "./copy"))
    assert printgen.render(ours) == printgen.render(theirs)
    assert rolled(run, f"--system {name} --seed 3") == rolled(run, "--system ./copy --seed 3")
    assert "already there" in run(f"games {name} -o copy", 1).stderr


def test_based_on_adds_a_stat_and_takes_entries_out(run):
    game(
        "game: x\nbased_on: dungeon-gits\ncredit: Mine.\nfight:\n"
        "pregen:\n  stats: {luck: {default: 2, track: boxes}}\n  lists: {knacks: }\n"
        "  rolls: {Defend: , Attack: 3d6 + bonus}\n  checks: {hp: }",
        bestiary="bestiary: [{name: Goblin, hp: 4}, {name: Elder, based_on: Ogre, ds: 12}]",
    )
    assert printgen.check("mine") == []
    ada = {"name": "Ada", "bashing": 2, "not_bashing": 1, "hp": 20, "gear": ["Dagger"]}
    found = stats("./mine", pregens=[ada], bestiary=["Goblin", "Elder", "Troll"])
    assert [(each["ds"], each["hp"]) for each in found["bestiary"]] == [(6, 4), (12, 14), (12, 18)]
    printed = texts("a.yaml")
    assert all(each in printed["sheets"] for each in ("Luck", "3d6 + 1", "Dagger. Beat their DS"))
    assert "Reach their DS" not in printed["sheets"] and "Mine." in printed["bookmark"]
    assert "knacks" not in run("pregens --system mine").stdout


def test_numbers_reach_every_piece_of_dungeon_gits(run):
    numbers = {"base_hp": 12, "target": 9, "copper_a_bonus": 3, "hero_dice": 2, "starting_points": 4}
    party, gear = [git(not_bashing=2, gear=["Dagger", "Chain"])], [{"name": "Bow", "notes": "Warped."}]
    [ada] = stats(GITS, numbers=numbers, pregens=party, gear=gear)["pregens"]
    assert (ada["hp"], ada["spent"]) == (14, 9)
    printed = texts("a.yaml")
    assert "Need 9. 58%" in printed["sheets"] and "Need 10" not in printed["sheets"]
    assert "vs 9" in printed["bookmark"] and "6 copper" in printed["cards"]
    assert (
        "HP is 12 + Bashing" in printed["screen"]
        and "+2d6" in printed["screen"]
        and "+3d6" not in printed["screen"]
    )
    assert all("Base HP: 12, not 10." in printed[file] for file in ("gm", "screen"))
    assert {each["bashing"] + each["not_bashing"] for each in rolled(run, "a.yaml")} == {4}


def test_numbers_reach_dwaits_gear_tracker_and_forecasts(run):
    numbers = {"chain": 5, "base_target": 12, "turn_minutes": 15, "torch_turns": 4}
    assert (
        stats(DWAIT, numbers=numbers, pregens=[{"gear": "Chain"}], bestiary=["Orc"])["pregens"][0]["defense"]
        == 5
    )
    [duel] = json.loads(run("odds a.yaml --json").stdout)["duels"]
    assert duel["hurt"] == pytest.approx(7 / 20)
    printed = texts("a.yaml")
    assert "chain 5" in printed["bookmark"] and "Torches 4 turns each" in printed["screen"]


@pytest.mark.parametrize(
    ("sections", "mend"),
    [
        ({"house_rules": {"base_hp": 12}}, "`numbers: {base_hp: 12}`"),
        ({"house_rules": ["Base HP = 12"]}, "`numbers: {base_hp: 12}`"),
        ({"numbers": {"base_hps": 12}}, "did you mean `base_hp`?"),
        ({"numbers": {"free_gear": True}}, "`house_rules: [free_gear]`"),
        ({"numbers": {"target": "nine"}}, "write digits only"),
        ({"numbers": {"target": 9.5}}, "write digits only"),
    ],
)
def test_a_house_rule_in_the_wrong_form(sections, mend):
    [problem] = printgen.check(write(GITS, **sections))
    assert problem.severity == "error" and problem.line and mend in problem.message


def test_only_a_games_own_braces_hold_formulas(lamps):
    Path("lamps/rules.yaml").write_text("rules: [{id: a, text: 'Roll {2d6 + wits} for {target + 1}.'}]")
    screen = texts(write(lamps, rules=[{"text": "Mine: {target}, {target + 1}."}]))["screen"]
    assert "Roll 2d6 + Quick wits for 9." in screen and "Mine: 8, {target + 1}." in screen


def test_a_games_monsters_and_gear_follow_its_numbers(lamps):
    Path("lamps/bestiary.yaml").write_text("bestiary: [{name: Fog, threat: 5, trick: 'Need {target + 2}.'}]")
    [fog] = stats(lamps, numbers={"target": 9}, bestiary=["Fog"])["bestiary"]
    assert fog["trick"] == "Need 11."


def test_a_game_may_be_in_memory():
    files = {"rules/game.yaml": LEAST, "a.yaml": "{system: ./rules, pregens: [{name: Ada, pluck: 7}]}"}
    assert "7 Pluck" in reading.text(BytesIO(printgen.render(printgen.load(texts=files))["sheets.pdf"]))


def test_tunnel_goons(run):
    goon = {"level": 3, "brute": 3, "skulker": 1, "erudite": 1, "extra_slots": 1, "gear": ["Rope x11"]}
    found = stats("tunnel-goons", pregens=[goon], bestiary=["Troll", "Red Dragon"])
    assert [found["pregens"][0][key] for key in ("health", "slots")] == [11, 9]
    assert [each["ds"] for each in found["bestiary"]] == [13, 16]
    sheet = texts("a.yaml")["sheets"]
    assert all(each in sheet for each in ("2d6 + 1", "2d6 − 1", "Nate Treme, CC BY 4.0"))
    assert codes("tunnel-goons", pregens=[goon | {"extra_slots": 3, "brute": 4}]) == ["points", "bad-value"]
    assert {len(each["gear"]) for each in rolled(run, "--system tunnel-goons -n 8")} == {3}
    assert len((BUNDLED["tunnel-goons"] / "game.yaml").read_text("utf-8").splitlines()) <= 60
