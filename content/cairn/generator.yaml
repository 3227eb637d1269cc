# The kit's draws and the armour table are adapted from Cairn, by Yochai Gal, CC BY-SA 4.0. The lists are ours.
format: 1
generator:
  starting_kit:
    Weapon: [Sling, Dagger, Cudgel, Sickle, Staff, Spear, Sword, Mace, Axe, Flail, Bow, Crossbow, Halberd, War hammer, Long sword]
    Armour: {1-3: nothing, 4-14: Brigandine, 15-19: Chainmail, 20: Plate}
    Food: Rations
    Light: Torch
    Expedition gear: [Bedroll, Candles, Fishing line, Grappling hook, Iron spikes, Lantern, Net, Pole, Rope, Sack, Tinderbox, Waterskin]
    Tool: [Awl and twine, Bellows, Chisel, Cooking pot, Crowbar, File, Lockpicks, Mallet, Saw, Shears, Shovel, Tongs]
  # A background is a trade, and brings no gear.
  classes:
    - {name: Beekeeper, icon: beehive}
    - {name: Bonesetter, icon: broken-bone}
    - {name: Chandler, icon: candle-fire}
    - {name: Charcoal Burner, icon: campfire}
    - {name: Cooper, icon: barrel}
    - {name: Drover, icon: sheep}
    - {name: Dyer, icon: cauldron}
    - {name: Eel Catcher, icon: fish}
    - {name: Falconer, icon: falcon-moon}
    - {name: Farrier, icon: horseshoe}
    - {name: Ferry Hand, icon: anchor}
    - {name: Fletcher, icon: arrow-cluster}
    - {name: Hedge Layer, icon: sickle}
    - {name: Midwife, icon: hood}
    - {name: Miller, icon: windmill}
    - {name: Mole Catcher, icon: shovel}
    - {name: Pedlar, icon: knapsack}
    - {name: Sexton, icon: ringing-bell}
    - {name: Swineherd, icon: pig}
    - {name: Tithe Clerk, icon: quill-ink}
    - {name: Truffle Hunter, icon: super-mushroom}
    - {name: Woodward, icon: pine-tree}
  first_names: [
    Aldith, Ansel, Avice, Bardolf, Betrys, Col, Dunstan, Edda, Emlyn, Ferris, Garrow, Godith, Hamo, Hawise,
    Idony, Ingram, Jocosa, Kenelm, Lettice, Lovell, Maud, Merrin, Nesta, Odo, Osyth, Perrin, Rohese, Sayer,
    Sibley, Tamsin, Thurstan, Ulla, Wat, Wilmot, Wystan, Ysolt
  ]
  last_names: [
    Alderfen, Ashcroft, Barrowby, Blackthorn, Bracken, Coldwell, Crowhurst, Dunnock, Elmstead, Fallow,
    Furze, Greylag, Hollin, Hurdle, Kestle, Larkrise, Marlpit, Mossop, Nettlebed, Oakshott, Pollard,
    Rushmere, Sallow, Sloe, Teasel, Thicket, Underhay, Weir, Withy, Yewdale
  ]
  possessions:  # the trinket
    - Acorn that is always warm
    - Bell with no clapper
    - Bone dice, both loaded
    - Bundle of unsent letters
    - Child’s wooden horse
    - Comb of black horn
    - Corn doll in a red coat
    - Duck call
    - Fox mask
    - Glass eye, the wrong colour
    - Half of a betrothal coin
    - Jar of last year’s honey
    - Key to a burnt house
    - Lock of green hair
    - Map of a wood that has moved
    - Owl pellet with a ring in it
    - Pot of woad
    - Pouch of salt
    - Reed pipe
    - Saint’s tooth, probably
    - Sliver of mirror
    - Stone with a hole through it
    - Tally stick, much notched
    - Wax likeness of yourself
  hooks:
    - Your sister went into the wood for kindling, and her voice came back without her.
    - The well at home has begun to give warm water, and you drew the short straw.
    - You owe the reeve more than your life is worth, and he has done the sum.
    - Every morning there is fresh mud on your boots, and you want to see where from.
    - Your grandmother buried something out here, and drew the map on your cradle.
    - A white hind has stood at your gate for nine nights running.
    - The harvest failed, and the old songs say what was done the last time.
    - You were paid to deliver a parcel to someone who has been dead for sixty years.
    - The trees are a field nearer to the village than they were at Midsummer.
    - You were found in these woods as a baby, and somebody has sent for you.
    - Your master’s last words were a place name, and then “don’t”.
    - You sold your shadow for a winter’s bread, and now you have the money to buy it back.
    - The church bell was stolen, and you can still hear it.
    - You swore an oath while drunk, before witnesses who do not drink.
  bonds:
    - "{other} pulled you out of the millrace, and has never once mentioned it."
    - You and {other} saw the same thing in the wood as children, and were beaten for saying so.
    - You promised the mother of {other} that you would both come home.
    - "{other} knows where you were on the night of the fire."
    - You have half of a song, and {other} hums the rest while asleep.
    - "{other} lent you the boots that you are wearing."
    - You once let {other} take the blame, and mean to make it right.
    - You and {other} have a wager on who will be buried first.
    - "{other} is the only one who laughs at your jokes, and you suspect pity."
    - Your goat ate the winter cabbages of {other}, and you are working off the debt.
    - You were to have married the cousin of {other}.
    - "{other} taught you to read, as far as the letter M."
