"""Finds the rooms, however they are keyed, and gives each the heading that printgen reads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from printgen.adventure.loading.syntax.labels import KEY, ROOM
from printgen.importing.readers.manuscript import HEADING, Lines
from printgen.importing.stat_blocks.naming import in_title_case, looks_like_a_name
from printgen.importing.text import read_line
from printgen.support import limits
from printgen.support.prose.markdown import escaped

_KEY = rf"(?P<word>(?i:room|area|location|hex|cave|cell) )?#?\(?(?P<key>{KEY.replace('[A-Z]?', '[A-Za-z]?')})"
_MARK = r"(?P<mark>\\?[.:)]| ?[-–—])"
_IN_A_HEADING = re.compile(rf"{_KEY}{_MARK}?(?:\s+(?P<name>.*))?")
_AFTER_ITS_NAME = re.compile(rf"(?P<name>\D.{{0,80}}) \({_KEY}\)")
# The surest first. Each is tried only where those before it found no key.
_RUN_INS = [
    re.compile(pattern)
    for pattern in (
        rf"\*\*{_KEY}{_MARK}?(?:\s+(?P<name>[^*a-z\s][^*]{{0,80}}?))?[.:]?\*\*[.:]?(?P<rest>\s.*|)",
        rf"{_KEY}{_MARK}\s+\**(?P<name>[A-Z][^a-z:.*]{{2,60}})(?:[.:]\**|\**[.:]|\**$)(?P<rest>.*)",
        rf"{_KEY}{_MARK}\s+\*\*(?P<name>[^*]{{1,80}}?)[.:]?\*\*[.:]?(?P<rest>.*)",
        rf"{_KEY}{_MARK}\s+(?P<name>[A-Z][^.:*]{{1,40}}?)(?:[.:]| [-–—] |$)(?P<rest>.*)",
        rf"{_KEY}{_MARK}?\s+(?P<name>)(?P<rest>\**[A-Z].*)",
    )
]
SURE_FORMS = 2
_CHAPTER = re.compile(
    r"(?i)(?:introduction|background|overview|synopsis|summary|credits|appendix|conclusion|aftermath|hooks?"
    r"|rumou?rs|(?:new|wandering) monsters|(?:new |magic )+items)\b"
)
_A_LIST = re.compile(
    r"(?i)\b(?:rumou?rs?|hooks?|tables?|events|timeline|steps|rules|roll|\d?d\d+|contents)\b"
)
_ENDS_A_NAME = re.compile(
    r"[,.:;!?(\"“]| [-–—] | (?:is|are|was|has|have|with|of|for|to|in|on|at|and|that|where|under|full"
    r"|going|used|leads?|ends?|holds?|contains?|stands?|lies?|opens?|runs?|[a-z]{3,}ed)\b"
)


@dataclass
class _Key:
    """A line that may start a room."""

    key: str
    name: str
    rest: str = ""
    level: int = 0  # of its heading, if it has one


def _words(text: str) -> str:
    return read_line(0, text).text if re.search(r"[*_`\[\\<]", text) else text.strip(" #")


def titled(words: str) -> str:
    """CAPITALS were the source's way to set a heading off."""
    if not words.isupper() or len(words) < 4:
        return words
    lowered = re.sub(r"\b(?![IVX]{2,}\b|[A-Z]\.)[^\W\d]+(?:['’]S)?", lambda word: word[0].lower(), words)
    key, name = re.fullmatch(r"(\w{1,3}[.:] )?(.*)", lowered).groups("")  # type: ignore[union-attr]
    name = in_title_case(name[:1].upper() + name[1:])
    return key.upper() + re.sub(r"[/(][a-z]", lambda start: start[0].upper(), name)


def _keyed_headings(lines: Lines) -> dict[int, _Key]:
    sure, unsure = dict[int, _Key](), dict[int, _Key]()
    for index, (_, text) in enumerate(lines):
        if heading := HEADING.match(text):
            words = _words(heading[2])
            found = _IN_A_HEADING.fullmatch(words) or _AFTER_ITS_NAME.fullmatch(words)
            if (
                found
                and not _CHAPTER.match(found["name"] or "")
                and not re.fullmatch(r"\d*D\d+", found["key"])
            ):
                is_sure = found["word"] or found.groupdict().get("mark")
                (sure if is_sure else unsure)[index] = _Key(
                    found["key"], found["name"] or "", "", len(heading[1])
                )
            elif found and found["key"].startswith("D") and found.groupdict().get("mark"):
                sure[index] = _Key(found["key"], found["name"] or "", "", len(heading[1]))
    keys = dict(sorted((sure | unsure if len(unsure) > max(1, len(sure) // 2) else sure).items()))
    # A numbered chapter has rooms under it whose keys are not made from its own.
    for (index, above), below in zip(list(keys.items()), list(keys.values())[1:], strict=False):
        if below.level > above.level and not re.match(rf"{above.key}\D", below.key):
            del keys[index]
    return keys


def _run_in_keys(lines: Lines) -> Iterator[tuple[int, int, _Key]]:
    """Each with its line's place and its form."""
    is_list, has_begun, above = False, False, ""
    for index, (_, text) in enumerate(lines):
        starts = not above or above[0] == "#" or re.search(r"[.!?][*\"”)]*\s*$", above)
        found = (
            (match for form in _RUN_INS if (match := form.fullmatch(text.strip()))) if starts else iter(())
        )
        for each in found:
            form, name = _RUN_INS.index(each.re), each["name"] or ""
            if form == 3 and not looks_like_a_name(name, strictly=True):
                continue
            # `**3 Orcs**: AC 6` and `**3** doors` have no keys.
            goes_on = re.match(r"\s*(?:[a-z,(]|[A-Z]{2,3} ?\d)", each["rest"])
            is_count = not (each["mark"] or each["word"]) and goes_on
            # A list has ended when its numbers start again.
            is_list, has_begun = is_list and not (has_begun and each["key"] == "1"), is_list
            if (
                not is_count
                and not _CHAPTER.fullmatch(name.strip(" .:"))
                and (each["word"] or form == 1 or not is_list)
            ):
                yield index, 0 if each["word"] else form, _Key(each["key"], name, each["rest"].strip())
            break
        else:
            if text[:1] == "#" or (text.rstrip("* ").endswith(":") and len(text) < 100):
                is_list, has_begun = bool(_A_LIST.search(text)), False
        above = text.strip()


def _choose(lines: Lines) -> dict[int, _Key]:
    keys, run_ins = _keyed_headings(lines), list(_run_in_keys(lines))
    sure = {index: key for index, form, key in run_ins if form < SURE_FORMS}
    if len(keys) > 1 and len(keys) >= len(sure) / 2:
        taken = {key.key for key in keys.values()}
        return keys | {index: key for index, key in sure.items() if key.key not in taken and key.name}
    for worst in range(SURE_FORMS - 1, len(_RUN_INS)):
        found = {index: key for index, form, key in run_ins if form <= worst}
        # A short numbered list in the text is not a dungeon.
        letters = sum(len(text) for _, text in lines[min(found, default=0) : max(found, default=0) + 3])
        if len(found) > 1 and (worst < SURE_FORMS or letters > 50 * len(found)):
            return keys | found | _gaps_filled(found, run_ins)
    return keys | sure


def _gaps_filled(found: dict[int, _Key], run_ins: list[tuple[int, int, _Key]]) -> dict[int, _Key]:
    """Between rooms 4 and 6, a 5 is a room in whatever form it comes."""
    filled, last = {}, ""
    following = iter([*(key.key for key in found.values()), ""])
    coming = next(following)
    for index, _, key in run_ins:
        if index in found:
            last, coming = key.key, next(following)
        elif (
            last.isdecimal() and (coming.isdecimal() or key.name) and key.key == str(int(last) + 1) != coming
        ):
            filled[index], last = key, key.key
    return filled


def name_from(text: str) -> str:
    """A nameless room goes by the first thing in it."""
    words = re.sub(r"^(?:an?|the|this|there (?:is|are)(?: an?)?) ", "", _words(text), flags=re.IGNORECASE)
    name = _ENDS_A_NAME.split(words, maxsplit=1)[0].strip()
    return name[:1].upper() + name[1:] if 0 < len(name.split()) <= 4 and len(name) > 2 else ""


def keyed(lines: Lines, named: list[int]) -> Lines:
    """The lines of the rooms whose names were made up are added to `named`."""
    if sum(bool(HEADING.match(text)) for _, text in lines) < 2:
        lines = [(number, _bold_as_heading(text)) for number, text in lines]
    keys, found, depth = _choose(lines), Lines(), 1
    for index, (number, text) in enumerate(lines):
        heading = HEADING.match(text)
        if heading and len(heading[2]) > limits.NAME_LETTERS - 20:
            found.append((number, heading[2]))
        elif key := keys.get(index):
            name = titled(key.name.strip(" .:-–—"))
            if not name:
                name = name_from(
                    key.rest or " ".join(text for _, text in lines[index + 1 : index + 3]).strip()
                )
                named.append(number)
            marks = "#" * (key.level or min(depth + 1, 6))
            rest = re.sub(r"^[-–—:] +", "", key.rest)
            found += [(number, each) for each in ("", f"{marks} {key.key}. {escaped(name)}", "", rest)]
        elif heading:
            depth, words = len(heading[1]), titled(_words(heading[2]))
            words = escaped(words) if ROOM.fullmatch(words) or "*" in words else words
            found += [(number, each) for each in ("", f"{heading[1]} {words}" if words else "", "")]
        else:
            found.append((number, text))
    return found


def _bold_as_heading(text: str) -> str:
    """Without a word processor's styles, a heading is a short line in bold."""
    found = re.fullmatch(r"\*\*([^*]{2,70}[^*.,!?:])\*\*\s*", text)
    return f"## {found[1]}" if found else text
