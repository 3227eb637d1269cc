"""Reads what an import has written into `out`."""

import re
from pathlib import Path

import yaml

import printgen
from tests.making import DWAIT

FLAGS = f"--as adventure --system {DWAIT} --seed 1 -o out"


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def written(name="adventure.md"):
    """Without the mark that every room has."""
    return re.sub(r"\n?\nDraft: yes(?=\n)", "", Path("out", name).read_text("utf-8"))


def rooms():
    return printgen.stats("out")["encounters"]


def headings():
    return [(room["key"], room["name"]) for room in rooms()]


def fights():
    return {room["key"] or room["name"]: room["monsters"] for room in rooms()}


def cast(section="bestiary"):
    return {entry["name"]: entry for entry in yaml.safe_load(written("cast.yaml")).get(section, [])}


def packets_doubts():
    return " ".join(printgen.stats("out")["packet"]["to_check"])


def complaints():
    """Returns all that `check` says, but for the doubts and the drafts."""
    return [each for each in printgen.check("out") if each.code not in ("to-check", "draft")]
