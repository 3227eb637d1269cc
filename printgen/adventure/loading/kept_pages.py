"""Finds the module's PDF, and checks that each `page` and `spot` is on a page that is kept."""

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.entries.reader import Reader
from printgen.model.creatures import Monster
from printgen.model.kept_pages import ModulePdf
from printgen.model.packet import Packet
from printgen.model.pages import Room
from printgen.support.problems import Problems, unbroken_runs


def module_pdf_of(reader: Reader, packet: Packet) -> ModulePdf | None:
    """Opens the PDF whose pages are kept, if there is one."""
    if not packet.pages:
        return None
    from printgen.adventure.loading.assets.module_pdf import open_module_pdf

    return open_module_pdf(reader, packet.pages)


def _as_spans(pages: tuple[int, ...]) -> str:
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in unbroken_runs(pages))


def check_places(adventure: Adventure, problems: Problems) -> None:
    """Reports each room or monster that points at a page that is not kept."""
    entries: list[Room | Monster] = [*adventure.rooms, *adventure.bestiary]
    pdf, asked = adventure.module_pdf, adventure.packet.pages
    for entry in entries:
        at = entry.source.of("page")
        if entry.spot and not entry.page:
            cause = "this `spot` is on no page, so it is not used"
            problems.warning(entry.source.of("spot"), "bad-page", cause, "add its `page`")
        elif entry.page and not asked:
            cause = "no pages are kept, so this `page` is not used"
            problems.warning(at, "bad-page", cause, "name the module's PDF under `packet`, as `pages`")
        elif entry.page and asked and pdf and entry.page not in pdf.kept:
            cause = f"page {entry.page} is not among the kept pages, which are {_as_spans(pdf.kept)}"
            mend = "count from 1 in the file, whatever is printed on its pages"
            if asked.only:
                mend = f"add it to `only`, or take this {entry.noun}'s page out"
            problems.error(at, "bad-page", cause, mend)
