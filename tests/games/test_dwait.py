from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.adventure.loading.game.folder import game_named
from printgen.games.fighting import Combat
from printgen.games.views.tables import screen_tables
from tests import reading
from tests.making import DWAIT, codes, stats

GAME = game_named(DWAIT)


def matchup(skill, defense, /, **creature):
    pregen, monster = GAME.pregen(skill=skill, defense=defense), GAME.monster(name="It", **creature)
    return Combat(GAME, GAME.rules.fight).matchup(pregen, monster)


def test_reference_chances():
    odds = screen_tables(GAME)[0]
    assert {row[0]: row for row in odds.rows}["16"][odds.head.index("+3")] == "40%"
    pair = matchup(3, 2, skill=3, defense=4)
    assert pair.dealt.chance == pair.taken.chance == Fraction(1, 2)


@given(st.integers(1, 25), st.integers(-3, 25), st.integers(0, 25), st.none() | st.integers(-3, 25))
def test_odds_agree_with_icepool(skill, defense, its_skill, its_defense):
    pair = matchup(
        skill, defense, skill=its_skill, **({} if its_defense is None else {"defense": its_defense})
    )
    goal = 10 + (its_skill if its_defense is None else its_defense)
    assert pair.dealt.chance == (icepool.d20 + skill).probability(">=", goal)
    assert pair.taken.chance == (icepool.d20 + defense).probability("<", 10 + its_skill)


@pytest.mark.parametrize(
    ("gear", "defense"),
    [("Rope", 0), ("Leather armour", 2), ("Chain mail, Shield", 5), ("plate, Leather, Shield x2", 7)],
)
def test_defense_comes_from_the_best_suit_and_one_shield(gear, defense):
    found = stats(DWAIT, packet={"level": 3}, pregens=[{"gear": gear}])["pregens"][0]
    assert (found["skill"], found["slams"], found["defense"]) == (3, 3, defense)


def test_a_monster_takes_its_skill_in_slams_and_at_least_one():
    bestiary = [{"name": "A", "skill": 0}, {"name": "B", "skill": 5}, {"name": "C", "skill": 5, "slams": 2}]
    found = stats(DWAIT, bestiary=bestiary)["bestiary"]
    assert [(each["slams"], each["defense"]) for each in found] == [(1, None), (5, None), (2, None)]


@pytest.mark.parametrize(
    ("odd_one", "code"),
    [
        ({"skill": 0}, "skill-range"),
        ({"defense": 5, "gear": ["Leather"]}, "defense"),
        ({"gear": ["Leather", "Chain"]}, "armour-stack"),
        ({"skill": 2}, "party-skill"),
    ],
)
def test_each_breach_has_its_code_and_can_be_waived(odd_one, code):
    others = [{"class": "A"}, {"class": "B"}]
    assert codes(DWAIT, pregens=[*others, odd_one]) == [code]
    assert codes(DWAIT, pregens=[*others, odd_one | {"waive": [code]}]) == []


def test_a_stated_defense_stands():
    assert stats(DWAIT, pregens=[{"defense": 5, "gear": ["Leather"]}])["pregens"][0]["defense"] == 5


def test_the_screen_marks_every_second_turn_for_wandering_monsters(run):
    run("screen --system dwait -o screen.pdf")
    hour = "".join(letter.text for page in reading.letters("screen.pdf") for letter in page)
    assert "WWWR" in hour.replace(" ", "")
