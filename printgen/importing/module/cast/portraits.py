"""Finds the module's pictures of its own monsters."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from printgen.importing.module.cast.found import FoundMonster
from printgen.importing.module.pictures import MAP
from printgen.importing.module.topics import Topic, doubt
from printgen.model.names import plural

_SAYS_NOTHING = re.compile(r"\b(?:an?|the|of|fig(?:ure)?|portrait|picture|image|img|art|token|monster)\b")


def _subject(words: str) -> str:
    """`Fig. 2: The Mud Hag` and `mud_hag-portrait` are of the same."""
    return "".join(_SAYS_NOTHING.sub("", " ".join(re.findall(r"[^\W\d_]+", words.casefold()))).split())


def find_portraits(cast: Sequence[FoundMonster], topics: Sequence[Topic], *, is_a_pdf: bool) -> None:
    """One is named for its monster, or is the only picture under its heading. It stays in the text too."""
    monsters = {_subject(form): monster for monster in cast for form in (plural(monster.name), monster.name)}
    monsters.pop("", None)
    for topic in topics:
        if topic.is_a_handout:
            continue
        pictures = [each for each in topic.paragraphs if each.address]
        for picture in pictures:
            names = [picture.text, PurePosixPath(picture.address).stem]
            if len(pictures) == 1 and not topic.is_a_room:
                names.append(topic.title)
            monster = next(filter(None, (monsters.get(_subject(name)) for name in names)), None)
            if monster and not monster.image and not MAP.search(" ".join(names)):
                monster.image = picture.address
                is_named = _subject(monster.name) in map(_subject, names[:2])
                # In a PDF, a picture that ends one entry may as well start the next.
                if is_a_pdf and not is_named and picture is topic.paragraphs[-1]:
                    monster.doubts.append(doubt("Is this its picture? It stands at the end of its entry."))
