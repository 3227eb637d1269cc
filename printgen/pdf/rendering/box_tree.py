"""Questions put to WeasyPrint's private tree of boxes. Lengths here are CSS pixels."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from printgen.pdf.rendering.weasy import (
    StackingContext,
    boxes,
    draw_background,
    draw_border,
    draw_stacking_context,
)

SLACK = 0.6  # rounding, not overflow
LEAST_SPACE = 0.25  # ems


def page_box(page: Any) -> Any:
    """Returns the root of a page's boxes."""
    return page._page_box


def article(page: Any) -> Any:
    """The side's own box, or None if the page has none."""
    return next((box for box in walk(page_box(page)) if box.element_tag == "article"), None)


def articles(page: Any) -> list[Any]:
    """The boxes of several sides that share a page, each moved to its top."""
    [root] = page_box(page).children
    sides = list(root.children[0].children)
    for side in sides:
        move_down(side, root.position_y - side.position_y)
    return sides


def fits_alone(side: Any, height: float) -> bool:
    """Whether a side that shares a long page would fit on one of its own."""
    left = side.content_box_x()
    return bool(side.height <= height and not _spills(side, left, left + side.width, float("inf")))


def paint(side: Any, stream: Any) -> None:
    """Draws one box, and all that is in it."""
    draw_stacking_context(stream, StackingContext.from_box(side, None))


def paint_paper(page: Any, stream: Any) -> None:
    """Paints what a stylesheet has put behind a page's boxes."""
    box = page_box(page)
    draw_background(stream, box.background, clip_box=False)
    draw_background(stream, box.canvas_background, clip_box=False)
    draw_border(stream, box)


def paint_page(page: Any, stream: Any) -> None:
    """Draws a page's boxes."""
    draw_stacking_context(stream, StackingContext.from_page(page_box(page)))


def has_leftovers(page: Any) -> bool:
    """Whether a float was broken on the page before. Its rest comes first here, whoever's page this is."""
    return any(box.element_tag != "body" for root in page_box(page).children[:1] for box in root.children)


def pages_by_side(pages: Sequence[Any]) -> tuple[dict[int, list[Any]], set[int]]:
    """Returns each side's pages, and the sides whose page the one before has run on to."""
    own: dict[int, list[Any]] = {}
    crowded, last = set(), None
    for page in pages:
        box = article(page)
        number = last if box is None else int(box.element.get("n"))
        if last is not None and number is not None and number != last and has_leftovers(page):
            own[last].append(page)
            crowded.add(number)
        if number is not None:
            own.setdefault(number, []).append(page)
        last = number
    return own, crowded


def is_one_page(pages: Sequence[Any]) -> bool:
    """Whether a side is whole on one page."""
    return len(pages) == 1 and not spills(pages[0])


def floor(page: Any) -> float:
    """Returns how far down a page its text may come."""
    box = page_box(page)
    return float(box.content_box_y() + box.height)


def bottom(box: Any) -> float:
    """Returns how far down a box ends."""
    return float(box.border_box_y() + box.border_height())


def content_bottom(page: Any) -> float:
    """Returns how far down a page its text does come."""
    side = article(page)
    if side is None:
        return floor(page)
    return max(map(bottom, side.children), default=float(side.content_box_y()))


def has_class(box: Any, name: str) -> bool:
    """Whether the box's element has that class."""
    return box.element is not None and name in box.element.get("class", "").split()


def walk(box: Any) -> Iterator[Any]:
    """Yields a box, and all that are in it."""
    yield box
    for child in getattr(box, "children", ()):
        yield from walk(child)


def move_down(box: Any, by: float) -> None:
    """Moves a box, with its backgrounds.

    WeasyPrint has placed the backgrounds already, and its `translate` leaves them behind.
    """

    def moved(area: Any) -> Any:
        return area and (area[0], area[1] + by, *area[2:])

    box.translate(dy=by)
    for inner in walk(box):
        if background := getattr(inner, "background", None):
            background.layers[:] = [
                layer._replace(
                    painting_area=moved(layer.painting_area),
                    positioning_area=None if layer.image is None else moved(layer.positioning_area),
                    clipped_boxes=[*map(moved, layer.clipped_boxes)],
                )
                for layer in background.layers
            ]


def spills(page: Any) -> bool:
    """Finds overflow that makes no second page: a word too wide, a box too tall, a height too small."""
    box, side = page_box(page), article(page)
    left = box.content_box_x()
    return side is None or has_leftovers(page) or _spills(side, left, left + box.width, floor(page))


def too_wide_table(pages: list[Any]) -> str:
    """The name of the first table of long text that is wider than its page, if there is one."""
    for page in pages:
        frame = page_box(page)
        left, right = frame.content_box_x(), frame.content_box_x() + frame.width
        for box in walk(frame):
            name = box.element.get("data-table") if box.element is not None else None
            if name and _spills(box, left, right, float("inf")):
                return str(name)
    return ""


def _inked_width(box: Any) -> float:
    """Pango lets a no-break space hang past the end of a line, where it prints nothing."""
    if isinstance(box, boxes.TextBox):
        spaces = len(box.text) - len(box.text.rstrip("\u00a0"))
        return float(box.width - spaces * LEAST_SPACE * box.style["font_size"])
    return float(box.width)


def _spills(box: Any, left: float, right: float, lowest: float) -> bool:
    if isinstance(box, boxes.TextBox | boxes.ReplacedBox):
        if isinstance(box, boxes.TextBox) and not box.text.strip(" \n\t\u00a0\u200b"):
            return False
        x = box.content_box_x()
        # A line may be set tighter than its font; what counts is where its letters stand.
        foot = box.position_y + box.baseline if isinstance(box, boxes.TextBox) else bottom(box)
        return bool(x < left - SLACK or x + _inked_width(box) > right + SLACK or foot > lowest + SLACK)
    if isinstance(box, boxes.BlockContainerBox):
        right = min(right, box.padding_box_x() + box.padding_width())
        if box.style["height"] != "auto" or box.style["max_height"].value != float("inf"):
            lowest = min(lowest, bottom(box))
    return any(_spills(child, left, right, lowest) for child in getattr(box, "children", ()))


def _letters(texts: Iterable[str]) -> Counter[str]:
    return Counter(char for char in "".join(texts).casefold() if char.isalnum())


def loses_text(pages: list[Any], hidden: Callable[[], Iterable[Any]]) -> bool:
    """Whether any letter of the markup is on none of its pages, though no stylesheet hides it on purpose."""
    printed = (box.text for page in pages for box in walk(article(page)) if isinstance(box, boxes.TextBox))
    markup = article(pages[0]).element
    drawn = (text for svg in markup.iter("{http://www.w3.org/2000/svg}svg") for text in svg.itertext())
    lost = _letters(markup.itertext()) - _letters(printed) - _letters(drawn)
    return bool(lost and lost - _letters(text for element in hidden() for text in element.itertext()))
