"""What the run sheet says: a line for each room, the wanderers, the turns, the cast and the party."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printgen.adventure.forecasts.verdict import HARDNESS
from printgen.adventure.forecasts.wording import FightView
from printgen.adventure.timetable import Stop, Timetable, timetable_of
from printgen.games.views.turns import tracker_of
from printgen.model.names import plural
from printgen.model.pages import Group, Room, rate_of
from printgen.packet.book.blocks import Block, Blocks
from printgen.packet.pieces.glance import GlanceRow, tables_of
from printgen.packet.pieces.gm import players_in_words
from printgen.pdf.rendering.sides import Design
from printgen.support.problems import capitalised, counted

TITLE = "Run sheet"
MOST_ROWS, FEWEST_LETTERS, MOST_LETTERS = 0.85, 18, 75  # for the widths of the columns
LETTER_WIDTH, KEY_LETTER_WIDTH, NARROW_COLUMNS, LEAST_COLUMN = 0.42, 0.62, 7, 5  # in ems
LONGEST_KEY = 6  # letters that have a column of their own
MOST_OF_THE_PARTYS = 5  # columns of numbers
MOST_VERDICTS = 4  # in one line, a run each
_PAUSES = {"seating": "Seats, sheets and the hook", "break": "Break", "ending": "Endings"}


class RoomLine(NamedTuple):
    """A row of the run sheet. A pause has no room."""

    by: str
    room: Room | None = None
    who: str = ""
    verdict: str = ""
    pause: str = ""


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _length(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return counted(rest, "minute")
    return {0: counted(hours, "hour"), 30: f"{hours}½ hours"}.get(rest, f"{hours} h {rest} min")


def _creatures(groups: Sequence[Group]) -> str:
    def worded(group: Group) -> str:
        name, number = group.monster.name, group.number
        if number.per:
            return f"{plural(name)} ({number})"
        return f"{number} {plural(name)}" if number.dice.most > 1 else name

    return ", ".join(map(worded, groups))


def _who(room: Room) -> str:
    sides = {"": room.monsters, "maybe ": room.maybe, "ally: ": room.allies, "also ": room.bystanders}
    if len(room.groups) == len(room.bystanders):
        return _creatures(room.bystanders)
    words = "; ".join(lead + _creatures(groups) for lead, groups in sides.items() if groups)
    return words if room.monsters else capitalised(words)


def _pause(stop: Stop, timetable: Timetable) -> str:
    over = timetable.over_after_skipping
    if stop.pause != "ending" or not over:
        return _PAUSES[stop.pause]
    return f"{_PAUSES[stop.pause]}: {_length(abs(over))} {'over' if over > 0 else 'in hand'}"


def _verdict(fight: FightView) -> str:
    if not fight.by_run:
        return " to ".join(filter(None, [fight.verdict, fight.at_worst]))
    if len(fight.by_run) <= MOST_VERDICTS:
        return " / ".join(fight.by_run)
    return f"{min(fight.by_run, key=HARDNESS.__getitem__)} to {fight.verdict}"


def _room_lines(book: Blocks, timetable: Timetable | None) -> Iterator[RoomLine]:
    rooms = book.adventure.rooms
    for stop in timetable.stops if timetable else (Stop(None, number) for number in range(len(rooms))):
        by = "" if stop.by is None else _clock(stop.by)
        if stop.room is not None:
            room, fight = rooms[stop.room], book.forecasts.get(stop.room)
            yield RoomLine(by, room, _who(room), _verdict(fight) if fight else "")
        elif timetable:
            yield RoomLine(by, pause=_pause(stop, timetable))


def _shares(lines: Sequence[RoomLine], ems: float, letter: float) -> list[float]:
    """Shares so many ems among the rooms' names, creatures and summaries, by what most of them need.

    Returns the first two shares; or none, if there is too little room for three columns.
    """
    if ems < 3 * FEWEST_LETTERS * letter:
        return []
    texts = []
    for _, room, who, verdict, _ in lines:
        if room:
            name = room.name + room.on_floor + (" spare" if room.spare else "")
            texts.append((name, f"{who} · {verdict}", room.summary))
    lengths = [
        sorted(map(len, column))[round(MOST_ROWS * (len(texts) - 1))] for column in zip(*texts, strict=True)
    ]
    wanted = [min(max(length, FEWEST_LETTERS), MOST_LETTERS) * letter + 1 for length in lengths]
    spare = ems - sum(wanted)
    if spare > 0:
        return [wanted[0] + spare / 4, wanted[1] + spare / 4]
    share = (ems - 3 * LEAST_COLUMN) / (sum(wanted) - 3 * LEAST_COLUMN)
    return [LEAST_COLUMN + (each - LEAST_COLUMN) * share for each in wanted[:2]]


class Tables:
    """Makes the blocks of one run sheet."""

    def __init__(self, book: Blocks) -> None:
        self._book, self._adventure = book, book.adventure
        self._timetable = timetable_of(self._adventure, self._adventure.rooms)
        self.wandering = [table for table in self._adventure.roll_tables if table.wandering]

    def _block(self, template: str, design: Design, **values: Any) -> Block:
        at = self._adventure.packet.source.at
        return Block(self._book.side(f"run-sheet/{template}", design, TITLE, at, **values))

    def title(self, design: Design) -> Block:
        """Returns the heading, with the table and the slot."""
        adventure, facts = self._adventure, []
        if adventure.players:
            facts.append(players_in_words(adventure))
        if self._timetable:
            facts.append(_length(self._timetable.slot))
            if not all(room.minutes for room in adventure.rooms):
                facts.append("times are estimates")
        side = self._block("title", design, facts=facts).side
        return Block(side, spans=True, anchor="run-sheet", label=TITLE)

    def rooms(self, design: Design) -> Iterator[Block]:
        """Yields the table of rooms, if there are any."""
        if rooms := self._adventure.rooms:
            lines = list(_room_lines(self._book, self._timetable))
            longest_key = max(len(room.key) for room in rooms)
            key_width = KEY_LETTER_WIDTH * longest_key if longest_key <= LONGEST_KEY else 0
            shares = _shares(
                lines, design.ems - NARROW_COLUMNS - key_width, LETTER_WIDTH * design.letter_width
            )
            values = {
                "lines": lines,
                "widths": [round(each) for each in shares],
                "is_timed": bool(self._timetable),
                "has_pages": rooms[0].target.anchor in self._book.anchors,
                "has_summaries": any(room.summary for room in rooms),
                "key_width": key_width,
            }
            yield Block(self._block("rooms", design, **values).side, spans=True)

    def wanderers(self, design: Design) -> Iterator[Block]:
        """Yields each wandering table."""
        for table in self.wandering:
            side = self._book.side("run-sheet/wanderers", design, table.title, table.source.at, table=table)
            yield Block(side)

    def turns(self, design: Design) -> Iterator[Block]:
        """Yields the turn tracker, if the game has one."""
        if tracker := tracker_of(self._adventure.game, rate_of(self.wandering)):
            yield self._block("turns", design, tracker=tracker)

    def _at_a_glance(
        self, design: Design, words: str, rows: Sequence[GlanceRow], last: str = ""
    ) -> Iterator[Block]:
        tables = tables_of(rows, design, design.ems)
        for table in tables:
            has_room = len(tables) == 1 and sum(table.columns.values()) < design.ems / 2
            values = {"words": words, "widths": table.columns, "last": last if has_room else ""}
            cells = [(row.name, [row.numbers[label] for label in table.columns]) for row in rows]
            whole, head = (self._block("glance", design, rows=each, **values).side for each in (cells, ()))
            yield Block(whole, continued=head)

    def cast_and_party(self, design: Design) -> Iterator[Block]:
        """Yields their tables of numbers.

        The party's numbers are left out where the GM has them twice already.
        """
        adventure = self._adventure
        cast = [
            GlanceRow(each.name, adventure.monster_view(each).glance)
            for each in adventure.bestiary
            if each.fights
        ]
        yield from self._at_a_glance(design, "The cast", sorted(cast, key=lambda row: row.name.casefold()))
        if not (adventure.packet.has("screen") and adventure.packet.has("roster")):
            party = [
                GlanceRow(pregen.label, dict(list(view.glance.items())[:MOST_OF_THE_PARTYS]))
                for _, pregen, view in adventure.in_turn_order
            ]
            yield from self._at_a_glance(design, "The party", party, "Player")
