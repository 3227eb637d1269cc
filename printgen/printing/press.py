"""Parts in, the bytes of files out. Nothing is written here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.files.ownership import picture_marks, stale_pictures
from printgen.imposition.binding import Book, Section, bind
from printgen.imposition.layout import Layout, Leaf
from printgen.imposition.pdf import write_pdf
from printgen.model.names import slug
from printgen.pieces import printer
from printgen.pieces.look import look_of
from printgen.pieces.part import Part
from printgen.pieces.studio import Studio
from printgen.printing.mounting import check_quantity, grid_for, mount
from printgen.problems import NOWHERE, Mistake, ProblemError, Problems
from printgen.rendering.piece import Face, Piece
from printgen.rendering.renderer import Workshop, render

# The `packet:` keys that could be the cause of a mistake in laying out the paper.
_SETTINGS = {"too-big": ("card_size", "bookmark_size", "paper"), "back-offset": ("back_offset",)}


@dataclass(frozen=True)
class Output:
    files: dict[Path, bytes]
    stale: Sequence[Path] = ()  # what an earlier run wrote, and this one has no use for


def wanted(part: Part) -> Part:
    return replace(part, items=[item for item in part.items if item.copies])


class Press:
    def __init__(self, studio: Studio, workshop: Workshop, problems: Problems) -> None:
        self._studio, self._workshop, self._problems = studio, workshop, problems
        self._options = studio.options
        self._look = look_of(studio.adventure, studio.options)
        self._faces: dict[Piece, list[Face]] = {}
        self._ruler: Piece | None = None

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            typed = self._studio.adventure.packet.source.fields
            at = next((typed[key] for key in _SETTINGS.get(mistake.code, ()) if key in typed), NOWHERE)
            self._problems.mistake(at, mistake)
            raise ProblemError(self._problems) from None

    def render(self, parts: Sequence[Part]) -> None:
        """What cannot go on the paper is refused first, since rendering is the slow step."""
        with self._reporting():
            for part in parts:
                check_quantity(part)
                if grid_for(part, self._options):
                    self._ruler = printer.ruler(self._studio)
        pieces = [piece for part in parts for piece in part.pieces] + ([self._ruler] if self._ruler else [])
        new = [piece for piece in pieces if piece not in self._faces]
        self._faces |= render(new, self._look, self._workshop, self._problems)

    def faces(self, piece: Piece) -> list[Face]:
        return self._faces[piece]

    def book(self, parts: Sequence[Part], *, one_job: bool = False, after_pages: int = 0) -> Book:
        """With `one_job`, every page is portrait, so that the whole file goes through a printer at once.

        `after_pages` leaves room at the front, for counting leaves before the cover is made.
        """
        options, ruler = self._options, self._faces[self._ruler][0] if self._ruler else None
        with self._reporting():
            sections = [mount(part, self._faces, options, ruler) for part in parts]
        if after_pages:
            sections.insert(0, Section("", [Leaf(Layout(options.paper))] * after_pages, shares_leaves=True))
        two_sided = any(section.two_sided for section in sections)
        if one_job and options.impose:
            return bind(sections, two_sided=options.backs == "duplex", portrait=True)
        return bind(sections, two_sided=two_sided and not one_job, portrait=False)

    def pdf(self, book: Book, what: str, *, fillable: bool = False) -> bytes:
        packet, options = self._studio.adventure.packet, self._options
        title = f"{packet.title or self._studio.system.title}: {what}"
        return write_pdf(
            book, title, packet.language, options.flip if options.impose else "long", fillable=fillable
        )

    def pictures(self, parts: Sequence[Part], folder: Path, kind: str) -> Output:
        """One of each face, numbered so that the files sort in order and never share a name."""
        from printgen.imposition.png import draw_face

        items = [item for part in parts for item in part.items]
        faces: dict[Path, Face] = {}
        for number, item in enumerate(items, 1):
            stem = f"{number:0{max(len(str(len(items))), 2)}}-{slug(item.label)}".rstrip("-")
            for page, face in enumerate(self._faces[item.front], 1):
                faces[folder / (f"{stem}.png" if page == 1 else f"{stem}-{page}.png")] = face
            if item.back:
                faces[folder / f"{stem}-back.png"] = self._faces[item.back][0]
        with self._reporting():
            files = {
                path: draw_face(face, self._options.dpi, picture_marks(kind, path.name))
                for path, face in faces.items()
            }
        return Output(files, stale_pictures(folder, kind, files))
