"""Times a whole process, and watches the memory of it and all its children."""

import subprocess
import time
from contextlib import suppress
from threading import Event, Thread
from typing import NamedTuple

import psutil

SAMPLE_EVERY = 0.05


class Run(NamedTuple):
    seconds: float
    megabytes: float


def resident(process):
    total = 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            total += each.memory_info().rss
    return total


def measure(command, folder, environment):
    samples, over = [0], Event()
    started = time.perf_counter()
    process = psutil.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )

    def sample():
        while not over.wait(SAMPLE_EVERY):
            samples.append(resident(process))

    Thread(target=sample, daemon=True).start()
    _, said = process.communicate()
    seconds = time.perf_counter() - started
    over.set()
    if process.returncode:
        raise SystemExit(f"{command} failed:\n{said.decode()}")
    return Run(seconds, max(samples) / 1e6)


def saves_to_pdfs(command, folder, environment, edits):
    """For each edit, the time from the save until --watch has written the new PDFs."""
    with psutil.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        builds = (line for line in process.stderr if "Watching" in line)
        try:
            next(builds)
            for edit in edits:
                time.sleep(0.5)
                started = time.perf_counter()
                edit()
                if not (line := next(builds)).startswith("Built"):
                    raise SystemExit(line)
                yield Run(time.perf_counter() - started, resident(process) / 1e6)
        finally:
            process.terminate()
