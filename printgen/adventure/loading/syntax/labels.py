"""The labels and headings of an adventure in Markdown: as the manual has them, and as people type them."""

import re
from typing import NamedTuple

from printgen.model.fields import FLAG, NAME, PROSE
from printgen.model.kept_pages import PAGE, SPOT
from printgen.model.names import keyword, nearest
from printgen.model.places import CORNER, SHAPE, SIZE
from printgen.model.slot import MINUTES
from printgen.support.mends import replacing
from printgen.support.problems import Mistake
from printgen.support.prose.asides import where_the_gms_words_start
from printgen.support.prose.markdown import escaped

KEY = r"-?[A-Z]{0,3}-?\d{1,4}(?:[.-]\d{1,3})?[A-Z]?"
ROOM = re.compile(rf"(?:room\s+)?({KEY})[.:](?:\s+(.*)|$)", re.IGNORECASE)
HANDOUT = re.compile(r"handout\s*:\s*(.*)", re.IGNORECASE)
FIELD = re.compile(
    r" {0,3}(\*{0,3}|_{1,3})"
    r"(monsters|maybe|allies|bystanders|exits|treasure|image|notes|read[ _-]aloud|size|shape|at|floor"
    r"|rulings|to[ _-]check|page|spot|summary|minutes|spare|draft)"
    r"(?:\1\s*:|\s*:\1)\s*(.*)",
    re.IGNORECASE,
)
LISTS = ("monsters", "exits", "maybe", "allies", "bystanders")
REMARKS = ("rulings", "to_check")  # each line or bullet of these is an item, commas and all
PLACES = ("page", "spot")  # fields only where pages are kept
OF_THE_SLOT = ("summary", "minutes", "spare")
_READERS = {"size": SIZE, "at": CORNER, "page": PAGE, "spot": SPOT, "minutes": MINUTES, "spare": FLAG}
_READERS |= {
    "draft": FLAG,
    "shape": SHAPE,
    "floor": NAME,
    "summary": PROSE,
    "read_aloud": PROSE,
    "treasure": PROSE,
}
# A value with words round it: `about 45`, `30-40 (longer if they talk)`, `yes, if short of time`.
_AFTERTHOUGHT = r"(?: ?[(,;] ?[^\d\s].*| [-–—] \D.*| (?:if|unless|when|or so|or more)\b.*|\+)?"
_GISTS = {
    "minutes": re.compile(
        r"(?i)(?:about|around|roughly|approx\.?|approximately|up to|ca?\.|[~≈])? ?"
        rf"(?:\d+ ?(?:[-–—]|to) ?(?=\d))?(\d.*?){_AFTERTHOUGHT}"
    ),
    "spare": re.compile(rf"(?i)(\w+){_AFTERTHOUGHT}"),
}
_OF_THE_CAST = re.compile(r"(?i)[\s>*_-]*(?:wants|tricks?|traps?|gm[ _]notes)[*_]*\s*:")
WANDERING = re.compile(r"(?i) {0,3}[*_]{0,3}wandering[*_]{0,3} ?:[*_]{0,3} *(\S.{0,199}?)\s*")
NO_KEY = "none"
_KEY_LINE = re.compile(
    r"(?i) {0,3}(?:[-+*] +)?[*_]{0,3}key[*_]{0,3} ?:[*_]{0,3} *"
    rf"({NO_KEY}|[a-z]{{1,2}}|[ivxl]{{1,7}}|(?=\S*\d)[\w.–-]{{1,12}}?)\.?\s*"
)
BULLET = re.compile(r"\s*(?:[-+*•]|\d{1,2}[.)])\s+(.*)")

_SPELLINGS = {
    "monsters": r"monster(?:s|\(s\))?|creatures?|enemy|enemies|foes?|opponents?",
    "exits": r"exit(?:s|\(s\))?|ways? out",
    "to_check": "to[ _-]?check",
    "allies": "ally|allies",
    "bystanders": "bystanders?",
    "treasure": "treasures?|loot",
    "read_aloud": "read[ _-]?aloud|boxed text",
    "image": "image|picture",
    "size": "size",
    "shape": "shape",
    "at": "at",
    "page": "page",
    "spot": "spot",
    "summary": "summary",
    "minutes": "minutes",
    "spare": "spare",
    "draft": "draft",
}
_LABELLED = re.compile(
    r"(?i)\s*(?:(?:[-+*•]|\d{1,2}[.)])\s+)?(?P<opens>[*_]{0,3})"
    rf"(?P<label>{'|'.join(f'(?P<{key}>{spelling})' for key, spelling in _SPELLINGS.items())})"
    r"(?P<closes>[*_]{0,3})\s*(?P<mark>[:：=–—]|-(?=\s)|\.(?=[*_])|(?<=[\s*_])|$)[*_]{0,3}(?P<value>.*)"
)
_BURIED = re.compile(
    r"(?:^\s*>[\s>]*|[.!?;]\s+|\|\s*)[*_]{0,3}(Monsters|Exits)(?:[*_]{0,3} ?(:)|[*_]{0,3}\s*\|(?=\s*[^\s|]))"
)
_ANY_LABEL = re.compile(r"\s*(?:[-+*]\s+)?[*_]{0,3}([A-Za-z]{4,9})[*_]{0,3} ?:")
_NOT_MISSPELT = ("monastery", "exiles", "edits", "minster")

_DASH = r"\s+[-–—]+\s+|\s*[–—]\s*"
_NAMED_ROOM = re.compile(rf"(?i)(?:room|area|location)\s*#?({KEY})(?:(?:[.:)]\s+|{_DASH})(.*)|[.:)]?)")
_NUMBERED = re.compile(rf"(?i)(?:[(#]|(?:room|area) )?({KEY})(?:\.?\)\s*|{_DASH}|[.:](?=[^\W\d]))(.*)")
_MARKED = re.compile(rf"(?i)(?:#|room |area )({KEY})[.:]?\s+(.*)")
NEARLY_HANDOUT = re.compile(r"(?i)(?:player(?:['’]?s['’]?)? )?hand-?out(?: #?\w{1,3})?\s*(?:[:.)–—-].*)?")
FALSE_HEADING = re.compile(rf"(?i) {{0,3}}(?:#{{1,6}}|\*\*)(?:room )?{KEY}[.:](?:.*\*\*|(?<!\*).*)")


class Label(NamedTuple):
    """A line that sets one of a room's fields."""

    key: str
    value: str
    is_exact: bool = True  # as the manual has it
    is_marked: bool = True  # by a colon or the like. Without one, it may be any sentence


def fault_in(key: str, value: str) -> Mistake | None:
    """Returns why a field cannot have this value, if that shows without the rest of the adventure."""
    try:
        if key in _READERS:
            _READERS[key].read(value)
    except Mistake as mistake:
        return mistake
    return None


def gist_of(key: str, value: str) -> str:
    """Returns the value itself of a room's `minutes` or `spare`, or nothing. Of a range, it is the longer."""
    if not fault_in(key, value):
        return value
    found = _GISTS[key].fullmatch(value[:200])
    return found[1] if found and not fault_in(key, found[1]) else ""


def _reads_as(key: str, value: str) -> bool:
    """`- Size: huge` is a description."""
    if key == "image":
        return bool(re.fullmatch(r".+\.\w{3,4}", value))
    return bool(gist_of(key, value)) if key in _GISTS else not fault_in(key, value)


def _without_a_full_stop(key: str, value: str) -> str:
    """People end `Spare: Yes.` and `Page: 2.` as they would a sentence."""
    if key in (*PLACES, "minutes", "spare", "draft") and _reads_as(key, value.removesuffix(".")):
        return value.removesuffix(".")
    return value


def read_label(line: str) -> Label | None:
    """Returns None if the line does not start with a field's label."""
    if exact := FIELD.fullmatch(line):
        key = keyword(exact[2])
        return Label(key, _without_a_full_stop(key, exact[3].strip()))
    if not (found := _LABELLED.fullmatch(line)) or found["value"].startswith("\\"):
        return None
    key, value = next(key for key in _SPELLINGS if found[key]), found["value"].strip()
    if found["opens"] and value.endswith(found["opens"]) and value.count(found["opens"]) % 2:
        value = value.removesuffix(found["opens"]).strip()
    value = _without_a_full_stop(key, value)
    is_own_word = found["label"].lower() == key
    if key not in LISTS:
        is_plain = found["mark"] in (":", "：") or (found["mark"] and is_own_word and key != "at")
        return Label(key, value, is_exact=False) if is_plain and _reads_as(key, value) else None
    if found["mark"] or (found["closes"] and not value):
        return Label(key, value, is_exact=False)
    return Label(key, value, is_exact=False, is_marked=False) if is_own_word else None


def stated_key(line: str) -> str | None:
    """Reads `Key: A`. `Key: under the mat` is text."""
    found = _KEY_LINE.fullmatch(line)
    return found[1] if found else None


def is_for_the_gm(line: str) -> bool:
    """Whether a line of a handout is one of our fields, or starts by naming the GM."""
    words = re.sub(r"^\s*(?:#+|>) *", "", line)
    label = read_label(words)
    if not label or label.key in ("image", "floor"):
        return bool(_OF_THE_CAST.match(words)) or where_the_gms_words_start(line) == 0
    if label.key == "maybe":
        return label.value[:1].isdigit()
    return (label.is_marked or not label.value) and not fault_in(label.key, label.value)


def unread_label(line: str) -> Mistake | None:
    """Warns of a line of a room's text that seems to hold its monsters or exits."""
    if buried := _BURIED.search(re.sub(r"^\s*\d+\. ", "", line)):
        cause = f"`{buried[1]}` does not start its line, so it is printed as text, and not read"
        mend = f"start a new line with `{buried[1]}:`, outside any quotation or table"
        return Mistake(cause, mend, "label")
    found = _ANY_LABEL.match(line)
    if not found or read_label(line) or found[1].lower() in _NOT_MISSPELT:
        return None
    if guess := nearest(found[1], ("Monsters", "Exits"), cutoff=0.8):
        cause = f"`{found[1]}:` is printed as text, and not read"
        return Mistake(cause, replacing(found[1], guess, f"`{guess}:`"), "label")
    return None


def as_text(line: str) -> str:
    """The line, marked so that no label in it is read or warned of. Treasure is harmless, and stays."""
    line = _BURIED.sub(lambda found: found[0].replace(found[1], f"{found[1]}\\", bool(found[2])), line)
    label = read_label(line)
    if stated_key(line):
        return line.replace(":", "\\:", 1)
    if (label and label.is_exact and label.key != "treasure") or (not label and _ANY_LABEL.match(line)):
        return line.replace(":", "\\:", 1) if label or unread_label(line) else line
    found = _LABELLED.fullmatch(line)
    if not label or not found or label.key == "treasure" or not label.is_marked:
        return line
    start, end = found.span("mark")
    return line[:start] + ("\\." if found["mark"] == "." else "\\:") + line[end:]


class RoomHeading(NamedTuple):
    """A room's heading that is not typed as the manual has it."""

    key: str
    name: str
    is_plain: bool  # it can only be a room. `1) Before you start` may be a section


def nearly_a_room(words: str) -> RoomHeading | None:
    """Reads any heading that starts with a key."""
    words = re.sub(r"(?i)^((?:room |area )?)[–—−](?=\w)", r"\1-", words)
    if found := ROOM.fullmatch(words) or _NAMED_ROOM.fullmatch(words):
        return RoomHeading(found[1], found[2] or "", is_plain=True)
    if found := _NUMBERED.fullmatch(words) or _MARKED.fullmatch(words):
        return RoomHeading(found[1], found[2], is_plain=False)
    return None


def describes_a_floor(value: str) -> bool:
    """`Floor: pit trap, save or fall` is not the name of a level."""
    words = value.split()
    is_a_title = all(word[0].isupper() for word in words if len(word) > 3)
    if re.search(r"(?i)\b(?:level|floor|storey|story|deck)\b", value) or (is_a_title and "." not in value):
        return False
    if re.search(r"(?i)[,;!]|\btrap", value):
        return True
    return len(words) > 2 and (value.endswith(".") or (value[0].islower() and words[0] != "the"))


def room_heading(key: str, name: str) -> str:
    """Returns the words of a heading that make it a room, with a `Key:` line if it needs one."""
    if re.fullmatch(KEY, key, re.IGNORECASE):
        return f"{key}. {re.sub(r'[*_`]', '', name)}".strip()
    key = re.sub(r"[^\w.-]+", "-", key.replace(" and ", "-"))[:12] or NO_KEY
    if not stated_key(f"Key: {key}"):
        key, name = NO_KEY, f"{key} {name}".strip()
    return f"{escaped(name) or f'Room {key}'}\nKey: {key}"


def to_check(doubt: str) -> str:
    """Returns a doubt's line, in which no other word can be taken for a label."""
    return as_text(f"To check\0 {doubt}").replace("\0", ":")
