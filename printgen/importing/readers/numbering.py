"""The numbers that a word processor or a browser puts before headings and the items of lists."""

import re
from collections import defaultdict
from typing import NamedTuple

_ROMAN = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
MOST_SPELT = 399
DEEPEST = 9  # levels of a list


def numeral(number: int, kind: str) -> str:
    """`kind` is as Word names it, such as `upperLetter`."""
    if not 0 < number <= MOST_SPELT or not kind.endswith(("Letter", "Roman")):
        return str(number)
    if kind.endswith("Letter"):
        times, letter = divmod(number - 1, 26)
        spelt = chr(ord("A") + letter) * (times + 1)
    else:
        spelt = ""
        for letters, value in _ROMAN.items():
            times, number = divmod(number, value)
            spelt += letters * times
    return spelt.lower() if kind.startswith("lower") else spelt


class ListLevel(NamedTuple):
    """How one level of a list is numbered."""

    kind: str = "bullet"
    pattern: str = ""  # such as `%1.%2`
    start: int = 1
    restarts_under: int = DEEPEST  # so many of the outermost levels start it again; with 0, it counts on


class Counters:
    """Keeps count of each list, however much text comes between its items."""

    def __init__(self) -> None:
        self._reached: dict[object, dict[int, int]] = defaultdict(dict)

    def restart(self, name: object, depth: int, start: int) -> None:
        """Makes `start` the next number at this depth of the list."""
        self._reached[name][depth] = start - 1

    def next_marker(self, name: object, depth: int, levels: dict[int, ListLevel]) -> str:
        """`depth` counts from 0. A bullet is `-`."""
        level, reached = levels.get(depth, ListLevel()), self._reached[name]
        reached[depth] = reached.get(depth, level.start - 1) + 1
        for deeper in [each for each in reached if each > depth]:
            if depth < levels.get(deeper, ListLevel()).restarts_under:
                del reached[deeper]
        if level.kind in ("bullet", "none"):
            return "-" if level.kind == "bullet" else ""

        def spelt(found: re.Match[str]) -> str:
            outer = levels.get(int(found[1]) - 1, level)
            return numeral(reached.get(int(found[1]) - 1, outer.start), outer.kind)

        return re.sub(r"%(\d)", spelt, level.pattern).strip()
