format: 1
system: dungeon-gits

packet:
  title: Last Orders at the Drowned Duck
  pitch: >
    The duke’s wedding is at dusk. The wedding ale is in the cellar. So, since Tuesday, are a goblin
    strike, several dead brewers and an ogre who believes that he has bought a pub. Six gits with
    unpaid bar bills have been volunteered.
  author: the printgen developers
  image: sign.svg
  credits: This adventure is under CC BY-SA 4.0.
  look: woodcut
  level: 2
  players: 6
  runs: 2
  minutes: 210
  club:
    name: The Gorm Arms Games Club
    text: A sample club. Put your own here, with when and where it meets.
    logo: sign.svg
    url: https://example.org/club

gm_pages:
  - title: What is going on
    text: |
      **Big Margaret** is a barrel of forty-year-old ale, as tall as a pony and promised to the duke. If she is not in the yard by dusk, **Widow Stott** loses the inn. She will tear up the party’s bar bills and pay 30 copper each.

      A gnome has sold the cellar to an ogre, [[Gorm]], on a forged deed. Gorm wants only to be a landlord. He hired goblins as staff and pays them in compliments, so they are on strike. The noise has woken the inn’s founders. Nobody down here is evil, and everybody wants something.

      ## The clock
      It is four hours to dusk. Each room takes about half an hour of the gits’ time, as does any rest, which restores 1d6 HP. Ring a glass each hour, and roll on [[Trouble below]]. A git who is down gets up with 1 HP after the fight, smelling of beer.

      ## Getting her out
      Margaret needs three gits to roll, and will not go up the stairs. The hoist in room [[2]] reaches the yard, but only the goblins can work it. The stream in room [[4]] would float her to the duck pond. Rolling her through trouble is a Bashing test; on the third failure she springs a leak: [ ] [ ] [ ]

      ## At the table
      Open with the widow, and end with the wedding. If time is short, the stream sweeps the party from room 4 straight to room [[6]]. End by asking each player what their git says in the toast.
  - title: Light
    level: 2
    text: The cellars are dark but for rooms 3 and 6. The secret door is behind the founder’s tomb.

encounters:
  - key: 1
    name: The foot of the stairs
    summary: Quill takes a toll. He forged the deed.
    read_aloud: >
      Somebody has built a toll gate across the bottom step. A gnome in a peaked cap is asleep behind it.
      His geese are not.
    notes: >
      **Mr Quill** wants two copper a head. He forged Gorm’s deed, and the practice copies are under his
      cushion. He waves through anyone who looks like an inspector, and confesses to anyone who mentions
      prison. The geese can be bought with bread. His lever drops one git down a chute into room 4.
    monsters: {Attack Goose: 1d4+1}
    bystanders: Mr Quill
    treasure: 14 copper in tolls, and three drafts of the deed with the widow’s name spelt three ways.
    exits: [up outside (stairs), east 2, south 4 (one-way chute)]
  - key: 2
    name: The barrel store
    summary: The hoist is the way out for Margaret.
    read_aloud: >
      Racks of barrels rise into the dark, each neatly wrapped in web and labelled. Daylight falls down a
      shaft onto a great iron hoist. Under it sits a chest marked FREE.
    notes: >
      The hoist has nine levers and a sign: UNION OPERATORS ONLY. The spiders have taken over the stock-keeping
      and attack only those who disturb the order of it. They will trade the way to room 6 for a new word to
      put on a label. The chest is just what it looks like. Pulling a rack down (Bashing test) does 1d6 damage to all under it.
    monsters: {Pantry Spider: 4, Hungry Chest: 1}
    treasure: [Shortsword, The last cellarman’s hat (both in the chest)]
    exits: [south 3, east 5 (door)]
  - key: 3
    name: The picket line
    summary: Meet three demands, and they work the hoist.
    read_aloud: >
      Goblins are walking in a small circle round a brazier, chanting. One stands on a crate. “Are you,”
      she asks, “management?”
    notes: >
      Give out [[Our Demands]]. **Nib** lets nobody cross to room 6. Meet any three demands, or swear
      convincingly to put them to Gorm, and the goblins will work the hoist. Call them lazy and they fight,
      until half are down and a motion to flee is carried. They are frightened of room 5, and will say why.
    monsters: {Goblin: 1 per player, Shop Steward Nib: 1}
    treasure: The strike fund, which is 9 copper and a turnip.
    exits: [west 4, south 6 (door)]
  - key: 4
    name: The mash room
    summary: Dennis wants a hug. The gate leads out.
    read_aloud: >
      The floor is waist deep in old beer. A stream runs in at one wall and out under a rusted gate.
      Something long turns over in the froth, and hiccups.
    notes: >
      **Dennis** came up the stream as an elver, and is now too fat to leave. He is a maudlin drunk who
      only wants a hug, and does not know his strength. Singing sends him to sleep. Raising the gate takes
      two Bashing successes, frees him, and opens a way to the duck pond; he will gladly tow a barrel. Anyone
      who swallows the water rolls on [[One sip]].
    monsters: {Dennis the Beer Eel: 1, Bog Slime: 1}
    treasure: Forty years of dropped change, 2d6 copper for each half hour of groping.
    exits: [south outside (portcullis)]
    shape: cave
    size: 50x40
  - key: 5
    name: The founders’ snug
    summary: Seven copper buys the true deed.
    spare: true
    read_aloud: >
      Skeletons in aprons sit round a tomb, holding empty mugs. A grey figure with a ledger is asking them,
      not for the first time, about the year of the great frost.
    notes: >
      The founders cannot rest until the audit ends, and the wraith cannot end it while the books are
      **7 copper** short. Pay it, find the slip (Not Bashing test), or report a juicier fraud, such as Mr Quill’s.
      Then **Old Mother Stott** hands over the true deed and shows the passage to room 6. Rob the tomb, and all
      of them rise.
    monsters: {Founder: 4, Tax Wraith: 1}
    treasure: [True deed, Founder’s Mallet]
    exits: [south-west 3, south 6 (secret)]
    shape: round
  - key: 6
    name: The Gorm Arms
    summary: Three rounds until Margaret is broached.
    minutes: 35
    read_aloud: >
      A door has been laid across two kegs. Behind it an ogre in a tiny apron is polishing a bucket. Behind
      him stands the biggest barrel that you have ever seen. “Customers!” he breathes, and picks up a tap and a hammer.
    notes: >
      Gorm will broach Margaret in their honour in **three rounds**, unless he is distracted. Shown that his deed
      is false, he weeps, and then wants Mr Quill. He gives up the barrel for a real job (the widow needs a
      doorman), for a seat at the wedding, or if he loses a drinking contest: three Bashing successes before two
      failures, with [[One sip]] each round. Laugh at his pub, and he and his cousins throw you out.
    monsters: {Gorm: 1, Gorm’s Cousin: 2}
    treasure: Big Margaret, and a tip jar holding one button.

handouts:
  - {title: The landlady’s plan of the cellars, map: true}
  - title: Our Demands
    text: |
      *From the Amalgamated Cellar Goblins, to Whom It May Frighten*

      1. Wages. In money. “Well done” is not money.
      2. A hat each.
      3. Somebody to have a word with the eel.
      4. The dead people next door to keep it down.
      5. Not to be used for wiping the bar.

      Until then **NO HOIST**. We mean it. We have a brazier.
    image: banner.svg

roll_tables:
  - title: Trouble below
    die: d6
    wandering: each hour
    rows:
      - Widow Stott shouts the time down the stairs, with a remark about each git.
      - 1d6 cellar rats go by with the party’s lunch.
      - A goblin with a leaflet wants just five minutes.
      - The duke’s taster comes down to check on the ale, and must be kept from seeing anything.
      - A keg bursts. Test Not Bashing, or be washed into the last room.
      - Mr Quill arrives to sell the party the room that they are standing in.
  - title: One sip
    die: 2d6
    show_on: screen
    rows:
      2: You see the future. It is the floor. Lose a turn.
      3-5: You must tell the nearest creature what you really think of it.
      6-8: You hiccup at the next quiet moment.
      9-11: You love everybody. +1 on your next test to make a friend.
      12: Glorious. Take a Hero Die.
