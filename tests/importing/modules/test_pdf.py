"""A PDF is read by where things stand on its pages."""

import re
from itertools import zip_longest
from pathlib import Path
from random import Random
from textwrap import wrap

import pikepdf
import pytest
from pikepdf import Name
from PIL import Image
from weasyprint import HTML

from printgen.importing.readers.pdf.order import Stanza, in_reading_order
from printgen.importing.readers.pdf.scraps import Scrap
from printgen.importing.styled import Styled
from printgen.support.pdf_page import Area
from tests.importing.modules.results import (
    headings,
    rooms,
    written,
)

LOFT = "Chaff lies deep on the floor of this loft, and a hoist creaks over the hatch all night long."
CELLAR = "Water runs down the walls of the cellar, and pools in the corner by the old barred door."


def pdf(body, style=""):
    css = f"@page {{size: 130mm 150mm; margin: 12mm}} body {{font: 9pt serif}} {style}"
    return HTML(string=f"<html lang=en><style>{css}</style><h1>Mill</h1>{body}", base_url=".").write_pdf()


def test_columns_that_are_stored_a_line_at_a_time(take):
    left, right = (["<b>1. Loft</b>", *wrap(LOFT, 32)], ["<b>2. Cellar</b>", *wrap(CELLAR, 32)])
    lines = (
        f"<div style='position: absolute; top: {20 + 4 * row}mm; left: {55 * side}mm'>{words}</div>"
        for row, pair in enumerate(zip_longest(left, right, fillvalue=""))
        for side, words in enumerate(pair)
    )
    take(pdf("".join(lines), "div {white-space: nowrap}"), "m.pdf")
    assert f"## 1. Loft\n\n{LOFT}\n\n## 2. Cellar\n\n{CELLAR}" in written()


def test_a_justified_list_whose_numbers_are_drawn_last(take):
    items = "".join(f"<li>{text}</li>" for text in [LOFT, CELLAR] * 3)
    take(
        pdf(f"<ol>{items}</ol>", "ol {columns: 3; text-align: justify; padding: 0} li {margin-left: 5mm}"),
        "m.pdf",
    )
    assert [key for key, _ in headings()] == list("123456")
    assert written().count(LOFT) == written().count(CELLAR) == 3


def test_drop_capitals_spaced_headings_and_hyphens(take):
    broken = "A ten-<br>foot pole, and an extra-<br>ordinary sack of 2-<br>12 coins."
    style = "h2 {letter-spacing: 0.2em} i {float: left; font: 26pt/0.9 serif}"
    loft = f"<i>{LOFT[0]}</i>{LOFT[1:]}"
    take(pdf(f"<h2>1. The Loft</h2><p>{loft}</p><h2>2. The Cellar</h2><div>{broken}</div>", style), "m.pdf")
    assert f"## 1. The Loft\n\n{LOFT}" in written()
    assert "A ten-foot pole, and an extraordinary sack of 2-12 coins." in written()


@pytest.mark.parametrize("rules", ["", "border: 0.5pt solid"])
def test_a_table_keeps_its_columns_and_its_empty_cells(take, rules):
    rows = [
        ("Goods", "Price", "Stock"),
        ("Lamp oil", "2 gp", "6"),
        ("Rope ladder", "", "1"),
        ("Oats", "5 sp", ""),
    ]
    cells = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    style = f"td {{padding: 1mm 4mm; {rules}}} table {{border-collapse: collapse}}"
    take(pdf(f"<h2>1. Loft</h2><p>{LOFT}<table>{cells}</table><h2>2. Cellar</h2><p>{CELLAR}", style), "m.pdf")
    assert "| Lamp oil | 2 gp | 6 |\n| Rope ladder |  | 1 |\n| Oats | 5 sp |  |" in written()


def test_pictures_come_as_a_viewer_shows_them_at_their_own_size(take):
    see_through = Image.new("RGBA", (200, 200), (0, 0, 0, 0))
    see_through.paste((255, 0, 0, 255), (0, 0, 100, 200))
    see_through.save("a.png")
    squares = "".join(
        f"<rect x='{x * 20}' y='{y * 20}' width='20' height='20'/>" for x in range(7) for y in range(7)
    )
    label = "<text x='45' y='55'>Pit</text>"
    drawing = f"<svg width=150 height=150><g fill='none' stroke='black'>{squares}</g>{label}</svg>"
    take(
        pdf(f"<h2>1. Loft</h2><p>{LOFT}<p><img src=a.png style='width: 30mm'><p>{CELLAR}<p>{drawing}"),
        "m.pdf",
    )
    (photo, width), (drawn, _) = re.findall(r"\((pictures/.*)\)\{width=(\d+)mm", written())
    picture = Image.open(Path("out", photo)).resize((4, 4), 0)
    assert (picture.getpixel((0, 2)), picture.getpixel((3, 2)), width) == ((255, 0, 0), (255, 255, 255), "30")
    assert Image.open(Path("out", drawn)).convert("L").getextrema() == (0, 255)
    assert "Pit" not in written()


@pytest.mark.parametrize("turn", [0, 90])
def test_a_page_that_is_set_on_its_side(take, turn):
    style = "html {transform: rotate(-90deg); transform-origin: 53mm 53mm; width: 106mm}"
    Path("a.pdf").write_bytes(pdf(f"<h2>1. Loft</h2><p>{LOFT}<h2>2. Cellar</h2><p>{CELLAR}", style))
    with pikepdf.open("a.pdf") as file:
        file.pages[0].Rotate = turn
        file.save("b.pdf")
    take(Path("b.pdf").read_bytes(), "m.pdf")
    assert f"## 1. Loft\n\n{LOFT}\n\n## 2. Cellar\n\n{CELLAR}" in written()


def test_rooms_that_are_dotted_about_a_page_are_in_doubt(take):
    def placed(words, left, top):
        return f"<div style='position: absolute; left: {left}mm; top: {top}mm'>{words}</div>"

    scatter = Random(1)
    notes = (
        placed("a note<br>on the<br>map", scatter.randint(0, 85), scatter.randint(40, 90)) for _ in range(70)
    )
    keyed = placed("<b>1. Loft</b><br>Chaff on the floor.", 60, 50) + placed(
        "<b>2. Cellar</b><br>Water.", 70, 80
    )
    take(pdf("".join(notes) + keyed, "body {font-size: 7pt; white-space: nowrap}"), "m.pdf")
    assert all("not set in columns" in room["to_check"][0] for room in rooms())
    assert len(rooms()) == 2


def test_text_stays_under_its_heading_though_the_file_has_the_headings_first():
    def stanza(words, left, top, number):
        return Stanza([Scrap(Styled.of(words), Area(left, top, left + 90, top + 7), 10, number)])

    headings_first = [stanza("Loft", 0, 0, 0), stanza("Cellar", 80, 6, 1)]
    texts = [stanza("Water.", 80, 18, 2), stanza("Chaff.", 0, 12, 3)]
    strips = in_reading_order([*headings_first, *texts], [])
    assert [each.lines[0].words.text for strip in strips for each in strip] == [
        "Loft",
        "Chaff.",
        "Cellar",
        "Water.",
    ]


def test_an_ornament_on_every_page_is_left_out(take):
    Image.new("RGB", (90, 90), "red").save("a.png")
    pages = (f"<h2 style='break-before: page'>{key}. Loft</h2><p>{LOFT}<p><img src=a.png>" for key in "123")
    assert "ornaments and backgrounds (3)" in take(pdf("".join(pages)), "m.pdf")
    assert "![" not in written()


def test_wide_spaces_in_a_justified_column_part_nothing(take):
    text = (
        "Some of the extraordinarily uncomfortable furniture is unquestionably otherworldly, as are the rugs."
    )
    style = "p {width: 42mm; text-align: justify}"
    take(pdf(f"<h2>1. Loft</h2><p>{text} {text}<h2>2. Cellar</h2><p>{CELLAR}", style), "m.pdf")
    assert f"{text} {text}" in written()


def test_an_italic_f_does_not_swallow_the_space_after_it(take):
    with pikepdf.new() as made:
        page = made.add_blank_page()
        font = pikepdf.Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name("/Times-Italic"))
        page.Resources = pikepdf.Dictionary(Font={"/F": font})
        line = f"BT /F 10 Tf -0.6 Tw 50 700 Td (A staff of hate. {LOFT}) Tj ET"
        page.Contents = made.make_stream(line.encode())
        made.save("made.pdf")
    take(Path("made.pdf").read_bytes(), "m.pdf")
    assert "A staff of hate." in written()
