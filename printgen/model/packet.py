"""The settings under `packet:`."""

import re
from typing import Annotated, Any

from printgen.model.club import Club
from printgen.model.entry import Entry, Image, One, about, doubts, loaded
from printgen.model.fields import (
    COMMA_LIST,
    FLAG,
    STAT,
    Flag,
    Line,
    Name,
    Prose,
    Remarks,
    Typed,
    one_of,
    parsed,
    whole,
)
from printgen.model.kept_pages import KeptPages
from printgen.model.parts import PARTS
from printgen.model.slot import Minutes, NamedChoice, Players
from printgen.support import limits, options
from printgen.support.paper import Size
from printgen.support.problems import Mistake, quoted


def read_colour(text: str) -> str:
    """Returns any CSS colour, as `#rrggbb`. The `#` may be left out, as YAML makes it awkward."""
    if match := re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower()):
        return f"#{match[1]}"
    from tinycss2.color3 import parse_color

    colour = parse_color(text)
    if not isinstance(colour, tuple):
        raise Mistake(f"{quoted(text)} is not a colour", 'write it like "#8c2317", in quotes, or like teal')
    return "#" + "".join(f"{round(255 * min(max(part, 0), 1)):02x}" for part in colour[:3])


def _language(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", text.strip()):
        raise Mistake(f"{quoted(text)} is not a language code", "write it like en, de or pt-BR")
    return text.strip()


def _offset(value: object) -> Any:
    # YAML reads `[1, -2]` as a list.
    typed = ",".join(map(str, value)) if isinstance(value, list) else value
    return parsed(options.read_back_offset).read(typed)


def _option(name: str) -> Any:
    return about(options.HELP[name], None)


def _choice(name: str) -> Typed:
    return one_of(*options.CHOICES[name])


Parts = Annotated[tuple[Annotated[str, one_of(*PARTS)], ...], COMMA_LIST]


class Packet(Entry):
    """The adventure's title, who it is for, and how to print it."""

    noun = "packet"

    title: Name = about("The adventure's title. It also names the output folder.")
    gm: Name = about("Who runs it.")
    pitch: Prose = about("What would make a stranger sign up.")
    author: Line = about("Who wrote it, for the cover.")
    image: Image = about("A picture for the cover, found beside this file.", None)
    credits: Prose = about("Its licence, its artists and any thanks, for the cover.")
    to_check: Remarks = doubts()
    pages: Annotated[KeptPages | None, One(KeptPages, bare="file"), loaded()] = about(
        "A module's PDF, whose own pages are the book: its file, or {file, only}.", None
    )
    club: Annotated[Club | None, One(Club, bare="name"), loaded()] = about(
        "For the bookmark's back and the sign-up sheet: {name, text, logo, url}.", None
    )
    level: Annotated[int, STAT] = about("The level, or Skill, of pregens that give none.", 1)
    players: Players = about("Seats, or those of each run, such as 4, 6, 3. Absent: one a pregen.", ())
    seated: NamedChoice = about("The pregens that were picked. Absent: any may be.", ())
    runs: Annotated[int, whole(1, limits.RUNS)] = about("How many times it will be run.", 1)
    accent: Annotated[str, parsed(read_colour)] = about('The colour of headings, such as "#8c2317".')
    css: Line = about("A stylesheet, found beside this file.")
    language: Annotated[str, parsed(_language)] = about(
        "The language of its text, such as en or pt-BR.", "en"
    )
    include: Parts = about("Build only these parts: " + ", ".join(PARTS) + ".", tuple(PARTS))
    exclude: Parts = about("Build all but these parts: " + ", ".join(PARTS) + ".", ())
    fillable: Flag = about("Add form fields to the character sheets.", False)
    standees: Annotated[bool | None, FLAG] = about("Add fold-over paper figures to the packet.", None)
    minutes: Minutes = about("The length of the slot, such as 210 or 3h30.", None)
    rooms: NamedChoice = about("The rooms in play, such as 1-9, 12. Absent: all of them.", ())

    look: Annotated[str | None, _choice("look")] = _option("look")
    paper: Annotated[Size | None, parsed(options.read_paper)] = _option("paper")
    card_size: Annotated[Size | None, parsed(options.read_card_size)] = _option("card_size")
    bookmark_size: Annotated[Size | None, parsed(options.read_bookmark_size)] = _option("bookmark_size")
    sheet_size: Annotated[str | None, _choice("sheet_size")] = _option("sheet_size")
    screen_layout: Annotated[str | None, _choice("screen_layout")] = _option("screen_layout")
    backs: Annotated[str | None, _choice("backs")] = _option("backs")
    flip: Annotated[str | None, _choice("flip")] = _option("flip")
    back_order: Annotated[str | None, _choice("back_order")] = _option("back_order")
    back_offset: Annotated[tuple[float, float] | None, Typed(_offset, {"type": ["string", "array"]})] = (
        _option("back_offset")
    )
    bleed: Annotated[float | None, parsed(options.read_bleed)] = _option("bleed")
    ink_saver: Annotated[bool | None, FLAG] = _option("ink_saver")
    large_print: Annotated[bool | None, FLAG] = _option("large_print")
    booklet: Annotated[bool | None, FLAG] = _option("booklet")
    impose: Annotated[bool | None, FLAG] = _option("impose")
    format: Annotated[str | None, _choice("format")] = _option("format")
    dpi: Annotated[int | None, whole(*options.DPI_RANGE)] = _option("dpi")

    def names(self, part: str) -> bool:
        """Whether `include` asks for it by name."""
        return "include" in self.model_fields_set and part in self.include and part not in self.exclude

    def has(self, part: str) -> bool:
        """Whether that part is printed."""
        if part in self.exclude:
            return False
        if part == "standees":
            return self.names(part) if self.standees is None else self.standees
        if follows := PARTS[part].follows:
            return self.names(part) or any(map(self.has, follows))
        return part in self.include
