"""A game's own stat lines, with the number on either side of the label."""

import shutil
from pathlib import Path

import pytest

import printgen

KEYS = ("hp", "armour", "str", "dex", "wil")
BULLETS = "\n- Roots about.\n- **Critical Damage**: loses 1d4 STR, unless a STR, DEX or WIL save is passed.\n"


def imported(run, text, system="cairn"):
    said = run(f"import - --system {system} -o a.yaml", input=text).stderr
    return printgen.stats("a.yaml")["bestiary"], said


@pytest.mark.parametrize(
    "line",
    [
        "7 HP, 1 Armor, 13 STR, 6 WIL, tusks (d8)",
        "7hp, 1 armour, 13 str, 6 wil tusks (d8 damage)",
        "7 HP 1 Armor 13 STR 6 WIL tusks (d8)",
        "7 HP · 1 Armor · 13 STR · 6 WIL · _tusks_ (1d8)",
        "HP 7, Armor 1, STR 13, WIL 6, tusks (d8)",
        "HP 7 Armor 1 STR 13 WIL 6, tusks (d8)",
        "**HP:** 7 | **Armor:** 1 | **STR:** 13 | **WIL:** 6\n**Attacks:** tusks (d8)",
        "7 HP, Armor 1, 13 STR, WIL 6, tusks (d8)",
    ],
)
@pytest.mark.parametrize("layout", ["## {name}\n\n{line}\n{bullets}\n", "{name}: {line}{bullets}\n"])
def test_as_it_is_written(run, line, layout):
    text = "".join(layout.format(name=name, line=line, bullets=BULLETS) for name in ("Wild Boar", "Old Sow"))
    monsters, said = imported(run, text)
    assert [each["name"] for each in monsters] == ["Wild Boar", "Old Sow"] and "warning" not in said
    for monster in monsters:
        assert [monster[key] for key in KEYS] == [7, 1, 13, 10, 6]
        assert [(each["name"], each["die"]) for each in monster["attacks"]] == [("Tusks", 8)]
        assert "Roots about." in monster["trick"] and "loses 1d4 STR" in monster["trick"]


def test_all_that_follows_the_numbers_is_kept(run):
    line = (
        "0 HP, 2 Armor (shell), bite (d10, _blast_) or claws (d6+d6), Spellbooks (Sleep, Push), _detachment_"
    )
    text = f"# Crab\n{line}\n- Calls 1d4 nippers (2 HP, 4 STR).\n- Hates gulls.\n"
    [crab, nippers], _ = imported(run, text)
    assert crab["attacks"] == [
        {"name": "Bite", "die": 10, "text": "blast"},
        {"name": "or claws", "die": 6, "text": "d6+d6"},
    ]
    told = f"{crab['trick']} {crab['gm_notes']}"
    assert all(each in told for each in ("(shell)", "Sleep, Push", "detachment", "nippers", "gulls"))
    assert (crab["hp"], nippers["hp"], nippers["str"]) == (0, 2, 4)


@pytest.mark.parametrize(
    "line",
    [
        "9 HP, 4 Armor",
        "1d6 HP, 12 STR",
        "12 STR, 8 DEX",
        "3-5 HP, 9 WIL",
        "6 HP, 12 STR, 13 DX",
        "AC 5, hp 12",
    ],
)
def test_what_cannot_be_read_is_named(run, line):
    _, said = imported(run, f"## Rat\n2 HP, 4 STR\n\n## Oddity\n{line}\n")
    assert 'warning: "Oddity"' in said


def test_any_games_labels_will_do_and_prose_is_no_block(run):
    shutil.copytree(Path(__file__).parent.parent / "format_1" / "lamplighters", "lamps")
    text = "Smog: Threat 9\n\n## Fog\n7 Threat\n\nWolf: HD 2\nThe threat 3 men pose is small.\n"
    monsters, _ = imported(run, text, "./lamps")
    assert {each["name"]: each["threat"] for each in monsters} == {"Smog": 9, "Fog": 7, "Wolf": 9}
    Path("a.yaml").unlink()
    [ogre], _ = imported(run, "Ogre: 4 Skill, 3 Defense, club (2 slams)", "dwait")
    assert (ogre["skill"], ogre["defense"], ogre["attacks"][0]["slams"]) == (4, 3, 2)
