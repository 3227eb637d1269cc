import json
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.adventure.forecasts.duel import win_chance
from printgen.adventure.forecasts.simulation import simulate
from printgen.adventure.forecasts.verdict import Forecast
from printgen.games.fighting import Blow, Matchup
from printgen.games.formulas.wording import percent
from tests.making import DWAIT, GITS, codes, git, write

blows = st.lists(st.integers(0, 4), min_size=6, max_size=6).filter(any).map(Counter).map(Blow.of)
matchups = st.builds(Matchup, blows, blows, st.integers(1, 9), st.integers(1, 9))


def faces(blow):
    return [harm for harm, ways in zip(blow.harms, blow.ways, strict=True) for _ in range(ways)]


def by_brute_force(pair):
    @cache
    def wins(mine, its):
        if mine <= 0:
            return Fraction(0)
        rounds = [
            (dealt, taken) for dealt in faces(pair.dealt) for taken in faces(pair.taken) if dealt or taken
        ]
        return sum(
            1 if dealt >= its else wins(mine - taken, its - dealt) for dealt, taken in rounds
        ) / Fraction(len(rounds))

    return wins(pair.pregen_endurance, pair.monster_endurance)


def one_fight(enemies, random):
    """The stated policy, blow by blow: whether the party won, and whether anyone went down."""
    party = {n: pair.pregen_endurance for n, pair in enumerate(enemies[0])}
    foes = {n: row[0].monster_endurance for n, row in enumerate(enemies)}
    while party and foes:
        for pregen in party:
            if foes:
                weakest = min(foes, key=foes.get)
                foes[weakest] -= random.choice(faces(enemies[weakest][pregen].dealt))
                foes = {n: left for n, left in foes.items() if left > 0}
        for foe in foes:
            if party:
                struck = random.choice(list(party))
                party[struck] -= random.choice(faces(enemies[foe][struck].taken))
                party = {n: left for n, left in party.items() if left > 0}
    return bool(party), len(party) < len(enemies[0])


@pytest.fixture
def odds(run):
    return lambda system, **sections: json.loads(run(f"odds {write(system, **sections)} --json").stdout)


def test_reference_duels(odds):
    duels = odds(GITS, pregens=[git(gear=["Dagger"])], bestiary=["Giant", "Ogre", "Dragon"])["duels"]
    assert [round(duel["win"], 5) for duel in duels] == [0.87942, 0.15199, 0]
    assert (duels[1]["hit"], duels[1]["hurt"]) == pytest.approx((5 / 12, 7 / 12))
    found = odds(
        DWAIT, pregens=[{"skill": 3, "defense": 4}], bestiary=[{"name": "X", "skill": 4, "defense": 4}]
    )
    assert round(found["duels"][0]["win"], 5) == 0.40326


@given(matchups)
def test_duels_agree_with_brute_force(pair):
    assert win_chance(pair) == pytest.approx(float(by_brute_force(pair)), abs=1e-12)


@settings(max_examples=25)
@given(matchups)
def test_one_against_one_is_within_a_point_of_the_duel(pair):
    found = simulate(((pair,),))
    assert found.win == pytest.approx(win_chance(pair), abs=0.01)
    assert found.any_down == pytest.approx(1 - found.win)


def test_a_party_fights_by_the_stated_policy():
    light, heavy = Blow((0, 1, 2), (2, 1, 1)), Blow((0, 1, 2, 3), (1, 1, 1, 1))
    rows = tuple(
        (Matchup(heavy, light, 5, its), Matchup(light, heavy, 4, its), Matchup(light, light, 3, its))
        for its in (6, 2, 4)
    )
    random = Random(1)
    wins, downs = zip(*(one_fight(rows, random) for _ in range(20_000)), strict=True)
    assert simulate(rows).win == pytest.approx(sum(wins) / len(wins), abs=0.015)
    assert simulate(rows).any_down == pytest.approx(sum(downs) / len(downs), abs=0.015)


def test_the_party_is_the_first_players_and_dice_count_at_their_mean(odds):
    pregens = [git(name=name) for name in "ABC"]
    by_dice = odds(
        GITS, packet={"players": 2}, pregens=pregens, encounters=[{"name": "E", "monsters": {"Orc": "1d8"}}]
    )
    plain = odds(GITS, pregens=pregens[:2], encounters=[{"name": "E", "monsters": {"Orc": 5}}])
    assert by_dice["encounters"] == plain["encounters"]
    assert 0.05 < plain["encounters"][0]["win"] < 0.95


def test_a_fight_that_cannot_end_is_reported(odds, run):
    wall = {"name": "Wall", "skill": 0, "defense": 40}
    found = odds(
        DWAIT, pregens=[{"defense": 20}], bestiary=[wall], encounters=[{"name": "E", "monsters": {"Wall": 1}}]
    )
    assert (found["encounters"][0]["verdict"], found["encounters"][0]["rounds"]) == ("Stalemate", None)
    shown = run("odds a.yaml").stdout
    assert "never ends" in shown
    assert "stand-up fight" in shown


def test_check_warns_of_a_monster_that_nobody_can_hurt():
    encounters = [{"name": "Lair", "monsters": {"Dragon": 1, "Ogre": 1}}]
    assert codes(GITS, pregens=[git(gear=["Dagger"])], encounters=encounters) == ["cannot-hurt"]


@pytest.mark.parametrize(
    ("win", "any_down", "word"),
    [
        (0.9, 0.149, "Easy"),
        (0.9, 0.15, "Fair"),
        (0.9, 0.749, "Fair"),
        (0.9, 0.75, "Risky"),
        (0.899, 0.1, "Risky"),
        (0.65, 1, "Risky"),
        (0.649, 1, "Dangerous"),
        (0.3, 1, "Dangerous"),
        (0.299, 1, "Deadly"),
        (0, 1, "Deadly"),
    ],
)
def test_the_edges_of_each_verdict(win, any_down, word):
    assert Forecast(win, any_down, 3, 0).verdict == word


def test_a_fight_is_a_stalemate_if_half_never_end():
    assert [Forecast(0.4, 0.1, None, endless).verdict for endless in (0.499, 0.5)] == [
        "Dangerous",
        "Stalemate",
    ]


def test_only_certainties_round_to_the_ends():
    assert [percent(each) for each in (0, 0.001, 0.125, 0.999, 1)] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_a_vast_fight_is_fought_less_often_and_says_so(odds, run):
    encounters = [{"name": "Few", "monsters": {"Orc": 2}}, {"name": "Horde", "monsters": {"Wall": 200}}]
    pregens = [git(name=name) for name in "ABCDEF"]
    few, horde = odds(
        GITS, pregens=pregens, bestiary=[{"name": "Wall", "ds": 4, "hp": 99}], encounters=encounters
    )["encounters"]
    assert (few["fights"], few["error"]) == (40_000, 0.0025)
    assert horde["fights"] < 10_000
    assert horde["error"] == pytest.approx(0.5 / horde["fights"] ** 0.5)
    assert run("odds a.yaml").stdout.count("standard error") == 1


def test_the_usual_rounds_are_the_median():
    """One blow in six lands, and decides it: 42% of fights end by the third round, and 52% by the fourth."""
    assert simulate(((Matchup(Blow((0, 1), (5, 1)), Blow((0,), (1,)), 1, 1),),)).rounds == 4


def test_the_party_strikes_in_initiative_order(odds):
    """Quick can hurt only the rat, and Strong either: Quick must go first for both to fall in one round."""
    strong = git(name="Strong", bashing=40, not_bashing=0, waive="attribute-points")
    quick = git(name="Quick", bashing=1, not_bashing=2)
    bestiary = [{"name": "Rat", "ds": 0, "hp": 1}, {"name": "Wall", "ds": 30, "hp": 2}]
    found = odds(
        GITS, pregens=[strong, quick], bestiary=bestiary, encounters=[{"name": "E", "monsters": "Rat, Wall"}]
    )
    assert (found["encounters"][0]["rounds"], found["encounters"][0]["any_down"]) == (1, 0)
