"""Our table of nouns, and the icons that show each."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from printgen.model.names import singulars
from printgen.support import bundled

FILE = bundled.CONTENT / "icons.csv"
ENDS_A_COMPOUND = "*"  # a Mudcrab is a crab, but a Pirate is no rat
SHORTEST_STEM = 3


@dataclass(frozen=True)
class Noun:
    """One row of the table. All that it names are kin. Its `sort` says how it joins the word before it:

    folk      may have a role or a rank, and stays what it is: a Goblin Archer is a goblin
    beast     may have a rank: a Rat King is a rat, but a Dragon Priest is a priest
    role      what someone does
    rank      their place among their kind
    title     comes only before a name, as Sir does
    crowd     says nothing of what it is: a Rat Swarm, a Wolf Pup, a Slime Monster
    thing     an item
    measure   so much of what follows: a Coil of Rope
    """

    sort: str
    icons: tuple[str, ...]  # the best first
    name: str


def words_of(text: str) -> list[str]:
    """Returns the words to look up, without accents, numbers or the `'s` of an owner."""
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return re.findall(r"\b[a-z]{2,}\b", plain.replace("'", ""))


@cache
def _table() -> dict[str, list[Noun]]:
    table: dict[str, list[Noun]] = {}
    for row in csv.DictReader(FILE.read_text("utf-8").splitlines()):
        names = row["words"].split()
        noun = Noun(row["sort"], tuple(row["icons"].split()), names[0].lstrip(ENDS_A_COMPOUND))
        for name in names:
            for key in {name, name.lstrip(ENDS_A_COMPOUND)}:
                table.setdefault(key.replace("-", " "), []).append(noun)
    return table


def nouns_called(words: str) -> list[Noun]:
    """Returns all that the words can mean: a Pike is a fish and a weapon."""
    table = _table()
    return next((table[name] for name in (words, *singulars(words)) if name in table), [])


def nouns_ending(word: str) -> list[Noun]:
    """Returns what a compound is a kind of: a Hellhound, a Frogman."""
    if found := re.fullmatch(r"(\w{3,})(?:man|men|woman|folk|kin|ling)s?", word):
        return [noun for noun in nouns_called(found[1]) if noun.sort in ("folk", "beast")]
    endings = (nouns_called(ENDS_A_COMPOUND + word[start:]) for start in range(SHORTEST_STEM, len(word) - 2))
    return next(filter(None, endings), [])
