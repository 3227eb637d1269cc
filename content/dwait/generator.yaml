format: 1
generator:
  # A class in chain or plate counts as one who can fight.
  classes:
    - name: Hedge Knight
      icon: knight-helmet
      gear: [Chain, Shield, Sword, Bedroll]
    - name: Caravan Guard
      icon: crossbow
      gear: [Chain, Crossbow, Shortsword, Waterskin]
    - name: Temple Soldier
      icon: heavy-shield
      gear: [Plate, Mace, Holy symbol]
    - name: Sapper
      icon: mining-diamonds
      gear: [Chain, War hammer, Pickaxe, Iron spikes]
    - name: Dwarf Outcast
      icon: battered-axe
      gear: [Chain, Shield, Battle axe, Chisel]
    - name: Old Campaigner
      icon: helmet
      gear: [Chain, Polearm, Cooking pot, Blanket]
    - name: Disowned Squire
      icon: castle-flag
      gear: [Chain, Shield, Spear, Soap]
    - name: Witch Finder
      icon: arson
      gear: [Chain, Sword, Manacles, Torch x3]
    - name: Pit Champion
      icon: trident
      gear: [Chain, Spear, Net]
    - name: Oathbreaker
      icon: broken-shield
      gear: [Plate, Two-handed sword, Wine]
    - name: Night Watch Sergeant
      icon: lantern-flame
      gear: [Chain, Club, Lantern, Whistle]
    - name: Sea Raider
      icon: axe
      gear: [Chain, Shield, Hand axe, Grappling hook]
    - name: Vampire Hunter
      icon: bat-sword
      gear: [Chain, Crossbow, Wooden stakes, Garlic]
    - name: Last of the Royal Guard
      icon: crown
      gear: [Plate, Shield, Sword]
    - name: Bell Thief
      icon: ringing-bell
      gear: [Leather, Dagger, Rope, Felt slippers]
    - name: Barefoot Pilgrim
      icon: ankh
      gear: [Staff, Holy water, Begging bowl]
    - name: Expelled Apprentice
      icon: burning-book
      gear: [Dagger, Chalk, Scroll that puts one room to sleep]
    - name: Wolf Warden
      icon: wolf-head
      gear: [Leather, Longbow, Net, Wolfsbane]
    - name: Tomb Surveyor
      icon: compass
      gear: [Leather, Hand axe, Pole, Lantern]
    - name: Halfling Burglar
      icon: three-keys
      gear: [Leather, Sling, Lockpicks, Rations]
    - name: Elf Wanderer
      icon: leaf
      gear: [Leather, Bow, Sword, Cloak the colour of dusk]
    - name: Hedge Witch
      icon: bubbling-potion
      gear: [Staff, Cooking pot, Salve that clears one slam]
    - name: Barber Surgeon
      icon: bone-knife
      gear: [Dagger, Saw, Mirror, Needle and gut]
    - name: Relic Pedlar
      icon: gem-pendant
      gear: [Leather, Club, Tray of doubtful relics]
    - name: Alchemist
      icon: fizzing-flask
      gear: [Dagger, Flask of oil, Tinderbox, Vial of acid]
    - name: Smuggler
      icon: anchor
      gear: [Leather, Shortsword, Rope, Keg with a false bottom]
    - name: Travelling Player
      icon: arcane-mask
      gear: [Dagger, Greasepaint, Costume for a king]
    - name: Grave Robber
      icon: shovel
      gear: [Leather, Club, Shovel, Sack]
    - name: Falconer
      icon: bird-claw
      gear: [Leather, Javelin, Falcon with opinions]
    - name: Exorcist
      icon: incense
      gear: [Mace, Bell, Candle, Bag of salt]
    - name: Court Spy
      icon: cloak-and-dagger
      gear: [Leather, Dagger, Ink and quill, Three sets of papers]
    - name: Goatherd
      icon: horns
      gear: [Sling, Staff, Sure-footed goat]
    - name: Well Diver
      icon: water-drop
      gear: [Leather, Dagger, Rope, Bucket]
    - name: Stargazer
      icon: telescope
      gear: [Staff, Spyglass, Scroll that makes one thing weightless]

  first_names: [
    Ada, Adric, Aelis, Ailsa, Alder, Amis, Anselm, Arden, Asha, Aude, Avice, Baldwin, Bastian, Bede, Berrin,
    Brand, Brenna, Bryn, Cade, Carys, Cassian, Cerys, Col, Corin, Dara, Davin, Delwyn, Dov, Eda, Edric,
    Elin, Emeric, Emlyn, Enna, Esme, Evander, Faye, Fenn, Finola, Fulk, Garrick, Gerda, Gil, Greta, Gwen,
    Hale, Halla, Hamon, Hawise, Hew, Idony, Idris, Ilse, Imre, Isaude, Ivo, Jessamy, Joan, Jory, Joss,
    Kaspar, Kenna, Kester, Lark, Leof, Linnet, Lorcan, Lys, Maddoc, Maren, Merrin, Mirel, Nessa, Niall,
    Noll, Nye, Oda, Orla, Osk, Oswin, Perrin, Pia, Piers, Quill, Rafe, Renna, Rhys, Roan, Rohese, Sabin,
    Sanna, Sefa, Sorrel, Sunniva, Talia, Tam, Teague, Thora, Tove, Ulla, Vanna, Wat, Wren, Wystan, Yara,
    Ysolde
  ]

  last_names: [
    Alderman, Ashdown, Barrow, Beck, Birchall, Blackmere, Blythe, Bracken, Briar, Brock, Cairn, Carrow,
    Chalk, Chandler, Cinder, Coldwell, Collier, Corbie, Crane, Cresset, Crowther, Dace, Darrow, Deepdale,
    Dray, Dunmore, Dyer, Eastlake, Elder, Emberly, Fairweather, Farthing, Fell, Fenwick, Ferrier, Flint,
    Forde, Frost, Furze, Gale, Garland, Glover, Gorse, Greaves, Hallow, Harrow, Hart, Hawthorn, Heron,
    Holloway, Holt, Ironside, Ivey, Kestrel, Knoll, Lacey, Lamplugh, Larkin, Latch, Lowe, Lyle, Marl, Marsh,
    Mercer, Moss, Nettleton, Nightingale, Northey, Oakes, Orrell, Osier, Palmer, Peat, Pike, Quarrie, Raven,
    Redfern, Reeve, Rime, Rowan, Rudd, Rush, Salter, Sedge, Shale, Slate, Sparrow, Starling, Stroud, Swale,
    Tarn, Teasel, Thatcher, Thorne, Underwood, Vane, Vetch, Wade, Wainwright, Weir, Whitlock, Winter, Withy,
    Woad, Yarrow
  ]

  possessions:
    - Candle that burns only while someone is lying
    - Key that locks any door, once
    - Chalk whose marks only you can see
    - Jar holding one minute of thick fog
    - Coin that returns to your purse at midnight
    - Bell that rings in the next room
    - Rope that unties itself when you whistle
    - Mirror that shows the room an hour ago
    - Acorn that becomes an oak in one round
    - Glove that stays wherever you leave it
    - Flask of water from the river of forgetting
    - Mask of the last person that you shook hands with
    - Compass that points to the nearest sleeper
    - Pebble that weighs as much as a cow when wet
    - Skull that answers one question, rudely
    - Pair of shells that carry a whisper between them
    - Boots that leave someone else’s footprints
    - Tin of grease on which nothing can stand
    - Bottled scream
    - Thread that cannot be cut
    - Spectacles through which gold glows
    - Loaf that makes the eater tell a secret
    - Doorknob that makes a small door in any wood
    - Moth that flies toward the way out
    - Wax that takes the shape of any key it touches
    - Horn that sounds like forty riders
    - Blanket that looks like a heap of rubble
    - Ink that crawls toward hidden writing
    - Nail that pins a shadow to the floor
    - Dead king’s signet ring
    - Pipe whose smoke holds any shape for a turn
    - Egg that is warm and sometimes knocks
    - Sack that muffles all sound inside it
    - Honey that puts beasts to sleep
    - Iron rod that the dead cannot step over
    - Letter of safe conduct from a goblin queen
    - Tooth that aches near poison
    - Music box that makes listeners yawn
    - Folding ladder the size of a book
    - Ring that makes you smell of the grave
    - Vial of sunlight, good for one round
    - Lodestone strong enough to lift a helmet
    - Tame crow that repeats what it overhears
    - Whetstone that makes a blade sing loudly
    - Seed cake that no animal can refuse
    - Cup that turns wine to vinegar and back
    - Paint that looks like fresh blood for ever
    - Hourglass that runs only when you are watched
    - Net woven from a hag’s hair
    - Wooden hand that crawls ten feet and grips
    - Prayer book of a god that nobody recalls
    - Reed that lets you breathe under water
    - Dice that always roll what you call
    - Bag of teeth that chatter when scattered
    - Feather that makes one fall gentle
    - Cloak pin of a feared secret order
    - Brick from the far wall of this dungeon
    - Fish hook that catches only metal
    - Snuff that makes you sneeze sparks
    - Doll that cries like a real child
    - Drum that is felt but not heard
    - Ice that never melts
    - Coal that never cools, in a clay pot
    - Map of this place, drawn by a child
    - Veil that makes you hard to remember
    - Spoon that digs through stone like custard, briefly
    - Collar that lets one dog speak
    - Powder that shows the last day’s footprints
    - Ball of twine that rolls uphill
    - Contract that a devil forgot to sign
    - Hat that a rabbit really does live in
    - Lens that makes small things look priceless
    - Jug that pours sand without end
    - Wig made from a lion’s mane
    - Slate that copies what is written on its twin
    - Snail that eats through a rope in one turn
    - Perfume of a troll in love
    - Flute that rats will follow
    - Ticket for one crossing of any river
    - Glass eye that you can see through from afar
    - Wedge that no force can shift but yours
    - Soap that washes off curses, or at least colours
    - Stone that repeats the last thing said to it
    - Pouch of gold that turns to leaves at dawn
    - Needle that sews anything to anything
    - Banner of an army that is expected any day
    - Apple that feigns death for the eater
    - Jar of fireflies that spell one word
    - Bone whistle that makes skeletons stand to attention
    - Box that is a little bigger inside
    - Scarf that stiffens into a plank
    - Beetle that ticks faster near traps
    - Invitation to a feast held here a century ago
    - Salt that makes a ghost solid
    - Thimble that holds a barrel of water
    - Quill that forges any hand it has tasted
    - Cat that is always on the other side of the door
    - Gong the size of a coin and as loud as a temple
    - Mushroom that makes you a foot tall for a turn
    - Shroud that the dead mistake for one of their own
    - Bellows holding one strong gust
    - Painted eye that makes people feel watched
    - Crutch that walks on by itself

  hooks:
    - Your sister went in with the last expedition. Her letters are still arriving.
    - You have inherited a tenth of whatever is down there, and all of its debts.
    - The well in your village has begun to whisper directions.
    - You were paid to carry a sealed box to the lowest room and leave it there.
    - A physician gave you a year to live, eleven months ago.
    - You drew the only map of this place, from a dream, and people have died trusting it.
    - Your name is carved over the entrance, and the carving is very old.
    - The baron holds your family’s farm against one sack of treasure.
    - You ran from here once and left a friend holding the door.
    - Your teacher’s last page says only “I was wrong”, and gives this place.
    - Each night you wake a mile closer to here. You have decided to get it over with.
    - You need a ransom by the full moon, and honest work has raised a tenth of it.
    - Something here has your voice. The one that you use is borrowed.
    - The temple will lift your exile for the return of one small idol.
    - You swore to bury a stranger beside his wife, and she is somewhere inside.
    - Your shadow points here whatever the hour.
    - A rival has a day’s start on you and your only good map.
    - The sheep have been coming back from this hill with their fleeces plaited.
    - You sold the key to this place, and have seen what the buyer is.
    - The cure for your town’s fever grows only where the sun has never been.
    - You were born here, and carried out in a hurry.
    - A ghost has offered to stop if you fetch its other shoe.
    - You are the fourth to be sent for the tax. You would like to meet the other three.
    - The coin that you were paid in bleeds, and you want to complain at the mint.
    - You lost a wager with something at a crossroads, and this errand is the forfeit.
    - Your order has guarded this door for ages. You are the first to ask why.
    - Your child draws this place again and again, with you in it.
    - You want one deed that is truly yours before the ballads are found out.
    - Your old company’s pay chest is in there, along with your old company.
    - A magpie brings you one piece of a golden necklace each week, from here.
    - You have been hired to prove that there is nothing down there.
    - The river took your ring, and a fish told you where it went.
    - You are wanted in three towns, and this is the only road between them.
    - Your grandmother’s lullaby turns out to be a list of turnings.
    - You read your own obituary. It was vague about everything but the place.
    - Someone inside has been paying your debts, and you want to know the price.
    - You promised a dying enemy that you would finish her work.
    - Your god has been silent for a year, and was last heard from here.
    - You stole a thing from this place, and nothing has gone right since. You are putting it back.
    - The queen wants a wonder for her birthday, and you spoke out of turn.
    - Your twin is buried here, and yesterday you felt them turn over.
    - You mean to be rich by thirty, which is on Thursday.
    - The masons who built this place were your people, and none came home.
    - You found a door in your cellar. It was bricked up from this side.
    - A witch has your heart in a jar, and will swap it for a better one.
    - You have studied this place for twenty years and never seen it.
    - The dog that raised you went in and has not come out.
    - You were told that the person who ruined you is hiding here.
    - You guided the last party to the entrance, and took their money knowing.
    - Your betrothed is a statue, and the thing that did it went this way.
    - The bees have told you that a king is dead down there, and someone must be informed.
    - Your sword arm was promised to whoever rang a certain bell. It has rung.
    - You need a story good enough to buy your life from a bored dragon.
    - The stars have been wrong since spring, and the error is centred here.
    - You are following a thread that was tied to your cradle.
    - An innkeeper let you run up a bill for a year, and has now named the favour.
    - The harvest failed, and the old folk remember what used to be done about that.
    - You have the second half of a password and are tired of wondering.
    - Your reflection left you here, and you would like to be reconciled.
    - You are carrying a peace offer to someone who may be centuries dead.
    - Your apprentice took your boast seriously and went in alone.
    - The orphanage closes at midwinter unless someone does something stupid.
    - You were the lookout on the night that it all went wrong, and you fell asleep.
    - A tree in your yard has grown a fruit in the shape of this hill.
    - You hold the deed to this place, and the law says that you must walk its bounds.
    - The prisoner in the next cell tapped out the way, night after night, until he stopped.
    - Your wound will not close until the blade that made it is broken.
    - You have outlived everyone who said that you would die down a hole.
    - The guild requires a masterpiece, and the metal for it is found only here.
    - You saw a light in there as a child, and it waved.
    - Your mother’s will leaves everything to whoever brings back her first husband.
    - You were cursed to answer every call for help, and you have very good ears.
    - A cartographer pays by the room.
    - The thing under your bed has asked you to take it home.
    - You have been dead once, briefly, and were told to come here next.
    - Your ship is impounded, and the harbour master collects old crowns.
    - You owe your life to a goblin, who has written to call in the debt.
    - A prophecy names someone very like you, and the real one has refused.
    - The church bell was stolen, and on still nights you can hear it underground.
    - You are looking for a place where a certain person will never think to look.
    - Your memory ends at this entrance, seven years ago.
    - The last of your language’s books is in there, and you are its last reader.
    - You sealed this place yourself, and have just found the seal in a market.
    - Your lord rode in to prove a point. You have come for the horse.
    - Snow will not settle on this hill, and you want to know what is so warm.
    - You wrote a fake guide to this dungeon, and survivors keep thanking you.
    - A child paid you one copper to get her father back. You took it.
    - You are to be hanged on your return, so you are taking the long way.
    - All the cats in town sit facing this way, and yours has started packing.
    - You were sent a key, a date and a lock of your own hair.
    - Your family has fed whatever lives here for generations, and the food has stopped being taken.
    - You need to ask one question of someone who was buried with the answer.
    - The war is over, and this is the only other thing that you are good at.
    - You traded your name for safe passage once, and have come to buy it back.
    - A painting of this place hangs in your home, and lately there is a figure in the doorway.
    - Your patron pays for anything with writing on it, and asks that you do not read it.
    - You bet a giant that you could fetch something it could not lift.
    - The road to your wedding runs past here, and you are in no hurry.
    - You heard that someone in there can undo one day. You know which.
    - Your lantern went out on this spot, and something kindly relit it.
    - Every seventh year your town sends someone. You asked to go in place of a friend.
    - You have never been afraid, and have been told that this is the place to learn.

  bonds:
    - You once carried {other} for three days through the snow.
    - You know what {other} did at the ford, and have told nobody.
    - You and {other} deserted from opposite sides of the same battle.
    - You owe {other} a horse.
    - You promised {other} a decent burial, and you keep your promises.
    - You were paid to betray {other}, and have spent the money.
    - You and {other} have the same recurring dream.
    - You learned to read from {other}, who left out some letters.
    - You trust {other} to tell you when you are being a fool.
    - You and {other} each hold half of a broken coin.
    - You were once engaged to {other}’s cousin, and it ended in a fire.
    - You cannot sleep unless {other} is on watch.
    - You have seen {other} in a painting two hundred years old.
    - You and {other} were raised by the same terrible aunt.
    - You took an arrow meant for {other}, and have kept it.
    - You think that {other} will be great one day, and you mean to be nearby.
    - You lost your savings on a scheme of {other}’s, and would again.
    - You and {other} are all that is left of a company of forty.
    - You once arrested {other}, and it was the best conversation that you ever had.
    - You carry a letter for {other}, to be handed over only if things look hopeless.
    - You and {other} have been playing one game of riddles for six years.
    - You told {other} a lie when you met, and it has grown.
    - You envy {other}’s calm, and keep testing it.
    - You were cured by {other} of something embarrassing.
    - You and {other} swore an oath while drunk, and neither recalls the terms.
    - You would go back for {other}. You are not sure about the rest.
    - You have been told by a seer never to let {other} open a door.
    - You and {other} split everything evenly, including blame.
    - You saved {other} from drowning, and now feel responsible for the results.
    - You know {other}’s real age.
