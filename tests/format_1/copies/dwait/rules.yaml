# Adapted from "Don't Worry About It" 0.2, Puzzle Dungeon, CC BY-SA 4.0.
# Braces hold formulas, such as the names under `numbers` in game.yaml.
# A dagger follows each ruling of ours.
format: 1
rules:
  - id: opening
    title: Opening the game
    icon: speech-bubbles
    text: |
      1. Tell the players to say what they do, and to leave the rules to you.
      2. Hand out the pregens, each with some items.
      3. Have them write in any ordinary gear that they could carry.
      4. Last of all, have them name their characters.
  - id: stats
    title: Skill and Defense
    icon: helmet
    text: >
      **Skill** stands in for level and Hit Dice. Give the whole party the adventure’s level.

      **Defense** is ascending armour class less 10: leather {leather}, chain {chain}, plate {plate},
      and +{shield} for a shield.
  - id: when-to-roll
    title: When to roll
    icon: perspective-dice-five
    text: >
      Roll only for what talk cannot settle. Show the danger first, warn that the odds
      are poor, and let a scheme do better than a fair fight.

      Players roll, and **meeting the target** succeeds.† A 1 or a 20 is nothing special.†
  - id: rolls
    title: The four rolls
    icon: crossed-swords
    text: |
      Anything uncertain
      **d20 + Skill vs {target}**

      Attacking or swaying a creature
      **d20 + Skill vs {base_target} + its Defense or Skill**
      Use whichever is easier to picture: Defense for a knight, Skill for a ghost.

      Being attacked
      **d20 + Defense vs {base_target} + its Skill**

      Saving
      **d20 + Skill vs {base_target} + its Skill**
  - id: slams
    title: Slams
    icon: broken-bone
    text: |
      A hit is one slam. Giants and their like deal two. A condition is a slam too: *grappled*, *maimed*, *paralysed*.

      Write each slam down, and erase it when its cause ends. A character has as many lines as their Skill, and the slam that fills the last one kills.†

      If that last slam is a condition, it kills where that makes sense. Otherwise start a countdown, such as d4 rounds.
  - id: monsters
    title: Monsters from a module
    icon: monster-skull
    text: >
      Skill is whole Hit Dice: 3+1 is 3, 1−1 is 1, and under one die is 0.† A monster takes as many slams
      as its Skill, and at least one.† A drained level is a slam that does not clear during the one-shot.†

      An ally rolls as a character does, with its own Skill and Defense.†

  - id: time
    title: Time and light
    icon: torch
    panel: 2
    text: >
      A turn is {turn_minutes} minutes; a round is 10 seconds. Rest one turn in {rest_every}. A torch lasts
      {torch_turns} turns and a flask of lantern oil {lantern_turns}; both light {light_feet} ft.
  - id: exploring
    title: Exploring
    icon: footprint
    panel: 2
    text: >
      One turn searches 10 × 10 ft. A trap goes off 2 times in 6. For a door or a lock, roll Skill.
  - id: wandering
    title: Wandering monsters
    icon: wolf-howl
    panel: 2
    text: >
      **{wandering}.** Let the players know of each roll, so they learn that time costs.
      Monsters appear 2d6 × 10 ft away. Roll d6 for each side: on 1–2 it is surprised for a round.
  - id: reaction
    title: Reaction
    icon: speech-bubble
    panel: 2
    text: |
      | 2d6 | The monster |
      |---|---|
      | 2 | Attacks |
      | 3–5 | Is hostile |
      | 6–8 | Is uncertain |
      | 9–11 | Is indifferent, and may bargain |
      | 12 | Is friendly |
  - id: morale
    title: Morale
    icon: player-despair
    panel: 2
    text: >
      Roll 2d6 when a side loses its first, and again at half. **Above its morale**, it flees or
      surrenders. After two passes it fights on. Morale 2 never fights; 12 never checks.

  - id: sheet-rules
    title: How to play
    show_on: [sheet]
    text: Say what you do, and roll only when the GM asks. The dice are against you; a good scheme needs none.

  - id: bookmark-try
    title: Try something
    icon: perspective-dice-five
    show_on: [bookmark]
    text: "**d20 + Skill vs {target}**"
  - id: bookmark-attack
    title: Attack or sway
    icon: broadsword
    show_on: [bookmark]
    text: |
      **d20 + Skill**
      vs {base_target} + their Defense or Skill
  - id: bookmark-defend
    title: Defend
    icon: shield
    show_on: [bookmark]
    text: |
      **d20 + Defense**
      vs {base_target} + their Skill
  - id: bookmark-save
    title: Save
    icon: aura
    show_on: [bookmark]
    text: |
      **d20 + Skill**
      vs {base_target} + their Skill
  - id: bookmark-slams
    title: Slams
    icon: broken-bone
    show_on: [bookmark]
    text: >
      Hits and conditions are slams. Write each down, and erase it once its cause is gone. When your
      slams equal your Skill, you are dead or dying.†
  - id: bookmark-stats
    title: Skill and Defense
    icon: helmet
    show_on: [bookmark]
    text: Skill is your level. Defense is leather {leather}, chain {chain} or plate {plate}; a shield adds {shield}.
