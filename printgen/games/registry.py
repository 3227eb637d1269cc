"""The games that come with printgen: each is a folder under `content/`. No file is read to list them."""

from printgen.support import bundled

GAME_FILE = "game.yaml"
CONTENT_FILES = tuple(f"{name}.yaml" for name in ("gear", "bestiary", "rules", "generator", "pregens"))
BUNDLED = {path.parent.name: path.parent for path in sorted(bundled.CONTENT.glob(f"*/{GAME_FILE}"))}


def default_game() -> str:
    """The game for a call that names none: a page of bookmarks, or a module dropped on the editor."""
    return (bundled.CONTENT / "default-game.txt").read_text("utf-8").strip()
