"""The same geometry, read back from finished PDFs."""

from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests import reading
from tests.making import DWAIT, GITS, deck, git, monster, words, write

CARDS = "output/cards.pdf"
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297), "legal": (215.9, 355.6), "a3": (297, 420)}


def cuts(path, page=0):
    """Where the crop marks say to cut: the x of each upright cut, and the y of each level one."""
    marks = [
        line
        for line in reading.lines(path, page)
        if abs(max(line[2] - line[0], line[3] - line[1]) - 3.5) < 0.01
    ]
    return (
        sorted({round(x0, 2) for x0, _, x1, _ in marks if x1 - x0 < 0.01}),
        sorted({round(y0, 2) for _, y0, _, y1 in marks if y1 - y0 < 0.01}),
    )


def cell(x, y, grid):
    return sum(cut < x for cut in grid[0]), sum(cut < y for cut in grid[1])


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "options"),
    [
        ("letter", ""),
        ("a4", "--bleed 3mm"),
        ("letter", "--card-size 5x3in"),
        ("legal", "--card-size tarot --copies 2"),
    ],
)
def test_backs_land_behind_their_fronts(run, flip, paper, options):
    bestiary = [*deck(9), monster(GITS, "Talker", notes=" ".join(words(400)))]
    run(f"cards {write(GITS, bestiary=bestiary)} --paper {paper} --flip {flip} {options}")
    width, height = PAPERS[paper]
    assert set(reading.sizes(CARDS)) == {(width, height)}
    letters, seen = reading.letters(CARDS), []
    for page in range(0, len(letters), 2):
        grid = cuts(CARDS, page)
        for name in (each["name"] for each in bestiary):
            fronts = {(cell(at.x, at.y, grid), at.angle) for at in reading.find(letters[page], name)}
            backs = {
                (cell(width - at.x, at.y, grid), -at.angle % 360)
                if flip == "long"
                else (cell(at.x, height - at.y, grid), (180 - at.angle) % 360)
                for at in reading.find(letters[page + 1], name)
            }
            assert fronts == backs
            seen += [name] * len(fronts)
    assert len(set(seen)) == 10 < len(seen)
    with pikepdf.open(CARDS) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize(
    ("size", "mm"),
    [("poker", (63.5, 88.9)), ("bridge", (57.15, 88.9)), ("index", (76.2, 127)), ("6x9cm", (60, 90))],
)
def test_pieces_are_true_to_size_and_text_keeps_clear_of_cuts(run, size, mm):
    run(f"cards {write(GITS, bestiary=deck(2))} --card-size {size} --backs none")
    across, down = cuts(CARDS)
    assert sorted([across[1] - across[0], down[1] - down[0]]) == pytest.approx(mm, abs=0.1)
    on_cards = [
        at
        for at in reading.letters_on(CARDS, 0)
        if across[0] < at.x < across[-1] and down[0] < at.y < down[-1]
    ]
    assert min(min(abs(at.x - x) for x in across) for at in on_cards) > 3
    assert min(min(abs(at.y - y) for y in down) for at in on_cards) > 3
    assert "50 mm at true size" in reading.text(CARDS)


def test_fold_puts_the_back_beside_the_front_and_none_loses_no_text(run):
    notes = words(300)
    run(f"cards {write(GITS, bestiary=deck(1))} --backs fold --paper a3")
    [page] = reading.letters(CARDS)
    front, back = reading.find(page, "Beast000")
    assert front.angle == back.angle
    with pikepdf.open(CARDS) as pdf:
        assert pdf.pages[0].Contents.read_bytes().count(b"[1.5 1.5]") == 2
    run(f"cards {write(GITS, bestiary=deck(1, notes=' '.join(notes)))} --backs none")
    assert len(reading.pages(CARDS)) == 1
    assert set(notes) <= set(reading.text(CARDS).split())


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("drift", [(2, -3), (-4, 1)])
def test_calibration_undoes_a_printer_that_drifts(run, flip, drift):
    width, height = PAPERS["letter"]

    def printed_back(x, y):
        """Where the printer puts a point of a back page, with the leaf turned over left to right."""
        x, y = x + drift[0], y + drift[1]
        return (x, y) if flip == "long" else (width - x, height - y)

    def read(labels, axis):
        """The number on the back's scale under the front's line, which runs through the centre."""
        low, high = (printed_back(*label)[axis] for label in labels)
        return round(-10 + 20 * ((width, height)[axis] / 2 - low) / (high - low))

    run(f"calibrate --flip {flip} -o test.pdf")
    back = reading.letters_on("test.pdf", 1)
    # The middle letter of each end's label; the top scale's are the pair that stand level.
    ends = [[back[back.index(at) + 1][1:3] for at in reading.find(back, label)] for label in ("-10", "+10")]
    pairs = [(low, high) for low in ends[0] for high in ends[1]]
    x = read(next(pair for pair in pairs if abs(pair[0][1] - pair[1][1]) < 0.5), 0)
    y = read(next(pair for pair in pairs if abs(pair[0][0] - pair[1][0]) < 1.5), 1)

    run(f"cards {write(GITS, bestiary=deck(2))} --flip {flip} --back-offset {x},{y}")
    fronts, backs = cuts(CARDS, 0), cuts(CARDS, 1)
    assert sorted(width - printed_back(x, 0)[0] for x in backs[0]) == pytest.approx(fronts[0], abs=0.05)
    assert sorted(printed_back(0, y)[1] for y in backs[1]) == pytest.approx(fronts[1], abs=0.05)


def test_bleed_extends_a_background_and_a_print_shop_gets_boxes(run):
    Path("look.css").write_text(":root { --background: #ff0 }")
    run(f"cards {write(GITS, packet={'css': 'look.css'}, bestiary=deck(2))} --bleed 3mm --no-impose")
    assert reading.sizes(CARDS) == [(69.5, 94.9)] * 4
    with pikepdf.open(CARDS) as pdf:
        page = pdf.pages[0]
        assert [float(edge) / reading.MM for edge in page.TrimBox] == pytest.approx(
            [3, 3, 66.5, 91.9], abs=0.01
        )
        assert list(page.BleedBox) == list(page.MediaBox)
    assert reading.by_pdfium(CARDS)[1, 1].tolist() == [255, 255, 0]
    run("cards a.yaml --bleed 3mm")
    across, down = cuts(CARDS)
    assert across[2] - across[1] == pytest.approx(6, abs=0.02)
    picture = reading.by_poppler(CARDS, dpi=254)
    yellow = [picture[round(10 * down[0]) + 100, round(10 * (across[0] - by))].tolist() for by in (2.5, 3.5)]
    assert yellow == [[255, 255, 0], [255, 255, 255]]


@pytest.mark.parametrize(
    ("command", "size"),
    [
        ("sheets", (279.4, 215.9)),
        ("sheets --paper a4", (297, 210)),
        ("sheets --sheet-size full", (215.9, 279.4)),
        ("sheets --no-impose", (139.7, 215.9)),
        ("screen --paper tabloid", (431.8, 279.4)),
        ("screen --screen-layout portrait", (215.9, 279.4)),
    ],
)
def test_page_sizes(run, command, size):
    run(f"{command} {write(GITS, pregens=[git()])} -o out.pdf")
    assert set(reading.sizes("out.pdf")) == {size}


@pytest.mark.parametrize(("system", "boxes"), [(GITS, 12 + 3 + 3), (DWAIT, 0)])
def test_fillable_sheets(run, system, boxes):
    pregen = git(name=None) if system == GITS else {"skill": 3}
    write(system, pregens=[pregen | {"class": "Dr. Who"}] * 2)
    run("sheets a.yaml --fillable --copies 2 -o out.pdf")
    assert reading.is_sound("out.pdf")
    with pikepdf.open("out.pdf") as pdf:
        fields = list(pdf.Root.AcroForm.Fields)
        names = [str(field.T) for field in fields]
        assert len(set(names)) == len(names) == sum(len(page.Annots) for page in pdf.pages)
        assert sum(field.FT == "/Btn" for field in fields) == 4 * boxes
        assert {"Dr Who 1: Name", "Dr Who 2: Gear"} <= set(names)
        assert sum("Slam" in name for name in names) == (12 if system == DWAIT else 0)
        ticks = [
            [float(edge) / reading.MM for edge in each.Rect]
            for each in pdf.pages[0].Annots
            if each.FT == "/Btn"
        ]
    drawn = reading.tick_boxes("out.pdf")
    assert sorted(box[0] for box in ticks) == pytest.approx(sorted(box[0] for box in drawn), abs=0.05)
    assert sorted(215.9 - box[3] for box in ticks) == pytest.approx(sorted(box[1] for box in drawn), abs=0.05)


def test_pictures_for_online_play(run):
    run(f"cards {write(GITS, bestiary=['Orc', 'Ogre'])} --format png --dpi 100 -o deck")
    found = {path.name: Image.open(path) for path in Path("deck").iterdir()}
    assert set(found) == {"01-orc.png", "01-orc-back.png", "02-ogre.png", "02-ogre-back.png"}
    assert {picture.size for picture in found.values()} == {(250, 350)}
    assert all(picture.convert("L").getextrema()[0] < 50 for picture in found.values())
