"""In the editor, no message names a flag or a command."""

import re
from pathlib import Path

import pytest

import printgen
from printgen.editor import wording
from printgen.support.mends import ANOTHER_LEVEL

FOR_A_TERMINAL = re.compile(
    r"(?<![\w|!-])--[a-z]{2,}|"
    r"(?<![\w-])-o\b|`(?:printgen|make|pip|pixi) [a-z]|\b(?:PRINTGEN_\w+|TMPDIR)\b ."
)
ROOMS = "encounters: [{key: 1, monsters: 2 Orcs, minutes: 90, draft: true}]"


@pytest.mark.parametrize(
    "text",
    [
        "just words",
        "bestiary: [Orc]",
        "{system: dwait, words: {Nonesuch: Nada}}",
        "{system: dwait, bestiary: [{name: Orc, icon: zzzzqq}]}",
        "{system: dwait, packet: {players: 6}, pregens: [{class: Thief}]}",
        "system: dwait\npacket: {minutes: 30}\npregens: [{class: Thief}]\n" + ROOMS,
    ],
)
def test_what_names_a_flag_in_a_terminal_names_none_in_the_editor(text):
    Path("a.yaml").write_text(text)
    found = printgen.check("a.yaml")
    assert any(FOR_A_TERMINAL.search(each.message) for each in found)
    shown = wording.problems(found, Path.cwd())
    assert [each["message"] for each in shown if FOR_A_TERMINAL.search(each["message"])] == []


def test_the_terminal_and_the_editor_word_one_mend_each_in_their_own_way():
    Path("a.md").write_text(
        "---\nsystem: dwait\npacket: {players: 6}\npregens: [{class: Thief}]\n---\n"
        f"To check: What level? {ANOTHER_LEVEL.in_a_terminal}"
    )
    found = printgen.check("a.md")
    assert [bool(FOR_A_TERMINAL.search(each.message)) for each in found] == [True, True]
    seats, level = wording.problems(found, Path.cwd())
    assert seats["message"] == "there are 6 players and 1 pregen; roll more, or seat fewer"
    assert [fix["label"] for fix in seats["fixes"]] == ["Roll 5 more pregens"]
    assert level["cause"] == f"What level? {ANOTHER_LEVEL.words}"
