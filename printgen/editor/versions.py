"""What the page is told of the history: a row for each spell of work, and what that changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from printgen.editor.folder import Folder
from printgen.editor.requests import Json
from printgen.support.files.history import A_DELETION, Version, landmarks
from printgen.support.files.text_files import text_of
from printgen.support.problems import Mistake

A_PAUSE = 60  # seconds, that end a spell of typing
MOST_ROWS = 300  # of one file, whose changes are worked out


class Difference(NamedTuple):
    """Lines that went or came together."""

    text: str
    is_added: bool
    line: int  # from 0, in the text that has them


def _peaks(versions: Sequence[Version]) -> Iterator[Version]:
    """Yields each version after which much was deleted, even a letter at a time."""
    peak, is_falling = versions[0], False
    for before, version in pairwise(versions):
        if version.size >= peak.size or (is_falling and version.size > before.size):
            peak, is_falling = version, False
        elif peak.size - version.size > A_DELETION and not is_falling:
            is_falling = True
            yield peak


def _worth_listing(versions: Sequence[Version]) -> list[Version]:
    before_pauses = (
        version
        for version, following in pairwise(versions)
        if (following.when - version.when).total_seconds() > A_PAUSE
    )
    return sorted({*landmarks(versions), *before_pauses, *_peaks(versions)})


def _paragraphs(lines: Sequence[str], span: range, *, is_added: bool) -> Iterator[Difference]:
    for has_words, group in groupby(span, lambda number: bool(lines[number].strip())):
        numbers = list(group)
        if has_words:
            yield Difference("\n".join(lines[number] for number in numbers), is_added, numbers[0])


def differences(old: str, new: str) -> Iterator[Difference]:
    """The paragraphs that were taken out and put in."""
    before, after = old.split("\n"), new.split("\n")
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield from _paragraphs(before, range(start, end), is_added=False)
            yield from _paragraphs(after, range(new_start, new_end), is_added=True)


@lru_cache(maxsize=2 * MOST_ROWS)
def _changes(old: Path, new: Path) -> list[Json]:
    with suppress(OSError, UnicodeError):
        return [each._asdict() for each in differences(text_of(old.read_bytes()), text_of(new.read_bytes()))]
    return []


def _rows(versions: Sequence[Version]) -> Iterator[Json]:
    for number, (version, before) in enumerate(pairwise([*reversed(_worth_listing(versions)), None])):
        assert version
        yield {
            "id": version.path.name,
            "when": version.when.isoformat(),
            "origin": version.origin,
            "before": before and before.path.name,
            "changes": _changes(before.path, version.path) if before and number < MOST_ROWS else [],
        }


def listed(folder: Folder) -> Json:
    """Lists the versions, newest first, of each file that is in the folder or once was."""
    versions = sorted(folder.history.versions(), key=lambda each: each.name)
    by_name = groupby(versions, key=lambda each: each.name)
    files = {name: list(_rows(list(own))) for name, own in by_name if folder.may_edit(name)}
    return {"files": files, "folder": str(folder.history.path)}


def text(folder: Folder, name: str, wanted: str) -> str:
    """Raises `Mistake`."""
    try:
        [version] = (each for each in folder.history.versions(name) if each.path.name == wanted)
        return text_of(version.path.read_bytes())
    except UnicodeError:
        raise Mistake("this version is not UTF-8 text", f"open {version.path} in a text editor") from None
    except (OSError, ValueError):
        raise Mistake("this version is no longer kept", "choose another") from None


def _is_blank(lines: Sequence[str], index: int) -> bool:
    return index >= len(lines) or not lines[index].strip()


def put_back(old: str, first: int, count: int, now: str) -> tuple[str, int]:
    """Puts some lines of an old text after the nearest line above them that is still there. Says where."""
    before, after = old.split("\n"), now.split("\n")
    matches = SequenceMatcher(lambda line: not line.strip(), before, after).get_matching_blocks()
    kept = [(start + n, new_start + n) for start, new_start, size in matches for n in range(size)]
    above = [pair for pair in kept if pair[0] < first and before[pair[0]].strip()]
    at = above[-1][1] + 1 if above else 0
    # It is parted from its neighbours as it was.
    lines = before[first : first + count]
    if first > 0 and _is_blank(before, first - 1):
        lines.insert(0, "")
    if _is_blank(before, first + count) and not _is_blank(after, at):
        lines.append("")
    return "\n".join([*after[:at], *lines, *after[at:]]), at + 1
