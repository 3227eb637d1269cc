"""The kinds of value that a field can hold.

Every scalar arrives as the text that was typed, and its field decides what it means. That is why
`name: No` and `name: 007` survive.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from printgen.model.names import keyword, nearest, split_list
from printgen.support import icons, limits
from printgen.support.mends import Mend, replacing
from printgen.support.problems import Mistake, listed, quoted, said_of


@dataclass(frozen=True, eq=False)
class Typed:
    """Marks a field with its reader, and with the JSON Schema of what may be typed."""

    read: Callable[[Any], Any]
    schema: dict[str, Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return dict(self.schema)


def scalar(value: object, wanted: str = "text") -> str:
    """Returns a single value as text. Raises `Mistake` for a list or a mapping."""
    if isinstance(value, str | int):
        return str(value)
    found = "a list" if isinstance(value, list) else "keys and values"
    mend = "give one value"
    if wanted == "text":
        mend = 'put it in quotes if it has ": " in it or starts with [ or {'
    raise Mistake(f"must be {wanted}, not {found}", mend, "wrong-type")


def _text(most: int, *, one_line: bool) -> Typed:
    def read(value: object) -> str:
        text = scalar(value).strip()
        if len(text) > most:
            raise Mistake(f"has {len(text):,} characters", f"keep it to {most:,}", "limit")
        if len(text) > limits.WORD_LETTERS and max(map(len, text.split())) > limits.WORD_LETTERS:
            cause = f"has a word of over {limits.WORD_LETTERS:,} characters"
            raise Mistake(cause, "put spaces in it", "limit")
        return " ".join(text.split()) if one_line else text

    return Typed(read, {"type": ["string", "number", "boolean", "null"]})


def whole(least: int, most: int) -> Typed:
    """A field for a whole number within these limits, typed as people do: `1,000`, `−2`, `3.0`."""

    def read(value: object) -> int:
        typed = scalar(value, "a whole number")
        digits = typed.strip().replace("−", "-")
        if most >= 1000 and re.fullmatch(r"[1-9]\d{0,2}\.000", digits):
            raise Mistake(f"could be read two ways: {quoted(typed)}", "write digits only", "wrong-type")
        if most >= 1000 and re.fullmatch(r"[1-9]\d{0,2}(?:[,.\s]\d{3}){1,9}", digits):
            digits = re.sub(r"\D", "", digits)
        match = re.fullmatch(r"([+-]?\d{1,30})(?:\.0+|,00?)?", digits)
        if not match:
            raise Mistake(f"must be a whole number, not {quoted(typed)}", "write digits only", "wrong-type")
        number = int(match[1])
        if not least <= number <= most:
            code = "limit" if number > most else "bad-value"
            raise Mistake(f"cannot be {number}", f"use a number from {least} to {most:,}", code)
        return number

    return Typed(read, {"type": ["integer", "null"], "minimum": least, "maximum": most})


def choose(value: object, choices: Sequence[str]) -> str:
    """Returns the choice that was meant, in any case or spelling. Raises `Mistake`."""
    typed = scalar(value, "one word")
    for choice in choices:
        if keyword(choice) == keyword(typed):
            return choice
    if not choices:
        raise Mistake(f"cannot be {quoted(typed)}", "this game has none, so take it out")
    guess = nearest(typed, choices)
    mend = replacing(typed, guess) if guess else f"use {listed(choices)}"
    raise Mistake(f"cannot be {quoted(typed)}", mend)


def one_of(*choices: str) -> Typed:
    """A field that holds one of these words."""
    return Typed(lambda value: choose(value, choices), {"enum": list(choices)})


def parsed(read: Callable[[str], Any]) -> Typed:
    """A field whose text has a reader of its own."""

    def validate(value: object) -> Any:
        typed = scalar(value)
        with said_of("is wrong:"):
            return read(typed)

    return Typed(validate, {"type": ["string", "number"]})


YES, NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")


def _flag(value: object) -> bool:
    typed = scalar(value, "true or false").strip().lower()
    if typed not in (*YES, *NO):
        raise Mistake(f"must be true or false, not {quoted(typed)}", "write true or false", "wrong-type")
    return typed in YES


def _icon(value: object) -> str:
    typed = scalar(value)
    name = icons.named(typed)
    if name is None:
        guess = nearest(typed, icons.letters())
        listing = Mend("choose one in the entry's form", in_a_terminal="`printgen icons` lists them")
        mend = replacing(typed, guess) if guess else listing
        raise Mistake(f"names no icon: {quoted(typed)}", mend, "unknown-icon")
    return name


def _items(split: Callable[[str], list[str]]) -> BeforeValidator:
    def read(value: object) -> object:
        if isinstance(value, dict):
            raise Mistake("must be a list, not keys and values", 'start each item with "- "', "wrong-type")
        items = value if isinstance(value, list | tuple) else split(str(value))
        if len(items) > limits.ENTRIES:
            raise Mistake(f"has {len(items):,} items", f"keep it to {limits.ENTRIES:,}", "limit")
        return items

    return BeforeValidator(read, json_schema_input_type=list[str | float] | str | None)


# Lists of short things may be one comma-separated line; sentences have commas of their own.
COMMA_LIST = _items(split_list)
SENTENCE_LIST = _items(str.splitlines)
REMARK_LIST = _items(lambda text: [text])

NAME = _text(limits.NAME_LETTERS, one_line=True)
LINE = _text(limits.LINE_LETTERS, one_line=True)
PROSE = _text(limits.PROSE_LETTERS, one_line=False)
SECTION = _text(limits.EXPANDED_LETTERS, one_line=False)  # as long as its file allows
FLAG = Typed(_flag, {"type": "boolean"})
ICON = Typed(_icon, {"type": "string"})
# Wider than any game allows, so that a wrong stat meets its legality code and can be waived.
STAT = whole(-limits.STAT, limits.STAT)

Name = Annotated[str, NAME]
Line = Annotated[str, LINE]
Prose = Annotated[str, PROSE]
Flag = Annotated[bool, FLAG]
Icon = Annotated[str, ICON]
Names = Annotated[tuple[Name, ...], COMMA_LIST]
Sentences = Annotated[tuple[Line, ...], SENTENCE_LIST]
Remarks = Annotated[tuple[Prose, ...], REMARK_LIST]
Copies = Annotated[int, whole(0, limits.COPIES)]
