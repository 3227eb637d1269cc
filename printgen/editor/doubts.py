"""What the page is told of the doubts, and its answers to them."""

import json
from pathlib import Path
from typing import Any

from printgen.adventure.editing.doubts import Doubt, concerned, doubts_in
from printgen.adventure.editing.room_lists import worded
from printgen.adventure.editing.settling import ANSWERS, Settlement, room_of, settle
from printgen.editor.desk import Desk
from printgen.editor.wording import fixes_in, words_of
from printgen.model.fields import choose
from printgen.support.problems import Mistake

Json = dict[str, Any]


def _creatures(desk: Desk, doubt: Doubt) -> list[Json] | None:
    """Only a room that can be read has any to answer for."""
    if not (room := room_of(doubt, desk.adventure, desk.problems)):
        return None
    about = concerned(doubt, room.monsters, room.maybe)
    return [
        {
            "name": group.monster.name,
            "words": worded(group, [group.monster.name]),
            "count": str(group.number),
            "is_maybe": side == "maybe",
            "is_concerned": any(group is each for each in about),
        }
        for side in ("monsters", "maybe")
        for group in getattr(room, side)
    ]


def _told(desk: Desk, number: int, doubt: Doubt) -> Json:
    question, quotation = doubt.question_and_quotation
    question = words_of(question)
    return {
        "file": Path(doubt.file).name,
        "number": number,
        "line": doubt.line,
        "text": doubt.text,
        "question": question,
        "quotation": quotation,
        "section": doubt.section,
        "owner": doubt.owner and {"title": doubt.owner.title, "line": doubt.owner.line},
        "is_under_a_heading": bool(doubt.owner and not doubt.holder),
        "creatures": _creatures(desk, doubt),
        "fixes": fixes_in(question),
    }


def listed(desk: Desk) -> Json:
    found = [_told(desk, *each) for script in desk.scripts.values() for each in enumerate(doubts_in(script))]
    return {"doubts": found, "revisions": desk.revisions}


def answer(desk: Desk, body: bytes) -> list[Json]:
    """The page names a doubt by its number and its text, which do not match if the file has changed."""
    try:
        said = json.loads(body)
        given = Settlement(choose(said["kind"], ANSWERS), list(map(str, said["names"])), str(said["typed"]))
        is_there = doubts_in(desk.script)[desk.number("number")].text == said["text"]
    except (IndexError, KeyError, TypeError, json.JSONDecodeError):
        is_there = False
    if not is_there:
        raise Mistake("the doubts have changed meanwhile", "try again")
    adventure = desk.adventure if given.kind != "fine" else None
    return desk.for_the_page([settle(desk.script, desk.number("number"), given, adventure, desk.problems)])
