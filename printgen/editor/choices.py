"""A folder's print choices, which outlast the editor. They are the GM's habits, so not among their files."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.editor.requests import stale_page
from printgen.support.files.history import data_folder, folder_mark
from printgen.support.options import OVERRIDES
from printgen.support.problems import Mistake


def _file(folder: Path) -> Path:
    return data_folder() / "choices" / f"{folder_mark(folder)}.json"


def read_choices(data: bytes) -> dict[str, Any]:
    """The print options in some JSON. Other keys are dropped."""
    try:
        return {key: value for key, value in dict(json.loads(data)).items() if key in OVERRIDES}
    except (ValueError, TypeError):
        raise stale_page("these are not options") from None


def recall(folder: Path) -> dict[str, Any]:
    """The choices that were last made for this folder, if they can still be read."""
    with suppress(OSError, Mistake):
        return read_choices(_file(folder).read_bytes())
    return {}


def remember(folder: Path, choices: Mapping[str, Any]) -> None:
    """Raises `OSError`."""
    _file(folder).parent.mkdir(0o700, parents=True, exist_ok=True)
    _file(folder).write_text(json.dumps(choices))
