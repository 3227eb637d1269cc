"""Parts a text for the players from the asides in it, which are the GM's.

A comment, a spoiler, a callout, and a label, heading or column that names the GM are asides, whatever they
say. Nothing shows where the words under a label end, so all that follows it stays with the GM too.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from printgen.support.prose.fences import fences_in

_THE_GM = (
    r"(?:[gd]\.?m|(?:game|dungeon)[ -]?master|referee|narrator|storyteller|(?-i:MC|Ref))"
    r"|secret|spoiler|solution|answer|to[ _-]check"
)
# These are also people in a story, who may sign a letter or speak a line.
_TITLE = "(?:keeper|warden|judge)"
_ALSO_THE_GM = rf"{_TITLE}(?:['’]?s)?[ _-](?:notes?|only|eyes)|notes? (?:to|for)(?: the)? {_TITLE}"
_NAMES_THE_GM = re.compile(rf"(?i)(?<![a-z])(?:{_THE_GM}|{_ALSO_THE_GM})(?:['’]?s)?(?![a-z])")
_JUST_A_WORD = re.compile(r"(?i)secret|spoiler|solution|answer")
_SAFE_CALLOUT = re.compile(r"(?i)quote|cite|letter|read[ -]?aloud|handout|players?")

# Each is a way to type words that another program would not show. Its one group is the words.
_HIDING = (
    r"<!--(.*?)(?:-->|\Z)",
    r"%%(.*?)(?:%%|\Z)",
    r"<details\b[^>\n]{0,40}>(.*?)(?:</details>|\Z)",
    r"^ {0,3}\[[^\]\n]{0,20}\]: +(?:#|<>) +([^\n]*)",
    r"(?<![|\w])\|\|([^|\s][^|\n]*)\|\|(?!\|)",
    r"^ {0,3}>!([^\n]*)",
)
_COMMENT = re.compile("(?ims)" + "|".join(_HIDING))
_CALLOUT = re.compile(r"(?m)^ {0,3}> ?\[!(?P<kind>[^\]\n]*)\][-+]?(?P<words>.*(?:\n.+)*)")
_BRACKETED = re.compile(
    r"[*_]{0,3}[(\[](?P<words>(?P<label>[^()\[\]:\n]{1,40}?)(?::| [-–—] )[^()\[\]]*)[)\]][*_]*"
)
_HEADING = re.compile(r"(?m)^ {0,3}#{1,6} +(?P<label>.{1,60})$")
_SET_OFF = re.compile(
    r"(?m)^[ \t>]*(?:[-+*] +)?(?:(\*{1,3}|_{1,3})|[(\[])(?P<label>[^*_\n)\]]{1,40})(?:\1|[)\]])"
)
_LABEL = re.compile(
    r"(?m)(?:^[ \t>]*+(?:[-+*] +)?|(?<=[.!?”\"]) ++|(?<! ) ++(?=gm_notes:|to_check:))"
    r"(?=(?P<label>[^\n:!?,\\|]{1,40}?)(?::| [-–—] |—))"
)
_ALONE = re.compile(
    r"(?mi)^[ \t>]*(?P<label>(?:for (?:the )?)?\w+(?:['’]s)? (?:notes?|only|eyes only))[.!]?[ \t]*$"
)
_TABLES_HEAD = re.compile(r"(?m)^(?P<cells>[^\n|]*\|.*)\n[ |:]*-[-|: ]*$")
LONGEST_LABEL = 5  # words


class Aside(NamedTuple):
    """What is taken out of a text for the players."""

    typed: str  # its first line, by which to find it
    words: str


def _names_the_gm(label: str) -> bool:
    """`Note to GM` does. `Tell no one our secret` is a sentence, and `The Secret Garden` a title."""
    words = re.findall(r"[^\W_]+(?:['’]s)?", label)
    if len(words) > LONGEST_LABEL or not _NAMES_THE_GM.search(label):
        return False
    is_only_by_a_word = not _NAMES_THE_GM.search(_JUST_A_WORD.sub("", label))
    return not is_only_by_a_word or len([word for word in words if word.lower() != "the"]) == 1


def where_the_gms_words_start(text: str) -> int | None:
    starts = [
        found.start()
        for pattern in (_HEADING, _SET_OFF, _LABEL, _ALONE)
        for found in pattern.finditer(text)
        if _names_the_gm(found["label"])
    ]
    for head in _TABLES_HEAD.finditer(text):
        if any(map(_names_the_gm, head["cells"].split("|"))):
            starts.append(head.start())
    return min(starts, default=None)


def _without_fences(text: str) -> str:
    """A map's signs are no comment. The result is as long as the text."""
    for fence in fences_in(text):
        text = text[: fence.start] + re.sub(".", "~", text[fence.start : fence.stop]) + text[fence.stop :]
    return text


def _taken_out(
    text: str, pattern: re.Pattern[str], words_of: Callable[[re.Match[str]], str | None]
) -> tuple[str, list[Aside]]:
    asides, kept, start = [], [], 0
    for found in pattern.finditer(_without_fences(text)):
        whole = pattern.match(text, found.start(), found.end()) or found
        if (words := words_of(whole)) is not None:
            asides.append(Aside(whole[0].strip().partition("\n")[0], words.strip()))
            kept.append(text[start : found.start()].rstrip(" "))
            start = found.end()
    return "".join([*kept, text[start:]]), asides


def _of_a_callout(found: re.Match[str]) -> str | None:
    return None if _SAFE_CALLOUT.fullmatch(found["kind"]) else re.sub(r"(?m)^ {0,3}> ?", "", found["words"])


def parted(text: str, is_the_gms: Callable[[str], bool] | None = None) -> tuple[str, list[Aside]]:
    """Returns the players' part, and the asides. `is_the_gms` knows of more lines that start one."""
    text, comments = _taken_out(text, _COMMENT, lambda found: "".join(found.groups("")))
    text, callouts = _taken_out(text, _CALLOUT, _of_a_callout)
    text, brackets = _taken_out(
        text, _BRACKETED, lambda found: found["words"] if _names_the_gm(found["label"]) else None
    )
    asides, searched = [*comments, *callouts, *brackets], _without_fences(text)
    starts = [line.start() for line in re.finditer(".+", searched) if is_the_gms and is_the_gms(line[0])]
    if (named := where_the_gms_words_start(searched)) is not None:
        starts.append(named)
    if starts:
        text, rest = text[: min(starts)], text[min(starts) :].strip()
        asides.append(Aside(rest.partition("\n")[0], re.sub(r"^gm_notes: *", "", rest)))
    return text.strip(), asides
