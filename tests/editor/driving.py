"""Starts the real command, and the system's own Chromium or Firefox."""

import http.client
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from tests.making import PRINTGEN

_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

_FIREFOX_ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox"


IN_FIREFOX = os.environ.get("BROWSER_TO_TEST") == "firefox"
needs_a_requests_body = pytest.mark.skipif(IN_FIREFOX, reason="Playwright cannot read one from Firefox")


def chromium(playwright):
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", _MACOS))), None
    )
    assert path, "The editor's tests need Chromium. `make test` installs it."
    return playwright.chromium.launch(executable_path=path)


def firefox(playwright):
    path = next(filter(None, map(shutil.which, ("firefox-esr", "firefox", _FIREFOX_ON_MACOS))), None)
    assert path, "`make firefox-test` installs Firefox."
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path)


class Editor:
    def __init__(self, folder, *flags):
        self.folder = folder
        command = [*PRINTGEN, "edit", str(folder), "--no-open", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port, self.key = urlsplit(self.address).port, self.address.partition("key=")[2]

    def send(self, method, path, body=None, headers=()):
        """The status, the body and the headers."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, dict(headers))
        response = connection.getresponse()
        answer = response.status, response.read(), response.headers
        connection.close()
        return answer

    def ask(self, method, path, body=None, **query):
        status, data, _ = self.send(method, f"/{self.key}/{path}?{urlencode(query)}", body)
        return status, json.loads(data)

    def stop(self, how=signal.SIGINT):
        """By Ctrl-C, unless told otherwise. Returns what it said."""
        if self.process.returncode is None:
            self.process.send_signal(how)
            self.said = self.process.communicate(timeout=120)[1]
        return self.said


def type_after(page, words, typed):
    page.locator(".cm-line", has_text=words).first.click()
    page.keyboard.press("End")
    page.keyboard.type(typed)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


# Playwright is not told of Firefox's downloads, so there the file is taken from its link.
CATCH_THE_LINK = """() => {
  const address = URL.createObjectURL;
  window.caught = new Promise((done) => (URL.createObjectURL = (blob) => (done(blob), address(blob))));
  HTMLAnchorElement.prototype.click = () => {};
}"""


def download(page, ask, name=None):
    """Calls `ask`, and gives the file that is then offered, which should have that `name`."""
    file = Path("downloaded.pdf")
    if IN_FIREFOX:
        page.evaluate(CATCH_THE_LINK)
        ask()
        file.write_bytes(bytes(page.evaluate("async () => [...await (await window.caught).bytes()]")))
        return file
    with page.expect_download() as offered:
        ask()
    assert name in (None, offered.value.suggested_filename)
    offered.value.save_as(file)
    return file


def drop(page, selector, name, data):
    files = page.evaluate_handle(
        """([name, bytes]) => {
          const files = new DataTransfer();
          files.items.add(new File([new Uint8Array(bytes)], name));
          return files;
        }""",
        [name, list(data)],
    )
    box = page.locator(selector).first.bounding_box()
    at = {"clientX": box["x"] + 5, "clientY": box["y"] + 5}
    page.locator(selector).first.dispatch_event("drop", {"dataTransfer": files, **at})


def type_over(field, keys):
    """In Firefox, Playwright's `fill` adds to a number."""
    field.press("Control+a")
    field.press_sequentially(keys)
