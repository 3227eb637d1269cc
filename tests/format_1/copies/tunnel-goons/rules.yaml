# Adapted from Tunnel Goons, by Nate Treme, CC BY 4.0.
# Braces hold formulas, such as the names under `numbers` in game.yaml. A dagger follows each ruling of ours.
format: 1
rules:
  - id: rolls
    title: Rolling
    icon: perspective-dice-five
    text: >
      **2d6 + class score + 1 for each item that helps**

      The total must **meet** the Difficulty Score (DS): {easy} is easy, {moderate} is moderate and {hard} is hard.
  - id: classes
    title: The class scores
    icon: hood
    text: |
      **Brute** is for force: hitting, heaving and holding on.
      **Skulker** is for stealth, speed and a steady hand.
      **Erudite** is for knowing, noticing and talking.
  - id: danger
    title: Danger
    icon: crossed-swords
    text: >
      Where someone could be hurt, **the gap between the roll and the DS is damage**, and whoever lost takes it.
      So one roll settles both blows.
  - id: creatures
    title: Creatures
    icon: monster-skull
    text: >
      A creature’s DS is also its health. Damage lowers it, so a wounded creature is easier to beat.
  - id: inventory
    title: Inventory
    icon: ammo-bag
    text: >
      A goon carries as many items as their Inventory score. **Each item over is −1** on Brute and Skulker rolls.
  - id: characters
    title: Making a goon
    icon: quill-ink
    text: |
      1. Share {points} points among Brute, Skulker and Erudite.
      2. Health is {base_health}, and the Inventory score is {base_slots}.
      3. Choose {starting_items} items, and a name.
  - id: levels
    title: Levels
    icon: trophy
    text: >
      Each level gives one class point, and one point of either Health or Inventory.
      A pregen takes Health, unless you say otherwise.†

  - id: modules
    title: From a module
    icon: book
    panel: 2
    text: |
      An old-school monster’s DS is {base_ds} + its Hit Dice, and {top_ds} at most.†

      | Hit Dice | DS | Such as |
      |---|---|---|
      | ½ | {min(base_ds, top_ds)} | Giant rat |
      | 1 | {min(base_ds + 1, top_ds)} | Bandit |
      | 2 | {min(base_ds + 2, top_ds)} | Ghoul |
      | 4 | {min(base_ds + 4, top_ds)} | Ogre |
      | 6 | {min(base_ds + 6, top_ds)} | Troll |

      A save is a roll of whichever class score fits, against the creature’s DS, or {moderate} for a trap.†

  - id: sheet-rules
    title: How to play
    show_on: [sheet]
    text: >
      Add 1 for each item that helps, and meet the Difficulty Score: {easy} is easy, {moderate} moderate, {hard} hard. In danger, whoever loses takes
      the gap as damage. Each item over your Inventory is −1 on Brute and Skulker rolls. A goon starts with
      {starting_items} items.

  - id: bookmark-roll
    title: Try something
    icon: perspective-dice-five
    show_on: [bookmark]
    text: |
      **2d6 + class score**
      Add 1 for each item that helps, and meet the DS.
  - id: bookmark-ds
    title: Difficulty Score
    icon: targeted
    show_on: [bookmark]
    text: Easy **{easy}**, moderate **{moderate}**, hard **{hard}**.
  - id: bookmark-classes
    title: Class scores
    icon: hood
    show_on: [bookmark]
    text: |
      **Brute** for force.
      **Skulker** for stealth and speed.
      **Erudite** for wits and lore.
  - id: bookmark-danger
    title: Danger
    icon: crossed-swords
    show_on: [bookmark]
    text: The gap between roll and DS is damage, to whoever lost. A creature’s DS is its health, too.
  - id: bookmark-inventory
    title: Inventory
    icon: ammo-bag
    show_on: [bookmark]
    text: Each item over your score is −1 on Brute and Skulker rolls.
  - id: bookmark-level
    title: A new level
    icon: trophy
    show_on: [bookmark]
    text: One class point, and one point of Health or Inventory.
