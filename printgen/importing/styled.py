"""Text whose letters each know their face, so that it can be searched and cut as plain text is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple


class Face(NamedTuple):
    """How a letter is set, and where it leads."""

    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str = ""  # an address, as the source has it
    reference: str = ""  # a name in the adventure


PLAIN = Face()
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")  # so that a footnote's mark is no room's number


@dataclass(frozen=True)
class Styled:
    """A stretch of text, with a face for each letter."""

    text: str = ""
    faces: tuple[Face, ...] = ()

    @classmethod
    def of(cls, text: str, face: Face = PLAIN) -> "Styled":
        """Text that is all in one face."""
        return cls(text, (face,) * len(text))

    @classmethod
    def joined(cls, parts: Iterable["Styled"], joint: str = "") -> "Styled":
        """The joint takes the face that is on both sides of it."""
        texts, faces = list[str](), list[Face]()
        for part in parts:
            if not part.text:
                continue
            if texts and joint:
                is_inside_a_run = faces[-1] == part.faces[0]
                faces += [part.faces[0] if is_inside_a_run else PLAIN] * len(joint)
            texts.append(part.text)
            faces += part.faces
        return cls(joint.join(texts), tuple(faces))

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, span: slice) -> "Styled":
        return Styled(self.text[span], self.faces[span])

    def stripped(self, signs: str = " \t\n") -> "Styled":
        """Like `str.strip`."""
        start = len(self.text) - len(self.text.lstrip(signs))
        return self[start : start + len(self.text.strip(signs))]

    def split(self, pattern: str) -> list["Styled"]:
        """Like `re.split`."""
        parts, start = [], 0
        for found in re.finditer(pattern, self.text):
            parts.append(self[start : found.start()])
            start = found.end()
        return [*parts, self[start:]]

    def replaced(self, pattern: str, new: str = "") -> "Styled":
        """Like `re.sub`, with plain new text."""
        return Styled.joined(self.split(pattern), new) if re.search(pattern, self.text) else self

    def tidied(self) -> "Styled":
        """Returns it with single spaces, and none at its ends."""
        return self.stripped().replaced(r"\s{2,}|[^\S ]", " ")

    def restyled(self, spans: Iterable[tuple[int, int, dict[str, Any]]]) -> "Styled":
        """With the faces changed in each span of (start, end, changes)."""
        faces = list(self.faces)
        for start, end, changes in spans:
            changed = {face: face._replace(**changes) for face in set(faces[start:end])}
            faces[start:end] = map(changed.__getitem__, faces[start:end])
        return Styled(self.text, tuple(faces))

    def without(self, style: str) -> "Styled":
        """With no letter in this style, such as `bold`."""
        return self.restyled([(0, len(self), {style: False})])

    def runs(self, style: str) -> Iterator[tuple[int, int, Any]]:
        """Yields the start, end and value of each stretch that has a style, such as `bold` or `link`."""
        start, place = 0, Face._fields.index(style)
        for value, run in groupby(self.faces, itemgetter(place)):
            end = start + len(list(run))
            if value:
                yield start, end, value
            start = end

    def lead(self, style: str, start: int = 0) -> int:
        """Returns where the style stops, if the first word from `start` has it. If not, `start`."""
        end, place = start, Face._fields.index(style)
        for index in range(start, len(self)):
            if self.faces[index][place]:
                end = index + 1
            elif self.text[index].isalnum():
                break
        return end

    def is_all(self, style: str) -> bool:
        """Whether every letter and digit is in this style."""
        end = self.lead(style)
        return end > 0 and not any(map(str.isalnum, self.text[end:]))


def as_markdown(words: str) -> str:
    """Escapes text that was never Markdown."""
    return re.sub(r"[\\`*]|\[(?=\[)|!(?=\[)|(?<=\])\(|~(?=~)|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", words)


def _marks(face: Face) -> str:
    return "~~" if face.struck else "**" * face.bold + "*" * face.italic


def _linked(words: Styled) -> str:
    pieces, start = [], 0
    for (name, link), run in groupby((face.reference, face.link) for face in words.faces):
        text = words.text[start : start + len(list(run))]
        start += len(text)
        inner = text.strip()
        if not inner or re.search(r"[\[\]|]", inner + name) or len(inner) > 200:
            pieces.append(as_markdown(text))
        elif name:
            shown = "" if inner == name else f"|{as_markdown(inner)}"
            pieces.append(text.replace(inner, f"[[{name}{shown}]]"))
        elif re.fullmatch(r"(?:https?://|mailto:)[^\s()]+", link):
            pieces.append(text.replace(inner, f"[{as_markdown(inner)}]({link})"))
        else:
            pieces.append(as_markdown(text))
    return "".join(pieces)


def markdown_of(words: Styled) -> str:
    """The words as Markdown that prints them in the same faces."""
    pieces, start, marked_to = [], 0, -1
    for marks, run in groupby(words.faces, _marks):
        end = start + len(list(run))
        piece = words[start:end]
        first = start + len(piece) - len(piece.text.lstrip())
        last = start + len(piece.text.rstrip())
        # Marks that touch a word, or other marks, would be printed as typed.
        touches = words.text[first - 1 : first].isalnum() or words.text[last : last + 1].isalnum()
        if marks and not touches and first != marked_to and any(map(str.isalnum, piece.text)):
            marked = marks + _linked(words[first:last]) + marks
            pieces += [words.text[start:first], marked, words.text[last:end]]
            marked_to = last
        else:
            pieces.append(_linked(piece))
        start = end
    return "".join(pieces)
