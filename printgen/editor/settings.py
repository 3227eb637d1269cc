"""The packet's settings as a form."""

from pathlib import Path

from printgen.adventure.editing.forms import FormField, as_typed, fields_of
from printgen.adventure.editing.revising import value_of
from printgen.adventure.editing.settings import typed_setting, with_setting
from printgen.adventure.editing.splicing import field_of
from printgen.editor import wording
from printgen.editor.desk import Desk
from printgen.editor.forms import pictures_in
from printgen.editor.requests import Json, stale_page
from printgen.model.club import Club
from printgen.model.packet import Packet
from printgen.support.paper import PAPERS

SECTION = "packet"
CLUB = "club."  # starts the key of each of the club's fields
# The rest are set by the outline and the print controls, or are seldom wanted.
KEYS = (
    *("title", "gm", "author", "pitch", "image", "credits", "level", "players", "runs", "look", "paper"),
    *("backs", "accent", "language", "standees", "fillable", "booklet", "ink_saver", "large_print"),
)


def _fields(desk: Desk) -> list[FormField]:
    own = {field.key: field for field in fields_of(Packet)}
    own["paper"] = own["paper"]._replace(kind="choice", schema={"enum": list(PAPERS)})
    own["gm"] = own["gm"]._replace(label="GM")
    club = (
        each._replace(key=CLUB + each.key, label=f"Club’s {each.label.lower()}") for each in fields_of(Club)
    )
    return [*(own[key] for key in KEYS if key != "level" or desk.loaded.game.levels), *club]


def _club(desk: Desk) -> Json:
    """A club may be typed as just its name."""
    typed = typed_setting(list(desk.scripts.values()), "club")
    value = value_of(typed) if typed else {}
    return value if isinstance(value, dict) else {"name": value}


def _has_the_problem(desk: Desk, file: str | None, line: int) -> bool:
    if not (script := desk.scripts.get(file or "")):
        return False
    packets = (field_of(root, SECTION) for root in script.roots)
    return any(packet and script.covers(packet, line) for packet in packets)


def form(desk: Desk) -> Json:
    """Returns the settings' fields, with their present values."""
    scripts, packet, fields = list(desk.scripts.values()), desk.loaded.packet, []
    for field in _fields(desk):
        typed = typed_setting(scripts, field.key)
        if CLUB in field.key:
            value = _club(desk).get(field.key.removeprefix(CLUB), "")
        else:
            value = typed and value_of(typed)
        usual = "" if value else as_typed(getattr(packet, field.key, None))
        fields.append(field._asdict() | {"value": value or "", "usual": usual})
    own = (each for each in desk.problems if _has_the_problem(desk, each.file, each.line or 0))
    return {
        "place": {"file": Path(scripts[0].file).name, "section": SECTION},
        "title": "Settings",
        "noun": "of the whole packet",
        "fields": fields,
        "numbers": [],
        "problems": wording.problems(own, desk.folder.path),
        "pictures": pictures_in(desk.folder.path),
    }


def fill(desk: Desk, value: object) -> Json:
    """Returns the change that sets one of them."""
    key = desk.asked.get("key", "")
    if key not in (field.key for field in _fields(desk)) or not isinstance(value, str | dict):
        raise stale_page("this is no field of that form")
    if key.startswith(CLUB):
        club = _club(desk) | {key.removeprefix(CLUB): value}
        key, value = "club", {part: each for part, each in club.items() if each} or ""
    change = with_setting(list(desk.scripts.values()), key, value)
    return {
        "place": {"file": Path(change.file).name, "section": SECTION},
        "changes": desk.for_the_page([change]),
    }
