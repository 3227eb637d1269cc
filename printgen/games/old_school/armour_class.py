"""Armour class, on any of three scales or in words, as the ascending one on which unarmoured is 10."""

import re

from printgen.games.old_school.stat_block import UNARMOURED, StatBlock
from printgen.support.problems import quoted

BARE = UNARMOURED["ascending"]
SUITS, SHIELD = {"leather": 2, "chain": 4, "plate": 6}, 1

_NUMBER = r"([+-]?\s?\d{1,4})(?:\.0+)?"
_FIRST = re.compile(rf"\[?{_NUMBER}(?![.,]?\d|d\d)\]?\*?")
_SECOND = re.compile(rf"\s?(?:([\[(])\s?(?:aac\s?)?{_NUMBER}\*?\s?[\])]|/\s?{_NUMBER})", re.IGNORECASE)
_RANGE = re.compile(rf"\s?(?:-|to)\s?{_NUMBER}", re.IGNORECASE)
_BARE = r"unarmou?red|no\s+armou?r|none|normal"
_CANNOT_MISS = r"no\s+(?:hit|attack)\s+roll|n/?a\b|nil\b|always|automatic|can\s+always|-+$"
_WORDS = re.compile(rf"(?:as\s+|like\s+)?(?:{'|'.join(SUITS)}|shield|{_BARE})", re.IGNORECASE)
# The two numbers of a pair add up to this: 19 in most books, 20 where unarmoured is 10 or 11.
_PAIR_SUMS = (19, 20)


class UnknownScale(Exception):
    """A lone armour class of 10 or more. It holds what each scale would make of it, and the number."""


def read_armour_class(block: StatBlock) -> int | None:
    """Returns it as an ascending one, or None if it has none. Raises `UnknownScale`."""
    if not block.text("ac") and (ascending := _FIRST.match(block.text("aac"))):
        return _convert(block, _int(ascending[1]), "ascending")
    text = block.text("ac")
    if first := _FIRST.match(text):
        return _from_numbers(block, text, first)
    if _WORDS.match(text):
        return _from_words(block, text.lower())
    if not re.match(_CANNOT_MISS, text, re.IGNORECASE):
        cause = f"its armour class {quoted(text)} cannot be read, so it was left out"
        block.warn(cause, "give the number yourself")
    return None


def _int(text: str) -> int:
    return int("".join(text.split()))


def _ascending(armour_class: int, scale: str) -> int:
    over = armour_class - UNARMOURED[scale]
    return BARE - over if scale == "descending" else BARE + over


def _convert(block: StatBlock, armour_class: int, scale: str) -> int:
    block.scale_used = scale
    return _ascending(armour_class, scale)


def _from_words(block: StatBlock, text: str) -> int:
    suit = max((bonus for name, bonus in SUITS.items() if name in text), default=0)
    shield = "shield" in text and not re.search(r"(?:no|without)\s+shield", text)
    if re.search(r"[+-]\s?\d", text):
        cause = f"the number in its armour class {quoted(text)} was left out"
        block.warn(cause, "change its numbers if need be")
    return BARE + suit + SHIELD * shield


def _from_numbers(block: StatBlock, text: str, first: re.Match[str]) -> int:
    number, end = _int(first[1]), first.end()
    scale = None
    if second := _SECOND.match(text, end):
        other = _int(second[2] or second[3])
        low, high = sorted((number, other))
        # `15 (11)` is Basic Fantasy's armoured and bare, not one AC on two scales.
        if low + high in _PAIR_SUMS and not (block.ac_scale == "bfrpg" and low >= 10):
            number, scale, end = low, "descending", second.end()
        elif second[1] == "[":
            block.warn(f"the halves of its armour class {quoted(text)} disagree", "check its numbers")
            number, scale = (low, "descending") if low < 10 else (number, None)
    scale = scale or _lone_scale(block, number)
    armour_class = _convert(block, number, scale)
    if further := _RANGE.match(text, end):
        cause = f"its armour class {quoted(text)} is a range, so the weakest was taken"
        block.warn(cause, "change it if need be")
        return min(armour_class, _ascending(_int(further[1]), scale))
    return armour_class


def _lone_scale(block: StatBlock, number: int) -> str:
    if block.ac_scale:
        return block.ac_scale
    if number < BARE:
        return "descending"
    raise UnknownScale({scale: _ascending(number, scale) for scale in UNARMOURED}, number)
