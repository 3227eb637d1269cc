"""The lists from which random pregens are rolled."""

from dataclasses import dataclass
from typing import Annotated

from printgen.model.entry import Entry, about, loaded, needed
from printgen.model.fields import Icon, Name, Names, Sentences
from printgen.model.gear import Carried


class CharacterClass(Entry):
    """A class that a random pregen may have."""

    noun = "class"

    name: Name = needed("The class's name.")
    icon: Icon = about("Its icon, by name.")
    gear: Annotated[tuple[Carried, ...], loaded()] = about("What it carries, as far as the rules allow.", ())


@dataclass(frozen=True)
class KitTable:
    """One draw of a starting kit. It has a row for each face of its die, and a row may have nothing."""

    name: str
    rows: tuple[tuple[Carried, ...], ...]


class Generator(Entry):
    """Lists for `printgen pregens`. They add to the bundled ones."""

    noun = "generator"

    classes: Annotated[tuple[CharacterClass, ...], loaded()] = about("Classes.", ())
    first_names: Names = about("First names.", ())
    last_names: Names = about("Last names.", ())
    possessions: Annotated[tuple[Carried, ...], loaded()] = about("Odd things that invite a scheme.", ())
    starting_kit: Annotated[tuple[KitTable, ...], loaded({"type": ["object", "null"]})] = about(
        "Named tables of gear, each a list or numbered rows. Every pregen draws once from each.", ()
    )
    hooks: Sentences = about("Reasons to be here.", ())
    bonds: Sentences = about("Ties to another pregen, for whom {other} stands.", ())
    replace: Names = about("Which of these lists take the place of the bundled ones.", ())

    @classmethod
    def list_names(cls) -> list[str]:
        """Returns the keys that hold lists, the game's own among them."""
        return [name for name in cls.model_fields if name not in ("source", "replace")]
