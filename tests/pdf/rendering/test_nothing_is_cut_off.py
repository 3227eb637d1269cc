import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, SYSTEMS, complaints, git, monster, words, write

LONG_NAME = "Llanfair" * 7 + "gogo"
OUT = "out.pdf"


def pregen(system, **changes):
    return git(**changes) if system == GITS else {"name": "Ada", **changes}


def assert_all_on_the_paper(path, least=7):
    for (width, height), page in zip(reading.sizes(path), reading.letters(path), strict=True):
        assert all(5 < at.x < width - 5 and 5 < at.y < height - 5 for at in page)
        # Credits are the only 6 pt text.
        assert {at.size for at in page if at.size < least - 0.05} <= {6}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("command", ["cards", "sheets"])
def test_long_notes_run_on_to_titled_continuations(run, system, command):
    notes = words(1500)
    entry = {"name": "Talker", "notes": " ".join(notes)}
    write(system, pregens=[pregen(system, **entry)], bestiary=[monster(system, **entry)])
    said = run(f"{command} a.yaml -o {OUT}").stderr
    assert 'warning: "Talker" does not fit' in said
    assert said.startswith("a.yaml:")
    assert [word for word in reading.text(OUT).split() if word in set(notes)] == notes
    assert "Talker (continued)" in reading.text(OUT)
    assert_all_on_the_paper(OUT)


def test_text_shrinks_before_it_runs_on(run):
    sizes = []
    for count in (20, 75):
        write(GITS, bestiary=[monster(GITS, notes=" ".join(words(count)))])
        assert run(f"cards a.yaml -o {OUT}").stderr == ""
        sizes.append(reading.find(reading.letters_on(OUT, 0), "w0x")[0].size)
    assert sizes[0] == 8.5 > sizes[1] >= 7


@pytest.mark.parametrize("system", SYSTEMS)
def test_many_items_and_a_long_name(run, system):
    gear = words(120, "Thing")
    write(system, pregens=[pregen(system, name=LONG_NAME, gear=gear)], bestiary=[monster(system, LONG_NAME)])
    run("build a.yaml")
    assert set(gear) <= set(reading.text("output/a/sheets.pdf").split())
    for part in ("sheets", "cards", "handouts", "screen"):
        assert LONG_NAME in re.sub("[\N{HYPHEN}\ufffe]", "", reading.squeezed(f"output/a/{part}.pdf"))
        assert_all_on_the_paper(f"output/a/{part}.pdf")


def test_three_hundred_hit_points_are_three_hundred_boxes(run):
    run(f"cards {write(GITS, bestiary=[monster(GITS, hp=300)])} --backs none -o {OUT}")
    assert len(set(reading.tick_boxes(OUT))) == 300


def test_a_long_bestiary_runs_on_to_another_panel(run):
    names = words(300, "Beast")
    said = run(f"screen {write(DWAIT, bestiary=[monster(DWAIT, name) for name in names])} -o {OUT}").stderr
    assert "[continued]" in said
    assert "At a glance (continued)" in reading.pages(OUT)[3]
    assert set(names) <= set(reading.text(OUT).split())


def test_a_bookmark_that_cannot_hold_its_text_is_an_error(run):
    write(DWAIT, rules=[{"id": "more", "text": " ".join(words(400)), "show_on": "bookmark"}])
    assert run(f"bookmark a.yaml -o {OUT}", 1).stderr.startswith("a.yaml:4:3: error")
    assert not Path(OUT).exists()


def test_a_piece_that_breaks_does_not_spoil_the_next(run):
    """Its floats run on to the next piece's page."""
    Path("look.css").write_text(".card .track { float: left; height: 60em }")
    write(
        GITS, packet={"css": "look.css"}, bestiary=[monster(GITS, hp=999), {"name": "Bystander", "npc": True}]
    )
    said = run(f"cards a.yaml -o {OUT}", 1).stderr
    assert '"Thing" does not fit' in said
    assert "Bystander" not in said


@pytest.mark.parametrize(
    "typed",
    [
        "Příšera Łucja",
        "Ωμέγα το τέρας",
        "Жук Ёжик",
        "$5 & 20% <b>",
        "{{ x }} {% y %}",
        "2d6*10 or 1d4*5",
        "a_b_c &amp; [x](y)",
        "office fjord",
    ],
)
def test_text_prints_as_typed(run, typed):
    write(GITS, bestiary=[monster(GITS, typed, tagline=typed, notes=typed)])
    run(f"cards a.yaml --backs none --card-size index -o {OUT}")
    assert reading.text(OUT).count(typed) == 3


def test_markdown(run):
    notes = "Very **Bold** and *Slanted*.\n\n2. Second\n5. Fifth\n\n| A | B |\n|-|-|\n| Left | Right |"
    run(f"cards {write(GITS, bestiary=[monster(GITS, notes=notes)])} -o {OUT}")
    page = reading.letters_on(OUT, 0)
    assert "Bold" in reading.find(page, "Bold")[0].font
    assert "Italic" in reading.find(page, "Slanted")[0].font
    assert reading.find(page, "5.")[0].y == pytest.approx(reading.find(page, "Fifth")[0].y, abs=0.5)
    assert not {"*", "|"} & set(reading.text(OUT))


def test_a_phone_photo_is_upright_and_scaled_down(run):
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[274] = 6  # the camera was on its side: left is up
    photo.save("me.jpg", exif=exif)
    run(f"cards {write(GITS, bestiary=[monster(GITS, image='me.jpg')])} --no-impose -o {OUT}")
    back = reading.by_pdfium(OUT, 1)[:, 62]
    red, blue = ([y for y, dot in enumerate(back) if dot[each] > 240 and dot.sum() < 280] for each in (0, 2))
    assert max(red) < min(blue)
    with pikepdf.open(OUT) as pdf:
        assert (
            600
            < max(
                each.Height for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Height" in each
            )
            < 1100
        )


@pytest.mark.parametrize("system", SYSTEMS)
def test_large_print(run, system):
    assert complaints(run(f"build {SAMPLES[system]} --large-print")) == ""
    [folder] = Path("output").iterdir()
    for part in ("gm", "screen", "sheets", "handouts", "cards", "bookmark"):
        assert_all_on_the_paper(folder / f"{part}.pdf", least=12)
    assert set(reading.sizes(folder / "sheets.pdf")) == {(215.9, 279.4)}


@pytest.mark.parametrize(
    "css", [".prose { white-space: nowrap }", ".prose { height: 1em; overflow: hidden }"]
)
def test_text_that_spills_without_making_a_second_page(run, css):
    Path("look.css").write_text(css)
    write(GITS, packet={"css": "look.css"}, bestiary=[monster(GITS, notes=" ".join(words(30)))])
    assert "[does-not-fit]" in run(f"cards a.yaml -o {OUT}", 1).stderr


@pytest.mark.parametrize(
    ("css", "status"),
    [("h1 { display: block } .prose p { max-lines: 1 }", 1), (".prose em { display: none }", 0)],
)
def test_only_text_that_is_really_hidden_may_go_unprinted(run, css, status):
    Path("look.css").write_text(css)
    packet = {"css": "look.css", "include": ["handouts"]}
    write(GITS, packet=packet, handouts=[{"text": "*Hidden* " + " ".join(words(99))}])
    assert ("[does-not-fit]" in run("build a.yaml", status).stderr) == bool(status)
