"""The first screen's three forms, from an empty folder."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printgen
from printgen.support import bundled
from tests import reading
from tests.editor.driving import button, download
from tests.editor.test_dropping import held, picture
from tests.making import DWAIT, GITS


@pytest.fixture
def form(start, visit):
    def form(job):
        page = visit(start(Path("night")), until_set=False)
        page.get_by_role("button", name=job).click()
        return page, page.locator("#one-off")

    return form


def downloaded(page):
    return reading.text(download(page, button(page, "Download").click))


def test_pregens_are_rolled_rerolled_printed_and_only_then_kept(form):
    page, fields = form("Random pregens")
    rolled = page.locator("#rolled span")
    fields.get_by_label("Level").select_option("3")
    fields.get_by_label("With names").check()
    fields.get_by_label("How many", exact=True).fill("lots")
    expect(page.locator("[data-field=count] .notice")).to_contain_text('There cannot be "lots"')
    fields.get_by_label("How many", exact=True).fill("4")
    expect(rolled).to_have_count(4)
    before = rolled.all_inner_texts()
    button(page, f"Reroll {before[1]}").click()
    expect(rolled.nth(1)).not_to_have_text(before[1])
    after = rolled.all_inner_texts()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True, True]

    names, text = [each.partition(",")[0] for each in after], downloaded(page)
    assert ([name for name in names if name not in text], held("night")) == ([], {})
    fields.get_by_label("Picnic").check(force=True)
    button(page, "Keep it in this folder").click()
    expect(page.locator("#outline")).to_contain_text(names[1])
    assert [(each["name"], each["skill"]) for each in printgen.stats("night")["pregens"]] == [
        (name, 3) for name in names
    ]
    assert (printgen.check("night"), b"look: picnic" in held("night")["pregens.yaml"]) == ([], True)


def test_bookmarks_for_a_club_and_nothing_typed_is_lost(form):
    page, fields = form("Bookmarks")
    fields.get_by_label("club’s name").fill('Delvers: "Tuesday"')
    fields.get_by_label("web address").fill("no such place")
    expect(page.locator("[data-field=url] .notice")).to_contain_text("has a space in it")
    expect(button(page, "Download")).to_be_disabled()
    page.reload()
    page.get_by_role("button", name="Bookmarks").click()
    expect(fields.get_by_label("web address")).to_have_value("no such place")
    fields.get_by_label("web address").fill("https://example.org")
    fields.get_by_label("How many bookmarks").fill("7")
    fields.get_by_label("Its logo").set_input_files(
        {"name": "Our Logo.png", "mimeType": "", "buffer": picture("red")}
    )
    assert downloaded(page).count("Delvers") == 7
    button(page, "Keep it in this folder").click()
    expect(page.locator("#desk")).to_be_visible()
    assert (sorted(held("night")), printgen.check("night")) == (["club.yaml", "our-logo.png"], [])


def test_cards_are_ticked_pasted_and_made(form):
    page, fields = form("Monster cards")
    fields.get_by_label("Find monsters").fill("ghou")
    fields.get_by_label("Ghoul", exact=True).check()
    fields.get_by_label("Paste").fill("Mud Hag: AC 14, HD 3, ML 8")
    expect(page.locator("[data-field=pasted] .notice")).to_contain_text("Line 1")
    fields.get_by_label("Their armour class").select_option("ascending")
    button(page, "Make a monster").click()
    page.keyboard.type("Snark")
    expect(page.locator("[data-field=made-0] .notice")).to_contain_text("no numbers yet")
    fields.get_by_label("Skill").fill("5")
    fields.get_by_label("What it does").fill("Vanishes softly.")
    text = downloaded(page)
    assert [each for each in ("Ghoul", "Mud Hag", "Snark", "Vanishes softly.") if each not in text] == []
    assert held("night") == {}


def test_any_game_in_the_folder_and_none_outside_it(start):
    shutil.copytree(bundled.CONTENT / "tunnel-goons", "night/mine")
    editor = start(Path("night"))
    assert "./mine" in [each["name"] for each in editor.ask("GET", "starts")[1]["games"]]
    for system, status in (("./mine", 200), ("../night/mine", 400)):
        asked = json.dumps({"kind": "pregens", "system": system, "count": "2", "level": "1", "reroll": 0})
        answer = editor.ask("POST", "one-off/pages", asked)
        assert (answer[0], len(answer[1].get("pregens", ()))) == (status, 2 if status == 200 else 0)


def test_beside_an_adventure_only_what_fits_is_kept(start, mill):
    editor = start(mill)
    for system, status in ((GITS, 400), (DWAIT, 200)):
        asked = {"kind": "cards", "system": system, "ticked": ["Troll"], "options": {"look": "picnic"}}
        assert editor.ask("POST", "one-off/keep", json.dumps(asked))[0] == status
    assert "Troll" in [each["name"] for each in printgen.stats(mill)["bestiary"]]
    assert (sorted(held(mill)), printgen.check(mill)) == (["adventure.md", "cards.yaml", "cast.yaml"], [])
