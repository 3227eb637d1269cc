"""Every look, on every piece of every bundled game."""

import os
import re
from collections import Counter
from functools import cache
from pathlib import Path

import numpy
import pytest
from click.testing import CliRunner
from PIL import Image

import printgen
from printgen.cli.main import main
from printgen.support import looks
from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, git, monster, words, write

GOONS = "tunnel-goons"
PICTURES = Path(__file__).with_name("looks")
TITLE_FONTS = {
    "woodcut": "Pirata",
    "casefile": "Special",
    "starship": "Chakra",
    "picnic": "Fredoka",
    "plain": "Alegreya",
}
FILES = ("gm", "screen", "sheets", "handouts", "cards", "bookmark", "standees")
STORY = """\
---
system: {game}
packet: {{players: 2, standees: true, pitch: Pitchword.}}
bestiary: [{{name: Warden, based_on: Ogre, wants: Wantword., trick: Trickword., gm_notes: Secretword.}}]
gear: [{{name: Orb, notes: Orbword.}}]
---
# Quagmire
## 1. Gate
> Aloudword.

{prose}

Monsters: Warden, 2 Goblins
Exits: north 2
## 2. Vault
Treasure: Orb
### Handout: Letter
Dearword.
"""
PROSE = words(150)
every_look = pytest.mark.parametrize("look", looks.NAMES)


@pytest.fixture(scope="module")
def packet(tmp_path_factory):
    @cache
    def packet(game, look):
        folder = tmp_path_factory.mktemp("packet")
        (folder / "a.md").write_text(STORY.format(game=game, prose=" ".join(PROSE)))
        party = [*f"pregens --system {game} -n 2 --seed 5 --names -o".split(), str(folder / "party.yaml")]
        assert CliRunner().invoke(main, party).exit_code == 0
        files, warnings = printgen.build(folder, output=folder / "output", look=look)
        assert warnings == []
        return {file.stem: file for file in files}

    return packet


def letters_in(path):
    return Counter(char for char in reading.text(path).casefold() if char.isalpha())


def test_the_five_are_folders_of_css_and_svg():
    assert set(looks.NAMES) == set(TITLE_FONTS)
    assert {path.suffix for path in looks.FOLDER.glob("*/*")} == {".css", ".svg"}


@pytest.mark.parametrize("game", [GITS, DWAIT, GOONS, "cairn"])
@every_look
def test_every_piece_is_dressed_and_whole(packet, game, look):
    files = packet(game, look)
    for name in FILES:
        pages = reading.letters(files[name])
        for (width, height), page in zip(reading.sizes(files[name]), pages, strict=True):
            assert all(5 < at.x < width - 5 and 5 < at.y < height - 5 for at in page)
            # Credits are 6 pt, and so may a map's keys be.
            assert all(at.size >= 5.95 for at in page)
            assert name == "gm" or {at.size for at in page if at.size < 6.95} <= {6}
        assert any(TITLE_FONTS[look] in at.font for page in pages for at in page), name
    book = reading.text(files["gm"])
    typed = [*PROSE, *re.findall(r"[A-Z][a-z]+word", STORY)]
    assert [word for word in typed if word not in book] == []
    # A table's head is repeated wherever it breaks, so the book and the screen are left out.
    for name in ("sheets", "handouts", "cards", "bookmark"):
        assert letters_in(files[name]) == letters_in(packet(game, "plain")[name]), name
    on_the_screen = (
        set(reading.text(each["screen"]).casefold().split()) for each in (files, packet(game, "plain"))
    )
    assert not {word for word in set.symmetric_difference(*on_the_screen) if word.isalpha() and len(word) > 4}


@every_look
def test_a_sheet_and_a_card_are_as_in_their_pictures(run, look):
    """After a change that is meant, look at them, and run this with REDRAW=1."""
    write(GITS, pregens=[git(gear=["Dagger"], hook="You owe a goose.")], bestiary=["Ogre"])
    for piece, dpi in (("sheets", 40), ("cards", 70)):
        run(f"{piece} a.yaml --look {look} --no-impose -o {piece}.pdf")
        drawn, file = reading.by_pdfium(f"{piece}.pdf", dpi=dpi), PICTURES / f"{look}-{piece}.png"
        if os.environ.get("REDRAW"):
            Image.fromarray(drawn.astype("uint8")).quantize(64, Image.Quantize.MAXCOVERAGE).save(
                file, optimize=True
            )
        assert reading.difference(drawn, numpy.array(Image.open(file).convert("RGB"))).max() < 24


@every_look
def test_a_letter_that_its_fonts_lack_comes_from_another(run, look):
    write(GITS, bestiary=[monster(GITS, "Дракон Ωμέγα", notes="Ждёт ♞ **Ψυχή**")])
    assert run(f"cards a.yaml --look {look} -o c.pdf").stderr == ""
    assert all(
        word.casefold() in reading.text("c.pdf").casefold() for word in ("Дракон", "Ждёт", "♞", "Ψυχή")
    )


def test_woodcut_sets_its_numbers_in_its_text_face(packet):
    pages = [
        page for name in ("sheets", "cards", "gm") for page in reading.letters(packet(GITS, "woodcut")[name])
    ]
    assert all("Crimson" in at.font for page in pages for at in page if at.text.isdigit())


@every_look
def test_a_portrait_is_30_mm_wide_with_the_hook_beside_it(run, look):
    Image.new("RGB", (600, 600), "blue").save("face.png")
    write(GITS, pregens=[git(image="face.png", hook="Hookword, and a goose.")])
    run(f"sheets a.yaml --look {look} --no-impose -o s.pdf")
    blue = numpy.argwhere((reading.by_pdfium("s.pdf", dpi=254) == (0, 0, 255)).all(axis=2)) / 10
    (top, left), (bottom, right) = blue.min(axis=0), blue.max(axis=0)
    [hook] = reading.find(reading.letters_on("s.pdf", 0), "Hookword")
    assert right - left >= 30 and hook.x > right and top < hook.y < bottom


@every_look
def test_a_cards_picture_and_numbers_keep_their_places(run, look):
    bestiary = [
        monster(GITS, "Imp", ds=9),
        monster(GITS, "The Dowager Duchess of Underneath", ds=9, hp=40, tagline="Not at home"),
        monster(GITS, "Bore", ds=9, notes=" ".join(words(45))),
    ]
    write(GITS, bestiary=[each | {"icon": "skull"} for each in bestiary])
    run(f"cards a.yaml --look {look} --no-impose --backs none -o c.pdf")
    places = [
        [(round(at.x, 1), round(at.y, 1), at.size) for at in page if "icons" in at.font and at.size > 20]
        + [(round(at.x, 1), round(at.y, 1), at.size) for at in reading.find(page, "9")[:1]]
        for page in reading.letters("c.pdf")
    ]
    assert len(places[0]) == 2 and places == [places[0]] * 3


@pytest.mark.parametrize("game", [GITS, DWAIT, GOONS, "cairn"])
@pytest.mark.parametrize("look", ["woodcut", "casefile"])
def test_large_print_sheets_are_16_pt_and_black(run, game, look):
    run(f"pregens --system {game} -n 1 --seed 2 -o a.yaml")
    run(f"sheets a.yaml --look {look} --large-print -o s.pdf")
    letters = [at for page in reading.letters("s.pdf") for at in page]
    assert min(at.size for at in letters) >= 15.95
    assert all(not any(at.colour) for at in letters)


@every_look
def test_ink_saver_leaves_only_lines_and_type(run, look):
    write(GITS, pregens=[git()], encounters=[{"key": 1, "read_aloud": "Dark.", "monsters": "Ogre"}])
    run(f"build a.yaml --look {look} --ink-saver --include encounters,sheets,cards")
    for page in range(len(reading.sizes("output/a/packet.pdf"))):
        picture = reading.by_pdfium("output/a/packet.pdf", page, 100)
        assert (picture.max(axis=2) == picture.min(axis=2)).all()
        for shade, side in ((picture[..., 0] < 250, 14), (picture[..., 0] < 60, 8)):
            filled = numpy.lib.stride_tricks.sliding_window_view(shade, (side, side))[::2, ::2]
            assert not filled.all(axis=(2, 3)).any()


@pytest.mark.parametrize(("game", "leaves"), [(GITS, 25), (DWAIT, 27)])
@every_look
def test_a_sample_is_light_on_ink_and_paper(run, game, leaves, look):
    run(f"build {SAMPLES[game]} --look {look}")
    [folder] = Path("output").iterdir()
    assert len(reading.sizes(folder / "packet.pdf")) <= 2 * leaves
    # The other sample takes a fifth less in every look.
    if game == GITS:
        assert reading.ink(folder / "packet.pdf") <= 0.05 and reading.ink(folder / "cards.pdf") <= 0.09


def test_what_fits_in_the_plain_look_is_printed_in_any(run):
    write(GITS, bestiary=[monster(GITS, notes=" ".join(words(95)))])
    for look in ("plain", "casefile"):
        assert run(f"cards a.yaml --look {look} --backs none --no-impose -o c.pdf").stderr == ""
        [card] = reading.letters("c.pdf")
        assert "Alegreya" in reading.find(card, "w94x")[0].font
        assert TITLE_FONTS[look] in reading.find(card, "Thing")[0].font


def test_a_flag_wins_over_the_packets_look_and_that_over_the_games(run):
    def title_font(flags="", **packet):
        run(f"cards {write('mine', packet=packet, bestiary=[monster(GITS)])} -o c.pdf {flags}")
        return reading.find(reading.letters_on("c.pdf", 0), "T")[0].font

    Path("mine").mkdir()
    Path("mine/game.yaml").write_text("game: mine\nbased_on: dungeon-gits\nlook: starship\n")
    assert "Chakra" in title_font()
    assert "Fredoka" in title_font(look="Picnic")
    assert "Special" in title_font("--look casefile", look="picnic")
    assert "did you mean woodcut" in run(f"check {write(GITS, packet={'look': 'woodcutt'})}", 1).output


@pytest.mark.parametrize("name", ["Security Drone", "Xenomorph", "Detective", "Grumpy Goose"])
def test_more_than_fantasy_has_icons(run, name):
    run(f"cards {write(GITS, bestiary=[monster(GITS, name)])} --no-impose -o c.pdf")
    back = reading.letters_on("c.pdf", 1)
    # Where there is no icon, initials stand in a ring.
    icon, *rest = sorted(back, key=lambda at: -at.size)
    assert "icons" in icon.font and rest[0].size < icon.size / 4
    assert name in reading.pages("c.pdf")[1]
