"""Just enough grammar: sentences, the phrases in them that name things, and how many there are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printgen.importing.english.vocabulary import (
    BEASTS,
    DOINGS,
    GROUPS,
    HOLDINGS,
    LITTLE_WORDS,
    PEOPLE,
    WORD,
    among,
    is_a_doing,
)
from printgen.model.counts import SPELT_OUT
from printgen.model.names import singulars

VAGUE = "some"
SPELT = {word: number for number, word in enumerate(SPELT_OUT, 1)}
_SPELT = SPELT | {"thirty": 30, "forty": 40, "fifty": 50, "dozen": 12, "half a dozen": 6, "half-dozen": 6}
_SPELT |= {"pair of": 2, "couple of": 2, "trio of": 3, "quartet of": 4, "score of": 20, "both": 2, "twin": 2}
_SPELT |= {"a": 1, "an": 1, "another": 1, "lone": 1, "single": 1, "solitary": 1, "hundred": 100}
_NUMBER_WORD = "|".join(sorted(_SPELT, key=len, reverse=True))
NUMBER = r"\d{0,3}[dD]\d{1,3}(?: ?[+-] ?\d{1,2}(?![dD\d]))?|\d{1,3}(?: ?[-–] ?| to | or )\d{1,3}|\d{1,4}"
_VAGUE_WORD = "some|several|many|numerous|few|countless|multiple"
_COUNT = (
    rf"(?P<number>{NUMBER}|(?i:(?:(?:{_NUMBER_WORD}) (?:to|or) |(?:one|two|three|four) (?=dozen|hundred))?"
    rf"(?:{_NUMBER_WORD})))"
    rf"|(?P<vague>(?i:{_VAGUE_WORD}|(?:dozens|hundreds|scores|lots"
    rf"|handful|(?:{'|'.join(sorted(GROUPS))})s?) of))"
)
_COUNT_BEFORE = re.compile(
    rf"(?<![\w#,.+/'’-])\(?[x×]?(?:{_COUNT})(?: ?[x×]|\+)?\)?"
    r"(?: (?:more|other))?(?: ?HD ?\d\S*| \d\S* ?HD)? \Z"
)
_LAST_OF_A_COUNT = re.compile(rf"(?i)\d|(?:[x×]|HD|of|more|other|dozen|{_VAGUE_WORD}|{_NUMBER_WORD})\)?$")
_COUNT_AFTER = re.compile(
    rf" ?[(\[](?:[x×] ?)?({NUMBER})(?: ?[x×])?(?:[)\]]|[,;:] )| ?[x×] ?({NUMBER})\b"
    rf"|[:,] ({NUMBER})(?=[.,;]|$)"
)
_SENTENCE_END = re.compile(
    r"(?<!\bvs)(?<!\bSt)(?<!\bft)(?<!\bMr)(?<!\bpg)(?<!\be\.g)[.!?]+[\"”’)]*\s+(?=[^a-z])"
)
_NOT_BEFORE_A_COUNT = re.compile(
    r"(?i)\b(?:rooms?|areas?|level|page|table|in \d|AC|HD|hp|DC|ML)[ #:.]{0,2}\Z|\w[+-] \Z"
)
_LONE_COUNT = re.compile(
    rf"(?i)(?:^|[.;:!] |\bthere are )(?P<number>{NUMBER}|{_NUMBER_WORD})(?: (?P<verb>of them|[a-z]+)\b|\.?$)"
)
MOST_ADJECTIVES = 4


@dataclass(frozen=True)
class Number:
    """How many a phrase says there are."""

    count: str  # digits, dice, a range or `VAGUE`; empty if it does not say
    start: int  # of the phrase, with its count


def sentences_of(text: str) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        yield start, end.end()
        start = end.end()
    yield start, len(text)


def _as_count(typed: str) -> str:
    typed = typed.lower()
    if many := re.fullmatch(r"(\w+) (dozen|hundred)", typed):
        return str(_SPELT[many[1]] * _SPELT[many[2]])
    ends = [str(_SPELT.get(end, end)).replace(" ", "") for end in re.split(r" to | or |(?<=\d) ?– ?", typed)]
    count = "-".join(ends)
    if fewer := re.fullmatch(r"(\d*)d(\d+)-(\d+)", count):
        dice, less = int(fewer[1] or 1), int(fewer[3])
        count = f"{max(dice - less, 1)}-{dice * int(fewer[2]) - less}"
    if span := re.fullmatch(r"(\d+)-(\d+)", count):
        return count if 0 < int(span[1]) < int(span[2]) else VAGUE
    return "" if re.search(r"(?<!\d)0", count) else re.sub("^d", "1d", count)


@lru_cache(maxsize=20_000)
def is_a_monster(word: str) -> bool:
    """Whether a word is a known kind of beast or person, or ends as one does."""
    last = word.rpartition("-")[2]
    has_the_ending = re.search(r"(?i:\w{3}(?:folk|m[ae]n|lings|kin))$|^[A-Z]\w{2,}ling$", word)
    return among(last, BEASTS) or among(last, PEOPLE) or bool(has_the_ending)


def is_plural(word: str) -> bool:
    """A guess, from the word's ending."""
    word = word.lower()
    if word in BEASTS or word in PEOPLE:
        return False
    is_irregular = word.endswith(("men", "mice", "geese", "children", "fungi", "yetis", "onis"))
    return is_irregular or bool(re.search(r"[^sui'’]s$", word))


def singular(name: str, known: frozenset[str] = frozenset()) -> str:
    """`known` has more words that a plural may be of."""
    found = re.fullmatch(r"(.*?)([^\W\d_]+)((?: (?:of|in|at) .*| ?\(.*)?)", name)
    if not found or not is_plural(found[2]):
        return name
    word = found[2].lower()
    one = next((each for each in singulars(word) if each in known or each in BEASTS or each in PEOPLE), "")
    endings = (
        ("men$", "man"),
        ("(?<=[^aeiou])ies$", "y"),
        ("(?<=[lr])ves$", "f"),
        ("(?<=[cs]h|ss|.x)es$", ""),
        ("(?<![ao])s$", ""),
    )
    one = one or next((re.sub(end, new, word) for end, new in endings if re.search(end, word)), word)
    return f"{found[1]}{found[2][:1]}{one[1:]}{found[3]}"


@lru_cache(maxsize=20_000)
def _may_end_a_count(word: str) -> bool:
    """This spares most words the long search."""
    return bool(_LAST_OF_A_COUNT.search(word))


def number_of(text: str, start: int, end: int) -> Number:
    """Reads the count of the thing that is named from `start` to `end`, past any adjectives before it."""
    opening = start
    for _ in range(MOST_ADJECTIVES + 1):
        before = text[max(opening - 40, 0) : opening]
        if _may_end_a_count(before.rstrip().rpartition(" ")[2]) and (found := _COUNT_BEFORE.search(before)):
            is_a_figure = found["number"] and found["number"][0].isdigit()
            if is_a_figure and _NOT_BEFORE_A_COUNT.search(before[: found.start()]):
                break
            return Number(_as_count(found["number"]) if found["number"] else VAGUE, opening - len(found[0]))
        adjective = re.search(
            r"(?<![\w'’-])([^\W\d_][\w'’-]*|\d+(?:st|nd|rd|th)[- ]level|\d+['’](?: long| tall)?),? \Z", before
        )
        word = adjective[1].lower() if adjective else ""
        is_a_verb = (is_a_doing(word) or among(word, HOLDINGS)) and word.endswith("s")
        if not adjective or word in LITTLE_WORDS or is_a_verb or (is_plural(word) and "," in adjective[0]):
            break
        opening -= len(adjective[0])
    if after := _COUNT_AFTER.match(text, end):
        return Number(_as_count(after[1] or after[2] or after[3]), start)
    return Number("", start)


def lone_count(text: str) -> str:
    """Finds a count that stands apart from its monsters, as in `2d8 are on guard`."""
    for found in _LONE_COUNT.finditer(text[:3000]):
        is_a_count = not found["verb"] or found["verb"] in ("are", "of them") or among(found["verb"], DOINGS)
        count = _as_count(found["number"])
        if is_a_count and count not in ("", "1", VAGUE):
            return count
    return ""


class Chunk(NamedTuple):
    """Words that stand together with no little word or mark between them."""

    words: list[re.Match[str]]

    @property
    def start(self) -> int:
        return self.words[0].start()

    @property
    def end(self) -> int:
        return self.words[-1].end()


def _is_a_verb(word: re.Match[str], last: str) -> bool:
    """`last` is the word before it, which tells `the ogre guards it` from `the ogre guards`."""
    typed = word[0]
    may_be_one = is_a_doing(typed) or among(typed, HOLDINGS) or typed in ("named", "called", "known")
    if not typed.islower() or typed.endswith("ing") or not may_be_one:
        return False
    if not is_a_monster(typed):
        # It is a noun in `two guards`, but not in `a pack of wolves guards it`.
        may_be_counted = is_plural(typed) and not is_plural(last)
        return not may_be_counted or number_of(word.string, *word.span()).count in ("", "1")
    has_a_subject = last.istitle() or is_a_monster(last)
    return is_plural(typed) and has_a_subject and word.string.startswith((" it", " th"), word.end())


def chunks_of(text: str, start: int, end: int) -> Iterator[Chunk]:
    """A plural ends one, and so does a verb."""
    words: list[re.Match[str]] = []
    for word in WORD.finditer(text, start, end):
        typed, last = word[0], words[-1][0] if words else ""
        neighbours = text[max(word.start() - 1, 0) : word.start()] + text[word.end() : word.end() + 1]
        is_in_dice = any(map(str.isdigit, neighbours))
        is_little = (
            typed.lower() in LITTLE_WORDS or typed.lower() in _SPELT or is_in_dice or _is_a_verb(word, last)
        )
        is_apart = words and text[words[-1].end() : word.start()] != " "
        follows_a_plural = is_plural(last) and not typed.istitle()
        is_a_participle = typed.endswith("ing") and typed.islower() and is_a_monster(last)
        if words and (is_little or is_apart or follows_a_plural or is_a_participle):
            yield Chunk(words)
            words = []
        if not is_little:
            words.append(word)
    if words:
        yield Chunk(words)
