"""protograf's side of the benchmark: the deck in the current folder, nine poker cards to an A4 page."""

import protograf as pg

MIDDLE = 3.17  # of a poker card, in cm

pg.Create(filename="peer.pdf", paper="A4", margin=0.9)
pg.Data(filename="deck.csv")
pg.Deck(card_size="poker", grid_marks=True)
name = pg.text(text=pg.T("{{name}}"), font_size=16, x=MIDDLE, y=1.0)
numbers = pg.text(text=pg.T("DS {{ds}}   HP {{hp}}"), font_size=13, x=MIDDLE, y=2.0)
box = {"x": 0.5, "y": 2.8, "width": 5.35, "height": 5.5}
notes = pg.text(text=pg.T("{{notes}}"), font_size=10, wrap=True, align="left", **box)
pg.Card("*", name, numbers, notes)
pg.Save()
