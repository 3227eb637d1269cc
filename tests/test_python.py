"""The Python interface, and the layer under it."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest

import printgen
from printgen.jobs.job import Job
from printgen.jobs.rendering import render_packet
from printgen.model import parts
from printgen.packet.pieces.building import pieces_of
from printgen.pdf.rendering.renderer import Renderer
from printgen.support import bundled
from tests import reading
from tests.making import DWAIT, GITS, SAMPLES, deck, git, monster, write

ORC = "system: dungeon-gits\nbestiary: [Orc]\n"


def cards(adventure, **options):
    return reading.text(BytesIO(printgen.render(adventure, include=["cards"], **options)["cards.pdf"]))


@pytest.mark.parametrize("options", [{"paper": "a4", "back_offset": (1, -2)}, {"format": "png", "dpi": 36}])
def test_render_build_and_the_command_give_the_same_bytes(run, options):
    write(GITS, pregens=[git()], bestiary=["Orc"])
    run(
        "build a.yaml " + ("--paper a4 --back-offset 1,-2" if "paper" in options else "--format png --dpi 36")
    )
    typed = {
        path.relative_to("output/a").as_posix(): path.read_bytes() for path in Path("output").rglob("*.p*")
    }
    assert printgen.render(printgen.load("a.yaml"), **options) == typed
    files, _ = printgen.build("a.yaml", "built", **options)
    assert {path.relative_to("built/a").as_posix(): path.read_bytes() for path in files} == typed


def test_render_needs_no_file_and_writes_none(monkeypatch):
    shutil.copytree(SAMPLES[GITS], "quest")
    adventure = printgen.load("quest")
    shutil.rmtree("quest")
    monkeypatch.setenv("PRINTGEN_CACHE_DIR", "cache")
    assert list(printgen.render(adventure, include="handouts", cache=False)) == ["packet.pdf", "handouts.pdf"]
    assert list(Path().iterdir()) == []


def test_texts_stand_in_for_files_or_join_them():
    write(DWAIT, "unrelated.yaml")
    assert "Orc" in cards(printgen.load(texts={"a.yaml": ORC}))
    Path("quest").mkdir()
    write(GITS, "quest/a.yaml", bestiary=["Ogre"])
    for paths in ("quest", "quest/a.yaml"):
        for name in ("a.yaml", "quest/a.yaml", str(Path("quest/a.yaml").resolve())):
            assert "Ogre" not in cards(printgen.load(paths, texts={name: ORC}))
        text = cards(printgen.load(paths, texts={"b.yaml": ORC}))
        assert text.index("Ogre") < text.index("Orc")
    with pytest.raises(printgen.ProblemError, match=r"b\.yaml:3:1: error"):
        printgen.load("quest", texts={"b.yaml": ORC + "colour: red"})


def test_options_win_and_are_checked():
    adventure = printgen.load(write(GITS, packet={"paper": "a4", "exclude": ["cards"]}, bestiary=["Orc"]))
    pdf = printgen.render(adventure, paper="letter", include=["cards"])["cards.pdf"]
    assert reading.sizes(BytesIO(pdf))[0] == (215.9, 279.4)
    assert "cards.pdf" not in printgen.render(adventure)
    with pytest.raises(printgen.ProblemError, match="napkin"):
        printgen.render(adventure, paper="napkin")
    with pytest.raises(TypeError, match="papre"):
        printgen.build("a.yaml", papre="a4")


@pytest.mark.parametrize("shared", [True, False], ids=["one renderer", "one each"])
def test_threads(shared):
    Path("look.css").write_text("h1 { colour: red }")
    names = [
        write(
            GITS, f"{n}.yaml", packet={"css": "look.css"} if n % 2 else {}, bestiary=deck(3, notes=f"Note{n}")
        )
        for n in range(4)
    ]
    renderer = Renderer()

    def printed(name):
        job = Job([Path(name)], options={"include": "cards"}, renderer=renderer if shared else Renderer())
        return render_packet(job, job.load()).files, [problem.code for problem in job.problems]

    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(printed, names))
    assert together == list(map(printed, names))
    assert [codes for _, codes in together] == [[], ["bad-css"]] * 2


def test_a_job_gives_progress_and_the_place_of_each_piece():
    Path("a.yaml").write_text("system: dungeon-gits\nbestiary:\n- Orc\n- Ogre\n")
    steps = []
    job = Job(
        [Path("a.yaml")],
        options={"include": "cards", "backs": "none"},
        progress=lambda *step: steps.append(step),
    )
    printout = render_packet(job, job.load())
    assert (steps[0], steps[-1]) == ((0, 3), (3, 3))
    [page] = reading.letters(BytesIO(printout.files["cards.pdf"]))
    for place, (name, line) in zip(printout.places("cards.pdf"), [("Orc", 3), ("Ogre", 4)], strict=True):
        assert (place.label, place.at.line) == (name, line)
        assert place.rect.x < reading.find(page, name)[0].x * reading.MM < place.rect.right


@pytest.mark.parametrize("secret", [True, False])
def test_a_part_is_a_row_and_a_template_and_knows_secrets_only_if_it_may(monkeypatch, secret):
    shutil.copytree(bundled.TEMPLATES, "templates")
    monkeypatch.setattr(bundled, "TEMPLATES", Path("templates").resolve())
    Path("templates/gossip.html").write_text(
        "{{ adventure.pregens[0].gm_notes }} {{ adventure.bestiary|length }}"
    )
    adventure = Job([Path(write(GITS, pregens=[git(gm_notes="A spy")], bestiary=[monster(GITS)]))]).load()
    [piece] = pieces_of(parts.Part("gossip", "Gossip", "gm", "page", secret), adventure)
    assert piece.front.html == ("A spy 1" if secret else " 0")
