"""The parts of a packet. A new one is a row here, and a template of its name."""

from typing import Literal, NamedTuple

# grid: cut out on every side. half: two to a leaf. tent: folded, two to a leaf.
# standee: folded, as many as fit. leaf: a whole leaf to itself. page: the GM's own, which may share a leaf.
# book: flows into the GM's book, which `packet/book/` makes.
Mounting = Literal["grid", "half", "tent", "standee", "leaf", "page", "book"]
BOOK = "The adventure"
_STORY = ("gm-pages", "encounters")


class Part(NamedTuple):
    """Pieces that are chosen together, and go on the paper in the same way."""

    name: str
    title: str  # parts of one title share their leaves
    file: str
    stock: str
    mounting: Mounting
    secret: bool  # if not, its builder is given the adventure without the GM's secrets
    builder: str = ""  # a function under `packet/pieces/`; without one, the part is a page of its template
    set_for_each: Literal["packet", "run", "seat"] = "packet"
    follows: tuple[str, ...] = ()  # unless it is named, it is printed when any of these is


# In the order of the packet.
PARTS = {
    part.name: part
    for part in (
        Part("cover", "Cover", "gm", "Paper", "page", True, "gm.cover"),
        Part("run-sheet", BOOK, "gm", "Paper", "book", True, follows=("encounters",)),
        Part("contents", BOOK, "gm", "Paper", "book", True, follows=_STORY),
        Part("gm-pages", BOOK, "gm", "Paper", "book", True),
        Part("map", BOOK, "gm", "Paper", "book", True, follows=_STORY),
        Part("encounters", BOOK, "gm", "Paper", "book", True),
        Part("appendices", BOOK, "gm", "Paper", "book", True, follows=_STORY),
        Part("roster", "Roster", "gm", "Paper", "page", True, "gm.roster"),
        Part("sign-up", "Sign-up sheets", "gm", "Paper", "leaf", False, "gm.sign_up"),
        Part("screen", "GM screen", "screen", "Card", "leaf", True, "screen.panels"),
        Part("sheets", "Character sheets", "sheets", "Paper", "half", False, "players.sheets", "run"),
        Part("tents", "Name tents", "handouts", "Thick paper", "tent", False, "players.tents"),
        Part("handouts", "Handouts", "handouts", "Thick paper", "leaf", False, "players.handouts"),
        Part("cards", "Cards", "cards", "Card", "grid", True, "cards.monster_cards"),
        Part("items", "Cards", "cards", "Card", "grid", False, "cards.item_cards"),
        Part("standees", "Standees", "standees", "Thick paper", "standee", True, "standees.figures"),
        Part("bookmark", "Bookmarks", "bookmark", "Card", "grid", False, "players.bookmark", "seat"),
    )
}
EACH_PREGENS = ("sheets", "tents")  # their pieces have the pregens' labels
A_PLAYERS = (*EACH_PREGENS, "items", "bookmark", "handouts")
# What `init` and `import` write under `packet:`.
LESS_PAPER = "  exclude: [sign-up, roster, tents, bookmark]  # delete this line to print these too"
FILES = tuple(dict.fromkeys(part.file for part in PARTS.values()))
PACKET = "packet"
REPRINT = "reprint"
PDF_NAMES = tuple(f"{file}.pdf" for file in (PACKET, *FILES, REPRINT))
