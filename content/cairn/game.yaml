# Adapted from Cairn (first edition), by Yochai Gal, CC BY-SA 4.0.
# docs/games.md explains each key. A dagger (†) follows each ruling of ours.
format: 1
game: cairn
title: Cairn
credit: Adapted from Cairn, by Yochai Gal, CC BY-SA 4.0.
accent: "#3f5a2a"
icon: stone-pile
motto: Tread lightly.
intro: Ask, plan and use your gear. A save is for when that is not enough.
dice:
  - A d20 for each player ({players}), a d4, d8, d10 and d12, and three d6
  - A d20 for each player, a d4, d8, d10 and d12, and three d6
words: {GM: Warden, GM only: Warden only, Class: Background, bonuses added: while unhurt, add yours in: by your scores}

numbers:
  base_slots: 10
  bulky: 2
  most_armour: 3
  move: 40
  unarmed: 4  # these three are the sides of a die
  impaired: 4
  enhanced: 12
  usual_ability: 10
  base_hp: 3  # of an old-school monster
  top_str: 18

gear:
  title: Inventory
  money: [gold, gold pieces, gp]
  sizes: {bulky: bulky}
  footnote: Armour adds up, but is never more than {most_armour}. With no weapon, roll d{unarmed}.
  kinds:
    weapon: {die: unarmed}
    armour: {says: "Armour {bonus}", size: bulky}
    shield: {says: "+{bonus} Armour", bonus: 1}  # a helmet and a gambeson too

pregen:
  stats:
    str: {label: STR, min: 3, max: 18, code: ability-range, note: strength, track: boxes, also: [strength]}
    dex: {label: DEX, min: 3, max: 18, code: ability-range, note: dexterity, also: [dexterity]}
    wil: {label: WIL, min: 3, max: 18, code: ability-range, note: willpower, also: [willpower, will]}
    hp: {label: HP, min: 1, max: 999, note: Hit Protection, track: boxes, also: [hit protection]}
    gold: {optional: true, min: 0, show_on: []}
  derived:
    armour: {is: "min(best_armour + total_shield, most_armour)", note: off each hit}
    slots: base_slots
  rolls:
    STR save: {roll: d20 <= str, chances: "Passes {d20 <= min(max(str, 1), 19)} of the time."}
    DEX save: {roll: d20 <= dex, chances: "Passes {d20 <= min(max(dex, 1), 19)} of the time."}
    WIL save: {roll: d20 <= wil, chances: "Passes {d20 <= min(max(wil, 1), 19)} of the time."}
    Attack: {each: weapon, roll: "dice(1, die)", note: "It always hits. Take off their Armour."}
  checks:
    too-much:
      holds: slots_used <= slots
      says: fills {slots_used} of {slots} slots
      mend: drop something, since no more can be carried
      waiver: Carries more than is allowed
    weapon-bonus:
      severity: warning
      each: [weapon]
      holds: bonus == 0
      says: has {item} with a bonus, which is in no roll
      mend: give it a larger `die`
      waiver: Has a weapon with a bonus
    full:
      severity: warning
      holds: slots_used != slots
      says: has every slot full, and so has 0 HP
      mend: drop something
      waiver: Fully laden on purpose
      prints: Every slot is full, so your HP is 0 until you drop something.
  purse:
    - "{gold} gold"
    - Roll {3d6} gold
  steps:
    Abilities: Roll {3d6} for each of STR, DEX and WIL.
    HP: Roll {1d6}.
    Gear: Rations, a torch and {3d6} gold; then a weapon, a piece of expedition gear, a tool and a trinket.
    Armour: "On a d20: 1–3 none, 4–14 brigandine (1), 15–19 chainmail (2), 20 plate (3). Each is bulky."
    Background: Choose a trade, and a name.
  random: {str: 3d6, dex: 3d6, wil: 3d6, hp: 1d6, gold: 3d6}

monster:
  stats:
    hp: {label: HP, min: 0, max: 999, track: boxes}
    armour: {default: 0, min: 0, max: most_armour}
    str: {label: STR, default: usual_ability, min: 0, max: 99, track: boxes}
    dex: {label: DEX, default: usual_ability, min: 0, max: 99}
    wil: {label: WIL, default: usual_ability, min: 0, max: 99}
  attacks:
    die:
      short: Deals
      says: d{die}
      optional: true
      min: 2
      max: 100
      from_old_school: none if damage == 0 else max(4, min(2 * damage, 12))  # the die nearest to its mean
  size: {by: hp, medium: 4, large: 7, huge: 12}
  from_old_school:
    hp: base_hp + hit_dice
    armour: max(0, min((armour_class - 10) / 2, most_armour))
    str: min(usual_ability + hit_dice, top_str)
    wil: 3 * morale / 2 if given(morale) else usual_ability

rulings:
  poison: a STR save
  death: a STR save
  wands: a DEX save
  breath: a DEX save
  spells: a WIL save
  save: a save of whichever ability fits
  damage: roll it as written

tables:
  Passing a save:
    icon: perspective-dice-five
    for: {score: [4, 6, 8, 10, 12, 14, 16, 18]}
    columns: {Ability: "{score}", Passes: "{d20 <= score}"}
  Damage:
    icon: crossed-swords
    intro: The average, against Armour of 0 to {most_armour}.
    for: {sides: [4, 6, 8, 10, 12]}
    across: {armour: 0 to most_armour}
    columns:
      Die: d{sides}
      "{armour}": "{average(max(0, dice(1, sides) - armour))}"
