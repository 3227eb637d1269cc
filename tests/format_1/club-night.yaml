format: 1
system: dungeon-gits
packet:
  fillable: true
  club: {name: Peak Players, text: Fridays at six., logo: peak.svg, url: "https://example.org/peak"}
gear:
  - {name: Snow globe, charges: 3, notes: Starts a blizzard.}
pregens:
  - {name: Ada, bashing: 2, not_bashing: 1, knacks: [Sneak, Climb, Lie], gear: [Dagger, Snow globe]}
bestiary:
  - {name: Yeti, ds: 9, hp: 14, attacks: [{name: Hug, text: Ribs creak.}]}
encounters:
  - name: The col
    monsters: {Yeti: 1, Goblin: 1 per 2 players}
    allies: {Orc: 1 per player}
    bystanders: 2 Skeletons
    treasure: [9 copper, Snow globe]
