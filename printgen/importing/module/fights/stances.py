"""Weighs one phrase that names a monster, by the cues round it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from printgen.importing.english.phrases import is_plural
from printgen.importing.english.vocabulary import (
    ADVENTURERS,
    FITTINGS,
    LITTLE_WORDS,
    PEOPLE,
    PLACES,
    THINGS,
    among,
    is_a_doing,
)
from printgen.importing.module.fights.cues import CUES, FIGHTS, Sign, Where, as_matched
from printgen.importing.module.rooms.keys import KEY

# A monster that is `waiting` is in the room, but may never stir. A `hint` is too slight to stand by itself.
Stance = Literal["there", "waiting", "perhaps", "hint", "spoken"]
NEAR = 8  # words
_EVERYDAY_WORDS = ("shadow", "shadows", "giant", "guard")  # which are also monsters' names
_ALSO_VERBS = ("guard", "guards", "bear", "bears")
_ARTICLE = r"(?:the|this|that|these|those|it|an?|any|all|his|her|their|its)"
_BETWEEN_IT_AND_ITS_VERB = re.compile(
    r"(?: ?\([^()]*\)|, [^,.]{1,40},| named \w+| [A-Z]\w+)*"
    r"(?: (?:\w+ly|also|still|now|will|is|are|that|who))*"
)
_ANOTHER_VERB = re.compile(r".*\b(?:is|are|stands?|sits?|lurks?|lies?|but|while|where)\b")
# `The chest is a mimic` says what the chest is, but `under the straw is an orc` says who is there.
_STARTS_WITH_A_PLACE = re.compile(
    r"(?i)\W*(?:\w+ing|hidden|in|inside|on|at|under|beneath|behind|near|beside)\b"
)
_ELSEWHERE = re.compile(
    r"(?:[^.;]{0,24}?\b(?:in|from|at|of|to) |\W{0,2}(?:see )?)"
    rf"(?:(?i:rooms?|areas?|lair|locations?) #?|#|[(\[](?=\w{{1,3}}[)\]]))({KEY})\b"
    r"| (?:in|from|at) ([A-Z]\d*|\d+[a-z]?(?=[.,)]))\b"
)


@dataclass(frozen=True)
class Phrase:
    """A monster's name, and the rest of its sentence."""

    before: str
    adjectives: str  # with its count
    name: str
    after: str
    count: str  # as `Number` has it
    is_stressed: bool  # by bold, or by capitals in mid-sentence

    @property
    def is_several(self) -> bool:
        return self.count not in ("", "1")

    @cached_property
    def from_its_verb(self) -> str:
        """What follows the phrase, less any words between it and its verb."""
        between = _BETWEEN_IT_AND_ITS_VERB.match(self.after)
        return self.after[between.end() if between else 0 :]

    @property
    def acts(self) -> bool:
        """Whether its verb has it doing something."""
        verb = re.match(r" ([a-z]+)", self.from_its_verb)
        return bool(verb and (is_a_doing(verb[1]) or (verb[1].endswith("ing") and " thing" not in verb[0])))

    @property
    def is_a_label(self) -> bool:
        """As in `Goblins, asleep`."""
        opens_a_clause = re.search(r"(?:^|[;:–—(]| - )\W*\Z", self.before)
        return bool(opens_a_clause and re.match(r"\s*(?:$|[.,:!(\[–—-]|(?:with|in|at|on|and)\b)", self.after))

    def signs(self) -> set[Sign]:
        """What the cues round it mean."""
        clause = re.split(r"[;:]", self.before)[-1]
        last_words = re.sub(rf"(?i)\b{_ARTICLE} \Z", "", clause)
        words: dict[Where, str] = {
            "just before": "" if last_words.endswith(", ") else as_matched(last_words),
            "a little before": as_matched(" ".join(_ANOTHER_VERB.sub("", clause).split()[-NEAR:])),
            "in its clause": as_matched(clause),
            "on its name": as_matched(f"{self.adjectives} {self.name}"),
            "just after": as_matched(self.from_its_verb) if self.from_its_verb.startswith(" ") else "",
            "a little after": as_matched(" ".join(self.after.split()[:NEAR])),
        }
        signs: set[Sign] = set()
        for means, stands, phrases in CUES:
            if stands == "just before":
                is_said = words[stands].endswith(phrases)
            elif stands == "just after":
                is_said = words[stands].startswith(phrases)
            else:
                is_said = any(phrase in words[stands] for phrase in phrases)
            if is_said:
                signs.add(means)
        return signs


def _only_describes(phrase: Phrase) -> bool:
    """`A wolf pelt` and `the ogre's bed` have no monster, but `two ogre archers` are ogres."""
    if re.match(r"['’]s?(?!\w)", phrase.after):
        return True
    following = re.match(r" ([a-z]+)", phrase.after)
    word = following[1] if following else ""
    if not word or word in LITTLE_WORDS or is_plural(phrase.name) or word.endswith(("ing", "ed", "ly")):
        return False
    if is_a_doing(word) and is_plural(word) and not phrase.is_several:
        return False
    if among(word, THINGS) or among(word, PLACES) or among(word, FITTINGS):
        return True
    is_a_role = among(word, PEOPLE) or re.search(r"(?:[eo]r|ist|ess)s?$", word)
    if is_a_role:
        return False
    return phrase.is_several if is_plural(word) else not is_a_doing(word)


def _is_a_verb(phrase: Phrase) -> bool:
    """`Two orcs stand guard`, and `the dais bears runes`."""
    if phrase.name not in _ALSO_VERBS:
        return False
    follows_a_verb = re.search(r"\b(?:stand\w*|keeps?|on|off|to|will) \Z", phrase.before + phrase.adjectives)
    following = re.match(r" (\w+)", phrase.after)
    if follows_a_verb or not following:
        return bool(follows_a_verb)
    is_a_noun = following[1] not in LITTLE_WORDS and not phrase.acts and not following[1].endswith("ed")
    counts = 1 if phrase.count else 0
    has_a_subject = re.search(r"\w \Z", phrase.before) or len(phrase.adjectives.split()) > counts
    bears_something = is_a_noun and has_a_subject and "bear" in phrase.name
    return bool(re.fullmatch(_ARTICLE, following[1]) or bears_something)


def _is_of_another_room(phrase: Phrase, other_rooms: frozenset[str]) -> bool:
    place = _ELSEWHERE.match(phrase.after)
    # In `rats (5)` the number is a count, and `5 orcs, as in room 1` only borrows that room's numbers.
    if not place or (phrase.count and re.match(r" \(\d|\W*(?:see|as|stats|same)\b", phrase.after)):
        return False
    return (place[1] or place[2]) in other_rooms


def stance_of(phrase: Phrase, other_rooms: frozenset[str]) -> Stance:
    """Whether the monster is there, waiting, perhaps there, hinted at, or only spoken of."""
    signs = phrase.signs()
    if "absent" in signs or _only_describes(phrase) or _is_a_verb(phrase):
        return "spoken"
    if _is_of_another_room(phrase, other_rooms):
        may_come = signs & {"coming", "perhaps"} or FIGHTS.search(phrase.before + phrase.after[:60])
        return "perhaps" if may_come else "spoken"
    is_placed = "there" in signs or phrase.acts or phrase.is_a_label
    is_common = among(phrase.name, ADVENTURERS) or phrase.name in _EVERYDAY_WORDS
    if not (is_placed or phrase.is_several):
        if is_common or "past" in signs or ("spoken" in signs and not phrase.count):
            return "spoken"
        if "being" in signs and phrase.count and not _STARTS_WITH_A_PLACE.match(phrase.before):
            return "waiting"
        if "spoken" in signs or not (phrase.count or phrase.is_stressed):
            return "hint"
    if "perhaps" in signs or {"waiting", "coming"} <= signs:
        return "perhaps"
    return "waiting" if "waiting" in signs else "there"
