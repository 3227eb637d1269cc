from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

import printgen
from printgen.adventure.loading.game.folder import game_named
from printgen.games.fighting import Combat
from printgen.games.formulas.wording import percent
from printgen.games.views.tables import screen_tables
from tests import reading
from tests.making import GITS, codes, git, stats, write

GAME = game_named(GITS)


def matchup(bonus, ds):
    """Of a git who adds that much to attack and to defend."""
    pregen, monster = GAME.pregen(bashing=bonus, not_bashing=0), GAME.monster(name="It", ds=ds, hp=1)
    return Combat(GAME, GAME.rules.fight).matchup(pregen, monster)


def derived(house_rules=(), **changes):
    return stats(GITS, house_rules=house_rules, pregens=[git(**changes)])["pregens"][0]


def fractions(text):
    return [Fraction(each) for each in text.split()]


def test_reference_chances_of_a_test():
    rows = {bonus: chances for bonus, *chances in screen_tables(GAME)[0].rows}
    assert [rows[f"+{bonus}"][0] for bonus in range(5)] == [
        *map(percent, fractions("1/6 5/18 5/12 7/12 13/18"))
    ]
    assert rows["+1"][1:] == [*map(percent, fractions("20/27 613/648 965/972"))]


@pytest.mark.parametrize(
    ("ds", "attack", "defend"),
    [(6, "11/12 145/36", "1/12 1/9"), (10, "5/12 35/36", "7/12 14/9"), (15, "0 0", "1 6")],
)
def test_reference_blows(ds, attack, defend):
    dealt, taken = matchup(3, ds).dealt, matchup(2, ds).taken
    assert [dealt.chance, dealt.mean, taken.chance, taken.mean] == fractions(f"{attack} {defend}")


@given(st.integers(-6, 12), st.integers(0, 25))
def test_odds_agree_with_icepool(bonus, ds):
    roll, pair = 2 @ icepool.d6 + bonus, matchup(bonus, ds)
    for ours, margin in ((pair.dealt, roll - ds), (pair.taken, ds - roll)):
        assert ours.chance == margin.probability(">", 0)
        assert ours.mean == margin.map(lambda harm: max(harm, 0)).mean()


def test_level_one():
    found = derived(gear=["Dagger", "Torch x2"], starting_copper=14)
    expected = {"hp": 12, "attack": 3, "defend": 2, "slots": 7, "slots_used": 3, "move": 30, "copper": 4}
    assert {key: found[key] for key in expected} == expected


def test_only_the_best_weapon_and_armour_count_and_all_take_room():
    found = derived(level=5, bashing=4, not_bashing=3, gear="Dagger, Longbow, Hide, Plate")
    assert [found[key] for key in ("hp", "attack", "defend", "slots_used", "copper")] == [26, 7, 7, 7, None]


def test_stowed_gear_takes_slots_and_gives_no_bonus():
    found = derived(gear=[{"name": "Plate", "stowed": True, "found": True}])
    assert (found["defend"], found["slots_used"]) == (2, 2)


@pytest.mark.parametrize(("torches", "overload", "move"), [(7, 0, 30), (9, 2, 20), (20, 13, 0)])
def test_overload(torches, overload, move):
    found = derived(gear=[f"Torch x{torches}"])
    assert (found["overload"], found["move"]) == (overload, move)


def test_a_shield_is_a_plain_item():
    assert derived(gear=["Shield"])["defend"] == 2


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"bashing": 3}, "attribute-points"),
        ({"bashing": 4, "not_bashing": -1}, "attribute-points"),
        ({"level": 6, "bashing": 7}, "level-range"),
        ({"knacks": ["Sneak", "Lie"]}, "knack-count"),
        ({"knacks": ["Sneak", "Lie", "SNEAK"]}, "knack-count"),
        ({"gear": [{"name": "Longsword", "found": True}]}, "gear-bonus"),
        ({"gear": ["Dagger", "Hide"]}, "starting-copper"),
        ({"starting_copper": 17}, "starting-copper"),
        ({"hp": 13}, "hp"),
        ({"gear": ["Torch x8"]}, "overloaded"),
    ],
)
def test_each_breach_has_its_code_and_can_be_waived(changes, code):
    assert codes(GITS, pregens=[git(**changes)]) == [code]
    assert printgen.check("a.yaml")[0].severity == ("warning" if code == "overloaded" else "error")
    assert codes(GITS, pregens=[git(**changes, waive=[code])]) == []


def test_house_rules():
    assert codes(GITS, house_rules=["exact_gear_bonus"], pregens=[git(gear=["Dagger"])]) == ["gear-bonus"]
    assert derived(["free_gear"], gear="Shortsword, Chain", starting_copper=11)["copper"] == 11


def test_the_published_example_and_monsters_are_unchanged():
    bundled = printgen.stats(system=GITS)
    phineas = next(each for each in bundled["pregens"] if each["name"] == "Phineas Schneed")
    assert [phineas[key] for key in ("class", "bashing", "not_bashing", "hp")] == ["Slinker", 2, 1, 13]
    assert {each["name"]: (each["ds"], each["hp"]) for each in bundled["bestiary"] if not each["credit"]} == {
        "Goblin": (6, 3),
        "Skeleton": (7, 5),
        "Orc": (8, 8),
        "Giant": (9, 10),
        "Ogre": (10, 14),
        "Dragon": (15, 25),
        "Titan": (16, 40),
    }


def test_a_card_says_that_attacks_must_exceed_and_defence_only_equal(run):
    run(f"cards {write(GITS, bestiary=['Orc'])} -o cards.pdf")
    text = reading.text("cards.pdf")
    assert "9+" in text and "28% 58% 83% 97% 100% 58% 28% 8% 0% 0%" in text


def test_the_best_at_not_bashing_goes_first():
    party = [
        GAME.pregen(name=name, bashing=3 - score, not_bashing=score, knacks=())
        for name, score in zip("ABC", (1, 3, 1), strict=True)
    ]
    assert [(place, git.name) for place, git in GAME.turn_order(party)] == [
        ("1", "B"),
        ("2 (tie)", "A"),
        ("2 (tie)", "C"),
    ]
