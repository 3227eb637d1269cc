"""The lists from which random pregens are rolled."""

from typing import Annotated

from printgen.model.entry import Entry, about, loaded, needed
from printgen.model.fields import COMMA_LIST, Icon, Name, Names, Sentences, one_of
from printgen.model.gear import Carried

LISTS = ("classes", "first_names", "last_names", "knacks", "possessions", "hooks", "bonds")


class CharacterClass(Entry):
    """A class that a random pregen may have."""

    noun = "class"

    name: Name = needed("The class's name.")
    icon: Icon = about("An icon's name. `printgen icons` lists them.")
    gear: Annotated[tuple[Carried, ...], loaded()] = about("What it carries, as far as the rules allow.", ())


class Generator(Entry):
    """Lists for `printgen pregens`. They add to the bundled ones."""

    noun = "generator"

    classes: Annotated[tuple[CharacterClass, ...], loaded()] = about("Classes.", ())
    first_names: Names = about("First names.", ())
    last_names: Names = about("Last names.", ())
    knacks: Names = about("Knacks that suit any class.", ())
    possessions: Annotated[tuple[Carried, ...], loaded()] = about("Odd things that invite a scheme.", ())
    hooks: Sentences = about("Reasons to be here.", ())
    bonds: Sentences = about("Ties to another pregen, for whom {other} stands.", ())
    replace: Annotated[tuple[Annotated[str, one_of(*LISTS)], ...], COMMA_LIST] = about(
        "Lists that take the place of the bundled ones: " + ", ".join(LISTS) + ".", ()
    )
