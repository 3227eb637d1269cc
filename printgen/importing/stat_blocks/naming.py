"""A stat block's name: from the words before it, or else from the heading above."""

from printgen.importing.english.name_phrases import LOOK_BACK, SURE, name_before
from printgen.importing.english.titles import cleaned, looks_like_a_name
from printgen.importing.styled import Styled
from printgen.importing.text import RunningText

LINES_ABOVE = 16


def name_above(page: RunningText, line: int, floor: int) -> str:
    """The nearest heading or title above `line`, and below `floor`, where the last block ended."""
    above = [each for each in reversed(page.lines[max(floor + 1, line - LINES_ABOVE) : line]) if each.text]
    for place, each in enumerate(above):
        cells = [cell for cell in each.cells if cell]
        if len(cells) == 2 and cells[0].lower().rstrip(":") in ("name", "monster"):
            text = cells[-1]
        else:
            text = " ".join(cells)
        # The last line of a paragraph may be one capitalised word.
        ends_prose = (
            place + 1 < len(above)
            and above[place + 1].number == each.number - 1
            and _unfinished(above[place + 1].text)
        )
        is_a_heading = each.heading and len(text) <= 100 and cleaned(text)
        if is_a_heading or (looks_like_a_name(text, strictly=True) and not ends_prose):
            return cleaned(text)
        if each.bold and each.text.startswith(each.bold[0]) and place < 2 and cleaned(each.bold[0]):
            return cleaned(each.bold[0])
    return next((cleaned(each.text) for each in above if looks_like_a_name(each.text, strictly=False)), "")


def _unfinished(text: str) -> bool:
    return len(text) > 30 and text.split()[-1].isalpha() and text.split()[-1].islower()


def _lead(page: RunningText, start: int, after: int) -> Styled:
    """Returns the words before a block. A PDF may have broken the line among them."""
    line = page.line_at(start)
    upper, own = page.lines[max(line - 1, 0)], page.text[page.starts[line] : start]
    is_broken = own.strip() and upper.text[-1:].isalpha() and not looks_like_a_name(upper.text, strictly=True)
    top = line - 1 if line and not upper.heading and (is_broken or _unfinished(upper.text)) else line
    text = page.text[max(page.starts[top], after, start - LOOK_BACK) : start].replace("\n", " ")
    bold = (each for each in page.lines[line].bold[:20] if each in text)
    return Styled.of(text).restyled(
        (text.rfind(each), text.rfind(each) + len(each), {"bold": True}) for each in bold
    )


def find_name(page: RunningText, start: int, after: int) -> tuple[str, bool]:
    """The name of the block at `start`, given where the one before it ended; and whether it is a guess."""
    lead = _lead(page, start, after)
    if looks_like_a_name(lead.text.strip(" |:;,.-=(["), strictly=True):
        return cleaned(lead.text), False
    naming = name_before(lead, 0, len(lead), frozenset())
    name = cleaned(naming.name) if naming else ""
    if name and naming and naming.score >= SURE:
        return name, False
    above = name_above(page, page.line_at(start), page.line_at(after) if after >= 0 else -1)
    return above or name, not above
