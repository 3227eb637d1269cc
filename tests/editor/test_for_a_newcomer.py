"""Monsters, settings, print choices and the history, with no YAML typed."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

import printgen
from printgen.editor import versions
from printgen.editor.folder import Folder
from tests.editor.conftest import MILL
from tests.editor.driving import button, type_after, type_over
from tests.waiting import wait_for


def fights(mill):
    return [room["monsters"] for room in printgen.stats(mill)["encounters"]]


def test_so_many_of_a_monster_a_new_one_and_a_changed_copy(start, visit, mill):
    page = visit(start(mill))
    dialog = page.locator("#monsters")

    def choose(name, count):
        page.locator("#outline button", has_text="The cellar").click()
        expect(page.locator(".cm-activeLine")).to_contain_text("The cellar")
        button(page, "Monster").click()
        dialog.get_by_label("Find").fill(name)
        dialog.get_by_label("How many").fill(count)

    choose("ghou", "lots")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text('"lots" is not a number')
    dialog.get_by_label("How many").fill("1d4")
    page.keyboard.press("Enter")
    wait_for(lambda: fights(mill)[1] == {"Ghoul": "1d4"})

    choose("Dough Imp", "3")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("give it a number")
    page.keyboard.type("2\n")
    expect(page.locator("#outline")).to_contain_text("Dough Imp")

    choose("ogre", "1")
    button(page, "Add a copy to change…").click()
    expect(page.locator("#form-title")).to_have_text("Ogre 2")
    type_over(page.locator("#form").get_by_label("Skill"), "9")
    wait_for(lambda: "skill: 9" in (mill / "cast.yaml").read_text())
    assert fights(mill)[1] == {"Ghoul": "1d4", "Dough Imp": "3", "Ogre 2": "1"}
    assert printgen.check(mill) == []


def test_the_settings_have_a_form_and_print_choices_outlast_the_editor(start, visit, mill):
    page = visit(editor := start(mill))
    page.set_viewport_size({"width": 800, "height": 720})
    button(page, "Print…").click()
    printing = page.locator("#printing")
    printing.get_by_label("Paper").select_option("a4")
    printing.get_by_label("Backs").select_option("fold")
    printing.get_by_label("Run sheet").uncheck()
    expect(page.locator("#print-command")).to_contain_text("--exclude run-sheet")
    printing.get_by_label("Run sheet").click()
    wait_for(
        lambda: (build := editor.ask("GET", "state")[1]["build"])["options"].get("exclude") == [] and build
    )
    assert editor.ask("GET", "state")[1]["build"]["settings"]["parts"]["run-sheet"]
    expect(printing.get_by_label("Run sheet")).to_be_checked()
    pane, download = printing.bounding_box(), button(page, "Download packet.pdf").bounding_box()
    assert download["x"] + download["width"] <= pane["x"] + pane["width"]

    page.get_by_label("The length of the slot").fill("soon")
    page.keyboard.press("Enter")
    expect(page.locator("#told")).to_be_visible()
    page.get_by_label("The length of the slot").fill("3")
    page.keyboard.press("Enter")
    wait_for(lambda: "minutes: 180" in (mill / "adventure.md").read_text())

    button(page, "Back to writing").click()
    button(page, "Settings").click()
    form = page.locator("#form")
    form.get_by_label("Paper").select_option("legal")
    form.get_by_label("Club’s name").fill("Delvers")
    form.get_by_label("Club’s text").fill("Tuesdays")
    wait_for(
        lambda: "paper: legal, club: {name: Delvers, text: Tuesdays}" in (mill / "adventure.md").read_text()
    )
    editor.stop()
    assert start(mill).ask("GET", "state")[1]["options"] == {"backs": "fold", "exclude": []}


def test_a_new_room_is_in_play_and_its_placeholder_is_a_warning(start, mill):
    (mill / "adventure.md").write_text(MILL.replace("level: 2", "level: 2, rooms: 2"))
    [change] = start(mill).ask("GET", "change/room", file="adventure.md", line=9)[1]
    (mill / "adventure.md").write_text(change["text"])
    assert ('rooms: "2, 3"' in change["text"], change["placeholder"]) == (True, "A new room")
    [warning] = printgen.check(mill)
    assert (warning.code, change["text"].split("\n")[warning.line - 1]) == (
        "placeholder",
        "> What they see first.",
    )


def test_a_placeholder_is_found_in_utf_16_too(mill):
    text = f"{MILL}\n## 9. The loft\n> What they see first.\n"
    (mill / "adventure.md").write_text(text, "utf-16")
    assert [(each.code, each.line) for each in printgen.check(mill)] == [("placeholder", text.count("\n"))]


def test_a_spell_of_typing_is_one_row_and_a_slow_deletion_another(mill):
    folder, now, words = (
        Folder(mill),
        datetime.now(UTC),
        "The miller is asleep. His cat is not. Nor is the dough.",
    )
    texts = [MILL + words[:end] for end in (*range(len(words) + 1), *range(len(words) - 1, -1, -1))]
    for number, text in enumerate(texts):
        folder.history.keep(
            "adventure.md", text.encode(), "typed" if number else "found", now + timedelta(seconds=number)
        )
    rows = versions.listed(folder)["files"]["adventure.md"]
    assert [[(each["is_added"], each["text"]) for each in row["changes"]] for row in rows] == [
        [(False, words)],
        [(True, words)],
        [],
    ]


@pytest.mark.parametrize(
    ("now", "mended"),
    [
        ("One.\n\nThree.\n", "One.\n\nTwo.\n\nThree.\n"),
        ("New.\n\nOne.\n\nThree, changed.\n", "New.\n\nOne.\n\nTwo.\n\nThree, changed.\n"),
        ("One.\n", "One.\n\nTwo.\n"),
    ],
)
def test_a_paragraph_goes_back_where_it_stood(now, mended):
    assert versions.put_back("One.\n\nTwo.\n\nThree.\n", 2, 1, now)[0] == mended


def test_one_deleted_paragraph_is_found_and_put_back_alone(start, visit, mill):
    story, words = mill / "adventure.md", "Flour hangs in the air, and one spark would be the end of it."
    story.write_text(text := MILL.replace("Flour hangs in the air.", words))
    page = visit(start(mill))
    page.locator(".cm-line", has_text="The floor").click()
    # At one stroke: letter by letter, how many rows there are would hang on when each save was made.
    for key in ("End", "ArrowRight", *["Shift+ArrowRight"] * (len(words) + 1), "Delete"):
        page.keyboard.press(key)
    type_after(page, "It is warm.", " Too warm.")
    wait_for(lambda: "Too warm." in story.read_text())
    button(page, "History").click()
    expect(page.locator("#history-list option")).to_have_count(2)
    expect(page.locator("#history-list")).to_contain_text("deleted “Flour hangs")
    page.get_by_label("Deleted words").fill("SPARK")
    page.locator("#history-changes li", has_text="spark").get_by_role("button", name="Put it back").click()
    wait_for(lambda: story.read_text() == text.replace("It is warm.", "It is warm. Too warm."))
