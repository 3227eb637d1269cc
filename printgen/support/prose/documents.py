"""Reads a Markdown file as its outermost blocks, with each wrapped paragraph on one line."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from printgen.support.prose.findings import Findings
from printgen.support.prose.markdown import new_parser

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

WRAPPED_FROM = 68  # letters
_KINDS = {"blockquote": "quote", "table": "table", "ul": "list", "ol": "list", "hr": "rule", "code": "fence"}


class MarkdownBlock(NamedTuple):
    """Lines count from 0, and `end` is the first that is not its own."""

    kind: str  # heading, quote, table, list, rule, fence or paragraph
    text: str  # as long text would have it; a heading's words; what is inside a fence
    start: int
    end: int
    level: int = 0
    language: str = ""


@cache
def _parser() -> "MarkdownIt":
    return (
        new_parser(blocks=True).enable("lheading").disable(["inline", "spare_the_bar", "spare_open_fences"])
    )


def read_blocks(text: str, first: int = 0, *, keeps_breaks: bool = False) -> Iterator[MarkdownBlock]:
    """`first` is the line that `text` starts on. As in CommonMark, a single line break is a space.

    If it `keeps_breaks`, that is so only after a line that is long enough to have been wrapped.
    """
    tokens, lines = _parser().parse(text, {"findings": Findings()}), text.split("\n")
    joined: list[str | None] = list(lines)
    for token in tokens:
        if token.type == "inline" and token.map:
            top = token.map[0]
            for line, words in enumerate(token.content.split("\n")[1:], top + 1):
                above = joined[top] or ""
                if above.endswith(("  ", "\\")) or (keeps_breaks and len(lines[line - 1]) < WRAPPED_FROM):
                    joined[top], top = above.removesuffix("\\").rstrip(), line
                else:
                    joined[top], joined[line] = f"{above.rstrip()} {words.lstrip()}", None
    for index, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        place = (first + start, first + end)
        if token.type == "heading_open":
            words = " ".join(tokens[index + 1].content.split())
            yield MarkdownBlock("heading", words, *place, int(token.tag[1]))
        elif token.type == "fence":
            yield MarkdownBlock("fence", token.content, *place, language=token.info.strip().lower())
        else:
            typed = "\n".join(line.rstrip() for line in joined[start:end] if line is not None).strip("\n")
            typed = typed.lstrip(" ") if token.tag == "p" else typed
            yield MarkdownBlock(_KINDS.get(token.tag, "paragraph"), typed, *place)
