# No names: in DWAIt the players choose those, last of all.
format: 1
packet:
  level: 3
pregens:
  - class: Hedge Knight
    icon: knight-helmet
    gear: [Chain, Shield, Sword, Tourney prize that you did not win]
    hook: Your horse is in pawn until the new moon, and she is the only one who believes in you.
    bond: The Bell Thief once robbed you, looked at the takings and gave them back.

  - class: Bell Thief
    icon: ringing-bell
    gear: [Leather, Dagger, Rope, Felt slippers, Tuning fork that hums near hollow walls]
    hook: Somewhere below hangs a bell that has never been rung. You have a buyer.
    bond: You confess everything to the Barefoot Pilgrim, who has asked you to stop.

  - class: Barefoot Pilgrim
    icon: ankh
    gear: [Staff, Holy water, Lantern, Bowl that makes any water taste of home]
    hook: This is the ninety-ninth shrine of a hundred, and nobody told you what had moved in.
    bond: You dreamed how the Sapper dies, and it is not today. Probably.

  - class: Sapper
    icon: mining-diamonds
    gear: [Chain, Pickaxe, Iron spikes, Flask of oil, Canary who faints at lies]
    hook: You have brought down eleven castles, and would like for once to see inside something first.
    bond: You carry the Expelled Apprentice’s books, and have been secretly reading them.

  - class: Expelled Apprentice
    icon: burning-book
    gear: [Dagger, Chalk, Candle, Scroll that puts one room to sleep, Your master’s second-best hat]
    hook: They will take you back if you return with something that the faculty cannot explain.
    bond: You turned the Wolf Warden’s hair white by accident, and have promised to fix it.

  - class: Wolf Warden
    icon: wolf-head
    gear: [Leather, Longbow, Net, Torch x3, Whistle that every beast answers once]
    hook: The wolves have left the forest, and all their tracks lead away from this place.
    bond: You found the Hedge Knight lost in your woods, and have never told a soul.
