"""`import --as adventure`."""

import re
import shutil
import zipfile
from pathlib import Path

import pikepdf
import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

import printgen
from printgen.support import limits
from tests import reading
from tests.importing import modules
from tests.making import DWAIT, GITS

FLAGS = f"--as adventure --system {DWAIT} --seed 1 -o out"
KINDS = {
    "headings.md": modules.markdown,
    "windows.md": lambda: "\ufeff" + modules.markdown().replace("\n", "\r\n"),
    "bold.md": lambda: modules.markdown("**{key}. {name}.**\n\n{aloud}{text}"),
    "listed.md": lambda: modules.markdown("{key}. **{name}**\n\n{aloud}{text}"),
    "plain.txt": modules.text,
    "page.html": modules.html,
    "word.docx": modules.docx,
    "columns.pdf": modules.pdf,
    "boxed.pdf": lambda: modules.pdf("border: 1pt solid; padding: 2pt"),
    "unmarked.md": lambda: modules.markdown("**{key} {name}**\n\n{aloud}{text}"),
}


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


@pytest.fixture
def take(run):
    """Imports a file, and gives what was said."""

    def take(content, name="m.md", flags="", status=0):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run(f"import {name} {FLAGS} {flags}", status).stderr

    return take


def written(name="adventure.md"):
    return Path("out", name).read_text("utf-8")


def fights():
    return {room["key"]: room["monsters"] for room in printgen.stats("out")["encounters"]}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_file_gives_the_same_adventure(take, name):
    said = take(KINDS[name](), name)
    assert 'Found "The Saltworks" by Ida Marsh (CC BY 4.0), for level 3: 3 rooms' in said
    found = printgen.stats("out")
    assert [(room["key"], room["name"]) for room in found["encounters"]] == [
        room[:2] for room in modules.ROOMS
    ]
    assert fights() == {"1": {"Brine Crab": "3"}, "2A": {}, "3": {}}
    assert [(each["skill"], each["defense"], each["morale"]) for each in found["bestiary"]] == [(2, 5, 9)]
    assert found["roll_tables"] == [{"title": "Rumours", "die": "d4"}]
    assert [each["skill"] for each in found["pregens"]] == [3] * 6
    assert words(modules.WORDS) <= words(written())
    assert "[[3|room 3]]" in written()
    assert "[[Brine Crab|brine crab]]" in written()
    assert not re.search(r"p\. 15|PRESS|var x|^\d+$", written(), re.MULTILINE)
    assert (f"> {modules.ALOUD}" in written()) == (name != "plain.txt")
    assert [each for each in printgen.check("out") if each.severity == "error"] == []


def test_two_commands_give_a_packet(take):
    take(modules.markdown(), flags="-n 4 --level 5")
    files, warnings = printgen.build("out")
    assert warnings == []
    assert words(modules.WORDS) <= words(reading.text(files[0]))
    assert not {"[", "*", "\\", "|"} & set(reading.text("output/the-saltworks/gm.pdf").replace("[15]", ""))
    assert [each["skill"] for each in printgen.stats("out")["pregens"]] == [5] * 4


@pytest.mark.parametrize(
    ("prose", "count"),
    [
        ("Here are **4 wolves**, asleep.", "4"),
        ("A hungry wolf paces.", "1"),
        ("1d4 grey wolves den here.", "1d4"),
        ("A pair of wolves.", "2"),
        ("Wolves (3), each with a collar, will attack.", "3"),
        ("Back to room 2. Six wolves den here.", "6"),
        ("A howl comes from the Wolf (2).", None),
        ("A wolf pelt lies here.", None),
        ("20 wolf skulls line the wall.", None),
        ("Two dead wolves.", None),
        ("If the bell rings, 3 wolves come.", None),
        ("The 3 wolves in room 2 can be heard.", None),
        ("Wolves were here.", None),
        ("Two wolves eat. Five wolves watch.", None),
    ],
)
def test_a_wrong_fight_is_worse_than_none(take, prose, count):
    take(f"# T\n\n## 1. Den\n{prose}\n\n## 2. Pit\nDeep.\n\n## Stats\nWolf: AC 7, HD 2")
    assert fights()["1"] == ({"Wolf": count} if count else {})
    assert count or "[[Wolf" in written().partition("## 2")[0]


def test_nameless_rooms_and_stat_lines_run_together(take):
    said = take(
        "# Sump\n\n**1** A low arch, held by **2 eels**.\n\n**2** Silt. See #1.\n\n"
        "**Eel**: HD1 AC7 1d4. **Newt**: HD2 AC6 1d6\n(regrows on a 5+)."
    )
    assert "names for rooms that had none: line 3, line 5." in said
    assert "## 1. Low arch" in written()
    assert fights() == {"1": {"Eel": "2"}, "2": {}}
    assert "regrows on a 5+" in yaml.safe_load(written("cast.yaml"))["bestiary"][1]["attacks"][0]["text"]


def test_the_lines_round_a_stat_block(take):
    take(
        "# T\n## 1. Niche\n**Husk (4):** AC 7, HD 1, ML 9 (12 near the altar), Special: drinks light\n"
        "- **Dry:** Burns well.\n\n- **Treasure:** 40 gp.\n## 1. Niche\nRoll d4:\n\n1. A\n2. B\n3. C\n4. D"
    )
    [husk] = yaml.safe_load(written("cast.yaml"))["bestiary"]
    assert husk["trick"].split() == ["Drinks", "light", "**Dry:**", "Burns", "well."]
    assert "12 near the altar" in husk["gm_notes"]
    assert "40 gp.\n\nMonsters: 4 Husk\n\n## 1. Niche (2)" in written()
    assert [table["die"] for table in printgen.stats("out")["roll_tables"]] == ["d4"]


def test_plain_text_as_a_gm_types_it(take):
    take(
        "THE BELL\n\nRumours\n1. It is gold.\n2. It is cursed.\n\n"
        "1) Porch - Rotten boards, and a smell of low tide.\n\n"
        "    Rain drips through the roof, and\n    something breathes.\n\n"
        "2) Nave\nPews float about in the dark water.",
        "m.txt",
    )
    assert [room["name"] for room in printgen.stats("out")["encounters"]] == ["Porch", "Nave"]
    assert "> Rain drips through the roof, and something breathes." in written()


def test_a_note_for_each_room(run):
    Path("1. Gate.md").write_text("On to [[2. Yard]].")
    Path("yard.md").write_text("---\ntitle: 2. Yard\n---\nMud.")
    run(f"import '1. Gate.md' yard.md {FLAGS}")
    assert "## 1. Gate\n\nOn to [[2|2. Yard]].\n\n## 2. Yard\n\nMud." in written()


def test_tables_in_a_web_page(take):
    take(
        "<h1>T</h1><p><b>A1. Porch.</b> <i>The boards sag, and a lamp swings in no wind at all.</i> 2 newts."
        "<table><caption>Pockets</caption><tr><th>1D4</th><th>Loot</th></tr>"
        "<tr><td>01-04</td><td>Lint | fluff</td></tr></table><h2>Foes</h2><table>"
        "<tr><th>Name</th><th>HD</th><th>AC</th></tr><tr><td>Newt</td><td>2</td><td>7</td></tr></table>",
        "m.html",
    )
    assert fights() == {"A1": {"Newt": "2"}}
    assert "> The boards sag" in written()
    assert [table["title"] for table in printgen.stats("out")["roll_tables"]] == ["Loot"]


def test_a_page_of_prose_finds_the_games_own_monsters(run):
    Path("m.txt").write_text("My Cave\n\nRoom 1: Mouth\nThree goblins play dice.\n\nRoom 2: Back\nNothing.\n")
    run(f"import m.txt {FLAGS.replace(DWAIT, GITS)}")
    assert fights() == {"1": {"Goblin": "3"}, "2": {}}


SITE = """---
title: Wax
---
# Wax
{: .no_toc }
## Contents
- TOC
{:toc}
## 1. Nave
<a href="x"><img src="/assets/nave one.png" alt="The nave"></a> <!-- unseen -->

> [!quote] Read aloud
> Candles gutter.

A [Wax Monk](#wax-monk) prays by [[Notes#2. Crypt|the stair]] &amp; a ==font==. ![[gone.png]] ![](https://x.example/a.png)

{: .monster #wax-monk}
> **Wax Monk**
>
> AC 5 [14], HD 4*, Att 1 × wick (1d6), MV 90', ML 11
>
> * **Melt**: Flows under any door.
> * **Litany**: LONG

{: .item }
> **Snuffer**
>
> Ends any flame.
## 2. Crypt
| d6 | Finds |
|-|-|
| 1 | Dust |
| 3 | Teeth |
""".replace("LONG", "It drones. " * 50)


def test_a_sites_markup(take):
    Path("assets").mkdir()
    Image.new("RGB", (50, 50), "red").save("assets/nave one.png")
    said = take(SITE)
    assert re.findall(r"m\.md:(\d+):1: warning: .*\[no-picture\]", said) == ["15", "15"]
    assert "## 1. Nave\n\n> Candles gutter.\n\n![The nave](pictures/nave-one.png)" in written()
    assert "A [[Wax Monk]] prays by [[2|the stair]] & a **font**." in written()
    assert not re.search(r"[<{]|TOC|Contents|unseen", written())
    assert "| Roll d6 | Finds |" in written()
    cast = yaml.safe_load(written("cast.yaml"))
    [monk] = cast["bestiary"]
    assert monk["trick"] == "**Melt**: Flows under any door."
    assert monk["gm_notes"].count("It drones.") == 50
    assert "1d6" not in str(monk)
    assert cast["gear"] == [{"name": "Snuffer", "notes": "Ends any flame."}]
    assert [each.code for each in printgen.check("out")] == []


def test_no_file_of_the_users_is_harmed(take, run):
    Path("out").mkdir()
    Path("out/adventure.md").write_text("# Mine\n\nWords.")
    assert "--force" in take("# T\n\nText.", status=1)
    assert "being read" in run(f"import out/adventure.md {FLAGS} --force", 1).stderr
    assert [path.read_text() for path in Path("out").iterdir()] == ["# Mine\n\nWords."]
    take("# T\n\nText.", flags="--force")
    assert "Text." in written()


def test_what_cannot_be_read_is_refused(take):
    Image.new("RGB", (300, 300)).save("scan.pdf")
    with pikepdf.open("scan.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
        for _ in range(limits.MODULE_PAGES):
            pdf.add_blank_page()
        pdf.save("long.pdf")
    with zipfile.ZipFile("huge.docx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("word/document.xml", " " * (limits.DOCX_TEXT_BYTES + 1))
    Path("cut.docx").write_bytes(modules.docx()[:200])
    Path("cut.pdf").write_bytes(b"%PDF-1.4 and no more")
    Path("empty.md").write_text("\n")
    for name, cause in {
        "scan.pdf": "a scan",
        "locked.pdf": "needs a password",
        "long.pdf": "501 pages",
        "huge.docx": "over 30 MB",
        "cut.docx": "damaged",
        "cut.pdf": "damaged",
        "empty.md": "no text",
    }.items():
        assert re.match(f"{name}: error: .*{cause}", take(Path(name).read_bytes(), name, status=1))
    assert not Path("out").exists()


_SCRAPS = [
    *("# @", "## 1. @", "### 2A @", "## Handout: @", "## Magic Items", "**3** @ @.", "4. CAPITALS: @ @", "@"),
    *(
        "> @",
        "> [!note] @",
        "> [!item]\n> **@**\n>\n> @",
        "- @",
        "1. @",
        "*@ @*",
        "**@**",
        "",
        "",
        "---",
        "```",
    ),
    *(
        "Monsters: @",
        "Exits: @",
        "Image: @",
        "**Treasure:** @",
        "Notes: @",
        "[@](#1)",
        "[[@]]",
        "@ (p. 3) #1",
    ),
    *(
        "| d4 | @ |\n|-|-|\n| 1-4 | @ |",
        "| d6 | @ |\n|-|-|\n| 2 | @ | @ |",
        "d4 @\n1-2 @\n3-4 @",
        "<b>@</b> <i",
    ),
    *(
        "2 @: AC 7, HD 1, ML 8",
        "@ (AC 5, HD 2) @.",
        "@: AC 7, HD 500",
        "* **@**: @",
        "![@](a.png)",
        "- **Treasure:** @",
        "AC: 5 (@)\n@: @\nHD: 2",
        "{@} \\ @_",
    ),
]


@settings(max_examples=150, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(
    st.lists(st.sampled_from(_SCRAPS), max_size=14),
    st.sampled_from(["\n", "\n\n"]),
    st.sampled_from(["md", "txt", "html"]),
)
def test_no_word_is_lost_and_what_is_written_opens(take, scraps, gap, kind):
    marks = (f"Q{a}{b}x" for a in "bcdfg" for b in "bcdfghjklmnp")
    text = re.sub("@", lambda _: next(marks), gap.join(["Some words.", *scraps]))
    shutil.rmtree("out", ignore_errors=True)
    take(
        "".join(f"<p>{line.replace('<i', '')}</p>" for line in text.split("\n")) if kind == "html" else text,
        f"m.{kind}",
        "-n 1",
    )
    kept = words(written() + re.sub(r"(?m)^ *#.*", "", written("cast.yaml")))
    assert {word for word in words(text) if word[0] == "q"} <= kept
    assert [each for each in printgen.check("out") if each.severity == "error"] == []
