"""The editor's buttons, on files as people write them."""

import re
from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.adventure.editing.additions import Additions
from printgen.adventure.loading.load import load
from printgen.support.problems import Mistake, Problems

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
    "anchors.yaml": """system: dwait
encounters:
  - &hall {name: Hall, notes: &dust Dusty.}
  - name: Attic
    notes: *dust  # one
pregens:
  - class: Knight
    gear: &kit [Chain]
  - class: Thief
    notes: *dust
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
    "pregen": (lambda add, room: add.pregen(loaded(), "1"), "pregens"),
}


def loaded():
    return load(
        [path for path in Path().iterdir() if path.suffix in (".md", ".yaml")],
        None,
        Problems(),
        for_rolling=True,
    )


def pressed(name, text, button, near):
    additions = Additions({name: text}, name, text[: text.index(near)].count("\n") + 1)
    change = button(additions, additions.room_in_hand or additions.rooms[0])
    assert change.placeholder in change.text.split("\n", change.line - 1)[-1]
    return change.text


def press(name, button, near):
    text = pressed(name, Path(name).read_text(), button, near)
    Path(name).write_text(text)
    assert {each.code for each in printgen.check(name)} <= {"placeholder"}, text
    return text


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
    text = press(name, lambda add, room: add.reroll(loaded(), "1"), "Knight")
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


HEAD = "---\nsystem: dwait\nbestiary: [{name: 'Grak, the Red', skill: 2}, {name: Grak, skill: 1}]\n---\n"


def fights(name="a.md"):
    return {room["key"]: room["monsters"] for room in printgen.stats(name)["encounters"]}


@pytest.mark.parametrize("error", ["\nMonsters: Ogree", "\n```printgen\ngear: [\n```", "\nExits: 99"])
def test_rooms_and_monsters_go_by_the_text_even_with_an_error_in_it(error):
    text = f"{HEAD}## 1. Hall\n{error}\n"
    for _ in range(2):
        text = pressed("a.md", text, BUTTONS["room"][0], "Hall")
    text = pressed("a.md", text, BUTTONS["monster"][0], "3. A new room 2")
    Path("a.md").write_text(text.replace(error, ""))
    assert fights() == {"1": {}, "2": {}, "3": {"Ghoul": "1"}}


def test_a_new_room_takes_no_number_from_yaml_that_cannot_be_read():
    texts = {"a.md": f"{HEAD}## 1. Hall\n", "b.yaml": "encounters:\n  - key: 7\n    name: [oops\n"}
    assert "## 8. A new room" in Additions(texts, "a.md", 5).room().text


def test_a_new_room_does_not_take_the_fields_that_follow_a_handout():
    text = f"{HEAD}## Room 1 – Hall\n## Handout: Note\nHi.\n\nMonsters: Ogre\n"
    Path("a.md").write_text(pressed("a.md", text, BUTTONS["room"][0], "Hall"))
    assert fights() == {"1": {"Ogre": "1"}, "2": {}}


@pytest.mark.parametrize("button", ["table", "monster", "picture"])
@pytest.mark.parametrize(
    "field",
    [
        "Monsters:\n- 2 Goblins\n- Ogre",
        "Monsters:\n\n- 2 Goblins\n\n- Ogre",
        "Monsters: 2 Goblins,\nOgre",
        "### Monsters\n\n2 Goblins\n\nExits: outside\n\nMonsters: Ogre",
        "- **Monsters:** two goblins and an ogre",
    ],
)
def test_nothing_comes_between_a_label_and_its_list(field, button):
    Image.new("RGB", (9, 9)).save("map.png")
    work = BUTTONS[button][0] if button in BUTTONS else lambda add, room: add.picture("map.png")
    for near in ("Hall", "Dark", "Monsters", "oblins"):
        Path("a.md").write_text(f"{HEAD}## 1. Hall\n\n> Dark.\n\n{field}\n")
        press("a.md", work, near)
        assert fights()["1"] == {"Goblin": "2", "Ogre": "1"} | ({"Ghoul": "1"} if button == "monster" else {})
        assert loaded().rooms[0].read_aloud == "Dark."


@pytest.mark.parametrize(
    "room",
    [
        "## 1. Hall\nMonsters: Ogre.",
        "## 1. Hall\nMonsters:\n- Ogre",
        "```printgen\nencounters: [{key: 1, name: Hall, monsters: Ogre}]\n```",
        "```printgen\nencounters: [{key: 1, name: Hall, monsters: [Ogre]}]\n```",
        "```printgen\nencounters: [{key: 1, name: Hall, monsters: {Ogre: 1}}]\n```",
    ],
)
def test_a_name_with_a_comma_is_one_monster(room):
    Path("a.md").write_text(f"{HEAD}{room}\n")
    press("a.md", lambda add, room: add.monster("Grak, the Red", room), "Hall")
    assert fights()["1"] == {"Ogre": "1", "Grak, the Red": "1"}
    with pytest.raises(Mistake, match="already"):
        press("a.md", lambda add, room: add.monster("Grak, the Red", room), "Hall")


def test_a_second_picture_does_not_replace_the_first():
    text = "system: dwait\nencounters:\n  - name: Hall\n    image: one.png\n"
    with pytest.raises(Mistake, match=r'has a picture already, "one\.png"'):
        pressed("a.yaml", text, lambda add, room: add.picture("two.png"), "Hall")


def test_a_reroll_changes_only_its_own_name_in_a_bond():
    bond = "The Thief knows the Orchard Thief, the Thief of Hearts and a Thief-taker. Trust the Thief."
    Path("a.yaml").write_text(
        "system: dwait\nencounters: [Hall]\npregens:\n  - class: Thief  # one\n"
        f"  - class: Knight\n    bond: >  # two\n      {bond}\n"
    )
    text = press("a.yaml", lambda add, room: add.reroll(loaded(), "1"), "Thief")
    new, knight = printgen.stats("a.yaml")["pregens"]
    assert new["class"] != "Thief"
    assert knight["bond"].strip() == (
        f"The {new['class']} knows the Orchard Thief, the Thief of Hearts and a Thief-taker. "
        f"Trust the {new['class']}."
    )
    assert re.findall(r"# \w+", text) == ["# one", "# two"]


def test_a_pregen_whose_anchor_is_needed_is_not_rerolled():
    Path("a.yaml").write_text(
        "system: dwait\nencounters: [Hall]\npregens:\n"
        "  - {class: Thief, gear: &kit [Torch]}\n  - {class: Knight, gear: *kit}\n"
    )
    with pytest.raises(Mistake, match="other text repeats part of a pregen"):
        press("a.yaml", lambda add, room: add.reroll(loaded(), "1"), "Thief")
