"""Workers stop when they are told, whatever they are doing."""

import subprocess
import sys

import pytest

SCRIPT = """
import sys, time
from printgen.pdf.rendering.workers import Task, Workers

workers, first = Workers(1), Task(int, ("1",))
workers.offer([first, Task({task})])
first.done.result()
time.sleep(0.02)
# While this thread is busy, a long answer is read only slowly.
sys.setswitchinterval(0.1)
until = time.monotonic() + 1
while time.monotonic() < until:
    pass
workers.stop()
"""


@pytest.mark.parametrize(
    "task", ["time.sleep, (600,)", "bytes, (100_000_000,)"], ids=["at work", "answering"]
)
def test_stopping_never_hangs(task):
    assert subprocess.run([sys.executable, "-c", SCRIPT.format(task=task)], timeout=40).returncode == 0
