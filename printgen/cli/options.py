"""The arguments and flags that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from printgen.games.registry import BUNDLED
from printgen.model.parts import PARTS
from printgen.support import limits, options
from printgen.support.problems import Mistake, said_of

F = TypeVar("F", bound=Callable[..., Any])

_FROM_ENVIRONMENT = ("paper", "flip", "back_order", "back_offset")
_METAVARS = {"back_offset": "X,Y", "bleed": "LENGTH"}
ANY_PATH = click.Path(path_type=Path, readable=False)


class _Typed(click.ParamType):  # type: ignore[type-arg]
    """Text that its reader accepts."""

    name = "text"

    def __init__(self, read: Callable[[str], Any]) -> None:
        self._read = read

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            self._read(value)
        except Mistake as mistake:
            self.fail(str(mistake), param, ctx)
        return value


def all_of(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Makes several decorators one, which lists them in this order."""

    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _check_system(typed: str) -> None:
    from printgen.adventure.loading.game.folder import find_game
    from printgen.support.files.reading import Inputs

    with said_of("it"):
        find_game(typed, Path(), Inputs())


def system_option(*, required: bool = False) -> Callable[[F], F]:
    """Adds `--system`, and checks that it names a game."""
    text = f"The game: {', '.join(BUNDLED)}, or the path of a game's folder."
    if not required:
        text += " With no PATH, its own party and monsters."
    return click.option("--system", type=_Typed(_check_system), metavar="GAME", required=required, help=text)


def adventure_arguments() -> Callable[[F], F]:
    """Adds the paths and the game, which together name an adventure."""
    return all_of(click.argument("paths", metavar="[PATH]...", nargs=-1, type=ANY_PATH), system_option())


def output_option(text: str, metavar: str = "FILE") -> Callable[[F], F]:
    """Adds `-o`, with `text` as its help."""
    return click.option("-o", "--output", type=ANY_PATH, metavar=metavar, help=text)


def _print_option(name: str) -> Callable[[F], F]:
    flag = name.replace("_", "-")
    settings: dict[str, Any] = {"help": options.HELP[name], "default": None}
    if name in _FROM_ENVIRONMENT:
        settings |= {"envvar": f"PRINTGEN_{name.upper()}", "show_envvar": True}
    if name in options.READERS:
        settings |= {"type": _Typed(options.READERS[name]), "metavar": _METAVARS.get(name, "SIZE")}
    elif name in options.CHOICES:
        settings |= {"type": click.Choice(options.CHOICES[name], case_sensitive=False)}
    elif name == "dpi":
        settings |= {"type": click.IntRange(*options.DPI_RANGE), "metavar": "N"}
    else:
        flag = f"{flag}/--no-{flag}"
    return click.option(f"--{flag}", **settings)


def print_options() -> Callable[[F], F]:
    """Adds the flags of every command that renders. They reach it as the keywords that `printing` takes."""
    return all_of(
        *map(_print_option, options.HELP),
        click.option("--open", "show", is_flag=True, help="Show the result."),
        click.option("--no-cache", is_flag=True, help="Neither use nor keep pages rendered before."),
        force_option(),
    )


def printer_options() -> Callable[[F], F]:
    """Adds just the options that a GM may have set once for their printer."""
    return all_of(*map(_print_option, _FROM_ENVIRONMENT))


def _parts(context: click.Context, parameter: click.Parameter, typed: tuple[str, ...]) -> list[str] | None:
    if not typed:
        return None
    from printgen.model.fields import choose
    from printgen.model.names import split_list

    try:
        return [choose(name, list(PARTS)) for name in split_list(",".join(typed))]
    except Mistake as mistake:
        raise click.BadParameter(f"a part {mistake}") from None


def _check_players(typed: str) -> None:
    from printgen.model.slot import read_players

    with said_of("it"):
        read_players(typed)


def repeated_option(flag: str, metavar: str, text: str) -> Callable[[F], F]:
    """Adds an option that gives a list, or None."""
    return click.option(
        flag,
        metavar=metavar,
        multiple=True,
        callback=lambda context, parameter, typed: list(typed) or None,
        help=f"{text} May be repeated.",
    )


def players_option() -> Callable[[F], F]:
    """Adds `--players`."""
    text = "Seats at the table, or at each run's, such as 4,6,3."
    return click.option("--players", type=_Typed(_check_players), metavar="N", help=text)


def table_options() -> Callable[[F], F]:
    """These options say who is playing. Each overrules the key of its name under `packet:`."""
    return all_of(
        players_option(),
        repeated_option("--seated", "LABELS", "The pregens that were picked, with commas."),
    )


def minutes_option() -> Callable[[F], F]:
    """Adds `--minutes`."""
    return click.option(
        "--minutes", type=_Typed(options.read_minutes), metavar="N", help="The length of the slot."
    )


def packet_options() -> Callable[[F], F]:
    """These options say what goes in a packet. Each overrules the key of its name under `packet:`."""
    parts: dict[str, Any] = {"multiple": True, "metavar": "PART", "callback": _parts}
    return all_of(
        click.option(
            "--include", help=f"Only these parts, repeated or with commas: {', '.join(PARTS)}.", **parts
        ),
        click.option("--exclude", help="All but these parts.", **parts),
        table_options(),
        click.option(
            "--runs", type=click.IntRange(1, limits.RUNS), metavar="N", help="How many times it is run."
        ),
        click.option(
            "--fillable/--no-fillable", default=None, help="Add form fields to the character sheets."
        ),
        click.option("--standees/--no-standees", default=None, help="Add fold-over paper figures."),
    )


def slot_options() -> Callable[[F], F]:
    """These options fit an adventure to its time. Each overrules the key of its name under `packet:`."""
    return all_of(
        repeated_option("--rooms", "ROOMS", "Just these keys, names and spans, such as 1-9,12."),
        minutes_option(),
    )


def force_option() -> Callable[[F], F]:
    """Adds `--force`."""
    return click.option(
        "--force", is_flag=True, help="Replace a file that printgen would leave alone. The history keeps it."
    )


def json_option() -> Callable[[F], F]:
    """Adds `--json`, as `as_json`."""
    return click.option("--json", "as_json", is_flag=True, help="Print JSON.")
