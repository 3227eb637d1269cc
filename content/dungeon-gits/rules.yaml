# Braces hold formulas, such as the names under `numbers` in game.yaml.
# A dagger follows each ruling of ours.
format: 1
rules:
  - id: tests
    title: Tests
    icon: perspective-dice-five
    text: >
      Players make every roll, and only when failing would matter.

      **2d6 + attribute + Knack + items**

      A total of **{target} or more** succeeds. *Bashing* is for strength and all fighting;
      *Not Bashing* is for the rest. A Knack that fits adds +{knack_bonus}; only one counts.†
  - id: hero-dice
    title: Hero Dice
    icon: clover
    text: >
      A natural 12 is a *Crucial Success*, in a fight or out of one, and earns a Hero Die. You can
      hold {hero_dice}. A natural 2 costs you one, if you have one. Neither decides the roll.†

      Spend any number on a roll: each adds a d6.† Read naturals on the usual two dice.† Gits start with none.†
  - id: turns
    title: Turns
    icon: hourglass
    text: >
      Players go first, highest Not Bashing first, and settle ties among themselves. Then the enemies
      go, in any order the GM likes.

      A turn is **one action**: an attack, a stunt, using an item, or a move of {move} ft.
  - id: attacking
    title: Attacking
    icon: crossed-swords
    text: >
      **2d6 + Bashing + weapon{combat_knack}**

      Every point **over** the enemy’s defense score (DS) is 1 damage, so a tie does nothing. One weapon a roll.†
      {knacks_in_a_fight}
  - id: defending
    title: Defending
    icon: shield
    text: >
      **2d6 + Bashing + armour{combat_knack}**

      **Equalling** the DS is enough. Fall short, and the shortfall is the damage. Only your best armour counts.†

  - id: allies
    title: Allies
    icon: double-team
    text: A monster on the party’s side attacks and defends as a git does, with **2d6 + its DS − {usual_roll}**.†
  - id: down
    title: Going down
    icon: tombstone
    text: At 0 HP a git or a monster is *down*.† What that means, and how anyone heals, is up to the GM.
  - id: characters
    title: Making a git
    icon: hood
    text: |
      1. Split {starting_points} points between Bashing and Not Bashing. Neither goes below 0.
      2. HP is {base_hp} + Bashing.
      3. Pick {knacks} Knacks: any skills that the GM agrees to.
      4. Roll 1d6 + {base_copper} copper, and shop.
      5. Choose a name, and make up a class that suits the stats and Knacks.
  - id: gear
    title: Weapons and armour
    icon: anvil
    text: >
      Each costs {copper_a_bonus} copper for every point of its bonus. To use one, its bonus must be
      {gear_limit} your Bashing.{gear_ruling} Anything else can be carried stowed, for no bonus.†
  - id: backpack
    title: The backpack
    icon: ammo-bag
    text: >
      It has **Bashing + {base_slots} slots**. Anything over fist size fills 1; over leg size, 2.
      What you wear counts.†

      Each slot over is −1 on Not Bashing rolls and −{move_a_slot} ft of movement.
  - id: levels
    title: Levels
    icon: trophy
    text: >
      Every {sessions} sessions bring a level: one attribute point, and +{hp_a_level} maximum HP.†
      Level {last_level} is the last.

  - id: sheet-rules
    title: How to play
    show_on: [sheet]
    text: >
      One action a turn: move, attack, use an item or try a stunt. Highest Not Bashing goes first.
      Double six earns a Hero Die and double one costs one; spend them for +1d6 each.† Each slot over is
      −1 Not Bashing and −{move_a_slot} ft. At 0 HP you are down.† {knacks_in_a_fight}
      Every {sessions} sessions, gain a level (up to {last_level}): one attribute point and +{hp_a_level} HP.†

  - id: bookmark-test
    title: Try something
    icon: perspective-dice-five
    show_on: [bookmark]
    text: |
      **2d6 + attribute vs {target}**
      Add items, and +{knack_bonus} for a Knack.
  - id: bookmark-attack
    title: Attack
    icon: crossed-swords
    show_on: [bookmark]
    text: |
      **2d6 + Bashing + weapon{combat_knack}**
      Beat their defense score. The excess is damage.
  - id: bookmark-defend
    title: Defend
    icon: shield
    show_on: [bookmark]
    text: |
      **2d6 + Bashing + armour{combat_knack}**
      Reach their defense score, or take the shortfall.
  - id: bookmark-turn
    title: Your turn
    icon: hourglass
    show_on: [bookmark]
    text: Highest Not Bashing first. Attack, stunt, use an item, or move {move} ft.
  - id: bookmark-hero-dice
    title: Hero Dice
    icon: clover
    show_on: [bookmark]
    text: Double six earns one (hold {hero_dice}); double one costs one. Spend them for +1d6 each.†
  - id: bookmark-backpack
    title: Backpack
    icon: ammo-bag
    show_on: [bookmark]
    text: Bashing + {base_slots} slots. Each one over is −1 Not Bashing and −{move_a_slot} ft.
