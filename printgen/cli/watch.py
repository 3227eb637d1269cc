"""`build --watch`: builds again on every save, and outlives the GM's mistakes."""

import gc
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import watchfiles

from printgen.cli.console import gathering, say, show_problems
from printgen.problems import Problems

_SOURCES = (".yaml", ".yml", ".css", ".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".woff", ".woff2")
QUIET_MS = 40  # an editor's write and rename are one save


def keep_building(paths: Sequence[Path], build: Callable[[Problems], None], output: Path) -> None:
    """Folders are watched, not files, since many editors save by renaming a new file over the old."""
    folders = {
        folder
        for path in paths
        if (folder := path.resolve() if path.is_dir() else path.resolve().parent).is_dir()
    }
    made = output.resolve()

    def is_source(_: watchfiles.Change, changed: str) -> bool:
        path = Path(changed)
        # With --format png, what is built looks like a source.
        is_built = path.suffix == ".png" and len(path.parents) > 2 and path.parents[2] == made
        return path.suffix.lower() in _SOURCES and not path.name.startswith(".") and not is_built

    def once() -> None:
        started = time.perf_counter()
        with gathering() as problems:
            build(problems)
        show_problems(problems)
        if problems.failed and not folders:
            raise SystemExit(1)
        result = (
            "The last good PDFs are kept."
            if problems.failed
            else f"Built in {time.perf_counter() - started:.1f} s."
        )
        say(f"{result} Watching for changes; Ctrl-C stops.")
        gc.collect()

    if not folders:
        once()
    # The first timeout shows that the watch has begun, so that no save during the first build is missed.
    saves = watchfiles.watch(
        *folders,
        watch_filter=is_source,
        step=QUIET_MS,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    try:
        for number, changes in enumerate(saves):
            if changes or number == 0:
                once()
    except KeyboardInterrupt:
        say("Stopped.")
