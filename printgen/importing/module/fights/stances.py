"""Weighs one phrase that names a creature, by the words round it."""

import re
from dataclasses import dataclass
from typing import Literal

from printgen.importing.module.fights import cues
from printgen.importing.module.phrases import is_plural
from printgen.importing.module.vocabulary import (
    ADVENTURERS,
    FITTINGS,
    LITTLE_WORDS,
    PEOPLE,
    PLACES,
    THINGS,
    WORD,
    among,
    is_a_doing,
)

# A creature that is `waiting` is in the room, but may never stir. A `hint` is too slight to stand by itself.
Stance = Literal["there", "waiting", "perhaps", "hint", "spoken"]
_STATES = ("asleep", "awake", "ready", "busy", "hidden", "present", "bound", "stuck", "frozen", "held")
_EVERYDAY_WORDS = ("shadow", "giant", "guard")  # which are also monsters' names


@dataclass(frozen=True)
class Phrase:
    """A creature's name, and the rest of its sentence."""

    before: str
    adjectives: str  # with its count
    name: str
    after: str
    count: str  # as `Number` has it
    is_stressed: bool  # by bold, or by capitals in mid-sentence
    is_a_kind: bool  # and no one creature's own name

    def follows(self, cue: re.Pattern[str], reach: int = 30) -> bool:
        """Whether the words just before it are the cue. A search of no more than `reach` letters is quick."""
        return bool(cue.search(self.before, max(len(self.before) - reach, 0)))

    @property
    def head(self) -> str:
        return self.name.split()[-1]

    @property
    def is_several(self) -> bool:
        return self.count not in ("", "1")

    @property
    def clause(self) -> str:
        """Returns the part of its own clause that comes before it."""
        return re.split(r"[;:]", self.before)[-1]

    @property
    def opens_its_clause(self) -> bool:
        return not re.search(r"\w", re.split(r"[;:–—(]| - ", self.before)[-1])


def _verb_after(phrase: Phrase) -> str:
    """Returns the first word past any aside, or adverb, or word such as `will`."""
    asides = r"(?: ?\([^()]*\)|, [^,.]{1,40},| named \w+| [A-Z]\w+)*"
    helpers = r"(?: (?:\w+ly|also|still|now|often|usually|will|is|are|that|who|which))*"
    found = re.match(f"{asides}{helpers} ([a-z]+)", phrase.after)
    return found[1] if found else ""


def _is_an_adjective(phrase: Phrase) -> bool:
    """`A wolf pelt` is no wolf, but `two ogre archers` are ogres."""
    following = WORD.match(phrase.after, 1) if phrase.after.startswith(" ") else None
    if not following:
        return False
    word = following[0].lower()
    if is_plural(phrase.name):
        return word in PLACES and not (
            phrase.count or is_a_doing(word)
        )  # `the chiefs quarters` lacks an apostrophe
    if word in LITTLE_WORDS or word in _STATES or word.endswith(("ing", "ed", "ly")):
        return False
    if is_a_doing(word) and is_plural(word) and not phrase.is_several:
        return False
    if among(word, THINGS) or among(word, PLACES) or among(word, FITTINGS):
        return True
    if among(word, PEOPLE) or re.search(r"(?:[eo]r|ist|ess)s?$", word):
        return False
    if is_plural(word):
        has_no_article = not (phrase.count or phrase.opens_its_clause or phrase.follows(cues.DEFINITE))
        return phrase.is_several or (phrase.is_a_kind and has_no_article)
    return not following[0].istitle() and not (is_a_doing(word) and phrase.count != "1")


def _is_a_verb(phrase: Phrase) -> bool:
    """`Two orcs stand guard`, and `soldiers guard this room`."""
    if phrase.name not in ("guard", "guards"):
        return False
    last_word = (phrase.before + phrase.adjectives).strip().rpartition(" ")[2].lower()
    follows_a_verb = last_word in ("stand", "stands", "standing", "keep", "keeps", "on", "off", "to", "will")
    has_an_object = re.match(r" (?:the|this|that|it|a|an|his|her|their|its|of|[A-Z]\w*)\b", phrase.after)
    is_one = phrase.name == "guard"
    return follows_a_verb or bool(has_an_object and (is_one or not phrase.is_several))


def _is_lifeless(phrase: Phrase) -> bool:
    if cues.LIES_DEAD.match(phrase.after):
        return True
    if re.search(r"(?i)skelet|zomb|ghoul|mumm|statue|golem", phrase.name):
        return bool(re.search(r"(?i)(?<!un)dead|inanimate|gnawed", phrase.adjectives))
    return bool(cues.LIFELESS.search(phrase.adjectives))


def _is_ruled_out(phrase: Phrase) -> bool:
    is_an_owner = re.match(r"['’]s\b", phrase.after) or re.search(r"s['’] \Z", phrase.name + phrase.after[:2])
    is_a_likeness = phrase.follows(cues.LIKENESS, reach=80)
    is_compared = phrase.follows(cues.COMPARED) and not phrase.count.isdecimal()
    is_denied = phrase.follows(cues.DENIED) and not is_a_doing(_verb_after(phrase))
    if is_an_owner or is_a_likeness or is_compared or is_denied:
        return True
    if phrase.count == "1" and phrase.follows(cues.COMPARED):
        return True
    return _is_lifeless(phrase) or _is_an_adjective(phrase) or _is_a_verb(phrase)


def _presence_of_one(phrase: Phrase, *, is_placed: bool) -> Stance:
    """`is_placed` if its clause says where it is, or what it does."""
    before = phrase.before
    if phrase.follows(cues.UNMASKED):
        return "waiting"
    if is_placed:
        return "there"
    if re.search(r"\b(?:was|were|been)(?: \w+)? \Z", before):
        return "spoken"
    if among(phrase.head, ADVENTURERS) or phrase.head in _EVERYDAY_WORDS:
        return "spoken"
    if phrase.follows(cues.IS_ONE) and not cues.STARTS_WITH_A_PLACE.match(phrase.clause):
        return "waiting"
    return "hint" if before.endswith((" of ", " for ", " to ", " from ", " into ")) else "there"


def _presence(phrase: Phrase) -> Stance:
    """Says whether its own clause puts it in the room, before any `if` is weighed."""
    after = phrase.after
    is_at_home, is_an_object = phrase.follows(cues.AT_HOME), phrase.follows(cues.OBJECT)
    if cues.PAST.match(after) and not is_at_home and (phrase.follows(cues.DEFINITE) or not phrase.count):
        return "spoken"
    acts = is_a_doing(_verb_after(phrase)) or bool(cues.HERE.match(after) or cues.BUSY.match(after))
    is_a_label = phrase.opens_its_clause and bool(cues.AS_A_LABEL.match(after))
    if phrase.count == "1":
        return _presence_of_one(phrase, is_placed=acts or is_at_home or is_a_label)
    if phrase.count or is_at_home or is_a_label:
        return "there"
    if phrase.head.startswith("shadow") and not acts:
        return "spoken"
    is_one_of_a_kind = phrase.is_a_kind and not is_plural(phrase.head) and phrase.head not in _EVERYDAY_WORDS
    if is_one_of_a_kind and phrase.follows(cues.STARTS_A_NOTE):
        return "there"
    if is_an_object and not phrase.follows(cues.STARTS_A_CLAUSE):
        return "spoken"
    is_named_as_a_monster = (
        phrase.is_stressed and is_plural(phrase.head) and not phrase.follows(cues.DEFINITE)
    )
    return "there" if acts or is_named_as_a_monster else "hint"


def _certainty(phrase: Phrase) -> Stance:
    """Weighs the chances and conditions of a creature that its clause puts in the room."""
    clause, after = phrase.clause, phrase.after
    comes_later = bool(cues.COMES.match(after))
    if cues.CHANCE.search(clause) or cues.CHANCE_AFTER.match(after) or cues.CALLED.search(clause):
        return "perhaps"
    if cues.CONDITION.search(clause) and not cues.ON_ENTERING.search(clause):
        return "perhaps" if comes_later else "waiting"
    if cues.MODAL.search(clause.rpartition(", ")[2][-40:]) or cues.MODAL.match(after.lstrip()):
        return "perhaps"
    if comes_later and cues.LATER.search(after[:80]):
        return "perhaps"
    return "perhaps" if cues.PEACEFUL.search(f"{phrase.adjectives} {phrase.name} {after[:25]}") else "there"


def _is_of_another_room(phrase: Phrase, other_rooms: frozenset[str]) -> bool:
    place = cues.ELSEWHERE.match(phrase.after)
    if not place:
        return False
    # In `rats (5)` and `two ogres (4)`, the number is a count or Hit Dice, and no key.
    is_no_key = phrase.count and re.match(r" \(\d", phrase.after)
    if is_no_key or (phrase.count and cues.FOR_ITS_NUMBERS.match(phrase.after)):
        return False
    return (place["named"] or place["bare"]) in other_rooms


def stance_of(phrase: Phrase, other_rooms: frozenset[str]) -> Stance:
    if _is_ruled_out(phrase):
        names_its_home = phrase.opens_its_clause and not phrase.count and cues.ITS_HOME.match(phrase.after)
        return "hint" if names_its_home else "spoken"
    if _is_of_another_room(phrase, other_rooms):
        may_come = cues.COMES.match(phrase.after) or cues.CHANCE.search(phrase.clause)
        return "perhaps" if may_come or cues.FIGHTS.search(phrase.before + phrase.after[:60]) else "spoken"
    presence = _presence(phrase)
    if presence == "there":
        return _certainty(phrase)
    is_called = cues.CALLED.search(phrase.clause) or cues.COMES.match(phrase.after)
    return "perhaps" if presence == "hint" and phrase.count and is_called else presence
