format: 1
generator:
  # A class's first weapon or armour is what it buys at level 1. Later it takes the best of the same sort.
  classes:
    - name: Door Remover
      icon: large-hammer
      favours: bashing
      knacks: [Lifting, Carpentry, Shoulder barges, Spotting weak hinges]
      gear: [Dagger, Hide, Crowbar]
    - name: Tavern Bouncer
      icon: beer
      favours: bashing
      knacks: [Looming, Remembering faces, Throwing people, Smelling trouble]
      gear: [Hide, Dagger, Manacles]
    - name: Self-Knighted Knight
      icon: knight-helmet
      favours: bashing
      knacks: [Heraldry, Rousing speeches, Issuing challenges, Riding anything]
      gear: [Dagger, Hide, Blanket]
    - name: Pig Wrestler
      icon: muscle-fat
      favours: bashing
      knacks: [Grappling, Keeping your feet in mud, Hog calling, Playing to the crowd]
      gear: [Hide, Dagger, Lard]
    - name: Deserter
      icon: cracked-helm
      favours: bashing
      knacks: [Marching all night, Digging in, Looking busy, Army gossip]
      gear: [Sling, Hide, Shovel]
    - name: Village Smith
      icon: anvil
      favours: bashing
      knacks: [Metalwork, Standing the heat, Bending bars, Judging a blade]
      gear: [Dagger, Hide, Hammer]
    - name: Gravedigger
      icon: shovel
      favours: bashing
      knacks: [Digging, Carrying the limp, Reading headstones, Gallows humour]
      gear: [Dagger, Shovel, Lantern]
    - name: Beached Pirate
      icon: anchor
      favours: bashing
      knacks: [Knots, Swinging on things, Sea shanties, Dividing loot]
      gear: [Dagger, Grappling hook, Rope]
    - name: Retired Executioner
      icon: axe
      favours: bashing
      knacks: [One clean chop, Putting people at ease, Sharpening, Guessing weights]
      gear: [Dagger, Hide, Sack]
    - name: Angry Shepherd
      icon: sheep
      favours: bashing
      knacks: [Herding, Piercing whistles, Scrambling up crags, Staring down wolves]
      gear: [Sling, Hide, Whistle]
    - name: Pit Miner
      icon: mining-diamonds
      favours: bashing
      knacks: [Tunnelling, Sniffing out bad air, Propping ceilings, Knowing rocks]
      gear: [Dagger, Pickaxe, Lantern]
    - name: Siege Cook
      icon: knife-fork
      favours: bashing
      knacks: [Butchery, Making it edible, Bellowing orders, Pouring hot things]
      gear: [Dagger, Hide, Cooking pot]
    - name: Bailiff
      icon: gavel
      favours: bashing
      knacks: [A foot in the door, Moving furniture, Pricing at a glance, Ignoring pleas]
      gear: [Hide, Dagger, Sack]
    - name: Bear Impersonator
      icon: pawprint
      favours: bashing
      knacks: [Roaring, Climbing trees, Catching fish, Dancing for coins]
      gear: [Hide, Dagger, Rations]
    - name: Bell Ringer
      icon: ringing-bell
      favours: bashing
      knacks: [Hauling ropes, A head for heights, Lip reading, Perfect timing]
      gear: [Dagger, Rope, Bell]
    - name: Ferry Hauler
      icon: fish
      favours: bashing
      knacks: [Rowing, Swimming, Reading currents, Overcharging]
      gear: [Dagger, Hide, Pole]
    - name: Failed Bodyguard
      icon: cracked-shield
      favours: bashing
      knacks: [Getting in the way, Spotting assassins, Tasting for poison, Apologising]
      gear: [Hide, Dagger, Mirror]
    - name: Slinker
      icon: cloak-and-dagger
      favours: not_bashing
      knacks: [Sneaking, Acrobatics, Picking pockets, Finding the back way]
      gear: [Dagger, Lockpicks]
    - name: Tomb Botherer
      icon: tombstone
      favours: not_bashing
      knacks: [Old languages, Spotting traps, Prising lids, Looking bereaved]
      gear: [Dagger, Crowbar, Lantern]
    - name: Rat Catcher
      icon: cat
      favours: not_bashing
      knacks: [Squeezing through, Setting traps, Animal noises, Knowing the drains]
      gear: [Sling, Cheese, Sack]
    - name: Disgraced Scholar
      icon: book
      favours: not_bashing
      knacks: [Ancient history, Riddles, Boring people to sleep, Monster lore]
      gear: [Dagger, Ink and quill, Candle]
    - name: Lapsed Friar
      icon: candle
      favours: not_bashing
      knacks: [Bandaging, Inspiring guilt, Brewing, Plausible blessings]
      gear: [Hide, Holy symbol, Wine]
    - name: Quack Doctor
      icon: bubbling-potion
      favours: not_bashing
      knacks: [Sales patter, Pulling teeth, Mixing powders, Leaving town quickly]
      gear: [Dagger, Saw, Garlic]
    - name: Unlicensed Wizard
      icon: crystal-wand
      favours: not_bashing
      knacks: [Sleight of hand, Smoke and bangs, Ominous muttering, Reading runes]
      gear: [Dagger, Chalk, Candle]
    - name: Banned Minstrel
      icon: ocarina
      favours: not_bashing
      knacks: [Rude songs, Dodging thrown things, Court scandal, Mimicry]
      gear: [Dagger, Wine, String]
    - name: Chimney Sweep
      icon: hole-ladder
      favours: not_bashing
      knacks: [Climbing, Holding your breath, Eavesdropping, Feeling draughts]
      gear: [Sling, Rope, Pole]
    - name: Poacher
      icon: rabbit
      favours: not_bashing
      knacks: [Tracking, Snares, Keeping very still, Innocent explanations]
      gear: [Sling, Net, Fishing line]
    - name: Card Sharp
      icon: spades-card
      favours: not_bashing
      knacks: [Bluffing, Palming things, Reading faces, Working the odds]
      gear: [Dagger, Dice, Mirror]
    - name: Mushroom Fancier
      icon: super-mushroom
      favours: not_bashing
      knacks: [Foraging, Poisons, Seeing in the gloom, An iron stomach]
      gear: [Sling, Bucket, Lantern]
    - name: Struck-Off Lawyer
      icon: scroll-unfurled
      favours: not_bashing
      knacks: [Finding loopholes, Forgery, Objecting, Stalling for time]
      gear: [Dagger, Ink and quill]
    - name: Lock Botherer
      icon: three-keys
      favours: not_bashing
      knacks: [Picking locks, Clockwork, Listening at doors, Steady hands]
      gear: [Dagger, Lockpicks, Flask of oil]
    - name: Fortune Teller
      icon: crystal-ball
      favours: not_bashing
      knacks: [Cold reading, Dramatic trances, Star lore, Being vague]
      gear: [Dagger, Candle, Marbles]
    - name: Runaway Heir
      icon: crown
      favours: not_bashing
      knacks: [Etiquette, Giving orders, Appraising jewels, Getting credit]
      gear: [Dagger, Soap, Mirror]
    - name: Map Seller
      icon: compass
      favours: not_bashing
      knacks: [A sense of direction, Pacing out rooms, Finding secret doors, Confident guessing]
      gear: [Sling, Chalk, String]

  first_names: [
    Agnes, Alaric, Aldous, Algernon, Amabel, Ambrose, Barnaby, Basil, Beatrix, Bertha, Bertram, Blodwen,
    Bram, Bridget, Brunhild, Cedric, Clement, Clothilde, Cornelius, Crispin, Cuthbert, Dagmar, Delphine,
    Digby, Dorcas, Drusilla, Dunstan, Ebenezer, Edna, Egbert, Elspeth, Enid, Ethel, Eustace, Fenella,
    Fergus, Florian, Freda, Gertrude, Gideon, Gladys, Godfrey, Griselda, Gulliver, Gwilym, Hamish, Hester,
    Hilda, Horace, Hortense, Humphrey, Ida, Ignatius, Imelda, Ingrid, Ivor, Jasper, Jemima, Jethro, Keziah,
    Lambert, Lavinia, Lemuel, Lettice, Lucasta, Mabel, Magnus, Marjorie, Maud, Mildred, Montague, Mortimer,
    Morwen, Myrtle, Nan, Ned, Nesta, Norbert, Obadiah, Odo, Olwen, Ottoline, Peg, Percival, Petronella,
    Philippa, Prudence, Quentin, Ranulf, Rhoda, Rollo, Rufus, Septimus, Sibyl, Silas, Tabitha, Thaddeus,
    Theodora, Tobias, Ulric, Una, Ursula, Verity, Walter, Wilfred, Wilhelmina, Winifred, Yorick, Zebedee,
    Zillah
  ]

  last_names: [
    Addlepate, Ashpan, Badger, Barleycorn, Bellwether, Bilge, Blight, Bloater, Bodkin, Bogwort, Bradawl,
    Bramble, Bunion, Burdock, Cackle, Catchpole, Chilblain, Chitterling, Clinker, Clodd, Cobble, Codling,
    Crabapple, Crake, Crumb, Cudgel, Dabchick, Dampney, Dewlap, Dimmock, Ditchwater, Doolittle, Dregs,
    Dripping, Dumpling, Earwig, Fallow, Fettle, Fidget, Flitch, Flummery, Fogg, Frogmore, Furbelow, Gammon,
    Gannet, Gimlet, Gizzard, Goodenough, Gristle, Grout, Gudgeon, Haddock, Halfpenny, Hardtack, Hobnail,
    Hogweed, Inkpen, Jellicoe, Kettle, Kipper, Lackland, Larder, Limpet, Lovelace, Lugg, Mangle, Marrow,
    Midden, Mildew, Mudlark, Muttock, Nettle, Noggin, Oddbody, Offal, Parsnip, Pickering, Pilchard, Pottage,
    Puddock, Quibble, Quince, Rakestraw, Ramsbottom, Rook, Rumbelow, Scrimshaw, Scuttle, Shambles, Skillet,
    Slype, Smallbone, Snell, Sprat, Stoat, Suet, Tallow, Thrupp, Tench, Trivet, Turnspit, Twitchett, Umble,
    Varley, Wattle, Weevil, Whelk, Widdershins, Yaffle
  ]

  knacks: [
    Arm wrestling, Balancing, Ballroom dancing, Bargaining, Beekeeping, Begging, Belching on cue,
    Bird calls, Blending into crowds, Boasting, Bribery, Building fires, Calming animals, Carrying a tune,
    Catching things, Changing the subject, Cheating at dice, Cheese lore, Cobbling, Contortion,
    Counting quickly, Crawling, Crying on demand, Disguise, Distractions, Diving for cover,
    Drawing likenesses, Drinking contests, Drumming, Eating anything, Escaping bonds, Fainting convincingly,
    Falling safely, Fast talking, First aid, Flattery, Flirting, Folk remedies, Fortifying a room,
    Getting lost usefully, Ghost stories, Goblin slang, Grovelling, Guessing passwords, Haggling,
    Hiding in barrels, Holding a grudge, Horse trading, Improvising tools, Insults, Juggling, Jumping gaps,
    Keeping a straight face, Knitting, Lassoing, Light sleeping, Local gossip, Looking harmless,
    Looking official, Lullabies, Making friends, Masonry, Matchmaking, Memorising, Mending, Mime,
    Name dropping, Noticing exits, Packing, Playing dead, Plumbing, Pole vaulting, Puppetry,
    Reading upside down, Rolling barrels, Running away, Scrounging, Shadow puppets, Shifting blame,
    Shouting, Skimming stones, Sliding down banisters, Small talk, Smelling gold, Smuggling,
    Spitting accurately, Spotting fakes, Starting rumours, Staying awake, Stilt walking, Tall tales,
    Taxidermy, Telling jokes, Throwing your voice, Tightropes, Tripping people, Tumbling, Undead etiquette,
    Weather lore, Whittling, Wine tasting, Winning staring contests, Yodelling
  ]

  possessions:
    - Very convincing wooden cheese
    - Jar of furious wasps
    - Bishop’s hat (stolen)
    - Blank warrant with a real seal
    - Bag of false teeth in all sizes
    - Live lobster on a lead
    - Glue that sets in ten heartbeats
    - Sign that reads CLOSED FOR REPAIRS
    - Trumpet that only plays retreats
    - Hen that screams at liars
    - Life-size portrait of a door
    - Pot of gold paint
    - Wig of tremendous authority
    - Somebody else’s wedding invitation
    - Twelve feet of sausages
    - Clockwork mouse with one wind left
    - Bottle labelled POISON (it is gin)
    - Bottle labelled GIN (it is poison)
    - Tax collector’s sash
    - Stuffed owl with a secret compartment
    - Pair of folding stilts
    - Bag of extremely hot pepper
    - Love letter with the names left blank
    - Coin with two heads, both the wrong king’s
    - Rubber dragon’s foot for leaving tracks
    - Bedsheet with eyeholes
    - Magnet the size of a loaf
    - Homing pigeon from an unknown home
    - Firework marked DO NOT
    - Deed to a bridge
    - Tin of glowing maggots
    - Crown from a school play
    - Bladder of fake blood
    - Ear trumpet
    - Cake with a file in it
    - Goblin phrase book (insults only)
    - Bar of soap carved into a key
    - Sock full of sand
    - Very long knitted scarf
    - Pouch of itching powder
    - Cowbell with a heroic echo
    - Mask of a well-loved duke
    - Snake that is probably asleep
    - Receipt for one dragon, paid in full
    - Bellows full of soot
    - Cheese that can be smelled through walls
    - Toad said to be a prince
    - Hollow book of sermons
    - Set of loaded knucklebones
    - Crate stencil reading LIVE BASILISK
    - Sleeping draught meant for a horse
    - Surveyor’s tape and an air of purpose
    - Whistle that only wolves can hear
    - Jar of honey with the bees still in it
    - Umbrella with iron ribs
    - False beard of real dwarf hair
    - Half of a treasure map (the half with no X)
    - Ventriloquist’s dummy that looks like you
    - Rolled-up rug with a pit painted on it
    - Glass ruby as big as an egg
    - Plague doctor’s beak
    - Bucket of live eels
    - Medal for a battle that never happened
    - Handbell and a town crier’s hat
    - Third arm (wax, with sleeve)
    - Tortoise with a candle holder on its back
    - Bag of caltrops sold as sweets
    - Bag of sweets sold as caltrops
    - Royal pardon, slightly out of date
    - Tiny anvil that is far too heavy
    - Kite with a terrifying face
    - Pie with a mousetrap in it
    - Boots with the soles on backwards
    - Spyglass with a ship painted on the lens
    - Inflatable pig bladder, pig-shaped
    - Skull that whistles in a draught
    - Pot of goose grease
    - Rosette that says JUDGE
    - Baby’s rattle and a swaddled turnip
    - Horn of ale that froths without end
    - Page torn from a wizard’s diary
    - Pair of handcuffs with a trick catch
    - Bagpipes (punctured, still audible)
    - Sack of feathers
    - Ferret trained to fetch keys
    - Hourglass that runs a little fast
    - Nun’s habit, extra large
    - Vial of skunk musk
    - Ball of red wool a mile long
    - Letter of introduction to “the Master”
    - Folding chair
    - Jar of leeches, each with a name
    - Stone that looks just like a loaf
    - Dragon’s egg (a painted marrow)
    - Ring of forty keys to unknown locks
    - Cushion that makes a rude noise
    - Cockerel that crows when squeezed
    - Guest list with room for one more name
    - Antlers on a headband
    - Bottle of invisible ink, or water
    - Saint’s toe with a certificate
    - Pocket periscope
    - Tub of lather and a barber’s pole
    - Parrot that knows one password

  hooks:
    - Your uncle had himself buried with the deeds to your house, as a joke.
    - You owe forty copper to a woman known as the Nutcracker.
    - You told the whole tavern that you had been here before. Now they want a souvenir.
    - A fortune teller said that you would die in bed, so you are staying well away from it.
    - Your goat went in on Tuesday, and you are not going home without her.
    - It was this or marry the miller’s heir.
    - You are being paid to deliver a parcel to “the Occupier”.
    - Your twin came back from here rich and will not stop mentioning it.
    - The judge offered you a choice, and you did not listen to the other option.
    - You won this dungeon in a card game and have come to inspect the property.
    - Your mother thinks that you are a famous hero. She visits next week.
    - You are writing a guidebook, and the publisher has begun checking facts.
    - Something down here has been sending you birthday presents.
    - You need a monster’s tooth to win back your place in the darts team.
    - You followed the wrong group out of the inn, and it is too late to say so.
    - Your grandfather built the traps here and was never paid. You have the invoice.
    - A wizard has your shadow in a jar and wants one small favour.
    - You dropped your wedding ring down a well, and the well leads here.
    - You sold the treasure in advance, to three different people.
    - The guild will take you back if you bring them something that they cannot identify.
    - You are hiding from a goose. It is a long story and she has a long memory.
    - Your village drew lots to choose a champion. You made the lots, and still lost.
    - You have a tattoo of this place and no memory of getting it.
    - The best mushrooms grow on dead adventurers, and the fair is on Saturday.
    - Your rival has a statue. You would settle for a plaque.
    - You swore to avenge your master, who is not dead yet but likes to plan ahead.
    - A talking fish told you to come. It has been right twice before.
    - You faked your death here last year and left your good boots behind.
    - Your landlord accepts cursed gold.
    - You were promised that this was a wine tasting.
    - The family curse lifts when one of you does something brave. Nobody else volunteered.
    - You are six copper short of buying a very small island.
    - Your pen friend lives here and has described herself as “tall”.
    - You borrowed a book from the wizards’ library, and lent it to someone who was eaten.
    - The doctor prescribed exercise and a change of air.
    - You lost an argument about what is at the bottom, and you mean to reopen it.
    - Your child has told the whole school that you fight monsters.
    - You are named in the will, provided that you fetch the body.
    - An old soldier gave you a key and died before saying what it was for.
    - You want to open an inn here, and are sizing up the neighbours.
    - The tax collector will not follow you underground.
    - You were left on this doorstep as a baby and have some questions.
    - A bard rhymed your name with something unforgivable, and he was last seen going in.
    - You have insured your life for a fortune and not thought it through.
    - Your beloved will marry whoever brings back the ugliest thing.
    - You have dreamed of this place every night for a year, and you would like some sleep.
    - The monsters have been stealing your washing.
    - You took the reward money first, to save time.
    - Your old gang is down here, and they still have your share.
    - You were struck by lightning and have pointed this way ever since.
    - A priest said that you were beyond help. You have come to see what else is out here.
    - You need one more good story to get free drinks for life.
    - Someone has been using your name down here, and doing rather well with it.
    - You are the last of a long line of heroes, and the portraits have begun to tut.
    - Your bees swarmed into the entrance, and they are all that you have.
    - You bet your house that you could stay until morning.
    - The recipe calls for an ingredient that only grows here, and the duke dines on Friday.
    - You sold the last party their rope, and you have been feeling bad about it.
    - You are on your honeymoon. Your spouse went on ahead with the luggage.
    - A ghost follows you about, sighing, and sighs less in this direction.
    - You were sacked from this very dungeon and never handed in your key.
    - The map on your late uncle’s back was too good to bury.
    - You are looking for somewhere quiet to finish your novel.
    - Your apprentice ran off here with your best tools and your second-best hat.
    - The town will forget about the fire if you come back with something nice.
    - You misread the poster and thought that it said “luncheon”.
    - You have been told that you are the Chosen One, by a man who says it to everybody.
    - A creature here ate your left boot, with your savings in it.
    - You collect doorknobs, and there is a gap in the cabinet.
    - Your sister is the villain’s cook and says that he is out on Thursdays.
    - You promised a dying man to return his spoon.
    - The river has stopped turning your mill, and this is where it went.
    - You want to be kidnapped, to see whether anyone would pay.
    - Your dog came home with a golden bone and a guilty look.
    - You are serving ninety days of community service, and this is day one.
    - An oracle told you to avoid this place, and nobody tells you what to do.
    - You are here to count the monsters for the census.
    - You have a splendid epitaph ready and nothing yet to justify it.
    - The noise from this place has kept your baby awake for a month.
    - You swapped the family cow for directions.
    - You pawned your luck, and the shop has sold it to someone here.
    - Your teacher said that you would end up in a hole. You mean to own the hole.
    - You are certain that the whole dungeon is a hoax.
    - A crow has been paying you a copper a day to walk this way.
    - You threw a cursed ring in here years ago, and have since learned what it was worth.
    - The other applicants for the job have all gone in, and none has come out. It looks promising.
    - You must spend one night somewhere dreadful to inherit a cheese cave.
    - You taught a goblin to read, and now it sends you threatening letters.
    - Your portrait was stolen, and you are flattered enough to want to meet the thief.
    - You have eaten one of everything in the bestiary but for the last three pages.
    - The circus left without you, and its tracks end here.
    - You are delivering an apology that is thirty years late.
    - Your knees ache near treasure, and today you can hardly walk.
    - You need a dowry by spring, and the pig was not enough.
    - You have been banned from everywhere else.
    - A very small king has made you his entire army.
    - You put a message in a bottle once. The reply gave this address.
    - Your false leg was stolen and has been seen here, on somebody else.
    - You nodded along to the queen without listening, and now you have a quest.
    - You are retiring tomorrow and wanted to try it just once.
    - The sundial that you sold to the mayor needs a part, and he has found out.
    - You saw your own face on a coin that came out of this place.
    - Your neighbour borrowed your ladder, came here and died. It was a good ladder.

  bonds:
    - You owe {other} your life, and hear about it daily.
    - You and {other} were married once, for tax reasons.
    - You are sure that {other} is royalty in disguise.
    - You promised {other}’s mother that there would be no danger.
    - You once sold {other} a horse that turned out to be two men.
    - You and {other} shared a cell, and still share a spoon.
    - You copy whatever {other} does, half a second later.
    - You have read {other}’s diary, and you come out of it badly.
    - You taught {other} everything that you know. It took an afternoon.
    - You and {other} have a bet on who will scream first.
    - You let {other} take the blame for the business with the bishop.
    - You are in {other}’s will, and try not to dwell on it.
    - You trust {other} with your life, but not with your lunch.
    - You and {other} are in love with the same lighthouse keeper.
    - You were hired to spy on {other}, and have grown fond.
    - You believe that {other} is lucky, and stand as close as you can.
    - You and {other} buried something together and disagree about where.
    - You lost to {other} at a pie contest and have never accepted the result.
    - You are wearing socks that belong to {other}.
    - You once saw {other} do something truly brave. Nobody believes you.
    - You and {other} have a secret signal, but have forgotten what it means.
    - You would follow {other} anywhere, mostly out of curiosity.
    - You are writing a ballad about {other}, and it needs a tragic ending.
    - You and {other} were swapped at birth, and then swapped back.
    - You pulled {other} out of a bog, having first pushed.
    - You owe {other} eleven copper and an explanation.
    - You can always tell when {other} is lying, and it is a great burden.
    - You and {other} are the only survivors of a village pantomime.
    - You have sworn to protect {other}, who has asked you to stop.
    - You think that {other} is the leader. Nobody else does.
