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


def test_a_footnote_in_word_is_read_as_the_text_is(take):
    mark = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    first = office.run("Or") + "<w:r><w:tab/></w:r>" + office.run("3.") + office.run("Cut", "<w:vanish/>")
    note = (
        f'<w:footnote w:id="2">{paragraph(first)}{paragraph(office.run("4 by night.") + mark)}</w:footnote>'
    )
    take(office.docx([*ROOMS, paragraph(office.run("Two rats") + mark)], footnotes=note), "m.docx")
    assert "Two rats (Or 3. 4 by night.)" in written()


def test_a_footnote_that_refers_to_itself_from_a_text_box_is_read_once(take):
    mark = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    box = f"<w:drawing><w:txbxContent>{paragraph(office.run('Or 3.') + mark)}</w:txbxContent></w:drawing>"
    note = f'<w:footnote w:id="2">{paragraph(f"<w:r>{box}</w:r>")}</w:footnote>'
    take(office.docx([*ROOMS, paragraph(office.run("Two rats.") + mark)], footnotes=note), "m.docx")
    assert written().count("Or 3.") == 1


def test_links_insertions_and_what_word_writes_twice_are_read_once(take):
    def either(new, old):
        branches = f"<mc:Choice>{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback>"
        return f'<w:r><mc:AlternateContent xmlns:mc="mc">{branches}</mc:AlternateContent></w:r>'

    box = f"<w:drawing><w:txbxContent>{paragraph('You smell bread.')}</w:txbxContent></w:drawing>"
    words = f'<w:hyperlink r:id="x">{office.run("Mind")}</w:hyperlink><w:ins>{office.run(" the ")}</w:ins>'
    words += either("<w:symEx/>", "<w:t>☠</w:t>") + office.run(".") + either(box, box)
    take(office.docx([*ROOMS, paragraph(words)]), "m.docx")
    assert written().endswith("Mind the ☠.\n\n> You smell bread.\n")


def test_an_open_documents_spans_notes_and_frames(take):
    def style(name, properties):
        return f'<style:style style:name="{name}"><style:text-properties {properties}/></style:style>'

    comment = "<office:annotation><text:p>Cut this</text:p></office:annotation>"
    note = (
        "<text:note><text:note-citation>1</text:note-citation><text:note-body>"
        f"<text:p>Or<text:s/>3.{comment}</text:p><text:p>4 by night.</text:p></text:note-body></text:note>"
    )
    words = (
        f'<text:span text:style-name="B">Two rats</text:span>{note}'
        '<text:span text:style-name="H">Cut this too</text:span>'
        "<draw:frame><draw:text-box><text:p>You smell bread.</text:p></draw:text-box></draw:frame>"
        '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    )
    body = [f"<text:h>{name}</text:h><text:p>{TEXT}</text:p>" for name in ("1. Yard", "2. Loft")]
    styles = style("H", 'text:display="none"') + style("B", 'fo:font-weight="bold"')
    said = take(office.odt([*body, f"<text:p>{words}</text:p>"], styles, {"Pictures/a.png": png()}), "m.odt")
    assert "**Two rats** (Or 3. 4 by night.)\n\n> You smell bread.\n\n![](pictures/a.png)" in written()
    assert "Cut" not in written() and "runs of hidden text (1)" in said
