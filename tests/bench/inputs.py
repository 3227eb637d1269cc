"""What the benchmark prints: the same on every run."""

import csv
import json
import shutil
from random import Random

from printgen import bundled

_ADJECTIVES = ("Damp", "Lesser", "Grave", "Hungry", "Pale", "Elder", "Bog", "Iron")
_PHRASES = (
    "waits behind the door",
    "will trade for cheese",
    "runs from loud singing",
    "counts its coins twice",
    "cannot cross running water",
    "owes the ogre money",
    "collects other people's hats",
)


def monsters(count):
    """Each with a name, DS, HP and 28 words of notes, no two alike."""
    random = Random(count)
    words = " ".join(_PHRASES).split()
    return [
        {
            "name": f"{random.choice(_ADJECTIVES)} {number + 1}",
            "ds": random.randrange(5, 17),
            "hp": random.randrange(1, 41),
            "notes": " ".join(random.choice(words) for _ in range(28)).capitalize() + ".",
        }
        for number in range(count)
    ]


def write_deck(folder, deck):
    """deck.yaml for printgen, and deck.csv for the peer."""
    folder.mkdir(exist_ok=True)
    lines = ["system: dungeon-gits", "bestiary:", *(f"- {json.dumps(monster)}" for monster in deck)]
    (folder / "deck.yaml").write_text("\n".join(lines))
    with (folder / "deck.csv").open("w", newline="") as file:
        csv.writer(file).writerows([list(deck[0]), *(monster.values() for monster in deck)])


def write_convention(folder):
    """A sample of six players and two runs, brought up to ten encounters."""
    shutil.copytree(bundled.CONTENT / "adventures" / "last-orders", folder)
    rooms = [
        {"name": f"Side room {n}", "notes": each["notes"], "monsters": {"Orc": n + 2, "Goblin": "2d6"}}
        for n, each in enumerate(monsters(4))
    ]
    (folder / "more.yaml").write_text(json.dumps({"encounters": rooms}))


def write_stat_blocks(path, count):
    path.write_text(
        "".join(
            f"{each['notes']}\n\n{each['name']}: AC {n % 9} [{19 - n % 9}], HD {n % 7 + 1}+1, ML 8\n\n"
            for n, each in enumerate(monsters(count))
        )
    )
