format: 1
pregens:
  # The game's own example. It has HP 13 where the formula gives 12.
  - name: Phineas Schneed
    class: Slinker
    icon: cloak-and-dagger
    bashing: 2
    not_bashing: 1
    hp: 13
    waive: [hp]
    knacks: [Sneak, Acrobatics, Thieving]
    gear: [Dagger]
    hook: You sold a map to this place, and the buyer came back rich. You had made the map up.
    bond: Hulda Brisket once carried you out of a fire. You have not mentioned who started it.

  - name: Hulda Brisket
    class: Door Remover
    icon: large-hammer
    bashing: 3
    not_bashing: 0
    knacks: [Lifting, Carpentry, Looming]
    starting_copper: 12
    gear: [Hide, Crowbar, Sack, Brass knocker from a door that beat you]
    hook: They say that there is a door down here which nobody can open. You took that personally.
    bond: Old Mungo Pell reads your letters to you, and you suspect that he improves them.

  - name: Old Mungo Pell
    class: Disgraced Scholar
    icon: book
    bashing: 0
    not_bashing: 3
    knacks: [Dead languages, Forgery, Boring people to sleep]
    starting_copper: 15
    gear: [Lantern, Chalk, Ink and quill, The only copy of your rival’s life’s work]
    hook: A footnote says that you are wrong about this dungeon. You have walked ninety miles to check.
    bond: Tansy Gallowglass is the best pupil you ever had, and does not know that she is one.

  - name: Tansy Gallowglass
    class: Rat Catcher
    icon: cat
    bashing: 1
    not_bashing: 2
    knacks: [Squeezing through, Setting traps, Animal noises]
    starting_copper: 13
    gear: [Sling, Cheese, String, Ferret called Magistrate]
    hook: The rats are leaving this place in an orderly line, and you want to know who organised them.
    bond: You have a bet with Sir Osric Dunnock on which of you will scream first.

  - name: Sir Osric Dunnock
    class: Self-Knighted Knight
    icon: knight-helmet
    bashing: 2
    not_bashing: 1
    knacks: [Heraldry, Rousing speeches, Falling safely]
    starting_copper: 11
    gear: [Dagger, Torch x2, Rope, Banner that is clearly a tablecloth]
    hook: The ballad about your great deed is finished and paid for. All that it lacks is the deed.
    bond: Sister Perpetua Grubb knows your real name, and has so far used it only once.

  - name: Sister Perpetua Grubb
    class: Lapsed Nun
    icon: candle
    bashing: 1
    not_bashing: 2
    knacks: [Bandaging, Inspiring guilt, Brewing]
    starting_copper: 16
    gear: [Hide, Candle, Wine, Finger of a saint (one of eleven)]
    hook: The convent roof needs two hundred copper by winter, and prayer has had its chance.
    bond: You are sure that Phineas Schneed can be saved, by force if need be.
