# Prices follow from the bonus, so none is given here.
format: 1
system: dungeon-gits
gear:
  - {name: Dagger, kind: weapon, bonus: 1, size: 1, icon: plain-dagger}
  - {name: Sling, kind: weapon, bonus: 1, size: 1, icon: targeted}
  - {name: Shortsword, kind: weapon, bonus: 2, size: 1, icon: broadsword}
  - {name: Bow, kind: weapon, bonus: 2, size: 1, icon: archer, aliases: [Shortbow]}
  - {name: Longsword, kind: weapon, bonus: 3, size: 2, icon: relic-blade}
  - {name: Longbow, kind: weapon, bonus: 3, size: 2, icon: archer}
  - {name: Hide, kind: armour, bonus: 1, size: 2, icon: vest, aliases: [Hide armour, Leather armour]}
  - {name: Chain, kind: armour, bonus: 2, size: 2, icon: vest, aliases: [Chain mail, Chain armour, Chain mail armour]}
  - {name: Plate, kind: armour, bonus: 3, size: 2, icon: knight-helmet, aliases: [Plate mail, Plate armour, Plate mail armour, Full plate]}

  # The game counts only what is bigger than a fist.
  - {name: Chalk, size: 0}
  - {name: Coin, size: 0}
  - {name: Dice, size: 0}
  - {name: Key, size: 0}
  - {name: Ring, size: 0}
  - {name: String, size: 0}
  - {name: Whistle, size: 0}
  # Other plain items stay free and of size 1, so that adding one here changes nobody's sheet.
  - Bedroll
  - Bell
  - Blanket
  - Bucket
  - Candle
  - Cheese
  - Chisel
  - Cooking pot
  - Crowbar
  - Fishing line
  - Flask of oil
  - Flour
  - Garlic
  - Grappling hook
  - Hammer
  - Holy symbol
  - Holy water
  - Ink and quill
  - Iron spikes
  - Lantern
  - Lard
  - Lockpicks
  - Manacles
  - Marbles
  - Mirror
  - Net
  - Pickaxe
  - Pole
  - Rations
  - Rope
  - Sack
  - Saw
  - Shield
  - Shovel
  - Soap
  - Tinderbox
  - Torch
  - Waterskin
  - Wine
