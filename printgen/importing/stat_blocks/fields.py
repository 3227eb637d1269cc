"""Reads the fields inside one stat block's extent. No value comes from beyond its own field."""

import re
from collections.abc import Iterator

from printgen.games.old_school.stat_lines import StatLines
from printgen.importing.stat_blocks.extents import Extent, value_end
from printgen.importing.stat_blocks.labels import StatLabel
from printgen.importing.stat_blocks.varieties import split_columns
from printgen.importing.text import RunningText

SPECIAL = "special"
_WORDED = ("attacks", "damage", SPECIAL)  # their words go on the card


def _one_line(value: str) -> str:
    return " ".join(value.replace("|", " ").split()).strip(" ,;.")


def _with_ends(page: RunningText, extent: Extent) -> Iterator[tuple[StatLabel, int]]:
    """Returns each label, and where its value ends."""
    for label, following in zip(extent.labels, [*extent.labels[1:], None], strict=True):
        yield label, min(value_end(page, label, following), extent.end)


def as_typed(page: RunningText, extent: Extent) -> list[tuple[StatLabel, str]]:
    """Returns each label, and its whole field as it stands."""
    return [(label, _one_line(page.text[label.start : end])) for label, end in _with_ends(page, extent)]


def spare_fields(page: RunningText, extent: Extent, game: StatLines) -> str:
    """Finds what the game has no use for: movement, say, or the words in `ML 8 (11 with the chief)`."""
    fields = as_typed(page, extent)
    if game.is_in_its_terms({label.field: text for label, text in fields}):
        fields = [(label, text) for label, text in fields if label.field not in (*game.own, *_WORDED)]
    return "; ".join(
        text
        for label, text in fields
        if (label.letters > 1 and label.field not in (*game.columns["bestiary"], SPECIAL))
        or (label.field not in _WORDED and re.search(r"[^\W\d]{3}", text[label.end - label.start :]))
    )


def read_fields(page: RunningText, extent: Extent, game: StatLines) -> list[dict[str, str]]:
    """Values by field, for each variety that the block has a column for."""
    typed: dict[str, str] = {}
    # Of `M4` and `ML 9`, the longer label is the surer.
    sure = {label.field for label in extent.labels if label.letters > 1}
    for label, end in _with_ends(page, extent):
        if label.letters > 1 or label.field not in sure:
            after = page.text[label.end : end].strip(" \t\n|,;")
            # What follows `7 HP` may be an attack.
            has_more = label.value and after and label.field in game.own
            typed.setdefault(label.field, f"{label.value}, {after}" if has_more else label.value or after)
    # Only a block with a line for each field can have columns.
    is_table = len({label.line for label in extent.labels}) == len(extent.labels)
    varieties = split_columns(typed, game.key_fields) if is_table else [typed]
    return [game.settle({key: _one_line(text) for key, text in each.items()}) for each in varieties]
