"""The paragraphs of a Markdown file or of kept pages, with the place of each."""

from collections.abc import Collection
from functools import lru_cache
from math import dist

from printgen.adventure.editing.missed_rooms import Whereabouts
from printgen.importing.readers.manuscript import Manuscript, Paragraph
from printgen.importing.readers.tidying import tidy

ACROSS = 3  # how much further a step across a page counts than a step down it
MOST_PARAGRAPHS = 40  # of a room whose end nothing marks


class Original:
    """What the importer's readers make of it."""

    def __init__(self, manuscript: Manuscript) -> None:
        tidy(manuscript)
        self._lines = manuscript.lines
        self.paragraphs = [each for each in manuscript.paragraphs if each.kind != "picture"]

    def place_of(self, paragraph: Paragraph) -> Whereabouts:
        """A page and a spot on it, or else a line."""
        line = paragraph.at.line or 0
        if placed := self._lines.get(line):
            return Whereabouts(page=placed[0].page, spot=placed[0].spot)
        return Whereabouts(line)

    def _nearest_line(self, place: Whereabouts) -> int:
        x, y = place.spot
        distances = (
            (dist((ACROSS * x, y), (ACROSS * each.spot[0], each.spot[1])), number)
            for number, placed in self._lines.items()
            for each in placed
            if each.page == place.page
        )
        return min(distances, default=(0, 0))[1]

    def index_at(self, place: Whereabouts) -> int | None:
        """Returns which paragraph is there."""
        line = self._nearest_line(place) if place.page else place.line
        starts = [each.at.line or 0 for each in self.paragraphs]
        above = [start for start in starts if 0 < start <= line]
        return starts.index(max(above)) if above else None

    def room_from(self, first: int, starts: Collection[int | None]) -> list[Paragraph]:
        """A room ends at the next one's start, or at a heading as high as its own."""
        room = [self.paragraphs[first]]
        for index, paragraph in enumerate(self.paragraphs[first + 1 : first + MOST_PARAGRAPHS], first + 1):
            if index in starts or 0 < paragraph.level <= (room[0].level or paragraph.level):
                break
            room.append(paragraph)
        return room


def markdown_source(text: str) -> Original:
    """Reads an adventure's Markdown as an import would."""
    from printgen.importing.readers.markdown import read_markdown

    read_markdown(text, manuscript := Manuscript(""))
    return Original(manuscript)


@lru_cache(maxsize=1)
def kept_source(pdf: bytes) -> Original:
    """Reads kept pages as an import would."""
    from printgen.importing.readers.pdf.reading import read_pdf

    read_pdf(pdf, manuscript := Manuscript(""), may_be_a_scan=True)
    return Original(manuscript)
