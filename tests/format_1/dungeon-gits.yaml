# A frozen example of format 1. Never edit it: every later release must open it.
format: 1
system: dungeon-gits
packet:
  title: Frozen Gits
  gm: The GM
  pitch: A *cold* open.
  level: 2
  players: 2
  runs: 2
  accent: "#204060"
  css: look.css
  language: en-GB
  exclude: [sign-up]
  paper: a4
  card_size: 63x88mm
  bookmark_size: 2x7in
  sheet_size: full
  screen_layout: portrait
  backs: duplex
  flip: short
  back_offset: 1,-0.5
  bleed: 2mm
  ink_saver: false
  large_print: false
  impose: true
  format: pdf
  dpi: 150
house_rules: [knacks_in_combat]
gear:
  - {name: Ice pick, based_on: Dagger, aliases: [Pick], cost: 12, notes: Drips., gm_notes: Melts at noon., copies: 2}
  - {name: Crampons, kind: item, bonus: 1, helps: climbing, size: 0, icon: boot-stomp}
pregens:
  - name: No
    class: Sledder
    level: 1
    bashing: 2
    Not Bashing: 1
    knacks: Sliding, Shivering, Lying
    starting_copper: 15
    hp: 13
    waive: [hp]
    gear: [Pick, Crampons, Torch x2, {name: Plate, stowed: true, found: true}]
    money: a button
    hook: You are lost.
    bond: You owe the Yodeller.
    notes: Hates soup.
    gm_notes: Is a snowman.
    icon: snowflake
  - {class: Yodeller, bashing: 3, not_bashing: 1, knacks: [A, B, C], gear: "Short sword, Chain mail", image: peak.svg}
bestiary:
  - Goblin
  - {name: Orc, hp: 9}
  - {name: Yeti, based_on: Ogre, ds: 9, tagline: Shy, wants: Boots., trick: Hides., notes: Large., copies: 2, credit: Ours.}
  - {name: Guide, npc: true, image: peak.svg}
rules:
  - {id: cold, title: Cold, text: "Reach {target} or freeze.", show_on: [sheet, screen], panel: 3, icon: snowflake}
  - {id: levels, show_on: []}
encounters:
  - {key: 1, name: The col, read_aloud: Wind., notes: Steep., treasure: Snow., image: peak.svg, monsters: {Yeti: 1, Skeleton: 1d4}}
gm_pages:
  - {title: The mountain, text: It is tall., image: peak.svg}
handouts:
  - {title: A postcard, text: Wish you were here., copies: 2}
roll_tables:
  - {title: Weather, die: 2d6, rows: {2-7: Sleet, 8-12: Hail}, show_on: screen}
  - {title: Tracks, rows: [Hare, Fox]}
generator:
  replace: [hooks]
  classes: [{name: Skater, icon: snowflake, gear: [Dagger], knacks: [Twirling], favours: not_bashing}]
  first_names: [Frosty]
  last_names: [Flake]
  knacks: [Thawing]
  possessions: [Carrot]
  hooks: [It was warm when you set out.]
  bonds: ["You share a scarf with {other}."]
