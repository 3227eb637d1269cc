"""Nothing of the GM's is replaced or removed."""

import errno
import resource
import shlex
import shutil
import subprocess
from pathlib import Path
from unicodedata import normalize

import pikepdf
import pytest
from PIL import Image, PngImagePlugin

import printgen
from printgen.support.files.history import folder_mark
from printgen.support.files.saving import write_all
from tests import reading
from tests.making import DWAIT, GITS, PRINTGEN, codes, deck, git, in_new_process, monster, write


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


def resave(path, *changes):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for change in changes:
            change(pdf)
        pdf.save()


def append_to(path):
    """As a browser saves a form."""
    with Path(path).open("ab") as file:
        file.write(b"\n% An update would stand here.\n%%EOF\n")


@pytest.mark.parametrize("change", [append_to, lambda path: resave(path, fill_in)])
def test_a_sheet_that_was_filled_in_is_not_replaced(run, change):
    line = f"build {write(GITS, pregens=[git()])} --fillable --include sheets"
    run(line)
    run(line)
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


@pytest.mark.parametrize(
    "line", ["cards -o mine.pdf", "book -o mine.pdf", "map -o mine.svg", "map -o mine.png"]
)
def test_the_file_that_o_names_is_no_exception_but_by_force(run, line):
    write(GITS, bestiary=["Orc"], encounters=[{"key": 1, "exits": ["west outside"]}])
    file = Path(line.split()[-1])
    file.write_text("The module")
    assert "--force" in run(line, 1).stderr
    assert file.read_text() == "The module"
    kept = run(f"{line} --force").stderr.partition("history, as ")[2].strip()
    assert Path(kept).read_text() == "The module"
    run(line)


def test_untitled_adventures_do_not_build_over_each_other(run):
    for folder, name in (("one", "adventure"), ("two", "adventure"), ("one", "cave"), ("two", "cave")) * 2:
        Path(folder).mkdir(exist_ok=True)
        write(GITS, f"{folder}/{name}.yaml", bestiary=[monster(GITS, f"{folder} {name}")])
        run(f"build {folder}/{name}.yaml --include cards")
    for output, name in {
        "one": "one adv",
        "two": "two adv",
        "cave": "one cave",
        "cave-2": "two cave",
    }.items():
        assert name in reading.text(f"output/{output}/cards.pdf")


def test_what_a_run_removes_is_named(run):
    mine(bestiary=["Orc"], handouts=[{"title": "Note"}])
    run("build mine")
    assert f"Removed {Path('output/mine/handouts.pdf')}" in run("build mine --include cards").stderr


def test_a_rename_that_fails_half_way_puts_back_those_before_it(monkeypatch):
    files, rename = {Path(name): b"new" for name in "abc"}, Path.replace
    Path("a").write_text("old")

    def held_by_a_viewer(part, target):
        if target.name == "c":
            raise OSError(errno.EBUSY, "in use")
        return rename(part, target)

    monkeypatch.setattr(Path, "replace", held_by_a_viewer)
    with pytest.raises(printgen.ProblemError):
        write_all(files)
    assert everything() == {Path("a"): b"old"}


def test_a_picture_is_found_in_either_unicode_form():
    for typed, on_the_disk in (("NFC", "NFD"), ("NFD", "NFC")):
        Image.new("RGB", (9, 9)).save(normalize(on_the_disk, f"forêt-{typed}.png"))
        assert codes(GITS, bestiary=[monster(GITS, image=normalize(typed, f"forêt-{typed}.png"))]) == []


def test_two_spellings_of_a_folder_have_one_history(monkeypatch):
    folder = Path(normalize("NFD", "Forêt"))
    folder.mkdir()
    assert folder_mark(Path(normalize("NFC", "Forêt"))) == folder_mark(folder)
    # As on a disk that ignores case.
    monkeypatch.setattr("os.path.lexists", lambda path: True)
    assert folder_mark(Path("FORÊT")) == folder_mark(folder) != folder_mark(Path("Foret"))


@pytest.mark.parametrize("line", ["schema --system dwait >/dev/full", "sheets - <&-"])
def test_a_stream_that_is_full_or_closed_gives_no_traceback(line):
    done = subprocess.run(
        f"{shlex.join(PRINTGEN)} {line}", shell=True, capture_output=True, text=True, check=False
    )
    assert (done.returncode, "error" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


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
    Image.new("RGB", (9, 9)).save("mine/cards/07-my-map.png", dpi=(300, 300))
    mine(bestiary=["Orc"])
    run("build mine -o . --format png --dpi 36 --backs none")
    assert pictures("mine/cards") == [
        "01-beast000-painted.png",
        "01-orc.png",
        "07-map.png",
        "07-my-map.png",
        "holiday.png",
    ]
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
