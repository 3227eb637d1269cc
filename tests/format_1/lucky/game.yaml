format: 1
game: lucky-gits
title: Lucky Gits
based_on: dungeon-gits
numbers: {base_hp: 8}
pregen:
  stats:
    luck: {min: 1, max: 6, track: boxes}
  rolls:
    Luck: 2d6 + luck
  random:
    luck: 1d6
