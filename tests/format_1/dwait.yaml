# A frozen example of format 1. Never edit it: every later release must open it.
format: 1
system: dwait
packet: {title: Frozen DWAIt, level: 3, include: [sheets, cards]}
pregens:
  - {class: Knight, gear: [Plate mail, Shield, {name: Chain, stowed: true}]}
  - {name: "007", skill: 4, defence: 3, waive: party-skill}
bestiary:
  - name: Ice Wight
    skill: 5
    defense: 4
    slams: 6
    slams_per_hit: 2
    morale: 11
    attacks: [{name: Touch, slams: 1, text: Numbs.}]
  - {name: Mist, skill: 0, attacks: Chills.}
