format: 1
pregens:
  - name: Gorla Pitprop
    class: Salt Miner
    icon: mining-diamonds
    brute: 3
    skulker: 0
    erudite: 0
    gear: [Pickaxe, Lantern, Canary who sulks]
    hook: You broke through a wall last week, and something on the other side said thank you.
    bond: You have carried Nib Crawlway out of three places, twice by the ankle.

  - name: Nib Crawlway
    class: Key Copier
    icon: key
    brute: 0
    skulker: 3
    erudite: 0
    gear: [Lockpicks, Rope, Door handle that fits any door]
    hook: You were asked to copy a key, and made one for yourself. Now to find the lock.
    bond: Doctor Vetch thinks that you are a student, and you have begun to do the reading.

  - name: Doctor Vetch
    class: Mushroom Doctor
    icon: super-mushroom
    brute: 0
    skulker: 0
    erudite: 3
    gear: [Book of lore, Sack, Jar of glow-worms]
    hook: There is one blank page left in your book, and you know what goes on it.
    bond: You cured Tolly Sump of something, and are waiting to see the side effects.

  - name: Tolly Sump
    class: Eel Trapper
    icon: fish
    brute: 1
    skulker: 2
    erudite: 0
    gear: [Net, Dagger, Tin of bear grease]
    hook: The eels have started coming up with rings on.
    bond: You and Mab Windlass share a boat, and disagree about which half leaks.

  - name: Mab Windlass
    class: Barge Hauler
    icon: anchor
    brute: 2
    skulker: 0
    erudite: 1
    gear: [Pole, Grappling hook, Very loud whistle]
    hook: The canal went down a hole on Tuesday, with your barge in it.
    bond: You bought a map from Quill Halfway, and have brought the seller along as a guarantee.

  - name: Quill Halfway
    class: Map Forger
    icon: scroll-unfurled
    brute: 0
    skulker: 1
    erudite: 2
    gear: [Chalk, Torch, Map of somewhere similar]
    hook: For once you would like to draw a place that you have been to.
    bond: You write Gorla Pitprop’s letters home, and have made her a duchess.
