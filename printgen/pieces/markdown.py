"""A GM's Markdown in, safe HTML out. Whatever is not formatting is printed as typed."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MAY_BE_MARKED_UP = re.compile(r"[*_`~\\\n]|^(?:[#>+-]|\d+[.)])")
# `1d6*10 or 2d6*10` is arithmetic, not emphasis.
_AFTER_A_NUMBER = re.compile(r"(?<=\d)\*(?=\d)")


def _list_item(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """Items keep the numbers that were typed: a list of rooms 2, 5 and 7 is not 2, 3 and 4."""
    token = tokens[index]
    return f'<li data-mark="{token.info + token.markup if token.info else "•"}">'


@cache
def _parser(*, blocks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # No HTML, links, pictures, entities or code blocks: each would drop or change typed characters.
    parser = MarkdownIt("zero", {"breaks": True})
    parser.enable(["emphasis", "strikethrough", "backticks", "escape", "newline"])
    if blocks:
        parser.enable(["heading", "list", "blockquote", "hr", "table"])
        parser.add_render_rule("list_item_open", _list_item)
    return parser


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _html(text: str) -> str:
    if not _MAY_BE_MARKED_UP.search(text):
        return f"<p>{escape(text)}</p>"
    text = _AFTER_A_NUMBER.sub(r"\\*", text)
    tokens = _parser(blocks=True).parse(text)
    # A table row with a cell too many, or a list nested too deep, would lose words.
    if sum(_letters(token.content + token.info) for token in tokens) < _letters(text):
        return str(_parser(blocks=False).render(text))
    return str(_parser(blocks=True).renderer.render(tokens, _parser(blocks=True).options, {}))


def markdown(text: str, lead: str = "") -> Markup:
    """`lead` is a run-in heading for the first paragraph."""
    html = _html(text).strip() if text else ""
    if lead:
        opening = f"<p><b class=lead>{escape(lead)}</b> "
        html = opening + html.removeprefix("<p>") if html.startswith("<p>") else f"{opening}</p>{html}"
    return Markup(html)


def inline_markdown(text: str) -> Markup:
    if not _MAY_BE_MARKED_UP.search(text):
        return escape(text)
    return Markup(_parser(blocks=False).renderInline(_AFTER_A_NUMBER.sub(r"\\*", text)))
