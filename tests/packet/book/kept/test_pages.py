"""Every kept page prints whole, as text, and with nothing but what it draws."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

import printgen
from tests import reading
from tests.packet.book.kept import eel_works
from tests.packet.book.kept.sheets import column, full, made, ours, room, theirs

WIDE = {"MediaBox": [0, 0, 792, 612]}
_UP_THE_PAGE = f"0 1 -1 0 612 0 cm {full('w', (792, 612))}"
PAGES = {
    "plain": full("w"),
    "rotated by its key": (_UP_THE_PAGE, {"Rotate": 90}),
    "set on its side": _UP_THE_PAGE,
    "upside down": (f"-1 0 0 -1 612 792 cm {full('w')}", {"Rotate": 180}),
    "landscape": (full("w", (792, 612)), WIDE),
    "small": (full("w", (298, 420), 30, 9), {"MediaBox": [0, 0, 298, 420]}),
    "away from the origin": (f"1 0 0 1 -300 500 cm {full('w')}", {"MediaBox": [-300, 500, 312, 1292]}),
    "tiny type to its edges": full("w", margin=22, size=6),
}


@pytest.mark.parametrize("kind", PAGES)
@pytest.mark.parametrize("flags", ["", "--paper a4"])
def test_a_page_prints_whole_upright_and_large_enough(keep, kind, flags):
    said = keep(made(PAGES[kind]), [room(1, spot=(0.5, 0.5))], flags)
    source, (width, height) = reading.letters_on("m.pdf", 0), reading.sizes("b.pdf")[0]
    letters = theirs()
    assert "".join(each.text for each in letters) == "".join(each.text for each in source)
    assert {each.angle for each in letters} == {0}
    assert all(5 < each.x < width - 5 and 5 < each.y < height - 5 for each in letters)
    assert letters[0].size >= min(7.5, source[0].size) * 0.97 and "warning" not in said
    # Clipped letters would still be read as text, so the dots are looked at too.
    dots = reading.by_poppler("b.pdf", dpi=254)
    for corner in (letters[0], letters[-1]):
        x, y = round(corner.x * 10), round(corner.y * 10)
        assert dots[y - 8 : y + 8, x - 5 : x + 5].min() < 128
    assert reading.is_sound("b.pdf")


def test_margins_are_trimmed_but_a_few_lines_do_not_fill_the_page(keep):
    keep(made(full("w"), column("few", 72, 720, 100, 30), ""))
    assert [round(theirs(page)[0].size / 11, 2) for page in (0, 1)] == [pytest.approx(1.09, abs=0.03), 1.25]
    assert "The module’s page 3" in reading.pages("b.pdf")[2]


def test_what_the_crop_box_hides_stays_hidden(keep):
    keep(made((full("w") + "1 0 0 rg 0 0 612 60 re f 0 0 60 792 re f", {"CropBox": [62, 62, 612, 792]})))
    red, green, _ = reading.by_poppler("b.pdf").transpose(2, 0, 1)
    assert not (red > green + 100).any()


def test_a_spread_is_cut_only_if_it_would_be_too_small(keep):
    both = full("left", size=10) + column("right", 684, 720, 468, 648, 10)
    spread = (both, {"MediaBox": [0, 0, 1224, 792]})
    keep(made(spread), [room(1, spot=(0.06, 0.1)), room(2, spot=(0.56, 0.1))])
    for page, (word, note) in enumerate([("left0a", "Hall1"), ("right0a", "Hall2")]):
        [first] = reading.find(theirs(page), word)
        assert 5 < first.x < 80 and first.size >= 7.5 and ours(note, page)
    assert "The module’s page 1, right" in reading.pages("b.pdf")[1]
    keep(made(spread), flags="--paper tabloid")
    assert reading.sizes("b.pdf") == [(431.8, 279.4)]


def test_only_some_pages(keep):
    keep(made(*(full(f"p{page}x") for page in range(1, 7))), pages={"file": "m.pdf", "only": "5–, 2"})
    assert ["".join(each.text for each in theirs(page)[:3]) for page in range(3)] == ["p2x", "p5x", "p6x"]


def test_its_links_work(keep):
    keep(eel_works.pdf())
    assert reading.links("b.pdf")[0] == [("key", 1), ("our site", "https://example.com/eels")]


def test_scripts_forms_and_attachments_are_left_behind(keep):
    def finish(pdf):
        script = Dictionary(S=Name.JavaScript, JS="app.alert('Baggage')")
        pdf.Root.OpenAction, pdf.pages[0].obj.AA = script, Dictionary(O=script)
        pdf.attachments["a.txt"] = pikepdf.AttachedFileSpec(pdf, b"Baggage")
        group = pdf.make_stream(b"", Subtype=Name.Form, BBox=[0, 0, 1, 1], AF=[pdf.attachments["a.txt"].obj])
        pdf.pages[0].Resources.XObject = Dictionary(X=group)
        stamp = pdf.make_stream(b"BT /F 11 Tf 2 5 Td (Stamped) Tj ET", Subtype=Name.Form, BBox=[0, 0, 90, 20])
        stamp.Resources = Dictionary(Font=pdf.pages[0].Resources.Font)
        marks = [
            Dictionary(Subtype=Name.Widget, FT=Name.Tx, T="Baggage"),
            Dictionary(Subtype=Name.Link, A=script),
            Dictionary(Subtype=Name.Link, A=Dictionary(S=Name.Launch, F="Baggage")),
            Dictionary(Subtype=Name.Link, A=Dictionary(S=Name.URI, URI="javascript:Baggage")),
            Dictionary(Subtype=Name.Stamp, F=4, AP=Dictionary(N=stamp)),
        ]
        for mark in marks:
            mark.Rect = [100, 730, 190, 750]
        pdf.pages[0].Annots = Array(map(pdf.make_indirect, marks))
        pdf.Root.AcroForm = Dictionary(Fields=[pdf.pages[0].Annots[0]])

    keep(made(full("w") + "/X Do", finish=finish))
    unpacked = BytesIO()
    with pikepdf.open("b.pdf") as pdf:
        pdf.save(unpacked, qdf=True, compress_streams=False)
    assert b"Baggage" not in unpacked.getvalue() and b"/AcroForm" not in unpacked.getvalue()
    assert "Stamped" in reading.text("b.pdf")


def test_a_hidden_layer_stays_hidden(keep):
    def finish(pdf):
        layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Parchment"))
        pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
        pdf.pages[0].Resources.Properties = Dictionary(L=layer)

    keep(made("/OC /L BDC 1 0 0 rg 0 0 612 792 re f 0 g EMC " + full("w"), finish=finish))
    for dots in (reading.by_poppler("b.pdf"), reading.by_pdfium("b.pdf")):
        assert not (dots[..., 0] > dots[..., 1] + 100).any()


def test_a_booklet_turns_wide_pages_and_says_how_small_they_are(keep):
    said = keep(made(full("w"), PAGES["landscape"], full("x", size=9)), [room(1)], "--booklet")
    assert set(reading.sizes("b.pdf")) == {(215.9, 279.4)} and "Hall1" in reading.text("b.pdf")
    assert "the text of the module's page 3 shrinks to 7.1 pt; choose larger paper, or no booklet" in said


def test_ink_saver_leaves_the_pages_and_says_so(keep):
    said = keep(made(full("w") + "1 0 0 rg 72 40 100 20 re f"), flags="--ink-saver")
    assert "ink-saver leaves the module's own pages as they are" in said
    assert (reading.by_pdfium("b.pdf") == (255, 0, 0)).all(axis=2).any()


def test_the_pages_are_in_no_players_piece_and_only_once_in_a_file(keep):
    noise = "".join(
        f"{n * 7919 % 611}.{n * 31 % 97} {n * 104729 % 790}.{n % 89} 1 1 re f " for n in range(40_000)
    )
    keep(made(full("secret") + noise), [room(1)], pregens=[{"class": "Cook"}])
    files = {path.name: path for path in printgen.build("a.yaml")[0]}
    assert [name for name, path in files.items() if "secret0a" in reading.text(path)] == [
        "packet.pdf",
        "gm.pdf",
    ]
    bare = printgen.render(printgen.load("a.yaml"), exclude=["cover", "gm-pages", "encounters"])["packet.pdf"]
    assert "secret0a" not in reading.text(bare)
    assert files["packet.pdf"].stat().st_size < len(bare) + Path("m.pdf").stat().st_size + 100_000
    assert printgen.render(printgen.load("a.yaml"), cache=False)["gm.pdf"] == files["gm.pdf"].read_bytes()
