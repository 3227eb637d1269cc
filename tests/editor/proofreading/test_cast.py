"""The first step: each monster beside its stat block, and the doubts that are no room's."""

import pytest

import printgen
from printgen.support.problems import Mistake

STORY = """---
system: dwait
---
# Bog

To check: Is there a map?

## 1. Reeds
A bog wight, the [[Lurker]] (HD 3), waits with two [[Husk|husks]].

Monsters: 1 Lurker, 2 Husks
Draft: yes

## 2. Pool
Maybe: 3 Lurker
Draft: yes
"""
CAST = """bestiary:
  # Lurker: HD 3
  - name: Lurker
    skill: 3
    to_check: ["Is this its name?"]

  # Husk: HD 1; AC 7
  - name: Husk
    skill: 1
"""


@pytest.fixture
def bog(reading):
    return reading(a_md=STORY, b_yaml=CAST)


def fights(bog):
    return [room["monsters"] | room.get("maybe", {}) for room in bog.rooms]


def cast(step):
    return {
        each["name"]: [" ".join(word["text"] for word in said["words"]) for said in each["passages"]]
        for each in step["cast"]
    }


def test_it_comes_first_with_each_monsters_block_and_the_words_round_it(bog):
    step = bog.steps().told(bog.steps().first)
    assert cast(step)["Lurker"] == ["Lurker HD", "A bog wight the Lurker HD waits with two husks"]
    assert [(each["rooms"], len(each["doubts"])) for each in step["cast"]] == [(["1", "2"], 1), (["1"], 0)]
    assert [each["words"] for each in step["doubts"]] == ["Is there a map?"]


def test_a_new_name_reaches_every_room(bog):
    bog.answer("rename", name="Lurker", other="Bog Wight")
    assert (fights(bog), bog.complaints) == ([{"Bog Wight": "1", "Husk": "2"}, {"Bog Wight": "3"}], [])


@pytest.mark.parametrize(
    ("heir", "after"),
    [("Husk", [{"Husk": "3"}, {"Husk": "3"}]), ("Wight", [{"Wight": "1", "Husk": "2"}, {"Wight": "3"}])],
)
def test_two_are_merged_and_the_text_reads_as_it_did(bog, heir, after):
    step = bog.answer("merge", name="Lurker", other=heir)["step"]
    assert (fights(bog), bog.complaints, list(cast(step))) == (after, [], ["Husk"])
    assert f"the [[{heir}|Lurker]] (HD 3)" in bog.text()
    assert cast(step)["Husk"][0] == "Husk HD AC"


def test_a_deleted_monster_leaves_its_words_and_its_rooms(bog):
    for name in ("Husk", "Lurker"):
        bog.answer("delete", name=name)
    assert (fights(bog), bog.complaints) == ([{}, {}], [])
    assert "A bog wight, the Lurker (HD 3), waits with two husks." in bog.text()


@pytest.mark.parametrize(
    ("kind", "other", "cause"),
    [("rename", "husk", "another already"), ("rename", "", "needs a name"), ("merge", "Snark", "no monster")],
)
def test_a_bad_name_is_refused(bog, kind, other, cause):
    with pytest.raises(Mistake, match=cause):
        bog.answer(kind, name="Lurker", other=other)


def test_one_that_another_is_based_on_cannot_just_go(reading):
    bog = reading(a_md=STORY, b_yaml=f"{CAST}  - {{name: Old Husk, based_on: Husk}}\n")
    with pytest.raises(Mistake, match="Husk"):
        bog.answer("delete", name="Husk")


def test_enter_takes_out_every_doubt_that_is_no_rooms(reading):
    hall = reading(
        a_md="---\nsystem: dwait\n---\nTo check: One?\n\n## Start\nWords.\n\n"
        "To check:\n- Two?\n- Three, which\n  runs on?\n\n## 1. Hall\nTo check: Its own?\n\n"
        "```printgen\npacket: {to_check: 'Four?'}\ngear:\n- name: Ring\n  to_check: ['Five?', 'Six?']\n"
        "pregens:\n- class: Thief\n  gear: [{name: Key, to_check: 'Seven?'}]\n```\n"
    )
    every = ["One?", "Two?", "Three, which runs on?", "Four?", "Five?", "Six?", "Seven?"]
    assert [each["words"] for each in hall.steps().told(-1)["doubts"]] == every
    assert hall.answer("accept")["step"]["title"] == "1. Hall"
    assert [each.cause_and_mend()[0] for each in printgen.check(hall.path)] == ["Its own?"]
