"""The bundled looks. Each is a folder: `look.css`, and an SVG for each ornament that it has."""

import re
from functools import cache
from typing import NamedTuple

from printgen.support import bundled

FOLDER = bundled.TEMPLATES / "looks"
USUAL = "woodcut"
PLAIN = "plain"
NAMES = (USUAL, *sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != USUAL))
_VARIABLES = re.compile(r":root \{(.*?)\}", re.DOTALL)
_DECLARATION = re.compile(r'--([\w-]+): "?([^;"]+)"?;')


class LookFolder(NamedTuple):
    """What a look's files say."""

    css: str
    variables: dict[str, str]
    ornaments: tuple[tuple[str, str], ...]  # the text of each SVG, by name


def read(name: str) -> LookFolder:
    """Reads a bundled look's folder."""
    css = (FOLDER / name / "look.css").read_text("utf-8")
    variables = dict(_DECLARATION.findall("".join(_VARIABLES.findall(css))))
    ornaments = tuple((path.stem, path.read_text("utf-8")) for path in sorted((FOLDER / name).glob("*.svg")))
    return LookFolder(_VARIABLES.sub("", css), variables, ornaments)


@cache
def variable(name: str, key: str) -> str:
    """Returns one of the values under a look's `:root`, or nothing."""
    return read(name).variables.get(key, "")
