"""Two sets of changes to one text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.editor import text_files
from printgen.editor.merging import Overlap, line_edits, line_now, merge, settled

BASE = "## 1. Hall\nIt is dark. A rat runs by. It smells.\n\n## 2. Cellar\nIt is warm."
TEXTS = st.lists(st.sampled_from(["a", "b. ", "c", "\n", "\n\n"]), max_size=14).map("".join)


def overlaps(merged):
    return [each for each in merged if isinstance(each, Overlap)]


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("dark", "bright"), ("warm", "cold")),
        (("dark", "bright"), ("Hall", "Porch")),
        (("dark", "bright"), ("smells", "stinks")),
        (("It is warm.", "It is warm.\n\n## 3. Well"), ("is warm", "is cold")),
        (("## 1. Hall\n", ""), ("warm", "cold")),
    ],
)
def test_changes_apart_are_both_made(mine, theirs):
    merged = merge(BASE, BASE.replace(*mine), BASE.replace(*theirs))
    assert overlaps(merged) == []
    assert settled(merged, "mine") == BASE.replace(*mine).replace(*theirs)


def test_an_overlap_is_just_its_lines():
    merged = merge(BASE, BASE.replace("warm", "hot"), BASE.replace("warm", "cold").replace("Hall", "Porch"))
    assert overlaps(merged) == [("It is hot.\n", "It is cold.\n")]
    assert settled(merged, "mine") == BASE.replace("warm", "hot").replace("Hall", "Porch")
    assert settled(merged, "both").endswith("It is hot.\nIt is cold.")


@given(TEXTS, TEXTS)
def test_a_change_on_one_side_or_the_same_on_both_is_taken_whole(base, new):
    for sides in ((base, new), (new, base), (new, new)):
        merged = merge(base, *sides)
        assert (overlaps(merged), settled(merged, "theirs")) == ([], new)


@given(TEXTS, st.integers(0, 30), st.integers(0, 30))
def test_keeping_both_loses_neither(base, here, there):
    merged = merge(base, f"{base[:here]}MINE{base[here:]}", f"{base[:there]}THEIRS{base[there:]}")
    assert (settled(merged, "both").count("MINE"), settled(merged, "both").count("THEIRS")) == (1, 1)


@given(TEXTS, TEXTS)
def test_edits_turn_one_text_into_the_other(old, new):
    lines = old.splitlines(keepends=True)
    for start, end, text in reversed(line_edits(old, new)):
        lines[start:end] = [text]
    assert "".join(lines) == new


def test_a_line_is_found_again():
    assert line_now(4, BASE, f"One\nTwo\n{BASE}") == 6
    assert line_now(4, BASE, BASE.replace("## 2. Cellar", "New\n\n## 2. Cellars\nMore")) == 6
    assert line_now(1, BASE, f"{BASE}\nMore") == 1


def test_a_byte_order_mark_is_kept_from_the_page_and_put_back():
    saved = "\ufeff# Mill\r\n".encode()
    assert text_files.text_of(saved) == "# Mill\n"
    assert text_files.bytes_of("# Pond\n", saved) == "\ufeff# Pond\r\n".encode()
