"""In the editor, no message names a flag or a command."""

import ast
import re
from pathlib import Path

import printgen
from printgen.editor import wording
from printgen.support.mends import ANOTHER_LEVEL

SOURCE = Path(printgen.__file__).parent
FOR_A_TERMINAL = re.compile(
    r"(?<![\w|!-])--[a-z]{2,}|"
    r"(?<![\w-])-o\b|`(?:printgen|make|pip|pixi) [a-z]|\b(?:PRINTGEN_\w+|TMPDIR)\b ."
)
# What the editor never runs, the flags' own help, and what is said in the terminal before it is up.
NEVER_IN_THE_EDITOR = ("cli/", "api.py", "packet/single.py", "support/options.py", "editor/address.py")


def messages(tree):
    """Yields each string that may reach a problem, whatever its code."""
    skipped = set()
    for node in ast.walk(tree):
        is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_for_a_terminal = isinstance(node, ast.keyword) and node.arg == "in_a_terminal"
        is_wrong_usage = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "WrongUsage"
        is_named_so = isinstance(node, ast.FunctionDef) and node.name.endswith("_in_a_terminal")
        if is_a_docstring or is_for_a_terminal or is_wrong_usage or is_named_so:
            skipped.update(ast.walk(node))
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in skipped)
    return (node for node in strings if isinstance(node.value, str))


def test_no_problem_of_any_code_can_name_a_flag_or_a_command():
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*.py")}
    found = [
        f"{name}:{node.lineno}: {node.value[:60]}"
        for name, path in files.items()
        if not name.startswith(NEVER_IN_THE_EDITOR)
        for node in messages(ast.parse(path.read_text("utf-8")))
        if FOR_A_TERMINAL.search(node.value)
    ]
    assert found == []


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
