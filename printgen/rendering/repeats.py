"""Most lines of a card are those of the card before, so each is measured once, and shaped once."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from printgen.rendering.quick_import import swapped
from printgen.rendering.weasy import draw, inline, preferred

_SETS_GLYPHS = ("set_font_size", "set_text_rise", "show_text")


def _owner(style: Any) -> Any:
    """Each text has an anonymous style of its own, but all that it knows is from a parent that is shared."""
    return style.parent_style if style.specified is style else style


@contextmanager
def lines_measured_once() -> Iterator[None]:
    split_first_line, strut = inline.split_first_line, inline.strut
    # A style is kept with its result, so that no other can take its id.
    lines: dict[tuple[Any, ...], tuple[Any, Any]] = {}
    struts: dict[int, tuple[Any, Any]] = {}

    def split(text: str, style: Any, context: Any, *room: Any, **how: Any) -> tuple[Any, ...]:
        key = (text, id(_owner(style)), *room, *how.items())
        if key not in lines:
            lines[key] = split_first_line(text, style, context, *room, **how), style
        layout, *measures = lines[key][0]
        return copy(layout), *measures

    def height(style: Any) -> Any:
        key = id(_owner(style))
        if key not in struts:
            struts[key] = strut(style), style
        return struts[key][0]

    with (
        swapped(inline, "split_first_line", split),
        swapped(preferred, "split_first_line", split),
        swapped(inline, "strut", height),
    ):
        yield


class _Recorder:
    """Stands in for a page's stream, and notes the glyphs that are set on it."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.calls: list[tuple[str, tuple[Any, ...]]] = []
        self.drew_pictures = False  # as a font of emoji does

    def __getattr__(self, name: str) -> Any:
        real = getattr(self._stream, name)
        self.drew_pictures |= name == "stacked"

        def noted(*given: Any) -> None:
            self.calls.append((name, given))
            real(*given)

        return noted if name in _SETS_GLYPHS else real


@contextmanager
def lines_shaped_once() -> Iterator[None]:
    """For the writing of one PDF, whose pages share their fonts."""
    draw_text = draw.draw_text
    lines: dict[tuple[str, int], _Recorder] = {}

    def draw_line(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any) -> None:
        style, key = box.style, (box.text, id(_owner(box.style)))
        is_plain = (overflow, ellipsis, style["text_decoration_line"]) == ("clip", "none", "none")
        if not is_plain or box.pango_layout.justification_spacing:
            draw_text(stream, box, offset, overflow, ellipsis)
        elif key not in lines or lines[key].drew_pictures:
            lines[key] = _Recorder(stream)
            draw_text(lines[key], box, offset, overflow, ellipsis)
        elif lines[key].calls:
            stream.set_color(style["color"])
            stream.begin_text()
            stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
            for name, given in lines[key].calls:
                getattr(stream, name)(*given)
            stream.end_text()

    with swapped(draw, "draw_text", draw_line):
        yield
