"""Finds the labels of a game's stat fields in running text, and tells them from the same words in prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from printgen.games.old_school.stat_lines import StatLines
from printgen.importing.text import RunningText

LONGEST_BRACKET = 600
_VALUE_FIRST = re.compile(r"(?:[,;(:]\s?|\n|[\d\]] and )([\d½][\d½+/-]{0,5}) ?\Z")
# Only as a field of its own: in `HD 3 (12 hp)` they are part of another.
_POINTS_FIRST = re.compile(r"[,;]\s?(\d{1,3}(?:d\d{1,2}(?:[+-]\d{1,2})?)?) ?\Z")
_FIELD_ENDS = re.compile(r" ?(?:[,;).]|\n(?!\d)|\Z)")


@dataclass(frozen=True)
class StatLabel:
    """A field's name where it stands in the text."""

    field: str
    start: int
    end: int  # where its value starts
    line: int
    bracket: tuple[int, int] | None  # the innermost that it stands in
    sure: bool  # false of a word such as "Attack", which may begin a sentence
    value: str = ""  # if the value came first, as in "2 HD"
    letters: int = 2  # in its name


class Labels:
    """Knows one game's labels."""

    def __init__(self, stat_lines: StatLines) -> None:
        self.game = stat_lines
        any_label = "|".join(f"(?P<{field}>{pattern})" for field, pattern in stat_lines.labels.items())
        # No run of white space is followed far, so that no text takes more than linear time.
        any_label = any_label.replace(r"\s+", r"\s{1,3}")
        self._anywhere = re.compile(rf"(?<![^\W\d]|#)(?:{any_label})(?![^\W\d½¼¾⅓])", re.IGNORECASE)
        self._whole = re.compile(rf"(?:{any_label})\.?:?", re.IGNORECASE)
        own = "|".join(stat_lines.labels[field] for field in stat_lines.own).replace(r"\s+", r"\s{1,3}")
        pair = rf"(-?\d{{1,4}}(?:d\d{{1,3}})?) ?((?:{own})(?![^\W\d]))"
        self._pair = re.compile(pair, re.IGNORECASE)
        self._pairs = re.compile(
            rf"(?<![\w+/-])(?:{pair}(?: ?\([^()\n]{{0,40}}\))?[ \t,;|·•/]{{0,5}})+", re.IGNORECASE
        )
        self._own_last = re.compile(rf"(?<![^\W\d])(?:{own})[ \t:=]{{0,3}}\Z", re.IGNORECASE)
        self._gap = re.compile(r"\.?[ \t]{0,40}([:=|])?[ \t|]{0,40}(?:\n[ \t]{0,40})?")

    def field_named(self, cell: str) -> str | None:
        """The field that a table's cell is the label of."""
        found = self._whole.fullmatch(cell.strip()[:60]) or self._whole.match(cell.strip()[:60] + ":")
        return found.lastgroup if found and found.end() >= len(cell.strip()) else None

    def _numbers_first(self, text: str) -> dict[int, re.Match[str]]:
        """Finds `7 HP, 1 Armor` in the game's own labels. Returns each pair by where its label starts."""
        found: dict[int, re.Match[str]] = {}
        for run in self._pairs.finditer(text):
            pairs = list(self._pair.finditer(text, run.start(), run.end()))
            # In `HP 7 Armor 1`, each number follows its label.
            follows_a_label = self._own_last.search(text, max(run.start() - 40, 0), run.start())
            is_all_dice = all("d" in pair[1].lower() for pair in pairs)  # as in "it drains 1d4 STR, 1d4 WIL"
            if not (follows_a_label or is_all_dice) and (len(pairs) > 1 or _opens_a_block(text, run)):
                found |= {pair.start(2): pair for pair in pairs}
        return found

    def scan(self, page: RunningText) -> Iterator[StatLabel]:
        """Every label in the text, in order."""
        numbers_first = self._numbers_first(page.text)
        brackets, inside = iter(_brackets(page.text)), list[tuple[int, int]]()
        coming, last_end = next(brackets, None), -1
        for found in self._anywhere.finditer(page.text):
            while coming and coming[0] < found.start():
                inside.append(coming)
                coming = next(brackets, None)
            while inside and inside[-1][1] < found.start():
                inside.pop()
            # In "Damage: special", the second word is a value.
            is_value = found.start() == last_end and page.text[found.end() : found.end() + 1] != ":"
            bracket, field = inside[-1] if inside else None, str(found.lastgroup)
            label: StatLabel | None
            if (pair := numbers_first.get(found.start())) and pair.start() >= last_end:
                line = page.line_at(found.start())
                label = StatLabel(field, pair.start(), found.end(), line, bracket, sure=True, value=pair[1])
            else:
                label = self._label(page, found, bracket, last_end)
            if label and not (is_value and not label.sure):
                last_end = label.end
                yield label

    def _label(
        self, page: RunningText, found: re.Match[str], bracket: tuple[int, int] | None, last_end: int
    ) -> StatLabel | None:
        text, field, line = page.text, str(found.lastgroup), page.line_at(found.start())
        gap = self._gap.match(text, found.end())
        assert gap is not None
        ahead = text[gap.end() : gap.end() + 40].partition("\n")[0]
        is_a_key = field in self.game.key_fields
        if (is_a_key or field == "hp") and _FIELD_ENDS.match(text, found.end()):
            value_first = _VALUE_FIRST if is_a_key else _POINTS_FIRST
            before = value_first.search(text, max(found.start() - 14, 0), found.start())
            if before and before.start(1) > last_end:
                return StatLabel(field, before.start(1), found.end(), line, bracket, True, before[1])
        if found[0].islower() and text[found.start() - 1 : found.start()].isdigit():
            return None  # a unit, as in "1hp"
        starts_line = not text[max(page.starts[line], found.start() - 5) : found.start()].strip("|\t ")
        just_before = text[max(found.start() - 2, 0) : found.start()].strip()
        if not self.game.has_value(field, ahead):
            # "HD: lots" is a field that cannot be read, not prose.
            abbreviated = found[0].isupper() and just_before in (",", ";")
            if field in self.game.only_its_own and field not in self.game.lone_fields:
                return None  # as in "roll STR, DEX or WIL"
            if not (gap[1] or abbreviated) or (gap[1] == "|" and not starts_line):
                return None
            end = gap.end() - len(gap[0]) + len(gap[0].partition("\n")[0])
            return StatLabel(field, found.start(), end, line, bracket, True)
        is_number = ahead.lstrip("+")[:1].isdigit()
        sure = bool(gap[1]) or is_number or found[0].isupper() or is_a_key
        if found[0].islower() and not gap[1] and not is_a_key:
            mark = just_before[-1:]
            # In `hd 8 hp 40`, each number follows its label.
            after_field = mark in (",", ";", "(", "") or (mark.isdigit() and is_number)
            if not (after_field and (sure or len(found[0]) <= 3)):
                return None
        return StatLabel(field, found.start(), gap.end(), line, bracket, sure, letters=len(found[0]))


def _opens_a_block(text: str, run: re.Match[str]) -> bool:
    """One pair is a block only at the head of a line, and not as a sentence's first words."""
    return text[run.start() - 1 : run.start()] in ("", "\n") and bool(_FIELD_ENDS.match(text, run.end(2)))


def _brackets(text: str) -> list[tuple[int, int]]:
    """Yields each pair of round brackets. One not closed soon, or within its paragraph, is no pair."""
    pairs, opened = [], list[int]()
    for mark in re.finditer(r"[()]|\n\n", text):
        if mark[0] == "(":
            opened.append(mark.start())
        elif mark[0] == ")" and opened:
            start = opened.pop()
            if mark.start() - start <= LONGEST_BRACKET:
                pairs.append((start, mark.start()))
        else:
            opened.clear()
    return sorted(pairs)
