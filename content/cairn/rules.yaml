# Adapted from Cairn (first edition), by Yochai Gal, CC BY-SA 4.0.
# Braces hold formulas, such as the names under `numbers` in game.yaml. A dagger follows each ruling of ours.
format: 1
rules:
  - id: saves
    title: Saves
    icon: perspective-dice-five
    text: >
      **Roll d20, equal to or under STR, DEX or WIL.** A 1 always passes, and a 20 always fails.
  - id: turns
    title: A round
    icon: hourglass
    text: >
      In the first round, whoever passes a **DEX save** acts before the enemy. A turn is a move of {move} ft and an action.
  - id: attacks
    title: Attacks
    icon: crossed-swords
    text: |
      **Every attack hits.** Roll the weapon’s die, take off the target’s Armour, and take the rest from HP.

      - Of several attackers on one foe, only the highest die counts.
      - An **impaired** attack rolls d{impaired}, and an **enhanced** one d{enhanced}.
      - Armour is never more than {most_armour}.
  - id: wounds
    title: Past 0 HP
    icon: broken-heart
    text: |
      Exactly 0 HP leaves a **scar**. Damage past that comes off STR, and calls for a **STR save**. To fail it is **critical damage**: out of the fight, and dead within the hour unless aided.

      At 0, STR is death, DEX paralysis and WIL delirium.
  - id: rest
    title: Healing
    icon: campfire
    text: A short rest restores HP. Abilities take a week, and a healer.
  - id: inventory
    title: Inventory
    icon: ammo-bag
    text: >
      There are {base_slots} slots, and a **bulky** thing takes {bulky}. With all of them full, HP is 0, and no more can be carried.
      Each **Fatigue** takes a slot. Casting from a spellbook adds one.
  - id: morale
    title: Morale
    icon: footprint
    text: >
      Enemies make a **WIL save** to go on fighting: at their first casualty, and when half are down. A lone foe makes it at 0 HP.
  - id: reaction
    title: Reaction
    icon: speech-bubbles
    text: |
      | 2d6 | They are |
      |---|---|
      | 2 | Hostile |
      | 3–5 | Wary |
      | 6–8 | Curious |
      | 9–11 | Kind |
      | 12 | Helpful |
  - id: characters
    title: Making a character
    icon: quill-ink
    text: |
      1. Roll 3d6 for each of STR, DEX and WIL, and 1d6 for Hit Protection (HP).
      2. Take rations, a torch and 3d6 gold; a weapon, a piece of expedition gear, a tool and a trinket.
      3. Roll d20 for armour: 1–3 none, 4–14 brigandine, 15–19 chainmail, 20 plate.
      4. Choose a name, and a trade for a background. There are no levels or classes.
  - id: modules
    title: From a module
    icon: book
    text: |
      - **HP** is {base_hp} + Hit Dice.†
      - **Armour** is 1, 2 or 3 from ascending AC 12, 14 or 16.†
      - **STR** is {usual_ability} + Hit Dice, to {top_str} at most, and **DEX** is {usual_ability}.†
      - **WIL** is 1½ × morale, rounded down; with none, {usual_ability}.†
      - An **attack** rolls the die nearest to its mean, from d4 to d12.†
      - **Saves** are STR against poison and death, DEX against wands and breath, and WIL against spells.†

  - id: sheet-rules
    title: How to play
    show_on: [sheet]
    text: >
      On a save, 1 always passes and 20 always fails. Damage, less your Armour, comes off HP. Exactly 0 leaves a scar. The rest
      comes off STR: then pass a STR save, or you are out of the fight and dying. A short rest restores HP. A Fatigue takes a slot,
      and with all {base_slots} full your HP is 0.

  - id: bookmark-save
    title: Save
    icon: perspective-dice-five
    show_on: [bookmark]
    text: |
      **d20, equal to or under**
      STR, DEX or WIL. A 1 always passes; a 20 always fails.
  - id: bookmark-turn
    title: Your turn
    icon: hourglass
    show_on: [bookmark]
    text: Move {move} ft, and act. In the first round, a DEX save goes before the enemy.
  - id: bookmark-attack
    title: Attack
    icon: crossed-swords
    show_on: [bookmark]
    text: |
      **Weapon’s die − Armour**
      It always hits. Impaired, d{impaired}; enhanced, d{enhanced}.
  - id: bookmark-wounds
    title: Past 0 HP
    icon: broken-heart
    show_on: [bookmark]
    text: The rest comes off STR. Pass a STR save, or you are down and dying.
  - id: bookmark-rest
    title: Rest
    icon: campfire
    show_on: [bookmark]
    text: A short one restores HP.
  - id: bookmark-inventory
    title: Inventory
    icon: ammo-bag
    show_on: [bookmark]
    text: Bulky things take {bulky} slots, and a Fatigue 1. All {base_slots} full is 0 HP.
