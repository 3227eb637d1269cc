"""The fixed words of the templates and the views. They stand in one list, `templates/words.yaml`."""

from functools import cache

import yaml

from printgen.support import bundled


@cache
def _listed() -> dict[str, str]:
    listed: dict[str, str] = yaml.load((bundled.TEMPLATES / "words.yaml").read_bytes(), yaml.CSafeLoader)
    return listed


def word(key: str, **values: object) -> str:
    """`values` fill in its braces. Where the list has `key_1` too, that is for a `count` of one."""
    if values.get("count") == 1:
        key = f"{key}_1" if f"{key}_1" in _listed() else key
    return _listed()[key].format(**values)
