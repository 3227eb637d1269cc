"""Reads `packet.rooms`: keys, names and spans."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from printgen.model.names import did_you_mean, name_key, nearest
from printgen.model.pages import Room
from printgen.support.problems import Mistake, quoted, unbroken_runs

_DASH = re.compile(r"\s*(?:[-–—−]|\.\.+|\bto\b)\s*")
_LEADS_A_KEY = re.compile(r"^(?:(?:rooms?|areas?)\s+|#)")
MOST_COMMAS = 3  # in one room's name
LONGEST_ITEM = 450  # letters: two names and a dash


def _bare(name: str) -> str:
    """`Level 2: room 3`, `Level 2/3` and `level 2 3` are alike. A dash stays, since it makes a span."""
    return " ".join(re.findall(r"[^\s:/().#]+", re.sub(r"\b(?:room|area)\b", "", name_key(name))))


class _Rooms:
    """An adventure's rooms, by all that they answer to."""

    def __init__(self, rooms: Sequence[Room]) -> None:
        self._rooms = rooms
        self._keyed, self._named = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        self._on_floors = defaultdict[str, list[int]](list)
        for number, room in enumerate(rooms):
            self._keyed[name_key(room.key)].append(number)
            for name in {name_key(room.name), name_key(room.title)}:
                self._named[name].append(number)
            if room.on_floor:
                for name in {_bare(f"{room.on_floor} {room.key}"), _bare(f"{room.key} {room.on_floor}")}:
                    self._on_floors[name].append(number)

    def called(self, typed: str) -> list[int]:
        """A key comes before a name."""
        name = name_key(typed)
        key = _LEADS_A_KEY.sub("", name).rstrip(".")
        return (
            (self._keyed.get(key) if key else None)
            or self._named.get(name)
            or self._on_floors.get(_bare(name), [])
        )

    def _span(self, typed: str) -> list[int]:
        """A key may itself have a dash, so each is tried. `12-` runs to the end."""
        for dash in _DASH.finditer(typed[:LONGEST_ITEM]):
            first, last = typed[: dash.start()], typed[dash.end() :]
            starts, ends = self.called(first), self.called(last) if last else [len(self._rooms) - 1]
            if not (starts and ends):
                continue
            inside: list[int] = []
            for start in starts:
                # Keys may be used twice, so each start runs to the first end that follows it.
                end = next((end for end in ends if end >= start), -1)
                inside += range(start, end + 1)
            if not inside:
                cause = f"has {quoted(typed)}, which runs backwards"
                raise Mistake(cause, f"write {last}-{first}, as the rooms stand", "unknown-room")
            # `Level 2: 1-3` has no other floor's 3.
            if self._on_floors.get(_bare(first)):
                return [*starts, *inside]
            return [*starts, *ends, *inside]
        return []

    def _unknown(self, typed: str) -> Mistake:
        ends = [end for end in _DASH.split(typed) if end]
        wrong = next((end for end in ends if not self.called(end)), typed) if len(ends) == 2 else typed
        guess = nearest(wrong, (room.name for room in self._rooms)) if wrong[:1].isalpha() else None
        keys = [room.key or room.name for room in self._rooms]
        mend = f"the rooms run from {keys[0]} to {keys[-1]}" if keys else "this adventure has no rooms"
        return Mistake(f"names no room: {quoted(wrong)}", did_you_mean(wrong, guess) or mend, "unknown-room")

    def _item(self, typed: str) -> list[int]:
        if found := self.called(typed) or self._span(typed):
            return found
        # Such as `1 3 and 5`.
        words = [word for word in _DASH.sub("-", typed).split() if word.lower() not in ("and", "&")]
        each = [self.called(word) or self._span(word) for word in words]
        if not (each and all(each)):
            raise self._unknown(typed)
        return [number for found in each for number in found]

    def in_a_line(self, line: str) -> Iterator[int]:
        items = re.split(r"[,;\n]", line)
        while items:
            lengths = range(min(len(items), MOST_COMMAS + 1), 1, -1)
            taken = next((length for length in lengths if self.called(",".join(items[:length]))), 1)
            if typed := ",".join(items[:taken]).strip():
                yield from self._item(typed)
            del items[:taken]


def rooms_in_play(rooms: Sequence[Room], typed: Sequence[str]) -> list[int]:
    """Returns their places, in the adventure's order. Raises `Mistake`."""
    if not typed:
        return list(range(len(rooms)))
    known = _Rooms(rooms)
    if chosen := {number for line in typed for number in known.in_a_line(line)}:
        return sorted(chosen)
    raise Mistake("names no room", "write it like 1-9, 12", "unknown-room")


def as_typed(rooms: Sequence[Room], chosen: Collection[int]) -> list[str]:
    """Returns what `packet.rooms` would say, with spans where they are not in doubt."""
    known = _Rooms(rooms)

    def name_of(number: int) -> str:
        room = rooms[number]
        if known.called(room.key) == [number]:
            return room.key
        return f"{room.on_floor}: {room.key}" if room.on_floor else room.title

    items: list[str] = []
    for run in unbroken_runs(sorted(chosen)):
        span = f"{name_of(run[0])}-{name_of(run[-1])}"
        is_a_span = len(run) > 2 and not re.search("[,;]", span) and sorted(set(known.in_a_line(span))) == run
        items += [span] if is_a_span else map(name_of, run)
    return items
