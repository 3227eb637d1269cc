"""What makes rendering quick changes nothing on the page."""

import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from printgen.rendering import chunk, pool, typesetter
from tests import reading
from tests.making import SAMPLES, SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS)
def test_repeated_lines_are_drawn_as_weasyprint_would(run, monkeypatch, system):
    monkeypatch.setattr(pool, "spare_cores", lambda: 0)
    quick = run(f"build {SAMPLES[system]} --no-cache -o quick").stdout.split()[0]
    monkeypatch.setattr(chunk, "lines_shaped_once", nullcontext)
    monkeypatch.setattr(typesetter, "lines_measured_once", nullcontext)
    plain = run(f"build {SAMPLES[system]} --no-cache -o plain").stdout.split()[0]
    assert reading.pages(quick) == reading.pages(plain)
    for page in range(len(reading.sizes(plain))):
        assert (reading.by_pdfium(quick, page) == reading.by_pdfium(plain, page)).all()


def test_the_deferred_subsetter_still_works_without_harfbuzzs():
    script = (
        "from printgen.rendering import weasy; from weasyprint.pdf import fonts;"
        "fonts.harfbuzz_subset = None;"
        "from printgen.cli.main import run; run()"
    )
    subprocess.run([sys.executable, "-c", script, "bookmark", "--no-cache"], check=True)
    assert "d20 + Skill" in reading.text("output/bookmark.pdf")
    assert Path("output/bookmark.pdf").stat().st_size < 100_000
