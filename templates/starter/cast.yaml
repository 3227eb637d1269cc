# yaml-language-server: $$schema=./$schema
# The line above lets an editor complete keys. Lines that start with "# " are comments.
# Indent with spaces, and put text in "quotes" if it has a colon or a # in it.
format: 1
system: $system

# $party. Change anything: `printgen check` says if it is still legal.
pregens:
$pregens

bestiary:
$known
  - name: $monster Miller
    based_on: $monster  # the same, but for what you change
    tagline: White with flour from ear to ear
    wants: One honest customer.
  - name: Sourdough   # one of your own
$numbers
    icon: gloop       # `printgen icons` lists them; or use `image: picture.png`
    tagline: It has risen
    trick: Doubles in size if left somewhere warm.
