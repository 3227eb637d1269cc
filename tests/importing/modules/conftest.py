from pathlib import Path

import pytest

from tests.importing.modules.results import FLAGS


@pytest.fixture
def take(run):
    """Imports a file into `out`, and gives what was said."""

    def take(content, name="m.md", flags="-n 1", status=0):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run(f"import {name} {FLAGS} {flags}", status).stderr

    return take
