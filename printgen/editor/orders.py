"""What is typed in a form or ticked in the outline. A page that is closing has the server write it."""

import json
from contextlib import suppress
from typing import NamedTuple

from printgen.editor import buttons, forms, settings
from printgen.editor.desk import Desk
from printgen.editor.folder import ChangedOutside, Folder
from printgen.editor.requests import Json, stale_page
from printgen.editor.wording import mistake_words
from printgen.support.problems import Mistake

MOST_TRIES = 3  # while the page's own last save is still landing


class Instruction(NamedTuple):
    """One order, as the page sends it. `kind` is `form`, or a button's."""

    kind: str
    query: dict[str, str]
    value: object
    was: object
    words: str  # by which the GM would know it


def instructions_in(body: bytes) -> list[Instruction]:
    """The orders in a request, which may have one or a list."""
    try:
        sent = json.loads(body)
        return [
            Instruction(
                str(each["kind"]),
                {key: str(value) for key, value in each["query"].items()},
                each.get("value"),
                each.get("was"),
                str(each.get("words")),
            )
            for each in (sent if isinstance(sent, list) else [sent])
        ]
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise stale_page("these are not orders") from None


def work_out(order: Instruction, folder: Folder) -> Json:
    """The changes that an order makes to the saved text. Nothing is written."""
    desk = Desk(folder, order.query)
    if order.query.get("section") == settings.SECTION:
        return settings.fill(desk, order.value)
    if order.kind == "form":
        return forms.fill(desk, order.value, order.was)
    return {"changes": buttons.change(desk, order.kind)}


def write(order: Instruction, folder: Folder) -> str:
    """Returns what the GM must be told, if anything."""
    for _ in range(MOST_TRIES):
        try:
            answer = work_out(order, folder)
            with suppress(ChangedOutside):
                for change in answer["changes"]:
                    folder.save(change["file"], change["text"], change["revision"])
                return str(answer.get("remark", ""))
        except Mistake as mistake:
            return f"{order.words} was not saved: {mistake_words(mistake)}"
    return f"{order.words} was not saved, since its file kept changing"
