"""Labels in, stat blocks out: which fields belong to one monster, and where each value ends."""

import re
from dataclasses import dataclass, field

from printgen.importing.labels import Label, Labels
from printgen.importing.naming import looks_like_a_name
from printgen.importing.text import Page

LONGEST_VALUE = 300
MOST_LINES_BETWEEN = 3  # a wrapped value, an unknown field, or a page's footer and header
# "Wolf:" or "2 Wolves -", at the start of a line or a sentence.
_NAMED = re.compile(r"(?:\n|[.;] )(?:\d[\dd+-]{0,5} )?[^\W\da-z][^\n:;.]{1,60}(?::| -|\.)\s{0,3}\Z")


@dataclass
class Block:
    """The labels of one monster's stat block."""

    labels: list[Label]
    fields: set[str] = field(default_factory=set)

    def add(self, label: Label) -> None:
        self.labels.append(label)
        self.fields.add(label.field)


def find_blocks(page: Page, labels: Labels) -> list[Block]:
    """Labels in one pair of brackets belong together, and apart from those outside it."""
    blocks: list[Block] = []
    current: dict[tuple[int, int] | None, Block] = {}
    for label in labels.scan(page):
        block = current.get(label.bracket)
        if block is None or not _continues(page, block, label, labels.game.KEY_FIELDS):
            if not label.sure:
                continue
            block = current[label.bracket] = Block([])
            blocks.append(block)
        block.add(label)
    return [block for block in blocks if _is_a_stat_block(page, block, labels)]


def _continues(page: Page, block: Block, label: Label, keys: tuple[str, ...]) -> bool:
    last = block.labels[-1]
    repeated = label.field in block.fields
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
    parted = any(not line.text for line in skipped)
    if lead:
        return not parted and not looks_like_a_name(lead.rstrip(","), strictly=True)
    words = [line.text for line in skipped if line.text and ":" not in line.text]
    if words and (repeated or parted or any(looks_like_a_name(text, strictly=True) for text in words)):
        return False
    return label.sure or not parted


def _in_a_sentence(page: Page, label: Label) -> bool:
    before, after = page.text[max(label.start - 3, 0) : label.start], page.text[label.end : label.end + 30]
    return bool(re.fullmatch("[a-z]{2} ", before) and re.match(r"[-+\d]+ [a-z]{2,} [a-z]{2,}", after))


def _is_a_stat_block(page: Page, block: Block, labels: Labels) -> bool:
    """Prose mentions one stat at a time: "creatures of HD 4 or less", "AC -2 while watching"."""
    sure = {label.field for label in block.labels if label.sure}
    keys = sure.intersection(labels.game.KEY_FIELDS)
    if all(_in_a_sentence(page, label) for label in block.labels):
        return False
    if len(sure) >= (2 if keys else 4):
        return True
    if labels.game.KEY_FIELDS[0] not in keys:
        return False
    first = block.labels[0]
    before = page.text[max(first.start - 80, 0) : first.start]
    lead = before.rpartition("\n")[2].strip()
    introduced = not lead or lead[-1] in ":(," or looks_like_a_name(lead, strictly=True)
    value = values(page, block)[labels.game.KEY_FIELDS[0]][0]
    return introduced and not re.search(r"[a-z]{2,} [a-z]{2,}", value)


def values(page: Page, block: Block) -> dict[str, tuple[str, Label]]:
    """Each field's text and label. Of a field given twice, the first counts."""
    found: dict[str, tuple[str, Label]] = {}
    for label, following in zip(block.labels, [*block.labels[1:], None], strict=True):
        if label.field not in found:
            text = label.value or page.text[label.end : _end(page, label, following)]
            found[label.field] = (text.strip(" \t\n|,;"), label)
    return found


def _end(page: Page, label: Label, following: Label | None) -> int:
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
