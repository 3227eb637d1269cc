"""The editor, for an adventure whose game is the GM's own, in a folder beside it."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printgen
from tests.editor.driving import type_over
from tests.waiting import wait_for

MODULE = "THE BARROW\n\n1. STAIRS: Three husks stand here.\n2. TOMB: Dark.\n\nMONSTERS\nHusk: AC 7, HD 2\n"


@pytest.fixture
def night():
    shutil.copytree(Path(__file__).parent.parent / "format_1" / "lamplighters", "lamps")
    Path("night").mkdir()
    Path("night/adventure.md").write_text(
        "---\nsystem: ../lamps\n---\n# Night\n\n## 1. Bridge\nMonsters: Ghoul\n"
    )
    Path("night/cast.yaml").write_text("pregens: [{name: Wick, nerve: 3, wits: 2}]\n")
    return Path("night").resolve()


def test_a_form_has_its_stats_and_follows_its_file(start, visit, night):
    page = visit(start(night))
    page.get_by_role("tab", name="Sheets").click()
    page.locator(".spot[title^='Wick']").first.click()
    expect(page.locator("#form-numbers")).to_contain_text("Grit 12")
    type_over(page.get_by_label("Quick wits"), "4")
    expect(page.locator("#form .problems")).to_contain_text("Make them total 5")
    game = Path("lamps/game.yaml")
    game.write_text(game.read_text().replace("points: 5", "points: 7"))
    expect(page.locator("#problems")).to_have_text("No problems")


def test_a_dropped_module_is_converted_for_it(start, visit, night):
    page = visit(start(night))
    page.set_input_files("#choose-files", {"name": "barrow.txt", "mimeType": "", "buffer": MODULE.encode()})
    expect(page.locator("#questions [name=system]")).to_have_value("../lamps")
    page.locator("#import-pages img").first.wait_for()
    page.locator("#import-use").click()
    wait_for(lambda: "Husk" in (night / "cast.yaml").read_text())
    assert 'system: "../lamps"' in (night / "adventure.md").read_text()
    assert [each["threat"] for each in printgen.stats(night)["bestiary"]] == [9]
