"""Whatever happens to the cache, the result is that of a cold build."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from PIL import Image

from printgen.jobs.job import Job
from printgen.jobs.rendering import render_packet
from printgen.pdf.rendering import cache, workers
from printgen.pdf.rendering.cache import Cache
from printgen.pdf.rendering.press import Press
from printgen.pdf.rendering.renderer import Renderer
from printgen.pdf.rendering.sides import Batch
from printgen.support import bundled
from printgen.support.files.own_code import code_digest
from tests.making import GITS, PRINTGEN, deck, monster, words, write
from tests.waiting import wait_for

CACHE, SCRATCH = Path("cache"), Path("scratch")


@pytest.fixture(autouse=True)
def own_cache(empty_folder, monkeypatch):
    monkeypatch.setenv("PRINTGEN_CACHE_DIR", str(CACHE.resolve()))
    write(GITS, bestiary=[*deck(3), monster(GITS, "Talker", notes=" ".join(words(300)))])


@pytest.fixture
def cards(run):
    def cards(options=""):
        said = run(f"cards a.yaml -o out.pdf {options}").stderr
        return Path("out.pdf").read_bytes(), said

    return cards


@pytest.fixture
def rendered(monkeypatch):
    """The titles of the pieces that were really rendered."""
    titles, usual = [], Press.render
    monkeypatch.setattr(
        Press,
        "render",
        lambda self, sides, look: titles.extend(each.title for each in sides) or usual(self, sides, look),
    )
    return titles


def start(*arguments):
    command = [*PRINTGEN, "cards", "a.yaml", *arguments]
    SCRATCH.mkdir(exist_ok=True)
    return psutil.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        env=os.environ | {"TMPDIR": str(SCRATCH.resolve())},
    )


def test_a_warm_build_renders_nothing_and_repeats_the_warnings(cards, rendered):
    cold = cards("--no-cache")
    assert not CACHE.exists()
    assert cards() == cold
    rendered.clear()
    assert cards() == cold
    assert "[continued]" in cold[1]
    assert rendered == []


def test_an_insertion_renders_only_its_neighbours(cards, rendered):
    write(GITS, bestiary=deck(120))
    cards("--backs none")
    rendered.clear()
    write(GITS, bestiary=["Orc", *deck(120)])
    warm = cards("--backs none")
    assert "Orc" in rendered
    assert len(rendered) <= 37
    assert warm == cards("--backs none --no-cache")


def test_all_that_shapes_a_piece_is_in_its_key(cards):
    def change(css="", colour="red", accent="blue", options="", paper="red", language="en", credit=""):
        Image.new("RGB", (9, 9), paper).save("paper.png")
        css += ".top { background: url(paper.png) } h1:lang(de) { color: red }"
        Path("look.css").write_text(css)
        Image.new("RGB", (9, 9), colour).save("it.png")
        write(
            GITS,
            packet={"css": "look.css", "accent": accent, "language": language},
            bestiary=[monster(GITS, image="it.png", credit=credit)],
        )
        assert cards(options) == cards(f"{options} --no-cache")
        return cards(options)[0]

    results = [
        change(),
        change(css="h1 { color: green }"),
        change(colour="green"),
        change(accent="teal"),
        change(paper="green"),
        change(language="de"),
        change(credit="By Ada."),
        change(options="--ink-saver"),
        change(options="--card-size bridge"),
    ]
    assert len(set(results)) == len(results)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:-200] + b"x" + data[-199:]],
    ids=["emptied", "cut", "one byte"],
)
def test_damage(cards, damage):
    cold = cards()
    for path in CACHE.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert cards() == cold


def test_batches_that_have_changed_places(cards):
    cold = cards()
    one, other, *_ = CACHE.iterdir()
    one.write_bytes(other.read_bytes())
    assert cards() == cold


def test_a_folder_that_cannot_be_written(cards, monkeypatch):
    cold = cards("--no-cache")
    CACHE.mkdir(mode=0o555)
    assert cards() == cold
    # Even root cannot make a folder inside a file.
    monkeypatch.setenv("PRINTGEN_CACHE_DIR", "a.yaml/cache")
    assert cards() == cold


def test_a_kill_in_mid_write(cards):
    killed_at_the_rename = (
        "import os, pathlib; pathlib.Path.replace = lambda draft, _: (os.truncate(draft, 99), os._exit(9));"
        "from printgen.cli.main import run; run()"
    )
    assert (
        subprocess.run([PRINTGEN[0], "-c", killed_at_the_rename, "cards", "a.yaml"], check=False).returncode
        == 9
    )
    assert [path.stat().st_size for path in CACHE.iterdir()] == [99]
    assert cards() == cards("--no-cache")


def test_two_builds_at_once(cards):
    builds = [start("-o", name) for name in ("one.pdf", "two.pdf")]
    assert [build.communicate() and build.returncode for build in builds] == [0, 0]
    assert (
        Path("one.pdf").read_bytes() == Path("two.pdf").read_bytes() == cards()[0] == cards("--no-cache")[0]
    )


def test_the_size_limit_drops_the_longest_unused():
    cache, keys = Cache(CACHE, most_bytes=2500), [letter * 64 for letter in "abc"]
    for age, key in enumerate(keys):
        cache.put(key, Batch(b"x" * 1000, [], [], []))
        os.utime(CACHE / f"{key}.chunk", (age, age))
    (CACHE / "not-ours.txt").write_bytes(b"x" * 9000)
    cache.get(keys[0])
    cache.trim()
    assert [cache.get(key) is not None for key in keys] == [True, False, True]
    assert (CACHE / "not-ours.txt").exists()


def test_workers_give_the_same_bytes(cards, monkeypatch):
    write(GITS, bestiary=deck(120, notes=" ".join(words(20))))
    results = set()
    for cores in (0, 1):
        monkeypatch.setattr(workers, "spare_cores", lambda cores=cores: cores)
        results.add(cards("--no-cache --backs none"))
    assert len(results) == 1


@pytest.mark.skipif(not workers.spare_cores(), reason="one core has no workers")
@pytest.mark.parametrize("when", ["starting", "rendering"])
def test_ctrl_c_leaves_no_worker_and_no_partial_file(when):
    write(GITS, bestiary=deck(900))
    build = start("-o", "pdfs/out.pdf")
    wait_for(lambda: build.children() if when == "starting" else CACHE.exists())
    children = build.children(recursive=True)
    os.killpg(build.pid, signal.SIGINT)
    assert build.communicate(timeout=60)[1].strip() == b"Aborted!"
    assert build.returncode == 1
    wait_for(lambda: all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in children))
    assert not Path("pdfs").exists()
    assert list(SCRATCH.iterdir()) == []


@pytest.mark.parametrize("monsters", [3, 100])
def test_a_finished_run_leaves_no_temporary_file(monsters):
    write(GITS, bestiary=deck(monsters))
    build = start("-o", "out.pdf")
    assert build.communicate(timeout=120)[1] == b""
    assert build.returncode == 0
    assert list(SCRATCH.iterdir()) == []


def test_new_code_or_libraries_make_new_keys(cards, rendered, monkeypatch):
    cards()
    rendered.clear()
    monkeypatch.setattr("printgen.pdf.rendering.cache._makers", lambda: "a later version")
    cards()
    assert "Beast000" in rendered


def test_the_key_covers_all_our_code():
    package = Path(bundled.__file__).parent.parent
    copy = shutil.copytree(package, Path("printgen"), ignore=shutil.ignore_patterns("__pycache__"))
    assert code_digest.__wrapped__(copy) == code_digest()
    assert code_digest() in cache._makers()
    with next(copy.rglob("columns.py")).open("a") as file:
        file.write("\n")
    assert code_digest.__wrapped__(copy) != code_digest()


def test_a_stylesheet_or_template_edited_in_a_running_process(monkeypatch):
    shutil.copytree(bundled.TEMPLATES, "templates")
    monkeypatch.setattr(bundled, "TEMPLATES", Path("templates").resolve())
    renderer = Renderer(Cache())

    def cards(renderer):
        job = Job([Path("a.yaml")], options={"include": ["cards"]}, renderer=renderer)
        return render_packet(job, job.load()).files["cards.pdf"]

    results = [cards(renderer)]
    for name, more in (("styles/card.css", "h1 { color: red }"), ("card-back.html", "<p>New</p>")):
        with Path("templates", name).open("a") as file:
            file.write(more)
        results.append(cards(renderer))
        assert results[-1] == cards(Renderer()) == cards(Renderer(Cache()))
    assert len(set(results)) == 3
