"""Fenced blocks, which keep their lines and spaces. `packet/pieces/long_text.py` sizes them."""

import re
from collections.abc import Callable
from html import escape

from printgen.support import limits
from printgen.support.problems import Mistake
from printgen.support.prose.findings import Findings

_FENCED = re.compile(r"(?ms)^ {0,3}(`{3,40}|~{3,40}) *[\w+-]*[ \t]*\n(?P<inside>.*?)^ {0,3}\1[`~]*[ \t]*$")


def fenced(text: str) -> str:
    """Returns the text in a fence that no line of its own can close."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(longest + 1, 3)
    return "\n".join([fence, text.strip("\n"), fence])


def fences_in(text: str) -> list[range]:
    """Returns where each stands. One that is never closed is only text."""
    if "```" not in text and "~~~" not in text:
        return []
    return [range(*found.span()) for found in _FENCED.finditer(text)]


def outside_fences(change: Callable[[str], str], text: str) -> str:
    """Returns the text with all but its fenced blocks changed."""
    pieces, start = [], 0
    for fence in fences_in(text):
        pieces += [change(text[start : fence.start]), text[fence.start : fence.stop]]
        start = fence.stop
    return "".join([*pieces, change(text[start:])])


def fence_markup(text: str, findings: Findings) -> str:
    """Returns a fenced block as a tag of our own, which says how wide and long it is."""
    lines = [line.expandtabs().rstrip() for line in text.strip("\n").split("\n")]
    if len(longest := max(lines, key=len)) > limits.FENCE_COLUMNS:
        cause = (
            f"a line of this fenced block has {len(longest):,} characters, so it is set very small, or broken"
        )
        findings.slips[longest.strip()[:20]] = Mistake(cause, f"keep it to {limits.FENCE_COLUMNS}", "limit")
    words = escape("\n".join(lines))
    return f'<x-fence columns="{max(map(len, lines))}" lines="{len(lines)}">{words}</x-fence>\n'
