"""DWAIt, as the registry hands it to shared code."""

from printgen.model.gear import KINDS
from printgen.model.generator import CharacterClass
from printgen.systems.dwait import generator, legality, odds, pieces, rules, stat_lines
from printgen.systems.dwait.models import Character, Creature
from printgen.systems.protocol import System

CREDIT = "Adapted from “Don’t Worry About It” 0.2, Puzzle Dungeon, CC BY-SA 4.0."

SYSTEM: System[Character, Creature] = System(
    name="dwait",
    title="Don’t Worry About It",
    accent="#12525e",
    credit=CREDIT,
    full_credit=f"{CREDIT} Slams come from Mikey Hamm’s Slugblaster.",
    pregen=Character,
    monster=Creature,
    character_class=CharacterClass,
    level_key="skill",
    levels=rules.LEVELS,
    names_pregens=False,
    house_rules={},
    legality_codes=legality.CODES,
    gear_kinds=KINDS,
    gear_defaults=rules.gear_defaults,
    legality=legality.breaches,
    pregen_stats=rules.pregen_stats,
    monster_stats=rules.monster_stats,
    matchup=odds.matchup,
    left_out_of_forecasts="special attacks",
    beyond_the_dice=" on any roll",
    pieces=pieces,
    generator=generator,
    stat_lines=stat_lines,
)
