"""Joins two sets of changes to one text, and finds a line again after changes."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SENTENCE = re.compile(r"\n|[^\n]+?(?:[.!?][\"'’”)*_]*(?= )|(?=\n)|\Z)")


class Edit(NamedTuple):
    """`text` takes the place of the pieces from `start` up to `end`, which count from 0."""

    start: int
    end: int
    text: str


class Overlap(NamedTuple):
    """A passage that both have changed, as each has it."""

    mine: str
    theirs: str


def _edits(old: Sequence[str], new: Sequence[str]) -> list[Edit]:
    # Most of a long file is alike, and difflib is slow to find that out.
    head = tail = 0
    while head < min(len(old), len(new)) and old[head] == new[head]:
        head += 1
    while tail < min(len(old), len(new)) - head and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    edits = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change == "replace" and end - start == new_end - new_start:
            edits += [Edit(head + n, head + n + 1, new[new_start + n - start]) for n in range(start, end)]
        elif change != "equal":
            edits.append(Edit(head + start, head + end, "".join(new[new_start:new_end])))
    return edits


def line_edits(old: str, new: str) -> list[Edit]:
    return _edits(_LINE.findall(old), _LINE.findall(new))


def marked_lines(text: str, other: str) -> list[tuple[str, bool]]:
    """Returns each line of a text, and whether it differs in the other."""
    changed = {line for start, end, _ in line_edits(text, other) for line in range(start, end)}
    return [(line, number in changed) for number, line in enumerate(_LINE.findall(text))]


def line_now(line: int, old: str, new: str) -> int:
    """Returns where a line of the old text has gone. Lines count from 1."""
    moved = 0
    for start, end, text in line_edits(old, new):
        lines = _LINE.findall(text)
        if start >= line:
            break
        if end >= line:
            # It was changed itself, so it is the one most like it.
            typed = _LINE.findall(old)[line - 1][:200]
            likeness = [SequenceMatcher(None, typed, each[:200]).ratio() for each in lines[:500]]
            return start + moved + 1 + (likeness.index(max(likeness)) if likeness else 0)
        moved += len(lines) - (end - start)
    return line + moved


def _applied(pieces: Sequence[str], start: int, end: int, edits: Sequence[Edit]) -> str:
    parts = []
    for edit in edits:
        parts += [*pieces[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, *pieces[start:end]])


def _groups(edits: list[tuple[Edit, int]], *, touching: bool) -> Iterator[list[tuple[Edit, int]]]:
    """Groups the edits that overlap. Two at one place do, since either might come first."""
    group: list[tuple[Edit, int]] = []
    for edit, side in sorted(edits):
        end = max((each.end for each, _ in group), default=-1)
        at_one_place = bool(group) and edit.start == edit.end == group[-1][0].start
        if group and not (edit.start < end or at_one_place or (touching and edit.start == end)):
            yield group
            group = []
        group.append((edit, side))
    if group:
        yield group


def _joined(
    split: Callable[[str], list[str]], base: str, sides: tuple[str, str], *, touching: bool
) -> Iterator[str | tuple[str, Overlap]]:
    """The text in order. Where both have changed it: what it was, and what each made of it."""
    pieces, done = split(base), 0
    edits = [(edit, side) for side, text in enumerate(sides) for edit in _edits(pieces, split(text))]
    for group in _groups(edits, touching=touching):
        start, end = group[0][0].start, max(edit.end for edit, _ in group)
        was = "".join(pieces[start:end])
        mine, theirs = (
            _applied(pieces, start, end, [edit for edit, side in group if side == wanted])
            for wanted in (0, 1)
        )
        yield "".join(pieces[done:start])
        if was in (mine, theirs) or mine == theirs:
            yield theirs if mine == was else mine
        else:
            yield was, Overlap(mine, theirs)
        done = end
    yield "".join(pieces[done:])


def merge(base: str, mine: str, theirs: str) -> list[str | Overlap]:
    """Merges line by line, and by sentences in a paragraph that both have changed."""
    merged: list[str | Overlap] = []
    # With every line ended, adding one after the last does not change the last.
    for part in _joined(_LINE.findall, f"{base}\n", (f"{mine}\n", f"{theirs}\n"), touching=False):
        if isinstance(part, str):
            merged.append(part)
            continue
        was, overlap = part
        finer = list(_joined(_SENTENCE.findall, was, overlap, touching=True))
        agreed = [each for each in finer if isinstance(each, str)]
        merged += agreed if len(agreed) == len(finer) else [overlap]
    return merged


def settled(merged: Sequence[str | Overlap], keep: str) -> str:
    """`keep` says whose version of each overlap: mine, theirs or both."""

    def kept(part: str | Overlap) -> str:
        if isinstance(part, str):
            return part
        return {"mine": part.mine, "theirs": part.theirs}.get(keep, part.mine + part.theirs)

    return "".join(map(kept, merged)).removesuffix("\n")
