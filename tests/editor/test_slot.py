"""The ticks beside the rooms, and their running total."""

from playwright.sync_api import expect

from tests.editor.driving import button, type_over
from tests.waiting import wait_for

TOP = "---\nsystem: dwait  # mine\n---\n# Cells\n\n"
ROOMS = "".join(f"## {number}. Cell {number}\nMinutes: 20\n\n" for number in range(1, 9))


def test_ticks_choose_the_rooms_and_are_saved(start, visit, mill):
    story = mill / "adventure.md"
    story.write_text(TOP + ROOMS)
    page = visit(start(mill))
    page.set_viewport_size({"width": 960, "height": 720})
    total = page.locator("#slot [role=status]")
    expect(total).to_contain_text("205 min")

    page.get_by_label("All the rooms are in play").uncheck()
    page.get_by_label("2 Cell 2 is in play").check()
    page.get_by_label("4 Cell 4 is in play").click(modifiers=["Shift"])
    page.locator("#outline button", has_text="Cell 7").press("Space")
    expect(total).to_contain_text("125 min")
    type_over(page.get_by_label("The length of the slot"), "2:00")
    page.keyboard.press("Enter")
    wait_for(lambda: "minutes: 120" in story.read_text())
    assert story.read_text().replace('packet: {rooms: "2-4, 7", minutes: 120}\n', "") == TOP + ROOMS
    expect(page.locator("#problems")).to_contain_text("5 minutes too long")
    expect(total).to_have_class("over")
    expect(page.locator(".spot[title^='7. Cell']")).to_have_count(1)
    expect(page.locator(".spot[title^='1. Cell']")).to_have_count(0)

    page.get_by_label("All the rooms are in play").check()
    wait_for(lambda: "rooms" not in story.read_text())
    button(page, "Undo").click()
    expect(page.get_by_label("1 Cell 1 is in play")).not_to_be_checked()

    button(page, "Print…").click()
    page.get_by_label("Standees").check()
    expect(button(page, "Download standees.pdf")).to_be_visible()


def test_a_tick_is_not_lost_when_new_pages_come_during_the_click(start, visit, mill):
    story = mill / "adventure.md"
    story.write_text(TOP + ROOMS)
    page = visit(start(mill))
    page.get_by_label("2 Cell 2 is in play").hover()
    page.mouse.down()
    story.write_text(TOP + ROOMS.replace("Cell 8", "Crypt"))
    expect(page.locator(".spot[title^='8. Crypt']")).to_have_count(1)
    page.mouse.up()
    expect(page.locator("#outline")).to_contain_text("Crypt")
    wait_for(lambda: 'rooms: "1, 3-8"' in story.read_text())
