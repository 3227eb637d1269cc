"""All that has been read of a module."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printgen.importing.module.account import Account
from printgen.importing.module.cast.found import FoundMonster
from printgen.importing.module.items import Item
from printgen.importing.module.pictures import Album
from printgen.importing.module.topics import Topic
from printgen.importing.readers.manuscript import PlacedLine


@dataclass
class Module:
    """Each step of an import adds to this."""

    paths: Sequence[Path]
    title: str = ""
    cover: dict[str, str] = field(default_factory=dict)  # keys of `packet`
    level: int | None = None
    topics: list[Topic] = field(default_factory=list)
    corridors: list[str] = field(default_factory=list)  # entries, as YAML
    cast: list[FoundMonster] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # the packet's own
    album: Album = field(default_factory=Album)
    account: Account = field(default_factory=Account)
    lines: dict[int, list[PlacedLine]] = field(default_factory=dict)  # as a manuscript's, of its first file

    @property
    def rooms(self) -> list[Topic]:
        return [topic for topic in self.topics if topic.is_a_room]

    @property
    def may_have_a_map(self) -> bool:
        """Any picture but the cover may be one."""
        return bool(self.album.files.keys() - {self.cover.get("image")})
