"""Pieces in, their faces out: each distinct piece is rendered once, or taken from the cache."""

import math
import os
import re
import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from zlib import crc32

from printgen.files.saving import cannot_write
from printgen.problems import Position, Problems, counted, quoted
from printgen.rendering.cache import Cache
from printgen.rendering.piece import Chunk, Face, Form, Look, Piece

# Markup that takes about as long to render as a worker takes to start: some 40 cards.
WORTH_A_WORKER = 30_000


def _unseen(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Workshop:
    """How rendering is done. None of it changes what is printed."""

    cache: Cache | None = None
    parallel: bool = False
    progress: Callable[[int, int], None] = _unseen


def batches(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """A batch ends where a piece's own text says so, so an edit or an insertion disturbs only its own."""
    open_batches: dict[Form, list[Piece]] = {}
    closed = []
    for piece in dict.fromkeys(pieces):
        batch, usual = open_batches.setdefault(piece.form, []), piece.form.batch
        batch.append(piece)
        at_a_seam = len(batch) >= usual // 2 and crc32(piece.html.encode()) % max(usual // 2, 1) == 0
        if at_a_seam or len(batch) >= 2 * usual:
            closed.append(open_batches.pop(piece.form))
    return closed + list(open_batches.values())


def _rendered(
    jobs: Sequence[list[Piece]], look: Look, parallel: bool
) -> Generator[tuple[int, Chunk], None, None]:
    if not jobs:
        return
    from printgen.rendering import pool

    shares = sum(len(piece.html) for job in jobs for piece in job) // WORTH_A_WORKER
    if parallel and (workers := min(pool.spare_cores(), len(jobs) - 1, math.isqrt(shares))):
        yield from pool.render_shared(jobs, look, workers)
    else:
        yield from ((number, pool.render_here(job, look)) for number, job in enumerate(jobs))


@contextmanager
def _scratch_room() -> Iterator[None]:
    """WeasyPrint copies each font into the temporary folder."""
    try:
        yield
    except OSError as error:
        place = error.filename or os.path.join(tempfile.tempdir or "the temporary folder", "weasyprint-…")  # noqa: PTH118
        raise cannot_write(error, place, "set TMPDIR to a folder that you may write in") from None


def render(
    pieces: Iterable[Piece], look: Look, workshop: Workshop, problems: Problems
) -> dict[Piece, list[Face]]:
    """Raises `ProblemError` if any piece cannot be printed whole."""
    jobs, cache = batches(pieces), workshop.cache
    keys = [cache.key(job, look) if cache else "" for job in jobs]
    chunks = {n: chunk for n, key in enumerate(keys) if cache and (chunk := cache.get(key))}
    missing = [number for number in range(len(jobs)) if number not in chunks]
    total, done = sum(len(jobs[number]) for number in missing), 0
    workshop.progress(done, total)
    with (
        _scratch_room(),
        closing(_rendered([jobs[number] for number in missing], look, workshop.parallel)) as results,
    ):
        for place, chunk in results:
            chunks[missing[place]] = chunk
            done += len(chunk.pages)
            workshop.progress(done, total)
            if cache:
                cache.put(keys[missing[place]], chunk)
    if cache and missing:
        cache.trim()

    faces: dict[Piece, list[Face]] = {}
    for number, job in enumerate(jobs):
        chunk, first = chunks[number], 0
        _report(job, chunk, look, problems)
        for piece, pages in zip(job, chunk.pages, strict=True):
            size, bleed = piece.form.size, piece.form.bleed
            faces[piece] = [Face(chunk.pdf, first + n, size, bleed, blanks) for n, blanks in enumerate(pages)]
            first += len(pages)
    problems.stop_on_error()
    return faces


def _report(job: list[Piece], chunk: Chunk, look: Look, problems: Problems) -> None:
    for said in chunk.css_warnings:
        place = re.search(r" at (\d+):(\d+)", said)
        at = Position(look.style.at.file, *map(int, place.groups() if place else ()))
        problems.warning(at, "bad-css", said.rstrip("."), "mend that rule, or take it out")
    for piece, pages in zip(job, chunk.pages, strict=True):
        if len(pages) > 1 and piece.form.overflow == "continue":
            noun = piece.form.kind.split()[0]
            cause = (
                f"{quoted(piece.title)} does not fit one {noun} at {piece.form.least:g} pt, "
                f"and runs on to {counted(len(pages) - 1, 'continuation')}"
            )
            problems.warning(
                piece.at, "continued", cause, "shorten it or print it larger, if you want just one"
            )
    for number, code, said in chunk.faults:
        piece = job[number]
        if code == "does-not-fit":
            room = f"{piece.form.kind.replace('-', ' ')} of {piece.form.size}"
            cause = f"{quoted(piece.title)} does not fit a {room}, even at {piece.form.least:g} pt"
            if said in look.tables:
                header, at = look.tables[said]
                cause += f": its table {quoted(header)} is too wide"
                problems.error(at, code, cause, "give that table fewer columns or shorter words")
                continue
            styled = f", or see whether {look.style.at.file} is the cause" if look.style.path else ""
            problems.error(piece.at, code, cause, f"shorten its text, or choose a larger size{styled}")
            continue
        pictures = [picture for digest, picture in look.pictures.items() if digest in piece.html]
        picture = next((each for each in pictures if each.digest in said), pictures[0] if pictures else None)
        what = quoted(picture.path.name if picture else piece.title)
        cause = f"{what} cannot be drawn whole ({re.sub(r'(picture|dots):[0-9a-fx/]+', 'it', said)[:200]})"
        problems.error(picture.at if picture else piece.at, code, cause, "save the picture again as a PNG")
