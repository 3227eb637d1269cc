"""What every entry of a content file has in common: it remembers where it was typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from printgen.model.fields import Typed
from printgen.support.pictures.picture import Picture
from printgen.support.problems import NOWHERE, Position


@dataclass(frozen=True)
class Source:
    """Where an entry, and each of its fields, was typed."""

    at: Position = NOWHERE
    fields: Mapping[str, Position] = field(default_factory=dict)
    in_order: tuple[str, int] | tuple[()] = ()  # its file and line, if those give its place in the book

    def of(self, key: str) -> Position:
        """Returns where a field was typed, or else where its entry starts."""
        return self.fields.get(key, self.at)


@dataclass(frozen=True)
class Each:
    """Marks a list of entries within an entry. One given as bare text is the value of `bare`."""

    model: type["Entry"]
    bare: str


@dataclass(frozen=True)
class One(Each):
    """Marks a single entry within an entry."""


def loaded(schema: dict[str, Any] | None = None) -> Typed:
    """Marks a field whose value loading has made ready."""
    return Typed(lambda value: value, schema or {})


_IMAGE_SCHEMA = {
    "type": ["string", "object", "null"],
    "properties": {"file": {"type": "string"}, "width": {"type": "string"}},
}
IMAGE = loaded(_IMAGE_SCHEMA)
Image = Annotated[Picture | None, IMAGE]


def about(description: str, default: Any = "") -> Any:
    """An optional field. The description is what an editor shows."""
    return Field(default, description=description)


def doubts() -> Any:
    """The `to_check` field of any entry."""
    return about("A question for the GM, or a list of them. Each is a warning until it is deleted.", ())


def rulings() -> Any:
    """The `rulings` field of a room or a monster."""
    return about("What a module's dice and saves come to in this game: text, or a list.", ())


def needed(description: str) -> Any:
    """A required field. The description is what an editor shows."""
    return Field(description=description)


def internal(default: Any) -> Any:
    """A field that printgen fills in and no file may give."""
    return Field(default, exclude=True, repr=False)


class Entry(BaseModel):
    """Keys and values from a file, checked."""

    # Deferred: a run builds only the models that its files use.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    noun: ClassVar[str] = "entry"
    synonyms: ClassVar[Mapping[str, str]] = {}  # what people may call a game's own fields
    for_players: ClassVar[tuple[str, ...]] = ()  # the keys of the text that they are handed

    source: SkipJsonSchema[Annotated[Source, loaded()]] = internal(Source())

    def missing(self) -> list[str]:
        """Keys that the other fields make necessary."""
        return []
