# yaml-language-server: $$schema=./$schema
# The line above lets an editor complete keys. Lines that start with "# " are comments.
# Indent with spaces, and put text in "quotes" if it has a colon or a # in it.
format: 1
system: dwait

# $rolled. Change anything: `printgen check` says if it is still legal.
pregens:
$pregens

bestiary:
  - Goblin            # a bare name is a bundled monster
  - name: Goblin Miller
    based_on: Goblin  # the same, but for what you change
    skill: 2
    tagline: White with flour from ear to ear
    wants: One honest customer.
  - name: Sourdough   # one of your own
    skill: 4
    defense: 1
    attacks: Engulfs. Save, or the slam is *stuck fast*.
    icon: gloop       # `printgen icons` lists them; or use `image: picture.png`
    tagline: It has risen
    trick: Doubles in size if left somewhere warm.
