"""What went wrong in rendering, said at its place in the GM's files."""

import re
from collections.abc import Sequence

from printgen.pdf.rendering.sides import Batch, Look, Side
from printgen.support.problems import Position, Problems, counted, quoted


def report_faults(sides: Sequence[Side], batch: Batch, look: Look, problems: Problems) -> None:
    """Reports a batch's bad CSS, its continuations, and what it could not print."""
    for said in batch.css_warnings:
        place = re.search(r" at (\d+):(\d+)", said)
        at = Position(look.style.at.file, *map(int, place.groups() if place else ()))
        problems.warning(at, "bad-css", said.rstrip("."), "mend that rule, or take it out")
    for side, pages in zip(sides, batch.pages, strict=True):
        if len(pages) > 1 and side.design.overflow == "continue":
            cause = (
                f"{quoted(side.title)} does not fit one {side.design.kind.split()[0]} "
                f"at {side.design.least:g} pt, and runs on to {counted(len(pages) - 1, 'continuation')}"
            )
            mend = "shorten it or print it larger, if you want just one"
            problems.warning(side.at, "continued", cause, mend)
    for number, code, details in batch.faults:
        report = _does_not_fit if code == "does-not-fit" else _not_drawn
        report(sides[number], code, details, look, problems)


def _does_not_fit(side: Side, code: str, wide_table: str, look: Look, problems: Problems) -> None:
    room = f"{side.design.kind.replace('-', ' ').split()[-1]} of {side.design.size}"
    cause = f"{quoted(side.title)} does not fit a {room}, even at {side.design.least:g} pt"
    if wide_table in look.tables:
        header, at = look.tables[wide_table]
        cause += f": its table {quoted(header)} is too wide"
        problems.error(at, code, cause, "give that table fewer columns or shorter words")
    else:
        styled = f", or see whether {look.style.at.file} is the cause" if look.style.path else ""
        problems.error(side.at, code, cause, f"shorten its text, or choose a larger size{styled}")


def _not_drawn(side: Side, code: str, said: str, look: Look, problems: Problems) -> None:
    pictures = [picture for digest, picture in look.pictures.items() if digest in side.html]
    picture = next((each for each in pictures if each.digest in said), pictures[0] if pictures else None)
    what = quoted(picture.path.name if picture else side.title)
    cause = f"{what} cannot be drawn whole ({re.sub(r'(picture|dots):[0-9a-fx/]+', 'it', said)[:200]})"
    problems.error(picture.at if picture else side.at, code, cause, "save the picture again as a PNG")
