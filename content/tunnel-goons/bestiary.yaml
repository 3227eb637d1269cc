# These are ours. Any of the classics, such as a Troll, can be named as well.
format: 1
bestiary:
  - name: Tunnel Rat
    ds: 5
    icon: rat
    tagline: Knows a quicker way
    wants: Your lunch, and then your other lunch.
    trick: Leads you to something worse, and waits for the leftovers.

  - name: Candle Thief
    ds: 7
    icon: candle-fire
    tagline: A moth the size of a hat
    wants: Every flame that you are carrying.
    trick: When it wins a roll, it takes a light as well.

  - name: Goblin
    ds: 8
    icon: goblin-head
    tagline: Lives here, actually
    wants: To see your permit.
    trick: Will swap any item for one that it stole from the last lot.

  - name: Walking Mushroom
    ds: 8
    icon: super-mushroom
    tagline: In no hurry
    wants: Somewhere damp to settle. You look damp.
    trick: A blow lets out spores, and everyone near tells the truth for a while.

  - name: Lost Miner
    ds: 9
    icon: skeleton
    tagline: Nobody told him about the collapse
    wants: To hear the whistle for the end of the shift.
    trick: Knocks three times before a roof comes down.

  - name: Claim Jumper
    ds: 10
    icon: bandit
    tagline: Was here first, as of now
    wants: Whatever you find, once you have carried it up.
    trick: Has already cut your rope half through.

  - name: Drip
    ds: 10
    icon: gloop
    tagline: That is not water
    wants: To get to the lowest place, through whatever is in the way.
    trick: Dissolves one item that was used against it.

  - name: Mole Knight
    ds: 12
    icon: knight-helmet
    tagline: Blind, and very formal
    wants: A duel, by the rules, in the dark.
    trick: Cannot find anyone who keeps perfectly still.

  - name: Stone Grandmother
    ds: 13
    icon: rock-golem
    tagline: Holding up the ceiling
    wants: Someone to take over for five minutes.
    trick: As her DS falls, so does the roof.

  - name: The Great Worm
    ds: 16
    icon: worm-mouth
    tagline: It made the tunnels
    wants: To go straight on.
    trick: Whoever is swallowed finds a camp inside, and a fire going.
