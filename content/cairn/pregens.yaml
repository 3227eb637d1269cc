format: 1
pregens:
  - name: Hawise Teasel
    class: Woodward
    icon: pine-tree
    str: 13
    dex: 11
    wil: 8
    hp: 5
    gold: 9
    gear: [Axe, Brigandine, Rations, Torch, Rope, Saw, "Tally stick, much notched"]
    hook: You have counted the trees for twenty years, and there are more than there should be.
    bond: You caught Col Rushmere poaching, and have not yet decided what to do about it.

  - name: Col Rushmere
    class: Eel Catcher
    icon: fish
    str: 9
    dex: 15
    wil: 10
    hp: 4
    gold: 6
    gear: [Spear, Rations, Torch, Net, Awl and twine, Duck call]
    hook: Something has been emptying your traps, and leaving coins.
    bond: Osyth Sloe once set your arm, and you still bring her an eel every Friday.

  - name: Osyth Sloe
    class: Bonesetter
    icon: broken-bone
    str: 7
    dex: 10
    wil: 16
    hp: 2
    gold: 14
    gear: [Staff, Brigandine, Rations, Torch, Lantern, Shears, Pouch of salt]
    hook: You were fetched by night to set a leg, and it bent the wrong way to begin with.
    bond: You know what Dunstan Weir is ill with, and he does not.

  - name: Dunstan Weir
    class: Farrier
    icon: horseshoe
    str: 16
    dex: 8
    wil: 9
    hp: 6
    gold: 11
    gear: [War hammer, Chainmail, Rations, Torch, Iron spikes, Tongs, Child’s wooden horse]
    hook: You shod a horse for a stranger, and the prints lead straight up the cliff.
    bond: You have carried the pack of Idony Furze since the second mile.

  - name: Idony Furze
    class: Pedlar
    icon: knapsack
    str: 8
    dex: 13
    wil: 12
    hp: 3
    gold: 17
    gear: [Sling, Brigandine, Rations, Torch, Sack, Lockpicks, Sliver of mirror]
    hook: You sold a charm that you had made up, and it worked.
    bond: Wat Pollard has bought the same ribbon from you three times.

  - name: Wat Pollard
    class: Sexton
    icon: ringing-bell
    str: 11
    dex: 9
    wil: 13
    hp: 4
    gold: 8
    gear: [Crossbow, Brigandine, Rations, Torch, Candles, Shovel, Key to a burnt house]
    hook: One of your graves is empty, and it was filled in again very neatly.
    bond: You have already dug a place for Hawise Teasel, who chose it herself.
