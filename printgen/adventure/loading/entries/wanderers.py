"""Finds the creatures that the rows of a wandering table name. The rest of a row is prose."""

import re
from collections.abc import Iterator

from printgen.adventure.loading.entries.bestiary import Bestiary
from printgen.model.counts import NUMBER, NUMBER_OR_WORD, RANGE, Count
from printgen.model.pages import Group
from printgen.support import limits
from printgen.support.problems import Mistake, Position, Problems, quoted
from printgen.support.prose.markdown import plain_words

LONGEST_NAME, MOST_ADJECTIVES = 4, 2  # words
_BETWEEN_CLAUSES = re.compile(
    r"(?i)[,;:.!?()·—]|\s(?:and|or|with|plus|&|led by|riding|chasing|chased by)\s"
    r"|\b(?:patrol|band|pack|group|gang|mob|swarm|party|troop|flock|herd) of\s"
)
_COUNT_LAST = re.compile(rf"(?i)^(?P<name>[^\d(]+) (?:\(|[x×] ?)(?P<count>{RANGE}|{NUMBER})(?:\)|$)")
_COUNTED = re.compile(rf"(?i)(?:(?P<count>{NUMBER_OR_WORD}|the|some)(?: ?[x×])? )?(?P<rest>.+)")
# Hungry wolves are Wolves. Dire wolves and demonic boars have other numbers.
_A_MOOD = re.compile(
    r"(?i)\w{2,}(?:ing|ed|ous|ful|less|ry|ly|py|sy|ty|zy)|big|small|young|old|lone|lost|drunk"
)
_STARTS_A_PHRASE = re.compile(r"(?i)\w{2,}(?:ing|ed)|on|in|at|from|out|of|to|who|that|is|are|[x×]\d+")


def _names_in(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yields what may be a name, the longest first, and the words after it."""
    for length in range(LONGEST_NAME, 0, -1):
        for start in range(min(MOST_ADJECTIVES + 1, len(words) - length + 1)):
            if all(map(_A_MOOD.fullmatch, words[:start])):
                yield " ".join(words[start : start + length]), words[start + length :]


def _is_a_monster(name: str, after: list[str], bestiary: Bestiary) -> bool:
    """`An Ogre looking for his cat` is one. `Goblin footprints` and `A shadow on the wall` are not."""
    if not bestiary.knows(name):
        return False
    if not after or not bestiary.is_singular(name) or after[0].endswith("ing"):
        return True
    return name[0].isupper() and bool(_STARTS_A_PHRASE.fullmatch(after[0]))


def _count(typed: str) -> Count:
    """One that is no count, or is past any table's, is taken for one."""
    try:
        count = Count.read(typed)
    except Mistake:
        return Count.read("1")
    return count if 0 < count.dice.most <= limits.MONSTERS else Count.read("1")


def wanderers_in(row: str, at: Position, bestiary: Bestiary, problems: Problems) -> Iterator[Group]:
    """Yields the monsters that one row names, and warns of any that seem misspelt."""
    count_first = _COUNT_LAST.sub(r"\g<count> \g<name>", plain_words(row[: limits.LINE_LETTERS]))
    for clause in _BETWEEN_CLAUSES.split(count_first):
        if not (found := _COUNTED.fullmatch(clause.strip())):
            continue
        count, words = found["count"] or "", found["rest"].split()
        names = (name for name, after in _names_in(words) if _is_a_monster(name, after, bestiary))
        if name := next(names, ""):
            if monster := bestiary.named(name, at):
                yield Group(monster, _count(count), at)
        elif any(map(str.isdigit, count)):
            typed = (" ".join(words[:length]) for length in range(min(len(words), 2), 0, -1))
            near = (each for each in typed if not bestiary.knows(each) and bestiary.has_one_spelt_like(each))
            if misspelt := next(near, ""):
                cause = f"there is no monster {quoted(misspelt)}, so these wanderers have no numbers"
                problems.warning(at, "unknown-name", cause, bestiary.unknown(misspelt).mend)
