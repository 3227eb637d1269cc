"""The words that the editor's buttons put in, for the GM to type over."""

from printgen.support.files.text_files import text_of
from printgen.support.problems import Position, Problems, quoted

CAPTION, READ_ALOUD = "A caption", "What they see first."
HANDOUT_TITLE, HANDOUT_TEXT = "A new handout", "What it says."
# Those that players would see or hear, as each stands in the text.
_FOR_PLAYERS = {f"![{CAPTION}]": CAPTION} | {each: each for each in (READ_ALOUD, HANDOUT_TITLE, HANDOUT_TEXT)}


def warn_of_placeholders(data: bytes, file: str, problems: Problems) -> None:
    """Warns of each that is still in a file."""
    text = text_of(data, errors="replace")
    for typed, words in _FOR_PLAYERS.items():
        if (start := text.find(typed)) >= 0:
            at = Position(file, text.count("\n", 0, start) + 1)
            cause = f"{quoted(words)} is only a placeholder, and players would get it"
            problems.warning(at, "placeholder", cause, "type over it, or take it out")
