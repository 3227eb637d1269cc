"""Fitting the slot, and raising the party. The page shows what each would do before it is done."""

import re

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.levelling import advances_to, left_behind, with_party_raised, with_proposal
from printgen.adventure.pregens.advancing import Trainer
from printgen.adventure.tonight.account import account_of
from printgen.adventure.tonight.proposal import Proposal, propose
from printgen.editor.desk import Desk, in_turn
from printgen.editor.requests import Json
from printgen.editor.wording import words_of
from printgen.model.fields import STAT
from printgen.support.problems import said_of


def as_a_slot(typed: str) -> str:
    """No slot is as short as `3` minutes, so that is hours."""
    return f"{typed} hours" if re.fullmatch(r"(?:1[0-2]|\d)(?:[.,]\d+)?", typed) else typed


def _proposal(desk: Desk) -> tuple[Adventure, Proposal]:
    players, minutes, keep = (desk.asked.get(key, "").strip() for key in ("players", "minutes", "keep"))
    table = {"players": players, "minutes": as_a_slot(minutes)}
    adventure = desk.for_rolling(**{key: typed for key, typed in table.items() if typed})
    return adventure, propose(adventure, [keep] if keep else (), any_level="any_level" in desk.asked)


def _level(desk: Desk) -> int:
    with said_of("the level"):
        return int(STAT.read(desk.asked.get("level", "")))


def foreseen(desk: Desk, kind: str) -> Json:
    """In words, what `advance` or `fit` would do."""
    if kind == "advance":
        adventure = desk.for_rolling()
        return {"lines": list(map(Trainer(adventure).in_words, advances_to(adventure, _level(desk))))}
    adventure, proposal = _proposal(desk)
    lines = list(map(words_of, account_of(proposal)))
    return {"lines": lines, "must_raise": bool(left_behind(adventure, proposal.level))}


def _raised(desk: Desk, level: int) -> list[Change]:
    adventure = desk.for_rolling()
    return with_party_raised(desk.scripts, adventure, advances_to(adventure, level), level)


def advance(desk: Desk) -> list[Change]:
    """The changes that raise the party to the level asked for."""
    changes = _raised(desk, _level(desk))
    desk.checked(changes)
    return changes


def fit(desk: Desk) -> list[Change]:
    """The changes that fit the adventure to its slot, and raise the party if that is asked for."""
    adventure, proposal = _proposal(desk)
    changes = with_proposal(desk.scripts, adventure, proposal)
    if "raise" in desk.asked and proposal.level is not None and left_behind(adventure, proposal.level):
        changes = in_turn(changes, _raised(desk.after(changes), proposal.level))
    desk.checked(changes)
    return changes
