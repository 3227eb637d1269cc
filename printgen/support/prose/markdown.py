"""Turns a GM's Markdown into safe HTML. Whatever is not formatting is printed as typed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from html import unescape
from itertools import pairwise
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from printgen.support.problems import Mistake
from printgen.support.prose.fences import fence_markup, outside_fences
from printgen.support.prose.findings import Findings

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore

_MAY_BE_MARKED_UP = re.compile(r"[*_`~\\\n\[<]|^(?:[#>+-]|\d+[.)])")
_MAY_HOLD_A_SLIP = re.compile(r"```|~~~|\||\[\[|!\[|\]\(|(?:^|\n)(?: {16}|(?:[>+*-] ?){8})")


def _spare_open_fences(state: "StateCore") -> None:
    """Three marks that nothing closes are only text, such as a line of `~~~` between two verses."""
    state.src = outside_fences(
        lambda text: re.sub(r"(?m)^( {0,3})(?=```[^`\n]*$|~~~)", r"\1\\", text), state.src
    )


def new_parser(*, blocks: bool) -> "MarkdownIt":
    """Returns a parser of our Markdown, with or without headings, lists and tables."""
    from markdown_it import MarkdownIt

    from printgen.support.prose.links import add_links
    from printgen.support.prose.signs import keep_signs
    from printgen.support.prose.tables import keep_cells

    # No HTML, entities or indented code: each would drop or change typed characters.
    parser = MarkdownIt("zero", {"breaks": True}).use(keep_signs).use(keep_cells).use(add_links)
    parser.enable(["emphasis", "strikethrough", "backticks", "escape", "newline"])
    if blocks:
        parser.enable(["heading", "list", "blockquote", "hr", "table", "fence"])
        parser.core.ruler.before("block", "spare_open_fences", _spare_open_fences)
        parser.add_render_rule(
            "fence",
            lambda _, tokens, index, options, env: fence_markup(tokens[index].content, env["findings"]),
        )
    return parser


_parser = cache(new_parser)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _html(text: str, findings: Findings) -> str:
    if not _MAY_BE_MARKED_UP.search(text):
        return f"<p>{escape(text)}</p>"
    parser = _parser(blocks=True)
    tokens = parser.parse(text, {"findings": findings})
    if sum(_letters(token.content + token.info) for token in tokens) < _letters(text):
        cause = "lists or quotations are nested too deep here, so this text is printed without them"
        findings.slips[""] = Mistake(cause, "indent them less", "nested-text")
        return str(_parser(blocks=False).render(text, {"findings": findings}))
    return str(parser.renderer.render(tokens, parser.options, {"findings": findings}))


@lru_cache(maxsize=4096)
def examine(text: str) -> Findings:
    """Returns a text's references, pictures, tables and slips."""
    findings = Findings()
    if _MAY_HOLD_A_SLIP.search(text):
        _html(text, findings)
    return findings


def blocks_of(text: str) -> Iterator[tuple[str, str, str]]:
    """Yields each paragraph, list, table or heading: its tag, its lines as typed, and its first words."""
    if not _MAY_BE_MARKED_UP.search(text) or "" in examine(text).slips:
        if text:
            yield ("p", text, text)
        return
    tokens, lines = _parser(blocks=True).parse(text, {"findings": Findings()}), re.split("\r\n|\r|\n", text)
    for token, following in pairwise([*tokens, None]):
        if token and token.level == 0 and token.map:
            typed = "\n".join(lines[slice(*token.map)]).strip("\n")
            yield token.tag, typed, following.content if following else ""


def escaped(words: str) -> str:
    """Returns plain words as Markdown. As a heading, they are neither a room nor a handout."""
    ends_a_key = r"(?<=\d)[.:](?!\S)|(?<=\d[A-Za-z])[.:](?!\S)"
    return re.sub(rf"([*_`\[\]\\#]|{ends_a_key}|(?<=^[Hh]andout):)", r"\\\1", words)


def plain_words(text: str) -> str:
    """A line of Markdown, without its marks."""
    reference = r'<x-reference to="[^"]*" words="([^"]*)">.*?</x-reference>'
    html = re.sub(reference, lambda found: unescape(found[1]), inline_markdown(text))
    return Markup(html).striptags()


@lru_cache(maxsize=4096)
def markdown(text: str, lead: str = "") -> Markup:
    """Returns long text as HTML. `lead` is a run-in heading for the first paragraph."""
    html = _html(text, Findings()).strip() if text else ""
    if lead:
        opening = f"<p><b class=lead>{escape(lead)}</b> "
        html = opening + html.removeprefix("<p>") if html.startswith("<p>") else f"{opening}</p>{html}"
    return Markup(html)


@lru_cache(maxsize=4096, typed=True)
def inline_markdown(text: str) -> Markup:
    """Returns one line as HTML, with no paragraph round it."""
    if not _MAY_BE_MARKED_UP.search(text):
        return escape(text)
    return Markup(_parser(blocks=False).renderInline(text, {"findings": Findings()}))
