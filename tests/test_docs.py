"""The manual's examples run, and it names everything that there is."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.adventure.loading.game.folder import game_named
from printgen.adventure.loading.schema import content_schema
from printgen.cli.main import main
from printgen.games.legality import waivers
from printgen.games.registry import BUNDLED
from printgen.support import limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)
# A block is a file if the sentence above it ends with the file's name.
BLOCK = re.compile(r"(?:`([\w./]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```sh" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_examples_run(page):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    said = ""
    for name, language, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, "utf-8")
        elif language == "output":
            assert set(text.splitlines()) <= set(said.splitlines())
        elif not text.startswith("make "):
            runner = {"sh": ["bash", "-eo", "pipefail"], "python": [sys.executable]}[language]
            done = subprocess.run(
                [*runner, "-c", text], capture_output=True, text=True, env=environment, check=False
            )
            said = done.stdout + done.stderr
            assert done.returncode == 0, said
            assert "warning" not in said


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*\]\([^`\n]*`", "", text)):
        if path.startswith("https://"):
            continue
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(".", "").replace(" ", "-") for heading in headings]
    for path in re.findall(r"`([\w/-]+/[\w-]+\.(?:py|html))`", text):
        assert (ROOT / path).exists() or (ROOT / "printgen" / path).exists()


def test_every_command_and_flag_is_there_and_no_other():
    assert all(f"`{name}" in MANUAL for name in main.commands)
    options = [
        option for command in main.commands.values() for option in command.params if option.opts[0][0] == "-"
    ]
    assert [
        each.opts for each in options if not any(flag in MANUAL for flag in each.opts + each.secondary_opts)
    ] == []
    flags = {flag for each in options for flag in each.opts + each.secondary_opts}
    assert set(re.findall(r"printgen [^`\n]*? (--[\w-]+)", MANUAL)) <= flags


def keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys(inner)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_key_code_and_placeholder_is_there(name):
    game = game_named(name)
    words = [*keys(content_schema(game)), *waivers(game), *game.rules.house_rules]
    assert [
        word for word in words if not re.search(f"`(--(no-)?)?{word.replace('_', '[_-]')}`", MANUAL)
    ] == []


def test_every_limit_is_stated():
    stated = (ROOT / "docs" / "content.md").read_text("utf-8").partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if name.isupper():
            assert (f"{limit // limits.MEGABYTE} MB" if "BYTES" in name else f"{limit:,}") in stated
