"""An adventure's duels and fights."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.lineup import Lineup, lineup_of, weakest_table
from printgen.adventure.forecasts.outlook import Share, outlooks, whole_forecast
from printgen.adventure.forecasts.simulation import blows_for_each
from printgen.adventure.forecasts.smaller_tables import FEWEST_PLAYERS, SmallerTables
from printgen.adventure.forecasts.wording import FightView, fight_view, of_several_runs, policy
from printgen.model.creatures import Pregen
from printgen.model.pages import Room
from printgen.support import limits
from printgen.support.files.store import Store
from printgen.support.problems import Problems


def _fights(adventure: Adventure) -> Iterator[tuple[int, Room, Lineup]]:
    for number, room in enumerate(adventure.rooms):
        if lineup := lineup_of(adventure, room):
            yield number, room, lineup


def _weakest(adventure: Adventure, room: Room, usual: Lineup) -> tuple[list[Pregen], Lineup]:
    table = weakest_table(adventure, room)
    lineup = lineup_of(adventure, room, table) if len(adventure.on_offer) > len(table) else None
    if lineup is None or replace(lineup, advice=usual.advice) == usual:
        return table, usual
    return table, replace(lineup, advice="none")


def fight_views(
    adventure: Adventure, store: Store | None = None, share: Share = map, *, every_table: bool = False
) -> dict[int, FightView]:
    """Returns each fight's forecast by its room's place, since two rooms may have one title.

    A room that is not settled has none. Given `players`, advice is for that table, unless `every_table`.
    """
    if adventure.has_a_table_for_each_run:
        tables = {table.players: fight_views(table, store, share) for table in adventure.each_table}
        runs = [(players, tables[players]) for players in adventure.packet.players]
        return {
            number: of_several_runs([(players, views[number]) for players, views in runs])
            for number in tables[adventure.players]
        }
    fights = [(number, room, lineup) for number, room, lineup in _fights(adventure) if room.is_settled]
    if (adventure.packet.players or adventure.seated) and not every_table:
        fights = [(number, room, replace(lineup, advice="easier")) for number, room, lineup in fights]
    weakest = {number: _weakest(adventure, room, lineup) for number, room, lineup in fights}
    lineups = [*(lineup for *_, lineup in fights), *(lineup for _, lineup in weakest.values())]
    found, views = outlooks(lineups, blows_for_each(len(adventure.rooms)), store, share), {}
    for number, room, lineup in fights:
        table, theirs = weakest[number]
        views[number] = fight_view(adventure, room, lineup, found[lineup], table, found[theirs].whole.verdict)
    return views


def duels(adventure: Adventure, problems: Problems) -> list[dict[str, Any]]:
    """Returns each pregen's exact odds against each monster, as JSON."""
    from printgen.adventure.forecasts.duel import is_stalemate, win_chance

    if not (combat := adventure.combat):
        return []
    monsters = [monster for monster in adventure.bestiary if monster.fights]
    pregens = adventure.pregens[: limits.DUELS // max(len(monsters), 1)]
    if len(pregens) < len(adventure.pregens):
        cause = f"there are over {limits.DUELS:,} duels, so those of this pregen and the rest are left out"
        at = adventure.pregens[len(pregens)].source.at
        problems.warning(at, "limit", cause, "name fewer pregens or monsters at a time")
    pairs = [(pregen, monster, combat.matchup(pregen, monster)) for pregen in pregens for monster in monsters]
    # Duels with the same dice share their tables, so they are worked out together.
    alike = sorted({matchup for *_, matchup in pairs}, key=lambda each: (each.dealt, each.taken))
    odds = {
        matchup: {
            "hit": float(matchup.dealt.chance),
            "hurt": float(matchup.taken.chance),
            "win": win_chance(matchup),
            "stalemate": is_stalemate(matchup),
        }
        for matchup in alike
    }
    return [
        {"pregen": pregen.label, "monster": monster.name, **odds[matchup]}
        for pregen, monster, matchup in pairs
    ]


def _fight_as_json(room: Room, lineup: Lineup, most_blows: int) -> dict[str, Any]:
    whole = whole_forecast(lineup, most_blows)
    smaller = SmallerTables(lineup, whole, most_blows)
    tables = {players: smaller.forecast(players) for players in smaller.sizes} | {lineup.party: whole}
    return {
        "name": room.name,
        "key": room.key or None,
        **vars(whole),
        "error": whole.error,
        "verdict": whole.verdict,
        "by_players": [
            {"players": players, "win": found.win, "any_down": found.any_down, "verdict": found.verdict}
            for players, found in tables.items()
            if players >= FEWEST_PLAYERS
        ],
    }


def odds(adventure: Adventure, problems: Problems) -> dict[str, Any]:
    """Returns what `odds --json` prints."""
    blows = blows_for_each(len(adventure.rooms))
    rooms = [_fight_as_json(room, lineup, blows) for _, room, lineup in _fights(adventure)]
    return {"policy": policy(adventure), "duels": duels(adventure, problems), "encounters": rooms}
