"""The templates know no game, and their words are in one list."""

import re
from pathlib import Path

import yaml

import printgen
from printgen.support import bundled

TEMPLATES = [path for path in bundled.TEMPLATES.rglob("*.html") if "calibration" not in path.name]
CODE = [
    path
    for path in Path(printgen.__file__).parent.rglob("*")
    if path.suffix in (".py", ".js") and "fetched" not in path.parts
]


def test_no_code_names_a_game():
    named = re.compile(r"(?i)dwait|dungeon.gits|tunnel.goons|cairn|bashing|\bds\b|knack|slam")
    assert [path.name for path in (*CODE, *TEMPLATES) if named.search(path.read_text("utf-8"))] == []


def test_no_template_has_words_of_its_own():
    for path in TEMPLATES:
        text = re.sub(r"(?s)\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", "", path.read_text("utf-8"))
        assert re.findall(r"[A-Za-z]{2,}", re.sub(r"<[^>]*>|&nbsp;", "", text)) == [], path.name


def test_every_word_that_is_asked_for_is_listed():
    listed = yaml.safe_load((bundled.TEMPLATES / "words.yaml").read_bytes())
    source = "".join(path.read_text("utf-8") for path in (*CODE, *TEMPLATES))
    asked = set(re.findall(r"""\bword\(["'](\w+)["']""", source))
    assert len(asked) > 100 and asked - set(listed) == set()
