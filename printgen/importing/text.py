"""Turns pasted text or Markdown into plain lines, each of which remembers how it was dressed."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from printgen.adventure.loading.syntax.yaml_tree import tidied

_PLAIN = str.maketrans(
    dict.fromkeys("–—−‐‒", "-")
    | dict.fromkeys("’‘′", "'")
    | dict.fromkeys("”“″", '"')
    | {"\u00a0": " ", "：": ":"}
)
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,300}>|\{:[^{}]{0,100}\}|\{#[^{}]{0,100}\}")
_LINK = re.compile(r"!?\[([^\[\]]{0,100}[^\W\d_][^\[\]]{0,100})\]\([^()\s]{0,300}\)|\[\[([^\[\]]{1,100})\]\]")
_BOLD = re.compile(r"(?<![*\w])(?:\*{2,3}|_{2,3})([^\W_][^*_]{0,100})\*?(?:\*\*|__)")
_MARKS = re.compile(
    r"\\(?=[^\w\s])|[*`]|(?<![^\W_])_{1,3}|_{1,3}(?![^\W_])|[\x00-\x08\x0b-\x1f\x7f-\x9f☐□❑❏]"
)
_RULE = re.compile(r"[-=|:+ \t]{3,}")


@dataclass
class Line:
    """A line as typed, and without its markup."""

    number: int
    raw: str
    text: str
    heading: bool
    bold: list[str]

    @property
    def cells(self) -> list[str]:
        """A line's cells are parted by pipes, tabs or wide gaps."""
        if "|" in self.text:
            return [cell.strip() for cell in self.text.removeprefix("|").removesuffix("|").split("|")]
        return [cell.strip() for cell in re.split("\t" if "\t" in self.text else " {2,}", self.text)]


def plain_signs(text: str) -> str:
    """Gives each kind of dash and quotation mark one form."""
    return text.translate(_PLAIN)


def read_line(number: int, raw: str) -> Line:
    """One line without its marks, remembering what was bold or a heading."""
    text = plain_signs(tidied(raw)).lstrip("> ")
    text = _LINK.sub(lambda found: found[1] or found[2], _TAG.sub(" ", text.replace("&nbsp;", " ")))
    bold = [found.strip(" :.,") for found in _BOLD.findall(text)]
    heading = re.match(r"#{1,6} ", text)
    text = text[heading.end() :].rstrip("# ") if heading else re.sub(r"^[-+*•▶►▪◆] ", "", text)
    text = _MARKS.sub("", re.sub(r"(?<=\d)\*(?=\d)", "×", text)).strip(" ")
    text = "" if _RULE.fullmatch(text) or not text.strip() else text
    return Line(number, raw.strip(), text, bool(heading) or bold == [text.strip(" :.")], bold)


def read_lines(text: str) -> list[Line]:
    """A table's row of dashes joins the line above, so that its header stands next to its first row."""
    # A word that is broken over two lines goes whole on the first.
    typed = re.sub(r"(?<=[a-z])-\n *([a-z]{2,}[,.:;]?) *", r"\1\n", re.sub("\r\n?", "\n", text)).split("\n")
    lines = (read_line(number, raw) for number, raw in enumerate(typed, 1))
    kept: list[Line] = []
    for line in lines:
        if kept and not line.text and "|" in line.raw and "--" in line.raw:
            kept[-1].raw += "\n" + line.raw.lstrip("> ")
        else:
            kept.append(line)
    return kept


class RunningText:
    """Lines as one text, so that a field can be followed over a line's end."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.text = "\n".join(line.text for line in lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    def line_at(self, offset: int) -> int:
        """The index of the line that holds a letter."""
        return bisect_right(self.starts, offset) - 1

    def end_of(self, line: int) -> int:
        """The offset at which a line ends."""
        return self.starts[line + 1] - 1
