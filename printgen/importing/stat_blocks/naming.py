"""A stat block's name: from the words before it, or else from the heading above."""

import re

from printgen.importing.text import RunningText

LINES_ABOVE = 16
COUNT = (
    r"(?:\d{0,3}d\d{1,3}(?:\s?[+-]\s?\d{1,2})?|\d{1,4}(?:\s?-\s?\d{1,3})?(?:\s?[x×])?"
    r"|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)"
)
_NUMBER_WORDS = {"a": 1, "an": 1, "twenty": 20} | {
    word: number
    for number, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)  # noqa: SIM905
}
_LEADING = re.compile(
    rf"(?:name\s?:\s?|[A-Za-z]?\d{{1,3}}[a-z]?[.):]\s|{COUNT}\s|\({COUNT}\)\s)+", re.IGNORECASE
)
_TRAILING = re.compile(
    rf"\s?\((?:[x×]\s?)?{COUNT}\)$|\s[x×]\s?\d{{1,3}}$|, [\d½/+-]{{1,5}} [A-Z]{{2}}$", re.IGNORECASE
)
_COUNT_BEFORE = re.compile(rf"(?<![\w#-])({COUNT})\s$")
_COUNT_AFTER = re.compile(rf"\s?(?:\((?:[x×]\s?)?|[x×]\s?)({COUNT})(?:\)|\W*$)")
_INTRODUCED = re.compile(rf"(?<![\w-])(?:{COUNT}|(?-i:the|is|are|by))\s", re.IGNORECASE)
_NOT_A_NAME = re.compile(
    r"(?i)stats?|statistics|stat\s?(?:block|line)|monsters?|creatures?|name|no|number|qty|each|all|combat|and|or|\W*"
    # A type line, such as `Medium undead, chaotic evil`.
    r"|(?:tiny|small|medium|large|huge|gargantuan)(?:-sized?)? (?:aberration|beast|celestial|construct|dragon"
    r"|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)(?: ?[,(].*)?"
)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "on", "a", "an", "with", "from", "to", "de", "von", "van"}
_PROSE = re.compile(
    r"\b(?:is|are|was|were|has|have|lives?|lurks?|guards|holds?|contains?|here|there|by|you)\s(?=\S)"
)


def cleaned(text: str) -> str:
    """Returns a name without the count, the list number or the punctuation round it."""
    name = " ".join(text.split()).strip(" |:;,.-=([")
    if leading := _LEADING.match(name):
        name = name[leading.end() :]
    name = _TRAILING.sub("", name).strip(" |:;,.-")
    return (
        "" if _NOT_A_NAME.fullmatch(name) or not re.search(r"[^\W\d_]", name) else name[0].upper() + name[1:]
    )


def in_title_case(name: str) -> str:
    """A name from the middle of a sentence. One that has capitals of its own keeps them."""
    if not name[1:].islower():
        return name
    first, *rest = name.split(" ")
    return " ".join(
        [first, *(word if word in _SMALL_WORDS else word[:1].upper() + word[1:] for word in rest)]
    )


def count_before(lead: str, name: str) -> str:
    """Returns how many `6 Orcs:` or `Orcs (1d6):` are, as dice or digits. Empty if it does not say."""
    before, is_there, after = lead.lower().rpartition(name.lower())
    found = _COUNT_BEFORE.search(before[-20:]) or _COUNT_AFTER.match(after)
    return as_number(found[1]) if is_there and found else ""


def as_number(count: str) -> str:
    """`two` is 2, and `2-5` is 1d4+1."""
    count = re.sub(r"\s|(?<=[\d ])[x×]$", "", count.lower())
    if span := re.fullmatch(r"(\d+)-(\d+)", count):
        low, high = int(span[1]), int(span[2])
        return f"1d{high - low + 1}{f'+{low - 1}' if low > 1 else ''}" if 0 < low < high else ""
    return str(_NUMBER_WORDS.get(count, count))


def looks_like_a_name(text: str, *, strictly: bool) -> bool:
    """A name is short, and no sentence. `strictly`, it is also In Title Case."""
    if len(text) > 70 or not cleaned(text) or text.rstrip().endswith((".", ",", ";", "!", "?")):
        return False
    words = re.findall(r"[^\W\d_][\w'-]*", re.sub(r"\(.*\)", "", _LEADING.sub("", text, count=1)))
    if not words or len(words) > 7 or re.search(r":\s?\S", text.partition("ame:")[2] or text):
        return False
    if not strictly:
        return not words[0][0].islower() and not _PROSE.search(text)
    return not re.search(r"\d", cleaned(text)) and all(
        not word[0].islower() or word in _SMALL_WORDS for word in words
    )


def _from_lead(lead: str, bold: list[str]) -> tuple[str, bool]:
    """The name that `lead` ends with, and whether that is a guess."""
    lead = re.sub(r" (?:has|have|with)$", "", " ".join(lead.split()).strip(" |:;,-=(["))
    for span in reversed(bold):
        # A bold name may have a description after it.
        if (
            cleaned(lead).lower().endswith(span.lower()) or (len(bold) == 1 and lead.startswith(span))
        ) and cleaned(span):
            return cleaned(span), False
    # In "**lamp thieves** from cell 9", the words between are not the name.
    clause = re.split(r"[.!?;:] ", lead)[-1]
    if named := [span for span in bold if span in clause[-80:] and cleaned(span)]:
        return cleaned(named[-1]), False
    sentences = [
        each
        for each in re.split(r"(?<!\bSt)(?<!\bMr)(?<!\bDr)[.!?;:] |\) ?,? (?=and |\d)", lead)
        if cleaned(each)
    ]
    if not sentences:
        return "", False
    last = re.sub(r"^(?:and|or|plus|with) ", "", sentences[-1])
    if len(sentences) > 1 and looks_like_a_name(sentences[0], strictly=True) and last.endswith("."):
        return cleaned(sentences[0]), False
    # "2 guards from cell 9" are guards.
    last = re.sub(r"(?<=[a-z]) (?:from|in|at|near|behind|with|armed with) (?:[a-z\d#]+ ?){1,6}$", "", last)
    name = cleaned(last)
    if len(name.split()) <= 6 and not _PROSE.search(name) and not re.search(r"\s(?:\d+|an?)\s[^\W\d]", name):
        return name, not name or name.split()[-1] in _SMALL_WORDS or name.split()[0].lower() in ("or", "and")
    if introductions := list(_INTRODUCED.finditer(last)):
        name = cleaned(last[introductions[-1].end() :])
        if 0 < len(name.split()) <= 4:
            return name, False
    if capitals := re.search(r"(?:\s[^\W\da-z][\w'-]*){1,4}$", last):
        return cleaned(capitals[0]), False
    return cleaned(" ".join(last.split()[-2:])), True


def name_above(page: RunningText, line: int, floor: int) -> str:
    """The nearest heading or title above `line`, and below `floor`, where the last block ended."""
    above = [each for each in reversed(page.lines[max(floor + 1, line - LINES_ABOVE) : line]) if each.text]
    for place, each in enumerate(above):
        cells = [cell for cell in each.cells if cell]
        text = (
            cells[-1]
            if len(cells) == 2 and cells[0].lower().rstrip(":") in ("name", "monster")
            else " ".join(cells)
        )
        # The last line of a paragraph may be one capitalised word.
        ends_prose = (
            place + 1 < len(above)
            and above[place + 1].number == each.number - 1
            and _unfinished(above[place + 1].text)
        )
        if (each.heading and len(text) <= 100 and cleaned(text)) or (
            looks_like_a_name(text, strictly=True) and not ends_prose
        ):
            return cleaned(text)
        if each.bold and each.text.startswith(each.bold[0]) and place < 2 and cleaned(each.bold[0]):
            return cleaned(each.bold[0])
    return next((cleaned(each.text) for each in above if looks_like_a_name(each.text, strictly=False)), "")


def _unfinished(text: str) -> bool:
    return len(text) > 30 and text.split()[-1].isalpha() and text.split()[-1].islower()


def find_name(page: RunningText, start: int, after: int) -> tuple[str, bool]:
    """The name of the block at `start`, given where the one before it ended; and whether it is a guess."""
    line = page.line_at(start)
    floor = page.line_at(after) if after >= 0 else -1
    lead = page.text[max(page.starts[line], after, start - 300) : start]
    bold = page.lines[line].bold[:20]
    if line > max(floor, 0) or (line > 0 and floor == line - 1 and after < page.end_of(floor)):
        upper = page.lines[line - 1]
        before = page.text[
            max(page.starts[line - 1], after, page.end_of(line - 1) - 200) : page.end_of(line - 1)
        ]
        # A PDF may break the line within the name, or just after it.
        in_sentence = (
            page.text[start : start + 1] == "(" and re.search(r"[\w,]$", before) and len(before) > 25
        )
        starts_above = (
            lead.strip()
            and re.search(r"[a-z\d.] [A-Z][a-z]+ ?$", before)
            and (after > page.starts[line - 1] or not looks_like_a_name(before, strictly=True))
        )
        ends_above = not lead.strip() and before.rstrip().endswith(":")
        if not upper.heading and (in_sentence or starts_above or ends_above):
            lead, bold = f"{before} {lead}", upper.bold[:20] + bold
    name, guessed = _from_lead(lead, bold)
    if lead.rstrip().endswith(".") and not looks_like_a_name(name, strictly=True):
        # A sentence of description, most likely, with its name further up.
        name, guessed = (
            (name_above(page, line, floor), False) if name_above(page, line, floor) else (name, True)
        )
    return (name, guessed) if name else (name_above(page, line, floor), False)
