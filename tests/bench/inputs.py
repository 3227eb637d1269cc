"""What the benchmark prints: the same on every run."""

import csv
import json
import re
import shutil
from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image
from weasyprint import HTML

from printgen.support import bundled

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


def write_module(path, pages):
    """A PDF of two columns, with four rooms and about 800 words to a page."""
    random, words = Random(pages), " ".join(_PHRASES).split()
    rooms = "".join(
        f"<p><b>{n}. The {random.choice(_ADJECTIVES)} Hall.</b> {' '.join(random.choices(words, k=170))}."
        f" See #1.<p>{n % 5 + 2} {each['name']}: "
        f"AC {n % 9} [{19 - n % 9}], HD {n % 7 + 1}, Att 1 claw (1d6), ML 8"
        for n, each in enumerate(monsters(4 * pages), 1)
    )
    page = f"<style>body {{columns: 2; font-size: 10.5pt}}</style><h1>The Long Way Down</h1>{rooms}"
    HTML(string=page).write_pdf(path)


def write_published_module(path):
    """Sixty pages of two columns: 120 rooms, half with a fight, 20 kinds of monster and 20 photographs."""
    random, cast = Random(60), monsters(20)
    words = re.findall(
        r"\w+", "the a of and stone floor wall door dust old wet lies under beside iron shelf broken cold"
    )
    rooms = []
    for n in range(1, 121):
        text = "".join(f"<p>{' '.join(random.choices(words, k=95)).capitalize()}." for _ in range(4))
        rooms.append(f"<h3>{n}. The {random.choice(_ADJECTIVES)} Hall</h3>{text}")
        if n % 2:
            kind = n // 2 % len(cast)
            numbers = f"AC {kind % 9} [{19 - kind % 9}], HD {kind % 3 + 1}, Att 1 claw (1d6), ML 8"
            rooms.append(f"<p><b>{n % 5 + 2} {cast[kind]['name']}:</b> {numbers}")
        if n % 6 == 0:
            photograph = BytesIO()
            Image.frombytes("L", (900, 500), random.randbytes(450_000)).save(photograph, "JPEG")
            rooms.append(f"<img src='data:image/jpeg;base64,{b64encode(photograph.getvalue()).decode()}'>")
    style = "@page {size: letter; margin: 20mm} body {columns: 2; font-size: 10.5pt} img {width: 100%}"
    HTML(string=f"<style>{style}</style><h1>The Long Way</h1><p>For level 3.{''.join(rooms)}").write_pdf(path)


def mark_room_20(story):
    """Gives the editor's cases a place to type, as `write_book` does."""
    text = story.read_text(encoding="utf-8")
    story.write_text(re.sub(r"(?m)^## 20\..*\n", r"\g<0>Mark20z\n\n", text), encoding="utf-8")


def write_book(folder, rooms):
    """Rooms of 225 words, each with two exits and a reference, and two in three with a fight."""
    random, words = Random(rooms), " ".join(_PHRASES).split()

    def prose(length):
        return " ".join(random.choice(words) for _ in range(length)).capitalize() + "."

    folder.mkdir()
    shutil.copy(bundled.CONTENT / "adventures" / "last-orders" / "cast.yaml", folder)
    foes = ("Goblin", "Orc", "Skeleton", "Cellar Rat")
    encounters = [
        {
            "key": n,
            "name": f"The {random.choice(_ADJECTIVES).lower()} hall",
            "read_aloud": prose(40),
            "notes": f"{prose(90)} Mark{n}z. See [[{random.randrange(rooms) + 1}]].\n\n{prose(80)}",
            "treasure": prose(10),
            "monsters": {random.choice(foes): random.randrange(1, 7)} if n % 3 else {},
            "exits": [f"east {n + 1} (door)" if n < rooms else "east outside"],
        }
        for n in range(1, rooms + 1)
    ]
    (folder / "rooms.yaml").write_text(
        json.dumps({"system": "dungeon-gits", "packet": {"level": 2}, "encounters": encounters}, indent=1)
    )
