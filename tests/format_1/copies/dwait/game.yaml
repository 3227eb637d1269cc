# Adapted from "Don't Worry About It" 0.2, Puzzle Dungeon, CC BY-SA 4.0.
# docs/games.md explains each key. A dagger (†) follows each ruling of ours.
format: 1
game: dwait
title: Don’t Worry About It
credit: Adapted from “Don’t Worry About It” 0.2, Puzzle Dungeon, CC BY-SA 4.0.
long_credit: >-
  Adapted from “Don’t Worry About It” 0.2, Puzzle Dungeon, CC BY-SA 4.0.
  Slams come from Mikey Hamm’s Slugblaster.
accent: "#12525e"
icon: torch
motto: Say what you do.
intro: The GM says when to roll. A good scheme needs no dice. Meet the number to succeed.†
dice:
  - A d20 for each player ({players}), and 2d6 and a d4 for you
  - A d20 for each player, and 2d6 and a d4 for you

numbers:
  target: 16
  base_target: 10
  leather: 2  # gear.yaml takes its bonuses from these four
  chain: 4
  plate: 6
  shield: 1
  wandering: 1 in 6, every second turn
  turn_minutes: 10
  rest_every: 6
  torch_turns: 6
  lantern_turns: 24
  light_feet: 30

turns:
  minutes: turn_minutes
  rest_every: rest_every
  wandering: "{wandering}"
  lights: {Torches: torch_turns, Flasks of lantern oil: lantern_turns}

gear:
  note: Write in any ordinary thing you could carry.
  kinds:
    weapon: {}
    armour: {says: "Defense {bonus}"}
    shield: {says: "Defense +{bonus}", bonus: shield}

pregen:
  level: skill
  named: false
  stats:
    skill: {default: 1, min: 1, max: 99, code: skill-range, note: for nearly everything, also: [level, lvl, hd]}
    defense: {default: worn, min: -99, max: 99, note: when attacked, also: [ac, def]}
  derived:
    slams:
      is: max(skill, 1)
      note: the last one kills†
      track: lines
      track_note: as many as your Skill; write them in, and erase them when they end
  workings:
    worn: best_armour + best_shield
  rolls:
    Try something: {roll: d20 + skill, note: "Meet {target}."}
    Attack or sway: {roll: d20 + skill, note: "Meet {base_target} + their Defense or Skill."}
    Armed attack: {roll: d20 + skill + bonus, best: weapon, when: best_weapon != 0, note: "It adds {bonus} to hit."}
    Defend: {roll: d20 + defense, note: "Meet {base_target} + their Skill, or take a slam."}
    Save: {roll: d20 + skill, note: "Meet {base_target} + their Skill."}
  checks:
    party-skill:
      severity: warning
      when: skill >= 1
      holds: skill == party_level
      says: has Skill {skill}, where the party has {party_level}
      mend: give everyone the adventure's level
      waiver: Skill differs from the party’s on purpose
    defense:
      severity: warning
      when: count_armour + count_shield > 0
      holds: defense == worn
      says: has Defense {defense}, but the armour listed gives {worn}
      mend: take out `defense`
      waiver: Defense set by the GM
    armour-stack:
      severity: warning
      holds: count_armour <= 1 and count_shield <= 1
      says: has more than one armour, or more than one shield
      mend: "only the best counts, so mark the rest `stowed: true`"
      waiver: Carries spare armour
  steps:
    Skill: The adventure’s level.
    Defense: Leather {leather}, chain {chain} or plate {plate}; a shield adds {shield}.
  spare_lists: [knacks]  # format 1 lets an adventure's generator have these

monster:
  stats:
    skill: {min: 0, max: 99, also: [level, lvl, hd]}
    defense: {optional: true, min: -99, max: 99, also: [ac, def], show_on: [card, book]}
    slams: {default: "max(skill, 1)", min: 1, max: 999, unit: slam, track: lines, show_on: [book, screen]}
    slams_per_hit: {default: 1, min: 0, max: 99, show_on: []}
    morale: {optional: true, min: 2, max: 12}
  attacks:  # numbers that each attack has
    slams:
      short: Deals
      unit: slam
      default: slams_per_hit
      min: 0
      max: 99
      from_old_school: none if giant or damage == 0 else 2 if damage >= 9 else 1
  derived:
    to_hit: {is: base_target + guard, label: Hit or sway it, short: Hit it}
    by_skill: {is: base_target + skill if defense != skill else none, label: or by Skill, show_on: [card]}
    to_defend: {is: base_target + skill, label: Defend or save, short: Defend}
  workings:
    guard: defense if given(defense) else skill
  size: {by: skill, medium: 1, large: 4, huge: 8}
  from_old_school:
    skill: hit_dice
    defense: armour_class - 10
    slams_per_hit: 2 if given(hit_dice) and (giant or damage >= 9) else 1
    morale: morale

rulings:
  save: d20 + Skill, {base_target + skill if given(skill) else target} or more
  damage: "{2 if damage >= 9 else 1} slam(s)"
  drain: a slam that does not clear during the one-shot

fight:
  pregen_deals: 1 if d20 >= monster.to_hit - pregen.skill - pregen.best_weapon else 0
  monster_deals: monster.attack.slams if d20 < monster.to_defend - pregen.defense else 0
  pregen_lasts: pregen.slams
  monster_lasts: monster.slams
  ally_deals: ally.attack.slams if d20 + ally.skill >= monster.to_hit else 0
  ally_takes: monster.attack.slams if d20 + ally.guard < monster.to_defend else 0
  leaves_out: special attacks
  out_of_reach: on any roll

tables:
  Odds:
    icon: perspective-dice-five
    note: d20 + bonus
    for: {goal: base_target to base_target + 10}
    across: {bonus: 0 to 6}
    columns:
      Target: "{goal}"
      +{bonus}: "{d20 >= goal - bonus}"
  Armour class to Defense:
    icon: shield
    for: {defense: 0 to 11}
    columns:
      Defense: "{defense}"
      Descending AC†: "{9 - defense}"
      Ascending AC: "{10 + defense}"
      Basic Fantasy†: "{11 + defense}"
