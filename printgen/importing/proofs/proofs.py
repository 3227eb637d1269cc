"""What the importer can tell a proofreader: the monsters in some words, and the rooms that were missed."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.missed_rooms import Offer, Whereabouts
from printgen.adventure.editing.room_lists import Posting
from printgen.importing.convert import bundled_names
from printgen.importing.english.name_phrases import as_a_name
from printgen.importing.english.phrases import VAGUE, is_plural, number_of, singular
from printgen.importing.english.vocabulary import WORD
from printgen.importing.found import Choices
from printgen.importing.module.cast.monster_names import MonsterNames
from printgen.importing.module.fights.counting import UNCOUNTED
from printgen.importing.module.fights.filling import find_fights
from printgen.importing.module.rooms.teaching import set_like
from printgen.importing.module.topics import Topic, titled
from printgen.importing.proofs.source import Original, kept_source, markdown_source
from printgen.importing.readers.manuscript import Paragraph
from printgen.model.pages import Room


class Word(NamedTuple):
    """A word of a text, or the words that name one monster."""

    start: int
    end: int
    as_a_name: str
    number: str  # how many the text says there are, or a guess
    monsters: tuple[str, ...]  # that it may stand for


def _place_of(entry: Room) -> Whereabouts:
    return Whereabouts(page=entry.page or 0, spot=entry.spot or (0, 0))


class Proofs:
    """Reads one adventure as the importer would."""

    def __init__(self, adventure: Adventure, own: Sequence[str]) -> None:
        """`own` has the names of the monsters that its files describe."""
        self._adventure, self._own = adventure, own

    @cached_property
    def _monster_names(self) -> MonsterNames:
        return MonsterNames(self._own, bundled_names(Choices(self._adventure.game)))

    def words_in(self, text: str) -> Iterator[Word]:
        """Each word, or monster's name, with the name and count that a click on it would give."""
        named, done = {each.start: each for each in self._monster_names.find(text)}, 0
        for word in WORD.finditer(text):
            if (start := word.start()) < done:
                continue
            known = named.get(start)
            done = known.end if known else word.end()
            typed, number = text[start:done], number_of(text, start, done).count
            if number in ("", VAGUE):
                number = UNCOUNTED if is_plural(typed) else "1"
            yield Word(start, done, as_a_name(singular(typed)), number, known.meaning.names if known else ())

    def _kept(self) -> tuple[Original, set[int | None]]:
        """Returns the kept pages' paragraphs, and which of them start rooms."""
        assert self._adventure.module_pdf
        source = kept_source(self._adventure.module_pdf.data)
        return source, {source.index_at(_place_of(room)) for room in self._adventure.rooms if room.page}

    def on_its_page(self, page: int, spot: tuple[float, float]) -> list[str]:
        """Returns the paragraphs from a spot on the kept pages to the next room."""
        source, starts = self._kept()
        first = source.index_at(Whereabouts(page=page, spot=spot))
        return [] if first is None else [each.all_text for each in source.room_from(first, starts)]

    def missed_on_pages(self, example: Whereabouts) -> list[Offer]:
        """The paragraphs of kept pages that are set like the example, and are not yet rooms."""
        source, starts = self._kept()
        return self._offers(source, example, starts)

    def missed_in_text(self, example: Whereabouts, text: str, rooms: Sequence[Whereabouts]) -> list[Offer]:
        """The paragraphs of a Markdown file that are set like the example, and are not yet rooms."""
        source = markdown_source(text)
        return self._offers(source, example, set(map(source.index_at, rooms)))

    def _offers(self, source: Original, example: Whereabouts, taken: set[int | None]) -> list[Offer]:
        """Returns the paragraphs that are set like the example, but for those that start rooms already."""
        index = source.index_at(example)
        if index is None or not source.paragraphs[index].text:
            return []
        found = [each for each in set_like(index, source.paragraphs) if each.index not in taken]
        starts, rooms = taken | {each.index for each in found}, []
        for start in found:
            text = [Paragraph("text", start.rest), *source.room_from(start.index, starts)[1:]]
            rooms.append(Topic(titled(start.name), 0, start.paragraph.at, start.key, paragraphs=text))
        find_fights(rooms, [], self._monster_names)
        offers = []
        for start, room in zip(found, rooms, strict=True):
            monsters = [Posting(*each, "monsters") for each in room.monsters.items()]
            monsters += (Posting(*each, "maybe") for each in room.maybe.items())
            place, words = source.place_of(start.paragraph), start.paragraph.text
            lead = words[: len(words) - len(start.rest)]
            offers.append(Offer(place, room.key, room.title, lead, words, monsters, room.doubts))
        return offers
