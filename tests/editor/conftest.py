from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.editor.driving import IN_FIREFOX, Editor, firefox, quick_chromium

# The limits are only there so that a broken test ends.
expect.set_options(timeout=60_000)

MILL = """---
system: dwait  # my favourite
packet: {level: 2}
---
# The Old Mill

## What is going on
The dough is rising.

## 1. The floor
Flour hangs in the air.

Monsters: 2 Goblins

## 2. The cellar
It is warm.
"""
CAST = """# Who is who.
pregens:
  - class: Knight  # Sam's
    gear: [Chain]
  - {class: Thief, bond: You owe the Knight a horse.}

bestiary:
  - {name: Sourdough, skill: 4}
"""


@pytest.fixture
def mill():
    Path("mill").mkdir()
    Path("mill/adventure.md").write_text(MILL)
    Path("mill/cast.yaml").write_text(CAST)
    return Path("mill").resolve()


@pytest.fixture
def start():
    started = []

    def start(folder, *flags, **how):
        started.append(Editor(folder, *flags, **how))
        return started[-1]

    yield start
    assert [said for each in started if "Traceback" in (said := each.stop())] == []


@pytest.fixture(scope="module")
def browser():
    launch = firefox if IN_FIREFOX else quick_chromium
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a tab. A script's error, or a request to anywhere else, fails the test."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 720}), []
    context.set_default_timeout(60_000)

    def visit(editor, *, until_set=True):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda asked: f"127.0.0.1:{editor.port}/" in asked.url or faults.append(asked.url))
        page.goto(editor.address)
        if until_set:
            page.get_by_role("tab", name="Bookmarks").wait_for()
        return page

    yield visit
    context.close()
    assert faults == []
