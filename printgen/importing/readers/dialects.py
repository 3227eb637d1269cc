"""Rewrites what Obsidian, Homebrewery and site builders add to Markdown. Every line keeps its number."""

import re
from collections.abc import Callable
from contextlib import suppress
from html import escape

import yaml

from printgen.adventure.loading.syntax.markdown_tree import FRONT_MATTER
from printgen.importing.readers.manuscript import Manuscript
from printgen.importing.readers.verbatim import DRAWN, drawn_share, is_verbatim
from printgen.support.prose.fences import fences_in

BOX_OPENS, BOX_CLOSES = "\x01", "\x02"  # at the start of a line; the first is followed by the box's style
EMBEDDED = "embedded:"  # starts the address of a note that is to stand where it is named
_FACTS = {"title", "description", "author", "authors", "license", "licence", "level", "levels"}
_METADATA = re.compile(r"\A\s*```metadata\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_HIDDEN = r"(?sm)<!--.{0,9000}?-->|%%.{0,9000}?%%|<(script|style)\b.{0,20000}?</\1>|^```css\n.{0,20000}?^```$"
_DIRECTIVES = (
    r"(?m)^[-*1.]+ .*\n\{:toc\}|^\[\[?_?(?i:toc)_?\]\]?$|\{:[^{}\n]{0,200}\}"
    r"|(?<!\{)\{[#.][\w-][^{}\n]{0,200}\}"
    r"|\{%[^{}]{0,500}%\}|\{\{<[^{}]{0,500}>\}\}|\{\{ ?site\.\w+ ?\}\}|^\\(?:page|column|newpage)\w*$"
    r"|\{\{(?:pageNumber|footnote|watermark|artist|imageMask)\b[^{}]{0,200}\}\}"
    r"|(?<=\))\{[\w-]+:[^{}\n]{0,200}\}"
    r"| ?(?<!\{)\{(?:position|width|height|top|left|margin)[\w-]*:[^{}\n]{0,200}\}"
    r"|^ {0,3}(?:```|~~~).*$| \^[A-Za-z\d-]{1,40}$|^:+$"
)
_TAGS = (
    "a|abbr|article|aside|b|big|blockquote|br|caption|center|cite|code|dd|del|details|div|dl|dt|em|"
    "figcaption|figure|font|footer|h[1-6]|header|hr|i|iframe|img|kbd|li|main|mark|nav|ol|p|picture|pre|s|"
    "section|small|source|span|strong|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|u|ul"
)
_TABLE = re.compile(r"(?m)^(?=.*\|)[^\n>].*\n(?=.*\|)[ |:]*-[ |:-]*$(?:\n.*\S.*)*")
_REWRITES = (
    (_HIDDEN, ""),
    # A site's class for a quotation becomes Obsidian's kind of callout.
    (r"(?m)^\{: ?\.([\w-]+)[^\n]*(?=\n>)", r"> [!\1]"),
    # `{{note` or `::: note` opens a box, and `}}` or `:::` closes it.
    (r"(?m)^(?:\{\{|:{3,} ?\{?\.?)([\w-][^\s{}]*)\}? *$", rf"{BOX_OPENS}\1"),
    (r"(?m)^(?:\}\}|:{3,}) *$", BOX_CLOSES),
    (_DIRECTIVES, ""),
    # Homebrewery's `{{pen some words}}` and `**Speed** :: 30`.
    (r"\{\{[\w.#-]*[:,]?[^\s{}]* ([^{}\n]*)\}\}", r"\1"),
    (r"(?m)^(\*\*[^*\n:]{1,40}):?\*\* ?:: ?", r"\1:** "),
    # Obsidian's `==highlight==`.
    (r"(?<![=\w])==(?=\w)|(?<=[\w.!])==(?![=\w])", "**"),
    # Bold that ends in a mark and runs straight on is not bold to CommonMark.
    (r"(?m)^([-*\d. ]{0,6}\*\*[^*\n]{1,80}[.:)]\*\*)(?=\w)", r"\1 "),
    # Nor is `#Hall` a heading, or `![](the map.png)` a picture.
    (r"(?m)^(#{1,6})(?=[A-Z]|\d+\. )", r"\1 "),
    (r"(!\[[^\[\]\n]{0,500}\])\(([^()<>\"\n]* [^()<>\"\n]*)\)", r"\1(<\2>)"),
)
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|svg|pdf|avif|bmp)$")


def _swap(pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    """Replaces as `re.sub` does, and adds line breaks to make up for any that went."""

    def padded(found: re.Match[str]) -> str:
        words = found.expand(new) if isinstance(new, str) else new(found)
        return words + "\n" * (found[0].count("\n") - words.count("\n"))

    return re.sub(pattern, padded, text)


def _without_settings(text: str, manuscript: Manuscript) -> str:
    if front := FRONT_MATTER.match(text) or _METADATA.match(text):
        with suppress(yaml.YAMLError, RecursionError):
            if isinstance(keys := yaml.load(front[1], yaml.BaseLoader), dict):
                for key, value in keys.items():
                    words = value if isinstance(value, list) else [value]
                    manuscript.facts[key.lower()] = ", ".join(each for each in words if isinstance(each, str))
                manuscript.dropped["the site's settings"] += len(manuscript.facts.keys() - _FACTS)
                return "\n" * front[0].count("\n") + text[front.end() :]
    return text


def _wikilink(found: re.Match[str]) -> str:
    target, _, words = found[2].replace("\\|", "|").partition("|")
    if found[1] and _PICTURE.search(target):
        is_a_size = re.fullmatch("[0-9x]*", words)
        return f"![{'' if is_a_size else words}](<{target}>)"
    if found[1]:
        return f"![](<{EMBEDDED}{target.partition('#')[0]}>)"
    name = target.rpartition("#")[2].rpartition("/")[2]
    return f"[{words or name}](<#{name}>)"


def _with_footnotes_in_place(text: str) -> str:
    definition = r"(?m)^\[\^(\w{1,20})\]: *(.*)$"
    notes = dict(re.findall(definition, text))
    used = set(re.findall(r"\[\^(\w{1,20})\](?!:)", text))
    text = re.sub(definition, lambda found: "" if found[1] in used else found[2], text)
    return re.sub(r"\[\^(\w{1,20})\]", lambda found: f" ({notes.pop(found[1], f'note {found[1]}')})", text)


def _widened(table: re.Match[str]) -> str:
    """Markdown drops the cells of a row that is longer than its header."""
    header, rule, *rows = table[0].split("\n")
    widths = [len(re.findall(r"(?<!\\)\|", row.strip().strip("|"))) for row in (header, *rows)]
    if not (lacking := max(widths) - widths[0]):
        return table[0]
    header, rule = (f"|{line.strip().strip('|')}|" for line in (header, rule))
    return "\n".join([header + " |" * lacking, rule + "-|" * lacking, *rows])


def _as_html(drawing: str) -> str:
    """Spelt as entities, on one line, nothing in it can be taken for Markdown of any kind."""
    entities = "".join(f"&#{ord(letter)};" for letter in drawing)
    return f"<pre>{entities}</pre>"


def _if_drawn(indented: re.Match[str]) -> str:
    is_drawn = drawn_share(indented[0]) >= DRAWN and not re.search("```|~~~\n", indented[0])
    return _as_html(indented[0]) + "\n" * indented[0].count("\n") if is_drawn else indented[0]


def _with_drawings_as_html(text: str) -> str:
    for fence in reversed(fences_in(text)):
        opening, *lines, _ = text[fence.start : fence.stop].split("\n")
        if not opening.endswith("css") and is_verbatim(inside := "\n".join(lines)):
            text = text[: fence.start] + _as_html(inside) + "\n" * (len(lines) + 1) + text[fence.stop :]
    return re.sub(r"(?<=\n\n)(?:(?: {4}|\t)[ \t]*\S.*(?:\n|\Z)){3,}", _if_drawn, text)


def as_common_markdown(text: str, manuscript: Manuscript) -> str:
    """The text as CommonMark. What is dropped is counted in the manuscript."""
    text = _without_settings(re.sub(f"[{BOX_OPENS}{BOX_CLOSES}]", "", text), manuscript)
    text = _with_drawings_as_html(text)
    manuscript.dropped["hidden comments and scripts"] += len(re.findall(_HIDDEN, text))
    for pattern, new in _REWRITES:
        text = _swap(pattern, new, text)
    text = re.sub(r"(!?)\[\[([^\[\]\n]{1,200})\]\]", _wikilink, _with_footnotes_in_place(text))
    text = _TABLE.sub(_widened, text)
    # `<Swordfish>` is a word, and no tag.
    not_a_tag = (
        rf"(?i)(?<!\]\()<(?!https?:|/?(?:{_TAGS})(?:\s+[\w-]+=[^<>]*|\s+(?:open|hidden))?\s*/?>)(?=[/a-z!?])"
    )
    return re.sub(not_a_tag, escape("<"), text)
