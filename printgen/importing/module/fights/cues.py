"""The turns of phrase that tell whether a creature is in a room.

A pattern that ends in `\\Z` is for the words before a creature's phrase.
"""

import re

from printgen.importing.module.rooms.keys import KEY


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_OWNED = r"(?: the| his| her| their| its)?"
_NO_VERB = r"(?:(?!\b(?:is|are|stands?|sits?|lurks?|lies?|hides?|but|while|where)\b)[^.;:]){0,50}"

# It is not there at all.
LIKENESS = _cue(
    r"\b(?:statue(?:tte)?s?|carvings?|reliefs?|paintings?|murals?|frescoe?s?|tapestr(?:y|ies)|mosaics?"
    r"|images?|pictures?|portraits?|drawings?|engravings?|figure(?:head|ine)?s?|idols?|effig(?:y|ies)"
    r"|sculptures?|illusions?|visions?|dreams?|scenes?|models?|corpses?|bod(?:y|ies)|remains|bones"
    r"|skulls?|heads?|skins?|hides?|pelts?|carcass(?:es)?|skeletons?|tracks|signs|tales?|stor(?:y|ies)"
    r"|shapes?|forms?|likeness|face|those|sounds?|smells?|stench|size|names?|gods?|saint|fear|afraid"
    rf"|wary|beware|death|victims?) (?:[\w-]+ )?of\b{_NO_VERB}\Z"
    rf"|\b(?:statue|carving|relief|painting|mural|tapestry|mosaic|portrait)s?(?: \(|: ){_NO_VERB}\Z"
    r"|\b(?:depict\w*|portray\w*|show(?:s|ing)|resembl\w+|(?:carved|painted|engraved|decorated"
    rf"|embroidered|etched) (?:with|as|in|into|to)){_NO_VERB}\Z"
)
COMPARED = _cue(r"\b(?:like|as|than|versus|vs\.?|against|about)(?: an?| the| any| other)?[ -]\Z")
DENIED = _cue(r"\b(?:not|no|never|without|non|nor|if)(?: an?| the| any| other)?[ -]\Z")
LIFELESS = _cue(
    r"\b(?:dead|slain|deceased|murdered|butchered|stuffed|petrified|illusory|illusionary|fake|toy|painted"
    r"|carved|wooden|marble|bronze|golden|inanimate|roast(?:ed)?|pickled|dried|desiccated|preserved|sculpted|former|rotting|gnawed)\b"
)
LIES_DEAD = _cue(
    r"\W*(?:\w+ ){0,2}(?:lies?|lying|lays?|is|are|hangs?|now|long|all) (?:\w+ )?"
    r"(?:dead|slain|gone|harmless|inanimate)\b"
)
PAST = _cue(
    r" (?:\w+ly )?(?:was|were|had|once|used to|built|made|dug|left|took|came|stole|fled|set|kept"
    r"|ha(?:s|ve) (?:\w+ly |been |all )?(?!been)\w+(?:ed|en|t|ung|ug)\b"
    r"|(?!named|called|armed|dressed|\w*ch?ained|trapped)\w{3,}ed (?:the|this|a|an|it|here|them|to|\w+ing)\b)"
)
OBJECT = _cue(
    r"\b(?:to|from|for|of|by|with|between|at|on|off|into|toward|towards|among)"
    r"(?: the| any| all| other| these| those| their| his| her| its)? \Z"
)
ELSEWHERE = re.compile(
    r"(?:[^.;]{0,24}?\b(?:in|from|at|of|to) |\W{0,2}(?:see )?)"
    rf"(?:(?i:rooms?|areas?|lair|locations?) #?|#|[(\[](?=\w{{1,3}}[)\]]))(?P<named>{KEY})\b"
    r"| (?:are still |is still )?(?:in|from|at) (?P<bare>[A-Z]\d*|\d+[a-z]?(?=[.,)]))\b"
)

FOR_ITS_NUMBERS = _cue(r"\W*(?:see|as|stats|same)\b")  # as in `5 orcs, as in room 1`

# It is there.
AT_HOME = _cue(
    r"\b(?:(?:guarded|haunted|occupied|inhabited|infested|attacked|ambushed|protected|patrolled|watched"
    r"|manned|defended|overrun|greeted|accompanied|attended|surrounded|flanked|joined|led|ruled|tended"
    r"|held|ridden|met|served|confronted|blocked|swarmed|set upon) by"
    r"|(?:home|host) (?:to|of)|(?:lair|nest|den|abode|quarters|haunt|roost) (?:of|for)|full of"
    r"|(?:filled|infested|packed|crawling|swarming|swarmed|teeming|covered|along|together|overrun) with"
    r"|(?:there|here|inside|within) (?:is|are)(?: also)?|this is where"
    r"|(?:and|with|plus)(?= his| her| their| its)"
    r"|contains?|containing|houses?|holds?|holding|hides?|conceals?|find|encounter|lives?|lurks?|sits?"
    rf"|stands?|sleeps?|dwells?|emerges?|waits?){_OWNED} \Z"
)
HERE = _cue(r" (?:is|are)\b[^.;]{0,40}\b(?:here|within|inside|present|in th\w+ (?:room|chamber|area|cave))\b")
AS_A_LABEL = re.compile(r"\s*(?:$|[.,:!(\[–—-]|(?:with|in|at|on|and|plus|armed|asleep|wearing|\w+ing)\b)")
DEFINITE = _cue(r"\b(?:the|this|these|his|her|their|its) \Z")
# Only a note in the style of a telegram leaves a singular with no article.
STARTS_A_NOTE = _cue(r"(?:^\W*|[,;:(–—+&-] ?|\b(?:and|with|plus) |\bw/ ?)\Z")
STARTS_A_CLAUSE = _cue(r"(?:^|[,;:] |\b(?:and|where|while|but) )(?:the|this|these|his|her|their|its)? ?\Z")
# `Grak is an orc` says what Grak is, but `under the straw is an orc` says who is there.
IS_ONE = _cue(r"(?:['’]re|['’]s| is| are| be| was| were| being| becomes?)(?: \w+ly| also| now| just)? \Z")
BUSY = _cue(r"(?: \w+){0,2} (?:is|are) (?:\w+ly |busy )?(?!\w+thing)\w{2,}ing\b")
STARTS_WITH_A_PLACE = _cue(
    r"\W*(?:\w+ing|hidden|in|inside|within|on|at|atop|under|underneath|beneath|below|above|behind|beyond"
    r"|among|near|beside|here|there)\b"
)

# It may be there, or may be no fight.
ITS_HOME = _cue(r" (?:lair|den|nest|camp|barracks|warren|hive|roost)\b")
UNMASKED = _cue(r"\b(?:actually|really|in fact|in truth|secretly) \Z")
CHANCE = _cue(
    r"\bchances?\b|\d ?%|\b\d[ -]in[ -]\d|\bon an? (?:roll|\d)|\broll\b"
    r"|\b(?:sometimes|occasionally|possibly|perhaps|maybe|optionally|at night|by day)\b"
)
CHANCE_AFTER = _cue(r"[^.;]{0,40}(?:\d[ -]in[ -]\d|\d ?%)(?: chance)?\)")
CONDITION = _cue(
    r"\b(?:if|unless|when(?:ever)?|once|should|after|upon|until)\b"
    r"|^\W*(?:any(?:one|body)|(?:open|touch|disturb|remov|tamper|search|pull|tak|break|mak|ring|step)"
    r"(?:p?ing)?)\b"
)
ON_ENTERING = _cue(r"\b(?:when|once|upon|after)\b[^,.]{0,30}\b(?:enter|approach|arriv)\w*")
MODAL = _cue(r"\b(?:may|might|could|can|would)\b")
CALLED = _cue(
    r"\b(?:summon|call|attract|alert|alarm|draw|bring|send|conjure|fetch|warn|wake|awaken|become"
    r"|turns? into|transform|rise as|creat(?!ure))\w*\b[^.;]{0,40}\Z"
)
COMES = _cue(
    r"[^.;]{0,60}?\b(?:arriv\w+|comes?|coming|investigat\w+|join|returns?|turns? up|wanders? in|responds?"
    r"|rush(?:es)? in|appears? (?:in|after) \W?\d|reinforce\w*)\b"
)
LATER = _cue(r"\b(?:will|if|rounds?|turns?)\b")
PEACEFUL = _cue(
    r"\b(?:captives?|captured|prisoners?|hostages?|friendly|harmless|peace(?:ful|able)|non-?combatants?"
    r"|bound and gagged|tied up|imprisoned|rescued|befriend\w*)\b"
)

FIGHTS = _cue(r"\b(?:attack\w*|ambush\w*|fights?|hostile|pounces?|charges?)\b")
# Something attacks the party, whatever it is called.
ATTACKS = _cue(
    r"\b(?:and|will|that|which|who|it|they|he|she|to|\w+ly) (?:attacks?|ambush(?:es)?)\b"
    r"(?! (?:rolls?|bonus|and damage|per|is|are))"
    r"|\b(?:attacks?|attacking|ambush(?:es)?) (?:the |any |all )?(?:PCs?|party|players|characters|intruders"
    r"|anyone|adventurers|on sight)\b|\bfights? to the death"
)
# Most skeletons in a tomb are only bones.
BONES_LIE = _cue(r"\b(?:lie|lying|lay|remains|bones|human|coffins?|slump|chained|scattered|litter)")
BONES_STIR = _cue(
    r"\b(?:attack|animat|reanimat|ambush|fight|ris(?:e|ing)|guard|armed|wield|undead|stand|patrol|lurk"
    r"|shambl|life|hostile|warrior|archer|defend|wander|march|rush|occupied)|\b(?:HD|hp)\b"
)
