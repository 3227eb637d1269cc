# yaml-language-server: $$schema=./$schema
# The line above lets an editor complete keys. Lines that start with "# " are comments.
# Indent with spaces, and put text in "quotes" if it has a colon or a # in it.
format: 1
system: dungeon-gits

packet:
  title: $title
  pitch: Something has moved into the old mill, and the bread has started to taste of it.
  level: $level
  players: $players
  runs: 1        # how many times you will run it
  paper: letter  # or a4

# $rolled. Change anything: `printgen check` says if it is still legal.
pregens:
$pregens

bestiary:
  - Goblin            # a bare name is a bundled monster
  - name: Goblin Miller
    based_on: Goblin  # the same, but for what you change
    hp: 6
    tagline: White with flour from ear to ear
    wants: One honest customer.
  - name: Sourdough   # one of your own
    ds: 8
    hp: 12
    icon: gloop       # `printgen icons` lists them; or use `image: picture.png`
    tagline: It has risen
    trick: Doubles in size if left somewhere warm.

encounters:
  - name: The grinding floor
    key: 1
    read_aloud: The millstones are turning, though the wheel outside is still.
    notes: The goblins would rather sell you a loaf than fight. Long text is *Markdown*.
    monsters: {Goblin: 1d4, Goblin Miller: 1}
    treasure: A sack of flour with the takings at the bottom.
