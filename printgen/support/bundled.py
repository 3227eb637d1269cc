"""Says where printgen's templates and content are, and the fonts and scripts that its build has fetched."""

from pathlib import Path

from printgen.support.mends import Mend
from printgen.support.problems import Position, refusal

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the data inside the package; a clone has it beside.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = ROOT / "templates"
CONTENT = ROOT / "content"
FETCHED = _PACKAGE / "fetched"
TEXT_FAMILY = "Alegreya Sans"


def fetched(name: str) -> Path:
    """Returns a file that the build has fetched. Raises `ProblemError` if that was never done."""
    if not FETCHED.is_dir():
        mend = Mend(
            "install printgen again",
            in_a_terminal="install printgen again, with `make packet` or `pip install -e .`",
        )
        raise refusal(Position(str(FETCHED)), "no-file", "printgen's fonts and icons are missing", mend)
    return FETCHED / name


def font(name: str) -> Path:
    """Returns a bundled font's file."""
    return fetched("fonts") / f"{name}.ttf"


def fonts_of(family: str) -> list[Path]:
    """Returns the files of each weight and slope of a bundled family."""
    return sorted(fetched("fonts").glob(f"{family.replace(' ', '')}-*.ttf"))


def text_font(style: str) -> Path:
    """The plain look's font, which also has the letters that another look's lack."""
    return font(f"AlegreyaSans-{style}")


def symbol_fonts() -> dict[str, Path]:
    """These have the characters that the text font lacks. Pango asks for the family `emoji` by that name."""
    names = {"symbols": "DejaVuSans", "emoji": "NotoEmoji", "rare-symbols": "NotoSansSymbols"}
    return {family: font(name) for family, name in names.items()}


def sample_adventures() -> list[Path]:
    """Returns their folders."""
    return sorted(path for path in (CONTENT / "adventures").iterdir() if path.is_dir())
