"""Handouts: which map each is, which room it is in, and the further pages of one that is a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.adventure.loading.entries.loose_lines import with_its_map
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.markdown_records import UnderAHeading
from printgen.adventure.loading.syntax.nodes import Node
from printgen.maps.checks import check_which_map
from printgen.maps.layout import dungeon_of
from printgen.model.corridors import Corridor
from printgen.model.pages import Handout, Room
from printgen.model.places import WHICH_MAP
from printgen.support import limits
from printgen.support.problems import Problems


def _with_its_pages(handout: Handout, problems: Problems) -> Handout:
    if not handout.image or handout.image.kind != "pdf":
        return handout
    from printgen.support.pictures.pdf import page_sizes

    first, pictures = handout.image, []
    _, *sizes = page_sizes(first.path, first.data)
    if len(sizes) >= limits.HANDOUT_PAGES:
        cause = (
            f"this PDF has {len(sizes) + 1} pages, and only the first {limits.HANDOUT_PAGES} are handed out"
        )
        problems.warning(first.at, "limit", cause, "save the pages that you want as a PDF of their own")
    for page, size in enumerate(sizes[: limits.HANDOUT_PAGES - 1], 1):
        pictures.append(replace(first, digest=f"{first.digest}p{page}", size=size, page=page))
    return handout.model_copy(update={"further_pages": tuple(pictures)})


def read_handouts(
    reader: Reader, nodes: Sequence[Node], rooms: Sequence[Room], corridors: Sequence[Corridor]
) -> tuple[Handout, ...]:
    """Returns those that are sound, and reports the rest."""

    def check_map(typed: str) -> None:
        if which := WHICH_MAP.read(typed):
            check_which_map(which, dungeon_of(rooms, corridors))

    def read(node: Node) -> Iterator[Handout]:
        room = None
        if isinstance(node, UnderAHeading) and node.entry.is_in_that_room:
            room = node.entry.after_room
        record = reader.record(Handout, with_its_map(node, check_map, reader.problems))
        if handout := reader.entry(Handout, record, room_at=room and room.heading.at):
            yield _with_its_pages(handout, reader.problems)

    return tuple(handout for node in nodes for handout in read(node))
