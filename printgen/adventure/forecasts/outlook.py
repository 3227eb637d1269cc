"""All that is forecast of one fight for the book. It is kept between runs, so a cached build fights none."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple
from functools import lru_cache, partial
from hashlib import sha256
from typing import NamedTuple

from printgen.adventure.forecasts.lineup import Lineup, Numbers
from printgen.adventure.forecasts.simulation import simulate
from printgen.adventure.forecasts.smaller_tables import SmallerTable, SmallerTables
from printgen.adventure.forecasts.verdict import Forecast
from printgen.support.files.own_code import code_digest
from printgen.support.files.store import Store


class Outlook(NamedTuple):
    """A fight's forecasts: for the whole party, and for the tables at which the verdict is another."""

    whole: Forecast
    smaller: list[SmallerTable]


# Does some work for each lineup, perhaps on several cores.
Share = Callable[[Callable[[Lineup], Outlook], Sequence[Lineup]], Iterable[Outlook]]
MOST_RECENT = 1024
_RECENT: dict[str, Outlook] = {}  # so that an editor with no cache fights nothing twice


def whole_forecast(lineup: Lineup, most_blows: int) -> Forecast:
    """Simulates the fight for the whole party."""
    monsters, allies = lineup.fight(lineup.party)
    return simulate(monsters, most_blows, allies)


def _fought(lineup: Lineup, most_blows: int) -> Outlook:
    whole = whole_forecast(lineup, most_blows)
    if lineup.advice == "none":
        return Outlook(whole, [])
    tables = SmallerTables(lineup, whole, most_blows)
    return Outlook(whole, tables.changed() if lineup.advice == "smaller" else tables.eased())


@lru_cache(maxsize=1024)
def _key(lineup: Lineup, most_blows: int) -> str:
    return sha256(repr((code_digest(), lineup, most_blows)).encode()).hexdigest()


def _unpacked(kept: bytes) -> Outlook:
    chances, tables = json.loads(kept)
    smaller = [
        SmallerTable(players, verdict, mend and Numbers(*map(tuple, mend)), mended)
        for players, verdict, mend, mended in tables
    ]
    return Outlook(Forecast(*chances), smaller)


def outlooks(
    lineups: Iterable[Lineup], most_blows: int, store: Store | None, share: Share
) -> dict[Lineup, Outlook]:
    """Forecasts those that the store does not have."""
    keys, found = {lineup: _key(lineup, most_blows) for lineup in lineups}, {}
    for lineup, key in keys.items():
        if key in _RECENT:
            found[lineup] = _RECENT[key]
        elif store and (kept := store.get(key)):
            found[lineup] = _unpacked(kept)
    missing = [lineup for lineup in keys if lineup not in found]
    for lineup, outlook in zip(missing, share(partial(_fought, most_blows=most_blows), missing), strict=True):
        found[lineup] = outlook
        if store:
            store.put(keys[lineup], json.dumps([astuple(outlook.whole), outlook.smaller]).encode())
    if len(_RECENT) > MOST_RECENT:
        _RECENT.clear()
    _RECENT.update({keys[lineup]: outlook for lineup, outlook in found.items()})
    return found
