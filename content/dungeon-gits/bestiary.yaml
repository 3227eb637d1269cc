format: 1
bestiary:
  # The seven published monsters. Their names and numbers are Scott Malthouse's; the words are ours.
  - name: Goblin
    ds: 6
    hp: 3
    icon: goblin-head
    tagline: Small, sharp and underpaid
    wants: Anything shiny, and to be somewhere else when the bill comes.
    trick: Surrenders loudly while a cousin goes through your backpack.

  - name: Skeleton
    ds: 7
    hp: 5
    icon: skeleton
    tagline: Still on duty
    wants: To be told by someone in authority that the shift is over.
    trick: Its dropped hand carries on alone, tying bootlaces together.

  - name: Orc
    ds: 8
    hp: 8
    icon: orc-head
    tagline: Has heard what you said about orcs
    wants: A fight worth retelling, with witnesses.
    trick: Calls out the biggest git for single combat, and expects the rest to hold the coats.

  - name: Giant
    ds: 9
    hp: 10
    icon: giant
    tagline: Mostly knees, from down here
    wants: A quiet sit-down and boots that fit.
    trick: Picks up whatever you are hiding behind, to see what is under it.

  - name: Ogre
    ds: 10
    hp: 14
    icon: ogre
    tagline: Means well, until lunch
    wants: A chair that will take his weight.
    trick: Picks up the smallest git and uses it as a club.

  - name: Dragon
    ds: 15
    hp: 25
    icon: dragon
    tagline: Knows the hoard to the copper
    wants: One particular spoon, missing these ninety years.
    trick: Asks a polite question while slowly breathing in.

  - name: Titan
    ds: 16
    hp: 40
    icon: atlas
    tagline: Was a hill until a moment ago
    wants: Five more centuries of sleep.
    trick: Turns over, and the floor becomes a wall.

  # Our own, which their cards say.
  - name: Cellar Rat
    ds: 5
    hp: 2
    icon: rat
    tagline: The size of a terrier, with worse manners
    wants: Your lunch, and then the bag that it came in.
    trick: Bolts into a hole with one small thing that you need.
    credit: A printgen monster.

  - name: Attack Goose
    ds: 7
    hp: 3
    icon: goose
    tagline: Fears no god
    wants: This corridor. All of it.
    trick: Honks when hurt, and everything on this floor comes to look.
    credit: A printgen monster.

  - name: Toll Gnome
    ds: 6
    hp: 4
    icon: bad-gnome
    tagline: Has a form for that
    wants: Two copper a head, and exact change.
    trick: Pulls a lever. It is never the same trapdoor twice.
    credit: A printgen monster.

  - name: Bog Slime
    ds: 5
    hp: 12
    icon: slime
    tagline: Slow, damp and affectionate
    wants: To hug something made of metal.
    trick: A weapon that hits it sticks fast until someone passes a Bashing test.
    credit: A printgen monster.

  - name: Apprentice Cultist
    ds: 7
    hp: 4
    icon: cowled
    tagline: The robe is borrowed
    wants: A good reference from the high priest.
    trick: Starts a chant that he half remembers. Something small and cross turns up.
    credit: A printgen monster.

  - name: Bandit
    ds: 8
    hp: 6
    icon: bandit
    tagline: Between honest jobs
    wants: Your money, with as little exercise as possible.
    trick: Claims that twenty archers are hidden nearby. There is one, and she is eight.
    credit: A printgen monster.

  - name: Pantry Spider
    ds: 8
    hp: 7
    icon: hanging-spider
    tagline: Labels everything that it wraps
    wants: A full larder by winter.
    trick: Reels in the last git in the line. Test Not Bashing to notice in time.
    credit: A printgen monster.

  - name: Hungry Chest
    ds: 9
    hp: 9
    icon: mimic-chest
    tagline: Too good to be true
    wants: To be opened by someone with plump arms.
    trick: Swallows a weapon, and will trade it back only for meat.
    credit: A printgen monster.

  - name: Tax Wraith
    ds: 10
    hp: 6
    icon: haunting
    tagline: Both of life’s certainties
    wants: A tenth of all that you have found, with receipts.
    trick: Drifts through walls, but must stop to count any spilled coins.
    credit: A printgen monster.

  - name: Bridge Troll
    ds: 10
    hp: 18
    icon: troll
    tagline: Lost the bridge, kept the attitude
    wants: Something to live under, and a riddle that nobody has heard.
    trick: Regains 2 HP each turn while its feet are wet.
    credit: A printgen monster.

  - name: Rival Adventurer
    ds: 9
    hp: 13
    icon: swordwoman
    tagline: Better teeth than yours
    wants: Your treasure, and the credit for it.
    trick: Lets you go first, with a bow, through every trapped door.
    credit: A printgen monster.

  - name: Empty Armour
    ds: 11
    hp: 12
    icon: breastplate
    tagline: Nobody home
    wants: Someone to wear it. For ever.
    trick: Springs open and tries to close round the nearest git.
    credit: A printgen monster.

  - name: Moat Serpent
    ds: 12
    hp: 20
    icon: sea-serpent
    tagline: Outgrew the job
    wants: A bigger moat, ideally the sea.
    trick: Drags a git under, then lets go to see what the others will offer.
    credit: A printgen monster.
