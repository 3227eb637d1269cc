"""All that the files of one call describe."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from printgen.model.creatures import Monster, Pregen
from printgen.model.gear import Gear
from printgen.model.generator import Generator
from printgen.model.packet import Packet
from printgen.model.pages import Encounter, Page, RollTable, Rule
from printgen.model.style import Style
from printgen.problems import Position
from printgen.systems.protocol import HouseRules, System


@dataclass(frozen=True)
class Adventure:
    system: System[Any, Any]
    slug: str
    packet: Packet
    style: Style
    house_rules: HouseRules
    pregens: tuple[Pregen, ...]
    bestiary: tuple[Monster, ...]
    gear: tuple[Gear, ...]  # the bundled list, with the adventure's changes and additions
    rules: tuple[Rule, ...]
    encounters: tuple[Encounter, ...]
    gm_pages: tuple[Page, ...]
    handouts: tuple[Page, ...]
    roll_tables: tuple[RollTable, ...]
    generator: Generator
    tables: Mapping[str, tuple[str, Position]]  # in long text: each one's header and place, by its name

    @property
    def players(self) -> int:
        return self.packet.players or len(self.pregens)

    @property
    def party(self) -> tuple[Pregen, ...]:
        """The pregens that the forecasts send into a fight."""
        return self.pregens[: self.players]

    def stats(self) -> dict[str, Any]:
        """What `stats --json` prints."""
        return {
            "system": self.system.name,
            "pregens": [
                _stated(pregen) | {"label": pregen.label} | self.system.pregen_stats(pregen, self.house_rules)
                for pregen in self.pregens
            ],
            "bestiary": [_stated(monster) | self.system.monster_stats(monster) for monster in self.bestiary],
        }


def _stated(entry: Pregen | Monster | Gear) -> dict[str, Any]:
    stated: dict[str, Any] = {}
    for name, field in type(entry).model_fields.items():
        if not field.exclude:
            value = getattr(entry, name)
            stated[field.alias or name] = (
                list(value) if isinstance(value, tuple) else None if value == "" else value
            )
    stated["image"] = entry.image and str(entry.image.path)
    if isinstance(entry, Pregen):
        stated["gear"] = [_stated(line) for line in entry.gear]
    return stated
