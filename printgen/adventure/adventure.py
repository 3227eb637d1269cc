"""All that the files of one call describe."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from printgen.adventure.seating import pregens_named
from printgen.games.carrying import SLOTS_USED
from printgen.games.fighting import Combat
from printgen.games.game import Game
from printgen.games.views.monsters import MonsterView, monster_view
from printgen.games.views.pregens import PregenView, pregen_view
from printgen.maps.layout import dungeon_of
from printgen.maps.plan import Dungeon, Floor
from printgen.maps.players import for_players
from printgen.model.corridors import Corridor
from printgen.model.creatures import Monster, Pregen
from printgen.model.entry import Entry
from printgen.model.gear import Gear
from printgen.model.generator import Generator
from printgen.model.kept_pages import ModulePdf
from printgen.model.names import name_key, not_a_device, slug
from printgen.model.packet import Packet
from printgen.model.pages import SIDES, Handout, Page, RollTable, Room, Rule
from printgen.model.references import Target
from printgen.model.style import Style
from printgen.support import bundled
from printgen.support.options import PrintOptions, settle
from printgen.support.pictures.picture import Picture
from printgen.support.problems import Mistake, Position, Problem
from printgen.support.prose.asides import parted
from printgen.support.words import AS_WRITTEN, Translation, reworded

if TYPE_CHECKING:
    from printgen.adventure.art.emblems import Emblem, Emblems

E = TypeVar("E", bound=Entry)
USUAL_SEATS = 4


def level_of(game: Game, packet: Packet) -> int:
    """The level of a pregen that gives none."""
    if "level" in packet.model_fields_set or not game.levels:
        return packet.level
    return game.levels.usual


@dataclass(frozen=True)
class Adventure:
    """Checked content, with its game and its print options."""

    game: Game
    packet: Packet
    style: Style
    pregens: tuple[Pregen, ...]
    bestiary: tuple[Monster, ...]
    gear: tuple[Gear, ...]  # the bundled list, with the adventure's changes and additions
    items: tuple[Gear, ...]  # listed or carried, each thing once
    rules: tuple[Rule, ...]
    rooms: tuple[Room, ...]
    gm_pages: tuple[Page, ...]
    handouts: tuple[Handout, ...]
    roll_tables: tuple[RollTable, ...]
    generator: Generator
    own_gear: tuple[str, ...]  # the names of what the adventure lists
    references: Mapping[str, Target]  # by the name in the brackets
    illustrations: Mapping[tuple[str, str], Picture]  # in long text, by the file and width that were typed
    tables: Mapping[str, tuple[str, Position]]  # in long text: each one's header and place, by its name
    corridors: tuple[Corridor, ...] = ()
    places_with_rules: frozenset[str] = frozenset()  # those for which the game has text of its own
    # Moves a problem that its `numbers` cause to them.
    revise: Callable[[Problem], Problem] = lambda problem: problem
    is_only_a_game: bool = False  # so its party and monsters are the game's own
    translation: Translation = AS_WRITTEN  # the game's `words`, and its own
    source: Path | None = None  # the first file or folder of the GM's
    module_pdf: ModulePdf | None = None  # whose pages are kept
    shop: tuple[Gear, ...] = ()  # what anyone may buy

    def as_loaded(self) -> dict[str, Any]:
        """Returns the fields that any adventure has, from which to make a view of it."""
        return {each.name: getattr(self, each.name) for each in fields(Adventure)}

    @property
    def named_after(self) -> Path | None:
        """What its output is named after, if it has no title to go by."""
        return None if slug(self.packet.title) else self.source

    @property
    def slug(self) -> str:
        """The name of its output's folder."""
        name = self.packet.title
        if source := self.named_after:
            name = source.name if source.is_dir() else source.stem
        return not_a_device(slug(name) or slug(self.game.name) or "packet", "adventure")

    @cached_property
    def combat(self) -> Combat | None:
        """How its fights are forecast, if its game says."""
        return Combat(self.game, self.game.rules.fight) if self.game.rules.fight else None

    @cached_property
    def dungeon(self) -> Dungeon:
        """Its rooms, as the map needs them."""
        return dungeon_of(self.rooms, self.corridors)

    @cached_property
    def _emblems(self) -> "Emblems":
        from printgen.adventure.art.emblems import Emblems

        return Emblems(self.pregens, self.bestiary)

    def emblem_of(self, entry: Pregen | Monster | Gear) -> "Emblem":
        """Returns the icon or initials that stand for it."""
        return self._emblems.of(entry)

    @cached_property
    def seated(self) -> tuple[Pregen, ...]:
        """The pregens that were picked, if the GM has said. Loading reports a name that is wrong."""
        with suppress(Mistake):
            return pregens_named(self.pregens, self.packet.seated) if self.packet.seated else ()
        return ()

    @property
    def on_offer(self) -> tuple[Pregen, ...]:
        """The pregens that get sheets."""
        return self.seated or self.pregens

    @property
    def players(self) -> int:
        """The number of players at the largest table."""
        return len(self.seated) or max(self.packet.players, default=len(self.pregens))

    @property
    def has_a_table_for_each_run(self) -> bool:
        return len(self.packet.players) > 1

    @property
    def runs(self) -> list["Adventure"]:
        """The adventure as each run has it. Where each has a table of its own, that has the first pregens."""
        if self.has_a_table_for_each_run:
            return [self._tables[players] for players in self.packet.players]
        return [self] * self.packet.runs

    @property
    def each_table(self) -> list["Adventure"]:
        """Of runs that are alike, just one."""
        return list(self._tables.values()) if self.has_a_table_for_each_run else [self]

    @cached_property
    def _tables(self) -> dict[int, "Adventure"]:
        return {
            players: replace(
                self,
                pregens=self.pregens[:players],
                packet=self.packet.model_copy(update={"players": (players,), "runs": 1}),
            )
            for players in sorted(set(self.packet.players))
        }

    @property
    def seats(self) -> int:
        """Returns what `1 per player` comes to at most, even where there is no party yet."""
        return self.players or USUAL_SEATS

    @property
    def party(self) -> tuple[Pregen, ...]:
        """The pregens that the forecasts send into a fight."""
        return self.on_offer[: self.players]

    @property
    def levels(self) -> Counter[int]:
        """Counts the pregens of each level, in a game that has levels."""
        key = self.game.levels.key if self.game.levels else ""
        return Counter(getattr(pregen, key) for pregen in self.pregens if key)

    @property
    def level(self) -> int:
        """The level of a new pregen: the packet's, or if that is not stated, that of most of the party."""
        if "level" in self.packet.model_fields_set or not self.levels:
            return level_of(self.game, self.packet)
        return self.levels.most_common(1)[0][0]

    @property
    def is_named(self) -> bool | None:
        """Whether the pregens come with names, if there are any."""
        return any(pregen.name for pregen in self.pregens) if self.pregens else None

    @cached_property
    def options(self) -> PrintOptions:
        """Its print options, with every default filled in."""
        typed = {option.name: getattr(self.packet, option.name) for option in fields(PrintOptions)}
        return settle(typed | {"look": self.packet.look or self.game.rules.look})

    @cached_property
    def without_secrets(self) -> "ForPlayers":
        """Returns what the pieces that are handed to players may know."""
        maps: dict[bool | str, tuple[Floor, ...]] = {
            page.map: for_players(self.dungeon, page.map) for page in self.handouts if page.map
        }
        return replace(
            ForPlayers(**self.as_loaded(), maps=maps),
            pregens=tuple(_told(pregen, gear=tuple(map(_told, pregen.gear))) for pregen in self.pregens),
            gear=tuple(map(_told, self.gear)),
            items=tuple(map(_told, self.items)),
            packet=self.packet.model_copy(update={"to_check": (), "pitch": parted(self.packet.pitch)[0]}),
            bestiary=(),
            rooms=(),
            corridors=(),
            module_pdf=None,
            gm_pages=(),
            roll_tables=(),
            handouts=tuple(map(_told, self.handouts)),
            shop=tuple(map(_told, self.shop)),
        )

    @property
    def keeps_pages(self) -> bool:
        """Whether the book has the module's own pages."""
        return self.module_pdf is not None and any(map(self.packet.has, ("gm-pages", "encounters")))

    @property
    def doubts_inside(self) -> int:
        """Counts the doubts that are not the packet's own."""
        entries: list[Room | Monster | Gear] = [*self.rooms, *self.bestiary, *self.items]
        return sum(len(each.to_check) for each in entries)

    def view_of(self, pregen: Pregen) -> PregenView:
        """Returns a pregen's numbers, worded for the GM's pages."""
        return pregen_view(self.game, pregen)

    def monster_view(self, monster: Monster) -> MonsterView:
        """Returns a monster's numbers, worded for print."""
        return monster_view(self.game, monster)

    @property
    def in_turn_order(self) -> list[tuple[str, Pregen, PregenView]]:
        """Each pregen's place in a round, with its view."""
        order = self.game.turn_order(self.pregens)
        return [(place, pregen, self.view_of(pregen)) for place, pregen in order]

    @property
    def has_run_sheet(self) -> bool:
        return self.packet.has("run-sheet") and (bool(self.rooms) or self.packet.names("run-sheet"))

    def reworded(self, rule: Rule) -> Rule:
        """Returns a rule in the adventure's words, so that it calls each stat what the sheet does."""
        if not self.translation.phrases:
            return rule
        folders = (Path(rule.source.of(key).file or "").parent for key in ("title", "text"))
        has_its_title, has_its_text = (folder in self.game.folders for folder in folders)
        title = self.translation.phrases.get(rule.title, rule.title)
        if has_its_title:
            title = reworded(rule.title)
        text = self.translation.with_terms(rule.text) if has_its_text else rule.text
        return rule.model_copy(update={"title": title, "text": text})

    def rules_on(self, place: str) -> list[Rule]:
        """Returns the rules text for one piece.

        A game that has written nothing for its screen or its bookmark gets text made from its formulas.
        """
        rules = [self.reworded(rule) for rule in self.rules if place in rule.show_on]
        if place == "sheet" or place in self.places_with_rules:
            return rules
        from printgen.games.views.summary import rules_for

        return [*rules_for(self.game, place), *rules]

    @property
    def screen_tables(self) -> list[RollTable]:
        """The roll tables on the screen. It has them all if there is no book."""
        has_book = self.packet.has("gm-pages")
        return [table for table in self.roll_tables if table.show_on == "screen" or not has_book]

    def place_of_longest(self, entries: Iterable[Entry]) -> Position:
        """A problem with a piece made of many entries points at the GM's own that has the most text."""
        own = [
            each for each in entries if not Path(each.source.at.file or "").is_relative_to(bundled.CONTENT)
        ]
        return max(own, key=lambda entry: len(repr(entry)), default=self.packet).source.at

    def _art(self, entry: Monster | Gear | None) -> dict[str, str | None]:
        return {"art": (entry and self.emblem_of(entry).icon) or None}

    def _numbers(self, creature: Pregen | Monster) -> dict[str, Any]:
        rules, values = self.game.rules_of(creature), self.game.values_of(creature)
        numbers = {each.key: values[each.name] for each in (*rules.scores.values(), *rules.workings.values())}
        if isinstance(creature, Monster):
            attacks = ({**attack.model_dump(), "name": attack.name or None} for attack in creature.attacks)
            return {**numbers, "attacks": list(attacks)}
        return numbers | ({SLOTS_USED: values[SLOTS_USED]} if self.game.has_slots else {})

    def stats(self) -> dict[str, Any]:
        """Returns what `stats --json` prints."""
        gear = {name_key(each.name): each for each in self.gear}
        return {
            "system": self.game.name,
            "packet": {
                "title": self.packet.title or None,
                "level": self.packet.level,
                "to_check": list(self.packet.to_check),
            },
            "pregens": [
                _stated(pregen) | {"label": pregen.label} | self._numbers(pregen) for pregen in self.pregens
            ],
            "bestiary": [
                _stated(monster) | self._numbers(monster) | self._art(monster) for monster in self.bestiary
            ],
            "encounters": list(map(_room_as_json, self.rooms)),
            "gear": [{"name": name} | self._art(gear.get(name_key(name))) for name in self.own_gear],
            "roll_tables": [{"title": table.title, "die": str(table.die)} for table in self.roll_tables],
            "handouts": [{"title": page.title or None} for page in self.handouts],
        }


@dataclass(frozen=True, kw_only=True)
class ForPlayers(Adventure):
    """An adventure with no rooms, monsters or notes for the GM. It has the players' maps in their place."""

    maps: Mapping[bool | str, tuple[Floor, ...]]  # by each handout's `map`


def _room_as_json(room: Room) -> dict[str, Any]:
    stated: dict[str, Any] = {"key": room.key or None, "name": room.name, "draft": room.draft}
    for side in SIDES:
        if side == "monsters" or getattr(room, side):
            stated[side] = {group.monster.name: str(group.number) for group in getattr(room, side)}
    stated |= {key: list(getattr(room, key)) for key in ("to_check", "rulings") if getattr(room, key)}
    if room.page:
        stated["page"] = room.page
    exits = [{"to": way.to, "direction": way.direction or None, "kind": way.kind} for way in room.exits]
    return stated | {"exits": exits}


def _told(entry: E, **more: object) -> E:
    return entry.model_copy(update={"gm_notes": "", **more})


def _stated(entry: Pregen | Monster | Gear) -> dict[str, Any]:
    stated: dict[str, Any] = {}
    for name, info in type(entry).model_fields.items():
        is_an_unused_die = name == "die" and isinstance(entry, Gear) and not entry.die
        if not (info.exclude or is_an_unused_die):
            value = getattr(entry, name)
            if isinstance(value, tuple):
                value = list(value)
            stated[info.alias or name] = None if value == "" else value
    stated["image"] = entry.image and str(entry.image.path)
    if isinstance(entry, Pregen):
        stated["gear"] = [_stated(line) for line in entry.gear]
    return stated
