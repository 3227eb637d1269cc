"""One thing done for a user, and the ways to load its adventure.

This and the modules that print import what they need as they go, so that `--help` is quick, and the workers
can start before the rest is imported.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.support.files.reading import Inputs
from printgen.support.problems import Problems

if TYPE_CHECKING:
    from printgen.adventure.adventure import Adventure
    from printgen.games.game import Game
    from printgen.pdf.imposition.binding import Stack
    from printgen.pdf.rendering.recent import Recent
    from printgen.pdf.rendering.renderer import Renderer


@dataclass
class Job:
    """What to load, and what came of it. Warnings gather in `problems`; an error raises `ProblemError`."""

    paths: Sequence[Path] = ()
    system: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # as typed under `packet:`, which they overrule
    renderer: "Renderer | None" = None
    progress: Callable[[int, int], None] = lambda done, total: None
    inputs: Inputs = field(default_factory=Inputs)
    problems: Problems = field(default_factory=Problems)
    recent: "Recent | None" = None  # for a preview
    stacks: dict[str, "Stack"] = field(default_factory=dict)  # of the PDFs that `build` wrote
    force: bool = False  # whether it may replace a file that is not printgen's
    told: list[str] = field(default_factory=list)  # what the GM must hear, besides problems

    def load(self) -> "Adventure":
        """Loads the adventure. A game of the GM's, or one with changed numbers, is tried out too."""
        from printgen.adventure.loading.load import load

        adventure = load(self.paths, self.system, self.problems, self.inputs, self.options)
        game = adventure.game
        if game.is_bundled and not game.changes:
            return adventure
        from printgen.adventure.trial import tried_out

        with self.problems.revising(adventure.revise):
            return tried_out(adventure, self.problems)

    def load_for_rolling(self) -> "Adventure":
        """Loads the generator's lists too."""
        from printgen.adventure.loading.load import load_for_rolling

        return load_for_rolling(self.paths, self.system, self.problems, self.inputs, self.options)

    def load_what_is_sound(self) -> "Adventure | None":
        """For the editor's forms, which go on working past an error. Entries that have one are left out."""
        from printgen.adventure.loading.load import load_what_is_sound

        return load_what_is_sound(self.paths[0], self.problems, self.inputs)

    def game(self) -> "Game":
        """The job's `system`, as it is written."""
        from printgen.adventure.loading.game.folder import game_named

        assert self.system
        return game_named(self.system, self.problems, self.inputs)
