"""Tells a name from a sentence, and finds the name that a paragraph starts with."""

import re

from printgen.importing.english.vocabulary import DOINGS, LITTLE_WORDS, VERBS, WORD, among, names_a_place
from printgen.importing.styled import Styled
from printgen.model.counts import NUMBER_OR_WORD
from printgen.support.problems import capitalised

LONGEST_NAME = 7  # words
_COUNT = rf"(?:{NUMBER_OR_WORD})(?: ?[x×])?"
_LEADING = re.compile(
    rf"(?:name\s?:\s?|[A-Za-z]?\d{{1,3}}[a-z]?[.):]\s|(?-i:[A-Z])[.)]\s|{_COUNT}\s|\({_COUNT}\)\s)+",
    re.IGNORECASE,
)
_TRAILING = re.compile(
    rf"\s?\((?:[x×]\s?)?{_COUNT}\)$|\s[x×]\s?\d{{1,3}}$|, [\d½/+-]{{1,5}} [A-Z]{{2}}$", re.IGNORECASE
)
_NOT_A_NAME = re.compile(
    r"(?i)stats?|statistics|stat\s?(?:block|line)|monsters?|creatures?|name|no|number|qty|each|all|combat|and|or|\W*"
    # A type line, such as `Medium undead, chaotic evil`.
    r"|(?:tiny|small|medium|large|huge|gargantuan)(?:-sized?)? (?:aberration|beast|celestial|construct|dragon"
    r"|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)(?: ?[,(].*)?"
)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "on", "a", "an", "with", "from", "to", "de", "von", "van"}
_OPEN_A_SENTENCE = ("If", "There", "This", "You", "When")
_PROSE = re.compile(
    r"\b(?:is|are|was|were|has|have|lives?|lurks?|guards|holds?|contains?|here|there|by|you)\s(?=\S)"
)
_NAME_ENDS = re.compile(
    r"(?<!\bSt)(?<!\bMr)[.:!](?:[”\"]?\s+|$)(?:[-–—]+ )?|\s[-–—]+\s|\s?[–—]\s?(?=[A-Z])|\s(?=\[)"
)


def cleaned(text: str) -> str:
    """Returns a name without the count, the list number or the punctuation round it."""
    name = " ".join(text.split()).strip(" |:;,.-=([")
    if leading := _LEADING.match(name):
        name = name[leading.end() :]
    name = _TRAILING.sub("", name).strip(" |:;,.-")
    if _NOT_A_NAME.fullmatch(name) or not re.search(r"[^\W\d_]", name):
        return ""
    return capitalised(name)


def in_title_case(name: str) -> str:
    """A name from the middle of a sentence. One that has capitals of its own keeps them."""
    if not name[1:].islower():
        return name
    first, *rest = name.split(" ")
    return " ".join([first, *(word if word in _SMALL_WORDS else capitalised(word) for word in rest)])


def looks_like_a_name(text: str, *, strictly: bool) -> bool:
    """A name is short, and no sentence. `strictly`, it is also In Title Case."""
    if len(text) > 70 or not cleaned(text) or text.rstrip().endswith((".", ",", ";", "!", "?")):
        return False
    words = re.findall(r"[^\W\d_][\w'-]*", re.sub(r"\(.*\)", "", _LEADING.sub("", text, count=1)))
    if not words or len(words) > LONGEST_NAME or re.search(r":\s?\S", text.partition("ame:")[2] or text):
        return False
    if not strictly:
        return not words[0][0].islower() and not _PROSE.search(text)
    is_in_title_case = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    return is_in_title_case and not re.search(r"\d", cleaned(text))


def is_a_name(text: str) -> bool:
    """A name is short, and is no sentence."""
    words = WORD.findall(re.sub(r"\(.*?\)|\[.*?\]", "", text))
    if not 0 < len(words) <= LONGEST_NAME or words[0].islower() or words[0] in _OPEN_A_SENTENCE:
        return False
    small = [word for word in words[1:] if word.islower()]
    return not any(word in VERBS or (among(word, DOINGS) and not names_a_place(word)) for word in small)


def bold_name(words: Styled) -> tuple[str, Styled] | None:
    """The name in bold that a paragraph starts with, and the rest of the paragraph."""
    end = words.lead("bold")
    name, rest = words.text[:end], words[end:]
    is_closed = re.search(r"[.:!?–—-]\W{0,2}$", name) or re.match(r"[.:]|\s*(?:[-–—(\[A-Z\d]|$)", rest.text)
    if brackets := re.search(r" \[| \(.{25,}", name):
        name, rest = name[: brackets.start()], words[brackets.start() :]
    if not is_closed or not (is_a_name(name) or name.isupper()):
        return None
    return name.strip(" .:-–—"), rest[len(rest) - len(rest.text.lstrip(" .:-–—")) :]


def lead_in(words: Styled) -> tuple[str, Styled, bool]:
    """Returns the name that a paragraph starts with, the rest of it, and whether the name is set off."""
    if bold := bold_name(words):
        return *bold, True
    if end := _NAME_ENDS.search(words.text[:90]):
        name, rest = words.text[: end.start()], words[end.end() :]
        if name.isupper() and len(name) > 2:
            return name, rest, True
        is_a_label = end[0][0] not in ".!" and len(name.split()) <= 5
        is_a_place = names_a_place(name) and len(name.split()) <= 3 and not re.search(r"^An? |^\d|,", name)
        has_capitals = all(not word.islower() or word in LITTLE_WORDS for word in WORD.findall(name)[1:])
        if is_a_name(name) and (is_a_label or is_a_place or (has_capitals and rest)):
            return name, rest, False
    return "", words, False
