"""The editor in Chromium, while other programs save the same file, and while printgen stalls or stops."""

import random
import re
import signal
from itertools import count
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from printgen.support.files.history import History
from tests.editor.conftest import CAST, MILL
from tests.editor.driving import button, drop, needs_a_requests_body, type_after
from tests.waiting import wait_for

TYPED = MILL.replace("It is warm.", "It is warm. Precious.")


LONGER = "rising. It is warm in the air, and the dough is on the floor."


def kept(mill):
    return [version.path.read_text() for version in History(mill).versions("adventure.md")]


def settles_as(page, file, text):
    wait_for(lambda: page.wait_for_timeout(10) or (file.exists() and file.read_text() == text))
    expect(page.locator("#saved")).to_have_text("Saved")


def held_save(page, typed):
    held = []
    page.route("**/file?*revision=*", lambda route: held.append(route), times=1)
    type_after(page, "It is warm.", typed)
    wait_for(lambda: page.wait_for_timeout(10) or held)
    return held[0]


def test_an_older_copy_does_not_take_away_what_was_just_typed(start, visit, mill):
    file, page = mill / "adventure.md", visit(start(mill))
    type_after(page, "It is warm.", " Precious.")
    settles_as(page, file, TYPED)
    file.write_text(MILL.replace("rising.", LONGER))
    settles_as(page, file, TYPED.replace("rising.", LONGER))
    expect(page.locator("#older")).to_contain_text("Your words are kept")
    button(page, "Use that copy").click()
    settles_as(page, file, MILL.replace("rising.", LONGER))


@pytest.mark.parametrize("is_open", [True, False])
def test_nor_does_it_after_a_reload_or_while_no_tab_is_open(start, visit, mill, is_open):
    file, editor = mill / "cast.yaml", start(mill)
    page, typed = visit(editor), CAST.replace("who.", "who. Precious.")
    page.get_by_role("tab", name="cast.yaml").click()
    type_after(page, "Who is who.", " Precious.")
    settles_as(page, file, typed)
    page.close()
    if is_open:
        page = visit(editor)
    file.write_text(CAST.replace("horse", "mule"))
    page = page if is_open else visit(editor)
    settles_as(page, file, typed.replace("horse", "mule"))

    button(page, "Use that copy").click()
    settles_as(page, file, CAST.replace("horse", "mule"))
    page.reload()
    expect(page.locator("#saved")).to_have_text("Saved")
    expect(page.locator("#older")).to_be_hidden()


@pytest.mark.parametrize(
    ("choice", "line"),
    [
        ("Keep mine", "It is warm.!"),
        ("Use the other", "It is warm. Theirs."),
        ("Keep both", "It is warm.! It is warm. Theirs."),
    ],
)
def test_only_the_passage_that_both_have_changed_is_asked_about(start, visit, mill, choice, line):
    file, page = mill / "adventure.md", visit(start(mill))
    elsewhere = MILL.replace("rising", "sinking")
    theirs = elsewhere.replace("It is warm.", "It is warm. Theirs.")
    save = held_save(page, "!")
    file.write_text(theirs)
    save.continue_()
    expect(page.locator("#conflict pre")).to_have_text(["It is warm.!", "It is warm. Theirs."])
    expect(page.locator("#conflict mark")).to_have_text(["It is warm.!", "It is warm. Theirs."])
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert file.read_text() == theirs

    button(page, choice).click()
    expect(page.locator("#conflict")).to_be_hidden()
    settles_as(page, file, elsewhere.replace("It is warm.", line))
    mine = MILL.replace("It is warm.", "It is warm.!")
    assert {mine, theirs} <= set(kept(mill))
    page.keyboard.press("Control+z")
    settles_as(page, file, mine)


def test_a_file_removed_while_it_is_changed_can_be_kept(start, visit, mill):
    file, page = mill / "adventure.md", visit(start(mill))
    save = held_save(page, " Precious.")
    file.unlink()
    save.continue_()
    expect(page.locator("#conflict")).to_contain_text("was removed")
    button(page, "Keep mine").click()
    settles_as(page, file, TYPED)


@needs_a_requests_body
def test_a_save_whose_answer_never_came_is_no_conflict(start, visit, mill):
    file, page = mill / "adventure.md", visit(start(mill))
    save = held_save(page, " ")
    page.keyboard.type("Precious.")
    save.fetch(headers=save.request.headers)
    assert file.read_text() == MILL.replace("It is warm.", "It is warm. ")
    save.abort()
    settles_as(page, file, TYPED)


def test_with_a_writer_that_races_the_typing_every_version_is_kept(start, visit, mill):
    file, page = mill / "adventure.md", visit(start(mill))
    written, luck, is_over = [], random.Random(1), Event()

    def write():
        for number in count():
            if is_over.wait(luck.uniform(0.15, 0.4)):
                return
            text = file.read_text()
            if written[-1:] == [text]:
                written.pop()  # it writes over this one itself
            written.append(re.sub(r"rising\d*", f"rising{number}", text))
            file.write_text(written[-1])

    writer = Thread(target=write)
    writer.start()
    words = " ".join(f"word{number}" for number in range(20))
    page.locator(".cm-line", has_text="It is warm.").click()
    page.keyboard.press("End")
    page.keyboard.type(f" {words}", delay=30)
    is_over.set()
    writer.join()
    wait_for(lambda: page.wait_for_timeout(10) or words in file.read_text())
    assert set(written) <= {*kept(mill), file.read_text()}
    expect(page.locator("#conflict")).to_be_hidden()
    assert f"It is warm. {words}\n" in file.read_text()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_open_tab_carries_on_after_a_restart(start, visit, mill, stop):
    editor = start(mill)
    page = visit(editor)
    editor.stop(stop)
    type_after(page, "It is warm.", " Precious.")
    expect(page.locator("#trouble")).to_contain_text(f"printgen edit {mill}")
    (mill / "adventure.md").write_text(MILL.replace("Old Mill", "New Mill"))
    assert start(mill).address == editor.address
    settles_as(page, mill / "adventure.md", TYPED.replace("Old Mill", "New Mill"))
    expect(page.locator("#title")).to_have_text("The New Mill")
    expect(page.locator("#trouble")).to_be_hidden()


def test_text_in_a_tab_that_was_closed_comes_to_the_history(start, visit, mill):
    editor = start(mill)
    page = visit(editor)
    editor.stop()
    type_after(page, "It is warm.", " Precious.")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("about:blank")
    page = visit(start(mill))
    expect(page.locator("#told")).to_contain_text("Its text is in the History")
    assert TYPED in kept(mill)


def test_the_history_shows_and_restores_versions_files_and_rescued_text(start, visit, mill):
    file, page = mill / "adventure.md", visit(start(mill))
    type_after(page, "It is warm.", " Precious.")
    settles_as(page, file, TYPED)
    button(page, "History").click()
    expect(button(page, "Restore this version")).to_be_disabled()
    page.get_by_label("Versions").select_option(index=page.locator("#history-list option").count() - 1)
    expect(page.locator("#history mark")).to_have_text(["It is warm."])
    button(page, "Restore this version").click()
    settles_as(page, file, MILL)

    drop(page, "#text", "adventure (1).md", MILL.replace("warm", "rescued").encode())
    expect(page.locator("#history mark")).to_have_text(["It is rescued."])
    button(page, "Restore this version").click()
    settles_as(page, file, MILL.replace("warm", "rescued"))

    cast = (mill / "cast.yaml").read_text()
    (mill / "cast.yaml").unlink()
    expect(page.get_by_role("tab", name="cast.yaml")).to_have_count(0)
    button(page, "History").click()
    page.locator("#history-file").select_option(label="cast.yaml (not in the folder)")
    expect(page.locator("#history pre")).to_contain_text("Sourdough")
    button(page, "Restore this version").click()
    settles_as(page, mill / "cast.yaml", cast)


def test_with_an_error_clicks_and_buttons_go_by_the_text_as_it_is(start, visit, mill):
    page = visit(start(mill))
    type_after(page, "The dough is rising.", "")
    # At one stroke: a half-typed fence is no error, and the outline would lose the rooms after it.
    page.keyboard.insert_text("\n\n\n\n\n```printgen\ngear: [\n```\n")
    expect(page.locator("#old")).to_be_visible()
    for place in ("#outline button:has-text('The cellar')", ".spot[title^='2. The cellar']"):
        page.keyboard.press("Control+Home")
        page.locator(place).first.click()
        expect(page.locator(".cm-activeLine")).to_have_text("## 2. The cellar")
    for name in ("Room", "Room", "Monster"):
        button(page, name).click()
    expect(page.locator("#monster-name")).to_be_focused()
    page.keyboard.type("ghou\n")
    wait_for(lambda: "Ghoul" in (mill / "adventure.md").read_text())
    found = re.findall(r"## \d|Monsters: .*", (mill / "adventure.md").read_text())
    assert found == ["## 1", "Monsters: 2 Goblins", "## 2", "## 3", "## 4", "Monsters: Ghoul"]
