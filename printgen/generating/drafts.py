"""The text of one of the GM's files, and the places in it where something can be put."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from printgen.files.reading import MARKDOWN
from printgen.generating.splicing import Span, Splice, line_end, read_spans, with_entry
from printgen.loading.syntax.markdown_tree import FRONT_MATTER
from printgen.problems import Position
from printgen.prose.documents import Block, read_blocks


@dataclass
class Draft:
    """Its lines end in a newline alone, and count from 1."""

    file: str
    text: str

    @property
    def is_markdown(self) -> bool:
        return self.file.lower().endswith(MARKDOWN)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def offset(self, line: int) -> int:
        return min(self._starts[min(max(line, 1), len(self._starts)) - 1], len(self.text))

    @cached_property
    def blocks(self) -> list[Block]:
        """Of a Markdown file, after its front matter."""
        front = FRONT_MATTER.match(self.text)
        first = front[0].count("\n") + 1 if front else 0
        return list(read_blocks(self.text[self.offset(first + 1) :], first)) if self.is_markdown else []

    def _yaml(self) -> Iterator[tuple[int, int]]:
        if not self.is_markdown:
            yield 0, len(self.text)
        elif front := FRONT_MATTER.match(self.text):
            yield front.span(1)
        for block in self.blocks:
            if block.language == "printgen":
                yield self.offset(block.start + 2), self.offset(block.start + 2 + block.text.count("\n"))

    @cached_property
    def roots(self) -> list[Span]:
        """Its YAML documents. Raises `Mistake`."""
        return [root for part in self._yaml() for root in read_spans(self.text, *part)]

    def entries(self, section: str) -> list[tuple[Span, Span]]:
        """Each entry that is written as YAML, and the list that it is in."""
        lists = (found for root in self.roots if (found := root.get(section)) and found.children)
        return [
            (entry, each) for each in lists for entry in (each.children if each.kind == "list" else [each])
        ]

    def entry_at(self, section: str, at: Position) -> tuple[Span, Span] | None:
        place = self.offset(at.line or 1) + (at.column or 1) - 1
        return next((each for each in self.entries(section) if each[0].start <= place <= each[0].end), None)

    def covers(self, span: Span, line: int) -> bool:
        return span.start < self.offset(line + 1) and self.offset(line) <= span.end

    def heading_at(self, line: int) -> Block | None:
        return next((each for each in self.blocks if each.kind == "heading" and each.start == line - 1), None)

    def end_of(self, heading: Block, *, with_subsections: bool) -> int:
        """Where the text under a heading ends."""
        later = (each for each in self.blocks if each.kind == "heading" and each.start > heading.start)
        following = next(
            (each for each in later if each.level <= heading.level or not with_subsections), None
        )
        return self.offset(following.start + 1) if following else len(self.text)

    def after_paragraph(self, line: int) -> int:
        """Past the block that this line is in or follows, and never in the front matter."""
        ends = [each.end for each in self.blocks if each.start < line] or [
            each.end for each in self.blocks[:1]
        ]
        return self.offset(ends[-1] + 1) if ends else len(self.text)

    def with_paragraphs(self, at: int, words: str) -> Splice:
        """Just after the text before `at`, with blank lines round them."""
        end = line_end(self.text, len(self.text[:at].rstrip()))
        following = re.match(r"\n[ \t]*\n|\n?\Z", self.text[end:])
        return Splice(end, end, f"\n\n{words}" + "\n" * (not following or end == len(self.text)))

    def with_entry(self, section: str, lines: Sequence[str]) -> Splice:
        """After the last of its kind. Failing that, in a document of its own, since lists join."""
        holding = [root for root in self.roots if root.get(section)] or self.roots * (not self.is_markdown)
        if holding and (splice := with_entry(self.text, holding[-1], section, lines)):
            return splice
        entry = "\n".join([f"{section}:", *lines])
        wrapped = f"```printgen\n{entry}\n```" if self.is_markdown else "---\n" * bool(self.roots) + entry
        return self.with_paragraphs(len(self.text), wrapped)
