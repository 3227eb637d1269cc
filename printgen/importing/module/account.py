"""What an import of a module says at its end: what it found, is unsure of, and dropped."""

from collections import Counter
from dataclasses import dataclass, field, replace

from printgen.adventure.adventure import Adventure
from printgen.support.mends import Mend
from printgen.support.problems import Problem, counted, listed, quoted


@dataclass
class Account:
    """Gathers as the import goes."""

    dropped: Counter[str] = field(default_factory=Counter)
    pages: dict[str | None, dict[int, int] | None] = field(default_factory=dict)  # as a manuscript's, by file

    def placed(self, problem: Problem) -> Problem:
        """A PDF has pages, and HTML or a DOCX no lines that are worth naming."""
        if (pages := self.pages.get(problem.file)) is None:
            return problem
        page = f"page {pages[problem.line]}: " if problem.line in pages else ""
        return replace(problem, line=None, column=None, message=page + problem.message)

    def told(self, adventure: Adventure | None, pictures: int, *, is_a_pdf: bool) -> list[str | Mend]:
        """The account, a line at a time."""
        lines: list[str | Mend] = []
        if adventure:
            packet = adventure.packet
            counts = {
                "room": len(adventure.rooms),
                "section": sum(bool(page.title) for page in adventure.gm_pages),
                "monster": len(adventure.bestiary),
                "item": len(adventure.own_gear),
                "roll table": len(adventure.roll_tables),
                "picture": pictures,
            }
            found = [counted(count, noun) for noun, count in counts.items() if count or noun == "room"]
            by = f" by {packet.author}" if packet.author else ""
            level = f", for level {packet.level}" if adventure.game.levels else ""
            terms = f" ({packet.credits})" if packet.credits else ""
            lines.append(f"Found {quoted(packet.title)}{by}{terms}{level}: {listed(found, 'and')}.")
            if any(room.draft for room in adventure.rooms):
                left = (
                    "Any room may be wrong, so each is a draft, with no verdict until you have proofread it"
                )
                lines.append(Mend(f"{left}.", in_a_terminal=f"{left}: `printgen edit` makes that quick."))
        if adventure and adventure.module_pdf:
            lines.append(f"Kept {counted(len(adventure.module_pdf.kept), 'page')}, with nothing dropped.")
            return lines
        dropped = [f"{what} ({count})" for what, count in self.dropped.items() if count]
        lines.append(f"Dropped {'; '.join(dropped) or 'no text'}.")
        if is_a_pdf and len(self.pages) == 1:
            offer = "To print the PDF's own pages, with the game in the margin,"
            lines.append(Mend(f"{offer} keep them.", in_a_terminal=f"{offer} add --keep-pages."))
        return lines
