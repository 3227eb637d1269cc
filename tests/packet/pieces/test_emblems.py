"""Pictures on cards and covers."""

from pathlib import Path

from PIL import Image

from printgen.support import icons
from tests import reading
from tests.making import DWAIT, GITS, monster, words, write


def card(run, flags="", **entry):
    write(GITS, bestiary=[monster(GITS, **entry)])
    run(f"cards a.yaml -o c.pdf --no-impose {flags}")
    return reading.letters_on("c.pdf", 0)


def test_a_cards_picture_stands_beside_its_numbers_however_much_it_says(run):
    def emblem(letters):
        return next(each for each in letters if each.text == icons.letter_of("frog"))

    few, many = (card(run, name="Toad", notes=" ".join(words(count))) for count in (1, 20))
    [name], [stat] = reading.find(few, "Toad"), reading.find(few, "Defense")
    half = emblem(few).size / reading.MM / 2
    assert emblem(few)[1:4] == emblem(many)[1:4] and emblem(few).size > 40
    assert name.y < emblem(few).y - half and emblem(few).x + half < stat.x


def test_what_has_no_match_has_its_initials(run):
    card(run, name="Esmis Mer")
    assert [page.count("EM") for page in reading.pages("c.pdf")] == [1, 1]


def test_the_cover_shows_the_strongest_monster_and_credits_the_icons(run):
    cast = [monster(DWAIT, "Rat", skill=1), monster(DWAIT, "Kraken", skill=9), monster(DWAIT, "Zz", skill=12)]
    write(DWAIT, bestiary=cast, packet={"include": ["cover"]})
    run("book a.yaml -o b.pdf")
    assert icons.letter_of("kraken-tentacle") in [each.text for each in reading.letters_on("b.pdf", 0)]
    assert "game-icons.net, CC BY 3.0" in reading.text("b.pdf")

    Image.new("RGB", (400, 300), "#00ff00").save(Path("z.png"))
    write(DWAIT, bestiary=[*cast[:2], cast[2] | {"image": "z.png"}], packet={"include": ["cover"]})
    run("book a.yaml -o b.pdf")
    assert (reading.by_pdfium("b.pdf") == [0, 255, 0]).all(axis=2).mean() > 0.1
