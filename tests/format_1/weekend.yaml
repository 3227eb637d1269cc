format: 1
system: dwait
packet: {title: Three Tables, players: [2, 1, 2], backs: by-hand, back_order: reversed, include: [sheets, cards]}
pregens: [{class: Knight}, {class: Thief}]
bestiary: [Goblin]
