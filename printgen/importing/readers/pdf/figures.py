"""Finds a page's pictures and drawn maps, and draws each as a viewer would."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from printgen.importing.readers.pdf.order import Stanza
from printgen.support.pdf_page import Area, Shape, shapes_of

SMALLEST = 45  # points each way; anything less is an ornament
SMALLEST_DRAWING, FEWEST_SEGMENTS = 80, 40
GRID = 14  # points: shapes so near one another are one drawing
DOTS_A_POINT, MOST_DOTS = 200 / 72, 4_000_000
FEWEST_DOTS = 8  # across a picture; any fewer are a tint
BEHIND_TEXT, MOSTLY_TEXT = 0.1, 0.45  # the share of a figure that prose covers
LONGEST_LABEL = 4  # words
FEWEST_KEYS = 4  # on a map
_KEY = re.compile(r"\d{1,3}[a-z]?\.?|[A-Z]\d{0,2}")
_BOX_DRAWING = re.compile("[─-╿]")


class Figure(NamedTuple):
    """A picture or a drawing, and where it is."""

    area: Area
    mark: tuple[int, ...]  # the same for an ornament on every page
    dots_a_point: float
    is_behind_text: bool
    is_drawn: bool
    is_a_map: bool = False


def is_prose(stanza: Stanza) -> bool:
    """Whether a stanza is text to be read, and not a map's labels or lines."""
    texts = [line.words.text for line in stanza.lines]
    has_a_long_line = any(len(text.split()) > LONGEST_LABEL for text in texts)
    return has_a_long_line and not _BOX_DRAWING.search("".join(texts))


def _squares(area: Area) -> set[tuple[int, int]]:
    across, down = (range(int(start // GRID), int(end // GRID) + 1) for start, end in (area[::2], area[1::2]))
    return {(x, y) for x in across for y in down}


def _clusters(strokes: Sequence[tuple[Area, int]]) -> Iterator[list[tuple[Area, int]]]:
    left = set().union(*(_squares(area) for area, _ in strokes))
    starting: dict[tuple[int, int], list[tuple[Area, int]]] = {}
    for area, segments in strokes:
        starting.setdefault((int(area.left // GRID), int(area.top // GRID)), []).append((area, segments))
    while left:
        squares = [min(left)]
        left.remove(squares[0])
        for x, y in squares:
            near = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= near
            squares += near
        yield [stroke for square in squares for stroke in starting.get(square, ())]


def _is_a_table(area: Area, stanzas: Sequence[Stanza]) -> bool:
    """A table's words line up, and a map's do not."""
    cells = [each for each in stanzas if area.holds(each.area) and len(each.lines[0].words) > 3]
    worded = (cell for cell in cells if not _BOX_DRAWING.search(cell.lines[0].words.text))
    lined_up = Counter(round(cell.area.left) for cell in worded)
    return sum(count for count in lined_up.values() if count > 2) > len(cells) / 2


def _is_a_stroke(shape: Shape, prose: Sequence[Area], page: Area) -> bool:
    """A page's tint, a rule across it and a frame round some text are no parts of a drawing."""
    area = shape.area
    if shape.kind != raw.FPDF_PAGEOBJ_PATH or not page.holds(area):
        return False
    is_too_large = area.size >= page.size * 0.8 or max(area.width, area.height) >= 2 * page.height
    is_a_rule = area.height < 3 and area.width > page.width / 3
    is_a_frame = shape.detail < FEWEST_SEGMENTS and area.width > SMALLEST and any(map(area.holds, prose))
    return not (is_too_large or is_a_rule or is_a_frame)


def _drawings(shapes: Sequence[Shape], stanzas: Sequence[Stanza], page: Area) -> Iterator[Figure]:
    prose = [stanza.area for stanza in stanzas if is_prose(stanza)]
    strokes = [(shape.area, shape.detail) for shape in shapes if _is_a_stroke(shape, prose, page)]
    lines = (line for stanza in stanzas for line in stanza.lines)
    strokes += [(line.area, 5) for line in lines if _BOX_DRAWING.search(line.words.text)]
    for cluster in _clusters(strokes):
        area, segments = Area.around(area for area, _ in cluster), sum(count for _, count in cluster)
        covered = sum(each.size for each in prose if area.holds(each)) / max(area.size, 1)
        is_broad = min(area.width, area.height) > SMALLEST_DRAWING and segments >= FEWEST_SEGMENTS
        is_long = max(area.width, area.height) > SMALLEST_DRAWING and len(cluster) > FEWEST_SEGMENTS
        if (is_broad or is_long) and covered < MOSTLY_TEXT and not _is_a_table(area, stanzas):
            mark = (round(area.width), round(area.height), segments)
            yield Figure(area.grown(6), mark, DOTS_A_POINT, covered > BEHIND_TEXT, is_drawn=True)


def _picture(shape: Shape, stanzas: Sequence[Stanza]) -> Figure:
    area = shape.area
    covered = sum(each.area.size for each in stanzas if is_prose(each) and area.holds(each.area)) / area.size
    mark = (shape.detail, raw.FPDFImageObj_GetImageDataRaw(shape.handle, None, 0))
    dots_a_point = min(shape.detail / area.width, DOTS_A_POINT)
    return Figure(area, mark, dots_a_point, covered > BEHIND_TEXT, is_drawn=False)


def figures_of(shapes: Sequence[Shape], stanzas: Sequence[Stanza], page: Area) -> list[Figure]:
    """The page's drawings and pictures, less specks and those that are inside another."""
    figures = list(_drawings(shapes, stanzas, page))
    for shape in shapes:
        is_large = min(shape.area.width, shape.area.height) >= SMALLEST and shape.detail > FEWEST_DOTS
        if shape.kind == raw.FPDF_PAGEOBJ_IMAGE and is_large:
            figures.append(_picture(shape, stanzas))
    kept: list[Figure] = []
    for figure in sorted(figures, key=lambda each: -each.area.size):
        area = Area(*map(max, figure.area[:2], page[:2]), *map(min, figure.area[2:], page[2:]))
        is_inside_another = any(each.area.holds(area) and not each.is_behind_text for each in kept)
        if min(area.width, area.height) >= SMALLEST and not is_inside_another:
            labels = {
                line.words.text.strip() for each in stanzas for line in each.lines if area.holds(line.area)
            }
            keys = sum(bool(_KEY.fullmatch(label)) for label in labels)
            kept.append(figure._replace(area=area, is_a_map=keys >= FEWEST_KEYS))
    return kept


def drawn(page: pypdfium2.PdfPage, figure: Figure, kept_as_text: Sequence[Area]) -> tuple[bytes, str]:
    """Returns its file, and that file's suffix. Labels stay on it, but no text that runs over it."""
    area = figure.area
    over_it = [each.grown(3) for each in kept_as_text if each.overlaps(area)]
    if over_it:
        for shape in shapes_of(page):
            if shape.kind == raw.FPDF_PAGEOBJ_TEXT and any(each.holds(shape.area) for each in over_it):
                raw.FPDFPageObj_SetIsActive(shape.handle, False)
    width, height = page.get_size()
    scale = min(max(figure.dots_a_point, 1.5), (MOST_DOTS / area.size) ** 0.5)
    crop = (area.left, height - area.bottom, width - area.right, area.top)
    picture, file = page.render(scale=scale, crop=crop).to_pil().convert("RGB"), BytesIO()
    is_line_art = figure.is_drawn or picture.resize((64, 64), 0).getcolors(256) is not None
    if is_line_art:
        picture.save(file, "PNG", compress_level=3)
    else:
        picture.save(file, "JPEG", quality=88)
    return file.getvalue(), "png" if is_line_art else "jpg"
