"""`words`, in an adventure and in a game."""

import re
from pathlib import Path

import pytest
import yaml

import printgen
from tests import reading
from tests.making import DWAIT, GITS, codes, git, write

ROOMS = [{"key": 1, "exits": ["outside", "2 (door)"]}, {"key": 2, "exits": ["3 (locked)"]}, {"key": 3}]


def test_a_reskin_changes_the_games_text_and_neither_the_gms_nor_the_numbers(run):
    party = [git(starting_copper=14, notes="Bashing pays in copper.", gear=["Rope"])]
    before = printgen.stats(write(GITS, pregens=party))
    words = {
        "copper": "credits",
        "bashing": "zapping",
        "Need 10": "Reach 10",
        "Knacks": "Tricks",
        "Purse": "<b>&",
    }
    assert printgen.stats(write(GITS, pregens=party, words=words)) == before
    assert printgen.check("a.yaml") == []
    run("build a.yaml")
    sheet, screen = (reading.text(f"output/a/{file}.pdf") for file in ("sheets", "screen"))
    for words in (
        "14 credits",
        "Zapping 2d6 + 2",
        "Not Bashing",
        "Reach 10. 42%, or 58% with a Trick",
        "<b>&",
    ):
        assert words in sheet
    assert "Bashing pays in copper." in sheet
    assert not re.search(r"copper|Knack|(?<!Not )Bashing", screen)


def test_an_attack_is_still_read_in_the_games_own_unit(run):
    words = {"slam": "bump", "the last one kills": "the last one sends you home"}
    write(
        DWAIT,
        words=words,
        pregens=[{"class": "Pup"}],
        bestiary=[{"name": "Cat", "skill": 1, "attacks": "Paw (2 slams)"}],
    )
    run("build a.yaml --include sheets,cards")
    text = reading.text("output/a/packet.pdf")
    assert "Paw · 2 bumps" in text and "the last one sends you home" in text and "kills" not in text


def in_capitals(phrase):
    return re.sub(r"(\{[^{}]*\})|[a-z]", lambda found: found[1] or found[0].upper(), phrase) + "ZZ"


@pytest.mark.parametrize("system", [GITS, DWAIT, "tunnel-goons", "cairn", "./lamplighters"])
def test_the_list_has_every_word_of_the_players_pieces(run, system):
    """All is put in capitals, and made longer. Whatever is left in small letters cannot be changed."""
    Path("lamplighters").symlink_to(Path(__file__).parent.parent / "format_1" / "lamplighters")
    listed = run(f"words --system {system}").stdout
    Path("blank.yaml").write_text(listed)
    assert printgen.check("blank.yaml", system=system) == []
    ids = re.search(r"Players get: (.*)\.", listed)
    [rolled] = yaml.safe_load(run(f"pregens --system {system} -n 1 --seed 1").stdout)["pregens"]
    pregen = {key: value for key, value in rolled.items() if isinstance(value, int)}
    pregen |= {key: ["AA", "BB", "CC"][: len(rolled[key])] for key in ("knacks", "trades") if key in rolled}
    pregen |= {"class": "HERO", "hook": "HOOK", "bond": "BOND", "notes": "LONG " * 900}
    write(
        system,
        words={
            str(phrase): in_capitals(str(phrase)) for phrase in yaml.load(listed, yaml.BaseLoader)["words"]
        },
        rules=[{"id": each, "text": "TEXT"} for each in (ids[1].split(", ") if ids else ())],
        pregens=[pregen | {"gear": [{"name": "ORB", "notes": "HUMS", "charges": 2, "stowed": True}]}],
        packet={"include": "sheets,tents,items,bookmark,handouts,sign-up"},
        handouts=[{"map": True}],
        encounters=ROOMS,
    )
    run("build a.yaml")
    text = reading.text("output/a/packet.pdf")
    assert "CONTINUED" in text and "NORTH" in text
    assert set(re.findall(r"[a-z]{2,}", text)) == set()


def test_a_games_words_lie_under_the_adventures(run):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text(
        "game: mine\ntitle: Mine\nbased_on: cairn\nwords: {Rolls: Dice, Purse: Pouch}"
    )
    party = [{"name": "Wat", "str": 9, "dex": 9, "wil": 9, "hp": 1}]
    write("./mine", pregens=party, words={"Purse": "Wallet"}, packet={"gm": "Sam"})
    run("build a.yaml --include sheets,sign-up")
    text = reading.text("output/a/packet.pdf")
    assert all(each in text for each in ("Dice", "Wallet", "Warden: Sam")) and "Pouch" not in text


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ({"Gaer": "Kit"}, "unknown-word"),
        ({"{count} slots": "{count.__class__} huecos"}, "bad-value"),
        ({"Need {target}.": "Saca {bashing}."}, "bad-value"),
        ({"Gear": "Kit {"}, "bad-value"),
        ({"Gear": ["Kit"]}, "wrong-type"),
        (["Gear"], "wrong-type"),
        ({"Gear": "装备"}, "missing-glyph"),
    ],
)
def test_words_that_are_wrong(words, code):
    assert codes(GITS, words=words) == [code]
