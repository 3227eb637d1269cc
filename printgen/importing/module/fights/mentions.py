"""Weighs each creature that a room names: it is there, it is perhaps there, or it is only spoken of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.importing.module.cast.creatures import Creatures, Meaning, Named, is_a_role
from printgen.importing.module.rooms.keys import KEY
from printgen.importing.module.phrases import VAGUE, is_a_creature, is_plural, number_of, sentences_of
from printgen.importing.module.vocabulary import (
    ADVENTURERS,
    LITTLE_WORDS,
    PLACES,
    THINGS,
    WORD,
    among,
    is_a_doing,
)

# A creature that is `waiting` is in the room, but may never stir. A `hint` is too slight to stand by itself.
Stance = Literal["there", "waiting", "perhaps", "hint", "spoken"]
NEAR = 160  # letters each side of a name, that are weighed


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(words, re.IGNORECASE)


_NO_VERB = r"(?:(?!\b(?:is|are|stands?|sits?|lurks?|lies?|hides?|but|while|where)\b)[^.;:]){0,50}"
_LIKENESS = _pattern(
    r"\b(?:statue(?:tte)?s?|carvings?|reliefs?|paintings?|murals?|frescoe?s?|tapestr(?:y|ies)|mosaics?|images?|pictures?|portraits?"
    r"|drawings?|engravings?|figure(?:head|ine)?s?|idols?|effig(?:y|ies)|sculptures?|illusions?|visions?|dreams?|scenes?|models?"
    r"|corpses?|bod(?:y|ies)|remains|bones|skulls?|heads?|skins?|hides?|pelts?|carcass(?:es)?|skeletons?|tracks|signs|tales?|stor(?:y|ies)"
    r"|shapes?|forms?|likeness|face|those|sounds?|smells?|stench|size|names?|gods?|saint|fear|afraid|wary"
    rf"|death|victims?) (?:[\w-]+ )?of\b{_NO_VERB}\Z"
    r"|\b(?:depict\w*|portray\w*|show(?:s|ing)|resembl\w+|(?:carved|painted|engraved|decorated"
    rf"|embroidered|etched) (?:with|as|in|into|to)){_NO_VERB}\Z"
    r"|\b(?:like|as|than|versus|vs\.?|against|about|not|no|never|without|non|nor)(?: an?| the| any"
    r"| other)?[ -]\Z"
)
_LIFELESS = _pattern(
    r"\b(?:dead|slain|deceased|murdered|butchered|stuffed|petrified|illusory|illusionary|fake|toy|painted|carved|wooden|marble|bronze|golden|inanimate|roast(?:ed)?|pickled|dried|former|rotting|gnawed)\b"
)
_LIES_DEAD = _pattern(
    r"\W*(?:\w+ ){0,2}(?:lies?|lying|lays?|is|are|hangs?|now|long|all) (?:\w+ )?(?:dead|slain|gone"
    r"|harmless|inanimate)\b"
)
_IS_PAST = _pattern(
    r" (?:\w+ly )?(?:was|were|had|once|used to|ha(?:s|ve) (?:\w+ly |been |all )?(?!been)\w+(?:ed|en|t|ung"
    r"|ug)\b|built|made|dug|left|took|came|stole|fled|set|kept|(?!named|called|armed|dressed|\w*ch?ained"
    r"|trapped)\w{3,}ed (?:the|this|a|an|it|here|them|to|\w+ing)\b)"
)
_OBJECT = _pattern(
    r"\b(?:to|from|for|of|by|with|between|at|on|off|into|toward|towards|among)(?: the| any| all| other"
    r"| these| those| their| his| her| its)? \Z"
)
_HOME = _pattern(
    r"\b(?:(?:guarded|haunted|occupied|inhabited|infested|attacked|ambushed|protected|patrolled|watched|manned|defended|overrun|greeted"
    r"|accompanied|attended|surrounded|flanked|joined|led|ruled|tended|held|ridden|met|served) by|(?:home"
    r"|host) (?:to|of)|(?:lair|nest|den|abode|quarters|haunt|roost) (?:of|for)"
    r"|(?:filled|infested|packed|crawling|swarming|teeming|covered|along|together|overrun) with|full of"
    r"|there (?:is|are)(?: also)?|here (?:is|are)|inside (?:is|are)"
    r"|contains?|containing|houses?|holds?|holding|hides?|conceals?|find|encounter|lives?|lurks?|sits?"
    r"|stands?|sleeps?|dwells?|emerges?|waits?)(?: the| his| her| their| its)? \Z"
)
_CHANCE = _pattern(
    r"\bchances?\b|\d ?%|\b\d[ -]in[ -]\d|\bon an? (?:roll|\d)|\broll\b|\b(?:sometimes|occasionally"
    r"|possibly|perhaps|optionally|at night|by day)\b"
)
_CONDITION = _pattern(
    r"\b(?:if|unless|when(?:ever)?|once|should|after|upon|until)\b|^\W*(?:any(?:one|body)|(?:open|touch|disturb|remov|enter|tamper|search|pull|tak|break|mak|ring|step)(?:ing)?)\b"
)
_MODAL = _pattern(r"\b(?:may|might|could|can|would)\b")
_CALLED = _pattern(
    r"\b(?:summon|call|attract|alert|draw|bring|send|conjure|fetch|warn|wake|awaken|become|turns? into"
    r"|transform|rise as|creat)\w*\b[^.;]{0,40}\Z"
)
_COMES = _pattern(
    r"[^.;]{0,60}?\b(?:arriv\w+|comes?|coming|investigat\w+|join|returns?|turns? up|wanders? in|responds?"
    r"|rush(?:es)? in|appears? (?:in|after) \W?\d|reinforce\w*)\b"
)
_FIGHTS = _pattern(r"\b(?:attack\w*|ambush\w*|fights?|hostile|pounces?|charges?)\b")
_PEACEFUL = _pattern(
    r"\b(?:captives?|captured|prisoners?|hostages?|friendly|harmless|peace(?:ful|able)|non-?combatants?"
    r"|bound and gagged|tied up|imprisoned|rescued|befriend\w*)\b"
)
_ELSEWHERE = re.compile(
    rf"(?:[^.;]{{0,24}}?\b(?:in|from|at|of|to) |\W{{0,2}}(?:see )?)(?:(?i:rooms?|areas?|lair"
    rf"|locations?) #?|#)({KEY})\b| (?:are still |is still )?(?:in|from|at) ([A-Z]\d+"
    rf"|\d+[a-z]?(?=[.,)]))\b| \(({KEY})\)"
)
_UNMASKED = _pattern(r"\b(?:actually|really|in fact|in truth|secretly) \Z")
_IS_ONE = _pattern(
    r"(?<!there)(?<!here)(?<!inside)(?:['’]re| is| are| be| was| were| being)(?: \w+ly| also| now| just)? \Z"
)
_IS_HERE = _pattern(
    r"[^.;]{0,40}\b(?:here|within|inside|present|in (?:this|the) (?:room|chamber|area|cave))\b"
)


@dataclass(eq=False)
class Mention:
    """A creature in a sentence."""

    meaning: Meaning
    words: str
    count: str  # as `Number` has it
    sentence: str
    start: int  # in the sentence
    stance: Stance = "there"
    is_more: bool = False  # as in `two more wolves`


def _is_quoted(before: str) -> bool:
    return before.count("“") > before.count("”") or before.count('"') % 2 == 1


def _verb_after(after: str) -> str:
    """Returns the first word past any aside, or adverb, or word such as `will`."""
    found = re.match(
        r"(?: ?\([^()]*\)|, [^,.]{1,40},| named \w+)*(?: (?:\w+ly|also|still|now|often|usually|will|is|are"
        r"|that|who|which))* ([a-z]+)",
        after,
    )
    return found[1] if found else ""


def _is_an_adjective(words: str, after: str, count: str) -> bool:
    """`A wolf pelt` is no wolf."""
    following = WORD.match(after, 1) if after[:1] == " " and not is_plural(words) else None
    word = following[0].lower() if following else ""
    if (
        not word
        or word in LITTLE_WORDS
        or word.endswith(("ing", "ed", "ly"))
        or word in ("asleep", "awake", "ready", "busy", "hidden")
    ):
        return False
    if (
        count not in ("", "1")
        and is_plural(word)
        or (among(word, THINGS) and not (is_a_doing(word) and is_plural(word)))
    ):
        return True
    if is_a_doing(word) and (is_plural(word) or count != "1"):
        return False
    return not is_plural(word) and not following[0].istitle() or among(word, PLACES) if following else False


def _is_absent(mention: Mention, before: str, adjectives: str, after: str) -> bool:
    """Whether the sentence rules it out."""
    is_an_owner = re.match(r"['’]s?(?!\w)", after) and (after[1:2] == "s" or mention.words.endswith("s"))
    is_undead = re.search(r"(?i)skelet|zomb|ghoul|mumm|statue|golem", mention.words) and not re.search(
        r"(?i)dead|inanimate|gnawed", adjectives
    )
    is_lifeless = (_LIFELESS.search(adjectives) and not is_undead) or _LIES_DEAD.match(after)
    return bool(
        is_an_owner
        or is_lifeless
        or _LIKENESS.search(before)
        or _is_an_adjective(mention.words, after, mention.count)
    )


def _presence(mention: Mention, before: str, after: str) -> Stance:
    """Says whether its own clause puts it in the room, before any `if` is weighed."""
    opens = not re.search(r"\w", re.split(r"[;:–—(]| - ", before)[-1])
    is_definite = bool(re.search(r"(?i)\b(?:the|this|these|his|her|their|its) \Z", before))
    is_a_subject = opens or bool(
        re.search(
            r"(?i)(?:^|[,;:] |\b(?:and|where|while|but) )(?:the|this|these|his|her|their|its)? ?\Z", before
        )
    )
    acts = is_a_doing(_verb_after(after)) or bool(_IS_HERE.match(after) and re.match(r" (?:is|are)\b", after))
    is_a_label = opens and bool(
        re.match(r"\s*(?:$|[.,:(–—-]|(?:with|in|at|on|and|armed|wearing|\w+ing)\b)", after)
    )
    is_homed = bool(_HOME.search(before))
    head = mention.words.split()[-1]
    if _IS_PAST.match(after) and not is_homed and (is_definite or not mention.count):
        return "spoken"
    if mention.count == "1":
        is_anyone = among(head, ADVENTURERS) or head.lower() in ("shadow", "giant")
        if _UNMASKED.search(before):
            return "waiting"
        if is_anyone and not (acts or is_homed or is_a_label):
            return "spoken"
        return (
            "hint"
            if _IS_ONE.search(before)
            or (
                _OBJECT.search(before)
                and before.endswith(("of ", "for ", "to ", "from ", "into "))
                and not is_homed
            )
            else "there"
        )
    if mention.count or is_homed or is_a_label or (acts and (is_a_subject or not _OBJECT.search(before))):
        return "there"
    return "spoken" if _OBJECT.search(before) else "hint"


def _stance(
    mention: Mention, before: str, adjectives: str, after: str, other_rooms: frozenset[str]
) -> Stance:
    if _is_absent(mention, before, adjectives, after):
        return "spoken"
    place = _ELSEWHERE.match(after)
    if place and (place[1] or place[2] or (place[3] if not mention.count else None)) in other_rooms:
        return "perhaps" if _COMES.match(after) or _FIGHTS.search(before + after[:60]) else "spoken"
    stance, clause = _presence(mention, before, after), re.split(r"[;:]", before)[-1]
    is_called = _CALLED.search(clause) or _COMES.match(after)
    if stance != "there":
        return "perhaps" if stance == "hint" and mention.count and is_called else stance
    if (
        _CHANCE.search(clause)
        or re.match(r"[^.;]{0,40}(?:\d[ -]in[ -]\d|\d ?%)(?: chance)?\)", after)
        or _CALLED.search(clause)
    ):
        return "perhaps"
    if _CONDITION.search(clause):
        return "perhaps" if is_called else "waiting"
    if (
        _MODAL.search(clause[-40:])
        or _MODAL.match(after.lstrip())
        or (is_called and re.search(r"\bwill\b|\bif\b|rounds?\b|turns?\b", after[:80]))
    ):
        return "perhaps"
    return "perhaps" if _PEACEFUL.search(f"{adjectives} {mention.words} {after[:25]}") else "there"


def _with_roles(names: Sequence[Named], text: str) -> Iterator[Named]:
    """`Goblin warriors` are goblins, and `giant owls` are no giants."""
    index = 0
    while index < len(names):
        named = names[index]
        index += 1
        while (
            index < len(names)
            and text[named.end : names[index].start] == " "
            and not is_plural(text[named.start : named.end])
        ):
            second = names[index]
            typed = text[second.start : second.end]
            if (
                is_a_doing(typed)
                and is_plural(typed)
                and re.match(r" (?:the|this|it|a|an|over|his|her)\b", text[second.end :])
            ):
                break
            keeps_the_first = named.meaning.names and (is_a_role(typed) or typed.lower().startswith("swarm"))
            is_its_own = second.meaning.source == "own" and not (
                second.meaning.is_in_part and named.meaning.source == "own"
            )
            meaning = named.meaning if keeps_the_first and not is_its_own else second.meaning
            if not meaning.names and text[named.start : named.end].lower() != "giant" and named.meaning.names:
                meaning = named.meaning._replace(source="likeness")
            named = Named(named.start, second.end, meaning)
            index += 1
        yield named


def _opening(text: str, start: int) -> int:
    """Returns where the adjectives before an uncounted name start."""
    for _ in range(3):
        found = re.search(r"(?<![\w'’-])([^\W\d_][\w-]*) \Z", text[max(start - 30, 0) : start])
        is_a_verb = found and (
            is_plural(found[1])
            or (is_a_doing(found[1]) and not found[1].endswith("ing"))
            or found[1] in ("containing", "holding", "find", "encounter")
        )
        if not found or found[1].lower() in LITTLE_WORDS or is_a_verb:
            break
        start -= len(found[0])
    return start


def mentions_in(
    text: str, creatures: Creatures, other_rooms: frozenset[str], own_blocks: Sequence[Named] = ()
) -> Iterator[Mention]:
    """`own_blocks` are names that have their numbers beside them."""
    taken = {place for each in own_blocks for place in range(each.start, each.end)}
    found = [each for each in creatures.find(text) if taken.isdisjoint((each.start, each.end - 1))]
    names = sorted([*_with_roles(found, text), *own_blocks], key=lambda each: each.start)
    spans = sentences_of(text)
    first, last = next(spans)
    for named in names:
        while named.start >= last:
            first, last = next(spans)
        number, words = number_of(text, named.start, named.end), text[named.start : named.end]
        count, opening = (
            number.count,
            number.start if number.count and number.start < named.start else _opening(text, named.start),
        )
        opening, near = max(opening, first), max(first, named.start - NEAR)
        before, after = text[min(near, opening) : opening], text[named.end : min(last, named.end + NEAR)]
        is_keyed = re.match(rf" \(({KEY})\)", after) and number.start == named.start and count in other_rooms
        if is_keyed and (not is_plural(words) or re.search(r"(?i)\bthe \Z", before)):
            count = ""
        elif count == "1" and is_plural(words.split()[-1]) and named not in own_blocks:
            count = VAGUE if is_a_creature(words.split()[-1]) and not is_a_doing(words) else ""
        before = (
            re.sub(r"(?i)\b(?:an?|at least|about|up to|around|some|over|only) \Z", "", before)
            if count
            else before
        )
        mention = Mention(
            named.meaning, words, count, text[near : min(last, named.end + NEAR)].strip(), named.start - near
        )
        mention.stance = _stance(mention, before, text[opening : named.start], after, other_rooms)
        mention.is_more = bool(
            re.search(r"(?i)\b(?:more|another|additional|further)\b", text[opening : named.start])
        )
        if named in own_blocks and mention.stance in ("hint", "spoken"):
            mention.stance = "there"
        elif (
            _is_quoted(text[max(named.start - 300, 0) : named.start])
            and mention.count in ("", "1")
            or named.meaning.source == "unknown"
            and among(words, ADVENTURERS)
            and not _FIGHTS.search(after)
        ):
            mention.stance = "spoken"
        yield mention


def tells_of_a_fight(sentence: str) -> bool:
    return bool(_FIGHTS.search(sentence))
