"""Finds the paragraphs, headings and roll tables in text that has only lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from textwrap import dedent

from printgen.adventure.loading.syntax.labels import KEY
from printgen.importing.readers.manuscript import HEADING, Lines, Manuscript, as_markdown, numbered
from printgen.importing.stat_blocks.labels import Labels
from printgen.importing.stat_blocks.naming import looks_like_a_name

SHORTEST_PAGE = 25  # lines
UNWRAPPED = 150  # letters: lines so long are paragraphs
_BULLET = re.compile(r"\**(?:[•▶►▪◆●○■\uf0b7\uf0a7]\**\s*|\\?[-*] (?=\D))")
_NAME_AT_THE_END = re.compile(r"(?<=\. )\*\*[A-Z][^*.]{1,40}\*\*$")
_ENDED = re.compile(r"""[.!?:☐□][*"”')\]]*$""")
_KEYED = re.compile(rf"\*\*{KEY}[.:)]?(?:\*\*| [A-Z])|(?:Room |Area )?{KEY}[.:)]? +\**[A-Z]")
_RUN_IN = re.compile(r"\**(?:[\dd+-]{1,6} )?[A-Z][\w' ,/()-]{1,40}\**:\**(?: |$)")
_ITALIC = re.compile(r"\*[^*]+\*")
_DIE = re.compile(r"(?<![\w+])\d?[dD](?:4|6|8|10|12|20|66|100|%)(?![\w+])")
_ROW = re.compile(r"\**(\d{1,3})(?: ?[-–] ?(\d{1,3}))?[.:)]?\**(?:\s+(\S.*))?")


def _bare(text: str) -> str:
    return text.replace("*", "").strip()


def read_text(text: str) -> Lines:
    """Lines that are all set in from the margin, or marked with `>`, are a quotation."""
    lines: Lines = []
    typed = numbered(dedent(text))
    for is_set_in, group in groupby(
        typed, key=lambda line: bool(re.match(r"(?: {2,}|\t)\s*[^\s\d•*-]", line[1]))
    ):
        run = list(group)
        is_aloud = (
            is_set_in
            and len(run) > 1
            and _ENDED.search(run[-1][1].rstrip())
            and not _RUN_IN.match(run[0][1].strip())
        )
        # Under a line that it goes on from, it is only a hanging indent.
        is_aloud = (
            is_aloud
            and not run[0][1].strip()[0].islower()
            and not (lines and re.search(r"[a-z,] [a-z,]+$", lines[-1][1]))
        )
        for number, line in run:
            words = line.strip().removeprefix("> ")
            mark = "> " if is_aloud or words != line.strip() else ""
            lines.append((number, mark + as_markdown(words)))
    return lines


def without_running_heads(lines: Lines, manuscript: Manuscript) -> Lines:
    """Drops what a PDF's copied text repeats a page apart, beside a number that goes up."""
    alike = defaultdict(list)
    for number, text in lines:
        if found := re.fullmatch(r"(\d{1,3})?([^\d.:,;!?]{0,80}?)(\d{1,3})?", text.strip()):
            words = " ".join(sorted(re.findall(r"\w+", found[2].lower())))
            if words or found[1]:
                alike[words].append((number, int(found[1] or found[3] or 0)))
    heads = set[int]()
    for words, places in alike.items():
        folios = [folio for _, folio in places if folio]
        is_spaced = all(b - a >= SHORTEST_PAGE for (a, _), (b, _) in pairwise(places))
        is_label = words in ("room", "area", "level", "chapter", "part", "day")
        if (
            len(folios) > 1
            and is_spaced
            and not is_label
            and all(0 < b - a <= 2 for a, b in pairwise(folios))
        ):
            heads.update(number for number, _ in places)
            heads.update(number for number, folio in alike.get("", ()) if folio == folios[-1] + 1)
    manuscript.dropped["running heads and folios"] += len(heads)
    return [(number, text) for number, text in lines if number not in heads]


def _without_map_labels(lines: Lines, manuscript: Manuscript) -> Iterator[tuple[int, str]]:
    def is_label(line: tuple[int, str]) -> bool:
        return bool(re.fullmatch(r"(?:#* ?(?:\d{1,3}[a-z]?|[A-Z])\b ?){0,6}", _bare(line[1])[:40]))

    for are_labels, group in groupby(lines, key=is_label):
        run = list(group)
        if are_labels and (count := sum(bool(text) for _, text in run)) >= 5:
            manuscript.dropped["lines of labels from a map"] += count
            run = [(run[0][0], "")]
        yield from run


def _whole(head: str, tail: str, spelt: Counter[str]) -> str:
    """A broken word keeps its hyphen if the text spells it so elsewhere, or if its halves are words."""
    first = head.lower()
    are_words = first in ("well", "self", "half") or (
        min(len(head), len(tail)) > 3 and spelt[first] > 1 and spelt[tail] > 1
    )
    keeps_its_hyphen = spelt[f"{first}-{tail}"] or (are_words and not spelt[first + tail])
    return f"{head}-{tail}" if keeps_its_hyphen else head + tail


def _rejoined(lines: Lines) -> Lines:
    """A broken word goes whole on its first line, and a broken name in bold on its second."""
    spelt = Counter(re.findall(r"[a-z]+(?:-[a-z]+)?", " ".join(text for _, text in lines).lower()))
    joined: Lines = []
    for number, typed in lines:
        # Text that was taken from a PDF may mark a break within its line.
        text = re.sub(r"\b(\w+)[\x02\ufffe](\w+)", lambda halves: _whole(halves[1], halves[2], spelt), typed)
        upper, above = joined[-1] if joined else (0, "")
        start = re.search(r"([^\W\d_]+)[-\u00ad](\**)$", above[-60:])
        if start and (rest := re.match(r"(?:> )?(\**)([a-z]+)(\S*) *", text)) and start[2] == rest[1]:
            joined[-1] = upper, above.removesuffix(start[0]) + _whole(start[1], rest[2], spelt) + rest[3]
            if not (text := text[rest.end() :]):
                continue
        elif (name := _NAME_AT_THE_END.search(above)) and (text[:1].isalpha() or text.startswith("**")):
            joined[-1], text = (
                (upper, above[: name.start()].rstrip()),
                f"{name[0]} {text}".replace("** **", " ", 1),
            )
        joined.append((number, text))
    return joined


def _roll_table(lines: Lines, start: int) -> tuple[Lines, int]:
    """A line that names a die, and rows that count up from its lowest roll. Also, where they end."""
    header = _bare(lines[start][1]).lstrip("# ")
    if len(header) > 70 or not (die := _DIE.search(header)):
        return [], start
    rows: list[list[str]] = []
    due = int(die[0][0]) if die[0][0].isdigit() else 1
    end = start + 1
    for index in range(start + 1, len(lines)):
        text = lines[index][1]
        if (row := _ROW.fullmatch(text)) and int(row[1]) == due:
            rows.append([f"{row[1]}-{row[2]}" if row[2] else row[1], row[3] or ""])
            due = int(row[2] or row[1]) + 1
        elif not text:
            continue
        elif (
            rows and index == end and (text[0].islower() or not _ENDED.search(rows[-1][1])) and text[0] != "#"
        ):
            if not text[0].islower() and 0 < len(rows[-1][1]) < 35:
                break
            rows[-1][1] += f" {text}"
        else:
            break
        end = index + 1
    sides = int(die[0].lower().partition("d")[2].replace("%", "100"))
    if len(rows) < 2 or due - 1 < sides:
        return [], start
    title = re.sub(r"\(\s*(?:roll)?\s*\)", "", header.replace(die[0], "", 1), flags=re.IGNORECASE).strip(
        " :.-"
    )
    cells = [[die[0], title], ["---", "---"], *rows]
    table = ["", *(f"| {roll} | {result.replace('|', '/')} |" for roll, result in cells), ""]
    return [(lines[start][0], text) for text in table], end


def _is_a_heading(text: str, below: str, width: int) -> bool:
    words = _bare(text)
    if (
        len(words) > min(70, max(width - 5, 30))
        or below[:1].islower()
        or _RUN_IN.match(words)
        or "\t" in words
    ):
        return False
    name = re.sub(rf"^(?:{KEY}|[A-Z])[.:)] ", "", words)
    is_bold = re.fullmatch(r"\*\*[^*]+\*\*", text) and not _ENDED.search(text)
    is_capitals = name.isupper() and not re.search(r"\d.*\d|[.,]$", name)
    return bool(is_bold or is_capitals or looks_like_a_name(name, strictly=True))


def _starts_a_paragraph(text: str, above: str, width: int) -> bool:
    if above.startswith(">") or text.startswith(">"):
        return above[:1] != text[:1]
    if text[:1].islower() or above[-1] in ",;":
        return False
    # Its first word would have fitted on the line above.
    is_short = len(_bare(above)) + len(text.partition(" ")[0]) < 0.75 * width
    opens = bool(_KEYED.match(text) or _RUN_IN.match(text))
    if _ENDED.search(above):
        changes_face = bool(_ITALIC.fullmatch(above)) != bool(_ITALIC.fullmatch(text))
        return width > UNWRAPPED or is_short or opens or changes_face
    is_set_off = text.startswith("**") or bool(_RUN_IN.match(text)) or is_short
    return width > UNWRAPPED or len(above) < width / 2 or (opens and is_set_off and not above[-1].islower())


def paragraphed(lines: Lines, manuscript: Manuscript, labels: Labels) -> Lines:
    """Puts an empty line between paragraphs, as Markdown has."""
    lines = _rejoined(list(_without_map_labels([(n, text.strip()) for n, text in lines], manuscript)))
    lengths = sorted(len(_bare(text)) for _, text in lines if text) or [0]
    width = lengths[len(lengths) * 9 // 10]
    has_headings = sum(text.startswith("#") for _, text in lines) > 2
    found: Lines = []
    index, above = 0, ""
    while index < len(lines):
        table, end = _roll_table(lines, index)
        if table:
            found += table
            index, above = end, ""
            continue
        (number, text), index = lines[index], index + 1
        below = lines[index][1] if index < len(lines) else ""
        is_field = bool(labels.field_named(_bare(text).partition(":")[0])) and ":" in text
        has_ended = not above or bool(_ENDED.search(above))
        stands_apart = False
        if re.fullmatch(r"[-=_]{3,}", below) and text and len(text) < 70:
            text, index = f"## {text}", index + 1
        elif has_ended and text and not (has_headings or is_field or text[0] in "#!>"):
            stands_apart = _is_a_heading(text, below, width)
            # A keyed line is left for the finding of rooms to judge.
            is_keyed = re.match(rf"(?:Room |Area )?{KEY}[.:)] ", _bare(text))
            text = f"## {_bare(text)}" if stands_apart and not is_keyed else text
        if stands_apart or HEADING.match(text) or text.startswith("!["):
            found += [(number, ""), (number, text), (number, "")]
            above = ""
            continue
        if bullet := _BULLET.match(text):
            text = "- " + text[bullet.end() :]
        elif above and not is_field and _starts_a_paragraph(text, above, width):
            found.append((number, ""))
        # Within a paragraph, a line that starts like a list is no list.
        is_inside = bool(found and found[-1][1]) and not _KEYED.match(text)
        found.append((number, re.sub(r"^(\d+)([.)] )", r"\1\\\2", text) if is_inside else text))
        above = text
    return found
