"""References, pictures, links and tick boxes in long text.

What a reference or a picture stands for is not known here. Each is left as a tag of our own, round the
words that were typed, for `packet/pieces/long_text.py` to fill in.
"""

import re
from functools import partial
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from printgen.support.prose.fences import outside_fences
from printgen.support.prose.findings import BOX, TICKED_BOX, Findings

_REFERENCE = re.compile(r"\[\[([^\[\]|\n]{1,200}?)\\?(?:\|([^\[\]\n]{1,300}))?\]\]")
_ADDRESS = r"(?:[^()\n]|\([^()\n]{0,100}\)){1,2000}"
_PICTURE = re.compile(
    rf"!\[([^\[\]]{{0,500}})\]\(({_ADDRESS})\)(?:\{{\s*width\s*[=:]\s*([^{{}}\n]{{1,20}})\}})?"
)
_LINK = re.compile(rf"\[([^\[\]]{{1,500}})\]\(((?:https?://|mailto:){_ADDRESS})\)", re.IGNORECASE)
_WITHIN = re.compile(r"\[([^\[\]]{1,300})\]\((?:[^()#\s:]{1,200}\.md)?(#[^()\s]{1,200})\)")
_BARE_LINK = re.compile(r"<((?:https?://|mailto:)[^<>\s]{1,2000})>", re.IGNORECASE)
_BOX = re.compile(r"\[([ xX])\](?!\()")
_TITLE = re.compile(r"""\s+["'].*["']\s*$""")


def _words(state: StateInline, text: str) -> str:
    return str(state.md.renderInline(text, {"findings": Findings()}))


def _reference_to(state: StateInline, name: str, words: str, typed: str) -> str:
    state.env["findings"].references[name] = typed
    words = escape(_words(state, words.strip()))
    return f'<x-reference to="{escape(name)}" words="{words}">{escape(typed)}</x-reference>'


def _reference(state: StateInline, found: re.Match[str]) -> str:
    name = " ".join(found[1].split())
    return _reference_to(state, name, found[2] or name, found[0].replace("\\|", "|"))


def _link_within(state: StateInline, found: re.Match[str]) -> str:
    """`[the hall](#1-hall)` is how other Markdown refers to a heading."""
    return _reference_to(state, unquote(found[2]), found[1], found[0])


def _bare_link(state: StateInline, found: re.Match[str]) -> str:
    return f'<a data-link="{escape(found[1])}">{escape(found[1].removeprefix("mailto:"))}</a>'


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


_MARKUP = {
    _REFERENCE: _reference,
    _PICTURE: _picture,
    _LINK: _link,
    _WITHIN: _link_within,
    _BARE_LINK: _bare_link,
    _BOX: _box,
}


def _bracketed(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "[!<":
        return False
    for pattern, markup in _MARKUP.items():
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("html_inline", "", 0).content = markup(state, found)
            state.pos = found.end()
            return True
    return False


def _spare_the_bar(state: StateCore) -> None:
    """In a table, the bar of `[[3|the vault]]` does not part two cells."""
    spared = partial(_REFERENCE.sub, lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]))
    state.src = outside_fences(spared, state.src)


def add_links(parser: MarkdownIt) -> None:
    """Teaches a parser references, pictures, links and tick boxes."""
    parser.core.ruler.before("block", "spare_the_bar", _spare_the_bar)
    parser.inline.ruler.before("emphasis", "bracketed", _bracketed)
