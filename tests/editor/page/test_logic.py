"""The page's pure logic, whose tests beside this file need no browser."""

import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name
)
def test_with_deno(script):
    command = [find_deno_bin(), "test", "--no-config", "--allow-env=LOG", script]  # which CodeMirror reads
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
