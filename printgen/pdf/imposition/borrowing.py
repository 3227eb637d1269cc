"""Copies pages out of someone else's PDF. Only what they draw comes with them."""

from io import BytesIO

from pikepdf import Array, Name, Object, Pdf, Stream

# A picture or a group of them may have files, or its maker's private data, hung on it.
_BAGGAGE = ("/AF", "/Metadata", "/PieceInfo", "/Ref", "/OPI")
_ANY_PAGE = 14_400  # points; the proof that holds a page is what clips it


class Lender:
    """One PDF that pages are copied from, into one of ours."""

    def __init__(self, data: bytes, into: Pdf) -> None:
        self._source, self._into = Pdf.open(BytesIO(data)), into
        self._copied: dict[int, Object] = {}
        # A layer may be one that is seen and not printed, or the other way about.
        if (layers := self._source.Root.get("/OCProperties")) is not None:
            into.Root.OCProperties = into.copy_foreign(self._source.make_indirect(layers))

    def form_of(self, number: int) -> Object:
        """Returns a page, counted from 0, as a Form XObject of our PDF."""
        if number not in self._copied:
            page = self._source.pages[number]
            # One list of pictures may serve all the pages, and would bring them all along.
            page.remove_unreferenced_resources()
            form = page.as_form_xobject(handle_transformations=False)
            form.BBox = Array([-_ANY_PAGE, -_ANY_PAGE, 2 * _ANY_PAGE, 2 * _ANY_PAGE])
            _strip(form)
            self._copied[number] = self._into.copy_foreign(form)
        return self._copied[number]


def _strip(drawing: Object) -> None:
    waiting, seen = [drawing], set()
    while waiting:
        each = waiting.pop()
        if not isinstance(each, Stream) or each.objgen in seen:
            continue
        seen.add(each.objgen)
        for key in _BAGGAGE:
            if key in each:
                del each[key]
        resources = each.get(Name.Resources)
        if resources is not None and (inner := resources.get(Name.XObject)) is not None:
            waiting += (each for _, each in inner.items())
