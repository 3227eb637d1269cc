"""Finds the leaves of a packet that are not in one printed before.

Leaves are compared as they look. Their bytes will not do, since a page shares its fonts with others.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import pikepdf
import pypdfium2

from printgen.pdf.imposition.binding import PageName, Stack, as_fed
from printgen.pdf.imposition.pdf import BY_HAND, SIMPLEX
from printgen.support import limits
from printgen.support.files.ownership import MAKER
from printgen.support.pictures.pdf import PDFIUM
from printgen.support.problems import Mistake, listed, unbroken_runs

DOTS_A_POINT = 1.25  # a comma shades a dot or two
SHORTEST_SPAN = 3
_NAME_THE_PACKET = "give the packet.pdf that you printed"

Likeness = tuple[bytes, bytes]  # of a leaf's front and its back. A blank side has none


class Changes(NamedTuple):
    """What must be printed again."""

    stack: Stack
    dropped: int  # how many of the earlier leaves are not in the new packet


def _pages_by_leaf(data: bytes, holds: str) -> list[list[int]]:
    """Returns the places in the file of each leaf's pages. Raises `Mistake`."""
    with pikepdf.open(BytesIO(data)) as pdf:
        count, about = len(pdf.pages), pdf.docinfo
        if about.get("/Creator") != MAKER:
            raise Mistake("printgen did not make this file", _NAME_THE_PACKET, "not-a-packet")
        if not str(about.get("/Title")).endswith(f": {holds}"):
            raise Mistake("this is not a whole packet", _NAME_THE_PACKET, "not-a-packet")
        if count > limits.PIECES:
            raise Mistake(f"this has over {limits.PIECES:,} pages", _NAME_THE_PACKET, "limit")
        by_hand = str(about.get(BY_HAND, ""))
        duplex = pdf.Root.get("/ViewerPreferences", pikepdf.Dictionary()).get("/Duplex", SIMPLEX)
    sides = 2 if by_hand or duplex != SIMPLEX else 1
    fed = as_fed(count, by_hand)
    places = sorted(range(count), key=fed.__getitem__)
    return [places[start : start + sides] for start in range(0, count, sides)]


def _likeness_of(page: pypdfium2.PdfPage) -> bytes:
    """What was typed into a form is no part of it."""
    if next(page.get_objects(max_depth=1), None) is None:
        return b""
    dots = page.render(scale=DOTS_A_POINT, may_draw_forms=False, draw_annots=False)
    return sha256(dots.buffer).digest()


def likenesses_of(data: bytes, holds: str) -> list[Likeness]:
    """Returns how each leaf looks.

    `holds` ends the title of the kind of file that is wanted. Raises `Mistake`.
    """
    try:
        leaves = _pages_by_leaf(data, holds)
        with PDFIUM, pypdfium2.PdfDocument(data) as pdf:
            sides = [[_likeness_of(pdf[place]) for place in leaf] for leaf in leaves]
    except (pikepdf.PdfError, pikepdf.PasswordError, pypdfium2.PdfiumError):
        cause = "this is not a PDF that printgen made, or it is damaged"
        raise Mistake(cause, _NAME_THE_PACKET, "not-a-packet") from None
    return [(front, b"".join(back)) for front, *back in sides]


def changes(stack: Stack, now: Sequence[Likeness], before: Sequence[Likeness]) -> Changes:
    """Picks out the leaves to print again.

    Each earlier leaf stands for one new one, so a third copy of a sheet is a change.
    """
    printed, sides, places = Counter(before), 2 if stack.two_sided else 1, list[int]()
    for leaf, likeness in enumerate(now):
        if printed[likeness]:
            printed[likeness] -= 1
        else:
            places += range(len(stack.pages))[leaf * sides : (leaf + 1) * sides]
    pages, names = [stack.pages[place] for place in places], [stack.names[place] for place in places]
    changed = replace(stack, pages=pages, names=names, starts=[("What has changed", 0)], as_read=pages)
    return Changes(changed, printed.total())


def _spans(numbers: Sequence[int]) -> Iterator[str]:
    for run in unbroken_runs(numbers):
        if len(run) >= SHORTEST_SPAN:
            yield f"{run[0]} to {run[-1]}"
        else:
            yield from map(str, run)


def in_words(names: Sequence[PageName | None]) -> str:
    """Names some pages, as in "book pages 4 and 5, screen panel 3"."""
    phrases = []
    for called, group in groupby(filter(None, names), lambda name: name.called):
        numbers = [name.number for name in group]
        several = called.replace(" leaf", " leave") + "s"
        phrases.append(f"{several if len(numbers) > 1 else called} {listed(_spans(numbers), 'and')}")
    return ", ".join(phrases)
