format: 1
system: dwait

packet:
  title: Telling the Bees
  pitch: >
    When a beekeeper dies, someone must tell the bees. Nobody did. Now they have carried her into the old
    barrow, and each night they come back for one more sleeping villager to keep her company. You have
    until dawn to break the news.
  author: the printgen developers
  image: skep.svg
  credits: This adventure is under CC BY-SA 4.0.
  level: 3
  players: 6
  runs: 2

gm_pages:
  - title: What is going on
    text: |
      **Annis Thorne** kept bees for sixty years, and died nine days ago. Her nephew **Col** should have knocked on each hive and told them. He sold the hives to honey thieves instead.

      The bees think that she is asleep. They have borne her into the barrow, turned out its dead king, and grown huge on what they found there. Since she does not wake, they bring her people that she liked, sealed in wax. There are eight so far, all alive. At dawn the swarm will fetch the whole village.

      Begin at dusk, in her kitchen. Col hands over [[A Page from Her Daybook]], and lies about why he did not do it.

      ## How to tell them
      It takes three things: **her house key**, to knock with in room [[1]]; **something black**, to drape the hive from room [[5]] or wherever they like; and **the news**, danced or plainly spoken, as in room [[3]]. Then the bees ask who keeps them now. Someone must answer, and mean it. Fire also ends the matter, but the sleepers melt with the comb.

      ## Running it
      Dawn is **24 turns** away, one tracker’s worth. A room or a search takes a turn, and talk takes another. Roll for wandering monsters in the open, on [[In the passages]]. Smoke calms any bee for a turn. A turn’s rest with honey erases one sting.

      Allow 20 minutes to open the game, about 25 for each room, and 10 for the morning after. If time is short, the bees carry the party to room 6 as gifts.
  - title: The barrow
    text: One square is 10 ft. It is warm, unlit and humming. The dotted ways are too tight for armour.
    image: {file: map.svg, width: column}

encounters:
  - key: 1
    name: The orchard mouth
    read_aloud: >
      Apple trees lean over a doorway in the hill. Round a low fire sit some people with very swollen faces,
      arguing about whose turn it is to go in.
    notes: >
      The thieves paid Col for the hives and want their money’s worth. Their chief, **Marl**, wears Annis’s
      [[House key|house key]] round her neck, as security. She will trade it for a jar of barrow honey, for relief from
      the stings, or for her brother, who is a sleeper in room 2. At dawn she means to burn the place out.
    monsters: {Bandit: 1d4+2, Marl: 1}
    treasure: Four flasks of oil, two bee veils, and Col’s signed receipt.
    exits: [west outside, east 2]
  - key: 2
    name: The hall of sleepers
    read_aloud: >
      Eight people stand in the walls behind a hand’s depth of golden wax, breathing slowly. Between them,
      old bones in new wax turn their heads to follow your light.
    notes: >
      The waxworks attack only those who carry a naked flame or cut the wax. They go by smell, and ignore anyone
      smeared with honey. Freeing a sleeper takes a turn, or a moment with something warm. Each has dreamed with the hive
      and knows one true thing; roll on [[What a sleeper says]]. Bees come to fetch them back in three turns.
    monsters: {Waxwork: 4}
    treasure: Bronze arm rings on the waxworks, worth 200 gp.
    exits: [north 3, east 5]
  - key: 3
    name: The dancing floor
    read_aloud: >
      The floor of this six-sided room is polished like a ballroom. Bees as big as hounds wheel across it in
      loops. One stops before you, walks a careful circle, and waits.
    notes: >
      Have the players show their answer, with a finger on the table or on their feet. *I am a friend* earns
      safe passage. *I bring news* opens the wax door to room 6. *Go home* sends half the guards away, and offends
      the rest. A wrong step gets one puzzled repeat; a second gets stings. Cutting the door takes two loud turns.
    monsters: {Guard Bee: 1d6+2}
    exits: [west 4, north-east 6 (wax door)]
  - key: 4
    name: The honey well
    read_aloud: >
      A shaft brims with dark honey. Far down in it hang a sword, a goat and a small gold crown. The surface
      leans slightly toward you.
    notes: >
      The honey has soaked up a thousand years of grave magic, and is lonely. It flows toward the warmest thing in the room,
      and cold makes it too stiff to move. It can be lured out of the shaft, leaving the **crown** in reach. A spoonful erases any
      slam, but the eater hums for a day. A sticky pipe near the ceiling leads to room 6. The goat is fine.
    monsters: {Old Honey: 1}
    treasure: The barrow crown, a silver sword, and all the [[Barrow honey|barrow honey]] that they can bottle.
    exits: [north-east 6 (a crawl)]
  - key: 5
    name: The old king
    read_aloud: >
      A dead man in a long black cloak sits on an upturned urn, in what was plainly a cupboard. His knights
      stand round him with their elbows in. “At last,” he says. “The exterminators.”
    notes: >
      **King Orrec** wants his tomb back and his crown from room 4. For the crown he lends his **black cloak** and shows the crack
      that leads to room 6. He urges fire, and does not mention the sleepers. He has had no subjects for an age,
      and with a little flattery would make a devoted beekeeper. He fights if he is mocked or robbed.
    monsters: {King Orrec: 1, Skeleton: 4}
    treasure: The cloak, and 600 gp in coins that nobody has accepted for centuries.
    exits: [north 6 (secret)]
  - key: 6
    name: The queen’s cell
    read_aloud: >
      An old woman lies on a king’s bier with her hands folded. Fresh flowers are heaped to her chin. A bee
      the size of a cart horse is gently, over and over, offering her a drop of honey.
    notes: >
      The Queen lets anyone near who moves slowly. Told with key, black and news, she goes still; then every bee
      in the hill sings one note, and the wax runs off the sleepers. If one of the three is missing, the teller
      must sway her, and a failure means rage. Touching Annis before then always does. Last, she
      faces each of the party in turn: *who keeps us now?*
    monsters: {The Queen: 1, Guard Bee: 4}
    treasure: For the new keeper, a swarm that comes when called. For the rest, a village’s thanks and honey for life.

handouts:
  - title: A Page from Her Daybook
    text: |
      *For Col, who does not listen.*

      They are family, and must be told things: births, weddings and the other. When it is my turn, put something **black** on the hive. Knock three times with the **key of the house**. Then say it plain, and do not say “passed”.

      They will ask you a question after. Have an answer.

      Never run. Never swear. Smoke if you must, but no flame. If they will not hear you, use your feet:
    image: dance.svg

roll_tables:
  - title: In the passages
    die: 2d6
    show_on: screen
    rows:
      2-3: Col, with a sack, come to make amends or a profit.
      4-6: 1d4 guard bees, carrying a snoring villager.
      7-8: A drift of pollen. Save, or take the slam *sneezing*.
      9-10: A lost thief, stuck to the wall.
      11-12: One of the king’s skeletons, with a written complaint.
  - title: What a sleeper says
    die: d6
    rows:
      - “They are not angry. They think that she is cold.”
      - “A circle means friend. They keep asking it.”
      - “There is a king in the cupboard, and he has a lovely black cloak.”
      - “The honey in the well follows warm things.”
      - “Col never told them. He sold her key with the hives.”
      - “If the comb burns, so do we.”
