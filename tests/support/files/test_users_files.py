"""Nothing of the GM's is replaced or removed."""

import resource
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, PngImagePlugin

import printgen
from tests.making import DWAIT, GITS, deck, git, in_new_process, monster, write


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def mine(**sections):
    Path("mine").mkdir(exist_ok=True)
    write(GITS, "mine/a.yaml", packet={"title": "Mine", "include": ["cards", "handouts"]}, **sections)


def own_pdf(path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(path)


def pictures(folder):
    return sorted(path.name for path in Path(folder).iterdir())


@pytest.mark.parametrize(("name", "fate"), [("cards.pdf", "replace"), ("handouts.pdf", "remove")])
@pytest.mark.parametrize("make", [own_pdf, lambda path: Path(path).write_text("notes")])
def test_a_pdf_of_the_gms_stops_the_build(run, name, fate, make):
    mine(bestiary=["Orc"])
    make(f"mine/{name}")
    before = everything()
    said = run("build mine -o .", 1).stderr
    assert f"{name}: error: printing would {fate} this file, which printgen did not make; move it" in said
    with pytest.raises(printgen.ProblemError):
        printgen.build("mine", ".")
    assert everything() == before


def test_our_own_pdf_is_replaced_until_a_viewer_saves_notes_in_it(run):
    mine(bestiary=["Orc"])
    run("build mine -o .")
    run("build mine -o .")
    with pikepdf.open("mine/cards.pdf", allow_overwriting_input=True) as pdf:
        pdf.docinfo.ModDate = "D:20260101"
        pdf.save()
    assert "[exists]" in run("build mine -o .", 1).stderr


def fill_in(pdf):
    next(field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx").V = "Brother Odo"


def take_out_the_digest(pdf):
    del pdf.docinfo["/PrintgenDigest"], pdf.trailer["/PrintgenDigest"]


def resave(path, *changes):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for change in changes:
            change(pdf)
        pdf.save()


def append_to(path):
    """As a browser saves a form."""
    with Path(path).open("ab") as file:
        file.write(b"\n% An update would stand here.\n%%EOF\n")


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
@pytest.mark.parametrize("change", [append_to, lambda path: resave(path, fill_in)])
def test_a_sheet_that_was_filled_in_is_not_replaced(run, change, is_from_an_earlier_release):
    line = f"build {write(GITS, pregens=[git()])} --fillable --include sheets"
    for step in ("untouched", "changed"):
        run(line)
        if is_from_an_earlier_release:
            resave("output/a/sheets.pdf", take_out_the_digest)
        if step == "changed":
            change("output/a/sheets.pdf")
    before = everything()
    assert "has been filled in or changed since printgen made it" in run(line, 1).stderr
    assert everything() == before


def test_a_picture_that_was_drawn_on_is_not_replaced(run):
    mine(bestiary=["Orc"])
    run("build mine -o . --format png --dpi 36")
    with Image.open("mine/cards/01-orc-back.png") as picture:
        notes = PngImagePlugin.PngInfo()
        for key, words in picture.text.items():
            notes.add_text(key, words)
        picture.putpixel((9, 9), (255, 0, 0))
        picture.save("mine/cards/01-orc-back.png", pnginfo=notes)
    assert "changed since" in run("build mine -o . --format png --dpi 36", 1).stderr


def test_only_the_file_that_o_names_may_be_anybodys(run):
    write(GITS, bestiary=["Orc"])
    own_pdf("cards.pdf")
    assert "[exists]" in run("cards a.yaml -o .", 1).stderr
    run("cards a.yaml -o cards.pdf")


def test_an_input_is_never_replaced(run):
    mine(bestiary=["Orc"])
    run("build mine -o . --format png --dpi 36")
    mine(bestiary=[{"name": "Orc", "image": "cards/01-orc-back.png"}])
    own_pdf("map.pdf")
    write(GITS, bestiary=[monster(GITS, image="map.pdf")])
    Path("in.yaml").write_text("Goblin, DS6, HP 3")
    before = everything()
    assert "part of the adventure" in run("build mine -o . --format png --dpi 36", 1).stderr
    assert "part of the adventure" in run("cards a.yaml -o map.pdf", 1).stderr
    assert "being read" in run("pregens a.yaml -o a.yaml --force", 1).stderr
    assert "being read" in run(f"import in.yaml --system {GITS} -o in.yaml --force", 1).stderr
    assert everything() == before


def test_a_party_may_be_rolled_again_in_place(run):
    run(f"pregens --system {DWAIT} -o party.yaml --seed 1")
    run("pregens -o party.yaml --force --seed 2")
    assert "seed 2" in Path("party.yaml").read_text()


def test_stale_pictures_go_and_the_gms_stay(run):
    mine(bestiary=deck(2), handouts=[{"title": "Note"}])
    run("build mine -o . --format png --dpi 36 --backs none")
    shutil.copy("mine/cards/01-beast000.png", "mine/cards/01-beast000-painted.png")
    Image.new("RGBA", (9, 9)).save("mine/cards/07-map.png")
    Image.new("RGB", (9, 9)).save("mine/cards/holiday.png", dpi=(300, 300))
    # As version 1.0 wrote them.
    for name in ("01-orc.png", "09-giant-back.png"):
        Image.new("RGB", (9, 9)).save(f"mine/cards/{name}", dpi=(300, 300))
    mine(bestiary=["Orc"])
    run("build mine -o . --format png --dpi 36 --backs none")
    assert pictures("mine/cards") == ["01-beast000-painted.png", "01-orc.png", "07-map.png", "holiday.png"]
    assert Image.open("mine/cards/01-orc.png").size == (90, 126)
    assert pictures("mine/handouts") == []


def test_a_picture_from_another_program_is_not_replaced(run):
    Path("tokens").mkdir()
    Image.new("RGB", (9, 9)).save("tokens/01-orc.png", exif=b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0")
    assert "[exists]" in run(f"cards {write(GITS, bestiary=['Orc'])} --format png -o tokens", 1).stderr


def test_one_folder_may_collect_several_kinds(run):
    write(GITS, pregens=[git()], bestiary=["Orc", "Ogre"])
    for command in ("cards --only Orc", "cards --only Ogre", "sheets"):
        run(f"{command} --format png --dpi 36 --backs none -o tokens")
    assert pictures("tokens") == ["01-ada.png", "01-ogre.png", "01-orc.png"]


@pytest.mark.parametrize("cache", ["--no-cache", ""])
def test_a_full_disk(run, cache):
    run(f"build {write(GITS, pregens=[git()], bestiary=['Orc'])}")
    before = everything()
    done = in_new_process(
        "build",
        "a.yaml",
        *cache.split(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
    )
    assert done.returncode == 1
    assert done.stderr.endswith("free some room on that disk [cannot-write]\n")
    assert done.stderr.count("\n") == 1
    assert everything() == before


@pytest.mark.parametrize("title", ["Con", "AUX", "nul.", "Com1"])
def test_no_folder_has_a_name_that_windows_forbids(title):
    files, _ = printgen.build(write(GITS, packet={"title": title, "include": ["cover"]}))
    assert files[0].parent.name == f"{title.lower().strip('.')}-adventure"


def test_a_network_path_is_outside_the_folder():
    [problem] = printgen.check(write(GITS, bestiary=[monster(GITS, image=r"\\server\share\map.png")]))
    assert problem.code == "outside-folder"
