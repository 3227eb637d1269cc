"""Proofreading, with real keys and clicks."""

import re

from playwright.sync_api import expect

import printgen
from tests.editor.driving import button
from tests.packet.book.kept import eel_works
from tests.waiting import wait_for

TOP = "---\nsystem: dwait\n---\n# The Cells\n"


def word(page, text):
    return page.locator(".word").get_by_text(text, exact=True).first


def test_twenty_rooms_are_read_with_keys_alone_however_fast_they_come(start, visit, mill):
    cells = (f"## {key}. Cell\nTwo orcs snore.\n\nMaybe: 2 Orcs\nDraft: yes\n" for key in range(1, 21))
    (mill / "adventure.md").write_text(TOP + "\n".join(cells))
    page = visit(start(mill))
    expect(page.locator("#unread")).to_have_text("Proofread 20 rooms")
    button(page, "Print…").click()
    button(page, "Proofread").click()
    expect(page.locator("#step-title")).to_have_text("The cast")
    page.keyboard.type("\nnz" + "f\n" + "\n" + "n\n" + "2d6\n\n" + "3f\n" + "f\n\nn\n2d6\n\n3f\n" * 2)
    expect(page.locator("#unread")).to_have_text("Proofread 5 rooms")
    expect(page.locator(".spot.is-current[title^='16. Cell']")).to_be_in_viewport()
    button(page, "Fights").click()
    for side in ("Maybe", "Not here"):
        button(page, "This is right").click()
        button(page, side).click()
    button(page, "This is right").click()
    expect(page.locator("#step-title")).to_have_text("19. Cell")
    page.get_by_label("How many: Orc").click()
    page.keyboard.type("2d6\n\n3f\n\n")
    expect(page.locator("#proofreading")).to_be_hidden()

    rooms = [(room["monsters"], room.get("maybe", {})) for room in printgen.stats(mill)["encounters"]]
    two = {"Orc": "2"}
    assert rooms == [(two, {}), ({}, two), ({}, {}), ({}, {"Orc": "2d6"}), ({"Orc": "3"}, {})] * 4
    assert printgen.check(mill) == []


def test_words_are_clicked_into_names_monsters_and_rooms(start, visit, mill):
    (mill / "adventure.md").write_text(
        f"{TOP}## 1. Stage\nThree marionettes, a troll and a hooting horror tend the <b>bread golem</b>.\n\n"
        "**Wings.** Two goblins wait.\n\n**Pit.** It is deep.\n\nMonsters: Sourdough\nDraft: yes\n"
    )
    (mill / "cast.yaml").write_text("bestiary:\n  # bread golem: HD 4\n  - {name: Sourdough, skill: 4}\n")
    page = visit(start(mill), until_set=False)
    page.locator("#unread").click()
    for text in ("bread", "golem"):
        word(page, text).click()
    page.keyboard.type("\n\n")
    expect(page.locator(".word.monsters")).to_have_text("bread golem")

    word(page, "troll").click()
    word(page, "marionettes").click()
    page.keyboard.type("\n")
    expect(page.locator("#refused")).to_contain_text('No monster is called "Marionette"')
    page.keyboard.type("2\n")
    expect(page.locator("#chooser")).to_be_hidden()
    word(page, "horror").click()
    page.keyboard.type("owl\n0\n")
    expect(page.locator("#refused")).to_contain_text("That count is nobody")
    page.keyboard.press("Escape")

    button(page, "Room").first.click()
    expect(page.locator("#missed-list")).to_contain_text("2 Goblins")
    page.keyboard.press("Enter")
    expect(page.locator("#step-title")).to_have_text("Wings")
    assert [room["monsters"] for room in printgen.stats(mill)["encounters"]] == [
        {"Bread Golem": "1", "Troll": "1", "Marionette": "3", "Owl Bear": "1"},
        {"Goblin": "2"},
        {},
    ]
    page.keyboard.type("z")
    expect(page.locator("#step-title")).to_have_text("1. Stage")
    assert len(printgen.stats(mill)["encounters"]) == 1


def test_a_kept_page_gives_its_words_and_its_missed_rooms(start, visit, run, tmp_path):
    (tmp_path / "eels.pdf").write_bytes(eel_works.pdf())
    run("import eels.pdf --as adventure --system dwait --keep-pages -n 1 -o eels")
    story, before = tmp_path / "eels/adventure.md", printgen.stats("eels")["encounters"]
    story.write_text(re.sub(r"(?m)^#+ [2-9]\d*\. .*\n(?:.+\n)+", "", story.read_text()))
    page = visit(start(tmp_path / "eels"), until_set=False)
    page.get_by_role("tab", name="Cards").wait_for()
    page.locator(f".spot[title^='1. {before[0]['name']}']").first.click(position={"x": 20, "y": 3})
    button(page, "Add a room here").click()
    button(page, f"Make {len(before) - 1} rooms").click()
    wait_for(lambda: before[-1]["name"] in story.read_text())
    after = printgen.stats("eels")["encounters"]
    assert [(each["key"], each["monsters"]) for each in after] == [
        (each["key"], each["monsters"]) for each in before
    ]

    page.keyboard.press("F2")
    page.locator("#outline button", has_text="Smokehouse").click()
    expect(page.locator("#step-title")).to_have_text("3. Smokehouse")
    expect(page.locator("#passages")).to_contain_text("smokehouse", ignore_case=True)
    expect(page.locator("#passages")).not_to_contain_text(before[3]["name"], ignore_case=True)
