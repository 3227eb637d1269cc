"""Finds which of a module's roll tables are of wanderers, and how often it says to roll."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printgen.importing.english.phrases import SPELT
from printgen.importing.english.vocabulary import DIE, WANDERING
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import Paragraph

NO_RATE = "yes"
LONGEST_LEAD = 300  # letters, of the words just above a table
_NUMBER = rf"\d{{1,2}}|{'|'.join(SPELT)}"
_IN = re.compile(rf"\b({_NUMBER})(?:[ -](?:chances? )?in[ -]|/)({_NUMBER})\b")
_ON = re.compile(r"\b1(?:(?: ?[-–] ?| or | to )(\d))? (?:on|of|in) (?:an? )?1?d(\d{1,2})\b")
_ROLL_THEN_ON = re.compile(
    r"\b1?d(\d{1,2})\b.{0,80}?\b(?:on|of|is) (?:an? )?1(?:(?: ?[-–] ?| or | to )(\d))?\b(?!d)"
)
_PERCENT = re.compile(r"\b(\d{1,2}) ?%")
_INTERVAL = re.compile(
    rf"\b(?:every|each|per|once an?) ((?:(?:{_NUMBER}|other|second|third) )?"
    r"(?:turn|round|hour|minute|watch|day|night)s?)\b"
)
_OF_WANDERERS = re.compile(r"wander|random (?:monster|encounter)")
_OF_ROLLING = re.compile(r"\b(?:check|roll|chance|encounter|wander)")


def _chances(sentence: str) -> Iterator[str]:
    for low, sides in _IN.findall(sentence):
        yield f"{SPELT.get(low, low)} in {SPELT.get(sides, sides)}"
    yield from (f"{high or 1} in {sides}" for high, sides in _ON.findall(sentence))
    yield from (f"{high or 1} in {sides}" for sides, high in _ROLL_THEN_ON.findall(sentence))
    yield from (f"{share}%" for share in _PERCENT.findall(sentence))


def _sentences(paragraphs: Iterable[Paragraph]) -> list[str]:
    return [each for paragraph in paragraphs for each in re.split(r"(?<=[.!?]) ", paragraph.text.lower())]


def _rate(sentences: Sequence[str]) -> str:
    """Where the text has two chances or two intervals, it is left to the GM."""
    chances = {chance for each in sentences for chance in _chances(each)}
    intervals = {f"every {found}" for each in sentences for found in _INTERVAL.findall(each)}
    return ", ".join([*chances, *intervals]) if len(chances) < 2 and len(intervals) < 2 else ""


def _is_of_wanderers(table: Paragraph, above: Paragraph | None, titles: Sequence[str]) -> bool:
    die, *header = table.rows[0]
    if not DIE.fullmatch(die.text):
        return False
    own = " ".join(cell.text for cell in header).strip()
    if WANDERING.search(own) or re.fullmatch(r"(?i)(?:\w+ )?(?:wanderers?|encounters?)", own):
        return True
    if above and above.kind != "table" and len(above.text) < LONGEST_LEAD and WANDERING.search(above.text):
        return True
    # Under that heading there may also be a table of what they are doing.
    is_of_monsters = not own or re.search(r"(?i)monster|creature|encounter|result|wander", own)
    return any(map(WANDERING.search, titles)) and bool(is_of_monsters or own in titles)


def mark_wanderers(topics: Sequence[Topic]) -> None:
    """Gives each table of wanderers the rate that stands near it, or else the module's usual one."""
    sections = [topic for topic in topics if not (topic.is_a_room or topic.is_a_handout)]
    anywhere = _sentences(paragraph for topic in sections for paragraph in topic.paragraphs)
    usual = _rate([each for each in anywhere if _OF_WANDERERS.search(each)])
    outer: list[Topic] = []
    for topic in topics:
        if topic.is_a_handout:
            continue
        outer = [*(each for each in outer if each.level < topic.level and not topic.is_a_room), topic]
        for place, table in enumerate(topic.paragraphs):
            above = topic.paragraphs[place - 1] if place else None
            if table.kind == "table" and _is_of_wanderers(table, above, [each.title for each in outer[-2:]]):
                near = [each.text.lower() for each in topic.paragraphs[max(place - 2, 0) : place]]
                headings = [topic.title.lower(), *(cell.text.lower() for cell in table.rows[0][1:])]
                table.wandering = _rate([*headings, *filter(_OF_ROLLING.search, near)]) or usual or NO_RATE
