format: 1
game: lamplighters
title: Lamplighters
numbers: {points: 5, base_grit: 6, target: 8}
pregen:
  stats:
    level: {default: 1, min: 1, max: 3}
    nerve: {min: 0, max: 6}
    wits: {label: Quick wits, min: 0, max: 6}
  lists:
    trades: {count: 2}
  derived:
    grit:
      is: base_grit + 2 * nerve
      track: boxes
    strike: nerve + best_weapon
    slots: 4 + nerve
  rolls:
    Strike: 2d6 + strike
    Sneak:
      roll: 2d6 + wits - max(0, slots_used - slots)
      note: Need {target}.
  checks:
    points:
      holds: nerve + wits == points + level - 1
      says: has Nerve {nerve} and Quick wits {wits}
      mend: make them total {points + level - 1}
  random:
    nerve: 1d4
    wits: points + level - 1 - nerve
monster:
  stats:
    threat: {min: 4, max: 16}
  derived:
    grit:
      is: threat - 3
      track: boxes
  from_old_school:
    threat: min(7 + hit_dice, 16)
fight:
  pregen_deals: 1d4 if 2d6 + pregen.strike > monster.threat else 0
  monster_deals: max(0, monster.threat - 2d6 - pregen.best_armour)
  pregen_lasts: pregen.grit
  monster_lasts: monster.grit
