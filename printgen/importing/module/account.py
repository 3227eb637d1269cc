"""What an import of a module says at its end: what it found, guessed and dropped."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from printgen.adventure.adventure import Adventure
from printgen.support.problems import Position, Problem, counted, listed, quoted

MOST_PLACES = 30


@dataclass
class Account:
    """Gathers as the import goes."""

    dropped: Counter[str] = field(default_factory=Counter)
    guesses: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    pages: dict[str | None, dict[int, int] | None] = field(default_factory=dict)  # as a manuscript's, by file

    def placed(self, problem: Problem) -> Problem:
        """A PDF has pages, and HTML or a DOCX no lines that are worth naming."""
        if (pages := self.pages.get(problem.file)) is None:
            return problem
        page = f"page {pages[problem.line]}: " if problem.line in pages else ""
        return replace(problem, line=None, column=None, message=page + problem.message)

    def guess(self, what: str, at: Position, detail: str = "") -> None:
        pages = self.pages.get(at.file)
        place = f"line {at.line}" if pages is None else f"page {pages[at.line]}" if at.line in pages else ""
        place = f"{at.file} {place}".strip() if len(self.pages) > 1 else place
        self.guesses[what].append(f"{detail} ({place})" if detail and place else detail or place)

    def told(self, adventure: Adventure | None, monsters: int, items: int, pictures: int) -> str:
        lines = []
        if adventure:
            packet = adventure.packet
            counts = {
                "room": len(adventure.encounters),
                "section": sum(bool(page.title) for page in adventure.gm_pages),
                "monster": monsters,
                "item": items,
                "roll table": len(adventure.roll_tables),
                "picture": pictures,
            }
            found = [counted(count, noun) for noun, count in counts.items() if count or noun == "room"]
            by = f" by {packet.author}" * bool(packet.author) + f" ({packet.credits})" * bool(packet.credits)
            lines.append(
                f"Found {quoted(packet.title)}{by}, for level {packet.level}: {listed(found, 'and')}."
            )
        for what, places in self.guesses.items():
            shown = list(filter(None, dict.fromkeys(places)))
            more = f", and {len(shown) - MOST_PLACES} more" * (len(shown) > MOST_PLACES)
            lines.append(f"Guessed {what}{': ' * bool(shown)}{', '.join(shown[:MOST_PLACES])}{more}.")
        dropped = [f"{what} ({count})" for what, count in self.dropped.items() if count]
        return "\n".join([*lines, f"Dropped {'; '.join(dropped) or 'no text'}."])
