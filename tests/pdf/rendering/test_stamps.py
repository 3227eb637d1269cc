"""Drawing once what cards share changes nothing on the page."""

from pathlib import Path

import pytest

from printgen.pdf.rendering.stamps import Stamp
from tests import reading
from tests.making import GITS, SYSTEMS, deck, monster, words, write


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


def test_a_shared_block_is_drawn_once_a_batch(run, monkeypatch):
    drawn, usual = [], Stamp.draw
    monkeypatch.setattr(
        Stamp, "draw", lambda self, *how: drawn.append(self.drawing is None) or usual(self, *how)
    )
    run(f"cards {write(GITS, bestiary=deck(8))} --backs none --no-cache")
    assert len(drawn) == 8 * sum(drawn) > 0
