"""Forms, completion and mends, as a GM who knows no YAML meets them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import printgen
from tests.editor.conftest import CAST, MILL
from tests.editor.driving import button, type_over
from tests.editor.test_dropping import picture
from tests.waiting import wait_for

TOP = "---\nsystem: dwait\n---\n# The Cells\n"
ROOMS = "## 1. Hall\nExits: west outside, east 2\n\n## 2. Yard\nExits: east 3\n\n## 3. Well\nIt is deep.\n"


@pytest.fixture
def story(mill):
    return mill / "adventure.md"


def test_a_card_opens_a_form_whose_fields_are_small_splices(start, visit, mill, story):
    page = visit(start(mill))
    page.set_viewport_size({"width": 960, "height": 720})
    page.get_by_role("tab", name="Cards").click()
    page.locator(".spot[title^='Sourdough']").first.click()
    form = page.locator("#form")
    type_over(form.get_by_label("Skill"), "6")
    expect(page.locator("#form-numbers")).to_contain_text("Slams 6")
    form.get_by_label("Icon", exact=True).fill("wolf")
    button(form, "wolf-head").click()
    form.locator("input[type=file]").set_input_files(
        {"name": "Loaf.png", "mimeType": "", "buffer": picture("red")}
    )
    expect(form.get_by_label("Image")).to_have_value("loaf.png")
    button(form, "Add to the attacks").click()
    page.keyboard.type("Engulfs")
    page.keyboard.press("Tab")
    changed = CAST.replace("skill: 4", "skill: 6, icon: wolf-head, image: loaf.png, attacks: [Engulfs]")
    wait_for(lambda: (mill / "cast.yaml").read_text() == changed)
    button(page, "Undo").click()
    expect(form.get_by_label("Attacks 1")).to_have_count(0)

    page.locator(".spot[title^='Goblin']").first.click()
    expect(page.locator("#form-title")).to_have_text("Goblin")
    form.get_by_label("Name", exact=True).select_text()
    page.keyboard.type("Mite")
    page.keyboard.press("Tab")
    wait_for(lambda: "Monsters: 2 Mite" in story.read_text() and "Mite" in (mill / "cast.yaml").read_text())
    assert printgen.check(mill) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 960


def test_a_sheets_form_shows_its_breach_and_can_overrule_it(start, visit, mill):
    (mill / "adventure.md").write_text(TOP.replace("dwait", "dungeon-gits"))
    (mill / "cast.yaml").write_text("pregens: [{name: Ada, bashing: 2, not_bashing: 1, knacks: [A, B, C]}]")
    page = visit(start(mill))
    page.get_by_role("tab", name="Sheets").click()
    page.locator(".spot[title^='Ada']").first.click()
    type_over(page.get_by_label("Bashing", exact=True), "3")
    expect(page.locator("#form .problems")).to_contain_text("Bashing 3 + Not Bashing 1 = 4")
    button(page.locator("#form"), "Overrule it").click()
    expect(page.get_by_label("Waive")).to_have_value("attribute-points")
    expect(page.locator("#problems")).to_have_text("No problems")


@pytest.mark.parametrize(
    ("file", "typed", "completed"),
    [
        ("adventure.md", "\nMon", "Monsters: "),
        ("adventure.md", "\nMaybe: Ogre, 3 sourd", "Maybe: Ogre, 3 Sourdoughs"),
        ("adventure.md", "\nExits: north cel", "Exits: north 2"),
        ("adventure.md", "\nTreasure: 5 gp, chai", "Treasure: 5 gp, Chain"),
        ("adventure.md", "\nSee [[the flo", "See [[1. The floor]]"),
        ("cast.yaml", "  - name: Eel\nmor", "morale: "),
        ("cast.yaml", "  - {name: Eel, based_on: sourd", "based_on: Sourdough"),
        ("cast.yaml", "pregens: [{gear: [Torch, chai", "[Torch, Chain"),
    ],
)
def test_names_and_labels_complete(start, visit, mill, file, typed, completed):
    page = visit(start(mill))
    page.get_by_role("tab", name=file).click()
    expect(page.locator(".cm-content")).to_have_attribute("aria-label", file)
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type(typed)
    page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li").first.click()
    wait_for(lambda: (mill / file).read_text().endswith(completed))


def test_keys_that_are_typed_while_the_names_are_fetched_still_complete(start, visit, mill, story):
    page, held = visit(start(mill)), []
    page.route("**/names?*", lambda route: held.append(route), times=1)
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("\nM")
    wait_for(lambda: page.wait_for_timeout(10) or held)
    page.keyboard.type("on")
    # Any later news would have the editor ask again, so there must be none to come.
    wait_for(lambda: story.read_text().endswith("Mon"))
    (mill / "cast.yaml").write_text("bestiary: [Ogree]\n")
    expect(page.locator("#problems h2")).to_have_text("1 error")
    held[0].continue_()
    expect(page.locator(".cm-tooltip-autocomplete li")).to_have_text(["Monsters: "])


def test_enter_after_a_whole_name_or_in_prose_is_a_new_line(start, visit, mill, story):
    page = visit(start(mill))
    page.clock.install()
    page.locator(".cm-content").press("Control+End")
    for line in ("", "Monsters: Sourdough", "Maybe: 2 Orcs", "They are in the ce"):
        page.keyboard.type(line)
        page.clock.run_for(400)  # past the time at which names would be offered
        page.keyboard.press("Enter")
    wait_for(lambda: story.read_text() == f"{MILL}\nMonsters: Sourdough\nMaybe: 2 Orcs\nThey are in the ce\n")


def test_like_problems_are_said_once_and_mended_by_one_button(start, visit, mill, story):
    page = visit(start(mill))
    story.write_text(TOP + "".join(f"## {number}. Den\nMonsters: Oger\n" for number in (1, 2, 3)))
    expect(page.locator("#problems h2")).to_have_text("3 errors")
    expect(page.locator("#problems li")).to_have_count(1)
    button(page, "line 10").click()
    expect(page.locator(".cm-activeLineGutter").first).to_have_text("10")
    button(page, "Change it to Ogre").click()
    expect(page.locator("#problems")).to_have_text("No problems")
    assert story.read_text().count("Monsters: Ogre\n") == 3


def test_the_problems_never_cover_the_line_that_is_being_typed(start, visit, mill, story):
    story.write_text(TOP + "## 1. Den\n" + "Words.\n\n" * 60)
    page = visit(start(mill))
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("Monsters: Oger, Gobblin, Skelton, Zombi.")
    expect(page.locator("#problems h2")).to_have_text("4 errors")
    expect(page.locator(".cm-activeLine")).to_be_in_viewport(ratio=0.9)


def test_the_players_map_is_a_button_and_each_room_of_the_map_is_a_link(start, visit, mill, story):
    story.write_text(TOP + ROOMS)
    page = visit(start(mill))
    for title in ("3. Well", "2. Yard"):
        page.locator(f".link[title^='{title}']").first.click()
        expect(page.locator(".cm-activeLine")).to_have_text(f"## {title}")
    button(page, "Players’ map").click()
    expect(page.locator("#outline")).to_contain_text("The map")
    assert story.read_text().endswith("It is deep.\n\n## Handout: The map\n\nMap: true\n")


def test_the_print_panel_has_the_warnings_and_their_mends(start, visit, mill, story):
    page = visit(start(mill))
    button(page, "Print…").click()
    type_over(page.get_by_label("Players", exact=True), "4")
    page.keyboard.press("Tab")
    expect(page.locator("#print-problems")).to_contain_text("There are 4 players and 2 pregens.")
    button(page, "Roll 2 more pregens").click()
    expect(page.locator("#print-problems")).to_be_empty()
    assert len(printgen.stats(mill)["pregens"]) == 4

    story.write_text(MILL.replace("level: 2", "level: 2, bookmark_size: 3x12in"))
    expect(page.locator("#print-problems")).to_contain_text("The bookmarks are too large")
    button(page, "Leave out the bookmarks").click()
    expect(button(page, "Download packet.pdf")).to_be_visible()
    expect(page.get_by_label("Bookmarks", exact=True)).not_to_be_checked()


def test_a_booklet_is_previewed_as_its_pages_read(start, mill):
    editor = start(mill)
    editor.ask("PUT", "options", '{"booklet": true}')

    def book():
        build = editor.ask("GET", "state")[1]["build"] or {}
        is_it = build.get("options") == {"booklet": True} and not build["is_opening"]
        return is_it and next(part["pages"] for part in build["parts"] if part["file"] == "gm.pdf")

    wait_for(book)
    assert all(page["size"] == [396, 612] for page in book()[:3])
    spots = [spot for page in book() for spot in sorted(page["spots"], key=lambda spot: spot["rect"][1])]
    story = ["What is going on", "1. The floor", "2. The cellar"]
    assert [spot["label"] for spot in spots if spot["label"] in story] == story


def test_a_wrong_key_gets_a_page_that_says_where_the_address_is(start):
    editor = start(Path("game"))
    status, body, headers = editor.send("GET", "/?key=old")
    assert (status, headers["Content-Type"]) == (403, "text/html; charset=utf-8")
    assert b"the window in which you started printgen" in body
    assert editor.key.encode() not in body
