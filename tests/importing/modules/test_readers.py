"""Each kind of file, as the programs that write it do."""

import re
import zipfile
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import printgen
from printgen.support import limits
from tests.importing.modules import office, saltworks
from tests.importing.modules.office import paragraph, png, table, zipped
from tests.importing.modules.results import (
    FLAGS,
    cast,
    complaints,
    fights,
    headings,
    packets_doubts,
    rooms,
    written,
)


def test_plain_text_as_a_gm_types_it(take):
    take(
        "THE BELL\n\nRumours\n1. It is gold.\n2. It is cursed.\n\n"
        "1) Porch - Rotten boards, and a smell of low tide.\n\n"
        "    Rain drips through the roof, and\n    something breathes.\n\n"
        "2) Nave\nPews float about in the dark water.",
        "m.txt",
    )
    assert [room["name"] for room in printgen.stats("out")["encounters"]] == ["Porch", "Nave"]
    assert "> Rain drips through the roof, and something breathes." in written()


def test_a_note_for_each_room(run):
    Path("1. Gate.md").write_text("On to [[2. Yard]].")
    Path("yard.md").write_text("---\ntitle: 2. Yard\n---\nMud.")
    run(f"import '1. Gate.md' yard.md {FLAGS}")
    assert "## 1. Gate\n\nOn to [[2|2. Yard]].\n\n## 2. Yard\n\nMud." in written()


def test_tables_in_a_web_page(take):
    take(
        "<h1>T</h1><p><b>A1. Porch.</b> <i>The boards sag, and a lamp swings in no wind at all.</i> 2 newts."
        "<table><caption>Pockets</caption><tr><th>1D4</th><th>Loot</th></tr>"
        "<tr><td>01-04</td><td>Lint | fluff</td></tr></table><h2>Foes</h2><table>"
        "<tr><th>Name</th><th>HD</th><th>AC</th></tr><tr><td>Newt</td><td>2</td><td>7</td></tr></table>",
        "m.html",
    )
    assert fights() == {"A1": {"Newt": "2"}}
    assert "> The boards sag" in written()
    assert [table["title"] for table in printgen.stats("out")["roll_tables"]] == ["Loot"]


SITE = """---
title: Wax
---
# Wax
{: .no_toc }
## Contents
- TOC
{:toc}
## 1. Nave
<a href="x"><img src="/assets/nave one.png" alt="The nave"></a> <!-- unseen -->

> [!quote] Read aloud
> Candles gutter.

A [Wax Monk](#wax-monk) prays by [[Notes#2. Crypt|the stair]] &amp; a ==font==. ![[gone.png]] ![](https://x.example/a.png)

{: .monster #wax-monk}
> **Wax Monk**
>
> AC 5 [14], HD 4*, Att 1 × wick (1d6), MV 90', ML 11
>
> * **Melt**: Flows under any door.
> * **Litany**: LONG

{: .item }
> **Snuffer**
>
> Ends any flame.
## 2. Crypt
| d6 | Finds |
|-|-|
| 1 | Dust |
| 3 | Teeth |
""".replace("LONG", "It drones. " * 50)


def test_a_sites_markup(take):
    Path("assets").mkdir()
    Image.new("RGB", (50, 50), "red").save("assets/nave one.png")
    said = take(SITE)
    assert re.findall(r"m\.md:(\d+):1: warning: .*\[no-picture\]", said) == ["15", "15"]
    assert "## 1. Nave\n\n> Candles gutter.\n\n![The nave](pictures/nave-one.png)" in written()
    assert "A [[Wax Monk]] prays by [[2|the stair]] & a **font**." in written()
    assert not re.search(r"[<{]|TOC|Contents|unseen", written())
    assert "| Roll d6 | Finds |" in written()
    monk = cast()["Wax Monk"]
    assert monk["trick"] == "**Melt**: Flows under any door."
    assert monk["gm_notes"].count("It drones.") == 50
    assert "1d6" not in str(monk)
    assert cast("gear") == {"Snuffer": {"name": "Snuffer", "notes": "Ends any flame."}}
    assert complaints() == []


def test_homebrewery(take):
    take(
        "```metadata\ntitle: The Mill\ntheme: x\n```\n\n"
        "## 1. Loft\n{{descriptive\nChaff hangs in the air.\n}}\n"
        "A {{color:red hoist}} creaks.\n\\page\n{{pageNumber 2}}\n## 2. Race\n{{monster,frame\n## Weevil\n"
        "**Armor Class** :: 7 [12]\n**Hit Dice** :: 2\n}}\nThree weevils swim."
    )
    assert "# The Mill" in written()
    assert "> Chaff hangs in the air.\n\nA hoist creaks." in written()
    assert fights()["2"] == {"Weevil": "3"}
    assert not re.search(r"[{}]|::|page", written())


def test_obsidian(take):
    Path("beasts").mkdir()
    Path("beasts/Weevil.md").write_text("**Weevil**: AC 7, HD 2")
    take(
        "# Mill\n## 1. Loft\n> [!danger] Secret\n> The floor is rotten.\n\nTwo weevils feed. ^ab12\n\n"
        "![[Weevil]]\n%% fix this %%\n## 2. Race\nThe word is <Barley>."
    )
    assert fights()["1"] == {"Weevil": "2"}
    assert "The floor is rotten." in written()
    assert "<Barley>" in written()
    assert not re.search(r"> The floor|ab12|fix this", written())


def test_html_with_open_tags_and_merged_cells(take):
    take(
        "<nav>Home</nav><h1>Mill</h1><h2>1. Loft</h2><p>Chaff.<p hidden>Draft.<ul><li>Hoist<li>Hatch</ul>"
        "<table><tr><th>d4<th>Where<th>What<tr><td>1-2<td rowspan=2>Bin<td>Oats<tr><td>3-4<td>Rye</table>"
        "<h2>2. Race</h2>Water.",
        "m.html",
    )
    assert "- Hoist\n- Hatch" in written()
    assert "| 1-2 | Bin | Oats |\n| 3-4 | Bin | Rye |" in written()
    assert not re.search("Home|Draft", written())


def test_word_numbers_its_own_lists_and_hides_its_hidden_text(take):
    numbered = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="7"/></w:numPr>'
    numbering = (
        '<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="4"/>'
        '<w:numFmt w:val="upperLetter"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>'
        '<w:num w:numId="7"><w:abstractNumId w:val="1"/></w:num>'
    )
    note = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    body = [
        paragraph("Mill", "Title"),
        paragraph("Loft", "Heading2", numbered),
        paragraph("Chaff hangs in the air.", settings='<w:pBdr><w:top w:val="single"/></w:pBdr>'),
        paragraph(office.run("A hoist creaks.") + note + office.run("Draft.", "<w:vanish/>")),
        paragraph("Race", "Heading2", numbered),
        table([("Find", "Look"), ("Eel", '<w:r><w:drawing><a:blip r:embed="p"/></w:drawing></w:r>')]),
    ]
    files = {"word/a.png": png(), "word/_rels/document.xml.rels": '<R><R Id="p" Target="a.png"/></R>'}
    footnotes = f'<w:footnote w:id="2">{paragraph("It is oak.")}</w:footnote>'
    take(office.docx(body, files, numbering=numbering, footnotes=footnotes), "m.docx")
    assert headings() == [("D", "Loft"), ("E", "Race")]
    assert "> Chaff hangs in the air.\n\nA hoist creaks. (It is oak.)\n" in written()
    assert Path("out/pictures/a.png").read_bytes() == png()


def test_an_odt_list_goes_on_where_it_left_off(take):
    def item(words, more=""):
        inside = f"<text:list-item><text:p>{words}</text:p></text:list-item>"
        return f'<text:list text:style-name="L" {more}>{inside}</text:list>'

    style = (
        '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1" '
        'style:num-suffix="."/></text:list-style>'
    )
    body = [item("LOFT: Chaff lies on the floor."), "<text:p>A hoist creaks.</text:p>"]
    body.append(item("CELLAR: Water runs down the wall.", 'text:continue-numbering="true"'))
    take(office.odt(body, style), "m.odt")
    assert headings() == [("1", "Loft"), ("2", "Cellar")]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_site_keeps_its_pictures_wherever_it_likes(run, is_zipped):
    files = {
        "site/docs/10-race.md": b"## 2. Race\nWater. ![The race](https://mill.example/img/race.png)",
        "site/docs/2-loft.md": b"## 1. Loft\nChaff. ![[hoist.png]]",
        "site/docs/index.md": b"# Mill\nIt is old.",
        "site/static/img/race.png": png("blue"),
        "site/attachments/hoist.png": png("green"),
        "site/art/cover.png": png("red"),
        "site/art/mill-map.png": png("black"),
    }
    Path("site.zip").write_bytes(zipped(files))
    zipfile.ZipFile("site.zip").extractall()
    run(f"import {'site.zip' if is_zipped else 'site'} {FLAGS}")
    assert headings() == [("1", "Loft"), ("2", "Race")]
    assert re.findall(r"pictures/([\w-]+)", written()) == ["cover", "mill-map", "hoist", "race"]
    assert "image: pictures/cover.png" in written()


def test_a_strangers_picture_in_a_folder_above_is_not_taken(run):
    Path("map.png").write_bytes(png())
    Path("mill").mkdir()
    Path("mill/m.md").write_text("# Mill\n\n![A map of the mill](https://mill.example/map.png)\n\nIt is old.")
    assert "[no-picture]" in run(f"import mill/m.md {FLAGS}").stderr
    assert not Path("out/pictures").exists()
    assert "Where is the map?" in packets_doubts()


def test_text_copied_out_of_a_pdf(take):
    lines = [
        "Mill",
        "",
        "9.",
        "Chaff lies deep on the floor of this loft, and a",
        "",
        "hoist creaks over the hatch.",
    ]
    lines += ["10.", "Water runs down the walls of the cellar, and", "pools in the corner by the door.", ""]
    take("\n".join([*lines, "d4\tFind", "1-2\tOats", "3-4\tRye"]), "m.txt")
    assert [room["key"] for room in rooms()] == ["9", "10"]
    assert "and a hoist creaks" in written()
    assert printgen.stats("out")["roll_tables"] == [{"title": "Find", "die": "d4"}]


def test_what_cannot_be_read_is_refused(take):
    Image.new("RGB", (300, 300)).save("scan.pdf")
    with pikepdf.open("scan.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
        for _ in range(limits.MODULE_PAGES):
            pdf.add_blank_page()
        pdf.save("long.pdf")
    with zipfile.ZipFile("huge.docx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("word/document.xml", " " * (limits.DOCX_TEXT_BYTES + 1))
    Path("cut.docx").write_bytes(saltworks.docx()[:200])
    Path("cut.pdf").write_bytes(b"%PDF-1.4 and no more")
    Path("empty.md").write_text("\n")
    Path("photo.jpg").write_bytes(png())
    Path("cast.yaml").write_text("bestiary: []")
    Path("cut.zip").write_bytes(b"PK")
    Path("bare.zip").write_bytes(zipped({"a.png": png()}))
    for name, cause in {
        "photo.jpg": "a picture",
        "cast.yaml": "YAML",
        "cut.zip": "damaged",
        "bare.zip": "photos",
        "scan.pdf": "a scan",
        "locked.pdf": "needs a password",
        "long.pdf": "501 pages",
        "huge.docx": "over 30 MB",
        "cut.docx": "damaged",
        "cut.pdf": "damaged",
        "empty.md": "no text",
    }.items():
        assert re.match(f"{name}: error: .*{cause}", take(Path(name).read_bytes(), name, status=1))
    assert not Path("out").exists()


def test_copied_text_loses_its_running_heads_and_the_labels_of_its_map(take):
    page = ["Chaff lies deep on the floor of this loft."] * 30
    lines = ["MILL", "1. LOFT: Dust.", *page, "Oat Press 7", *page, "Oat Press 8", "", *"314256", ""]
    said = take("\n".join([*lines, "2. CELLAR: Water runs down the wall."]), "m.txt")
    assert "running heads and folios (2); labels of a map (6)" in said
    assert not re.search(r"Oat Press|^\d$", written(), re.MULTILINE)


def test_a_markdown_footnote_stays_with_its_sentence(take):
    take("# Mill\n\n## 1. Loft\nA hoist creaks.[^1]\n\n## 2. Race\nWater.\n\n[^1]: It is oak.")
    assert "A hoist creaks. (It is oak.)\n" in written()
