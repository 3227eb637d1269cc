"""Forms and ticks in Chromium, while tabs close, printgen stops, and the files change under them."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.editor.conftest import CAST, MILL
from tests.editor.driving import button, type_after
from tests.waiting import wait_for


def cast(mill):
    return yaml.safe_load((mill / "cast.yaml").read_text())


def open_form(page, label):
    page.locator("#outline button", has_text=label).first.click()
    expect(page.locator(".cm-activeLine")).to_contain_text(label)
    page.keyboard.press("F4")
    expect(page.locator("#form-title")).to_have_text(label)
    return page.locator("#form")


def saved(page, test):
    wait_for(lambda: page.wait_for_timeout(10) or test())
    expect(page.locator("#saved")).to_have_text("Saved")


@pytest.mark.parametrize("field", ["Wants", "Name"])
def test_a_field_is_saved_though_its_tab_closes_at_once(start, visit, mill, field):
    page = visit(start(mill))
    open_form(page, "Sourdough").get_by_label(field, exact=True).fill("Warmth")
    assert page.locator("#saved").text_content() != "Saved" or "Warmth" in (mill / "cast.yaml").read_text()
    page.close()
    wait_for(lambda: cast(mill)["bestiary"][0].get(field.lower()) == "Warmth")


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_field_and_a_tick_wait_for_printgen_to_start_again(start, visit, mill, is_closed):
    editor = start(mill)
    page = visit(editor)
    form = open_form(page, "Sourdough")
    editor.stop()
    form.get_by_label("Wants").fill("Warmth")
    page.get_by_label("1 The floor is in play").click()
    expect(page.locator("#saved")).to_have_text("Not saved")
    expect(page.locator("#trouble")).to_contain_text("kept in this page")
    if is_closed:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("about:blank")

    editor = start(mill)
    page = visit(editor) if is_closed else page
    saved(page, lambda: "rooms: 2" in (mill / "adventure.md").read_text())
    assert cast(mill)["bestiary"][0]["wants"] == "Warmth"


def test_a_gear_list_keeps_what_another_tab_has_added(start, visit, mill):
    page = visit(start(mill))
    form = open_form(page, "Knight")
    button(page, "Add to the gear").click()
    form.get_by_label("Gear 2").fill("Rope")
    (mill / "cast.yaml").write_text(CAST.replace("[Chain]", "[Chain, Torch]"))
    page.keyboard.press("Enter")
    saved(page, lambda: cast(mill)["pregens"][0]["gear"] == ["Chain", "Rope", "Torch"])
    expect(form.get_by_label("Gear 3")).to_have_value("Torch")


def renamed_while_another_program_takes_out(line, start, visit, mill):
    file, party = mill / "cast.yaml", "pregens:\n  - {class: Knight}\n  - {class: Thief}\n  - {class: Monk}\n"
    file.write_text(party)
    page = visit(start(mill))
    open_form(page, "Thief").get_by_label("Name", exact=True).fill("Nib")
    file.write_text(party.replace(line, ""))
    page.keyboard.press("Enter")
    return page


def test_a_form_follows_its_pregen(start, visit, mill):
    page = renamed_while_another_program_takes_out("  - {class: Knight}\n", start, visit, mill)
    saved(page, lambda: cast(mill)["pregens"] == [{"class": "Thief", "name": "Nib"}, {"class": "Monk"}])


def test_a_form_never_writes_into_another_pregen(start, visit, mill):
    page = renamed_while_another_program_takes_out("  - {class: Thief}\n", start, visit, mill)
    expect(page.locator("#told")).to_contain_text("“Nib”, under Name, was not saved")
    assert cast(mill)["pregens"] == [{"class": "Knight"}, {"class": "Monk"}]


def test_a_rename_is_one_step_across_files_and_never_takes_anothers_name(start, visit, mill):
    story = MILL.replace("2 Goblins", "2 Goblins, Sourdough")
    (mill / "adventure.md").write_text(story)
    page = visit(start(mill))
    type_after(page, "It is warm.", " Damp.")
    typed = story.replace("warm.", "warm. Damp.")

    name = open_form(page, "Sourdough").get_by_label("Name", exact=True)
    name.fill("Goblin")
    name.press("Enter")
    expect(page.locator("#told")).to_contain_text("is the name of another")
    name.fill("Goblin Loaf")
    name.press("Enter")
    saved(page, lambda: "2 Goblins, Goblin Loaf" in (mill / "adventure.md").read_text())

    def texts():
        return [(mill / name).read_text() for name in ("adventure.md", "cast.yaml")]

    button(page, "Undo").click()
    saved(page, lambda: texts() == [typed, CAST])
    page.keyboard.press("Control+y")
    saved(page, lambda: all("Goblin Loaf" in text for text in texts()))
    for _ in range(2):
        page.keyboard.press("Control+z")
    saved(page, lambda: texts() == [story, CAST])


def test_a_pregens_new_name_is_carried_into_bonds(start, visit, mill):
    page = visit(start(mill))
    name = open_form(page, "Knight").get_by_label("Name", exact=True)
    for called in ("Aldous", "Bea"):
        name.fill(called)
        name.press("Enter")
        saved(page, lambda: cast(mill)["pregens"][1]["bond"] == f"You owe {called} a horse.")  # noqa: B023
