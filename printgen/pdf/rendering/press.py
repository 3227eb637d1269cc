"""Renders batches in this process. The renderer has one press, and so has each of its workers."""

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING

from printgen.pdf.rendering.sides import Batch, Look, Side

if TYPE_CHECKING:
    from printgen.pdf.rendering.typesetter import Typesetter


class Press:
    """A press keeps the fonts and stylesheets of the last look. It has no cache and no lock."""

    def __init__(self) -> None:
        self._typesetter: Typesetter | None = None

    def render(self, sides: Sequence[Side], look: Look) -> Batch:
        """Renders one batch."""
        # These import WeasyPrint, which a cached build never needs.
        from printgen.pdf.rendering.batch import render_batch
        from printgen.pdf.rendering.typesetter import Typesetter

        if self._typesetter is None or self._typesetter.look != look:
            self._typesetter = Typesetter(look)
        self._typesetter.fetcher.look = look
        batch = render_batch(sides, self._typesetter)
        # The command line turns the collector off: a box tree is all live until it is all dead.
        if not gc.isenabled():
            gc.collect(0)
        return batch
