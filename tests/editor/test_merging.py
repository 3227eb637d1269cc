"""Two sets of changes to one text, merged by the page's own module."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from printgen.adventure.editing.lines import line_now
from printgen.support.files import text_files

BASE = "## 1. Hall\nIt is dark. A rat runs by. It smells.\n\n## 2. Cellar\nIt is warm."
TEXTS = st.lists(st.sampled_from(["a", "b. ", "c", "\n", "\n\n"]), max_size=14).map("".join)
# Ordinary prose, whose sentences have most of their words in common.
SENTENCES = [
    f"{who} {does} {where}."
    for who in ("The cook", "A rat", "One of the guards", "The old miller", "Nobody")
    for does in ("is asleep", "hides the key", "waits for the bell", "has left a note")
    for where in ("in the loft", "by the door", "under the stairs")
]
MERGE = """async ([base, mine, theirs]) => {
  const { changesBetween, merge, overlapsIn, settled } = await import("./page/merging.js");
  const parts = merge(base, mine, theirs);
  const patch = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);
  return {
    overlaps: overlapsIn(parts).map((each) => [each.mine, each.theirs]),
    patched: changesBetween(mine, theirs).reduceRight(patch, mine),
    ...Object.fromEntries(["mine", "theirs", "both"].map((keep) => [keep, settled(parts, keep)])),
  };
}"""
in_one_page = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)


@pytest.fixture
def merge(start, visit, mill):
    page = visit(start(mill), until_set=False)
    return lambda *texts: page.evaluate(MERGE, texts)


def test_changes_apart_are_both_made(merge):
    for mine, theirs in [
        (("dark", "bright"), ("warm", "cold")),
        (("dark", "bright"), ("Hall", "Porch")),
        (("dark", "bright"), ("smells", "stinks")),
        (("It is warm.", "It is warm.\n\n## 3. Well"), ("is warm", "is cold")),
        (("## 1. Hall\n", ""), ("warm", "cold")),
    ]:
        merged = merge(BASE, BASE.replace(*mine), BASE.replace(*theirs))
        assert (merged["overlaps"], merged["mine"]) == ([], BASE.replace(*mine).replace(*theirs))


def test_an_overlap_is_just_its_sentence_or_its_line(merge):
    merged = merge(BASE, BASE.replace("warm", "hot"), BASE.replace("warm", "cold").replace("Hall", "Porch"))
    assert merged["overlaps"] == [["It is hot.", "It is cold."]]
    assert merged["mine"] == BASE.replace("warm", "hot").replace("Hall", "Porch")
    assert merged["both"].endswith("It is hot. It is cold.")

    merged = merge(*(f"bestiary:\n  - name: Hag\n    hp: {hp}\n" for hp in (3, 1, 12)))
    assert merged["both"] == "bestiary:\n  - name: Hag\n    hp: 1\n    hp: 12\n"


def test_a_copy_that_was_taken_halfway_through_a_sentence_is_no_overlap(merge):
    for start in (" A dog", "\n\nA dog"):
        theirs = BASE.replace("Hall", "Porch") + f"{start} ba"
        merged = merge(BASE, f"{BASE}{start} barks.", theirs)
        assert (merged["overlaps"], merged["mine"]) == ([], f"{theirs}rks.")


@st.composite
def two_writers(draw):
    """Each adds, rewrites or removes sentences and paragraphs, in paragraphs that the other leaves alone."""
    unused = iter(draw(st.permutations(SENTENCES)))
    base, versions, both, has_been_read = [], ([], []), [], draw(st.booleans())
    for _ in range(draw(st.integers(1, 7))):
        old = [next(unused) for _ in range(draw(st.integers(1, 3)))]
        place, new = draw(st.integers(0, len(old))), next(unused)
        changed = draw(
            st.sampled_from(
                [[old], [[*old[:place], new, *old[place:]]], [[*old[:-1], new]], [old, [new]], [old[1:]], []]
            )
        )
        writer = draw(st.integers(0, 1))
        base.append(old)
        both += changed
        versions[writer].extend(changed)
        # The other program may have read what was typed here.
        versions[1 - writer].extend(changed if writer == 0 and has_been_read else [old])
    texts = (base, *versions, both)
    return ["\n\n".join(["# Mill", *map(" ".join, filter(None, text))]) + "\n" for text in texts]


@in_one_page
@given(two_writers())
def test_edits_in_different_paragraphs_merge_with_no_question(merge, texts):
    *sides, both = texts
    merged = merge(*sides)
    assert (merged["overlaps"], merged["mine"]) == ([], both)


@in_one_page
@given(st.permutations(SENTENCES), st.integers(0, 5), st.integers(0, 5), st.sampled_from([" ", "\n\n"]))
def test_no_sentence_is_lost_without_a_question(merge, sentences, here, there, joint):
    *old, typed, theirs = sentences[:8]

    def text(place=None, new=""):
        joined = (each + (joint + new) * (n == place) + (" ", "\n\n")[n % 2] for n, each in enumerate(old))
        return "".join(joined)

    merged = merge(text(), text(here, typed), text(there, theirs))
    assert [merged["both"].count(each) for each in sentences[:8]] == [1] * 8
    assert merged["overlaps"] == [] or here == there


@in_one_page
@given(TEXTS, TEXTS)
def test_a_change_on_one_side_or_the_same_on_both_is_taken_whole(merge, base, new):
    for sides in ((base, new), (new, base), (new, new)):
        merged = merge(base, *sides)
        assert (merged["overlaps"], merged["theirs"], merged["patched"]) == ([], new, sides[1])


@in_one_page
@given(TEXTS, st.integers(0, 30), st.integers(0, 30))
def test_keeping_both_loses_neither(merge, base, here, there):
    merged = merge(base, f"{base[:here]}MINE{base[here:]}", f"{base[:there]}THEIRS{base[there:]}")
    assert (merged["both"].count("MINE"), merged["both"].count("THEIRS")) == (1, 1)


def test_a_line_is_found_again():
    assert line_now(4, BASE, f"One\nTwo\n{BASE}") == 6
    assert line_now(4, BASE, BASE.replace("## 2. Cellar", "New\n\n## 2. Cellars\nMore")) == 6
    assert line_now(1, BASE, f"{BASE}\nMore") == 1


def test_a_byte_order_mark_is_kept_from_the_page_and_put_back():
    saved = "\ufeff# Mill\r\n".encode()
    assert text_files.text_of(saved) == "# Mill\n"
    assert text_files.bytes_of("# Pond\n", saved) == "\ufeff# Pond\r\n".encode()
