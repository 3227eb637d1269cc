"""The editor's buttons, on files as people write them."""

import re
from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.generating.additions import Additions
from printgen.loading.load import load
from printgen.problems import Mistake, Problems

FILES = {
    "block.yaml": """# top
system: dwait  # game
pregens:
  - class: Knight  # one
    # two
    hook: |
      Long # not a comment

      text.
    gear: [Chain]  # three

  # four
  - class: Thief
    bond: You owe the Knight a horse.
bestiary:
  - Orc  # five
encounters:
  - key: 1
    name: Hall
    monsters:
      Goblin: 2  # six
    exits: [north outside]
# last""",
    "unindented.yaml": """System: dwait
Pregens:
- class: Knight
- {class: Thief, bond: "You owe the Knight, sadly."}
Bestiary:
Roll tables: []
Encounters:
-   name: Hall
    monsters: 2 Goblins
...
""",
    "wide.yaml": """    system: dwait
    encounters:
        -
            name: Hall 🐉
            monsters:
    pregens:
        - class: Knight
        - class: Thief
    bestiary: Orc, Troll
    handouts: {title: Note, text: Hi.}
""",
    "flow.yaml": """{"system": "dwait", "pregens": [
  {"class": "Knight"},  # one
  {"class": "Thief"},
], "encounters": [{"name": "Hall", "monsters": ["Goblin x2"]}]}
""",
    "documents.yaml": """system: dwait
pregens: [class: Knight, class: Thief]
---
encounters: [Hall]
""",
    "alone.md": """---
system: dwait  # game
pregens:
  - class: Knight
  - class: Thief
---
# Title

### 1. Hall
Dust.
**Monsters:** 2 Goblins.

## Handout: Note
Hi.""",
    "fenced.md": """---
system: dwait
---
## 1. Hall
Monsters:
- 2 Goblins

#### A corner
```printgen
pregens:
  - class: Knight
  - class: Thief  # one
```
## Afterwards
""",
}
BUTTONS = {
    "room": (lambda add, room: add.room(), "encounters"),
    "table": (lambda add, room: add.table(), "roll_tables"),
    "handout": (lambda add, room: add.handout(), "handouts"),
    "card": (lambda add, room: add.monster("Ghoul", None), "bestiary"),
    "monster": (lambda add, room: add.monster("Ghoul", room), "bestiary"),
    "pregen": (lambda add, room: add.pregen("1"), "pregens"),
}


def press(name, button, near):
    text = Path(name).read_text()
    adventure = load([Path(name)], None, Problems(), with_generator=True)
    line = text[: text.index(near)].count("\n") + 1
    change = button(Additions(adventure, {name: text}, name, line), adventure.encounters[0])
    Path(name).write_text(change.text)
    assert printgen.check(name) == [], change.text
    assert change.placeholder in change.text.split("\n", change.line - 1)[-1]
    return change.text


def is_within(old, new):
    letters = iter(new)
    return all(letter in letters for letter in old)


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("name", FILES)
def test_a_button_only_adds(name, button):
    Path(name).write_text(FILES[name])
    (work, section), before = BUTTONS[button], printgen.stats(name)
    text = press(name, work, "Hi." if "Hi." in FILES[name] else "Hall")
    after = printgen.stats(name)
    assert is_within(FILES[name], text)
    assert len(after[section]) == len(before[section]) + 1
    if button == "monster":
        assert after["encounters"][0]["monsters"] == before["encounters"][0]["monsters"] | {"Ghoul": "1"}
    assert all(each in after[key] for key in ("pregens", "bestiary", "handouts") for each in before[key])
    if button in ("card", "monster"):
        with pytest.raises(Mistake, match="already"):
            press(name, work, "Hall")
    else:
        press(name, work, "Hall")


@pytest.mark.parametrize("name", FILES)
def test_a_reroll_keeps_the_comments_and_passes_on_the_bonds(name):
    Path(name).write_text(FILES[name])
    text = press(name, lambda add, room: add.reroll("1"), "Knight")
    new, thief = printgen.stats(name)["pregens"]
    assert (new["class"] != "Knight", thief["class"]) == (True, "Thief")
    assert "the Thief" in new["bond"].replace("The ", "the ")
    assert not thief["bond"] or f"You owe the {new['class']}" in thief["bond"]
    assert re.findall(r"(?m)# \w+$", text) == re.findall(r"(?m)# \w+$", FILES[name])


@pytest.mark.parametrize("near", ["Knight", "Hall", "dwait"])
@pytest.mark.parametrize("name", FILES)
def test_a_picture_goes_where_the_cursor_is(name, near):
    Image.new("RGB", (9, 9)).save("map.png")
    Path(name).write_text(FILES[name])
    assert is_within(FILES[name], press(name, lambda add, room: add.picture("map.png"), near))
    knight, _ = printgen.stats(name)["pregens"]
    assert knight["image"] or near != "Knight"
