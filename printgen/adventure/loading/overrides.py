"""Options from flags or from Python, which overrule the keys under `packet:`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Items, Keys, Text
from printgen.model.entry import Source
from printgen.model.packet import Packet
from printgen.support.problems import NOWHERE, Problems


def overridden(adventure: Adventure, options: Mapping[str, Any], problems: Problems) -> Adventure:
    """Reads each option as if it were typed in a file. None is no choice. Raises `ProblemError`."""
    typed = Keys(NOWHERE)
    for key, value in options.items():
        if key in ("rooms", "seated") and isinstance(value, list | tuple | set | range):
            typed[key] = Items(NOWHERE, (Text(str(each), NOWHERE) for each in value))
        elif isinstance(value, list | tuple | set):
            typed[key] = Text(",".join(map(str, value)) or ",", NOWHERE)
        elif value is not None:
            typed[key] = Text(str(value), NOWHERE)
    given = Reader(problems, {}).entry(Packet, typed)
    problems.stop_on_error()
    packet, chosen = adventure.packet, {key: getattr(given, key) for key in typed}
    if "players" in chosen:
        chosen.setdefault("seated", ())
        if len(chosen["players"]) > 1:
            chosen.setdefault("runs", len(chosen["players"]))
    elif chosen.get("seated"):
        chosen["players"] = ()
    if "include" in chosen:
        chosen.setdefault("exclude", tuple(part for part in packet.exclude if part not in chosen["include"]))
        chosen.setdefault("standees", None)
    if chosen.get("standees") and "exclude" not in typed:
        excluded = chosen.get("exclude", packet.exclude)
        chosen["exclude"] = tuple(part for part in excluded if part != "standees")
    places = {key: at for key, at in packet.source.fields.items() if key not in typed}
    chosen["source"] = Source(packet.source.at, places)
    return replace(adventure, packet=packet.model_copy(update=chosen))
