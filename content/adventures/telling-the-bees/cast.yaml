gear:
  - name: Annis’s smoker
    icon: incense
    notes: A dented tin bellows. Its smoke calms every bee in a room for one turn.
    charges: 3
    gm_notes: It smells of her. The Queen will follow whoever holds it.
  - name: House key
    icon: key
    notes: Iron, as long as a hand, and worn bright at the end from knocking on hives.
    gm_notes: Three knocks with it make any bee stop and listen.
  - name: Barrow honey
    icon: honeycomb
    copies: 2
    notes: Nearly black, and faintly warm. One spoonful erases a slam.
    charges: 2
    gm_notes: The eater hums for a day, and cannot hide. Bees take them for kin.

bestiary:
  - name: Col Thorne
    skill: 1
    morale: 5
    icon: farmer
    tagline: Was going to get round to it
    wants: For this to be mended without anyone learning why it happened.
    trick: Cries when cornered, and means it. He could still make a keeper.
  - name: Marl
    based_on: Bandit
    icon: bandit
    skill: 3
    tagline: One eye swollen shut
    wants: Her brother back, and then a profit.
    trick: Holds a lit flask over whatever you care about.
  - name: Waxwork
    based_on: Skeleton
    skill: 3
    icon: candle
    tagline: Old bones, freshly dipped
    wants: The sleepers left in peace.
    trick: Blades stick in it. Heat makes it slump.
  - name: Guard Bee
    skill: 4
    defense: 4
    slams: 2
    morale: 9
    size: small
    tagline: Grieving, and does not know it
    wants: To know whether you are a friend.
    trick: Dies if it stings, and so warns you twice.
    attacks:
      - {name: Sting, text: "The slam is *swollen*."}
  - name: Old Honey
    skill: 8
    defense: 2
    slams: 12
    slams_per_hit: 2
    morale: 12
    icon: dripping-honey
    tagline: Keeps everything
    wants: Something warm to hold.
    trick: Cold stops it dead.
    attacks:
      - {name: Embrace, text: "The slam is *stuck*, until you are pulled out."}
  - name: King Orrec
    based_on: Wight
    icon: dread-skull
    skill: 7
    slams_per_hit: 2
    tagline: Evicted
    wants: His crown, his tomb and someone to rule.
  - name: The Queen
    skill: 9
    defense: 4
    slams_per_hit: 2
    morale: 11
    image: skep.svg
    tagline: Has not slept in nine days
    wants: For Annis to wake up.
    trick: Her hum puts out every flame in the room.

pregens:
  - class: Village Constable
    icon: lantern-flame
    gear: [Chain, Shield, Club, Lantern, List of the eight who are missing]
    hook: You sat up on watch all last night, and they took the baker from the chair beside you.
    bond: You have arrested the Orchard Thief every autumn for twelve years.
    gm_notes: The baker saw the Constable asleep, and will keep quiet about it.
  - class: Orchard Thief
    icon: apple
    gear: [Leather, Sling, Rope, Sack, Ladder that folds to the size of a book]
    hook: Annis always left the gate unlatched for you, and pretended that she had not.
    bond: You leave pears on the Chandler’s step, and have never said why.
    gm_notes: Marl once ran with the Thief, and owes a favour.
  - class: Chandler
    icon: candle
    gear: [Leather, Dagger, Candle x6, Tinderbox, Knife that is always warm]
    hook: You bought her wax for thirty years, and you owe for the last three.
    bond: You think that the Dancing Master is a fraud, and have never missed a lesson.
    gm_notes: The warm knife frees a sleeper at once, and draws Old Honey.
  - class: Dancing Master
    icon: shoe-prints
    gear: [Sword, Chalk, Pocket fiddle, Shoes that make no sound unless you wish it]
    hook: Your best pupil was carried off in the middle of a dream about the gavotte.
    bond: The Old Soldier is the only natural dancer that you have ever met, and will not hear of it.
    gm_notes: Gets a second puzzled repeat on the dancing floor.
  - class: Old Soldier
    icon: helmet
    gear: [Plate, Polearm, Flask of oil, Bundle of letters to the families of the fallen]
    hook: You have broken this kind of news forty times. Somebody who knows how should do it.
    bond: The Hedge Priest sat with you through a bad winter, and neither of you mentions it.
    gm_notes: King Orrec takes the Soldier for a general, and offers a commission.
  - class: Hedge Priest
    icon: ankh
    gear: [Leather, Staff, Holy water, Bell, Annis’s smoker]
    hook: You read the service over her coffin, and you did think that it seemed light.
    bond: You know what the Village Constable is ashamed of, and think it rather small.
    gm_notes: The Priest’s stole is dark blue. By candlelight it might pass for black.
