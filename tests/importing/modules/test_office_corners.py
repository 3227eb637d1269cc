"""What word processors and zip programs write that is easy to misread."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from tests.importing.modules import office
from tests.importing.modules.office import paragraph, png, zipped
from tests.importing.modules.results import headings, written

TEXT = "It is cold here, and flour hangs in the air."
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
    '<w:lvlText w:val="%1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)
NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
ROOMS = [paragraph(f"{key}. {name}: {TEXT}") for key, name in enumerate(("YARD", "LOFT"), 1)]
MARKDOWN = f"# Mill\n\n![Plan](café.png)\n\n## 1. Yard\n{TEXT}\n\n## 2. Loft\n{TEXT}\n"


def test_signs_fractions_and_rows_in_controls_are_kept(take):
    times = '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>'
    half = (
        '<m:oMath xmlns:m="m"><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num>'
        "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>"
    )
    prize = paragraph(
        office.run("Take 2d6") + times + office.run("10 gp, or ") + half + office.run(" of it.")
    )
    rows = office.table([["Thing", "Price"], ["Mule", "8 gp"]])
    controlled = rows.replace("</w:tr><w:tr>", "</w:tr><w:sdt><w:sdtContent><w:tr>").replace(
        "</w:tbl>", "</w:sdtContent></w:sdt></w:tbl>"
    )
    take(office.docx([*ROOMS, prize, controlled]), "m.docx")
    assert "2d6×10 gp, or ½ of it" in written() and "| Mule | 8 gp |" in written()


def test_a_room_whose_deletion_is_tracked_takes_no_number(take):
    gone = "<w:del><w:r><w:delText>Well</w:delText></w:r></w:del>"
    body = [
        paragraph(f"YARD: {TEXT}", settings=NUMBERED),
        paragraph(gone, settings=f"{NUMBERED}<w:rPr><w:del/></w:rPr>"),
    ]
    take(office.docx([*body, paragraph(f"LOFT: {TEXT}", settings=NUMBERED)], numbering=NUMBERING), "m.docx")
    assert headings() == [("1", "Yard"), ("2", "Loft")]


def test_the_document_is_whichever_the_package_names(take):
    with zipfile.ZipFile(BytesIO(office.docx(ROOMS))) as usual:
        document = usual.read("word/document.xml")
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    names = (
        f'<Relationships><Relationship Id="a" Type="{kind}" Target="/word/document2.xml"/></Relationships>'
    )
    take(zipped({"word/document2.xml": document, "_rels/.rels": names}), "m.docx")
    assert len(headings()) == 2


def test_an_odts_hidden_section_is_left_out(take):
    rooms = [f"<text:p>{key}. {name}: {TEXT}</text:p>" for key, name in enumerate(("YARD", "LOFT"), 1)]
    hidden = '<text:section text:display="none"><text:p>ZZ an old draft.</text:p></text:section>'
    take(office.odt([*rooms, hidden, "<text:p>Go to <text:title>the Mill</text:title>.</text:p>"]), "m.odt")
    assert "ZZ" not in written() and "Go to the Mill." in written()


@pytest.mark.parametrize("how", ["dot and slash", "no flag for UTF-8"])
def test_a_zips_names(take, how):
    if how == "dot and slash":
        data = zipped({"./m.md": MARKDOWN, "./café.png": png()})
    else:
        data = zipped({"m.md": MARKDOWN, "cafXX.png": png()}).replace(b"cafXX", "café".encode())
    take(data, "m.zip")
    assert len(headings()) == 2 and Path("out/pictures/cafe.png").exists()


def test_no_picture_is_named_as_one_of_windows_devices(take):
    Path("aux.png").write_bytes(png())
    take(MARKDOWN.replace("café", "aux"))
    assert [path.name for path in Path("out/pictures").iterdir()] == ["aux-picture.png"]


@pytest.mark.parametrize(
    ("notice", "author"),
    [
        ("*Fit for any campaign* by Ida Marsh | CC BY-SA 4.0", "Ida Marsh"),
        ("## Licence\n© 2019 Ida Marsh. CC BY 4.0.", "Ida Marsh"),
        ("Ida Marsh, 2013 | http://creativecommons.org/licenses/by-sa/3.0/", "Ida Marsh"),
        ("**Authors/Artists:** Ida & Tom Marsh. CC BY 4.0.", "Ida & Tom Marsh"),
        ("This is under CC BY 4.0.", None),
    ],
)
def test_the_cover_credits_whoever_a_licence_is_from_or_asks_who(take, notice, author):
    take(f"{MARKDOWN}\n{TEXT}\n\n{notice}\n")
    assert f"author: {author}\n" in written() if author else "Who wrote it?" in written()
