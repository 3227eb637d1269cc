"""What import finds for the run sheet and for the cards."""

from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.jobs.job import Job

ROOMS = "# The Pit\n\n## 1. Stairs\nDust lies here.\n\n## 2. Hall\nMore dust.\n\n## 3. Well\nWater.\n\n"
ROWS = "1. Rats\n2. Bats\n3. A draught\n4. A bell\n"


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (
            f"## Wandering Monsters\nCheck every other turn; 1-in-6 chance.\n\n{ROWS}",
            ["1 in 6, every other turn"],
        ),
        (
            f"## Random Encounters (d4)\nRoll 1d6 each hour. On a 1 or 2, they come.\n\n{ROWS}",
            ["2 in 6, every hour"],
        ),
        (f"## Notes\nWanderers come 15% of the time.\n\n## Random encounters\n{ROWS}", ["15%"]),
        ("## Notes\nWandering monsters (1 in 8): 1-2: rats, 3-4: bats, 5-6: a bell.", ["1 in 8"]),
        (f"## Wandering Monsters\nThe chance is 1 in 6 by day, and 2 in 6 by night.\n\n{ROWS}", [True]),
        (f"## Rumours (d4)\nThere is a 1 in 6 chance of a lie.\n\n{ROWS}", [False]),
    ],
)
def test_the_wandering_table_and_its_rate(take, text, marks):
    take(ROOMS + text)
    assert [table.wandering for table in Job([Path("out")]).load().roll_tables] == marks


def test_a_portrait_becomes_its_monsters_image(take):
    for number, name in enumerate(("a.png", "b.png", "grue-token.png", "view.png")):
        Image.new("RGB", (600, 600), (number * 60, 0, 0)).save(name)
    numbers = "AC 7 [12], HD 2, Att 1 bite (1d6), ML 8"
    take(
        f"{ROOMS}![Fig. 2: The Mud Hag](a.png)\n\n![](grue-token.png)\n\n![A snipe far off](view.png)\n\n"
        f"## Monsters\n\n### Gloomer\n![](b.png)\n\n{numbers}\n\n"
        + "".join(f"### {name}\n{numbers}\n\n" for name in ("Mud Hag", "Grue", "Snipe"))
    )
    images = {
        each["name"]: each["image"] and Path(each["image"]).name for each in printgen.stats("out")["bestiary"]
    }
    assert images == {"Gloomer": "b.png", "Mud Hag": "a.png", "Grue": "grue-token.png", "Snipe": None}
