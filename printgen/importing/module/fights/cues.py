"""The words that tell whether a monster is in a room: where they stand, and what they mean."""

import re
from typing import Literal, NamedTuple

Where = Literal[
    "just before", "a little before", "in its clause", "on its name", "just after", "a little after"
]
# `absent` outweighs all else. `spoken` and `there` may disagree, which leaves only `perhaps`.
Sign = Literal["absent", "spoken", "past", "being", "there", "perhaps", "waiting", "coming"]


def as_matched(text: str) -> str:
    """Case, marks and a final `s` make no difference. The spaces round it keep words whole."""
    words = re.findall(r"[^\W_]+|%", text.lower())
    return f" {' '.join(word.removesuffix('s') if len(word) > 3 else word for word in words)} "


class Cue(NamedTuple):
    """One row of the table."""

    means: Sign
    stands: Where
    phrases: tuple[str, ...]


def _cue(means: Sign, stands: Where, phrases: str, then: str = "") -> Cue:
    """`then` follows each of the phrases, which commas part."""
    return Cue(means, stands, tuple(as_matched(f"{each} {then}") for each in phrases.split(",")))


_LIKENESSES = """statue, statuette, carving, relief, painting, mural, fresco, frescoes, tapestry, tapestries,
    mosaic, image, picture, portrait, drawing, engraving, figure, figurine, idol, effigy, sculpture, model,
    puppet, marionette, doll, mask, illusion, vision, dream, scene, shape, form, likeness"""
_REMAINS = "corpse, body, bodies, remains, bone, skull, head, skin, pelt, carcass, carcasses, skeleton"
# `Bunks for twelve goblins` says how many there could be.
_PROVISIONS = "enough, room, space, bed, bedding, bunk, cot, pallet, seat, food, ration, supplies, set, laid"
_TRACES = "track, sign, tale, story, stories, sound, smell, stench, size, name, god, fear, afraid, victim"

CUES = (
    _cue("absent", "a little before", f"{_LIKENESSES}, {_REMAINS}, {_TRACES}", then="of"),
    _cue("absent", "a little before", "depict, depicting, portray, show, showing, resemble, resembling"),
    _cue("absent", "a little before", "carved, painted, engraved, decorated, embroidered", then="with"),
    _cue("absent", "a little before", "reward, bounty, price", then="for"),
    _cue("absent", "a little before", "reward, bounty, price", then="on"),
    _cue("absent", "just before", "stole, stolen, steal, taken, took, looted, won, bought", then="from"),
    _cue("absent", "just before", "killed, slain, built, made, dug, left, stolen, written", then="by"),
    _cue("absent", "just before", f"like, as, than, about, beware, {_LIKENESSES}"),
    _cue("past", "just before", "versus, vs, against"),
    _cue("absent", "just before", "not, no, never, without, non, nor"),
    _cue(
        "absent",
        "on its name",
        "dead, slain, deceased, murdered, butchered, stuffed, petrified, illusory, fake, toy, painted, "
        "carved, inanimate, roast, roasted, pickled, dried, sculpted, former, gnawed",
    ),
    _cue("absent", "just after", f"dead, slain, gone, lie dead, lying dead, {_LIKENESSES}, {_REMAINS}"),
    _cue("spoken", "on its name", "wooden, marble, bronze, golden, rotting, desiccated, preserved"),
    _cue("spoken", "just before", "to, from, for, of, by, with, between, at, on, off, into, toward, among"),
    _cue("being", "just before", "is, are, be, being"),
    _cue("past", "just before", "was, were, been"),
    _cue("past", "just after", "was, were, had, once, used, built, made, dug, left, took, came, stole, fled"),
    _cue(
        "there",
        "just before",
        "guarded, haunted, occupied, inhabited, infested, attacked, ambushed, protected, patrolled, watched, "
        "manned, defended, overrun, greeted, accompanied, surrounded, flanked, joined, led, ruled, met",
        then="by",
    ),
    _cue("there", "just before", "filled, infested, packed, crawling, swarming, teeming, along", then="with"),
    _cue("there", "just before", "home, lair, nest, den, quarters, haunt, roost, full", then="of"),
    _cue(
        "there",
        "just before",
        "home to, there is, there are, here is, here are, inside is, inside are, this is where, contain, "
        "containing, house, hold, holding, hide, conceal, find, encounter, live, lurk, sit, stand, sleep",
    ),
    _cue("there", "just after", "here, within, inside, present, in this, asleep, armed"),
    _cue(
        "perhaps", "in its clause", "chance, %, roll, in 6, sometimes, occasionally, possibly, perhaps, maybe"
    ),
    _cue("perhaps", "a little before", "may, might, could, would, at night, by day"),
    _cue(
        "perhaps",
        "a little before",
        "summon, call, attract, alert, draw, bring, send, conjure, fetch, warn, wake, awaken, become, "
        "turn into, transform, rise as, create",
    ),
    _cue("perhaps", "just before", _PROVISIONS, then="for"),
    _cue("perhaps", "on its name", "captive, captured, prisoner, hostage, friendly, harmless, peaceful"),
    _cue(
        "perhaps", "just after", "may, might, could, would, captive, prisoner, tied up, imprisoned, friendly"
    ),
    _cue("perhaps", "a little after", "in 6, %"),
    _cue("waiting", "in its clause", "if, unless, should, anyone, opening, touching, disturbing, removing"),
    _cue("waiting", "just before", "actually, really, in fact, secretly"),
    _cue("coming", "a little after", "arrive, come, coming, investigate, join, return, respond, rush in"),
)

FIGHTS = re.compile(r"(?i)\b(?:attack\w*|ambush\w*|fights?|hostile|pounces?|charges?)\b")
# Something attacks the party, whatever it is called.
ATTACKS = re.compile(
    r"(?i)\b(?:and|will|that|which|who|it|they|he|she|to|\w+ly) (?:attacks?|ambush(?:es)?)\b"
    r"(?! (?:rolls?|bonus|and damage|per|is|are))"
    r"|\b(?:attacks?|attacking|ambush(?:es)?) (?:the |any |all )?(?:PCs?|party|players|characters|intruders"
    r"|anyone|adventurers|on sight)\b|\bfights? to the death"
)
# Most skeletons in a tomb are only bones.
BONES_STIR = re.compile(
    r"(?i)\b(?:attack|animat|reanimat|ambush|fight|ris(?:e|ing)|guard|armed|wield|undead|stand|patrol|lurk"
    r"|shambl|life|hostile|warrior|archer|defend|wander|march|rush|occupied)|\b(?:HD|hp)\b"
)
