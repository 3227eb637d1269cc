"""Times the editor as a GM meets it: through Chromium, from a key to the picture of the new page."""

import shutil
import subprocess
import time
from contextlib import contextmanager

import psutil
from playwright.sync_api import sync_playwright

from tests.bench.measure import Run, resident
from tests.editor.driving import chromium

_SHOWN = "() => [...document.querySelectorAll('.page img')].some((each) => each.naturalWidth)"
# Notes the time from the last key until the page that has the cursor's entry shows a new picture.
_WATCH = """() => {
  let last;
  const image = document.querySelector(".is-current").closest(".page").firstChild;
  window.onkeydown = () => (last = performance.now());
  window.newPage = new Promise((done) => {
    image.onload = () => done((window.lag = performance.now() - last));
  });
}"""


@contextmanager
def _editor(command, folder, environment):
    """The browser is already running, as a GM's would be."""
    with sync_playwright() as playwright, chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.set_default_timeout(120_000)
        started = time.perf_counter()
        edit = [*command, "edit", folder, "--no-open"]
        with psutil.Popen(
            edit, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                page.goto(process.stdout.readline().strip())
                yield page, lambda since=started: Run(time.perf_counter() - since, resident(process) / 1e6)
            finally:
                process.terminate()


def opening(command, folder, environment):
    """From the command to the first pages, and to the last."""
    with _editor(command, folder, environment) as (page, now):
        page.wait_for_function(_SHOWN)
        first = now()
        page.get_by_role("tab", name="Bookmarks").wait_for()
        return first, now()


def keys_to_pages(command, source, environment, edits):
    """Each edit is typed into the notes of room 20, at ten keys a second."""
    folder = shutil.copytree(source, source.with_name(f"edited-{source.name}"), dirs_exist_ok=True)
    with _editor(command, folder, environment) as (page, now):
        page.get_by_role("tab", name="Cards").wait_for()
        page.locator("#outline button", has=page.get_by_text("20", exact=True)).click()
        page.locator(".cm-line", has_text="Mark20z").click()
        page.keyboard.press("Control+f")
        page.keyboard.type("Mark20z")
        for key in ("Enter", "Escape", "ArrowRight"):
            page.keyboard.press(key)
        page.wait_for_timeout(2000)
        for keys in edits:
            page.evaluate(_WATCH)
            page.keyboard.type(keys, delay=100 if len(keys) > 1 else 0)
            page.evaluate("() => window.newPage")
            # After several keys, the first new page may not be the last.
            page.wait_for_timeout(1500 if len(keys) > 1 else 200)
            yield now()._replace(seconds=page.evaluate("() => window.lag") / 1000)
