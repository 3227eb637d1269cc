"""References, pictures, links and tick boxes in long text.

What a reference or a picture stands for is not known here. Each is left as a tag of our own, round the
words that were typed, for `packet/pieces/long_text.py` to fill in.
"""

import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from printgen.support.prose.findings import BOX, TICKED_BOX, Findings

_REFERENCE = re.compile(r"\[\[([^\[\]|\n]{1,200}?)\\?(?:\|([^\[\]\n]{1,300}))?\]\]")
_ADDRESS = r"(?:[^()\n]|\([^()\n]{0,100}\)){1,2000}"
_PICTURE = re.compile(
    rf"!\[([^\[\]]{{0,500}})\]\(({_ADDRESS})\)(?:\{{\s*width\s*[=:]\s*([^{{}}\n]{{1,20}})\}})?"
)
_LINK = re.compile(rf"\[([^\[\]]{{1,500}})\]\(((?:https?://|mailto:){_ADDRESS})\)", re.IGNORECASE)
_BOX = re.compile(r"\[([ xX])\](?!\()")
_TITLE = re.compile(r"""\s+["'].*["']\s*$""")


def _words(state: StateInline, text: str) -> str:
    return str(state.md.renderInline(text, {"findings": Findings()}))


def _reference(state: StateInline, found: re.Match[str]) -> str:
    name, typed = " ".join(found[1].split()), found[0].replace("\\|", "|")
    state.env["findings"].references[name] = typed
    words = escape(_words(state, (found[2] or name).strip()))
    return f'<x-reference to="{escape(name)}" words="{words}">{escape(typed)}</x-reference>'


def picture_file(typed: str) -> str:
    """Returns what stands in a picture's round brackets, without any title."""
    return _TITLE.sub("", typed).strip().strip("<>")


def _picture(state: StateInline, found: re.Match[str]) -> str:
    file, width = picture_file(found[2]), (found[3] or "").strip(" \"'")
    state.env["findings"].pictures[file, width] = found[0]
    attributes = f'file="{escape(file)}" width="{escape(width)}" caption="{escape(_words(state, found[1]))}"'
    return f"<x-picture {attributes}>{escape(found[0])}</x-picture>"


def _link(state: StateInline, found: re.Match[str]) -> str:
    """Paper cannot be clicked, so the address is printed unless the words give it already."""
    address = _TITLE.sub("", found[2]).strip()
    bare = re.sub(r"^\w+:/*(?:www\.)?|/$", "", address).casefold()
    shown = "" if bare in found[1].casefold() else f" <span class=address>({escape(address)})</span>"
    return f'<a data-link="{escape(address)}">{_words(state, found[1])}{shown}</a>'


def _box(state: StateInline, found: re.Match[str]) -> str:
    return f"<span class=track>{BOX if found[1] == ' ' else TICKED_BOX}</span>"


def _bracketed(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "[!":
        return False
    for pattern, markup in ((_REFERENCE, _reference), (_PICTURE, _picture), (_LINK, _link), (_BOX, _box)):
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("html_inline", "", 0).content = markup(state, found)
            state.pos = found.end()
            return True
    return False


def _spare_the_bar(state: StateCore) -> None:
    """In a table, the bar of `[[3|the vault]]` does not part two cells."""
    state.src = _REFERENCE.sub(lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]), state.src)


def add_links(parser: MarkdownIt) -> None:
    parser.core.ruler.before("block", "spare_the_bar", _spare_the_bar)
    parser.inline.ruler.before("emphasis", "bracketed", _bracketed)
