from pathlib import Path

import pytest

from tests.making import DWAIT, write


@pytest.fixture
def keep(run):
    """Prints a book of that PDF and those rooms as b.pdf, with nothing before them. Gives what was said."""

    def keep(pdf, rooms=(), flags="", pages="m.pdf", status=0, **sections):
        Path("m.pdf").write_bytes(pdf)
        packet = {"pages": pages, "exclude": ["cover", "run-sheet", "contents"]}
        write(DWAIT, packet=packet, encounters=list(rooms), **sections)
        return run(f"book a.yaml -o b.pdf {flags}", status).stderr

    return keep
