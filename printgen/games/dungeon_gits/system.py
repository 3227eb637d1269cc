"""Dungeon Gits, as the registry hands it to shared code."""

from printgen.games.dungeon_gits import generator, legality, odds, rules, stat_lines, views
from printgen.games.dungeon_gits.models import Enemy, Git, GitClass, GitLists
from printgen.games.protocol import Combat, Levels, Rolling, System

SYSTEM: System[Git, Enemy] = System(
    name="dungeon-gits",
    title="Dungeon Gits",
    accent="#8c2317",
    credit="Dungeon Gits is by Scott Malthouse. Unofficial play aid.",
    more_credit=(
        "Dungeon Gits is by Scott Malthouse (The Trollish Delver), inspired by Nate Treme’s Tunnel Goons. "
        "Unofficial play aid."
    ),
    pregen=Git,
    monster=Enemy,
    levels=Levels("level", rules.LEVELS),
    house_rules=rules.HOUSE_RULES,
    legality_codes=legality.CODES,
    waivers=legality.WAIVERS,
    gear_kinds=("weapon", "armour", "item"),
    gear_defaults=rules.gear_defaults,
    coin=("copper", "coppers", "copper pieces", "cp", "c"),
    counts_slots=True,
    names_bonuses=True,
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
    turn_order=views.turn_order,
    might=lambda enemy: enemy.hp or 0,
    sizes_from=rules.SIZES_FROM,
    combat=Combat(
        odds.matchups,
        odds.ally_matchups,
        left_out="Hero Dice",
        beyond_the_dice=" without Hero Dice",
        counted={rules.KNACKS_IN_COMBAT: "A Knack is taken to fit every roll."},
    ),
    rolling=Rolling(generator.roll_party, generator.roles, GitClass, GitLists, light="Torch"),
    stat_lines=stat_lines,
)
