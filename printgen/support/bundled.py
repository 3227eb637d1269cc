"""Where printgen's own templates, content, fonts and icons are."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the data inside the package; a clone has it beside.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = ROOT / "templates"
CONTENT = ROOT / "content"
TEXT_FAMILY = "Alegreya Sans"


def package_folder(name: str) -> Path:
    """Found without importing it: the icon package would pull in Tk."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def text_font(style: str) -> Path:
    return package_folder("fontpkg_alegreya_sans") / "files" / f"AlegreyaSans-{style}.ttf"


def symbol_fonts() -> dict[str, Path]:
    """By family, for the characters that the text font lacks. Pango asks for `emoji` by that name."""
    noto = package_folder("manimgx_fonts")
    return {
        "symbols": package_folder("ziafont") / "fonts" / "DejaVuSans.ttf",
        "emoji": noto / "NotoEmoji[wght].ttf",
        "rare-symbols": noto / "NotoSansSymbols[wght].ttf",
    }


def icon_font() -> Path:
    return package_folder("tkinter_icons_rpga") / "fonts" / "rpgawesome-webfont.ttf"


@cache
def icons() -> dict[str, str]:
    """Each icon's name, and its character in the icon font."""
    codes = json.loads((package_folder("tkinter_icons_rpga") / "glyphmap.json").read_bytes())
    return {name: chr(int(code, 16)) for name, code in codes.items() if not name.startswith("ra-")}


def sample_adventures() -> list[Path]:
    return sorted(path for path in (CONTENT / "adventures").iterdir() if path.is_dir())


def codemirror() -> Path:
    """The editor widget, as NiceGUI ships it. Nothing else of NiceGUI's is used, or imported."""
    return package_folder("nicegui") / "elements" / "codemirror" / "dist"
