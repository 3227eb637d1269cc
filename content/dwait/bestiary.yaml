format: 1
bestiary:
  - name: Bandit
    skill: 1
    defense: 3
    morale: 8
    icon: bandit
    tagline: Would rather be farming
    wants: A toll, and no trouble.
    trick: One talks while the rest get behind you.

  - name: Basilisk
    skill: 6
    defense: 5
    morale: 9
    icon: chameleon-glyph
    tagline: Keeps a sculpture garden
    wants: A warm rock, and not to be stared at.
    trick: Cannot bear its own reflection.
    attacks:
      - name: Gaze
        text: Save, or take the slam *turning to stone*.

  - name: Black Pudding
    skill: 10
    defense: 3
    morale: 12
    slams_per_hit: 2
    icon: gooey-daemon
    tagline: The floor is moving
    wants: Wood, metal and meat, in any order.
    trick: Blades split it in two. Only fire harms it.

  - name: Bugbear
    skill: 3
    defense: 4
    morale: 9
    icon: sasquatch
    tagline: Far too quiet for its size
    wants: To see your face when you turn round.
    trick: Takes the last in line without a sound.

  - name: Cockatrice
    skill: 5
    defense: 3
    morale: 7
    icon: rooster
    tagline: A hen with a grudge
    wants: To guard an egg that will never hatch.
    trick: Flees from a cock’s crow, even a bad one.
    attacks:
      - name: Peck
        text: Save, or take the slam *turning to stone*.

  - name: Gargoyle
    skill: 4
    defense: 4
    morale: 11
    icon: gargoyle
    tagline: Was that there before?
    wants: Gossip. It has faced one wall for ages.
    trick: Ordinary weapons only chip it.

  - name: Gelatinous Cube
    skill: 4
    defense: 1
    morale: 12
    icon: ice-cube
    tagline: A very clean corridor
    wants: To finish its round.
    trick: Looks like coins hanging in the air.
    attacks:
      - name: Touch
        text: A failed save makes the slam *paralysed*.

  - name: Ghoul
    skill: 2
    defense: 3
    morale: 9
    icon: half-dead
    tagline: Never misses a funeral
    wants: You, after a week or so.
    trick: Drags off the fallen instead of fighting on.
    attacks:
      - name: Claws
        text: A failed save makes the slam *paralysed*.

  - name: Giant Rat
    skill: 0
    defense: 2
    morale: 8
    icon: rat
    tagline: There is never just one
    wants: Your rations, then your boots.
    trick: Will not cross a line of fire.
    attacks:
      - name: Bite
        text: Save, or the slam is *feverish*.

  - name: Giant Spider
    skill: 3
    defense: 3
    morale: 8
    icon: hanging-spider
    tagline: Felt you come in
    wants: A larder that keeps still.
    trick: Waits above the door, not behind it.
    attacks:
      - name: Bite
        text: Save, or the slam is *poisoned*.

  - name: Gnoll
    skill: 2
    defense: 4
    morale: 8
    icon: hyena-head
    tagline: Laughs at the wrong moments
    wants: An easy meal that someone else has caught.
    trick: Calls for help in the voice of its last victim.

  - name: Goblin
    skill: 1
    defense: 3
    morale: 7
    icon: goblin-head
    tagline: Knows a short cut
    wants: A better boss, or to be one.
    trick: Runs away, over the pit that it knows about.

  - name: Grey Ooze
    skill: 3
    defense: 1
    morale: 12
    slams_per_hit: 2
    icon: dripping-goo
    tagline: Wet stone, until it is not
    wants: Metal. The flesh is incidental.
    trick: Eats through armour in a turn. Fire and cold do nothing.

  - name: Harpy
    skill: 3
    defense: 2
    morale: 7
    icon: harpy
    tagline: A lovely voice, from a distance
    wants: An audience that stays to the end.
    trick: Sings from the far side of a drop.
    attacks:
      - name: Song
        text: Save, or take the slam *enthralled*.

  - name: Hill Giant
    skill: 8
    defense: 5
    morale: 8
    slams_per_hit: 2
    icon: giant
    tagline: Counts sheep by the mouthful
    wants: Supper, and not to be laughed at.
    trick: Throws boulders, and then whoever is nearest.

  - name: Hobgoblin
    skill: 1
    defense: 3
    morale: 8
    icon: brutal-helm
    tagline: Has read the manual
    wants: Orders, in writing.
    trick: Locks shields in a doorway and sends for more.

  - name: Hydra
    skill: 5
    defense: 4
    morale: 9
    icon: hydra
    tagline: Of several minds about you
    wants: Each head wants to eat first.
    trick: Attacks once for each head. A good blow takes one off.

  - name: Kobold
    skill: 0
    defense: 2
    morale: 6
    icon: horned-reptile
    tagline: Built all this
    wants: To be left alone with its tunnels.
    trick: Never fights in a room that it has not prepared.

  - name: Lizard Folk
    skill: 2
    defense: 4
    morale: 12
    icon: lizardman
    tagline: Patient as a log
    wants: Its eggs back, and the marsh undrained.
    trick: Tips the boat first.

  - name: Medusa
    skill: 4
    defense: 1
    morale: 8
    icon: medusa-head
    tagline: Veiled, and tired of it
    wants: One conversation, face to face.
    trick: Her gaze petrifies, and a mirror turns it back on her.
    attacks:
      - name: Gaze
        text: Save, or take the slam *turning to stone*.

  - name: Minotaur
    skill: 6
    defense: 3
    morale: 12
    icon: minotaur
    tagline: Has never been lost
    wants: To be shown the way out.
    trick: Charges down straight corridors, and corners badly.

  - name: Mummy
    skill: 5
    defense: 6
    morale: 12
    icon: mummy-head
    tagline: Was promised eternity
    wants: Its grave goods, to the last bead.
    trick: Only fire and magic harm it.
    attacks:
      - name: Touch
        text: The slam is *rotting*, until a curse is lifted.

  - name: Ogre
    skill: 4
    defense: 4
    morale: 10
    icon: ogre
    tagline: Carries a sack; the sack complains
    wants: More than it has.
    trick: Takes a bribe, then forgets that it did.

  - name: Orc
    skill: 1
    defense: 3
    morale: 8
    icon: orc-head
    tagline: Paid by the ear
    wants: Back pay, and shade from the sun.
    trick: Loses heart the moment its leader falls.

  - name: Owl Bear
    skill: 5
    defense: 4
    morale: 9
    slams_per_hit: 2
    icon: owl
    tagline: The worst of both
    wants: Everything out of its territory.
    trick: Hears a heartbeat through a door, and hugs what it finds.

  - name: Red Dragon
    skill: 10
    defense: 10
    morale: 10
    slams_per_hit: 2
    icon: dragon
    tagline: Has counted it all twice
    wants: Tribute, and to be asked about itself.
    trick: Cannot resist correcting a wrong fact.
    attacks:
      - name: Breath
        text: Everyone in front of it saves.

  - name: Rust Monster
    skill: 5
    defense: 7
    morale: 7
    slams_per_hit: 0
    icon: alien-bug
    tagline: Delighted to meet your sword
    wants: Iron, the finer the better.
    trick: Will follow a trail of nails anywhere.
    attacks:
      - name: Feelers
        text: One metal thing crumbles to rust.

  - name: Skeleton
    skill: 1
    defense: 2
    morale: 12
    icon: skeleton
    tagline: Obeys its last order
    wants: To finish a task that ended long ago.
    trick: Ignores anyone in the old livery.

  - name: Stirge
    skill: 1
    defense: 2
    morale: 9
    icon: swamp-bat
    tagline: A pint-sized thirst
    wants: One full meal.
    trick: Once fed, it is too fat to fly.
    attacks:
      - name: Beak
        text: The slam is *latched on*, until it is pulled off.

  - name: Troll
    skill: 6
    defense: 5
    morale: 10
    icon: troll
    tagline: Gets better
    wants: To eat, and to hear its name said nicely.
    trick: Erases a slam each round, but for fire and acid.

  - name: Wight
    skill: 3
    defense: 4
    morale: 12
    icon: dread-skull
    tagline: Still thinks that it rules here
    wants: Subjects, warm or cold.
    trick: Only silver and magic harm it.
    attacks:
      - name: Touch
        text: The slam is *withered*, until sunrise.

  - name: Wolf
    skill: 2
    defense: 2
    morale: 8
    icon: wolf-head
    tagline: The one you see is the decoy
    wants: The slowest of you.
    trick: Stops for dropped food.

  - name: Zombie
    skill: 2
    defense: 1
    morale: 12
    icon: shambling-zombie
    tagline: In no hurry
    wants: To get where you are.
    trick: Always acts last, and never stops.
