"""What every request of the page's has in common."""

from collections.abc import Mapping
from typing import Any

from printgen.support.problems import Mistake

Json = dict[str, Any]
MOST_DIGITS = 9


def number_in(query: Mapping[str, str], key: str) -> int:
    """A whole number that the page sent, or 0."""
    typed = query.get(key, "")
    return int(typed) if typed.isdecimal() and len(typed) <= MOST_DIGITS else 0


def stale_page(cause: str) -> Mistake:
    """The refusal of a request that only a page from another version of printgen would make."""
    return Mistake(cause, "load the page again")
