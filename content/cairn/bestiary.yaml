# These are ours. Any of the classics, such as a Troll, can be named as well.
format: 1
bestiary:
  - name: Thorn Imp
    hp: 2
    str: 6
    dex: 15
    wil: 8
    icon: imp
    attacks: Barbed twig (d4)
    tagline: Knee-high, and keeping count
    wants: A button from everyone who passes.
    trick: Swaps the signposts behind you.

  - name: Toll Keeper
    hp: 4
    armour: 1
    str: 12
    wil: 9
    icon: bandit
    attacks: Spear (d8)
    tagline: The bridge fell years ago
    wants: Two gold, or some news.
    trick: Knows the one safe ford, and tells only those who paid.

  - name: Moss Hound
    hp: 5
    str: 11
    dex: 14
    wil: 7
    icon: wolf-head
    attacks: Bite (d8)
    tagline: A green stone, until it yawns
    wants: A master who will stay put.
    trick: Its first bite from hiding is enhanced.

  - name: Drowned Bellringer
    hp: 3
    str: 13
    dex: 6
    wil: 14
    icon: ringing-bell
    attacks: Clapper (d6)
    tagline: Still calling the village home
    wants: Someone to answer.
    trick: When it tolls, pass a WIL save or take a Fatigue.

  - name: Lantern Moth
    hp: 4
    str: 5
    dex: 16
    icon: butterfly
    attacks: Burning dust (d6)
    tagline: The light between the trees
    wants: To lead you somewhere warm, where it lays.
    trick: Attacks by anyone who has looked at it are impaired.

  - name: Charcoal Widow
    hp: 6
    str: 8
    dex: 11
    wil: 16
    icon: witch-face
    attacks: Hot poker (d6)
    tagline: Her kiln has never gone out
    wants: Wood from one tree that she cannot go near.
    trick: Mends any wound, and keeps the scar for herself.

  - name: Antlered Knight
    hp: 8
    armour: 2
    str: 15
    dex: 12
    wil: 14
    icon: stag-head
    attacks: Long sword (d10)
    tagline: Sworn to a lord who is now an oak
    wants: To be relieved of his post.
    trick: Must accept any challenge that is properly worded.

  - name: Walking Barrow
    hp: 12
    armour: 3
    str: 18
    dex: 3
    wil: 12
    icon: rock-golem
    attacks: Falling lintel (d12)
    tagline: Moves a field’s width every night
    wants: The cup that was taken out of it.
    trick: Whoever takes critical damage is swallowed, and laid out with honours.
