"""The weekend's jobs, each by its control."""

from pathlib import Path

from playwright.sync_api import expect

import printgen
from tests import reading
from tests.editor.driving import button, download, type_after, type_over
from tests.making import GITS, git, write
from tests.waiting import wait_for


def saved(page, click, name):
    return reading.text(download(page, click).replace(name))


def test_fitting_the_slot_raises_the_party_and_is_one_step(start, visit):
    Path("pit").mkdir()
    rooms = [{"key": key, "minutes": 40, "monsters": "3 Ogres"} for key in range(1, 6)]
    file = Path(write(GITS, "pit/a.yaml", pregens=[git(name=name) for name in "ABCD"], encounters=rooms))
    before, page = file.read_text(), visit(start(Path("pit").resolve()))
    dialog = page.locator("#fit")
    button(page, "Fit…").click()
    dialog.get_by_label("Time").fill("1")
    expect(dialog).to_contain_text("too short")
    expect(button(page, "Play this")).to_be_disabled()
    dialog.get_by_label("Time").fill("3")
    dialog.get_by_label("At the table").fill("3")
    expect(dialog).to_contain_text("Rooms 1, 2, 5")
    expect(dialog.get_by_label("Raise the party")).to_be_visible()
    button(page, "Play this").click()
    wait_for(lambda: "rooms" in file.read_text())
    stats = printgen.stats("pit")
    assert stats["pregens"][0]["level"] == stats["packet"]["level"] > 1 and printgen.check("pit") == []
    button(page, "Undo").click()
    wait_for(lambda: file.read_text() == before)

    button(page, "Level up…").click()
    expect(page.locator("#advance")).to_contain_text("A: Level 1 to 2, Bashing 2 to 3")
    type_over(page.locator("#advance input"), "9")
    expect(page.locator("#advance")).to_contain_text("levels 1 to 5, not 9")
    type_over(page.locator("#advance input"), "3")
    button(page, "Raise them").click()
    wait_for(lambda: printgen.stats("pit")["pregens"][3]["level"] == 3)


def test_tables_one_player_backs_by_hand_and_what_has_changed(start, visit, mill):
    page = visit(start(mill))
    button(page, "Print…").click()
    printing = page.locator("#printing")
    type_over(printing.get_by_label("Players"), "2, 1")
    page.keyboard.press("Enter")
    expect(printing.get_by_label("Runs")).to_have_value("2")
    printing.get_by_label("Thief", exact=True).check()
    expect(printing.get_by_label("Players")).to_have_value("1")
    assert "Knight a horse" in (sheets := saved(page, button(page, "Download sheets.pdf").click, "s.pdf"))
    assert sheets.count("Knight") == 1

    printing.get_by_label("One player’s things").select_option("Knight")
    theirs = saved(page, button(page, "Download this player’s things").click, "one.pdf")
    assert "Chain" in theirs and "Thief" not in theirs and "Sourdough" not in theirs

    printing.get_by_label("Backs").select_option("by-hand")
    printing.get_by_label("Their order").select_option("reversed")
    expect(printing).to_contain_text("with the last leaf first")
    assert "Back of leaf 2" in saved(page, button(page, "Test it with two leaves").click, "c.pdf")

    saved(page, button(page, "Download packet.pdf").click, "printed.pdf")
    chooser = page.locator("#printed-packet")
    chooser.set_input_files("printed.pdf")
    expect(printing).to_contain_text("No leaf has changed")
    chooser.set_input_files("s.pdf")
    expect(printing).to_contain_text("not a whole packet")
    button(page, "Back to writing").click()
    type_after(page, "It is warm.", " And damp.")
    button(page, "Print…").click()
    assert "And damp." in saved(page, lambda: chooser.set_input_files("printed.pdf"), "again.pdf")
    expect(printing).to_contain_text("To print again: book page")
    assert len(reading.pages("again.pdf")) == 2
