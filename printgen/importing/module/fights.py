"""Which monsters are in a room, and how many. A wrong fight is worse than none."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from printgen.importing.module.parts import Paragraph, Topic
from printgen.importing.stat_blocks.naming import COUNT, as_number
from printgen.importing.text import read_line
from printgen.model.names import name_key, singulars
from printgen.support import limits

LONGEST_NAME = 5  # words
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
# In its sentence: words that leave a monster in doubt wherever they stand, and those that do before it.
_DOUBT = re.compile(
    r"(?i)\b(?:if|unless|chance|dead|slain|killed|illusion\w*|arrives?"
    r"|(?:was|were) \w+|used to|can be heard)\b"
    r"|\d ?%|\d-in-\d|\b(?:in|from) (?:#|room |area )\d"
)
_DOUBT_BEFORE = re.compile(
    r"(?i)\b(?:may|might|could|would|will|should|once|when|no|not|never|had|each|statues?|carv\w+|relief"
    r"|paint\w+|murals?|tapestry|depict\w*|corpses?|bod(?:y|ies)|remains|bones|skulls?|heads?|stuffed"
    r"|rumou?r\w*|tracks|summon\w*|shape|like|disguised|fears?)\b"
)
_COUNT_AFTER = re.compile(rf"(?i) ?\(x?({COUNT})\)")
_HARMLESS = re.compile(r"(?i)\b(?:captives?|captured|prisoners?|hostages?|rescued|friendly|harmless)\b")
_COUNTED = re.compile(
    rf"(?i)(?<![\w#,+/-])(?P<count>{COUNT}|pair of|dozen) (?:(?!(?:of|the|and|or|in|to|by|for|with|from|an?"
    r"|foot|feet|ft|gp|sp|few|several|hundred|dozen|two|three|four|five|six)\b)[a-z-]+,? ){0,2}\Z"
)
# "A wolf pelt" is no wolf.
_STANDS_ALONE = re.compile(
    r"\s*(?:[^\w\s'-]|$)"
    r"| (?:[a-z]+(?:s|ing|ed)|and|or|in|on|at|with|who|that|which|from|here|asleep|behind)\b"
)


class Names:
    """Finds monsters' names in text, in the singular or the plural."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = defaultdict(list)
        for name in names:
            stem, _, kind = re.sub(r"^the | \d+$", "", name_key(name)).removesuffix(")").partition(" (")
            for key in {stem, *singulars(stem), f"{kind} {stem}".strip()}:
                self._by_key[key].append(name)
        # The prose may call a Giant Slug a slug.
        for key in [key for key in self._by_key if key.startswith("giant ")]:
            self._by_key.setdefault(key.removeprefix("giant "), self._by_key[key])
        self._starts = {key[:2] for key in self._by_key}

    def meant_by(self, words: str) -> list[str]:
        keys = (name_key(words), *singulars(words))
        return next((self._by_key[key] for key in keys if key in self._by_key), [])

    def find(self, text: str) -> Iterator[tuple[int, int, list[str]]]:
        """Where each starts and ends, and the monsters that go by it. The longest name wins."""
        words, done = list(_WORD.finditer(text)), 0
        for index, first in enumerate(words):
            if first.start() < done or first[0][:2].lower() not in self._starts:
                continue
            for last in reversed(words[index : index + LONGEST_NAME]):
                if names := self.meant_by(text[first.start() : last.end()]):
                    done = last.end()
                    yield first.start(), done, names
                    break


def _is_plural(words: str) -> bool:
    return bool(singulars(words)) and not re.search(r"(?:ss|us|is)$", words.lower())


def _sentences(part: Topic) -> Iterator[str]:
    for each in part.paragraphs:
        for line in each.text.split("\n"):
            # A stat line in brackets says nothing of whether its monster is there.
            words = re.sub(
                r"\([^()]{0,200}\b(?:HD|AC|DS) ?\d(?:[^()]|\([^()]{0,60}\)){0,300}\)",
                "()",
                read_line(0, line).text,
            )
            yield from re.split(r"(?<=[.!?])[\"”]? ", words)


def _count_in(sentence: str, start: int, end: int) -> str:
    # In a sentence, "the Ogres (4)" may be in room 4.
    if start == 0 and _is_plural(sentence[:end]) and (after := _COUNT_AFTER.match(sentence, end)):
        return as_number(after[1])
    found = _COUNTED.search(sentence, max(start - 60, 0), start)
    if not found or (not _STANDS_ALONE.match(sentence + " ", end) and not _is_plural(sentence[start:end])):
        return ""
    count = {"pair of": "2", "dozen": "12"}.get(found["count"].lower()) or as_number(found["count"])
    is_owner = sentence[end : end + 1] == "'"
    return count if (count == "1") != _is_plural(sentence[start:end]) and not is_owner else ""


def _is_a_count(count: str) -> bool:
    found = re.fullmatch(r"([1-9]\d*)?(?:d([1-9]\d*))?(?:\+(\d+))?", count)
    return bool(
        count
        and found
        and int(found[1] or 1) * int(found[2] or 1) + int(found[3] or 0) <= limits.CREATURES // 2
    )


def _is_no_foe(block: Paragraph, room: Topic, *, is_last: bool) -> bool:
    """A captive; or one of the stat blocks that end a module, and so follow its last room."""
    above = room.paragraphs[max(room.paragraphs.index(block) - 1, 0)].text.lower()
    words = [word for word in _WORD.findall(str(block.found[0].record["name"]).lower()) if word != "the"]
    prose = " ".join([room.title, *(each.text for each in room.paragraphs)]).lower()
    is_named = any(each in prose for word in words for each in (word, *singulars(word)) if len(each) > 2)
    is_alone = sum(each.kind == "stat block" for each in room.paragraphs) == 1
    return (is_last and not is_named and not is_alone) or bool(
        _HARMLESS.search(above) and " ".join(words) in above
    )


def find_fight(room: Topic, names: Names, *, is_last: bool) -> list[str]:
    """Sets the room's monsters. Returns those whose number was taken from its prose."""
    counts, plural, harmless = defaultdict[str, set[str]](set), set[str](), set[str]()
    blocks = [each for each in room.paragraphs if each.kind == "stat block" and len(each.found) == 1]
    own = {str(each.found[0].record["name"]) for each in blocks}
    for sentence in _sentences(room):
        for start, end, meant in names.find(sentence):
            name, *others = [each for each in meant if each in own] or meant
            plural.update([name] if _is_plural(sentence[start:end]) else [])
            harmless.update([name] if _HARMLESS.search(sentence[max(start - 30, 0) : end + 30]) else [])
            is_doubtful = others or _DOUBT.search(sentence) or _DOUBT_BEFORE.search(sentence, 0, start)
            if not is_doubtful and (count := _count_in(sentence, start, end)):
                counts[name].add(count)
    stated: dict[str, str] = {}
    for block in blocks:
        name, count = str(block.found[0].record["name"]), block.count
        if not count and _is_no_foe(block, room, is_last=is_last):
            harmless.add(name)
        if count and name in stated:
            # Two groups of one kind: only plain numbers add up.
            count = (
                str(int(count) + int(stated[name])) if (count + stated[name]).isdecimal() else stated[name]
            )
        if count or not (counts.get(name) or name in plural or _is_plural(re.sub(r" \d+$| \(.*", "", name))):
            stated[name] = count or "1"
    # Stat lines that give their own numbers are the whole of a room's cast.
    in_prose = {
        name: min(numbers)
        for name, said in counts.items()
        if name not in stated
        and (name in own or not any(block.count for block in blocks))
        and len(numbers := said - {"1"} or said) == 1
    }
    room.monsters = {
        name: count
        for name, count in (stated | in_prose).items()
        if _is_a_count(count) and name not in harmless
    }
    return [name for name in in_prose if name in room.monsters]
