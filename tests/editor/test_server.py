"""The guards, and saving, asked of the real server."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pikepdf
import psutil
import pytest
from PIL import Image

from printgen.editor.folder import ChangedOutside, Folder
from printgen.support import limits
from printgen.support.problems import Mistake, ProblemError
from tests.editor.conftest import CAST, MILL
from tests.editor.driving import from_nothing
from tests.making import GITS, deck, write
from tests.waiting import wait_for


def built(editor):
    wait_for(lambda: "problems" in (editor.ask("GET", "state")[1]["build"] or ()))
    return editor.ask("GET", "state")[1]["build"]


def test_only_its_owner_gets_in(start, mill):
    editor = start(mill, launch=from_nothing)
    listening = [
        each.laddr for each in psutil.Process(editor.process.pid).net_connections() if each.status == "LISTEN"
    ]
    assert listening == [("127.0.0.1", editor.port)]
    assert len(editor.key) >= 32
    own, file = f"127.0.0.1:{editor.port}", f"/{editor.key}/file?name=cast.yaml"
    for path, headers, status in [
        (f"/?key={editor.key}", {}, 200),
        (file, {"Origin": f"http://{own}"}, 200),
        (file, {"Host": f"localhost:{editor.port}"}, 200),
        ("/", {}, 403),
        (f"/?key={editor.key[:-1]}", {}, 403),
        ("/?key=%C3%A9", {}, 403),
        ("/file?name=cast.yaml", {}, 403),
        ("/page/main.js", {}, 403),
        (file, {"Host": f"rebound.example:{editor.port}"}, 403),
        (file, {"Host": "127.0.0.1:1"}, 403),
        (file, {"Origin": "http://other.example"}, 403),
        (file, {"Origin": f"http://{own}.other.example"}, 403),
        (file, {"Origin": "null"}, 403),
        (file, {"Connection": "Upgrade", "Upgrade": "websocket"}, 403),
    ]:
        found, body, said = editor.send("GET", path, headers=headers)
        assert (path, headers, found) == (path, headers, status)
        assert status == 200 or editor.key.encode() not in body
        assert "script-src 'self';" in said["Content-Security-Policy"]
    assert editor.key not in editor.stop()


def test_it_reads_and_writes_only_inside_the_folder(start, mill):
    secret = "---\nsystem: dwait\n---\n## Hush-hush\n"
    for name, text in (("secret.md", secret), ("secret.yaml", "bestiary: [Hush-hush]")):
        Path(name).write_text(text)
        (mill / f"link-{name}").symlink_to(Path(name).resolve())
    (mill / "up").symlink_to(Path.cwd())
    (mill / "dangling.yaml").symlink_to(Path("new.yaml").resolve())
    (mill / "map.png").symlink_to(Path("new.png").resolve())
    editor = start(mill)
    names = [
        "../secret.md",
        str(Path("secret.md").resolve()),
        "link-secret.md",
        "up/secret.md",
        "dangling.yaml",
    ]
    for name in (*names, "..\\secret.md/..", "", ".hidden.yaml", "run.sh", "a\0.md"):
        assert editor.ask("GET", "file", name=name)[0] == editor.ask("PUT", "file", "x", name=name)[0] == 400
    for path in ("page/../../../../README.md", "codemirror/%2e%2e/codemirror.py", "download/..%2fsecret.md"):
        assert editor.send("GET", f"/{editor.key}/{path}")[0] == 404
    picture = BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "PNG")
    assert editor.ask("POST", "picture", picture.getvalue(), name="../map.png")[1] == {"name": "map-2.png"}

    build = built(editor)
    assert {each["file"] for each in build["problems"] if each["code"] == "outside-folder"} == {
        "link-secret.md",
        "link-secret.yaml",
        "dangling.yaml",
    }
    assert "Hush" not in str(build)
    assert Path("secret.md").read_text() == secret
    assert not list(Path().glob("new.*"))


def test_uploads_are_limited_and_must_be_what_they_say(start, mill):
    editor = start(mill)
    for method, path, limit in [
        ("PUT", "file?name=a.md", limits.FILE_BYTES),
        ("POST", "picture?name=a.png", limits.PICTURE_BYTES),
        ("POST", "drop/file?name=a.pdf", limits.MODULE_BYTES),
    ]:
        status, body, _ = editor.send(
            method, f"/{editor.key}/{path}", headers={"Content-Length": str(limit + 1)}
        )
        assert (status, f"over {limit // limits.MEGABYTE} MB" in body.decode()) == (413, True)
    # With no length given.
    assert editor.send("PUT", f"/{editor.key}/options", iter([b" " * 20_000]))[0] == 413
    for name in ("a.png", "a.svg", "a.yaml"):
        assert editor.ask("POST", "picture", "system: dwait", name=name)[0] == 400
    assert editor.ask("PUT", "file", b"\xff", name="a.md")[0] == 400
    assert sorted(path.name for path in mill.iterdir()) == ["adventure.md", "cast.yaml"]


def test_a_start_writes_over_nothing(start):
    Path("game").mkdir()
    Path("game/adventure.md").write_text("My notes.")
    editor = start(Path("game"))
    assert editor.ask("POST", "start/new", name="dwait")[0] == 400
    assert editor.ask("POST", "start/sample", name="telling-the-bees")[0] == 400
    assert {path.name: path.read_text() for path in Path("game").iterdir()} == {"adventure.md": "My notes."}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"a\r\nb\r\nc", b"a\r\nb!\r\nnew\r\nc"),
        (b"a\rb\rc", b"a\rb!\rnew\rc"),
        (b"a\r\nx\ny\nb\nc", b"a\r\nx\ny\nb!\nnew\nc"),
        ("a\nb\né".encode("utf-8-sig"), "a\nb!\nnew\né".encode("utf-8-sig")),
        ("a\r\nb\r\né".encode("utf-16"), "a\r\nb!\r\nnew\r\né".encode("utf-16")),
    ],
)
def test_a_save_keeps_line_endings_encoding_mode_and_links(old, new):
    Path("real.txt").write_bytes(old)
    Path("real.txt").chmod(0o600)
    Path("a.yaml").symlink_to("real.txt")
    folder = Folder(Path())
    revision, text, _ = folder.read("a.yaml")
    folder.save("a.yaml", text.replace("b", "b!\nnew"), revision)
    assert (Path("real.txt").read_bytes(), Path("real.txt").stat().st_mode & 0o777) == (new, 0o600)
    with pytest.raises(ChangedOutside):
        folder.save("a.yaml", text, revision)


def test_a_file_that_cannot_be_shown_is_never_saved_over():
    Path("a.md").write_bytes("café".encode("cp1252"))
    folder = Folder(Path())
    revision, _, trouble = folder.read("a.md")
    assert "not UTF-8" in trouble
    with pytest.raises(Mistake):
        folder.save("a.md", "caf", revision)


def test_a_save_that_fails_halfway_leaves_the_file_whole(mill, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    folder = Folder(mill)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ProblemError, match="free some room"):
        folder.save("cast.yaml", "x", folder.read("cast.yaml").revision)
    assert {path.name: path.read_text() for path in mill.iterdir()} == {
        "adventure.md": MILL,
        "cast.yaml": CAST,
    }


def test_a_restart_has_the_same_address_unless_another_could_have_the_key(start, mill):
    first = start(mill)
    built(first)
    first.stop()
    [note] = Path(os.environ["PRINTGEN_DATA_DIR"], "addresses").iterdir()
    assert (first.key in note.read_text(), note.stat().st_mode & 0o777) == (True, 0o600)
    again, beside, other = start(mill), start(mill), start(Path("other"))
    assert again.address == first.address
    assert len({first.key, beside.key, other.key}) == 3
    built(beside)
    beside.stop()
    note.chmod(0o644)
    assert start(mill).key != beside.key


def test_ctrl_c_during_a_download_stops_it(start):
    Path("big").mkdir()
    write(GITS, "big/a.yaml", bestiary=deck(1500))
    editor = start(Path("big"), launch=from_nothing)
    with ThreadPoolExecutor() as threads:
        answer = threads.submit(editor.ask, "GET", "download/packet.pdf")
        wait_for(lambda: editor.ask("GET", "state")[1]["progress"])
        assert editor.stop().endswith("Stopped.\n")
        assert answer.result() == (400, {"message": "printgen is stopping; start it again"})


def test_it_says_why_it_cannot_start(run):
    Path("a.yaml").touch()
    assert "cannot be opened as a folder" in run("edit a.yaml --no-open", 1).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot be used" in run(f"edit --no-open --port {taken.getsockname()[1]}", 1).stderr


@pytest.mark.parametrize("pages, curves", [(150, 3000), (3, 150_000)])
def test_ctrl_c_while_kept_pages_are_drawn_is_no_crash(start, pages, curves):
    Path("kept").mkdir()
    with pikepdf.new() as pdf:
        strokes = pdf.make_stream(b"50 50 m 500 700 90 700 540 60 c S\n" * curves)
        for _ in range(pages):
            pdf.add_blank_page().Contents = strokes
        pdf.save("kept/module.pdf")
    write(GITS, "kept/a.yaml", packet={"pages": "module.pdf"}, encounters=[{"name": "Hall", "page": 1}])
    editor = start(Path("kept"), launch=from_nothing)
    process = psutil.Process(editor.process.pid)
    wait_for(lambda: editor.ask("GET", "state") and process.cpu_times().user > 2)
    assert editor.stop().endswith("Stopped.\n")
    assert editor.process.returncode == 0
