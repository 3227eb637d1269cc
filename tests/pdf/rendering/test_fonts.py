import os
import re
import shutil
from pathlib import Path

import pytest

from printgen.support import bundled
from tests import reading
from tests.making import GITS, in_new_process, monster, write

SYMBOLS = "ʺ″℃☐☑✓✗●★→⇒⚔☠♠♥⚀⚅≤⅓🎲🗝🐉🧙"


def fonts(path):
    return {letter.font.partition("+")[2] for page in reading.letters(path) for letter in page}


def test_symbols_print_and_cost_nothing_otherwise(run):
    write(GITS, bestiary=[monster(GITS, "Die 🎲", notes=f"**{SYMBOLS}** and *{SYMBOLS}*")])
    assert run("cards a.yaml --backs none -o symbols.pdf").stderr == ""
    assert reading.squeezed("symbols.pdf").count(SYMBOLS) == 2
    run(f"cards {write(GITS, bestiary=['Orc'])} -o plain.pdf")
    assert not any(re.search("DejaVu|Noto|Alegreya", font) for font in fonts("plain.pdf"))


def test_the_machines_fonts_change_nothing():
    write(GITS, bestiary=[monster(GITS, notes="Plain, **bold** and 🎲")])
    shutil.copytree(bundled.text_font("Regular").parent, "installed")
    # Another cut of the face, under the name of ours.
    thin = Path("installed/AlegreyaSans-Regular.ttf")
    thin.write_bytes(thin.read_bytes() + b"\0" * 4)
    shutil.copy(bundled.symbol_fonts()["emoji"], "installed")
    results = []
    for folder in ("installed", "none"):
        Path("fonts.conf").write_text(f"<fontconfig><dir>{Path(folder).resolve()}</dir></fontconfig>")
        environment = os.environ | {"FONTCONFIG_FILE": str(Path("fonts.conf").resolve())}
        assert in_new_process("cards", "a.yaml", "--no-cache", env=environment).returncode == 0
        results.append(Path("output/cards.pdf").read_bytes())
    assert results[0] == results[1]


@pytest.mark.parametrize("weight", ["", "font-weight: normal"])
def test_a_font_of_one_file_has_bold_and_italic(run, weight):
    shutil.copy(bundled.font("Nunito-Regular"), "mine.ttf")
    Path("look.css").write_text(
        f"@font-face {{ font-family: Mine; src: url(mine.ttf); {weight} }} :root {{ --font: Mine }}"
    )
    ink, slants = {}, {}
    for mark in ("", "**", "*"):
        write(
            GITS,
            packet={"css": "look.css", "look": "plain"},
            bestiary=[monster(GITS, notes=f"First.\n\n{mark}{'llll ' * 20}l{mark}")],
        )
        assert run("cards a.yaml --no-impose --backs none -o out.pdf").stderr == ""
        first = reading.find(reading.letters_on("out.pdf", 0), "llll")[0]
        assert "Mine" in first.font
        line = 255 - reading.by_pdfium("out.pdf", dpi=508)[round(20 * first.y) - 20 :][:30, :, 0]
        ink[mark], slants[mark] = line.sum(), line[3].nonzero()[0][0] - line[-3].nonzero()[0][0]
    assert ink["**"] > 1.3 * ink[""]
    assert slants["*"] >= slants[""] + 3


def test_the_language_reaches_the_typesetter(run):
    Path("look.css").write_text(":lang(de) .prose::after { content: 'Ende' }")
    for language in ("de", "en"):
        write(GITS, packet={"css": "look.css", "language": language}, bestiary=[monster(GITS, notes="A")])
        run("cards a.yaml -o out.pdf")
        assert ("Ende" in reading.text("out.pdf")) == (language == "de")
