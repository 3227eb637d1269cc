"""Doubts, and the answers to them."""

import pytest

from printgen.adventure.editing.doubts import concerned, doubts_in
from printgen.adventure.editing.settling import Settlement, room_of, settle
from printgen.support.problems import Mistake

TOP = "---\nsystem: dwait\n---\n"
ASKED = 'Is this a fight? "The skeletons sing."'
CHOIRS = {
    "a_md": f"{TOP}## 5. Choir\nThey sit.\n\nMonsters: Ogre\nMaybe: 4 Skeletons (robed)\nTo check: {ASKED}\n",
    "b_md": (
        f"{TOP}## 5. Choir\n**To check:** {ASKED}\n\n**Monsters:** [[Ogre]].\n\nThey sit.\n\n"
        "Maybe:\n- four Skeletons (robed)"
    ),
    "c_yaml": (
        f"system: dwait\nencounters:\n  - to_check: '{ASKED}'\n    name: Choir  # mine\n"
        "    notes: They sit.\n    monsters:\n      Ogre: 1\n    maybe: [4 Skeletons (robed)]\n"
    ),
    "d_yaml": (
        "system: dwait\nencounters: [{name: Choir, notes: They sit., monsters: Ogre, "
        f"maybe: 4 Skeletons (robed), to_check: ['{ASKED}']}}]  # mine\n"
    ),
}


def answer(game, kind, typed="", number=0, names=None):
    doubt = doubts_in(game.script)[number]
    if names is None:
        room = room_of(doubt, game.adventure, game.problems)
        names = [each.monster.name for each in concerned(doubt, room.monsters, room.maybe)] if room else []
    return game.make(
        settle(game.script, number, Settlement(kind, names, typed), game.adventure, game.problems)
    )


@pytest.mark.parametrize("file", CHOIRS)
@pytest.mark.parametrize(
    ("kind", "typed", "monsters", "maybe"),
    [
        ("fight", "", {"Ogre": "1", "Skeleton": "4"}, {}),
        ("maybe", "", {"Ogre": "1"}, {"Skeleton": "4"}),
        ("no-one", "", {"Ogre": "1"}, {}),
        ("count", "2d4", {"Ogre": "1"}, {"Skeleton": "2d4"}),
        ("fine", "", {"Ogre": "1"}, {"Skeleton": "4"}),
    ],
)
def test_each_answer_changes_only_those_whom_the_doubt_is_about(game, file, kind, typed, monsters, maybe):
    choir = game(**{file: CHOIRS[file]})
    text = answer(choir, kind, typed)
    [room] = choir.adventure.encounters
    assert (choir.creatures("monsters"), choir.creatures("maybe")) == (monsters, maybe)
    assert (room.to_check, room.notes, choir.complaints) == ((), "They sit.", [])
    assert {each.note for each in room.groups if each.monster.name == "Skeleton"} <= {"robed"}
    assert text.count("# mine") == CHOIRS[file].count("# mine")


def test_an_answer_is_a_small_edit(game):
    text = answer(game(a_md=CHOIRS["a_md"]), "fight")
    assert text == f"{TOP}## 5. Choir\nThey sit.\n\nMonsters: 1 Ogre, 4 Skeletons (robed)\n"


@pytest.mark.parametrize(
    ("question", "about"),
    [
        ("How many Goblins are there?", ["Goblin"]),
        ("Is the Goblin Chief here? “A goblin bows to him.”", ["Goblin Chief"]),
        ("Is this a fight? “Rats squeak.”", ["Giant Rat"]),
        ("Is this a fight? “They attack.”", ["Giant Rat"]),
        ("What are the numbers of the bats? None were found. “Bats bother the goblins.”", []),
        ("Is the door locked?", []),
    ],
)
def test_whom_a_doubt_is_about(game, question, about):
    lines = f"Monsters: 2 Goblins, Goblin Chief\nMaybe: Giant Rat\nTo check: {question}"
    den = game(a_md=f"{TOP}## 1. Den\n{lines}", b_yaml="bestiary: [{name: Goblin Chief, skill: 2}]")
    [room], [doubt] = den.adventure.encounters, doubts_in(den.script)
    assert [each.monster.name for each in concerned(doubt, room.monsters, room.maybe)] == about


def test_every_doubt_is_found_and_can_be_settled_by_itself(game):
    story = (
        f"{TOP}To check: One?\n\n## Start\nWords.\n\n"
        "To check:\n- Two?\n- Three?\n- Four, which\n  runs on?\n\n"
        "## 1. Hall\n### Handout: A note\nIt reads.\nTo check: Five?\n\n"
        "```printgen\npacket: {to_check: 'Six?'}\ngear:\n- name: Ring\n  to_check: ['Seven?', 'Eight?']\n"
        "pregens:\n- class: Thief\n  gear: [{name: Key, to_check: 'Nine?'}]\n```\n"
    )
    every = ["One?", "Two?", "Three?", "Four, which runs on?", "Five?", "Six?", "Seven?", "Eight?", "Nine?"]
    for number, question in enumerate(every):
        hall = game(a_md=story)
        assert [each.text for each in doubts_in(hall.script)] == every
        answer(hall, "fine", number=number)
        left = {each.cause_and_mend()[0] for each in hall.problems}
        assert left == set(every) - {question}


def test_a_room_with_nobody_is_given_those_who_are_typed(game):
    hall = game(a_md=f"{TOP}## 1. Hall\nIt attacks.\n\nTo check: Is there a fight here?\n\n## 2. Yard\n")
    assert "It attacks.\n\nMonsters: 3 Orcs, Ogre\n\n## 2. Yard" in answer(hall, "fight", "3 Orcs,  Ogre")


def test_those_who_may_come_join_those_who_are_there(game):
    den = game(a_md=f"{TOP}## 1. Den\nMonsters: 2 Orcs\nMaybe: 3 Orcs\nTo check: Are there Orcs here?")
    answer(den, "fight")
    assert den.creatures("monsters") == {"Orc": "5"}


def test_a_room_that_was_one_only_by_its_monsters_stays_a_room(game):
    den = game(a_md=f"{TOP}# Title\n## The den\nDark.\n\nMonsters: 2 Orcs\nTo check: Is this a fight?")
    answer(den, "no-one")
    assert [(room.name, room.notes) for room in den.adventure.encounters] == [("The den", "Dark.")]


@pytest.mark.parametrize(
    ("lines", "kind", "typed", "cause"),
    [
        ("Monsters: 2 Orcs, Oger", "maybe", "", "cannot be read"),
        ("Monsters: 2 Orcs\nMaybe: they are out", "maybe", "", "only text"),
        ("Monsters: 2 Orcs", "count", "lots", "not a number"),
        ("Monsters: 2 Orcs", "count", "0", "nobody"),
    ],
)
def test_an_answer_that_would_lose_words_or_make_an_error_is_refused(game, lines, kind, typed, cause):
    den = game(a_md=f"{TOP}## 1. Den\n{lines}\nTo check: How many Orcs?")
    with pytest.raises(Mistake, match=cause):
        answer(den, kind, typed, names=["Orc"])
