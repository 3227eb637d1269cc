"""From a dropped module to an adventure in the folder, and back."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from printgen.editor.drops import Drop, files_in
from printgen.editor.folder import Folder
from printgen.editor.importing import Importing
from printgen.editor.preview import Preview
from printgen.jobs.rendering import render_first_rooms
from printgen.pdf.rendering.renderer import Renderer
from printgen.support import limits
from printgen.support.problems import Mistake
from tests.editor.conftest import CAST, MILL
from tests.editor.driving import button, drop
from tests.making import GITS, SAMPLES
from tests.packet.book.kept import eel_works
from tests.waiting import wait_for

MODULE = (
    "THE BARROW\nAn adventure for characters of level 2.\n\n1. STAIRS: Three husks stand here.\n"
    "2. TOMB: Old Nan knits.\n\nMONSTERS\nHusk: AC 12, HD 1, Att 1 claw (1d6), ML 12\n"
)
ILLUSTRATED = "# The Pit\n\n![The map](art/map.png)\n\n## 1. Lip\nTwo goblins wait.\n\n## 2. Floor\nMud.\n"


def picture(colour):
    saved = BytesIO()
    Image.new("RGB", (400, 300), colour).save(saved, "PNG")
    return saved.getvalue()


def zipped(files):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def tried(editor, files, **answers):
    """Returns what was found, and the query that would use it."""
    _, mark = editor.ask("POST", "drop")
    for name, data in files.items():
        assert editor.ask("POST", "drop/file", data, name=name, **mark)[0] == 200
    _, found = editor.ask("POST", "drop/try", **{"system": "dwait", **answers, **mark})
    return found, {**mark, "attempt": found["attempt"]}


def held(folder):
    return files_in(Path(folder))


def test_files_a_folder_and_a_zip_give_the_same_and_nothing_is_written(start):
    editor, files = start(Path("game")), {"pit.md": ILLUSTRATED, "art/map.png": picture("red")}
    drops = [
        files,
        {"pit.md": ILLUSTRATED, "map.png": picture("red"), "README.txt": "Read me."},
        {f"Pit/{name}": data for name, data in files.items()},
        {"pit.zip": zipped(files)},
    ]
    for each in drops:
        found, _ = tried(editor, each)
        assert "2 rooms, 1 monster and 1 picture" in found["account"][0]
        assert ([room["who"] for room in found["rooms"]], found["problems"]) == (["2 Goblins", ""], [])
    assert held("game") == {}


def test_what_is_passed_over_is_named_and_can_be_read_too(start):
    editor, files = start(Path("game")), {"pit.md": ILLUSTRATED, "barrow.txt": MODULE, "more.csv": "Name,HD"}
    found, _ = tried(editor, files)
    assert sorted(each["cause"] for each in found["problems"] if each["code"] == "not-imported") == [
        'only its .md files were read, and not "barrow.txt"',
        "this spreadsheet was not read with the module",
    ]
    assert "Husk" in tried(editor, files, all="true")[0]["cast"]


@pytest.mark.parametrize("names", [["IMG_1.jpg"], ["a.png", "b.png"], ["scans/1.png"], ["IMG_2.HEIC"]])
def test_a_photo_is_called_a_photo(start, names):
    editor = start(Path("game"))
    data = b"\0\0\0\x18ftypheic\xff" if names == ["IMG_2.HEIC"] else picture("red")
    found, use = tried(editor, dict.fromkeys(names, data))
    assert [("photo" in each["cause"], each["severity"]) for each in found["problems"]] == [(True, "error")]
    assert (found["is_good"], editor.ask("POST", "drop/use", **use)[0]) == (False, 400)


def test_no_name_leads_out_of_the_folder_and_a_zip_is_bounded(start, tmp_path):
    editor = start(Path("deep/game"))
    story = ILLUSTRATED.replace("art/map.png", "../../out.png")
    outside = {"../../out.png": picture("red"), f"{tmp_path}/abs.md": story, "..\\..\\win.txt": "Words."}
    for files in (outside, {"a.zip": zipped(outside | {"pit.md": story})}):
        found, use = tried(editor, files)
        assert (found["is_good"], editor.ask("POST", "drop/use", **use)[0]) == (True, 200)
        assert [name for name in held(tmp_path) if not name.startswith("deep/game/")] == []
    found, _ = tried(editor, {"a.zip": zipped({"a.md": b" " * (limits.MODULE_BYTES + 1)})})
    assert [each["code"] for each in found["problems"]] == ["limit"]


def test_a_drop_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "DROPPED_FILES", 2)
    monkeypatch.setattr(limits, "MODULE_BYTES", 10)
    for sizes in ([1, 1, 1], [6, 6]):
        dropped = Drop()
        for number, size in enumerate(sizes[:-1]):
            dropped.add(f"../{number}", b"x" * size)
        with pytest.raises(Mistake, match="is over"):
            dropped.add("last", b"x" * sizes[-1])
        assert len([path for path in dropped.dropped.rglob("*") if path.is_file()]) == len(sizes) - 1
        dropped.close()


def test_the_pages_of_an_earlier_try_that_are_set_late_do_not_replace_the_last(mill, monkeypatch):
    importing = Importing(Folder(mill), Preview(Folder(mill), Renderer(), {}))
    asked = {"drop": importing.begin(keep=""), "system": "dwait", "name": "a.txt"}
    importing.add(asked, MODULE.encode())
    shown = []

    def pages_at(system):
        attempt = importing.attempt(asked | {"system": system})["attempt"]
        return [page["digest"] for page in importing.first_pages(asked | {"attempt": str(attempt)})]

    def overtaken(job, adventure):
        patch.undo()
        shown.extend(pages_at("dungeon-gits"))
        return render_first_rooms(job, adventure)

    with monkeypatch.context() as patch:
        patch.setattr("printgen.editor.importing.render_first_rooms", overtaken)
        late = pages_at("dwait")
    importing.close()
    assert list(importing.layouts) == shown != late


def test_starting_again_keeps_the_old_texts_and_pictures_and_can_be_undone(start, mill):
    (mill / "pictures").mkdir()
    (mill / "pictures/map.png").write_bytes(picture("blue"))
    (mill / "notes.md").write_text("Buy crisps.")
    (mill / "more.yaml").write_text("gear: [{name: Ladle}]")
    editor, before = start(mill), held(mill)
    _, use = tried(editor, {"pit.md": ILLUSTRATED, "map.png": picture("red")})
    assert editor.ask("POST", "drop/use", **use | {"attempt": 0})[0] == 400
    assert editor.ask("POST", "drop/use", **use)[0] == 200

    after = held(mill)
    assert (after.pop("pictures/map.png"), after.pop("pictures/map-2.png")) == (
        picture("blue"),
        picture("red"),
    )
    assert sorted(after) == ["adventure.md", "cast.yaml", "notes.md"]
    assert b"pictures/map-2.png" in after["adventure.md"]
    assert {each.code for each in printgen.check(mill)} <= {"to-check", "draft"}
    versions = editor.ask("GET", "history")[1]["files"]
    for name in ("adventure.md", "cast.yaml", "more.yaml"):
        texts = [editor.ask("GET", "version", name=name, id=each["id"])[1]["text"] for each in versions[name]]
        assert before[name].decode() in texts

    assert editor.ask("POST", "drop/undo")[0] == 200
    assert held(mill) == before
    assert editor.ask("POST", "drop/undo")[0] == 400


def test_nothing_is_replaced_that_the_history_cannot_keep(start, mill, monkeypatch):
    Path("full").write_text("")
    monkeypatch.setenv("PRINTGEN_DATA_DIR", str(Path("full").resolve()))
    editor, before = start(mill), held(mill)
    status, said = editor.ask("POST", "drop/use", **tried(editor, {"a.txt": MODULE})[1])
    assert (status, "nothing is replaced" in said["message"], held(mill)) == (400, True, before)


def test_a_spreadsheet_adds_to_the_cast_and_our_own_yaml_is_copied(start, mill):
    editor = start(mill)
    found, use = tried(editor, {"a.csv": "Name,Skill\nEel,3"})
    assert (found["adds"], found["account"], len(editor.ask("GET", "drop/pages", **use)[1])) == (
        True,
        ["Read 1 monster."],
        2,
    )
    editor.ask("POST", "drop/use", **use)
    assert ((mill / "adventure.md").read_text(), (mill / "cast.yaml").read_text()) == (MILL, CAST)
    assert {each["name"] for each in printgen.stats(mill)["bestiary"]} == {"Eel", "Goblin", "Sourdough"}

    sample = held(SAMPLES[GITS])
    editor.ask(
        "POST", "drop/use", **tried(editor, {f"duck/{name}": data for name, data in sample.items()})[1]
    )
    assert held(mill) == sample
    found, _ = tried(editor, {"mill.md": MILL}, system=GITS)
    assert (found["answers"]["system"], found["problems"]) == ("dwait", [])


def test_only_what_matters_is_asked_and_each_answer_tries_again(start, visit):
    page = visit(start(Path("barrow")), until_set=False)
    page.locator("#start-drop").wait_for()
    drop(page, "#start-drop", "The Barrow.txt", MODULE.replace("Nan", "Renée").encode("cp1252"))
    found = page.locator("#import-found")
    expect(found).to_contain_text("nothing was written")
    expect(found).to_contain_text("The Barrow.txt, line 5")
    expect(page.locator("#importing").get_by_label("Armour class")).to_be_hidden()
    expect(page.get_by_label("Keep its own pages")).to_be_hidden()

    page.get_by_label("Encoding").select_option("cp1252")
    expect(found).to_contain_text("for level 2: 2 rooms")
    page.locator("#importing").get_by_label("Armour class").select_option("bfrpg")
    page.locator("#importing").get_by_label("Level").select_option("3")
    expect(found).to_contain_text("for level 3: 2 rooms")
    expect(page.locator("#import-rooms")).to_contain_text("3 Husks")
    wait_for(lambda: page.locator("#import-pages img").first.evaluate("(image) => image.naturalWidth"))
    assert held("barrow") == {}

    button(page, "Use this").click()
    expect(page.locator("#outline")).to_contain_text("Husk")
    made = printgen.stats("barrow")
    assert (made["bestiary"][0]["defense"], made["packet"]["level"]) == (1, 3)

    button(page, "Import…").click()
    expect(found).to_contain_text("for level 3: 2 rooms")
    expect(page.locator("#importing").get_by_label("Armour class")).to_have_value("bfrpg")
    drop(page, "#import-found", "holiday.png", picture("red"))
    expect(found).to_contain_text("photo")
    button(page, "Go back to the drop before").click()
    expect(found).to_contain_text("for level 3: 2 rooms")

    button(page, "Undo the import").click()
    expect(page.locator("#start-drop")).to_be_visible()
    assert held("barrow") == {}


def test_a_pdf_keeps_its_pages_and_a_click_adds_a_room_that_was_missed(start, visit, mill):
    page = visit(start(mill))
    drop(page, "#text", "eels.pdf", eel_works.pdf())
    expect(page.get_by_label("Keep its own pages")).to_be_checked()
    expect(page.locator("#import-fate")).to_contain_text("goes to the History")
    button(page, "Use this").click()
    expect(page.locator("#imported")).to_be_visible()
    story, title = mill / "adventure.md", "3. Smokehouse"
    [before] = re.findall(rf"{title}\nPage: 2\nSpot: (.*), (.*)", story.read_text())

    # A room's own part of the page comes before its note, and both lead to its source.
    page.get_by_role("tab", name="Cards").wait_for()
    button(page, "Stop proofreading").click()
    spots = page.locator(f".spot[title^='{title}']")
    for spot in (spots.last, spots.first):
        page.locator(".cm-line").first.click()
        spot.click()
        expect(page.locator(".cm-activeLine")).to_have_text(f"## {title}")
    kept = page.locator(".page", has=spots.first)
    box, paper, digest = spots.first.bounding_box(), kept.bounding_box(), kept.get_attribute("data-digest")

    button(page, "Room or not").click()
    expect(page.locator("#remark")).to_contain_text("is no longer a room")
    expect(spots).to_have_count(0)
    assert title not in story.read_text()
    kept = page.locator(".page[title^='Click']").nth(1)
    assert kept.get_attribute("data-digest") != digest
    kept.click(position={"x": box["x"] - paper["x"] + 30, "y": box["y"] - paper["y"] + 4})
    button(page, "Add a room here").click()
    wait_for(lambda: "SMOKEHOUSE" in story.read_text().upper())
    [after] = re.findall(rf"(?i){title}\nPage: 2\nSpot: (.*), (.*)\n(?:.+\n)+\n## 4", story.read_text())
    assert list(map(float, after)) == pytest.approx(list(map(float, before)), abs=0.01)
