"""`build --watch`: builds again on every save, and outlives the GM's mistakes."""

import gc
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from printgen.cli.console import gathering, say, show_problems
from printgen.files.reading import Inputs
from printgen.problems import Problems

# Asking after each file is slower than being told, but follows links, moved folders and network drives.
LOOK_EVERY = 0.03
QUIET = 0.03  # an editor's write and rename are one save


def keep_building(build: Callable[[Inputs, Problems], None]) -> None:
    """What is watched is what the last build read, or looked for."""
    start = Path.cwd()
    try:
        while True:
            inputs, started = Inputs(), time.perf_counter()
            inputs.note(start)
            with gathering() as problems:
                build(inputs, problems)
            show_problems(problems)
            took = time.perf_counter() - started
            result = "The last good PDFs are kept." if problems.failed else f"Built in {took:.1f} s."
            say(f"{result} Watching for changes; Ctrl-C stops.")
            gc.collect()
            while not inputs.have_changed():
                time.sleep(LOOK_EVERY)
            time.sleep(QUIET)
            # The current folder may itself have been replaced.
            with suppress(OSError):
                os.chdir(start)
    except KeyboardInterrupt:
        say("Stopped.")
