"""A module's monsters and items as the entries of `cast.yaml`."""

from collections.abc import Sequence
from typing import Any

from printgen.adventure.loading.syntax import writing
from printgen.games.old_school.hazards import DISABLES
from printgen.importing.convert import bundled_monsters
from printgen.importing.found import Choices
from printgen.importing.module.cast.found import FoundMonster
from printgen.importing.module.items import Item
from printgen.importing.spreadsheets.headers import game_keys
from printgen.importing.stat_blocks.description import card_room, worded
from printgen.importing.stat_blocks.finding import LONGEST_COMMENT
from printgen.model.names import gear_key, name_key
from printgen.support.prose.markdown import plain_words

MOST_RULINGS = 3  # on a card
MOST_WORDS, WORDS_BEFORE = 20, 8  # of a long ability, on a card; and of those, before the deadly one


def _monster(monster: FoundMonster, choices: Choices, namesake: dict[str, Any]) -> dict[str, Any]:
    numbers = {key: value for key, value in monster.numbers.items() if value is not None}
    attacks = numbers.get("attacks", [])
    # What kills or disables has first claim on the card.
    abilities = sorted(monster.abilities, key=lambda text: not DISABLES.search(text))
    hazards = " ".join([*map(plain_words, abilities), *(attack.get("text", "") for attack in attacks)])
    rulings = choices.stat_lines.rulings(hazards, numbers)[:MOST_RULINGS]
    room = card_room(choices.game, len(attacks)) - len(" ".join(rulings))
    texts = worded(monster.description, abilities, room)
    if abilities and DISABLES.search(abilities[0]) and abilities[0] not in texts.get("trick", ""):
        texts["trick"] = f"{_deadly_words(abilities[0])} (See the book.)"
    if gm_notes := "\n\n".join(filter(None, [texts.get("gm_notes"), *monster.asides])):
        texts["gm_notes"] = gm_notes
    if "based_on" not in numbers:
        # A module's Ghoul gets our icon, but none of our numbers, and no trick that it may not have.
        inherited = list(game_keys(choices.game.monster))
        if abilities or monster.description:
            inherited += ["trick", "wants"]
        numbers |= {key: None for key in inherited if key in namesake and key not in numbers | texts}
    more = {"image": monster.image, "rulings": rulings, "to_check": monster.doubts}
    remarks = {key: value for key, value in more.items() if value}
    return {"name": monster.name, **numbers, **texts, **monster.place, **remarks}


def _deadly_words(ability: str) -> str:
    """Cuts an ability that is too long for a card down to the words round what it does."""
    words = plain_words(ability).replace("*", "").split()
    deadly = (place for place in range(len(words)) if DISABLES.match(" ".join(words[place : place + 4])))
    start = max(next(deadly, 0) - WORDS_BEFORE, 0)
    return ("… " if start else "") + " ".join(words[start : start + MOST_WORDS]) + " …"


def monster_entries(cast: Sequence[FoundMonster], choices: Choices) -> list[list[str]]:
    """Each monster's lines, under a comment that shows its source."""
    bundled = bundled_monsters(choices)
    return [
        writing.entry_lines(
            _monster(monster, choices, bundled.get(name_key(monster.name), {})),
            monster.source[:LONGEST_COMMENT],
        )
        for monster in cast
    ]


def item_entries(items: Sequence[Item]) -> list[list[str]]:
    """Each item's lines. Items of one name become one, and what differs goes to the GM's notes."""
    entries: dict[str, dict[str, str]] = {}
    for item in items:
        entry = entries.setdefault(gear_key(item.name), {"name": item.name, "notes": item.notes})
        more = [entry.get("gm_notes"), item.notes if item.notes != entry["notes"] else "", item.gm_notes]
        if gm_notes := "\n\n".join(dict.fromkeys(filter(None, more))):
            entry["gm_notes"] = gm_notes
        if item.is_in_doubt:
            entry["to_check"] = (
                "May the players know the rest? It seemed secret, so it was left off the card."
            )
    return [writing.entry_lines(entry) for entry in entries.values()]
