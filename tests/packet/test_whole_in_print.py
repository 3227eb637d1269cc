"""What is typed or pictured reaches the paper whole, in its right number and the right way up."""

import re
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from textwrap import indent

import jsonschema
import pikepdf
import pytest
from PIL import Image, ImageDraw

import printgen
from printgen.adventure.loading.game.folder import game_named
from printgen.adventure.loading.schema import content_schema
from printgen.support import bundled
from tests import reading
from tests.making import DWAIT, GITS, git, monster, words, write

MAP = "┌────┐    ┌──┐\n│ 1  ├────┤2 │\n└─**─┘ [[ └──┘"


def markdown(body, settings=""):
    Path("a.md").write_text(f"---\nsystem: dwait\n{settings}\n---\n# T\n\n{body}\n", "utf-8")
    return "a.md"


def fenced_lines(path):
    rows = {}
    for letter in (each for page in reading.letters(path) for each in page if "fence" in each.font):
        rows.setdefault(round(letter.y, 1), []).append(letter)
    return list(rows.values())


@pytest.mark.parametrize("width", [1, 5, 10])
def test_a_fenced_block_keeps_its_lines_and_spaces(run, width):
    typed = [line * width for line in MAP.split("\n")]
    run("book " + markdown("## 1. Hall\n```\n" + "\n".join(typed) + "\n```") + " -o b.pdf")
    rows = fenced_lines("b.pdf")
    assert ["".join(letter.text for letter in row) for row in rows] == typed
    assert len({round(row[-1].x, 1) for row in rows}) == 1 and rows[0][-1].x < 205


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("m.md", "# Cave\n\n```\n{}\n```\n\n## 1. Hall\nDark.\n\n## 2. Nave\nDamp."),
        ("m.md", "# Cave\n\n{indented}\n\n## 1. Hall\nDark.\n\n## 2. Nave\nDamp."),
        ("m.html", "<h1>Cave</h1><pre>{}</pre><h2>1. Hall</h2><p>Dark.<h2>2. Nave</h2><p>Damp."),
        ("m.txt", "CAVE\n\n{}\n\n1. HALL: It is dark.\n\n2. NAVE: It is damp."),
    ],
)
def test_a_map_in_letters_comes_whole_through_import(run, name, text):
    drawing = f"{MAP}\n# ## ====\n  |--| %% |"
    Path(name).write_text(text.format(drawing, indented=indent(drawing, "    ")), "utf-8")
    run(f"import {name} --as adventure --system dwait -o cave")
    assert f"```\n{drawing}\n```" in Path("cave/adventure.md").read_text("utf-8")
    assert len(printgen.stats("cave")["encounters"]) == 2


@pytest.mark.parametrize("line", ["- **Monsters:** 3 Goblim", "Allies: Sir Nobody"])
def test_a_line_that_cannot_be_read_prints_and_its_room_has_no_verdict(run, line):
    run("book " + markdown(f"## 1. Hall\nMonsters: Kobold\n\n{line}", "pregens: [{name: Ada}]") + " -o b.pdf")
    text = reading.text("b.pdf")
    assert line.split()[-1] in text and "To check" in text and "Won " not in text


def test_wanderers_are_in_the_cast_and_have_figures(run):
    rows = ["2d4 hungry Orcs", "An Ogre, lost", "Goblin footprints, and 2 demonic wolves", "1d4 Skeletns"]
    table = "\n".join(f"| {n} | {row} |" for n, row in enumerate(rows, 1))
    said = run(
        "standees " + markdown(f"Wandering: 1 in 6\n\n| d4 | Who |\n|-|-|\n{table}") + " -o s.pdf"
    ).stderr
    assert [each["name"] for each in printgen.stats("a.md")["bestiary"]] == ["Orc", "Ogre"]
    assert 'did you mean "Skeleton"' in said and "Orc8" in reading.squeezed("s.pdf")


@pytest.mark.parametrize("row", ["Orcs (1d6)", "Orc x6", "A patrol of 1d6 orcs", "2-6 orcs, lost"])
def test_wanderers_are_counted_wherever_their_number_stands(run, row):
    run("standees " + markdown(f"Wandering: 1 in 6\n\n| d4 | Who |\n|-|-|\n| 1-4 | {row} |") + " -o s.pdf")
    assert "Orc6" in reading.squeezed("s.pdf") and "Orc7" not in reading.squeezed("s.pdf")


@pytest.mark.parametrize(
    "rows",
    [
        "| d4 | A |\n|-|-|\n| 1,2 | x |\n| 3, 4 | y |",
        "| d10 | A |\n|-|-|\n| 1-8 | x |\n| 9+ | y |",
        "| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | w | 3 | y |\n| 2 | x | 4 | z |",
    ],
)
def test_roll_tables_as_people_type_them(rows):
    assert (len(printgen.stats(markdown(rows))["roll_tables"]), printgen.check("a.md")) == (1, [])


def test_links_print_with_no_marks(run):
    run(
        "book "
        + markdown("See [the hall](#1-hall) or <https://example.org>.\n\n## 1. Hall\nDark.")
        + " -o b.pdf"
    )
    assert re.search(r"See the hall \(p\. \d\) or https://example.org\.", reading.text("b.pdf"))


def test_a_file_of_rooms_that_is_left_out_is_a_warning():
    markdown("## 1. Hall\nDark.")
    Path("b.md").write_text("## 2. Crypt\nMonsters: Ghoul")
    Path("notes.md").write_text("## 1. Buy dice\nAnd pencils.")
    assert [(Path(each.file).name, each.code) for each in printgen.check(".")] == [("b.md", "left-out")]


def test_a_handout_has_its_line_breaks_and_every_page_of_its_pdf(run):
    pages = [Image.new("RGB", (200, 300), colour) for colour in ("red", "blue")]
    pages[0].save("two.pdf", save_all=True, append_images=pages[1:])
    run(
        "build "
        + markdown("## Handout: Verse\nOne for sorrow\ntwo for mirth", "handouts: [{image: two.pdf}]")
    )
    path = "output/t/handouts.pdf"
    middles = [tuple(reading.by_pdfium(path, page)[275, 212] > 127) for page in range(3)]
    assert {(True, False, False), (False, False, True)} <= set(middles)
    letters = [letter for page in reading.letters(path) for letter in page]
    assert reading.find(letters, "two")[0].y > reading.find(letters, "sorrow")[0].y + 5


def test_what_is_written_on_comes_for_each_run(run):
    gear = [{"name": "Wand", "charges": 3}, {"name": "Bell", "notes": "Loud."}]
    write(DWAIT, packet={"runs": 3}, pregens=[{"class": "Knight"}, {"name": "Bea"}], gear=gear)
    run("build a.yaml --include tents,items --backs none")
    text = reading.text("output/a/packet.pdf")
    assert [text.count(name) for name in ("Knight", "Bea", "Wand", "Bell")] == [6, 2, 3, 1]


def test_no_word_is_broken_with_no_hyphen(run):
    write(GITS, house_rules=["knacks_in_combat"], pregens=[git(level=5, bashing=6, gear=["Longsword"])])
    run("sheets a.yaml --paper a5 --sheet-size half --large-print -o s.pdf")
    assert reading.text("s.pdf").count("Longsword") == reading.squeezed("s.pdf").count("Longsword")

    write(DWAIT, packet={"language": "de"}, bestiary=[monster(DWAIT, "Riesenhöhlenspinnenkönigin")])
    run("standees a.yaml -o s.pdf")
    lines = {}
    for letter in (each for each in reading.letters_on("s.pdf", 0) if each.angle == 0 and each.y > 25):
        lines[round(letter.y)] = lines.get(round(letter.y), "") + letter.text
    initials, *broken, last = [line for line in lines.values() if line[0].isalpha()]
    assert initials == "Ri"
    assert broken and all(line[-1] in "-‐" for line in broken) and last.endswith("gin")


@pytest.mark.parametrize("booklet", ["", "--booklet"])
def test_every_file_is_portrait_and_follows_the_flip(run, booklet):
    rooms = [{"key": n, "notes": " ".join(words(500))} for n in range(4)]
    write(DWAIT, pregens=[{"name": "Ada"}], encounters=rooms)
    angles = {}
    for flip in ("long", "short"):
        run(f"build a.yaml --flip {flip} {booklet}")
        assert all(w < h for file in Path("output/a").glob("*.pdf") for w, h in reading.sizes(file))
        angles[flip] = [page[0].angle for page in reading.letters("output/a/packet.pdf")[:4]]
    assert [(long - short) % 360 for long, short in zip(*angles.values(), strict=True)] == [0, 180, 0, 180]


def test_a_standee_for_a_print_shop_has_its_bleed(run):
    run(f"standees {write(DWAIT, bestiary=['Orc'])} --no-impose --bleed 3mm -o s.pdf")
    assert reading.sizes("s.pdf")[0][0] == pytest.approx(25.4 + 6)


def red_on_the_standee(run, picture):
    picture.save("p.png" if picture.mode != "CMYK" else "p.jpg")
    write(DWAIT, bestiary=[monster(DWAIT, image=next(Path().glob("p.*")).name)])
    run("standees a.yaml --no-impose -o s.pdf")
    dots = reading.by_pdfium("s.pdf", dpi=254)
    upright = dots[len(dots) // 2 :]
    return upright, (upright[..., 0] > upright[..., 2] + 100).nonzero()


def test_a_padded_picture_fills_its_standee_and_stands_on_the_base(run):
    picture = Image.new("RGBA", (1000, 1000))
    ImageDraw.Draw(picture).rectangle((400, 100, 600, 150), "red")
    _, (rows, columns) = red_on_the_standee(run, picture)
    assert columns.max() - columns.min() > 190
    assert 200 < rows.max() < 300  # tenths of a millimetre from the ridge; the name is under it


def test_a_cmyk_picture_prints(run):
    _, (rows, _) = red_on_the_standee(run, Image.new("CMYK", (40, 40), (0, 255, 255, 0)))
    assert len(rows) > 10_000


def test_pixel_art_is_sharp(run):
    picture = Image.new("RGB", (4, 4), "red")
    picture.putpixel((1, 1), (0, 0, 255))
    dots, _ = red_on_the_standee(run, picture)
    blended = (dots[..., 0] > 60) & (dots[..., 2] > 60) & (dots[..., 1] < 40)
    assert blended.sum() < 600


def test_a_field_shows_latin_greek_and_cyrillic(run):
    run(f"sheets {write(DWAIT, pregens=[{'class': 'Thief'}])} --fillable -o s.pdf")
    with pikepdf.open(BytesIO(Path("s.pdf").read_bytes())) as pdf:
        pdf.Root.AcroForm.Fields[0].V, pdf.Root.AcroForm.NeedAppearances = "Żółć Ωμέγα Жук", True
        pdf.save("filled.pdf")
    assert "Żółć Ωμέγα Жук" in subprocess.check_output(["pdftotext", "filled.pdf", "-"], encoding="utf-8")


@pytest.mark.parametrize("name", ["Mono", "Sans", "symbols"])
def test_a_stylesheets_font_may_have_any_name(run, name):
    shutil.copy(bundled.font("DejaVuSansMono"), "mine.ttf")
    Path("a.css").write_text(
        f"@font-face {{ font-family: {name}; src: url(mine.ttf) }} :root {{ --font: {name} }}"
    )
    run(f"cards {write(DWAIT, packet={'css': 'a.css'}, bestiary=[monster(DWAIT, wants='illiMW')])} -o c.pdf")
    letters = reading.letters_on("c.pdf", 0)
    start = letters.index(reading.find(letters, "illiMW")[0])
    steps = {
        round(b.x - a.x, 1) for a, b in zip(letters[start:], letters[start + 1 : start + 6], strict=False)
    }
    assert len(steps) == 1


@pytest.mark.parametrize(("size", "is_sound"), [("Large", True), ("HUGE", True), ("vast", False)])
def test_the_schema_and_check_agree(size, is_sound):
    content = {
        "bestiary": [{"name": "Hag", "skill": "2", "size": size}],
        "gear": [{"name": "Mail", "kind": "armor"}],
        "encounters": [{"key": 1, "spare": "yes"}],
    }
    validator = jsonschema.Draft202012Validator(content_schema(game_named(DWAIT)))
    assert validator.is_valid(content) == (printgen.check(write(DWAIT, **content)) == []) == is_sound


def test_a_no_break_space_is_named(problems):
    assert "no-break space" in problems("system: dwait\npregens:\n  - name: Ada\n\u00a0   skill: 2\n")[0][3]
