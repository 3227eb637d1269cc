"""Each mistake gets its line, its cause and its mend."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

import printgen
from tests.making import DWAIT, GITS, SAMPLES, codes, write

HEAD = "system: dungeon-gits\n"
ORC = HEAD + "bestiary:\n  - name: Orc\n    "
BOMB = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else 'x'] * 9)}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("content", "line", "code", "says"),
    [
        ("", 1, "empty-file", "system:"),
        ("- a\n", 1, "wrong-type", "no keys"),
        ("bestiary: [Orc]\n", 1, "no-system", "--system"),
        ("format: 2\nnovelty: 1\n", 1, "format", "upgrade printgen"),
        (HEAD + "pregens:\n\t- name: x\n", 3, "tab", "spaces"),
        (HEAD.encode() + b"packet:\n  title: Caf\xe9\n", 3, "encoding", "UTF-8"),
        ("```yaml\n" + HEAD, 1, "syntax", "code fence"),
        ("format:\u00a01\n" + HEAD, 1, "syntax", "no-break space"),
        (ORC + "notes: a\x07b\n", 4, "encoding", "control character U+0007"),
        (HEAD.encode("utf-16-le"), 1, "encoding", "UTF-8"),
        (HEAD + "bestiary: [{<<: 3, name: Orc}]\n", 2, "syntax", "*alias"),
        (HEAD + "packet: {css: none.css}\n", 2, "no-file", "none.css"),
        (HEAD + "roll_tables: [{title: A, die: d6, rows: {1-3: a, 4-9: b}}]\n", 2, "table-range", "4–9"),
        (ORC + "notes: He says: hi\n", 4, "syntax", "quotes"),
        (ORC + "notes: *very* big\n", 4, "syntax", "quotes"),
        (ORC + 'notes: "open\n', 4, "syntax", "never closed"),
        (ORC + "hp: lots\n", 4, "wrong-type", "whole number"),
        (ORC + "hp: [1]\n", 4, "wrong-type", "a list"),
        (ORC + "hp: 1\n    HP: 2\n", 5, "duplicate-key", "line 4"),
        (ORC + "hp: 1\n    hp: 2\n", 5, "duplicate-key", "line 4"),
        (ORC + "taglin: x\n", 4, "unknown-key", "`tagline`"),
        (ORC + "icon: skul\n", 4, "unknown-icon", "skull"),
        (ORC + "notes: |\n      Fine.\n      龍\n", 6, "missing-glyph", "U+9F8D"),
        (ORC + "image: gone.png\n", 4, "no-file", "gone.png"),
        (ORC + "image: a.yaml\n", 4, "bad-picture", "PNG"),
        (ORC + "image: ../up.png\n", 4, "outside-folder", "beside"),
        (ORC + "image: https://example.invalid/a.png\n", 4, "outside-folder", "beside"),
        (ORC + "hp: 1000000\n", 4, "limit", "999"),
        (ORC + "notes: " + "a" * 5001, 4, "limit", "a word"),
        (ORC + "copies: 100000\n", 4, "limit", "200"),
        (HEAD + "bestiary: [Goblim]\n", 2, "unknown-name", 'mean "Goblin"'),
        (HEAD + "bestiary:\n  - Orc\n  - orc\n", 4, "duplicate-name", "a.yaml:3"),
        (HEAD + "bestiary:\n  - {name: New, ds: 3}\n", 3, "missing-key", "`hp`"),
        (HEAD + "bestiary:\n  - {name: A, based_on: A}\n", 3, "based-on", "circle"),
        (HEAD + "house_rules: [free_beer]\n", 2, "bad-value", "free_gear"),
        (HEAD + "packet: {paper: 8x11}\n", 2, "bad-value", "unit"),
        (HEAD + "roll_tables:\n- {title: T, die: d6, rows: {1-5: a}}\n", 3, "table-gap", "6"),
        (HEAD + "roll_tables:\n- {title: T, die: d6, rows: {1-3: a, 3-6: b}}\n", 3, "table-overlap", "3"),
        (HEAD + "roll_tables:\n- {title: T, die: 2d6, rows: [a, b]}\n", 3, "table-gap", "11 results"),
        (HEAD + "encounters:\n- {name: E, monsters: {Orc: 99d99}}\n", 3, "limit", "200"),
        (HEAD + "x: " + "[" * 100_000 + "]" * 100_000, 2, "limit", "nested"),
        (HEAD + BOMB, 7, "limit", "aliases"),
        (HEAD + "#" * 5_000_001, 1, "limit", "5 MB"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_errors(problems, content, line, code, says):
    [(found_line, severity, found_code, message)] = problems(content)
    assert (found_line, severity, found_code) == (line, "error", code)
    assert says in message
    assert "; " in message


@pytest.mark.parametrize(
    ("content", "line", "code"),
    [
        (ORC + "notes: In cell #3\n", 4, "lost-text"),
        (HEAD + "packet:\n  accent: #8c2317\n", 3, "lost-text"),
        (ORC + "notes: &c and so on\n", 4, "lost-text"),
        ("system: dwait\npregens:\n  - gear: [Rope (50 ft, silk)]\n", 3, "split-brackets"),
        (HEAD + "packet:\n  players: 2\n", 3, "too-few-pregens"),
    ],
)
def test_warnings(problems, content, line, code):
    assert [found[:3] for found in problems(content)] == [(line, "warning", code)]


def test_one_run_lists_every_problem_of_every_file(run):
    Path("a.yaml").write_text(
        ORC + "hp: x\n    ds: y\npregens:\n  - {bashing: 9, not_bashing: 0, knacks: a}\n"
    )
    Path("b.yaml").write_text("gear: [\n")
    places = [line.split(": ")[0] for line in run("build", 1).stderr.splitlines()]
    assert places == ["a.yaml:4:9", "a.yaml:5:9", "a.yaml:7:15", "a.yaml:7:42", "b.yaml:2:1"]
    assert not Path("output").exists()


def test_files_must_agree():
    write(GITS, "a.yaml", packet={"title": "One"})
    assert [each.code for each in printgen.check(["a.yaml", write(DWAIT, "b.yaml")])] == ["mixed-systems"]
    other = write(GITS, "b.yaml", packet={"title": "Two"})
    assert [each.code for each in printgen.check(["a.yaml", other])] == ["conflict"]


def test_pictures_are_opened_by_check():
    Image.effect_noise((300, 300), 50).save("whole.png")
    Path("cut.png").write_bytes(Path("whole.png").read_bytes()[:9000])
    Image.new("1", (12_000, 12_000)).save("vast.png")
    Path("linked.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><image href="whole.png"/></svg>')
    found = {
        name: codes(GITS, bestiary=[{"name": "Orc", "image": name}])
        for name in ("whole.png", "cut.png", "vast.png", "linked.svg")
    }
    assert list(found.values()) == [[], ["bad-picture"], ["limit"], ["outside-folder"]]


def test_a_link_does_not_lead_out_of_the_folder():
    Image.new("L", (9, 9)).save("private.png")
    Path("quest").mkdir()
    Path("quest/a.png").symlink_to("../private.png")
    write(GITS, "quest/a.yaml", bestiary=[{"name": "Orc", "image": "a.png"}])
    assert [each.code for each in printgen.check("quest")] == ["outside-folder"]


@pytest.mark.parametrize(
    ("css", "code"),
    [
        ("@import 'other.css';", "bad-css"),
        ("h1 { font-family: Wingdings }", "bad-css"),
        ("h1 { background: url(../up.png) }", "outside-folder"),
        (":root { --acent: red }", "bad-css"),
    ],
)
def test_stylesheets(css, code):
    Path("look.css").write_text(f"\n{css}")
    [problem] = printgen.check(write(GITS, packet={"css": "look.css"}))
    assert (problem.file, problem.line, problem.code) == ("look.css", 2, code)


_LINES = [
    (system, path.read_text("utf-8").splitlines())
    for system, folder in SAMPLES.items()
    for path in sorted(folder.glob("*.yaml"))
]
_ODD = [
    "",
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "[{a: [b]}]",
    "-1",
    "~",
    "x",
    "1.5",
    "d6",
    "[1, ~]",
    '" "',
    "*a",
    "!x y",
]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(_LINES), st.data())
def test_no_mangled_file_gives_a_traceback(which, data):
    lines = list(which[1])
    for _ in range(4):
        at = data.draw(st.sampled_from([n for n, line in enumerate(lines) if ":" in line]))
        lines[at] = lines[at].partition(":")[0] + ": " + data.draw(st.sampled_from(_ODD))
    Path("a.yaml").write_text("\n".join(lines), "utf-8")
    for problem in printgen.check("a.yaml", system=which[0]):
        assert problem.file == "a.yaml"
        assert 1 <= problem.line <= len(lines)
