"""Hit Dice, in all the ways that books write them."""

import re

from printgen.games.old_school.stat_block import StatBlock
from printgen.support.problems import Mistake, quoted

_UNDER_ONE = re.compile(
    r"[½¼¾⅓⅛]|1\s?[/⁄]\s?[2348](?![\d/])|3\s?/\s?4(?![\d/])|0?[.,]\d|<\s?1|(?:less\s+than|under)\s+(?:1|one)|half"
    r"|(?:\d{1,2}|1?d[1-6]|1\s?-\s?[2-6])\s?(?:hps?|hit\s+points?)\b(?!\s?[:=]?\s?\d)|1?d[1-4]\b",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"(\d{1,6})(?:[.,]\d+|\s?½|\s1/2)?(d\d+)?[*\s]*", re.IGNORECASE)
_OTHER = re.compile(r"(?:\+\s?\d+[*\s]*)?(?:\([^()]*\)\s*)?(-|to|or|/|,)\s?(\d{1,6})", re.IGNORECASE)


def whole_dice(block: StatBlock) -> int:
    """Returns the number of whole dice. Modifiers and asterisks drop, and under one die is 0."""
    text = block.text("hd")
    if small := _UNDER_ONE.match(text):
        if re.search(r"h[pi]", small[0], re.IGNORECASE) and re.match(r"[1-9]\d|9", small[0]):
            raise Mistake(f"its Hit Dice {quoted(text)} are hit points", "give the dice, at about 4½ hp each")
        if re.match(r"[*\s]*(?:-|to|or)\s?\d", text[small.end() :]):
            _warn_of_range(block, text)
        return 0
    whole = _WHOLE.match(text)
    if not whole or re.match(r"\d+([./-])\d+\1\d|\d+[ -](?:jan|feb|mar|apr|may)\b", text, re.IGNORECASE):
        raise Mistake(f"its Hit Dice {quoted(text)} cannot be read", "write them like 3, 3+1 or 1/2")
    dice = int(whole[1])
    other = _OTHER.match(text, whole.end())
    # 1-1 and 3-2 are dice with a modifier; 3-7 is a range.
    if other and (other[1] != "-" or (int(other[2]) > dice and not whole[2])):
        _warn_of_range(block, text)
        return min(dice, int(other[2]))
    return dice


def _warn_of_range(block: StatBlock, text: str) -> None:
    cause = f"its Hit Dice {quoted(text)} are a range, so the lowest was taken"
    block.warn(cause, "change its numbers if need be")
