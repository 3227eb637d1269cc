"""Finds each stat block's extent, before any of its fields is read."""

import re
from dataclasses import dataclass, field

from printgen.importing.english.titles import looks_like_a_name
from printgen.importing.stat_blocks.labels import Labels, StatLabel
from printgen.importing.text import RunningText

LONGEST_VALUE = 300
MOST_LINES_BETWEEN = 3  # a wrapped value, an unknown field, or a page's footer and header
# "Wolf:" or "2 Wolves -", at the start of a line or a sentence.
_NAMED = re.compile(r"(?:\n|[.;] )(?:\d[\dd+-]{0,5} )?[^\W\da-z][^\n:;.]{1,60}(?::| -|\.)\s{0,3}\Z")
_SENTENCE_END = re.compile(r"(?<!\bft)(?<!\bvs)\.(?:\s+(?=[A-Z\d])|\s*$)")


@dataclass
class Extent:
    """Where one monster's stat block starts and ends, and the labels in it."""

    labels: list[StatLabel] = field(default_factory=list)
    fields: set[str] = field(default_factory=set)
    start: int = 0
    end: int = 0


def find_extents(page: RunningText, labels: Labels, *, takes_lone_dice: bool = False) -> list[Extent]:
    """Labels in one pair of brackets belong together, and apart from those outside it.

    With `takes_lone_dice`, Hit Dice anywhere make a stat block, and the caller must judge it.
    """
    extents: list[Extent] = []
    current: dict[tuple[int, int] | None, Extent] = {}
    for label in labels.scan(page):
        extent = current.get(label.bracket)
        if extent and _is_in_a_title(page, extent, label):
            extent.labels, extent.fields = [], set()
        elif extent is None or not _continues(page, extent, label, labels.game.key_fields):
            if not label.sure:
                continue
            extent = current[label.bracket] = Extent()
            extents.append(extent)
        extent.labels.append(label)
        extent.fields.add(label.field)
    extents = [
        extent
        for extent in extents
        if (takes_lone_dice and "hd" in extent.fields) or _is_a_stat_block(page, extent, labels)
    ]
    for extent, following in zip(extents, [*extents[1:], None], strict=False):
        _bound(page, extent, following.labels[0].start if following else len(page.text))
    return extents


def _bound(page: RunningText, extent: Extent, limit: int) -> None:
    """It ends with its bracket, its last field's line or its sentence; and always before the next one."""
    first, last = extent.labels[0], extent.labels[-1]
    opens = first.bracket is not None and first.start - first.bracket[0] < 3
    extent.start = first.bracket[0] if first.bracket and opens else first.start
    end = value_end(page, last, None)
    if stop := _SENTENCE_END.search(page.text, last.end, end):
        end = stop.start()
    elif opens and last.bracket and end == last.bracket[1]:
        end += 1
    extent.end = max(min(end, limit) if limit > last.end else end, last.end)


def _is_in_a_title(page: RunningText, extent: Extent, label: StatLabel) -> bool:
    """`Ember Cur, 4 HD`, above a block that has a line to each field."""
    [first, *rest] = extent.labels
    starts_line = label.start == page.starts[label.line] and ":" in page.text[label.start : label.end]
    below = page.text[label.start : label.start + LONGEST_VALUE]
    return bool(first.value and not rest and starts_line and label.line > first.line and below.count(":") > 2)


def _continues(page: RunningText, extent: Extent, label: StatLabel, keys: tuple[str, ...]) -> bool:
    last = extent.labels[-1]
    repeated = label.field in extent.fields
    if (repeated and label.field in keys) or label.start - last.end > 2 * LONGEST_VALUE:
        return False
    between = page.text[last.end : label.start]
    if _NAMED.search(between[-80:]) and not between.rstrip().endswith(("ft.", "in.", "ea.")):
        return False
    if label.line == last.line:
        return True
    skipped = page.lines[last.line + 1 : label.line]
    lead = page.text[page.starts[label.line] : label.start].strip("|\t ")
    if sum(bool(line.text) for line in skipped) > MOST_LINES_BETWEEN or any(line.heading for line in skipped):
        return False
    if page.lines[last.line].text.rstrip().endswith((",", ";")):
        return True
    # A list item under a one-line block is the room's, or an ability.
    is_one_liner = len(extent.labels) > 1 and extent.labels[-2].line == last.line
    if is_one_liner and re.match(r"[> ]*[-+*•] ", page.lines[label.line].raw) and label.field not in keys:
        return False
    parted = any(not line.text for line in skipped)
    if lead:
        return not parted and not looks_like_a_name(lead.rstrip(","), strictly=True)
    words = [line.text for line in skipped if line.text and ":" not in line.text]
    if words and (repeated or parted or any(looks_like_a_name(text, strictly=True) for text in words)):
        return False
    return label.sure or not parted


def _in_a_sentence(page: RunningText, label: StatLabel) -> bool:
    before, after = page.text[max(label.start - 3, 0) : label.start], page.text[label.end : label.end + 30]
    return bool(re.fullmatch("[a-z]{2} ", before) and re.match(r"[-+\d]+ [a-z]{2,} [a-z]{2,}", after))


def _is_a_stat_block(page: RunningText, extent: Extent, labels: Labels) -> bool:
    """Prose mentions one stat at a time: "monsters of HD 4 or less", "AC -2 while watching"."""
    sure = {label.field for label in extent.labels if label.sure}
    keys = sure.intersection(labels.game.key_fields)
    if all(_in_a_sentence(page, label) for label in extent.labels):
        return False
    if len(sure) >= (2 if keys else 4):
        return True
    lone = keys.intersection(labels.game.lone_fields)
    if not (key := next((label for label in extent.labels if label.field in lone), None)):
        return False
    first = extent.labels[0]
    before = page.text[max(first.start - 80, 0) : first.start]
    lead = before.rpartition("\n")[2].strip()
    introduced = not lead or lead[-1] in ":(," or looks_like_a_name(lead, strictly=True)
    value = key.value or page.text[key.end : value_end(page, key, None)]
    return introduced and not re.search(r"[a-z]{2,} [a-z]{2,}", value)


def value_end(page: RunningText, label: StatLabel, following: StatLabel | None) -> int:
    """Returns where a label's value stops, and any prose begins."""
    limit = min(
        label.end + LONGEST_VALUE,
        following.start if following else len(page.text),
        label.bracket[1] if label.bracket else len(page.text),
    )
    line = page.line_at(label.end)
    while page.end_of(line) < limit:
        this, below = page.lines[line].text, page.lines[line + 1].text
        reaches_next = following and following.line == line + 1
        runs_on = (
            below[:1].islower() or below[:1] == "(" or this.rstrip().endswith((",", "+", "×", " or", " x"))
        )
        if not below or not (reaches_next or label.bracket or (runs_on and not this.rstrip().endswith("."))):
            return page.end_of(line)
        line += 1
    return limit
