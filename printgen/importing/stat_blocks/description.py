"""The words round a stat block: its description above, and its abilities below."""

import re
from collections.abc import Sequence
from typing import Any

from printgen.games.game import Game
from printgen.importing.english.titles import cleaned
from printgen.importing.text import Line

CARD_LETTERS = 380  # of abilities and description together; the rest is for the GM's book
LETTERS_AN_ATTACK, LETTERS_A_TRACK = 45, 50  # of that room; the first track is allowed for
TAGLINE_LETTERS = 80
MOST_LINES_ABOVE = 4
_ABILITY = re.compile(
    r"[-+*•▶►▪◆]\s+\S|(?:\*\*|__)[^*_]{1,50}(?:\*\*|__)[:.]?\s*\S|[A-Z][^:.\d]{1,30}: [A-Z]"
)
_OF_THE_ROOM = re.compile(r"(?i)(?:treasure|loot|exits?|doors?|traps?|secret \w+|development)\s?[:.]")


def unquoted(line: Line) -> str:
    """The line as it was typed, less any marks of a quotation."""
    return line.raw.lstrip("> ")


def title_line(lines: Sequence[Line], name: str, below: int, floor: int) -> int | None:
    """The line that is just this name, if it is close above the block."""
    upwards = range(below - 1, max(floor, below - 3 * MOST_LINES_ABOVE), -1)
    above = [index for index in upwards if lines[index].text][:MOST_LINES_ABOVE]
    return next((index for index in above if cleaned(lines[index].text).lower() == name.lower()), None)


def _is_of_an_ability(line: Line, *, follows: bool) -> bool:
    """A line that `follows` one straight on may be the rest of it."""
    if not line.raw or line.heading or _OF_THE_ROOM.match(line.text) or re.match(r"[*_]*\d", line.raw):
        return False
    return bool(_ABILITY.match(line.raw)) or (follows and line.raw[0].islower())


def abilities_end(lines: Sequence[Line], last: int, limit: int) -> int:
    """Returns a block's last line: that of the box that it is in, or of the abilities under it."""
    is_boxed = lines[last].raw.startswith(">")
    for index in range(last + 1, limit):
        line, follows = lines[index], index == last + 1
        if is_boxed:
            if not (line.raw.startswith(">") or (line.raw and follows)):
                break
        elif not line.raw and follows:
            continue
        elif not _is_of_an_ability(line, follows=follows):
            break
        last = index
    return last


def paragraphs(lines: Sequence[Line]) -> list[str]:
    """Gives each ability by itself, with its wrapped lines joined. A table stays whole."""
    found, is_new = [""], True
    for words in map(unquoted, lines):
        if words.startswith("|") and found[-1].startswith("|"):
            found[-1] += f"\n{words}"
        elif words and (is_new or words.startswith("|") or _ABILITY.match(words)):
            found.append(re.sub(r"^[-+*•▶►▪◆]\s+(?!\d)", "", words))
        elif words:
            found[-1] += f" {words}"
        is_new = not words
    return [text for text in found if re.search(r"\w", text)]


def card_room(game: Game, attacks: int) -> int:
    """About how many letters fit on a monster's card, beside its attacks and tracks."""
    tracks = game.rules.monster.track_count
    return CARD_LETTERS - LETTERS_AN_ATTACK * attacks - LETTERS_A_TRACK * max(tracks - 1, 0)


def worded(description: Sequence[str], abilities: Sequence[str], room: int = CARD_LETTERS) -> dict[str, Any]:
    """Abilities have first claim on the card, and of them, those that have a name."""
    texts: dict[str, list[str]] = {}
    if description and len(description[0]) <= TAGLINE_LETTERS and not description[0].startswith(("|", "![")):
        texts["tagline"], description = [description[0].strip("*_")], description[1:]
    on_the_card = set()
    for text in (*sorted(abilities, key=lambda text: not text.startswith(("**", "__"))), *description):
        if len(text) + 20 <= room and not text.startswith(("|", "![", "#")):
            room -= len(text) + 20
            on_the_card.add(text)
    for key, each in (("trick", abilities), ("notes", description)):
        for text in each:
            texts.setdefault(key if text in on_the_card else "gm_notes", []).append(text)
    return {key: "\n\n".join(each) for key, each in texts.items()}
