"""Markdown's marks are also a game's signs. These rules keep a sign that Markdown would eat."""

import re

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_NUMBER = r"(?:[+−-]?\d|d\d|[½¼¾])"
# `>9`, `>= 12`, `>Skill: a hit`, `> 9: the guard wakes`.
_COMPARISON = re.compile(rf">(?:\s*=|{_NUMBER}|\w+\s*[:=]|\s+{_NUMBER}[^:=.!?]{{0,20}}[:=])")
# `> 10 feet up` is a comparison too, but `> 3 goblins sit round a fire, and look up` is read aloud.
_SHORT_COMPARISON = re.compile(rf">\s+{_NUMBER}\S*(?:\s+\S+){{0,4}}\s*$")
# `# of guards`, `# Appearing: 1d6`, `# 4 is locked`.
_NUMBER_SIGN = re.compile(rf"#\s+(?:(?:of|per|in)\s|[^\W\d][^:\d]{{0,30}}:\s*{_NUMBER}|\d+(?:\s+[a-z]|\s*$))")
_INTERRUPTS = ["paragraph", "reference", "blockquote"]


def line_of(state: StateBlock, number: int) -> str:
    """Returns a line without the marks of any list or quotation that it is in."""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _quotation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = line_of(state, start)
    if _COMPARISON.match(line):
        return False
    following = line_of(state, start + 1) if start + 1 < end else ""
    runs_on = re.match(rf">\s+(?!{_NUMBER}|=)", following)
    if _SHORT_COMPARISON.match(line) and not runs_on:
        return False
    return rules_block.blockquote(state, start, end, silent)


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return not _NUMBER_SIGN.match(line_of(state, start)) and rules_block.heading(state, start, end, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """In `d6*Skill` and `(2+1)*3` a star multiplies. After a letter it may only end emphasis: `*rat*s`."""
    start, before = state.pos, len(state.delimiters)
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    left, right = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    if (left.isalnum() or left in (")", "]")) and (right.isalnum() or right in ("(", "[")):
        is_single = state.pos - start == 1
        multiplies = is_single and (left.isdigit() or not right.islower())
        for delimiter in state.delimiters[before:]:
            delimiter.open &= not (is_single or left.isdigit())
            delimiter.close &= not multiplies
    return True


def _backticks(state: StateInline, silent: bool) -> bool:
    """After a number, a backtick is a foot mark."""
    return not state.src[state.pos - 1 : state.pos].isdigit() and rules_inline.backtick(state, silent)


def _list_marks(state: StateCore) -> None:
    """Items keep the numbers that were typed, and the signs: `- 2 to hit` is not `• 2 to hit`."""
    lists: list[list[tuple[Token, str]]] = []
    for index, token in enumerate(state.tokens):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            lists.append([])
        elif token.type == "list_item_open":
            opening = [each.content for each in state.tokens[index + 1 : index + 3] if each.type == "inline"]
            lists[-1].append((token, "".join(opening)))
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            items = lists.pop()
            may_be_signs = len(items) == 1 or any(re.match(rf"[*_]*{_NUMBER}", words) for _, words in items)
            for item, words in items:
                is_kept = item.info or item.markup == "+" or (item.markup == "-" and may_be_signs)
                item.attrSet("data-mark", item.info + item.markup if is_kept else "•")
                if not item.info and re.match(r"\[[ xX]\](?!\()", words):
                    item.attrs = {"class": "task"}


def keep_signs(parser: MarkdownIt) -> None:
    """Teaches a parser which marks are only a game's signs."""
    parser.block.ruler.at("blockquote", _quotation, {"alt": [*_INTERRUPTS, "list"]})
    parser.block.ruler.at("heading", _heading, {"alt": _INTERRUPTS})
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.at("backticks", _backticks)
    parser.core.ruler.after("block", "list_marks", _list_marks)
