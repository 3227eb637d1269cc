"""Dungeon Gits, as the registry hands it to shared code."""

from printgen.systems.dungeon_gits import generator, legality, odds, pieces, rules, stat_lines
from printgen.systems.dungeon_gits.models import Enemy, Git, GitClass
from printgen.systems.protocol import System

SYSTEM: System[Git, Enemy] = System(
    name="dungeon-gits",
    title="Dungeon Gits",
    accent="#8c2317",
    credit="Dungeon Gits is by Scott Malthouse. Unofficial play aid.",
    full_credit=(
        "Dungeon Gits is by Scott Malthouse (The Trollish Delver), inspired by Nate Treme’s Tunnel Goons. "
        "Unofficial play aid."
    ),
    pregen=Git,
    monster=Enemy,
    character_class=GitClass,
    level_key="level",
    levels=rules.LEVELS,
    names_pregens=True,
    house_rules=rules.HOUSE_RULES,
    legality_codes=legality.CODES,
    gear_kinds=("weapon", "armour", "item"),
    gear_defaults=rules.gear_defaults,
    legality=legality.breaches,
    pregen_stats=rules.pregen_stats,
    monster_stats=rules.monster_stats,
    matchup=odds.matchup,
    left_out_of_forecasts="Hero Dice",
    beyond_the_dice=" without Hero Dice",
    pieces=pieces,
    generator=generator,
    stat_lines=stat_lines,
)
