"""`--room-like`: one room that was missed, and all that are set like it."""

from pathlib import Path

import pytest

from tests.importing.modules.results import complaints, rooms, words, written

ROOMS = {"Tallow": "Two goblins dice.", "Sluice": "Nothing stirs.", "Nan's Rest": "An ogre sleeps."}
RUMOURS = "## Rumours (d4)\n\n" + "".join(f"{n}. They say a {n}th thing.\n" for n in range(1, 5))


def module(form):
    listed = (form.format(key=key, name=name, text=text) for key, (name, text) in enumerate(ROOMS.items(), 1))
    return f"# Mill\n\n{RUMOURS}\n## Going on\n\n{''.join(listed)}\n\n## Conclusion\n\n**Pay.** It is 5 gp.\n"


@pytest.mark.parametrize("example", ["Sluice", "the SLUICE", "nans rest"])
@pytest.mark.parametrize(
    "form",
    [
        "### {name}\n{text}\n\n",
        "**{name}.** {text}\n\n",
        "- {name}: {text}\n",
        "{name}\n\n{text}\n\n",
        "Beyond lies **{name}**, in the dark. {text}\n\n",
        "{name} ({key}) lies in the dark. {text}\n\n",
    ],
)
def test_one_name_gives_them_all_with_their_fights(take, form, example):
    take(text := module(form), flags=f'-n 1 --room-like "{example}"')
    assert [(room["name"], room["monsters"], room["draft"]) for room in rooms()] == [
        ("Tallow", {"Goblin": "2"}, True),
        ("Sluice", {}, True),
        ("Nan's Rest", {"Ogre": "1"}, True),
    ]
    assert (words(text) <= words(written()), complaints()) == (True, [])


@pytest.mark.parametrize("example", ["2. Sluice", "Sluice", "2) sluice: nothing", "Nothing stirs"])
def test_a_key_may_be_given_or_not(take, example):
    take(
        module("{key}. {name}: {text}\n").replace("Going on", "Random things"),
        flags=f'--room-like "{example}"',
    )
    assert [room["key"] + room["name"] for room in rooms()] == ["1Tallow", "2Sluice", "3Nan's Rest"]


def test_the_rows_of_a_table(take):
    text = module("| {key} | {name} | {text} |\n").replace("| 1 |", "| Where | | What |\n|-|-|-|\n| 1 |")
    take(text, flags="--room-like Sluice")
    assert [(room["key"], room["monsters"]) for room in rooms()] == [
        ("1", {"Goblin": "2"}),
        ("2", {}),
        ("3", {"Ogre": "1"}),
    ]


def test_it_may_be_repeated(take):
    text = module("**{name}.** {text}\n\n") + "\n## Below\n\n### Ember\nHot.\n\n### Cinder\nCold.\n"
    take(text, flags="--room-like Tallow --room-like Ember")
    assert [room["name"] for room in rooms()] == [*ROOMS, "Ember", "Cinder"]


def test_words_that_start_nothing_are_refused(take):
    said = take(module("### {name}\n{text}\n\n"), flags="--room-like Belfry", status=1)
    assert 'm.md: error: no paragraph starts with "Belfry"' in said
    assert not Path("out").exists()
