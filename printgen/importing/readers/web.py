"""Takes a web site's or Obsidian's markup out of Markdown. Every line keeps its number."""

import html
import re
from collections.abc import Callable
from contextlib import suppress

import yaml

from printgen.adventure.loading.syntax.markdown_tree import FRONT_MATTER
from printgen.importing.readers.manuscript import Manuscript, numbered
from printgen.importing.readers.rich_text import html_as_markdown

_TAGS = (
    "a|abbr|article|aside|big|blockquote|center|cite|code|details|div|figcaption|figure|font|footer|header|hr|"
    "iframe|kbd|li|main|mark|nav|ol|p|picture|pre|section|small|source|span|sub|summary|sup|u|ul"
)
_FACTS = {"title", "description", "author", "authors", "license", "licence", "level", "levels"}
_HIDDEN = r"(?s)<!--.{0,9000}?-->|%%.{0,9000}?%%|<(script|style)\b.{0,20000}?</\1>"
_DIRECTIVES = (
    r"(?m)^[-*1.]+ .*\n\{:toc\}|^\[\[?_?(?i:toc)_?\]\]?$|\{:[^{}\n]{0,200}\}|\{[#.][\w-][^{}\n]{0,200}\}"
    r"|\{%[^{}]{0,500}%\}|\{\{<[^{}]{0,500}>\}\}|\{\{ ?site\.\w+ ?\}\}|^\\(?:page|column|newpage)\w*$"
    r"|^ {0,3}(?:```|~~~|:::).*$| \^[a-z\d]{6}$|^\{\{[\w,:-]*$|^\}\}$"
)
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|pdf)$", re.IGNORECASE)


def _swap(pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    """Replaces as `re.sub` does, and adds line breaks to make up for any that went."""

    def padded(found: re.Match[str]) -> str:
        words = found.expand(new) if isinstance(new, str) else new(found)
        return words + "\n" * (found[0].count("\n") - words.count("\n"))

    return re.sub(pattern, padded, text)


def _front_matter(text: str, manuscript: Manuscript) -> str:
    if front := FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, RecursionError):
            if isinstance(keys := yaml.load(front[1], yaml.BaseLoader), dict):
                for key, value in keys.items():
                    words = value if isinstance(value, list) else [value]
                    manuscript.facts[key.lower()] = ", ".join(each for each in words if isinstance(each, str))
                manuscript.dropped["the site's settings"] += len(manuscript.facts.keys() - _FACTS)
                return "\n" * front[0].count("\n") + text[front.end() :]
    return text


def _img(found: re.Match[str]) -> str:
    attributes = {
        name.lower(): value for name, _, value in re.findall(r"""\s(\w+)=(["'])(.*?)\2""", found[0])
    }
    return f"![{attributes.get('alt', '')}]({attributes['src']})" if "src" in attributes else ""


def _wikilink(found: re.Match[str]) -> str:
    target, _, words = found[2].replace("\\|", "|").partition("|")
    if found[1] and _PICTURE.search(target):
        return f"![{'' if re.fullmatch('[0-9x]*', words) else words}]({target})"
    name = target.rpartition("#")[2].rpartition("/")[2]
    return f"[{words or name}](#{name})"


def _reference_links(text: str) -> str:
    definition = r"(?m)^ {0,3}\[([^\[\]\n^]{1,100})\]: +<?((?:https?:|[#./])[^\s>]*|\S+\.\w{2,4}).*$"
    addresses = {name.lower(): address for name, address in re.findall(definition, text)}

    def inline(found: re.Match[str]) -> str:
        address = addresses.get((found[2] or found[1]).lower())
        return f"[{found[1]}]({address})" if address else found[0]

    used = r"\[([^\[\]\n]{1,200})\](?:\[([^\[\]\n]{0,100})\])?(?!\()"
    return re.sub(used, inline, re.sub(definition, "", text)) if addresses else text


def read_markdown(text: str, manuscript: Manuscript) -> None:
    text = _front_matter(text, manuscript)
    manuscript.dropped["hidden comments and scripts"] += len(re.findall(_HIDDEN, text))
    text = _swap(_HIDDEN, "", text)
    # A site's class for a box becomes Obsidian's kind of callout.
    text = re.sub(r"(?m)^(?:\{: ?|::: ?\{?)\.([\w-]+)[^\n]*(?=\n>)", r"> [!\1]", text)
    text = _swap(_DIRECTIVES, "", text)
    text = re.sub(r"(?m)^(?![>#|*-])(\S.{0,100})\n(?:(={3,})|-{3,}) *$", _underlined, text)
    text = _swap(r"(?i)<img\b[^<>]*>", _img, text)
    text = _swap(r"(?is)<(table|h[1-6])\b.{0,50000}?</\1>", lambda found: html_as_markdown(found[0]), text)
    text = _swap(
        r"""(?is)<a\s[^<>]*?href=["']([^"'<>]+)["'][^<>]*>([^<>\[\]]{1,300})</a>""", r"[\2](\1)", text
    )
    for pattern, new in (
        (r"(?i)</?(?:b|strong)>|(?<![=\w])==(?=\w)|(?<=[\w.!])==(?![=\w])", "**"),
        (r"(?i)</?(?:i|em)>", "*"),
        (r"(?i)<br ?/?>(?= *$)", "  "),
        (r"(?i)<br ?/?>|</(?:p|li|div|summary)>", " "),
        (r"<(https?://[^<>\s]+)>", r"\1"),
        (rf"(?i)</?(?:{_TAGS})(?:\s+[\w-]+(?:=[^<>]*)?)?\s*/?>", ""),
        (r"\[\^(\w{1,20})\]:?", r" (note \1)"),
        (r"\[(!\[[^\[\]]*\]\([^()]*\))\]\([^()]*\)", r"\1"),
    ):
        text = _swap(pattern, new, text)
    text = re.sub(r"(!?)\[\[([^\[\]\n]{1,200})\]\]", _wikilink, _reference_links(text))
    text = re.sub(r"&#?\w{2,8};", lambda found: html.unescape(found[0]).replace("\n", " "), text)
    manuscript.lines = numbered(text)


def _underlined(found: re.Match[str]) -> str:
    return f"{'#' if found[2] else '##'} {found[1]}\n"
