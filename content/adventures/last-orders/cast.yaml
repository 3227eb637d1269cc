gear:
  - name: Founder’s Mallet
    based_on: Dagger
    icon: flat-hammer
    notes: One tap opens any barrel, cask or keg. A second tap seals it again, as good as new.
    gm_notes: It also works on the Hungry Chest, and mends a leak in Margaret.
  - name: True deed
    size: 0
    icon: scroll-unfurled
    notes: Grants the Drowned Duck to the Stotts for ever, “from the chimney to as far down as it goes”.
    gm_notes: Gorm cannot read, and will need to hear it from someone he trusts.
  - name: Sobering salts
    size: 0
    icon: corked-tube
    notes: One sniff makes any creature stone-cold sober, and sorry.
    charges: 3
    gm_notes: A sober Dennis is mortified, and will do any favour to have it forgotten.

bestiary:
  - name: Widow Stott
    npc: true
    icon: beer
    tagline: Has heard every excuse
    wants: Big Margaret in the yard by dusk, unopened.
    trick: Knows each git’s bar bill to the copper, and each git’s mother.
  - name: Mr Quill
    based_on: Toll Gnome
    icon: bad-gnome
    tagline: Estate agent to the gullible
    wants: To be gone before anyone compares paperwork.
  - name: Shop Steward Nib
    based_on: Goblin
    ds: 12
    hp: 12
    icon: goblin
    tagline: Point of order
    wants: Three of the five demands, in front of witnesses.
    trick: Calls a vote in mid-fight. Everyone stops, gits too, until it is counted.
  - name: Dennis the Beer Eel
    based_on: Moat Serpent
    icon: eel
    ds: 13
    hp: 12
    tagline: You are his best friend, you are
    wants: The sea. Failing that, a hug.
    trick: Coils round a git and tells it about his life. A Bashing test gets free.
  - name: Gorm
    based_on: Ogre
    icon: ogre
    ds: 14
    hp: 10
    tagline: Mine host
    wants: One regular, who has a usual.
    attacks:
      - {name: Service, text: Slides a git down the whole length of the bar.}
      - {name: Closing time, text: "At half HP he rings the bell, and everyone must put something down."}
    trick: Stops to serve anyone who orders politely.
  - name: Gorm’s Cousin
    size: large
    based_on: Ogre
    icon: ogre
    ds: 12
    hp: 6
    tagline: Was promised a free drink
    wants: To sit down.
    trick: Goes home in a huff at 0 HP, taking his stool.
  - name: Founder
    based_on: Skeleton
    icon: skeleton
    ds: 11
    hp: 6
    tagline: Has been dry for two hundred years
    wants: The audit to end, and then a half of mild.
  - Cellar Rat

pregens:
  - name: Dorcas Flitch
    class: Tavern Bouncer
    icon: beer
    bashing: 3
    not_bashing: 1
    knacks: [Looming, Throwing people, Remembering faces]
    gear: [Shortsword, Chain, Manacles, List of everyone who is barred]
    money: 4 copper
    hook: Something got into the cellar on your shift, and you would like a word with it.
    bond: You have thrown Ned Whelk out eleven times, and would miss him if he stayed out.
    gm_notes: She let Gorm in. He said that he was with the band.
  - name: Ned Whelk
    class: Banned Minstrel
    icon: ocarina
    bashing: 1
    not_bashing: 3
    knacks: [Rude songs, Lullabies, Dodging thrown things]
    gear: [Sling, Lute with three strings, Wedding invitation (not yours)]
    money: 1 copper
    hook: Your bar bill has its own shelf. This is the first offer that did not involve your legs.
    bond: You are writing a ballad about Big Hob Marrow, and it needs a tragic ending.
    gm_notes: Dennis knows all of his songs, and joins in.
  - name: Big Hob Marrow
    class: Drayman
    icon: muscle-fat
    bashing: 4
    not_bashing: 0
    hp: 20
    waive: [hp]
    knacks: [Rolling barrels, Drinking contests, Calming animals]
    gear: [Shortsword, Hide, Rope, Crowbar, Nosebag of oats]
    money: 6 copper
    hook: Your grandfather delivered Big Margaret. You have always thought of her as an aunt.
    bond: You believe whatever Lavinia Quibble says, because of the long words.
    gm_notes: He has 3 HP more than the rules give, from years of being rolled on.
  - name: Lavinia Quibble
    class: Struck-Off Lawyer
    icon: scroll-unfurled
    bashing: 1
    not_bashing: 3
    knacks: [Finding loopholes, Spotting forgeries, Looking official]
    gear: [Dagger, Ink and quill, Lantern, Wig of tremendous authority]
    money: 8 copper
    hook: You hear that there is a property dispute downstairs, with nobody yet billing for it.
    bond: You once defended Brother Tench. He got only four years more than he would have.
    gm_notes: Mr Quill was her clerk, and learned it all from her.
  - name: Brother Tench
    class: Lapsed Friar
    icon: candle
    bashing: 2
    not_bashing: 2
    knacks: [Brewing, Undead etiquette, Inspiring guilt]
    gear: [Shortsword, Hide, Holy symbol, Sobering salts, Torch x2]
    money: 2 copper
    hook: You lost your faith, but a forty-year-old ale might bring it back.
    bond: You are teaching Pip Earwig right from wrong, using yourself as the example.
    gm_notes: The founders take him for their chaplain, and want a sermon.
  - name: Pip Earwig
    class: Pot Washer
    icon: cat
    bashing: 2
    not_bashing: 2
    knacks: [Squeezing through, Goblin slang, Swimming]
    gear:
      - Bow
      - Soap
      - Stale loaf
      - {name: Very grippy socks, bonus: 1, helps: climbing}
    money: 3 copper
    hook: You have not been paid since spring either, and you think that the goblins have a point.
    bond: You want to be Dorcas Flitch when you grow up. You are thirty-one.
    gm_notes: Nib will offer Pip a union card, and a vote.
