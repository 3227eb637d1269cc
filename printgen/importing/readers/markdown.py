"""Reads other people's Markdown, by way of HTML."""

import re
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from printgen.importing.readers.dialects import BOX_CLOSES, BOX_OPENS, as_common_markdown
from printgen.importing.readers.html import LINE, read_html
from printgen.importing.readers.manuscript import Manuscript
from printgen.importing.readers.wrapping import starts_anew
from printgen.importing.styled import Face, Styled

UNWRAPPED = 130  # letters: a line so long is a paragraph
FULL_LINE = 0.7  # of the longest in its paragraph
_CALLOUT = re.compile(r"(?m)^( {0,3}> ?)\[!([\w-]+)\][-+]?[ \t]*(.*)$")
_SAYS_ALOUD = re.compile(r"(?i)\W*(?:read[ -]?(?:aloud|out)|boxed text)\W*")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).disable("code")


def _lines_of(inline: Sequence[Token]) -> list[Styled]:
    lines: list[list[Styled]] = [[]]
    bold = 0
    for token in inline:
        bold += {"strong_open": 1, "strong_close": -1}.get(token.type, 0)
        if token.type in ("softbreak", "hardbreak"):
            lines.append([])
        elif token.type in ("text", "code_inline"):
            lines[-1].append(Styled.of(token.content, Face(bold > 0)))
    return [Styled.joined(line).stripped() or Styled.of(" ") for line in lines]


def _break_lines(inline: Sequence[Token], first: int) -> None:
    """People end a line both to wrap a paragraph and to start the next."""
    breaks = [token for token in inline if token.type in ("softbreak", "hardbreak")]
    lines = _lines_of(inline) if breaks else []
    is_wrapped = any(line.text[0].islower() for line in lines[1:])
    longest = max(map(len, lines), default=0)
    for number, (token, (above, line)) in enumerate(zip(breaks, pairwise(lines), strict=True), first + 1):
        room_left = len(above) + len(line.text.partition(" ")[0]) < FULL_LINE * longest
        is_short = room_left or len(above) > UNWRAPPED or token.type == "hardbreak" or not is_wrapped
        if starts_anew(above, line, is_short=is_short):
            token.type, token.content = "html_inline", f"<br {LINE}={number}>"
        else:
            token.type = "softbreak"


def _count_repeats(tokens: Sequence[Token]) -> None:
    """Markdown numbers a list itself, so `1.` may stand for every number."""
    last_typed: dict[int, str] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            last_typed.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info:
            if last_typed.get(token.level) != token.info:
                token.attrSet("value", token.info)
            last_typed[token.level] = token.info


def _html(text: str, first: int, links: dict[str, object]) -> str:
    styles: dict[int, str] = {}
    line_ends = [found.start() for found in re.finditer("\n", text)]

    def callout(found: re.Match[str]) -> str:
        is_said = _SAYS_ALOUD.fullmatch(found[3])
        styles[bisect(line_ends, found.start())] = "aloud" if is_said else found[2]
        return found[1] + ("" if is_said or not found[3] else f"**{found[3].strip('* ')}**")

    tokens = _parser().parse(_CALLOUT.sub(callout, text), links)
    for token in tokens:
        line = token.map[0] if token.map else 0
        if token.type == "inline" and token.children:
            _break_lines(token.children, first + line)
        elif token.type == "html_block":
            token.content = f"<i {LINE}={first + line}></i>{token.content}"
        elif token.map and token.nesting == 1:
            token.attrSet(LINE, first + line)
            token.hidden = False
        if token.type == "blockquote_open" and line in styles:
            # A callout is read aloud only if it says so.
            is_known = re.search(r"(?i)aloud|read|quote|cite|box|desc|flavou?r|item", styles[line])
            kind = "item" if "item" in styles[line] else "aloud"
            token.attrSet("class", kind if is_known else "note")
    _count_repeats(tokens)
    return str(_parser().renderer.render(tokens, _parser().options, links))


def read_markdown(text: str, manuscript: Manuscript) -> None:
    """Adds the text's paragraphs to the manuscript, each with its line."""
    text, links = as_common_markdown(text, manuscript), dict[str, object]()
    if "]: " in text:
        _parser().parse(text, links)  # a link may be defined below its use
    pieces, line = [], 1
    for piece in re.split(f"(?m)^({BOX_OPENS}.*|{BOX_CLOSES})$", text):
        if piece.startswith(BOX_OPENS):
            pieces.append(f'<div class="{escape(piece[1:].replace(",", " "))}">')
        else:
            pieces.append("</div>" if piece == BOX_CLOSES else _html(piece, line, links))
        line += piece.count("\n")
    read_html("".join(pieces), manuscript)
