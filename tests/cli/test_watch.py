import signal
import subprocess
from pathlib import Path

from PIL import Image

from tests import reading
from tests.making import GITS, PRINTGEN, monster, write
from tests.waiting import wait_for

CARDS = Path("output/quest/cards.pdf")


def save(name="Imp", **changes):
    """As many editors do: a new file takes the old one's place."""
    bestiary = [monster(GITS, name, image="it.png", **changes)]
    Path(
        write(GITS, "quest/.draft", packet={"css": "look.css", "include": ["cards"]}, bestiary=bestiary)
    ).replace("quest/a.yaml")


def shows(colour):
    return (reading.by_pdfium(CARDS, 1) == colour).all(axis=2).any()


def test_watch_follows_every_source_and_outlives_a_mistake():
    Path("quest").mkdir()
    Path("quest/look.css").touch()
    Image.new("RGB", (9, 9), "red").save("quest/it.png")
    save()
    log = Path("log.txt")
    with (
        log.open("w") as said,
        subprocess.Popen([*PRINTGEN, "build", "quest", "--watch"], stdout=said, stderr=said) as watch,
    ):
        try:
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
        finally:
            watch.send_signal(signal.SIGINT)
    assert watch.returncode == 0
    assert "Traceback" not in log.read_text()
