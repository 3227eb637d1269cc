"""Writes pages to files. Each function returns the files that it wrote."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.jobs.job import Job
from printgen.jobs.rendering import (
    add_reprint,
    players_named,
    render_calibration,
    render_one,
    render_packet,
    rendering,
)
from printgen.support import limits
from printgen.support.files.output_folders import claim, free_folder
from printgen.support.files.ownership import stale_pictures
from printgen.support.files.saving import save_output
from printgen.support.options import Request
from printgen.support.problems import WrongUsage, refusal

if TYPE_CHECKING:
    from printgen.adventure.adventure import Adventure
    from printgen.maps.plan import Floor
    from printgen.pdf.imposition.reprint import Likeness

OUTPUT = Path("output")


def _save(job: Job, files: Mapping[Path, bytes], stale: Sequence[Path] = ()) -> list[Path]:
    job.told += save_output(files, job.inputs, stale=stale, force=job.force)
    return list(files)


def _picture_folder(output: Path | None, name: str) -> Path:
    if output is None:
        return OUTPUT / name
    return output.with_suffix("") if output.suffix.lower() in (".pdf", ".png") else output


def _pdf_path(output: Path | None, name: str) -> Path:
    """No other kind of file is ever written over."""
    if output and output.suffix.lower() == ".pdf":
        return output
    if output is None or output.is_dir():
        return (output or OUTPUT) / f"{name}.pdf"
    if output.suffix.lower() == ".png":
        raise WrongUsage("the name after -o must end in .pdf; for pictures, add --format png")
    raise WrongUsage("the name after -o must end in .pdf")


def _in_play(job: Job) -> "Adventure":
    from printgen.adventure.in_play.cutting import in_play

    return in_play(job.load())


def write_packet(
    job: Job, output: Path = OUTPUT, only: Sequence[str] = (), printed: Sequence["Likeness"] | None = None
) -> list[Path]:
    """Writes the packet into the adventure's own folder under `output`.

    The things of `only` some players go in a folder inside that. Leaves not yet `printed` get a file too.
    """
    from printgen.model.names import slug
    from printgen.model.parts import FILES, PDF_NAMES

    adventure = job.load()
    home = output / adventure.slug
    if adventure.named_after:
        home = free_folder(home, adventure.named_after)
    folder, players = home, players_named(job, adventure, only)
    if players:
        folder /= slug(" ".join(["for", *(each.label for each in players)]))
    printout = render_packet(job, adventure, only=players)
    if printed is not None:
        add_reprint(job, printout, adventure, printed)
    files = {folder / name: data for name, data in printout.files.items()}
    if adventure.options.format == "png":
        stale = [path for kind in FILES for path in stale_pictures(folder / kind, kind, files)]
    else:
        stale = [folder / name for name in PDF_NAMES if folder / name not in files]
    written = _save(job, files, stale)
    if adventure.named_after:
        claim(home, adventure.named_after)
    job.stacks = printout.stacks
    job.told += printout.turning(adventure.options)
    return written


def write_pieces(
    job: Job, adventure: "Adventure", request: Request, output: Path | None, name: str
) -> list[Path]:
    """Writes one kind of piece, as a PDF or a folder of pictures. With no `output`, it has that `name`."""
    if adventure.options.format == "png":
        if request.fillable:
            raise WrongUsage("a picture cannot be --fillable")
        folder = _picture_folder(output, name)
        files = {folder / file: data for file, data in render_one(job, adventure, request).files.items()}
        # A GM who picks a few pictures at a time is collecting them.
        stale = [] if request.only else stale_pictures(folder, request.file, files)
        return _save(job, files, stale)
    target = _pdf_path(output, name)
    printout = render_one(job, adventure, request)
    [pdf] = printout.files.values()
    written = _save(job, {target: pdf})
    job.told += printout.turning(adventure.options)
    return written


def write_one(job: Job, request: Request, output: Path | None) -> list[Path]:
    """Writes one of the packet's files by itself."""
    return write_pieces(job, _in_play(job), request, output, request.file)


def floors_of(job: Job, *, for_players: bool) -> tuple["Adventure", Sequence["Floor"]]:
    """Lays out the map of the rooms in play."""
    from printgen.maps import layout, players
    from printgen.support.prose.markdown import plain_words

    adventure = _in_play(job)
    if not for_players:
        return adventure, layout.lay_out(adventure.dungeon)
    if left_off := players.left_off(adventure.rooms):
        job.told.append(plain_words(left_off))
    return adventure, players.for_players(adventure.dungeon)


def write_map(job: Job, output: Path | None, *, for_players: bool) -> list[Path]:
    """Writes the map alone. The file's name says whether it is a PDF, an SVG or a PNG."""
    from printgen.packet import map_files
    from printgen.support.words import translating

    target = output or OUTPUT / "map.pdf"
    if (kind := target.suffix.lower()) not in (".pdf", ".svg", ".png"):
        raise WrongUsage("-o: the name must end in .pdf, .svg or .png")
    adventure, floors = floors_of(job, for_players=for_players)
    if not floors:
        mend = f"give the rooms `exits`, and keep to {limits.MAP_ROOMS} of them"
        raise refusal(adventure.packet.source.at, "nothing-to-print", "there is no map to draw", mend)
    with translating(adventure.translation):
        if kind == ".svg":
            data = map_files.map_svg(adventure, floors)
        elif kind == ".png":
            data = map_files.map_png(adventure, floors, target.name)
        else:
            with rendering(job, adventure) as render:
                data = map_files.map_pdf(adventure, floors, render)
    return _save(job, {target: data})


def write_calibration(job: Job, output: Path | None) -> list[Path]:
    """Writes the leaf that tests a printer."""
    return _save(job, {_pdf_path(output, "calibrate"): render_calibration(job)})
