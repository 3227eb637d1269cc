"""The ways out of each room. One that is stated in either room is given to both."""

import re
from collections import defaultdict
from collections.abc import Sequence

from printgen.adventure.loading.entries.brackets import kinds_of, read_brackets, with_kinds
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Node, Text
from printgen.model.exits import OPPOSITE, OUTSIDE, Exit, read_direction
from printgen.model.names import did_you_mean, name_key, nearest, split_list
from printgen.model.pages import Room
from printgen.support.problems import Mistake, Problems, Severity, quoted

_SHORT = re.compile(r"([^()]*?)\s*(?:\((.*)\))?\.?", re.DOTALL)
_EXAMPLE = "write it like east 2 (locked), down 7 or north outside"


class Destinations:
    """Finds a room by its key, or else by its name."""

    def __init__(self, rooms: Sequence[Room]) -> None:
        self.rooms = rooms
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for number, room in enumerate(rooms):
            self._by_key[name_key(room.key)].append(number)
            self._by_name[name_key(room.name)].append(number)

    def named(self, typed: str) -> list[int]:
        """Returns the places of all the rooms that answer to it."""
        key = re.sub(r"^(?:room |area |#)", "", name_key(typed))
        found = self._by_key.get(name_key(typed)) or self._by_name.get(name_key(typed))
        return (found or self._by_key.get(key, [])) if key else []

    def one(self, typed: str) -> int:
        """Returns the place of the one room that answers to it. Raises `Mistake`."""
        found = self.named(typed)
        found = [number for number in found if "key" not in self.rooms[number].loose] or found
        if len(found) > 1:
            lines = " and ".join(str(self.rooms[number].source.at.line) for number in found[:2])
            raise Mistake(f"{quoted(typed)} is two rooms, at lines {lines}", "give each its own key", "exit")
        if not found:
            guess = nearest(typed, [OUTSIDE, *(room.key or room.name for room in self.rooms)])
            mend = did_you_mean(typed, guess) or f"use a room's key, or {OUTSIDE}"
            raise Mistake(f"this exit leads to {quoted(typed)}, which is no room", mend, "exit")
        return found[0]

    def beyond(self, typed: str, here: int) -> int | None:
        """Returns the room that an exit leads to, or None for outside. Raises `Mistake`."""
        room = None if name_key(typed) == OUTSIDE and not self.named(typed) else self.one(typed)
        if room == here:
            raise Mistake("this exit leads to its own room", "give the key of the room beyond", "exit")
        return room


def _short_form(typed: str, rooms: Destinations) -> tuple[dict[str, str], bool]:
    """The fields of `east 2 (locked)`, `2 east` or `3`; and whether its direction is in its brackets."""
    found = _SHORT.fullmatch(" ".join(typed.split()))
    if not found or not found[1]:
        raise Mistake(f"{quoted(typed)} is not an exit", _EXAMPLE, "exit")
    words = found[1].replace(":", " ").split()
    readings = [(words[:n], words[n:]) for n in (2, 1)] + [(words[n:], words[:n]) for n in (-2, -1)]
    direction, to = "", found[1]
    if not rooms.named(found[1]):
        for way, rest in readings:
            if rest and read_direction(" ".join(way)):
                direction, to = " ".join(way), " ".join(rest).removeprefix("to ")
                break
    said = read_brackets(found[2] or "", has_direction=bool(direction))
    fields = {"to": to, "direction": direction or said.direction, "kind": said.kind, "note": said.note}
    return fields, bool(said.direction)


def _south_or_secret(item: Text, others: Sequence[Node], problems: Problems) -> Text:
    """`2 (S)` is south only among exits such as `3 (N)`."""
    lone_letter = r"(?i)(?<=[(,]) ?(%s)(?= ?[,)])"
    has_direction = any(map(read_direction, item.partition("(")[0].split()))
    if has_direction or not re.search(lone_letter % "s", item):
        return item
    if any(isinstance(other, Text) and re.search(lone_letter % "[new]|[ns][ew]", other) for other in others):
        return item
    cause = f"in {quoted(item)}, S could be south or secret, so it is taken for secret"
    problems.warning(item.at, "exit", cause, "write the whole word")
    return Text(re.sub(lone_letter % "s", "secret", item), item.at)


def check_exits(items: Sequence[Node], rooms: Destinations, here: int) -> None:
    """Raises `Mistake` unless each leads somewhere."""
    for item in items:
        rooms.beyond(_short_form(str(item), rooms)[0]["to"], here)


def _stated(reader: Reader, node: Node | None, rooms: Destinations, here: int) -> list[Exit]:
    exits, items = [], reader.items(node, "exits", split_list)
    for item in items:
        with reader.problems.catching(item.at):
            record, is_in_brackets = reader.record(Exit, item, bare="to"), False
            if isinstance(item, Text) and record is not None:
                fields, is_in_brackets = _short_form(_south_or_secret(item, items, reader.problems), rooms)
                record.update({key: Text(value, item.at) for key, value in fields.items()})
            is_loose = is_in_brackets or "exits" in rooms.rooms[here].loose
            if way := reader.entry(Exit, record, is_loose=is_loose):
                exits.append(way.model_copy(update={"room": rooms.beyond(way.to, here)}))
    return exits


def _other_end(way: Exit, candidates: Sequence[Exit], rivals: Sequence[Exit]) -> Exit | None:
    """Picks the exit that leads back along this passage. `rivals` lead the same way as it does."""
    facing = OPPOSITE.get(way.direction)
    spoken_for = {OPPOSITE[each.direction] for each in rivals if each.direction}
    free = [each for each in candidates if each.direction not in spoken_for]
    opposite = [each for each in candidates if facing and each.direction == facing]
    back = next(iter(opposite or free), None)
    if back is None or "one-way" not in (way.kind, back.kind):
        return back
    # A chute down and a stair up are two passages.
    return back if opposite and way.kind != back.kind else None


def _joined(way: Exit, back: Exit, problems: Problems) -> Exit:
    """An exit takes from its other end whatever it leaves unsaid."""
    has_kind, back_has_kind = ("kind" in each.model_fields_set for each in (way, back))
    both_say = (has_kind and back_has_kind) or "one-way" in (way.kind, back.kind)
    differ = ""
    if way.direction and back.direction and OPPOSITE[way.direction] != back.direction:
        differ = f"runs {way.direction} from here, and {back.direction}"
    elif both_say and way.kind != back.kind and kinds_of(way).isdisjoint(kinds_of(back)):
        differ = f"is {way.kind} here, and {back.kind}"
    if differ and way.source.at[1:] >= back.source.at[1:]:
        # Stored content has such exits that disagree, and must still open.
        severity: Severity = "warning" if way.is_loose or back.is_loose else "error"
        cause = f"this exit {differ} at its other end, on line {back.source.at.line}"
        mend = "make the two agree, or state it in one room only"
        problems.add(severity, way.source.at, "exit", cause, mend)
    said = {
        "direction": way.direction or OPPOSITE.get(back.direction, ""),
        "kind": way.kind if has_kind else back.kind,
        "note": way.note or back.note,
    }
    # Both rooms list it, so the map shows no arrow.
    return with_kinds(way.model_copy(update=said), (kinds_of(way) | kinds_of(back)) - {"one-way"})


def with_exits(reader: Reader, rooms: Sequence[Room], nodes: Sequence[Node | None]) -> tuple[Room, ...]:
    """Returns the rooms, with each exit at both its ends. `nodes` holds what each room gave for `exits`."""
    destinations, problems = Destinations(rooms), reader.problems
    stated = [_stated(reader, node, destinations, here) for here, node in enumerate(nodes)]
    exits = [[with_kinds(way, kinds_of(way)) for way in own] for own in stated]
    paired: set[int] = set()
    for here, own in enumerate(stated):
        for place, way in enumerate(own):
            if way.room is None or id(way) in paired:
                continue
            leading_back = [each for each in stated[way.room] if each.room == here and id(each) not in paired]
            paired.add(id(way))
            if back := _other_end(way, leading_back, [each for each in own if each.room == way.room]):
                paired.add(id(back))
                exits[here][place] = _joined(way, back, problems)
                exits[way.room][stated[way.room].index(back)] = _joined(back, way, problems)
            elif "one-way" not in kinds_of(way):
                turned = {"room": here, "direction": OPPOSITE.get(way.direction, "")}
                exits[way.room].append(exits[here][place].model_copy(update=turned))

    reached = {here if way.room is None else way.room for here, own in enumerate(exits) for way in own}
    keyed = [(number, room) for number, room in enumerate(rooms) if room.key]
    if reached:
        for number, room in keyed:
            # The party may start in the first, and only leave it.
            if number not in reached and not (number == keyed[0][0] and exits[number]):
                cause = f"no exit leads to {quoted(room.title)}"
                problems.warning(room.source.at, "unreached", cause, "add one here, or in the room before it")

    def by_key(way: Exit) -> Exit:
        to = OUTSIDE if way.room is None else rooms[way.room].key or rooms[way.room].name
        return way.model_copy(update={"to": to})

    return tuple(
        room.model_copy(update={"exits": tuple(map(by_key, own))})
        for room, own in zip(rooms, exits, strict=True)
    )
