"""A game's file, as one more tab."""

from pathlib import Path

from playwright.sync_api import expect

import printgen
from tests import reading
from tests.editor.driving import button, download, type_after
from tests.games.test_own_games import LEAST
from tests.waiting import wait_for


def pages(editor):
    build = editor.ask("GET", "state")[1]["build"]
    return [page["digest"] for part in build["parts"] for page in part["pages"]]


def test_change_the_rules_starts_a_game_whose_numbers_redraw_the_pages(start, visit, mill):
    page = visit(editor := start(mill))
    button(page, "Change the rules").click()
    expect(page.get_by_role("tab", name="game.yaml")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#remark")).to_be_hidden()
    game = mill / "my-game/game.yaml"
    assert "based_on: dwait" in game.read_text() and printgen.check(mill) == []

    before = pages(editor)
    type_after(page, "  target: 16", "")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    wait_for(lambda: "  target: 13" in game.read_text() and pages(editor) != before)
    button(page, "Print…").click()
    assert "Meet 13." in reading.text(download(page, button(page, "Download sheets.pdf").click))
    button(page, "Back to writing").click()

    page.keyboard.press("Control+End")
    page.keyboard.type("pregen: {stats: {luck: {default: nonsense, tra")
    expect(page.locator(".cm-tooltip-autocomplete li")).to_have_text(["track: ", "track_note: "])
    page.keyboard.type("ck: boxes}}}")
    expect(page.locator("#problems")).to_contain_text("nonsense")
    expect(page.locator(".cm-lintRange-error")).to_contain_text("nonsense")

    page.get_by_role("tab", name="adventure.md").click()
    button(page, "Change the rules").click()
    expect(page.locator(".cm-content")).to_contain_text("nonsense")
    assert [path.name for path in mill.glob("my-game*")] == ["my-game"]


def test_the_gms_own_game_opens_from_beside_the_folder_even_with_an_error_and_nothing_else_does(start, mill):
    Path("least").mkdir()
    game = Path("least/game.yaml")
    game.write_text(LEAST + "dice: '{nonsense}'\n")
    Path("least/gear.yaml").write_text("gear: [Rope]")
    (mill / "cast.yaml").unlink()
    (mill / "adventure.md").write_text("---\nsystem: ../least\n---\n# Mill\n")
    editor = start(mill)
    wait_for(lambda: "game.yaml" in (editor.ask("GET", "state")[1]["build"] or {}).get("revisions", ()))
    [problem] = editor.ask("GET", "state")[1]["build"]["problems"]
    assert (problem["file"], problem["line"]) == ("game.yaml", 5)

    revision = editor.ask("GET", "file", name="game.yaml")[1]["revision"]
    assert editor.ask("PUT", "file", LEAST.encode(), name="game.yaml", revision=revision)[0] == 200
    assert game.read_text() == LEAST and not (mill / "game.yaml").exists()
    assert "game.yaml" in editor.ask("GET", "history")[1]["files"]
    assert editor.ask("GET", "file", name="../least/gear.yaml")[0] == 400
    assert editor.ask("POST", "own-game")[0] == 400
