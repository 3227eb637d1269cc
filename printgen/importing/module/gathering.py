"""Reads all of a module's files as one row of paragraphs."""

from collections.abc import Sequence
from pathlib import Path

from printgen.importing.found import Choices
from printgen.importing.module.module import Module
from printgen.importing.module.pictures import loose_pictures
from printgen.importing.readers.manuscript import Manuscript, Paragraph
from printgen.importing.readers.reading import Volume, read_manuscript
from printgen.importing.styled import Styled
from printgen.support.files.reading import MARKDOWN, shown_name
from printgen.support.problems import Position, Problems


def _manuscripts(volumes: Sequence[Volume], choices: Choices, problems: Problems) -> dict[Volume, Manuscript]:
    """A note that another has taken in is not read twice."""
    manuscripts: dict[Volume, Manuscript] = {}
    embedded: set[Path] = set()
    for volume in volumes:
        with problems.catching(Position(shown_name(volume.path))):
            manuscripts[volume] = read_manuscript(volume, choices, problems, embedded)
    outermost = {volume: each for volume, each in manuscripts.items() if volume.path not in embedded}
    return outermost or manuscripts


def _give_a_heading(manuscript: Manuscript, path: Path) -> None:
    """A site's page, or an Obsidian note, has its heading outside its text."""
    has_one = manuscript.paragraphs and manuscript.paragraphs[0].kind == "heading"
    if path.suffix.lower() in MARKDOWN and not has_one:
        words = Styled.of(manuscript.facts.pop("title", "") or path.stem)
        manuscript.paragraphs.insert(0, Paragraph("heading", words, manuscript.at(1), level=2))


def gather(
    module: Module, volumes: Sequence[Volume], choices: Choices, problems: Problems
) -> tuple[list[Paragraph], dict[str, str]]:
    """Returns the paragraphs, and what the files say of themselves. The pictures go into the album."""
    manuscripts = _manuscripts(volumes, choices, problems)
    paragraphs, facts = list[Paragraph](), dict[str, str]()
    for number, (volume, manuscript) in enumerate(manuscripts.items()):
        if len(manuscripts) > 1:
            _give_a_heading(manuscript, volume.path)
        is_from_a_folder = volume.path not in module.paths
        if number == 0 and is_from_a_folder:
            shown = [paragraph for each in manuscripts.values() for paragraph in each.paragraphs]
            manuscript.paragraphs[1:1] = loose_pictures(volume, shown)
        paragraphs += module.album.take(manuscript, volume, problems)
        module.account.pages[manuscript.file] = manuscript.pages
        module.lines = module.lines or manuscript.lines
        module.account.dropped += manuscript.dropped
        facts = manuscript.facts | facts
    return paragraphs, facts
