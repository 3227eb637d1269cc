"""Tables of the cast and the party, with a column for each number. The screen and the run sheet have them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.games.views.scores import NO_NUMBER
from printgen.pdf.rendering.sides import Design

# In ems.
LETTER, LEAST_NUMBER, MOST_NUMBER = 0.5, 3.3, 9
LEAST_NAME, MOST_NAME, LEAST_ABOUT = 5, 17, 11
NAME_SLACK = 2.5  # for the cell's padding, and for a short name of wide letters


class GlanceRow(NamedTuple):
    """A monster or a pregen."""

    name: str
    numbers: Mapping[str, str]
    aside: str = ""  # beside its name
    about: str = ""  # Markdown, for a last column


class Glance(NamedTuple):
    """One table. Its widths are in ems."""

    rows: Sequence[GlanceRow]
    columns: dict[str, float]  # by each number's label
    name_ems: float
    ems: float
    about: str = ""  # the heading of the last column, if it has one


def _columns(rows: Sequence[GlanceRow], design: Design) -> Iterator[tuple[str, float]]:
    for label in rows[0].numbers:
        cells = [row.numbers[label] for row in rows]
        if any(cell != NO_NUMBER for cell in cells):
            longest = max(len(part) for text in (label, *cells) for part in text.split() or [""])
            wanted = LETTER * design.letter_width * longest + 0.4
            yield label, round(max(LEAST_NUMBER, min(wanted, MOST_NUMBER)), 1)


def tables_of(rows: Sequence[GlanceRow], design: Design, ems: float, about: str = "") -> list[Glance]:
    """Returns the tables for these rows.

    More numbers than go in so many `ems` take a second table. `about` heads a column that needs room.
    """
    if not rows:
        return []
    groups: list[dict[str, float]] = [{}]
    for label, width in _columns(rows, design):
        if groups[-1] and sum(groups[-1].values()) + width > ems - LEAST_NAME:
            groups.append({})
        groups[-1][label] = width
    longest = max(len(row.name) + len(row.aside) for row in rows)
    name_ems, tables = min(LETTER * design.letter_width * longest + NAME_SLACK, MOST_NAME), []
    for columns in groups:
        left = ems - sum(columns.values())
        if columns is groups[-1] and any(row.about for row in rows) and left >= LEAST_NAME + LEAST_ABOUT:
            tables.append(Glance(rows, columns, min(name_ems, 0.45 * left), ems, about))
        else:
            tables.append(Glance(rows, columns, min(name_ems, left), ems - max(left - name_ems, 0)))
    return tables
