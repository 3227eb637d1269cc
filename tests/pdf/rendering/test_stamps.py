"""Drawing once what cards share changes nothing on the page."""

from pathlib import Path

import pytest

from printgen.pdf.rendering import stamps
from tests import reading
from tests.making import GITS, SYSTEMS, deck, git, monster, words, write


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("options", ["", "--ink-saver --card-size 40x70mm"])
def test_stamped_cards_are_as_weasyprint_would_draw_them(run, system, options):
    bestiary = ["Goblin", "Ogre", monster(system, notes=" ".join(words(70))), {"name": "Cook", "npc": True}]
    # With a stylesheet of the GM's, nothing is stamped.
    Path("look.css").write_text("/* nothing */")
    for name, packet in (("stamped", {}), ("plain", {"css": "look.css"})):
        run(f"cards {write(system, packet=packet, bestiary=bestiary)} --backs none {options} -o {name}.pdf")
    assert reading.pages("stamped.pdf") == reading.pages("plain.pdf")
    assert abs(reading.by_pdfium("stamped.pdf", dpi=100) - reading.by_pdfium("plain.pdf", dpi=100)).max() < 8


@pytest.mark.parametrize("system", SYSTEMS)
def test_stamped_sheets_are_too(run, system):
    party = [
        git(gear=["Dagger", "Rope"], bond="Owes Bo.") if system == GITS else {"skill": 3, "gear": "Chain"}
    ]
    Path("look.css").write_text("/* nothing */")
    for name, packet in (("stamped", {}), ("plain", {"css": "look.css"})):
        run(f"sheets {write(system, packet=packet, pregens=party)} --no-impose -o {name}.pdf")
    stamped, plain = (sorted(reading.letters_on(f"{name}.pdf", 0)) for name in ("stamped", "plain"))
    for way in ("x", "y"):
        places = [sorted(getattr(letter, way) for letter in page) for page in (stamped, plain)]
        assert places[0] == pytest.approx(places[1], abs=0.1)


def test_a_shared_block_is_drawn_once_however_many_cards_have_it(run, monkeypatch):
    drawn, usual = [], stamps._stamp
    monkeypatch.setattr(stamps, "_stamp", lambda *how: drawn.append(1) or usual(*how))
    run(f"cards {write(GITS, bestiary=deck(1))} --backs none --no-cache")
    for_one = len(drawn)
    run(f"cards {write(GITS, bestiary=deck(8))} --backs none --no-cache")
    assert len(drawn) == 2 * for_one > 0
