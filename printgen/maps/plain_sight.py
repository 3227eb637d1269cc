"""Which notes of an exit are known to leave it in plain sight. Any other might hide it."""

import re

from printgen.model.exits import Exit
from printgen.model.names import split_list

_WORDS = frozenset(
    """
    door doors doorway gate gates grate grille portcullis bars arch archway opening gap hole mouth
    entrance exit corridor passage passageway hall hallway tunnel path track road trail bridge
    ramp slope shaft chute
    stair stairs staircase stairway stairwell steps ladder rope
    open ajar closed shut locked unlocked barred bolted chained padlocked stuck jammed swollen barricaded
    boarded blocked trapped guarded broken smashed splintered rotten rotted
    rusty rusted creaky creaking squeaky
    wood wooden oak oaken iron steel bronze brass stone bound ironbound banded studded reinforced
    heavy stout thick old plain ordinary great big large huge small wide broad narrow low tall high long short
    double main front steep spiral winding crumbling slippery flooded muddy dark lit sloping
    one way up down north south east west inside outside side both sides
    a an the and but of from on this that other very half with lock padlock ft feet foot m square squares dc
    """.split()  # noqa: SIM905
)
_OF_ITS_KEY = re.compile(
    r"(?i)(?:the )?key (?:is )?(?:in|on|with) \S+(?: \d\w?)?|needs (?:an?|the) (?:\w+ ){0,2}key"
)


def is_doubtful(way: Exit) -> bool:
    """Whether only its note keeps it off the players' map."""
    return way.kind != "secret" and not _is_harmless(way.note)


def _is_harmless(note: str) -> bool:
    phrases = (phrase for phrase in split_list(note) if not _OF_ITS_KEY.fullmatch(phrase))
    return all(_WORDS.issuperset(re.findall(r"[^\W\d_]+", phrase.lower())) for phrase in phrases)
