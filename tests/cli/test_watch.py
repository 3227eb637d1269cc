import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from tests import reading
from tests.making import GITS, PRINTGEN, monster, write
from tests.waiting import wait_for

CARDS = Path("output/quest/cards.pdf")
PACKET = {"title": "Quest", "include": ["cards"]}


def save(name="Imp", **changes):
    """As many editors do: a new file takes the old one's place."""
    bestiary = [monster(GITS, name, image="it.png", **changes)]
    Path(
        write(GITS, "quest/.draft", packet={"css": "look.css", "include": ["cards"]}, bestiary=bestiary)
    ).replace("quest/a.yaml")


@contextmanager
def watching(*arguments, **how):
    log, command = Path("log.txt"), [*PRINTGEN, "build", *arguments, "--watch"]
    with log.open("w") as said, subprocess.Popen(command, stdout=said, stderr=said, **how) as watch:
        try:
            yield log
        finally:
            watch.send_signal(signal.SIGINT)
    assert watch.returncode == 0
    assert "Traceback" not in log.read_text()


def shows(colour):
    return (reading.by_pdfium(CARDS, 1) == colour).all(axis=2).any()


def test_watch_follows_every_source_and_outlives_a_mistake():
    Path("quest").mkdir()
    Path("quest/look.css").touch()
    Image.new("RGB", (9, 9), "red").save("quest/it.png")
    save()
    with watching("quest") as log:
        wait_for(CARDS.exists)
        save("Ghoul")
        wait_for(lambda: "Ghoul" in reading.text(CARDS))
        Image.new("RGB", (9, 9), "blue").save("quest/it.png")
        wait_for(lambda: shows((0, 0, 255)))
        Path("quest/look.css").write_text(":root { --back-background: #0f0 }")
        wait_for(lambda: shows((0, 255, 0)))

        save("Broken", hp="lots")
        wait_for(lambda: "`hp` must be a whole number" in log.read_text())
        assert "Ghoul" in reading.text(CARDS)
        save("Mended")
        wait_for(lambda: "Mended" in reading.text(CARDS))


@pytest.mark.parametrize("inside", [False, True], ids=["from above", "from inside"])
def test_watch_follows_links_moved_folders_and_any_picture(inside):
    def folder(name, image="it.webp"):
        Path("next").mkdir()
        write(GITS, "next/a.yaml", packet=PACKET, bestiary=[monster(GITS, name, image=image)])
        Image.new("RGB", (9, 9), "red").save("next/it.webp", lossless=True)
        if Path("quest").exists():
            Path("quest").rename(f"before {name}")
        Path("next").rename("quest")

    folder("First")
    with watching(*(["-o", "../output"] if inside else ["quest"]), cwd="quest" if inside else ".") as log:
        wait_for(CARDS.exists)
        Image.new("RGB", (9, 9), "blue").save("quest/it.webp", lossless=True)
        wait_for(lambda: shows((0, 0, 255)))
        folder("Second", image="art/late.gif")
        wait_for(lambda: "there is no file" in log.read_text())
        Path("quest/art").mkdir()
        Image.new("RGB", (9, 9), "lime").save("quest/art/late.gif")
        wait_for(lambda: "Second" in reading.text(CARDS))

        Path("quest/b.yaml").symlink_to(Path(write(GITS, "far.yaml", bestiary=["Orc"])).resolve())
        wait_for(lambda: "Orc" in reading.text(CARDS))
        write(GITS, "far.yaml", bestiary=["Ogre"])
        wait_for(lambda: "Ogre" in reading.text(CARDS))
