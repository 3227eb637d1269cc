"""Deals with what a typesetter adds: running heads, folios, drop capitals and the labels of maps."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from printgen.importing.readers.pdf.figures import Figure, is_prose
from printgen.importing.readers.pdf.order import stanzas_of
from printgen.importing.readers.pdf.scraps import Scrap
from printgen.importing.styled import Styled
from printgen.support.pdf_page import Area

MARGIN = 0.1  # of a page's height, where running heads and folios stand
_FOLIO = re.compile(r"(?i)\W*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d+)?\W*")
_STARTS_WITH_A = re.compile(
    "after|ancient|although|an|as|at|all|along|above|across|around|another|any|anyone|among|against|about"
    "|adventurers?|and|ahead|atop"
)


@dataclass
class FoundPage:
    """One page of the PDF, as it was found."""

    number: int
    area: Area
    scraps: list[Scrap]
    rules: list[Area]
    figures: list[Figure]
    turn: int = 0  # clockwise, that brought its text upright
    is_scattered: bool = False  # its text is dotted about, as labels are on a map


def _has_a_neighbour(scrap: Scrap, page: FoundPage) -> bool:
    return any(
        abs(other.baseline - scrap.baseline) < 2
        and 0 < other.area.left - scrap.area.right < 4 * scrap.size
        and len(other.words) > 3
        for other in page.scraps
    )


def drop_running_heads(pages: Sequence[FoundPage], body: float) -> int:
    """Takes out what recurs at the pages' edges, and returns how many lines went."""

    def pattern(scrap: Scrap) -> tuple[str, int]:
        return " ".join(sorted(re.findall(r"[^\W\d]+", scrap.words.text.lower()))), round(scrap.baseline / 4)

    found_on = defaultdict(set)
    in_margins = []
    for page in pages:
        margin, baselines = MARGIN * page.area.height, [scrap.baseline for scrap in page.scraps]
        for scrap in page.scraps:
            is_outermost = min(scrap.baseline - min(baselines), max(baselines) - scrap.baseline) < 3
            from_the_edge = min(scrap.baseline, page.area.bottom - scrap.baseline)
            if scrap.is_turned or from_the_edge < margin * (1.8 if is_outermost else 1):
                in_margins.append((page, scrap, is_outermost))
                found_on[pattern(scrap)].add(page.number)
    heads = set()
    for page, scrap, is_outermost in in_margins:
        # Two pages may well end on the same stat line, but that is set at the body's size.
        often = 2 if scrap.size < body or len(pages) < 3 else min(max(len(pages) // 2, 3), 6)
        is_numbered = re.match(r"(?:Room|Area) \d|\d+\w?[.:)] ", scrap.words.text)
        times = len(found_on[pattern(scrap)])
        if _FOLIO.fullmatch(scrap.words.text):
            is_a_head = is_outermost and (times > 1 or not _has_a_neighbour(scrap, page))
        else:
            is_a_head = scrap.size < 1.4 * body and times >= often and not is_numbered
        if is_a_head:
            heads.add(scrap)
    # A head that names its chapter may come only once, but it stands where the others do.
    places = Counter((scrap.size, round(scrap.baseline)) for scrap in heads if scrap.size != body)
    heads |= {scrap for _, scrap, _ in in_margins if places[scrap.size, round(scrap.baseline)] > 1}
    for page in pages:
        page.scraps = [scrap for scrap in page.scraps if scrap not in heads]
    return len(heads)


def join_drop_capitals(page: FoundPage, spelt: Counter[str]) -> None:
    """Puts each large first letter back on its word."""
    for capital in [scrap for scrap in page.scraps if re.fullmatch('[“"]?[A-Z]', scrap.words.text)]:
        area = capital.area
        beside = [
            scrap
            for scrap in page.scraps
            if capital.size > 1.5 * scrap.size
            and -scrap.size < scrap.area.left - area.right < 2 * scrap.size
            and area.top - scrap.size < scrap.baseline < area.bottom + scrap.size
        ]
        if not beside:
            continue
        line = min(beside, key=lambda scrap: scrap.baseline)
        letter = capital.words.text
        word = (letter[-1] + re.split(r"\W", line.words.text)[0]).lower()
        is_a_word = letter[-1] == "A" and not (spelt[word] or _STARTS_WITH_A.fullmatch(word))
        opening = Styled.of(f"{letter} " if is_a_word else letter, line.words.faces[0])
        line.words = Styled.joined([opening, line.words])
        for scrap in beside:
            scrap.area = scrap.area._replace(left=area.left)
        page.scraps.remove(capital)


def drop_labels(page: FoundPage) -> int:
    """Takes the labels of a picture out of the text, since the picture shows them."""
    if not page.figures:
        return 0
    labels = set()
    for stanza in stanzas_of(page.scraps):
        under = [figure for figure in page.figures if figure.area.holds(stanza.area)]
        if not under or is_prose(stanza):
            continue
        is_text_too = all(each.is_behind_text or each.area.size > 0.85 * page.area.size for each in under)
        is_a_key = all(len(line.words) < 4 and not _has_a_neighbour(line, page) for line in stanza.lines)
        if is_a_key or not is_text_too:
            labels.update(stanza.lines)
    page.scraps = [scrap for scrap in page.scraps if scrap not in labels]
    return len(labels)
