# Tunnel Goons, whole. Change anything: `printgen check` on this folder says if it still holds together.
# A dagger (†) follows each ruling of ours.
format: 1
game: tunnel-goons
title: Tunnel Goons
credit: Adapted from Tunnel Goons, by Nate Treme, CC BY 4.0.
accent: "#2f5d34"
icon: mine-wagon
motto: Bring the right thing.

numbers: {points: 3, base_health: 10, base_slots: 8, starting_items: 3,
          easy: 8, moderate: 10, hard: 12, base_ds: 7, top_ds: 16}

gear: {title: Inventory, kinds: [item], starts_with: starting_items}

pregen:
  stats:  # what the GM gives
    level: {default: 1, min: 1}
    brute: {min: 0, note: force}
    skulker: {min: 0, note: stealth and speed}
    erudite: {min: 0, note: wits and lore}
    extra_slots: {default: 0, min: 0, max: level - 1, label: Inventory gains, show_on: []}  # in place of Health
  derived:  # what follows from that
    health: {is: base_health + level - 1 - extra_slots, note: at most, track: boxes}
    slots: base_slots + extra_slots
  workings:  # likewise, but never printed
    overload: max(0, slots_used - slots)
  rolls:
    Brute:
      roll: 2d6 + brute - overload
      chances: &odds "With no item: easy {roll >= easy}, moderate {roll >= moderate}, hard {roll >= hard}."
    Skulker: {roll: 2d6 + skulker - overload, chances: *odds}
    Erudite: {roll: 2d6 + erudite, chances: *odds}
  checks:
    points:
      holds: brute + skulker + erudite == points + level - 1
      says: has {brute + skulker + erudite} class point(s) at level {level}
      mend: make Brute, Skulker and Erudite total {points + level - 1}
  share: {points: points + level - 1, among: [brute, skulker, erudite]}  # for random pregens

monster:
  stats:
    ds: {label: Difficulty Score, short: DS, min: 1, track: boxes, track_note: Each box ticked lowers its DS by 1.}
  size: {by: ds, medium: 8, large: 11, huge: 14}
  stat_line: [ds]
  from_old_school:
    ds: min(base_ds + hit_dice, top_ds)

rulings: {save: "a roll of whichever class score fits, against DS {ds if given(ds) else moderate}"}

tables:
  Your chances:
    icon: targeted
    note: by bonus
    for: {ds: easy - 3 to top_ds}
    across: {bonus: 0 to 4}
    columns: {DS: "{ds}", "+{bonus}": "{2d6 + bonus >= ds}"}
