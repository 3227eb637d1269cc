format: 1
system: cairn
words: {Inventory: Pack, "{used} of {count} slots": "{used}/{count}"}
pregens:
  - {name: Wat, str: 12, dex: 9, wil: 14, hp: 3, gold: 5, gear: [Helmet, "Rapier (d8)", {name: Maul, die: d10, size: bulky}]}
bestiary:
  - {name: Boar, hp: 7, armour: 1, str: 13, attacks: "Tusks (d8)"}
generator:
  starting_kit: {Pet: {1-5: nothing, 6: Ferret}}
