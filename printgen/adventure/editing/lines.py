"""Finds a line again after its text has been changed."""

from difflib import SequenceMatcher

MOST_COMPARED, MOST_LETTERS = 500, 200  # lines, and of each


def line_now(line: int, old: str, new: str) -> int:
    """Returns where a line of the old text has gone. Lines count from 1."""
    before, after = old.split("\n"), new.split("\n")
    # Most of a long file is alike, and difflib is slow to find that out.
    head = next((n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), 0)
    index = line - 1 - head
    before, after = before[head:], after[head:]
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start <= index < end and change == "equal":
            return line + new_start - start
        if start <= index < end:
            # It was changed itself, so it is the one most like it.
            typed, lines = before[index][:MOST_LETTERS], after[new_start:new_end][:MOST_COMPARED]
            likeness = [SequenceMatcher(None, typed, each[:MOST_LETTERS]).ratio() for each in lines]
            return head + new_start + 1 + (likeness.index(max(likeness)) if likeness else 0)
    return line
