"""What is the GM's is printed for the GM, and for nobody else."""

from pathlib import Path

import pytest

import printgen
from tests import reading

ASIDES = [
    "<!-- ZZa -->",
    "%% ZZb %%",
    "> [!gm] ZZc",
    "> [!anything]- ZZd",
    "Note to GM: ZZe",
    "Referee's note: ZZf",
    "**DM only** ZZg",
    "### GM notes\nZZh",
    "gm_notes: ZZi",
    "Treasure: ZZj",
    "(Secret: ZZk)",
    "[//]: # (ZZl)",
    "<details><summary>Psst</summary> ZZm</details>",
    "It is || not || ||ZZn||",
    ">! ZZo",
    "| Ale | GM notes |\n|---|---|\n| Mild | ZZp |",
]


def built(name, text):
    Path(name).write_text(text)
    files, warnings = printgen.build(name, exclude=["screen", "bookmark"])
    return {file.stem: reading.text(file) for file in files}, warnings


@pytest.mark.parametrize("room", ["", "## 1. Hall\nDark.\n\n"])
def test_no_aside_is_on_a_handout_and_all_are_in_the_book(room):
    handouts = (
        f"{room.replace('1', str(n))}## Handout: No {n}\nCome alone.\n\n{each}"
        for n, each in enumerate(ASIDES, 1)
    )
    texts, warnings = built("a.md", "---\nsystem: dwait\n---\n# T\n\n" + "\n\n".join(handouts))
    assert texts["handouts"].count("Come alone.") == len(ASIDES) and "ZZ" not in texts["handouts"]
    assert texts["gm"].count("ZZ") == len(ASIDES)
    assert len(warnings) >= len(ASIDES)


def test_a_letter_may_speak_of_secrets():
    letter = "The Secret Garden\nTell no one our secret: the key is lost.\nWarden: come soon."
    texts, warnings = built("a.md", f"---\nsystem: dwait\n---\n# T\n\n## Handout: Letter\n{letter}")
    assert (" ".join(letter.split()) in texts["handouts"], warnings) == (True, [])


def test_an_over_indented_line_and_a_comment_are_on_no_sheet_or_card():
    texts, warnings = built(
        "a.yaml",
        """system: dwait
gear:
  - name: Ring
    notes: |
      It hums.
      gm_notes: ZZ cursed
pregens:
  - name: Ada
    hook: >
      You came for your brother.
      gm_notes: ZZ villain
    notes: Fears geese. <!-- ZZ heir -->
""",
    )
    assert [texts[file].count("ZZ") for file in ("sheets", "cards", "gm")] == [0, 0, 3]
    assert [(each.line, each.code) for each in warnings] == [(6, "secret"), (11, "secret"), (12, "secret")]
