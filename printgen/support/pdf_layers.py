"""Takes out of someone else's PDF the layers that it hides, whose words would otherwise be read as shown."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

_SHOWS = {"Tj", "TJ", "'", '"', "Do", "sh", "INLINE IMAGE"}
_PAINTS = {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*"}


def _listed(value: Object | None) -> list[Object]:
    found = list(value.as_list()) if isinstance(value, Array) else [value]
    return [each for each in found if isinstance(each, Dictionary)]


def _entry(owner: Any, *keys: Name) -> Any:
    for key in keys:
        owner = owner.get(key) if isinstance(owner, Dictionary | pikepdf.Stream) else None
    return owner


class _Layers:
    """Knows which are off when the file is opened."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf, self._done = pdf, set[tuple[int, int]]()
        usual = _entry(pdf.Root, Name.OCProperties, Name.D)
        off = _listed(_entry(usual, Name.OFF))
        if _entry(usual, Name.BaseState) == Name.OFF:
            off += _listed(_entry(pdf.Root, Name.OCProperties, Name.OCGs))
        self.off = {each.objgen for each in off} - {each.objgen for each in _listed(_entry(usual, Name.ON))}

    def hide(self, layer: Object | None) -> bool:
        """`layer` may be a rule about several."""
        if not isinstance(layer, Dictionary):
            return False
        if layer.get(Name.Type) != Name.OCMD:
            return layer.objgen in self.off
        offs = [each.objgen in self.off for each in _listed(layer.get(Name.OCGs))]
        by_policy = {
            "/AnyOn": all(offs),
            "/AllOn": any(offs),
            "/AnyOff": not any(offs),
            "/AllOff": not all(offs),
        }
        return bool(offs) and Name.VE not in layer and by_policy.get(str(layer.get(Name.P, "/AnyOn")), False)

    def _shown(self, drawing: Object, resources: Object | None) -> Iterator[Any]:
        """A hidden layer's changes of colour and place still hold after it, so only its marks go."""
        hidden = [False]
        for step in pikepdf.parse_content_stream(drawing):
            operator, names = str(step.operator), [each for each in step.operands if isinstance(each, Name)]
            if operator in ("BDC", "BMC"):
                layer = _entry(resources, Name.Properties, names[1]) if names[:-1] == [Name.OC] else None
                hidden.append(hidden[-1] or self.hide(layer))
            elif operator == "EMC" and len(hidden) > 1:
                hidden.pop()
            inner = _entry(resources, Name.XObject, names[0]) if operator == "Do" and names else None
            if hidden[-1] and operator in _PAINTS:
                yield [], pikepdf.Operator("n")
            elif not ((hidden[-1] and operator in _SHOWS) or self.hide(_entry(inner, Name.OC))):
                self._clear_form(inner, resources)
                yield step

    def _clear_form(self, form: Any, outer: Object | None) -> None:
        if _entry(form, Name.Subtype) == Name.Form and form.objgen not in self._done:
            self._done.add(form.objgen)
            form.write(
                pikepdf.unparse_content_stream(list(self._shown(form, form.get(Name.Resources, outer))))
            )

    def clear(self, page: Object) -> None:
        if Name.Contents in page:
            shown = list(self._shown(page, page.get(Name.Resources)))
            page.Contents = self._pdf.make_stream(pikepdf.unparse_content_stream(shown))
        if marks := _listed(page.get(Name.Annots)):
            page.Annots = Array([each for each in marks if not self.hide(each.get(Name.OC))])


def clear_hidden_layers(pdf: Pdf) -> bool:
    """Takes them out of every page. Returns whether there were any."""
    layers = _Layers(pdf)
    if layers.off:
        for page in pdf.pages:
            layers.clear(page.obj)
    return bool(layers.off)


def bytes_of(pdf: Pdf) -> bytes:
    """Saves a PDF, always as the same bytes."""
    saved = BytesIO()
    pdf.save(saved, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return saved.getvalue()
