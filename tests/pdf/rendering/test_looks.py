import shutil
from pathlib import Path

import numpy
import pytest

from printgen.model.style import Style
from printgen.pdf.rendering.fetcher import Fetcher
from printgen.pdf.rendering.sides import Look
from printgen.support import bundled
from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, monster, write


def has_colour(path, colour):
    return (reading.by_pdfium(path, dpi=100) == colour).all(axis=2).any()


def test_ink_saver_is_black_with_no_filled_areas(run):
    run(f"cards {SAMPLES[DWAIT]} -o usual.pdf")
    run(f"cards {SAMPLES[DWAIT]} -o saver.pdf --ink-saver")
    assert reading.ink("saver.pdf") < 0.6 * reading.ink("usual.pdf")
    for page in (0, 1):
        picture = reading.by_pdfium("saver.pdf", page, 100)
        assert (picture.max(axis=2) == picture.min(axis=2)).all()
        inked = numpy.lib.stride_tricks.sliding_window_view(picture[..., 0] < 250, (12, 12))
        assert not inked.all(axis=(2, 3)).any()


def test_accent_and_css_variables(run):
    Path("look.css").write_text(":root { --tint: #00ff00 }")
    write(GITS, packet={"accent": "blue", "css": "look.css"}, bestiary=["Orc"])
    assert run("cards a.yaml -o out.pdf").stderr == ""
    assert has_colour("out.pdf", (0, 0, 255))
    assert not has_colour("out.pdf", (0x8C, 0x23, 0x17))
    # The tint is behind the head of the odds, which spare room has pushed down the card.
    rows = numpy.flatnonzero((reading.by_pdfium("out.pdf", dpi=254) == (0, 255, 0)).all(axis=2).any(axis=1))
    assert rows[0] / 10 < reading.find(reading.letters_on("out.pdf", 0), "Git adds")[0].y < rows[-1] / 10


def test_the_gms_own_font(run):
    shutil.copy(bundled.font("Nunito-Regular"), "mine.ttf")
    Path("look.css").write_text("@font-face { font-family: Mine; src: url(mine.ttf) } :root { --font: Mine }")
    write(GITS, packet={"css": "look.css"}, bestiary=[monster(GITS, notes="Quiet")])
    assert run("cards a.yaml -o out.pdf").stderr == ""
    assert "Mine" in reading.find(reading.letters_on("out.pdf", 0), "Quiet")[0].font


@pytest.mark.parametrize("name", ["private.txt", "http://127.0.0.1:9/a.png"])
def test_rendering_fetches_only_what_loading_has_checked(name):
    Path("private.txt").write_text("mine")
    url = name if "://" in name else Path(name).resolve().as_uri()
    with pytest.raises(KeyError, match=name):
        Fetcher(Look((), (), (), False, Style(), "en", {}, {}, {})).fetch(url)
