"""More players turn up than there are pregens."""

import re
from pathlib import Path

import pytest

import printgen
from tests import reading
from tests.making import DWAIT, GITS, SYSTEMS, write


def suggested(stderr):
    return re.search("`printgen (pregens .*?)`", stderr)[1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_suggested_command_fills_the_table_as_typed(run, system):
    Path("my game").mkdir()
    run(f"pregens --system {system} --level 2 --seed 1 -o 'my game/party.yaml'")
    for players in (8, 9):
        write(system, "my game/a.yaml", packet={"players": players})
        run(suggested(run("check 'my game'").stderr))
        assert printgen.check("my game") == []
    party = printgen.stats("my game")["pregens"]
    assert [each["level" if system == GITS else "skill"] for each in party] == [2] * 9


def test_beside_a_lone_file_it_says_to_name_both(run):
    write(DWAIT, packet={"level": 3}, pregens=[{"name": "Bo"}])
    said = run("build a.yaml --players 3 --include roster").stderr
    assert "name walk-ups.yaml too" in said
    run(suggested(said))
    party = printgen.stats(["a.yaml", "walk-ups.yaml"])["pregens"]
    assert [(each["skill"], bool(each["name"])) for each in party] == [(3, True)] * 3


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(8))
def test_newcomers_repeat_nothing_and_have_bonds_into_the_party(run, system, seed):
    # The same seed would deal the same things again.
    run(f"pregens --system {system} --seed {seed} -o party.yaml")
    assert run(f"pregens party.yaml -n 2 --seed {seed} -o more.yaml").stderr == ""
    party = printgen.stats(["party.yaml", "more.yaml"])["pregens"]
    for key in ("hook", "class"):
        assert len({each[key] for each in party}) == 8
    if system == GITS:
        assert len({each["name"].split()[-1] for each in party}) == 8
        assert len({knack for each in party for knack in each["knacks"]}) == 24
    labels = "|".join(re.escape(each["label"]) for each in party[:6])
    assert len({re.search(labels, each["bond"])[0] for each in party[6:]}) == 2
    everyone = "|".join(re.escape(each["label"]) for each in party)
    assert len({re.sub(everyone, "", each["bond"]).lower() for each in party}) == 8


def test_a_party_that_is_being_rolled_over_gets_no_bonds(run):
    write(GITS)
    run("pregens . --seed 1 -o party.yaml")
    run("pregens . --seed 2 -o party.yaml --force")
    party = printgen.stats(".")["pregens"]
    assert all(any(other["name"] in each["bond"] for other in party) for each in party)


@pytest.mark.parametrize("paper", ["letter", "a4", "letter --large-print"])
@pytest.mark.parametrize(("level", "points", "hp"), [(1, 3, 10), (5, 7, 22)])
def test_a_blank_sheet_shows_how_to_make_a_git(run, paper, level, points, hp):
    gear = [{"name": "Lamp", "cost": 4}, {"name": "Doom Blade", "based_on": "Longsword"}]
    write(GITS, packet={"level": level}, gear=[*gear, {"name": "Dagger", "icon": "key"}])
    assert run(f"sheets a.yaml --blank --paper {paper} -o blank.pdf").stderr == ""
    assert len(reading.pages("blank.pdf")) == (2 if "large" in paper else 1)
    text = reading.text("blank.pdf")
    phrases = [f"Split {points} between", f"HP {hp} + Bashing", "Any 3 skills", "Roll 1d6 + 10 copper"]
    phrases += [
        "4 copper Lamp",
        "10 copper +1 Dagger, Sling, Hide (armour, 2 slots)",
        "30 copper +3 Longsword",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "Doom" not in text
