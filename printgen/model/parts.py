"""The parts of a packet. A new one is a row here, and a template of its name."""

from typing import Literal, NamedTuple

# grid: cut out on every side. half: two to a leaf. tent: folded, two to a leaf.
# standee: folded, as many as fit. leaf: a whole leaf to itself. page: the GM's own, which may share a leaf.
# book: flows into the GM's book, which `packet/book/` makes.
Mounting = Literal["grid", "half", "tent", "standee", "leaf", "page", "book"]
BOOK = "The adventure"
_STORY = ("gm-pages", "encounters")
_STOCKS = {
    "gm": "Paper",
    "screen": "Card",
    "sheets": "Paper",
    "handouts": "Thick paper",
    "cards": "Card",
    "standees": "Thick paper",
    "bookmark": "Card",
}


class Part(NamedTuple):
    """Pieces that are chosen together, and go on the paper in the same way."""

    name: str
    title: str  # parts of one title share their leaves
    file: str
    mounting: Mounting
    secret: bool = True  # if not, its builder is given the adventure without the GM's secrets
    builder: str = ""  # a function under `packet/pieces/`; without one, the part is a page of its template
    set_for_each: Literal["packet", "run", "seat"] = "packet"
    follows: tuple[str, ...] = ()  # unless it is named, it is printed when any of these is

    @property
    def stock(self) -> str:
        """What it is best printed on."""
        return _STOCKS[self.file]


def _in_the_book(name: str, follows: tuple[str, ...] = ()) -> Part:
    return Part(name, BOOK, file="gm", mounting="book", follows=follows)


# In the order of the packet.
PARTS = {
    part.name: part
    for part in (
        Part("cover", "Cover", file="gm", mounting="page", builder="gm.cover"),
        _in_the_book("run-sheet", follows=("encounters",)),
        _in_the_book("contents", follows=_STORY),
        _in_the_book("gm-pages"),
        _in_the_book("map", follows=_STORY),
        _in_the_book("encounters"),
        _in_the_book("appendices", follows=_STORY),
        Part("roster", "Roster", file="gm", mounting="page", builder="gm.roster"),
        Part("sign-up", "Sign-up sheets", file="gm", mounting="leaf", builder="gm.sign_up", secret=False),
        Part("screen", "GM screen", file="screen", mounting="leaf", builder="screen.panels"),
        Part(
            "sheets",
            "Character sheets",
            file="sheets",
            mounting="half",
            builder="players.sheets",
            secret=False,
            set_for_each="run",
        ),
        Part("tents", "Name tents", file="handouts", mounting="tent", builder="players.tents", secret=False),
        Part(
            "handouts", "Handouts", file="handouts", mounting="leaf", builder="players.handouts", secret=False
        ),
        Part("cards", "Cards", file="cards", mounting="grid", builder="cards.monster_cards"),
        Part("items", "Cards", file="cards", mounting="grid", builder="cards.item_cards", secret=False),
        Part("standees", "Standees", file="standees", mounting="standee", builder="standees.figures"),
        Part(
            "bookmark",
            "Bookmarks",
            file="bookmark",
            mounting="grid",
            builder="players.bookmark",
            secret=False,
            set_for_each="seat",
        ),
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
