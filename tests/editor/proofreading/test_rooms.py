"""What a proofreader is shown of a room, and what each answer does to it."""

import pytest

import printgen
from printgen.support.problems import Mistake

TOP = "---\nsystem: dwait\n---\n"
ASKED = "Is this a fight?"
CHOIRS = {
    "a_md": (
        f"{TOP}## 5. Choir\nThey sit.\n\nMonsters: Ogre\nMaybe: 4 Skeletons (robed)\n"
        f"To check: {ASKED}\nDraft: yes\n"
    ),
    "b_md": (
        f"{TOP}## 5. Choir\n**Draft:** yes\n**To check:** {ASKED}\n\n**Monsters:** [[Ogre]].\n\nThey sit.\n\n"
        "Maybe:\n- four Skeletons (robed)"
    ),
    "c_yaml": (
        f"system: dwait\nencounters:\n  - to_check: '{ASKED}'\n    name: Choir  # mine\n    draft: true\n"
        "    notes: They sit.\n    monsters:\n      Ogre: 1\n    maybe: [4 Skeletons (robed)]\n"
    ),
    "d_yaml": (
        "system: dwait\nencounters: [{draft: true, name: Choir, notes: They sit., monsters: Ogre, "
        f"maybe: 4 Skeletons (robed), to_check: ['{ASKED}']}}]  # mine\n"
    ),
}
OGRE, BONES = {"Ogre": "1"}, {"Skeleton": "4"}


def sides(room):
    return {side: room[side] for side in ("monsters", "maybe", "allies", "bystanders") if room.get(side)}


@pytest.mark.parametrize("file", CHOIRS)
@pytest.mark.parametrize(
    ("said", "after"),
    [
        ({"side": "monsters"}, {"monsters": OGRE | BONES}),
        ({"side": "bystanders"}, {"monsters": OGRE, "bystanders": BONES}),
        ({"side": ""}, {"monsters": OGRE}),
        ({"side": "maybe", "number": "2d4"}, {"monsters": OGRE, "maybe": {"Skeleton": "2d4"}}),
        (
            {"side": "maybe", "name": "Wight", "other": "Skeleton"},
            {"monsters": OGRE, "maybe": {"Wight": "4"}},
        ),
    ],
)
def test_an_answer_moves_one_creature_and_enter_settles_the_room(reading, file, said, after):
    choir = reading(**{file: CHOIRS[file]})
    choir.answer("place", 0, **{"name": "Skeleton", "number": "4", "was": "maybe", **said})
    assert choir.rooms[0]["draft"]
    assert choir.answer("accept", 0)["step"]["kind"] == "rest"
    [room], text = choir.rooms, choir.text(file.replace("_", "."))
    assert (sides(room), room["draft"], printgen.check(choir.path)) == (after, False, [])
    assert ("They sit." in text, "(robed)" in text) == (True, bool(said["side"]))
    assert text.count("# mine") == CHOIRS[file].count("# mine")


def test_each_creature_is_marked_where_it_is_named(reading):
    text = (
        "> A *hall*.\n\nA statue of a [[Troll|troll]] and\nsix giant rats.\n\nMonsters: Ogre, 6 Giant Rats\n"
    )
    step = reading(a_md=f"{TOP}## 1. Den\n{text}\n## Ending\nA wolf.").steps().told(0)
    read = ["".join(w["gap"] + w["text"] for w in each["words"]) + each["text"] for each in step["passages"]]
    assert read == ["A hall.", "A statue of a troll and six giant rats."]
    marked = [(w["text"], w["monster"]) for each in step["passages"] for w in each["words"] if w["monster"]]
    assert marked == [("troll", "Troll"), ("giant rats", "Giant Rat")]
    assert [(each["number"], each["name"], each["side"]) for each in step["monsters"]] == [
        ("1", "Troll", ""),
        ("6", "Giant Rat", "monsters"),
        ("1", "Ogre", "monsters"),
    ]


def test_enter_goes_to_the_next_unread_room_and_round_again(reading):
    rooms = (f"## {key}. Cell\n{'Draft: yes' * (key != 3)}\n" for key in range(1, 5))
    cells = reading(a_md=TOP + "\n".join(rooms))
    assert [cells.answer("accept", step)["step"]["step"] for step in (1, 3, 0)] == [3, 0, 4]


@pytest.mark.parametrize(
    ("system", "numbers", "stats"),
    [
        ("dwait", {"hd": "3", "ac": "5"}, {"skill": 3, "defense": 4}),
        ("dwait", {"hd": "3", "ac": "14", "skill": "5"}, {"skill": 5, "defense": 4}),
        ("dungeon-gits", {"ds": "9", "hp": "7", "hd": ""}, {"ds": 9, "hp": 7}),
        ("tunnel-goons", {"ds": "11"}, {"ds": 11}),
    ],
)
def test_a_new_monster_from_a_name_and_a_number_or_two(reading, system, numbers, stats):
    den = reading(a_md=f"{TOP.replace('dwait', system)}## 1. Den\nIt twitches.\n")
    assert numbers.keys() <= den.steps().told(0)["numbers"].keys()
    den.answer("place", 0, name="Punch, the Puppet", number="2", side="monsters", numbers=numbers)
    [monster] = printgen.stats(den.path)["bestiary"]
    assert {key: monster[key] for key in stats} == stats
    assert (den.rooms[0]["monsters"], den.complaints) == ({"Punch, the Puppet": "2"}, [])


@pytest.mark.parametrize(("maybe", "total"), [("3", "5"), ("1d6", "1d6+2")])
def test_those_who_may_come_join_those_who_are_there(reading, maybe, total):
    den = reading(a_md=f"{TOP}## 1. Den\nMonsters: 2 Orcs\nMaybe: {maybe} Orcs")
    den.answer("place", 0, name="Orc", number=maybe, was="maybe", side="monsters")
    assert sides(den.rooms[0]) == {"monsters": {"Orc": total}}


def test_a_room_that_was_one_only_by_its_monsters_stays_a_room(reading):
    den = reading(a_md=f"{TOP}# Title\n## The den\nDark.\n\nMonsters: 2 Orcs\nDraft: yes")
    den.answer("place", 0, name="Orc", number="2", was="monsters", side="")
    den.answer("accept", 0)
    assert [(room["name"], room["monsters"]) for room in den.rooms] == [("The den", {})]


@pytest.mark.parametrize("key", ["1", "1-6", "2.3"])
def test_references_to_what_is_no_room_become_words(reading, key):
    tales = reading(a_md=f"{TOP}## {key}. Tales\nOld ones.\n\n## 9. Pit\nSee [[{key}|salt & tales]].")
    assert "salt & tales" in tales.steps().words_of(tales.steps().rooms[1])
    tales.answer("no-room", 0)
    assert (len(tales.rooms), tales.complaints, tales.text().endswith("See salt & tales.")) == (1, [], True)


def test_what_is_no_room_keeps_its_words_and_says_what_it_lost(reading):
    tales = reading(
        a_md=f"{TOP}## 1. Tales\nOf orcs.\n\nMonsters: 2 Orcs\nDraft: yes\n\n## 2. Pit\nDraft: yes"
    )
    answer = tales.answer("no-room", 0)
    assert ("2 Orcs" in answer["changes"][0]["remark"], answer["step"]["title"]) == (True, "2. Pit")
    assert tales.text() == f"{TOP}## 1\\. Tales\nOf orcs.\n\n## 2. Pit\nDraft: yes"


@pytest.mark.parametrize(
    ("lines", "said", "cause"),
    [
        ("Monsters: 2 Orcs, Oger", {}, "has an error"),
        ("Monsters: 2 Orcs\nMaybe: they are out", {"side": "maybe"}, "only text"),
        ("Monsters: 2 Orcs", {"number": "lots"}, "not a number"),
        ("Monsters: 2 Orcs", {"number": "0"}, "nobody"),
        ("Monsters: 2 Orcs", {"number": "9999"}, "creatures|number"),
        ("Monsters: 2 Orcs", {"name": "Snark"}, "no monster is called"),
        ("Monsters: 2 Orcs", {"numbers": {"hd": "2"}}, "in the cast already"),
        ("Monsters: 2 Orcs", {"name": "Snark", "numbers": {"skill": "many"}}, "skill"),
        ("Monsters: 2 Orcs", {"name": "", "numbers": {"skill": "2"}}, "needs a name"),
        ("Monsters: 2 Orcs", {"title": "2. Pit"}, "changed meanwhile"),
    ],
)
def test_a_bad_answer_is_refused_and_nothing_is_written(reading, lines, said, cause):
    den = reading(a_md=(text := f"{TOP}## 1. Den\n{lines}\nDraft: yes"))
    with pytest.raises(Mistake, match=cause):
        den.answer(
            "place", 0, **{"name": "Orc", "number": "3", "was": "monsters", "side": "monsters", **said}
        )
    assert den.text() == text
