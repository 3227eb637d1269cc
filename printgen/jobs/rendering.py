"""Turns an adventure into pages, in memory."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.jobs.job import Job
from printgen.support import limits
from printgen.support.files.reading import Inputs
from printgen.support.options import Request
from printgen.support.problems import NOWHERE, Mistake, Position, ProblemError, WrongUsage, refusing

if TYPE_CHECKING:
    from printgen.adventure.adventure import Adventure
    from printgen.adventure.forecasts.wording import Forecasts
    from printgen.model.creatures import Pregen
    from printgen.packet.printout import Printout
    from printgen.pdf.imposition.layout import Layout
    from printgen.pdf.imposition.reprint import Likeness
    from printgen.pdf.rendering.sides import Render

# The `packet:` keys that could be the cause of a mistake in laying out the paper.
_SETTINGS = {
    "too-big": ("card_size", "bookmark_size", "paper"),
    "back-offset": ("back_offset",),
    "nothing-to-print": ("include", "exclude"),
}


@contextmanager
def rendering(job: Job, adventure: "Adventure") -> Iterator["Render"]:
    """Gives what renders sides in the adventure's look and words. A `Mistake` becomes the job's error."""
    from printgen.packet.pieces.look import look_of
    from printgen.pdf.rendering.renderer import Renderer
    from printgen.support.words import translating

    renderer = job.renderer or Renderer()
    look, render = look_of(adventure), partial(renderer.render, progress=job.progress)
    renderer.warm_up(look)
    if job.recent:
        render = partial(job.recent.render, render=render)
    try:
        with translating(adventure.translation):
            yield partial(render, look=look, problems=job.problems)
    except Mistake as mistake:
        typed = adventure.packet.source.fields
        places = (typed[key] for key in _SETTINGS.get(mistake.code, ()) if key in typed)
        job.problems.mistake(next(places, NOWHERE), mistake)
        job.problems.stop_on_error()


def forecasts_of(job: Job, adventure: "Adventure") -> "Forecasts":
    """What the book says of each fight. A packet with no rooms in it needs none."""
    from printgen.adventure.forecasts.forecast import fight_views
    from printgen.pdf.rendering.renderer import Renderer
    from printgen.support.words import translating

    if not (adventure.packet.has("encounters") or adventure.has_run_sheet):
        return {}
    renderer = job.renderer or Renderer()
    with translating(adventure.translation):
        return fight_views(adventure, renderer.store, renderer.share)


def _warn_of_kept_pages(job: Job, adventure: "Adventure") -> None:
    if adventure.keeps_pages:
        from printgen.packet.book.kept.windows import warn_of_kept_pages

        warn_of_kept_pages(adventure, job.problems)


def render_packet(
    job: Job,
    adventure: "Adventure",
    files: Collection[str] | None = None,
    *,
    only: Sequence["Pregen"] = (),
    forecasts: "Forecasts | None" = None,
) -> "Printout":
    """Renders the packet, or `only` some players' things. Any but the `files` named are just laid out."""
    from printgen.adventure.in_play.cutting import in_play
    from printgen.packet.contents import contents_of, for_players, sides_of
    from printgen.packet.pieces.look import look_of
    from printgen.packet.pieces.standees import warn_of_too_few

    with rendering(job, adventure) as render:
        look, adventure = look_of(adventure), in_play(adventure)
        if only:
            adventure = for_players(adventure, only, job.options)
        if adventure.packet.has("standees"):
            warn_of_too_few(adventure, job.problems)
        contents = contents_of(adventure, only)
        sides = sides_of(adventure, contents)
        if job.renderer and not job.recent:
            job.renderer.begin(sides, look)
        # The workers are busy by now, so this is the time to import the book.
        from printgen.packet.whole import print_packet

        _warn_of_kept_pages(job, adventure)
        if forecasts is None:
            forecasts = forecasts_of(job, adventure)
        return print_packet(adventure, forecasts, contents, render, files)


def render_one(job: Job, adventure: "Adventure", request: Request) -> "Printout":
    """Renders one kind of piece."""
    with rendering(job, adventure) as render:
        if request.file == "book":
            from printgen.packet.whole import print_book

            _warn_of_kept_pages(job, adventure)
            return print_book(adventure, forecasts_of(job, adventure), render)
        from printgen.packet.single import print_one

        return print_one(adventure, request, render, job.problems)


def render_opening(job: Job, adventure: "Adventure") -> "Printout":
    """The book's first pages, which take no longer for a long adventure."""
    from printgen.packet.whole import opening

    with rendering(job, adventure) as render:
        return opening(adventure, render)


def render_first_rooms(job: Job, adventure: "Adventure") -> "Printout":
    """A few pages by which to judge an import. They are laid out, and not written."""
    from printgen.packet.first_pages import first_rooms

    return render_packet(job, first_rooms(adventure), files=())


def render_specimen(job: Job) -> "Layout":
    """The front of the first monster's card, by which to choose a look."""
    from printgen.packet.pieces.cards import monster_cards
    from printgen.pdf.imposition.layout import alone

    adventure = job.load()
    with rendering(job, adventure) as render:
        front = next(monster_cards(adventure)).front
        return alone(render([front])[front][0])


def render_calibration(job: Job) -> bytes:
    """Returns the PDF that tests a printer."""
    from printgen.packet.single import print_calibration

    adventure = job.load()
    with rendering(job, adventure) as render:
        printout = print_calibration(adventure, render)
    job.told += printout.turning(adventure.options)
    return printout.files["calibrate"]


def players_named(job: Job, adventure: "Adventure", labels: Sequence[str]) -> tuple["Pregen", ...]:
    """Returns those whose things are `only` wanted."""
    from printgen.adventure.seating import pregens_named

    with job.problems.catching(NOWHERE, "the choice of a player"):
        return pregens_named(adventure.pregens, labels) if labels else ()
    raise ProblemError(job.problems)


def printed_leaves(packet: Path, data: bytes | None = None) -> Sequence["Likeness"]:
    """Reads an earlier packet. It is none of the job's inputs, since it may be about to be replaced."""
    from printgen.packet.reprinting import leaves_of

    with refusing(Position(str(packet))):
        return leaves_of(Inputs().read(packet, limits.MODULE_BYTES) if data is None else data)


def add_reprint(
    job: Job, printout: "Printout", adventure: "Adventure", printed: Sequence["Likeness"]
) -> None:
    """Adds a file of the leaves that are not among those `printed`, if there are any."""
    from printgen.packet.reprinting import add_what_changed

    if adventure.options.format == "png":
        raise WrongUsage("pictures have no leaves, so they cannot be compared with a packet")
    job.told.append(add_what_changed(printout, adventure, printed))
