"""Drawing that is done once, and played back in any batch. It carries what it needs of its fonts."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple

from printgen.pdf.rendering.weasy import Stream, pydyf


class Recording(NamedTuple):
    """PDF operations, and the resources that they name."""

    operations: bytes
    fonts: Iterable[tuple[Any, Any]] = ()  # WeasyPrint's, each with the glyphs that were used
    states: Mapping[str, Any] = {}
    forms: Mapping[str, "XObject"] = {}


class XObject(NamedTuple):
    """A recording that goes into a PDF once, however often it is drawn."""

    recording: Recording
    box: tuple[float, float, float, float]


class Recorder:
    """Keeps one copy of each font's file, where WeasyPrint would keep one for each recording."""

    def __init__(self) -> None:
        self._files: dict[Any, bytes] = {}

    def record(self, paint: Callable[[Any], None]) -> Recording:
        """Returns what `paint` draws. What is painted may have text and shapes, but no pictures."""
        resources = {kind: pydyf.Dictionary() for kind in ("ExtGState", "ColorSpace")}
        stream = Stream({}, (0, 0, 0, 0), resources, {}, None, {}, None)
        paint(stream)
        for key, font in stream._fonts.items():
            font.file_content = self._files.setdefault(key, font.file_content)
        operations = b"\n".join(
            each if isinstance(each, bytes) else str(each).encode() for each in stream.stream
        )
        return Recording(operations, tuple(stream._fonts.items()), resources["ExtGState"])


def joined(*recordings: Recording) -> Recording:
    """Returns them as one, with each drawn over the one before."""
    return Recording(
        b"\n".join(each.operations for each in recordings),
        [font for each in recordings for font in each.fonts],
        {name: state for each in recordings for name, state in each.states.items()},
        {name: form for each in recordings for name, form in each.forms.items()},
    )


def _take_font(stream: Any, key: Any, font: Any) -> None:
    if key not in stream._fonts:
        own = stream._fonts[key] = copy(font)
        own.widths, own.to_unicode, own.missing = {}, {}, {}
    own = stream._fonts[key]
    for known, used in ((own.widths, font.widths), (own.to_unicode, font.to_unicode)):
        for glyph in used.keys() - known.keys():
            known[glyph] = used[glyph]


def _take_form(stream: Any, name: str, form: XObject) -> None:
    made, named = stream.add_group(*form.box), stream._resources["XObject"]
    named[name] = named.pop(made.id)
    # A transparency group is slow to print, and nothing here is transparent.
    del made.extra["Group"]
    play(form.recording, made)


def play(recording: Recording, stream: Any) -> None:
    """Draws a recording, and gives the stream the fonts and forms that it needs."""
    for key, font in recording.fonts:
        _take_font(stream, key, font)
    stream._resources["ExtGState"].update(recording.states)
    for name, form in recording.forms.items():
        if name not in stream._resources["XObject"]:
            _take_form(stream, name, form)
    stream.stream.append(recording.operations)
