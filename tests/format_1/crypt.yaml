system: dwait
encounters:
  - {key: 1, name: Stair, at: [0, 0], size: 30x20, exits: [up outside, east 2 (locked)]}
  - {key: 2, name: Font, at: [6, -1], size: 40, shape: round, exits: [{to: 3, direction: down, note: slimy}]}
  - {key: 3, name: Sump, shape: cave, floor: The drains}
handouts:
  - {title: A plan, map: The drains}
