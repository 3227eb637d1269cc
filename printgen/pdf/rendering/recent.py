"""The proofs of the last job, for a preview that is set again after every few keys."""

from collections.abc import Callable, Iterable

from printgen.pdf.rendering.sides import Look, Proofs, Side
from printgen.support.problems import Problems


class Recent:
    """An edited side is then rendered alone, without the rest of its batch.

    Its page looks the same, but its bytes differ from a build's, so no file is ever made this way.
    """

    def __init__(self) -> None:
        self._look: Look | None = None
        self._last: Proofs = {}
        self._now: Proofs = {}

    def job_done(self) -> None:
        """Forgets all that it did not use."""
        self._last, self._now = self._now, {}

    def render(
        self, sides: Iterable[Side], look: Look, problems: Problems, render: Callable[..., Proofs]
    ) -> Proofs:
        """Has `render` do just the sides that the last job lacked."""
        if look != self._look:
            self._look, self._last, self._now = look, {}, {}
        wanted, met = dict.fromkeys(sides), Problems()
        kept = self._last | self._now
        known = {side: kept[side] for side in wanted if kept.get(side)}
        try:
            fresh = render([side for side in wanted if side not in known], look=look, problems=met)
        finally:
            problems.extend(met)
        # What gave a warning must give it again.
        self._now |= known if any(met) else known | fresh
        problems.stop_on_error()
        return known | fresh
