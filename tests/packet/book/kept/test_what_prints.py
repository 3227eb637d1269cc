"""A kept page is what its own PDF would print: no more, and no less."""

from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from tests import reading
from tests.packet.book.kept.sheets import FONTS, column, full, made, room, theirs

PRINTED, NOT_ON_SCREEN = 4, 32  # an annotation's flags
TOP = column("top", 72, 720, 400, 200)


def mark(pdf, kind, words="", **keys):
    keys = {"F": PRINTED, "Rect": [72, 60, 272, 90], **keys}
    if words:
        drawing = f"BT /F 14 Tf 2 8 Td ({words}) Tj ET".encode()
        form = {"Subtype": Name.Form, "BBox": [0, 0, 200, 30], "Resources": Dictionary(Font=FONTS)}
        keys["AP"] = Dictionary(N=pdf.make_stream(drawing, **form))
    pdf.pages[0].obj.Annots = [pdf.make_indirect(Dictionary(Subtype=Name(f"/{kind}"), **keys))]


def test_a_hidden_layer_is_neither_read_nor_printed(keep, run):
    def hide(pdf):
        layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Harder"))
        pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
        pdf.pages[0].obj.Resources.Properties = Dictionary(Harder=layer)
        mark(pdf, "Stamp", "ZZstamp", OC=layer)

    keep(made(TOP + "/OC /Harder BDC BT /F 11 Tf 72 400 Td (Two ZZtrolls wait.) Tj ET EMC", finish=hide))
    run("import m.pdf --as adventure --system dwait -o out")
    for text in (reading.text("b.pdf"), Path("out/adventure.md").read_text()):
        assert "top0a" in text and "ZZ" not in text


def test_a_stamp_that_only_prints_is_not_trimmed_off(keep):
    keep(made(TOP, finish=lambda pdf: mark(pdf, "Stamp", "Approved", F=PRINTED | NOT_ON_SCREEN)))
    [first] = reading.find(theirs(), "Approved")
    dots = reading.by_poppler("b.pdf", dpi=254)
    assert dots[round(first.y * 10) - 20 : round(first.y * 10) + 20, round(first.x * 10) :].min() < 100


def test_a_remark_with_no_drawing_is_a_warning(keep):
    said = keep(made(TOP, finish=lambda pdf: mark(pdf, "FreeText", Contents="Add a troll")))
    assert "remarks or highlights on page 1" in said


def test_the_trim_box_is_the_page(keep):
    crop_marks = "1 0 0 RG 3 w 5 40 m 30 40 l 582 752 m 607 752 l S"
    keep(made((full("w") + crop_marks, {"TrimBox": [40, 40, 572, 752]})), [room(1)])
    dots = reading.by_pdfium("b.pdf", dpi=100)
    assert not (dots[..., 0] > dots[..., 1] + 100).any()


@pytest.mark.parametrize("is_in_a_group", [False, True])
def test_only_a_kept_pages_own_pictures_come_along(keep, is_in_a_group):
    def share(pdf):
        keys = {
            "Subtype": Name.Image,
            "Width": 1,
            "Height": 1,
            "ColorSpace": Name.DeviceGray,
            "BitsPerComponent": 8,
        }
        pictures = Dictionary({f"/P{n}": pdf.make_stream(bytes([n]), **keys) for n in range(3)})
        if is_in_a_group:
            inner = Dictionary(XObject=Dictionary(Inner=pictures.P0))
            pictures.P0 = pdf.make_stream(b"/Inner Do", Subtype=Name.Form, BBox=[0, 0, 1, 1], Resources=inner)
        shared = pdf.make_indirect(Dictionary(Font=FONTS, XObject=pictures))
        for page in pdf.pages:
            page.obj.Resources = shared

    pages = (f"{TOP} 90 0 0 90 72 300 cm /P{n} Do" for n in range(3))
    keep(made(*pages, finish=share), pages={"file": "m.pdf", "only": "1"})
    with pikepdf.open("b.pdf") as book:
        streams = (each for each in book.objects if isinstance(each, pikepdf.Stream))
        assert [each.read_bytes() for each in streams if each.get("/Subtype") == Name.Image] == [b"\0"]


def test_a_type_3_font_is_not_taken_for_tiny_text(keep):
    def with_its_own_scale(pdf):
        glyph = pdf.make_stream(b"60 0 0 0 50 70 d1 0 0 50 70 re f")
        font = Dictionary(
            Type=Name.Font, Subtype=Name.Type3, FontBBox=[0, 0, 60, 70], FontMatrix=[1, 0, 0, 1, 0, 0],
            FirstChar=97, LastChar=97, Widths=[60], CharProcs=Dictionary(a=glyph),
            Encoding=Dictionary(Differences=[97, Name.a]),
        )  # fmt: skip
        pdf.pages[0].obj.Resources = Dictionary(Font=Dictionary(T=pdf.make_indirect(font)))

    page = "BT /T 0.12 Tf 14 TL 72 720 Td " + f"({'a' * 60}) ' " * 45 + "ET"
    assert "small-text" not in keep(made(page, finish=with_its_own_scale), flags="--paper a5")


def test_a_page_that_a_room_may_run_on_to_stays(keep):
    keep(made(full("a"), full("b"), full("c")), [room(n, n, spot=None) for n in (1, 2, 3)], "--rooms 1")
    assert [f"{stem}0a" in reading.text("b.pdf") for stem in "abc"] == [True, True, False]
