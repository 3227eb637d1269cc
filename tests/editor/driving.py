"""Starts the real command, and the system's own Chromium or Firefox."""

import http.client
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from tests.editor import forked
from tests.making import PRINTGEN

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([forked.__name__])
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

_FIREFOX_ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox"


IN_FIREFOX = os.environ.get("BROWSER_TO_TEST") == "firefox"
needs_a_requests_body = pytest.mark.skipif(IN_FIREFOX, reason="Playwright cannot read one from Firefox")


def chromium(playwright):
    path = next(filter(None, map(shutil.which, (*_CHROMIUMS, _MACOS))), None)
    assert path, "The editor's tests need Chromium. `make test` installs it."
    return playwright.chromium.launch(executable_path=path)


def quick_chromium(playwright):
    """The headless shell has no window to make, and opens a tab in a third of the time."""
    if path := shutil.which("chromium-headless-shell"):
        return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
    return chromium(playwright)


def firefox(playwright):
    path = next(filter(None, map(shutil.which, ("firefox-esr", "firefox", _FIREFOX_ON_MACOS))), None)
    assert path, "`make firefox-test` installs Firefox."
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path)


def from_nothing(arguments):
    """Starts the command as a user does."""
    return subprocess.Popen(
        [*PRINTGEN, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


class Fork:
    """The command in a process of its own, with its imports done already. It answers as a `Popen` does."""

    def __init__(self, arguments):
        (stdout, its_stdout), (stderr, its_stderr) = _FORKS.Pipe(duplex=False), _FORKS.Pipe(duplex=False)
        told = (arguments, dict(os.environ), its_stdout, its_stderr)
        self._process = _FORKS.Process(target=forked.be_the_command, args=told)
        self._process.start()
        self.stdout, self.stderr = (os.fdopen(os.dup(each.fileno())) for each in (stdout, stderr))
        self.returncode = None

    def send_signal(self, how):
        os.kill(self._process.pid, how)

    def communicate(self, timeout):
        self._process.join(timeout)
        self.returncode = self._process.exitcode
        assert self.returncode is not None, "The editor did not stop."
        with self.stdout, self.stderr:
            return self.stdout.read(), self.stderr.read()


class Editor:
    def __init__(self, folder, *flags, launch=Fork):
        self.folder = folder
        self.process = launch(["edit", str(folder), "--no-open", *flags])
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
