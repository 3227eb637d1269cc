"""All that is forecast of one fight for the book. It is kept between runs, so a cached build fights none."""

import json
from dataclasses import astuple
from functools import lru_cache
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


def whole_forecast(lineup: Lineup, most_blows: int) -> Forecast:
    enemies, allies = lineup.fight(lineup.party)
    return simulate(enemies, most_blows, allies)


@lru_cache(maxsize=1024)
def outlook(lineup: Lineup, most_blows: int, store: Store | None) -> Outlook:
    key = sha256(repr((code_digest(), lineup, most_blows)).encode()).hexdigest()
    if store and (kept := store.get(key)):
        chances, tables = json.loads(kept)
        smaller = [
            SmallerTable(players, verdict, mend and Numbers(*map(tuple, mend)), mended)
            for players, verdict, mend, mended in tables
        ]
        return Outlook(Forecast(*chances), smaller)
    whole = whole_forecast(lineup, most_blows)
    smaller = SmallerTables(lineup, whole, most_blows).changed()
    if store:
        store.put(key, json.dumps([astuple(whole), smaller]).encode())
    return Outlook(whole, smaller)
