"""Makes rooms of paragraphs that an import missed, in the text or on kept pages."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from printgen.adventure.editing.room_lists import Posting
from printgen.adventure.editing.splicing import Splice
from printgen.adventure.editing.typescript import TypedEntry, Typescript
from printgen.adventure.loading.syntax import labels, writing
from printgen.adventure.loading.syntax.nodes import Keys
from printgen.model.kept_pages import PAGE, SPOT, is_read_before
from printgen.model.names import name_key, numbered
from printgen.model.pages import SIDES
from printgen.support.problems import Mistake, capitalised
from printgen.support.prose.markdown import plain_words

NEW_ROOM = "A new room"
LONGEST_NAME = 6  # words
LONGEST_LEAD = 200  # letters of Markdown, that a key and a name may take up
_KEYED = re.compile(
    r"(?:(?:(?i:room|area) )?([A-Z](?=[.:)])|[IVX]{2,6}|[A-Z]{0,2}\d{1,4}[a-z]?)\b[.:) –—-]*)?(.*)"
)


class Whereabouts(NamedTuple):
    """A line of a Markdown file, or a spot on a kept page."""

    line: int = 0
    page: int = 0
    spot: tuple[float, float] = (0, 0)


class Offer(NamedTuple):
    """A paragraph that may be a room's first."""

    place: Whereabouts
    key: str
    name: str
    lead: str = ""  # the words of it that go into its heading
    words: str = ""  # all of it
    monsters: Sequence[Posting] = ()
    doubts: Sequence[str] = ()
    is_a_draft: bool = True


def bare_offer(place: Whereabouts, words: str) -> Offer:
    """A room where no paragraph starts, as on a scan. `words` are those that stand there, if any."""
    found = _KEYED.match(words)
    assert found
    name = re.split(r"[.:(—–]", found[2])[0].strip()
    is_a_name = 0 < len(name.split()) <= LONGEST_NAME
    return Offer(place, found[1] or "", name if is_a_name else NEW_ROOM, words=words, is_a_draft=False)


def _named_apart(offers: Sequence[Offer], rooms: Sequence[TypedEntry]) -> Iterator[Offer]:
    """Two rooms of one key, or with no key of one name, would stop the build."""
    keys, names = {room.key for room in rooms}, {name_key(room.name) for room in rooms}
    for offer in offers:
        key = "" if offer.key in keys else offer.key
        name = offer.name
        if not key:
            name = next(each for each in numbered(name or NEW_ROOM, " ") if name_key(each) not in names)
        keys.add(key)
        names.add(name_key(name))
        yield offer._replace(key=key, name=name)


def _lists(offer: Offer) -> dict[str, list[str]]:
    lists = {side: [each.worded() for each in offer.monsters if each.side == side] for side in SIDES}
    return {side: items for side, items in lists.items() if items}


def _opening(offer: Offer, level: int) -> str:
    """Returns its heading and its fields."""
    lines = [f"{'#' * level} {labels.room_heading(offer.key, offer.name)}"]
    if offer.place.page:
        lines += [f"Page: {offer.place.page}", "Spot: {}, {}".format(*offer.place.spot)]
    lines += (f"{side.capitalize()}: {', '.join(items)}" for side, items in _lists(offer).items())
    lines += map(labels.to_check, offer.doubts)
    return "\n".join([*lines, "Draft: yes"] if offer.is_a_draft else lines)


def _comes_after(room: TypedEntry, place: Whereabouts) -> bool:
    assert isinstance(room.source, Keys)
    with suppress(Mistake):
        if (its_page := PAGE.read(room.source.text("page") or "")) != place.page:
            return bool(its_page > place.page)
        return is_read_before(place.spot, SPOT.read(room.source.text("spot") or ""))
    return False


def _on_a_page(script: Typescript, offer: Offer) -> Typescript:
    """It goes in where it is read."""
    if not script.is_markdown:
        fields = {"key": offer.key, "name": offer.name, "page": offer.place.page, "spot": offer.place.spot}
        fields |= {**_lists(offer), "to_check": offer.doubts, "draft": offer.is_a_draft}
        lines = writing.entry_lines({field: value for field, value in fields.items() if value})
        return script.after(script.with_entry("encounters", lines))
    rooms = [room for room in script.typed("encounters") if isinstance(room.source, Keys)]
    later = next((room for room in rooms if _comes_after(room, offer.place)), None)
    level = min((heading.level for heading in map(script.heading_of, rooms) if heading), default=2)
    at = script.offset(later.line) if later else len(script.text)
    return script.after(script.with_paragraphs(at, _opening(offer, level)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _without_its_lead(line: str, lead: str) -> str:
    """Takes the key and the name off a line of Markdown. If they cannot be found, no word goes."""
    line, wanted = re.sub(r"^[\s>#]*(?:[-+*] +)?", "", line), _letters(lead)
    cuts = (found.end() for found in re.finditer(r"^|[\s.:*_)\]–—-]+|$", line[:LONGEST_LEAD]))
    cut = max((each for each in cuts if _letters(plain_words(line[:each])) == wanted), default=0)
    if not wanted:
        return line
    # The marks that were cut off may have opened what follows.
    rest = ("**" if line[cut:].count("**") % 2 else "") + line[cut:]
    return re.sub(r"^(\d+)([.)]) ", r"\1\\\2 ", capitalised(rest))


def _fields_moved_up(script: Typescript, room: TypedEntry, line: int) -> Iterator[Splice]:
    """A room that is cut short at that line keeps the fields that stood at its end."""
    keys = (*labels.LISTS, *labels.REMARKS, "draft")
    fields = (each for key in keys for each in script.fields_of(room, key))
    if spans := sorted(script.span_of(each) for each in fields if each.start >= line):
        lines = "\n".join(script.text[start:end].strip() for start, end in spans)
        yield Splice(script.offset(line), script.offset(line), f"\n{lines}\n\n")
        yield from (Splice(start, end, "") for start, end in spans)


def _in_the_text(script: Typescript, offers: Sequence[Offer]) -> Typescript:
    rooms, splices, cut_short = script.typed("encounters"), list[Splice](), set[int]()
    for offer in offers:
        line = offer.place.line
        above = script.heading_over(line)
        host = next((room for room in reversed(rooms) if script.holds(room, line)), None)
        if host and (heading := script.heading_of(host)):
            level = heading.level
            if host.line not in cut_short:
                splices += _fields_moved_up(script, host, line)
            cut_short.add(host.line)
        else:
            level = min(above.level + (above.start + 1 < line), 6) if above else 2
        start, end = script.offset(line), script.offset(line + 1)
        rest = _without_its_lead(script.text[start:end].rstrip("\n"), offer.lead)
        splices.append(Splice(start, end, f"\n{_opening(offer, max(level, 2))}\n\n{rest}\n"))
    return Typescript(script.file, _tidied(script, splices))


def _tidied(script: Typescript, splices: Sequence[Splice]) -> str:
    """Makes the splices, with no more than one empty line on either side of each."""
    marked = script.after(*(each._replace(text=f"\0{each.text}\0") for each in splices)).text
    return re.sub(r"[\n\0]*\0[\n\0]*", lambda gap: "\n" * min(gap[0].count("\n"), 2), marked)


def with_rooms(script: Typescript, offers: Sequence[Offer], rooms: Sequence[TypedEntry]) -> Typescript:
    """Makes a room of each offer. `rooms` are all that the adventure has already."""
    offers = list(_named_apart(offers, rooms))
    for offer in offers:
        if offer.place.page:
            script = _on_a_page(script, offer)
    return _in_the_text(script, [each for each in offers if not each.place.page])
