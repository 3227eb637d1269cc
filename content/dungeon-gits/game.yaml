# Dungeon Gits, whole. docs/games.md explains each key. A dagger (†) follows each ruling of ours.
format: 1
game: dungeon-gits
title: Dungeon Gits
credit: Dungeon Gits is by Scott Malthouse. Unofficial play aid.
long_credit: >-
  Dungeon Gits is by Scott Malthouse (The Trollish Delver), inspired by Nate Treme’s Tunnel Goons.
  Unofficial play aid.
accent: "#8c2317"
icon: spiked-mace
motto: Bash it, or don’t.
intro: Bashing is for strength and fights, Not Bashing for the rest. You make every roll.
dice:
  - "{players * (2 + hero_dice)} six-sided dice: 2d6 for each player, and {hero_dice} more as Hero Dice"
  - 2d6 for each player, and {hero_dice} more as Hero Dice

numbers:
  target: 10
  starting_points: 3
  base_hp: 10
  hp_a_level: 3
  sessions: 3
  last_level: 5
  knacks: 3
  knack_bonus: 1
  hero_dice: 3
  base_copper: 10
  copper_a_bonus: 10
  base_slots: 5
  move: 30
  move_a_slot: 5
  usual_roll: 7  # of 2d6; an ally adds its DS less this
  # Words that the house rules change.
  gear_limit: at most
  gear_ruling: †
  shopping: Then shop.
  combat_knack: ""
  knack_aside: ""
  knack_forecast: ""
  knacks_in_a_fight: Knacks do not count in a fight.†

house_rules:  # each name is also true or false in a formula
  exact_gear_bonus:
    says: A weapon or armour can be used only if its bonus equals your Bashing.
    numbers: {gear_limit: exactly, gear_ruling: ""}
  free_gear:
    says: Starting gear costs nothing.
    numbers: {shopping: Starting gear is free.}
  knacks_in_combat:
    says: A Knack that fits adds +{knack_bonus} when you attack or defend.
    numbers:
      combat_knack: " + Knack"
      knack_aside: (+{knack_bonus} Knack)
      knack_forecast: A Knack is taken to fit every roll.
      knacks_in_a_fight: ""

gear:
  title: Backpack
  money: [copper, coppers, copper pieces, cp, c]
  free: free_gear
  footnote: The sizes are ours, and ordinary things are free.†
  kinds:
    weapon: {cost: "copper_a_bonus * max(bonus, 0)"}
    armour: {cost: "copper_a_bonus * max(bonus, 0)", size: 2}
  ladders:
    - [Dagger, Shortsword, Longsword]
    - [Sling, Bow, Longbow]
    - [Hide, Chain, Plate]
  usual_bonus: max(level / 2 + 1, bashing if exact_gear_bonus or free_gear else 0)

pregen:
  stats:
    level: {default: 1, min: 1, max: last_level, code: level-range, also: [lvl]}
    bashing: {min: 0, code: attribute-points, short: Bash, note: "strength, fighting"}
    not_bashing: {label: Not Bashing, min: 0, code: attribute-points, short: Not Bash, note: everything else}
    starting_copper:
      optional: true
      min: base_copper + 1 if level == 1 else 0
      max: base_copper + 6 if level == 1 else none
      code: starting-copper
      also: [copper]
      show_on: []
    hp: {label: Hit points, short: HP, note: at most, default: usual_hp, min: 1, max: 999, track: boxes}
  lists:
    knacks: {count: knacks, code: knack-count, note: "+{knack_bonus} when one fits", also: [knack, skills]}
  derived:
    hero: {is: hero_dice, label: Hero Dice, track: boxes, show_on: []}
    played: {is: sessions, label: Sessions, track: boxes, show_on: []}
    attack: {is: bashing + best_weapon, says: "+{attack}", show_on: [screen]}
    defend: {is: bashing + best_armour, says: "+{defend}", show_on: [screen]}
    slots: max(bashing + base_slots, 0)
    move: {is: "max(numbers.move - move_a_slot * overload, 0)", note: feet an action}
  workings:
    points: starting_points + level - 1
    usual_hp: max(base_hp + bashing + hp_a_level * (level - 1), 1)
    overload: max(slots_used - slots, 0)
    spent: gear_cost
    purse: starting_copper if given(starting_copper) else base_copper + 6
    copper: max(starting_copper - spent, 0) if level == 1 else none
  turn_order: not_bashing
  rolls:
    Attack:
      each: weapon
      roll: 2d6 + bashing + bonus
      aside: "{knack_aside}"
      note: Beat their DS; the excess is damage.
    Defend:
      best: armour
      roll: 2d6 + bashing + bonus
      aside: "{knack_aside}"
      note: Reach their DS, or take the shortfall.
    Bashing:
      roll: 2d6 + bashing
      note: Need {target}.
      chances: "{roll >= target}, or {roll + knack_bonus >= target} with a Knack."
    Not Bashing:
      roll: 2d6 + not_bashing - overload
      note: Need {target}.
      chances: "{roll >= target}, or {roll + knack_bonus >= target} with a Knack."
  checks:
    attribute-points:
      holds: bashing + not_bashing == points
      says: has Bashing {bashing} + Not Bashing {not_bashing} = {bashing + not_bashing} at level {level}
      mend: make them total {points}
      waiver: Attributes set by the GM
    hp:
      holds: hp == usual_hp
      says: has HP {hp}, but the rules give {usual_hp}
      mend: take out `hp`
      waiver: HP set by the GM
    gear-bonus:
      each: [weapon, armour]
      when: bonus != 0
      holds: bonus == bashing if exact_gear_bonus else bonus <= bashing
      says: cannot use {item} (+{bonus}) with Bashing {bashing}
      mend: "choose gear of {gear_limit} +{bashing}, or mark it `stowed: true`"
      waiver: May use heavier gear
    starting-copper:
      when: level == 1
      holds: spent <= purse
      says: has gear worth {spent} copper, and only {purse} to spend
      mend: "drop something, or mark it `found: true`"
      waiver: Purse set by the GM
    purse:
      severity: warning
      when: level != 1
      holds: not given(starting_copper)
      says: is level {level}, where `starting_copper` no longer counts
      mend: "take it out, and give what is there now, such as `money: {max(starting_copper - spent, 0)} copper`"
      waiver: Purse left to write in
    overloaded:
      severity: warning
      holds: overload == 0
      says: fills {slots_used} of {slots} slots, so has -{overload} on Not Bashing and moves {move} ft
      mend: "drop something, or give small things `size: 0`"
      waiver: Overloaded on purpose
      prints: >-
        Overloaded by {overload} slot(s): −{overload} on Not Bashing and {numbers.move - move} ft less movement,
        both counted above.
  purse:
    - "{copper} copper"
    - {when: level == 1 and spent == 0, says: "Roll {1d6 + base_copper} copper"}
    - {when: level == 1 and spent <= purse, says: "Roll {1d6 + base_copper} copper, less {spent} spent"}
  steps:
    Points: Split {starting_points + level - 1} between Bashing and Not Bashing.
    HP: "{base_hp + hp_a_level * (level - 1)} + Bashing. Move is {numbers.move}."
    Knacks: Any {knacks} skills that the GM agrees to. Make up a class to suit.
    Money: Roll {1d6 + base_copper} copper. {shopping}
    Savings: {when: level > 1 and not free_gear, says: Add any more that the GM allows.}
    Gear: A weapon’s or armour’s bonus must be {gear_limit} your Bashing.{gear_ruling} Ordinary things are free.†
  share: {points: points, among: [bashing, not_bashing]}
  random:
    starting_copper: 1d6 + base_copper if level == 1 else none

monster:
  stats:
    ds: {label: Defense score, short: DS, min: 0, max: 99}
    hp: {label: Hit points, short: HP, min: 1, max: 999, track: boxes}
  derived:
    hit_on: {is: ds + 1, says: "{hit_on}+", show_on: [card]}
  size: {by: hp, medium: 4, large: 10, huge: 20}
  stat_line: [ds, hp]
  from_old_school:  # for no Hit Dice or 1-1, and then for 1, 2, 3 and so on
    ds: pick(1 + hit_dice - runt, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15, 15, 15, 16)
    hp: pick(1 + hit_dice - runt, 3, 5, 8, 10, 14, 16, 18, 20, 22, 25, 25, 25, 25, 40)

rulings:
  poison: a Bashing Test
  death: a Bashing Test
  paralysis: a Bashing Test
  save: a Not Bashing Test
  damage: roll it as written

fight:
  pregen_deals: max(0, 2d6 + (pregen.attack + knacks_in_combat * knack_bonus - monster.ds))
  monster_deals: max(0, monster.ds - pregen.defend - knacks_in_combat * knack_bonus - 2d6)
  pregen_lasts: pregen.hp
  monster_lasts: monster.hp
  ally_deals: max(0, 2d6 + ally.ds - usual_roll - monster.ds)
  ally_takes: max(0, monster.ds - 2d6 - ally.ds + usual_roll)
  leaves_out: Hero Dice
  assumes: "{knack_forecast}"
  out_of_reach: without Hero Dice

tables:
  Odds:
    show_on: card
    for: {bonus: [0, 2, 4, 6, 8]}
    columns:
      Git adds: +{bonus}
      Hits it: "{2d6 + bonus > ds}"
      Is hurt: "{2d6 + bonus < ds}"
  Passing a test:
    icon: perspective-dice-five
    note: by Hero Dice spent
    for: {bonus: -2 to 8}
    across: {spent: 1 to hero_dice}
    columns:
      Bonus: +{bonus}
      No dice: "{2d6 + bonus >= target}"
      +{spent}d6: "{dice(2 + spent, 6) + bonus >= target}"
  Levels:
    icon: trophy
    for: {level: 1 to last_level}
    columns:
      Level: "{level}"
      Attribute points: "{starting_points + level - 1}"
      HP: "{base_hp + hp_a_level * (level - 1)} + Bashing"
  Fights:
    icon: crossed-swords
    note: no Hero Dice
    intro: Take the git’s attack or defend bonus from the DS, and find that row. Damage is the average for each roll.
    for: {gap: 1 to 13}
    columns:
      DS less bonus: "{gap}"
      Git hits: "{2d6 > gap}"
      Damage dealt: "{average(max(0, 2d6 - gap))}"
      Git is hurt: "{2d6 < gap}"
      Damage taken: "{average(max(0, gap - 2d6))}"
