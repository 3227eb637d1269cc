format: 1
generator:
  # A goon starts with three items: these two, and a possession.
  classes:
    - {name: Pit Prop Setter, favours: brute, icon: mine-wagon, gear: [Hammer, Iron spikes]}
    - {name: Barge Hauler, favours: brute, icon: anchor, gear: [Rope, Pole]}
    - {name: Retired Executioner, favours: brute, icon: battered-axe, gear: [Axe, Bucket]}
    - {name: Well Sinker, favours: brute, icon: shovel, gear: [Shovel, Candle]}
    - {name: Fairground Strongarm, favours: brute, icon: muscle-fat, gear: [Crowbar, Manacles]}
    - {name: Gate Warden, favours: brute, icon: round-shield, gear: [Spear, Shield]}
    - {name: Salt Miner, favours: brute, icon: mining-diamonds, gear: [Pickaxe, Lantern]}
    - {name: Army Cook, favours: brute, icon: meat, gear: [Cooking pot, Helmet]}
    - {name: Chimney Sweep, favours: skulker, icon: fire, gear: [Rope, Soap]}
    - {name: Poacher, favours: skulker, icon: archer, gear: [Bow, Net]}
    - {name: Window Cleaner, favours: skulker, icon: hood, gear: [Grappling hook, Bucket]}
    - {name: Key Copier, favours: skulker, icon: key, gear: [Lockpicks, Candle]}
    - {name: Eel Trapper, favours: skulker, icon: fish, gear: [Fishing line, Dagger]}
    - {name: Smuggler’s Lookout, favours: skulker, icon: telescope, gear: [Whistle, Cloak]}
    - {name: Juggler, favours: skulker, icon: perspective-dice-five, gear: [Marbles, Sling]}
    - {name: Night Courier, favours: skulker, icon: footprint, gear: [Dagger, Lantern]}
    - {name: Map Forger, favours: erudite, icon: scroll-unfurled, gear: [Ink and quill, Chalk]}
    - {name: Mushroom Doctor, favours: erudite, icon: super-mushroom, gear: [Book of lore, Sack]}
    - {name: Bankrupt Alchemist, favours: erudite, icon: bubbling-potion, gear: [Flask of oil, Tinderbox]}
    - {name: Tomb Translator, favours: erudite, icon: book, gear: [Magnifying glass, Lantern]}
    - {name: Tax Assessor, favours: erudite, icon: quill-ink, gear: [Ink and quill, Crowbar]}
    - {name: Almanac Seller, favours: erudite, icon: crystal-ball, gear: [Mirror, Candle]}
    - {name: Bell Tuner, favours: erudite, icon: ringing-bell, gear: [Bell, Hammer]}
    - {name: Goblin Interpreter, favours: erudite, icon: speech-bubbles, gear: [Rations, Chalk]}
  first_names: [
    Ardo, Bim, Bolla, Brug, Cobb, Dilly, Dob, Drusk, Ebba, Fitch, Flum, Gam, Gorla, Grib, Hask, Hob,
    Ilby, Jory, Jun, Keck, Kip, Lob, Lurra, Mab, Mog, Murl, Nib, Noll, Odda, Orm, Pim, Plover, Quill,
    Rab, Runa, Scup, Sib, Tam, Tolly, Ubb, Una, Vetch, Wick, Wob, Yarrow, Yun, Zeb, Zilla
  ]
  last_names: [
    Adit, Backfill, Blackdamp, Borehole, Candlestub, Cavein, Clinker, Coldseam, Crawlway, Culvert,
    Deadend, Dripstone, Dustlung, Flint, Gallery, Gravel, Grit, Halfway, Hardpan, Lampblack, Lowbeam,
    Mole, Mudlark, Overburden, Pitprop, Ratline, Rubble, Scree, Shale, Shortcut, Slag, Soot, Spoil,
    Sump, Tallow, Underfoot, Winch, Windlass
  ]
  possessions:
    - Canary who sulks
    - Ball of string with no end
    - Jar of glow-worms
    - Folding ladder, one rung short
    - Ear trumpet
    - Door handle that fits any door
    - Very loud cheese grater
    - Stuffed mole with real opinions
    - Bag of identical pebbles
    - Umbrella, for drips
    - Map of somewhere similar
    - Bottle of captured echo
    - Stilts
    - Crown of a very small kingdom
    - Tin of bear grease
    - Clockwork beetle
    - Half a treasure map, the dull half
    - Pot of luminous paint
    - Goat horn that calls goats
    - Magnet the size of a loaf
    - Convincing false beard
    - Sign that says CLOSED FOR REPAIRS
    - Pepper mill
    - Snorkel made from a reed
    - Chalk that writes on water
    - Sock full of wet sand
    - Deed to a hole
    - Pocket watch that runs backwards underground
    - Hand puppet of a dragon
    - Bellows
    - Spare wooden leg
    - Brick from your childhood home
    - Jar of quick-setting mud
    - Tuning fork
    - Tame bat
    - Letter of apology, unsigned
  hooks:
    - Your cellar has been getting deeper, and you would like to know who is digging.
    - You dropped something down a well in your youth, and last week it was thrown back.
    - The surface has asked you to stay away for a bit.
    - You have been paid to deliver a parcel to the bottom. There is no other address.
    - Every compass that you own has started pointing down.
    - Your grandmother left you her pick, and a list of things that she did not finish.
    - You bet a year’s wages that it could be done in a night.
    - A voice in the drains knows your name, and has been very polite so far.
    - Your twin went in first, and has your boots on.
    - The guild will take you back if you bring proof that you were right.
    - You sleep well only underground.
    - Someone has been selling maps with your name on, and people are going missing.
    - You are writing a guidebook, and this is the last chapter.
    - The mushrooms that keep your mother alive grow nowhere else.
    - You were told that it was a short cut.
    - You owe the ferryman, and he has begun to call at the house.
    - Last time you ran. You have told it differently since.
    - A mole spoke to you in a dream, and gave exact directions.
    - Your village’s spring has dried up, and you can hear it running somewhere below.
    - It is this or your cousin’s wedding.
  bonds:
    - You and {other} were once stuck in a shaft for nine days, and know everything about each other.
    - You hold the rope when {other} climbs, and have let go only once.
    - You taught {other} to whistle, and regret it.
    - You owe {other} a lantern, a ladder and an explanation.
    - You think that {other} is lucky, and try to stand close.
    - You and {other} share a claim on a mine that neither has found.
    - You have promised the mother of {other} that you will both be home for supper.
    - You dug {other} out of a rockfall that you had caused.
    - You keep a list of the things that {other} has dropped.
    - You and {other} have the same tattoo, and neither remembers why.
    - You trust {other} to go first.
    - You have been copying {other}’s maps for years, mistakes and all.
