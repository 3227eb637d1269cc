"""What the words in an exit's brackets say: its kinds, its direction, and whether it is a secret."""

import re
from typing import NamedTuple

from printgen.model.exits import KINDS, Exit, read_direction
from printgen.model.names import keyword, split_list

# A door left off the players' map costs the GM a pencil line. One wrongly on it spoils the game.
_SECRET = re.compile(
    r"(?i)(?<![a-z])(?:secret(?:s|ly|ed)?|hid(?:den|es?)|conceal\w*|disguis\w+|camouflag\w+|illus(?:ory|ion\w*)"
    r"|invisible|false[ -](?:wall|back|panel|floor|bottom))(?![a-z])"
)
_ONLY_SECRET = re.compile(r"(?i)(?:an? |the )?[*_]*secret(?: door)?[*_!.]*")
_KIND = "|".join(KINDS).replace("-", "[- ]?")
_STARTS_WITH_KIND = re.compile(rf"(?i)({_KIND})(?:\s+door)?\b(?!-\w)[\s:.!/–—]*(?:- |and )?(.*)")
_ENDS_WITH_KIND = re.compile(r".+ (door|stairs|portcullis)")
# After one of these, a phrase is about something else: "the key is under the stairs".
_ASIDE = re.compile(
    r"(?i)\b(?:not?|never|is|are|was|if|when|once|behind|under|above|in|by|at|to|from|with)\b.*"
)
_FILLER = re.compile(
    rf"(?i)\b(?:an?|the|to|on|in|wall|side|lead(?:s|ing)|go(?:es|ing)|ladder|steps|passage|{_KIND})\b"
)


class Brackets(NamedTuple):
    """`kind` is the first that is named. All the other words are the note."""

    kind: str
    direction: str
    note: str


def _kind(word: str) -> str:
    return "one-way" if keyword(word).startswith("one") else word.lower()


def _direction_in(phrase: str) -> str:
    """Finds it in `to the north` or `a door in the north wall`, but not in `smells of the north`."""
    return read_direction(_FILLER.sub("", _SECRET.sub("", phrase)))


def read_brackets(words: str, *, has_direction: bool) -> Brackets:
    """Reads an exit's brackets. Whatever is neither a kind nor a direction is the note."""
    kind, direction, notes = "", "", []
    for phrase in split_list(re.sub(r"\)\s*\(", ", ", words)):
        rest = phrase
        if not kind and (leading := _STARTS_WITH_KIND.fullmatch(phrase)):
            kind, rest = _kind(leading[1]), leading[2]
        elif not kind and (trailing := _ENDS_WITH_KIND.fullmatch(phrase)):
            kind = trailing[1]
        if not (direction or has_direction):
            direction = _direction_in(rest)
            if read_direction(rest.removeprefix("to ").removeprefix("the ")):
                continue
        if rest:
            notes.append(rest)
    return Brackets(kind, direction, ", ".join(notes))


def kinds_of(way: Exit) -> set[str]:
    """Returns all that an exit is, by its kind and by its note."""
    kinds = {way.kind}
    for phrase in split_list(way.note):
        kinds.update(map(_kind, re.findall(rf"(?i)\b(?:{_KIND})\b", _ASIDE.sub("", phrase))))
        # S is how maps mark a secret door.
        if _SECRET.search(phrase) or phrase.upper() == "S":
            kinds.add("secret")
    return kinds - {"open"}


def with_kinds(way: Exit, kinds: set[str]) -> Exit:
    """Gives an exit all these kinds.

    If an exit is a secret at all, that becomes its kind, and its note says the rest.
    """
    kind, notes = way.kind, split_list(way.note)
    update: dict[str, object] = {}
    if "secret" in kinds:
        kept = [each for each in notes if not _ONLY_SECRET.fullmatch(each)]
        if kind not in ("open", "secret") and kind not in way.note.lower():
            kept.insert(0, kind)
        kind = "secret"
        if kept != notes:
            update["note"] = ", ".join(kept)
    also = tuple(each for each in KINDS if each in kinds and each != kind)
    return way.model_copy(update=update | {"kind": kind, "also": also})
