"""The editor as a GM uses it, in Chromium."""

import json
import re
import shutil
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread

import numpy
import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from tests import reading
from tests.editor.conftest import CAST, MILL
from tests.editor.driving import (
    button,
    download,
    drop,
    from_nothing,
    needs_a_requests_body,
    type_after,
    type_over,
)
from tests.making import GITS, SAMPLES
from tests.waiting import wait_for

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.hit=1"><circle r="9"/></svg>'


def downloaded(page, name):
    return download(page, button(page, f"Download {name}").click, name).read_bytes()


def digests(page):
    return page.locator(".page").evaluate_all("(pages) => pages.map((each) => each.dataset.digest)")


def scrolled(page):
    return page.locator("#pages").evaluate("(box) => box.scrollTop")


def test_typing_is_saved_and_the_page_is_the_one_that_build_prints(start, visit, mill, run):
    page = visit(start(mill))
    page.locator("#pages").evaluate("(box) => (box.scrollTop = 1500)")
    before = digests(page)
    type_after(page, "It is warm.", " Very warm indeed, and getting warmer by the minute.")
    wait_for(lambda: "by the minute." in (mill / "adventure.md").read_text())
    run(f"build {mill}")
    printed = reading.by_pdfium("output/the-old-mill/gm.pdf", 2, 800 / 8.5)

    def shows_what_is_printed():
        address = page.locator(".page img").nth(2).evaluate("(image) => image.src")
        answer = page.request.get(address)
        shown = answer.ok and numpy.array(Image.open(BytesIO(answer.body())), dtype=int)
        return answer.ok and shown.shape == printed.shape and abs(shown - printed).max() < 60

    wait_for(shows_what_is_printed)
    is_new = [old != new for old, new in zip(before, digests(page), strict=True)]
    assert is_new == [False, False, True, False, False]
    assert scrolled(page) == 1500
    expect(page.locator("#saved")).to_have_text("Saved")
    expect(page.locator(".fight")).to_contain_text(re.compile(r"(Easy|Fair|Risky)\. Won \d+%"))
    expect(page.locator("#outline button", has_text="The floor")).to_contain_text(
        re.compile("Easy|Fair|Risky")
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 1280


def test_an_error_is_saved_underlined_and_listed_and_the_pages_are_old(start, visit, mill):
    page = visit(start(mill))
    before = digests(page)
    type_after(page, "Monsters: 2 Goblins", ", Ogree")
    expect(page.locator(".cm-lintRange-error")).to_have_text("Ogree")
    expect(page.locator("#old")).to_contain_text("These pages are old")
    assert "Ogree" in (mill / "adventure.md").read_text()
    assert len(digests(page)) == len(before)

    page.get_by_role("tab", name="cast.yaml").click()
    page.locator("#problems button", has_text='Did you mean "Ogre"?').click()
    expect(page.locator(".cm-activeLine")).to_contain_text("Ogree")
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    expect(page.locator("#problems")).to_have_text("No problems")
    expect(page.locator("#old")).to_be_hidden()
    expect(page.locator(".cm-lintRange-error")).to_have_count(0)


def test_pages_and_source_lead_to_each_other(start, visit):
    page = visit(start(shutil.copytree(SAMPLES[GITS], "game")))
    for part, label, line in [
        ("Book", "4. The mash room", "key: 4"),
        ("Cards", "Gorm cast", "name: Gorm"),
        ("Cards", "Tax Wraith", "Tax Wraith: 1"),
        ("Sheets", "Pip Earwig", "name: Pip Earwig"),
    ]:
        page.get_by_role("tab", name=part, exact=True).click()
        page.locator(f".spot[title^='{label}']").first.click()
        expect(page.locator(".cm-activeLine")).to_contain_text(line)
        expect(page.locator("#parts [aria-selected=true]")).to_have_text(part)

    page.get_by_role("tab", name="Sheets").click()
    page.locator("#outline button", has_text="The Gorm Arms").click()
    expect(page.get_by_role("tab", name="Book", exact=True)).to_have_attribute("aria-selected", "true")
    expect(page.locator(".spot[title^='6. The Gorm Arms']")).to_be_in_viewport()


def test_each_button_is_one_step_that_can_be_undone(start, visit, mill):
    page = visit(start(mill))

    def texts():
        return (mill / "adventure.md").read_text(), (mill / "cast.yaml").read_text()

    def add_a_monster():
        button(page, "Monster").click()
        expect(page.locator("#monster-name")).to_be_focused()
        page.keyboard.type("ghou")
        page.keyboard.press("Enter")

    def reroll():
        page.locator("#outline button", has_text="Knight").click()
        expect(page.locator(".cm-activeLine")).to_contain_text("Knight")
        button(page, "Reroll").click()

    picture = BytesIO()
    Image.new("RGB", (60, 40), "red").save(picture, "PNG")
    for press, expected in [
        (button(page, "Room").click, "## 3. A new room"),
        (button(page, "Table").click, "| d4 | A new table |"),
        (button(page, "Handout").click, "## Handout: A new handout"),
        (add_a_monster, "Monsters: 2 Goblins, Ghoul"),
        (
            lambda: drop(page, ".cm-line:has-text('It is warm')", "My Map.PNG", picture.getvalue()),
            "warm.\n\n![A caption](my-map.png)",
        ),
        (button(page, "Pregen").click, "icon: "),
        (reroll, "# Sam's"),
    ]:
        page.locator("#outline button", has_text="The floor").click()
        expect(page.locator(".cm-activeLine")).to_contain_text("The floor")
        press()
        wait_for(lambda: texts() != (MILL, CAST))
        assert expected in "".join(texts())
        assert {each.code for each in printgen.check(mill)} <= {"placeholder"}
        page.keyboard.press("Control+z")
        wait_for(lambda: texts() == (MILL, CAST))
    button(page, "Reroll").focus()
    page.get_by_role("tab", name="adventure.md").click()
    button(page, "Reroll").click()
    expect(page.locator("#remark")).to_contain_text("The cursor is not in a pregen")


def test_highlighting_search_and_the_keyboard(start, visit, mill):
    page = visit(start(mill))
    expect(page.locator(".as-heading", has_text="The Old Mill")).to_have_css("font-weight", "700")
    expect(page.locator(".as-comment")).to_have_text("# my favourite")
    button(page, "Find").click()
    page.keyboard.type("warm")
    page.keyboard.press("Enter")
    expect(page.locator(".cm-activeLine")).to_have_text("It is warm.")
    page.keyboard.press("Escape")

    for key in ("Shift+F6", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".cm-activeLine")).to_contain_text("The floor")
    page.keyboard.press("Tab")
    expect(page.get_by_role("tab", name="Book", exact=True)).to_be_focused()
    page.keyboard.press("Control+p")
    expect(page.locator("#printing").get_by_label("Paper")).to_be_focused()
    assert (mill / "adventure.md").read_text() == MILL


def test_the_controls_are_the_flags_and_downloads_are_what_build_writes(start, visit, mill, run):
    page = visit(start(mill))
    type_after(page, "It is warm.", " And damp.")
    button(page, "Print…").click()
    page.locator("#printing").get_by_label("Paper").select_option("a4")
    page.locator("#printing").get_by_label("Backs").select_option("fold")
    page.get_by_label("Booklet").check()
    page.get_by_label("Ink-saver").check()
    page.locator("#printing").get_by_label("Picnic").check()
    pictures = "[...document.querySelectorAll('#print-looks img')].filter((each) => each.naturalWidth)"
    wait_for(lambda: page.evaluate(f"{pictures}.length") == 5)
    for label, number in (("Players", "1"), ("Runs", "3")):
        type_over(page.get_by_label(label, exact=True), number)
        page.keyboard.press("Tab")
    page.locator("#print-parts").get_by_label("Screen").uncheck()
    expect(button(page, "Download screen.pdf")).to_have_count(0)

    flags = (
        "--paper a4 --backs fold --booklet --ink-saver --look picnic --players 1 --runs 3 --exclude screen"
    )
    expect(page.locator("#print-command")).to_have_text(f"printgen build {mill} {flags}")
    for line in run(f"build mill {flags} --no-cache").stderr.splitlines():
        name, leaves = line.split(": ")
        expect(page.locator("#print-files tr", has_text=name)).to_contain_text(leaves)
        assert downloaded(page, name) == Path("output/the-old-mill", name).read_bytes()

    page.locator("#print-parts").get_by_label("Screen").check()
    expect(button(page, "Download screen.pdf")).to_be_visible()
    button(page, "As in the files").click()
    expect(page.locator("#printing").get_by_label("Paper")).to_have_value("letter")


def test_changes_from_outside_and_from_a_second_tab_come_in(start, visit, mill):
    file = mill / "adventure.md"
    file.write_bytes(MILL.replace("\n", "\r\n").encode())
    editor = start(mill)
    first, second = visit(editor), visit(editor)
    type_after(second, "It is warm.", " From the second tab.")
    expect(first.locator(".cm-content")).to_contain_text("From the second tab.")
    assert (
        file.read_bytes()
        == MILL.replace("warm.", "warm. From the second tab.").replace("\n", "\r\n").encode()
    )

    file.write_text(MILL.replace("The Old Mill", "The New Mill"))
    (mill / "more.yaml").write_text("bestiary: [Troll]")
    expect(first.locator("#title")).to_have_text("The New Mill")
    expect(first.locator(".cm-content")).to_contain_text("The New Mill")
    expect(first.locator("#outline")).to_contain_text("Troll")
    first.get_by_role("tab", name="more.yaml").click()
    expect(first.locator(".cm-content")).to_contain_text("Troll")
    (mill / "more.yaml").unlink()
    expect(first.get_by_role("tab", name="more.yaml")).to_have_count(0)
    expect(first.locator(".cm-content")).to_contain_text("The New Mill")


def test_a_save_that_fails_is_said_and_tried_again(start, visit, mill):
    page = visit(start(mill))
    refusal = {"status": 400, "json": {"message": "the disk is full"}}
    page.route("**/file?*revision=*", lambda route: route.fulfill(**refusal))
    type_after(page, "It is warm.", " Precious.")
    expect(page.locator("#trouble")).to_contain_text("could not be saved: the disk is full")
    page.unroute_all()
    expect(page.locator("#trouble")).to_be_hidden()
    assert "Precious." in (mill / "adventure.md").read_text()


def test_with_the_server_gone_the_text_is_kept(start, visit, mill):
    editor = start(mill, launch=from_nothing)
    page = visit(editor)
    assert editor.stop().endswith("Stopped.\n")
    assert editor.process.returncode == 0
    expect(page.locator("#trouble")).to_contain_text("All that you wrote is saved")
    type_after(page, "It is warm.", " Precious.")
    expect(page.locator("#trouble")).to_contain_text("Your text is kept")
    assert downloaded(page, "adventure.md").decode() == MILL.replace("warm.", "warm. Precious.")


@pytest.mark.parametrize(
    ("choice", "title"), [("Dungeon Gits", "My Game"), ("Telling the Bees", "Telling the Bees")]
)
def test_an_empty_folder_starts_anew_or_from_a_sample(start, visit, choice, title):
    page = visit(start(Path("my game")), until_set=False)
    page.locator(".choices button", has_text=re.compile(f"^{choice}")).click()
    expect(page.locator("#title")).to_have_text(title)
    expect(page.locator(".page").first).to_be_visible()
    expect(page.locator("#problems")).to_have_text("No problems")
    assert printgen.check("my game") == []


@needs_a_requests_body
def test_news_that_comes_late_does_not_undo_a_print_option(start, visit, mill):
    page = visit(start(mill))
    button(page, "Print…").click()
    held = []
    page.route("**/state?*", lambda route: held.append((route, route.fetch())))
    wait_for(lambda: page.wait_for_timeout(10) or held)
    with page.expect_response("**/options*"):
        page.get_by_label("Booklet").check()
    route, old_news = held.pop()
    with page.expect_request("**/state?*"):
        route.fulfill(response=old_news)
    with page.expect_request("**/options*") as sent:
        page.get_by_label("Ink-saver").check()
    assert json.loads(sent.value.post_data) == {"booklet": True, "ink_saver": True}
    page.unroute_all(behavior="ignoreErrors")


def test_users_text_and_pictures_stay_inert(start, visit, mill):
    attack = "<img src=x onerror=window.hit=1><script>window.hit=1</script>"
    (mill / "a.svg").write_text(SVG)
    (mill / "<img src=x onerror=window.hit=1>.yaml").write_text(
        f"bestiary: [{{name: '{attack}', skill: 1, image: a.svg}}]"
    )
    (mill / "adventure.md").write_text(
        MILL.replace("The Old Mill", attack).replace("The cellar", attack) + f"[[{attack}!]]"
    )
    page = visit(start(mill))
    for shown in ("#title", "#outline", "#problems"):
        expect(page.locator(shown)).to_contain_text("<img src=x")
    button(page, "Monster").click()
    expect(page.locator("#monster-list")).to_contain_text(attack)
    assert (
        page.locator("img:not(.page img, .cm-widgetBuffer, [src^='looks/']), svg, body script").count() == 0
    )
    assert page.evaluate("window.hit") is None


def test_another_site_in_the_same_browser_gets_nothing_even_with_the_key(start, browser, mill):
    editor = start(mill)
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as site, browser.new_page() as page:
        Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        results = page.evaluate(
            """async ([base, body]) => {
              const outcome = (promise) => promise.then(() => "let in", () => "refused");
              const blind = {method: "POST", mode: "no-cors", body};
              await outcome(fetch(`http://${base}/picture?name=a.svg`, blind));
              const socket = new WebSocket(`ws://${base}/state`);
              const opened = new Promise((onopen, onerror) => Object.assign(socket, {onopen, onerror}));
              return [await outcome(opened), await outcome(fetch(`http://${base}/file?name=cast.yaml`))];
            }""",
            [f"127.0.0.1:{editor.port}/{editor.key}", SVG],
        )
        site.shutdown()
    assert results == ["refused", "refused"]
    assert not (mill / "a.svg").exists()
    assert editor.ask("POST", "picture", SVG, name="a.svg") == (200, {"name": "a.svg"})


def test_a_file_that_is_slow_to_come_does_not_displace_one_chosen_since(start, visit, mill):
    page, held = visit(start(mill)), []
    page.route("**/file?*cast.yaml*", lambda route: held.append(route))
    page.get_by_role("tab", name="cast.yaml").click()
    wait_for(lambda: page.wait_for_timeout(10) or held)
    page.locator("#outline button", has_text="The floor").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("The floor")
    with page.expect_request_finished(lambda request: "cast.yaml" in request.url):
        held[0].continue_()
    page.evaluate("new Promise(requestIdleCallback)")
    assert "The floor" in page.locator(".cm-activeLine").text_content()
