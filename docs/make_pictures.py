"""Draws the pictures of the README and the manual from real output. `make pictures` runs it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import sync_playwright

from printgen.support.looks import NAMES
from tests.editor.driving import Editor, chromium
from tests.packet.book.kept import eel_works

PICTURES = Path(__file__).parent / "pictures"
SAMPLE = Path(__file__).parent.parent / "content" / "adventures" / "last-orders"
GAP = 20
DRIFT_MM = (2, -3)  # of the printer that the calibration picture imagines


def printed(*arguments, dpi, pages=2):
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "out.pdf")
        subprocess.run([sys.executable, "-m", "printgen", *arguments, "-o", path], check=True)
        with pypdfium2.PdfDocument(path) as pdf:
            # Drawn large and reduced, so that fine rules come out even.
            return [
                page.render(scale=3 * dpi / 72).to_pil().convert("RGB").reduce(3)
                for page in list(pdf)[:pages]
            ]


def side_by_side(*columns):
    width = sum(column[0].width + GAP for column in columns) + GAP
    height = max(sum(each.height + GAP for each in column) for column in columns) + GAP
    picture, x = Image.new("RGB", (width, height), "#d9d9d9"), GAP
    for column in columns:
        y = GAP
        for each in column:
            picture.paste(each, (x, y))
            y += each.height + GAP
        x += column[0].width + GAP
    return picture


def output():
    def piece(command, system, *only):
        return printed(command, "--system", system, "--no-impose", *only, dpi=100)

    sheet = piece("sheets", "dungeon-gits", "--only", "Phineas Schneed")
    ogre, ghoul = piece("cards", "dungeon-gits", "--only", "Ogre"), piece("cards", "dwait", "--only", "Ghoul")
    return side_by_side(
        sheet, *zip(ogre, ghoul, strict=True), *([side] for side in piece("bookmark", "dwait"))
    )


def looks():
    def piece(command, name, look, dpi):
        flags = ["--only", name, "--look", look, "--no-impose"]
        return printed(command, SAMPLE, *flags, dpi=dpi)

    columns = []
    for look in NAMES:
        [sheet] = piece("sheets", "Dorcas Flitch", look, 60)
        cards = Image.new("RGB", (sheet.width, 224), "#d9d9d9")
        for place, side in enumerate(piece("cards", "Gorm", look, 64)):
            cards.paste(side, (place * (sheet.width - side.width), 0))
        columns.append([sheet, cards])
    return side_by_side(*columns)


def spanish():
    example = re.search(r"(?s)```yaml\n(.*?)```", (PICTURES.parent / "words.md").read_text("utf-8"))[1]
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "molino.yaml")).write_text(example, "utf-8")
        sheet, bookmark = (printed(each, file, "--no-impose", dpi=100) for each in ("sheets", "bookmark"))
    return side_by_side(sheet, *([side] for side in bookmark))


def kept():
    with tempfile.TemporaryDirectory() as scratch:
        module, folder = Path(scratch, "eels.pdf"), Path(scratch, "eels")
        module.write_bytes(eel_works.pdf())
        flags = ["--as", "adventure", "--keep-pages", "--system", "dwait", "--seed", "1", "-o", folder]
        subprocess.run([sys.executable, "-m", "printgen", "import", module, *flags], check=True)
        page = printed("book", folder, dpi=105, pages=4)[-1]
    return side_by_side([page.crop((0, 0, page.width, round(0.6 * page.height)))])


def against_the_light(dpi=200):
    front, back = printed("calibrate", "--paper", "a4", dpi=dpi)
    drifted = ImageChops.offset(back, *(round(mm / 25.4 * dpi) for mm in DRIFT_MM))
    both = ImageChops.multiply(drifted, ImageOps.mirror(front).point(lambda level: 140 + level * 115 // 255))
    x, y, reach = both.width // 2, both.height // 2, round(1.8 * dpi)
    return side_by_side([both.crop((x - reach // 2, y - reach, x + reach, y + reach // 2))])


@contextmanager
def _in_the_editor(sample=None):
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        chromium(playwright) as browser,
    ):
        os.environ["PRINTGEN_DATA_DIR"] = str(Path(scratch, "data"))
        folder = Path(scratch, "my-night")
        server = Editor(shutil.copytree(sample, folder) if sample else folder)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(server.address)
        yield page
        server.stop()


def _screenshot(page):
    page.wait_for_timeout(2000)
    return ImageOps.expand(Image.open(BytesIO(page.screenshot())).convert("RGB"), 1, "#a39e99")


def editor():
    with _in_the_editor(SAMPLE.with_name("telling-the-bees")) as page:
        page.get_by_role("tab", name="Bookmarks").wait_for()
        page.locator("#outline button", has_text="The hall of sleepers").click()
        return _screenshot(page)


def one_off():
    with _in_the_editor() as page:
        page.get_by_role("button", name="Random pregens").click()
        page.locator("#one-off").get_by_label("Game").select_option("dungeon-gits")
        page.locator("#one-off-pages:not([aria-busy]) img").first.wait_for()
        return _screenshot(page)


def an_import():
    with _in_the_editor() as page:
        page.get_by_text("Start an adventure").wait_for()
        module = {"name": "eels.pdf", "mimeType": "application/pdf", "buffer": eel_works.pdf()}
        page.set_input_files("#choose-files", module)
        page.locator("#import-pages img").first.wait_for()
        dropped = _screenshot(page)
        page.get_by_role("button", name="Use this").click()
        page.get_by_role("button", name="OK", exact=True).click()
        page.get_by_role("tab", name="Cards").wait_for()
        page.locator("#outline button", has_text="Gutting Hall").click()
        return {"dropped": dropped, "proofreading": _screenshot(page)}


def main():
    cards = printed("cards", "--system", "dungeon-gits", "--paper", "a4", dpi=55)
    pictures = {
        "output": output(),
        "looks": looks(),
        "spanish": spanish(),
        "editor": editor(),
        "one-off": one_off(),
        **an_import(),
        "kept": kept(),
        "book": side_by_side(*([page] for page in printed("book", SAMPLE, dpi=85, pages=4)[2:])),
        "table": side_by_side(
            printed("book", SAMPLE, dpi=85)[1:], printed("standees", SAMPLE, dpi=85, pages=1)
        ),
        "duplex": side_by_side(*([page] for page in cards)),
        "calibrate": against_the_light(),
        "fold": side_by_side(printed("bookmark", "--backs", "fold", dpi=60)),
    }
    PICTURES.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
