"""A bundled game is sound as it comes. So an error in its files is moved to the change that caused it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printgen.adventure.loading.syntax.nodes import Keys, Node
from printgen.model.names import keyword
from printgen.support import bundled
from printgen.support.problems import Position, Problem


def _keys_in(node: Node) -> Iterator[tuple[str, Position]]:
    """The innermost come first."""
    if isinstance(node, Keys):
        for key, value in node.items():
            yield from _keys_in(value)
            yield keyword(key), value.at


def blamed(problem: Problem, changes: Sequence[Node]) -> Problem:
    """Returns the problem at the place of its likeliest cause.

    `changes` are an adventure's `numbers`, or a game that is based on the bundled one.
    """
    file = Path(problem.file or "")
    if not (
        changes and problem.line and problem.severity == "error" and file.is_relative_to(bundled.CONTENT)
    ):
        return problem
    cause, mend = problem.cause_and_mend()
    line = file.read_text("utf-8").splitlines()[problem.line - 1]
    places = [place for node in changes for place in _keys_in(node)]
    # A name that the message has is the likeliest, and then any on the line.
    named = (at for text in (cause, line) for key, at in places if key in re.findall(r"\w+", text))
    where = f"{file.relative_to(bundled.CONTENT).as_posix()}:{problem.line}"
    words = str(mend)
    if problem.code == "unknown-name":
        words = "take that entry out too, or give it anew in this file"
    return Problem.of(
        "error", next(named, changes[0].at), problem.code, f"with this change, at {where}, {cause}", words
    )
