"""What `[[a reference]]` may point at. Each has an anchor: a name for its place in the book."""

from typing import NamedTuple
from zlib import crc32

from printgen.model.names import name_key


class Target(NamedTuple):
    """A room, monster, item, table, handout or section."""

    kind: str
    name: str

    @property
    def anchor(self) -> str:
        """It stays the same while the name does, so that other edits leave the cache alone."""
        return f"{self.kind}{crc32(name_key(self.name).encode()):08x}"
