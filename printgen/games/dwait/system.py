"""DWAIt, as the registry hands it to shared code."""

from printgen.games.dwait import generator, legality, odds, rules, stat_lines, views
from printgen.games.dwait.models import Character, Creature, DwaitLists
from printgen.games.protocol import Combat, Levels, Rolling, System
from printgen.support.problems import counted

CREDIT = "Adapted from “Don’t Worry About It” 0.2, Puzzle Dungeon, CC BY-SA 4.0."

SYSTEM: System[Character, Creature] = System(
    name="dwait",
    title="Don’t Worry About It",
    accent="#12525e",
    credit=CREDIT,
    more_credit=f"{CREDIT} Slams come from Mikey Hamm’s Slugblaster.",
    pregen=Character,
    monster=Creature,
    levels=Levels("skill", rules.LEVELS),
    legality_codes=legality.CODES,
    waivers=legality.WAIVERS,
    gear_defaults=rules.gear_defaults,
    legality=legality.breaches,
    pregen_stats=rules.pregen_stats,
    monster_stats=rules.monster_stats,
    pregen_view=views.pregen_view,
    monster_view=views.monster_view,
    blank_view=views.blank_view,
    gear_facts=views.gear_facts,
    dice_to_pack=views.dice_to_pack,
    screen_tables=views.screen_tables,
    rule_numbers=views.rule_numbers,
    turn_marks=views.turn_marks,
    might=lambda creature: creature.skill or 0,
    sizes_from=rules.SIZES_FROM,
    combat=Combat(
        odds.matchups,
        odds.ally_matchups,
        left_out="special attacks",
        endurance=lambda slams: counted(slams, "slam"),
        beyond_the_dice=" on any roll",
    ),
    rolling=Rolling(
        generator.roll_party, generator.roles, lists=DwaitLists, names=False, any_level=True, light="Torch"
    ),
    stat_lines=stat_lines,
)
