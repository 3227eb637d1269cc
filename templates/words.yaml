# The fixed words of the templates and the views. A game's own labels are in its game.yaml.
# Braces are filled in. A key that ends in _1 is used in place of its namesake for a count of one.

# Any piece
ruling: A ruling, not the author’s.
notes: Notes
gm_only: GM only
to_check: To check
continued: "{title} (continued)"
true_size: "{count} mm at true size"

# Formulas
and: and
or: or
not: not
if_else: "{then} if {condition}, else {otherwise}"
any_over: any {amount} over {allowed}
pick: "{choices}, by {place}"
die_of: "{what} die"
at_least: at least {number}
at_most: at most {number}

# Sheets and tents
name: Name
class: Class
level_and_class: Level and class
rolls: Rolls
rolls_added: bonuses added
rolls_to_add: add yours in
blank_sheet: Blank sheet
unarmed: Unarmed
why_you_are_here: Why you are here
bond: Bond
making_a_character: Making a character
at_level: at level {level}
from_to: "{least} to {most}"
roll: Roll {dice}
or_roll: ", or roll {dice}"
make_sure: Make sure
choose: Choose {count}.
add: Add {what}.

# Gear
gear: Gear
weapon: Weapon
armour: Armour
shield: Shield
item: Item
any_weapon: weapon
any_armour: armour
any_shield: shield
any_item: item
when: when {helps}
helps: helps
stowed: stowed
purse: Purse
free: Free
slots: "{count} slots"
slots_1: 1 slot
slots_used: "{used} of {count} slots"
slots_in_use: slots used
slots_each: "{count} slots each"
slots_each_1: One slot each
no_slot: no slot
takes_no_slot: Takes no slot
over_the_limit: over the limit
charges: Charges
for_each: for each
what_you_know: What you know

# Cards
attack: Attack
each_hit: Each hit
none_of: no {unit}
wants: Wants
trick: Trick
rulings: Rulings
of: of {count}

# Maps
map: Map
floor: Level {number}
part_of_a_map: "{title} ({number} of {count})"
north: North
one_square: One square is {count} ft
archway: Archway
door: Door
locked: Locked door
secret: Secret door
portcullis: Portcullis
stairs: Stairs, narrowing down
one_way: One way
bridge: Bridge

# The bookmark
your_numbers: Your numbers

# The screen
the_rules: The rules
the_tables: The tables
at_a_glance: At a glance
house_rules: House rules
changed: "{label}: {now}, not {was}."
in_a_fight: In a fight
pregen_deals: A character deals
monster_deals: A monster deals
pregen_lasts: A character can take
monster_lasts: A monster can take
its: its {label}
monsters: Monsters
old_school_monsters: Monsters from a module
hit_dice: Hit Dice
odds_of: Odds of {dice}
before_bonuses: the dice alone
by_bonus: to meet a number
goal: Need
result: Roll
or_more: Or more
or_less: Or less
bonus: Bonus
gives: Gives
slots_heading: Slots
price: Price
prices_in: prices in {money}
weapons: Weapons
ordinary_gear: Ordinary gear
the_party: The party
in_turn_order: in turn order
the_bestiary: The bestiary

# The turn tracker
turn_tracker: Turn tracker
row_of_an_hour: a row is an hour
row_of_minutes: a row is {count} minutes
wanderers_mark: W
wanderers: roll for wanderers
rest_mark: R
rest: rest
turns: "{count} turns each"
turns_1: 1 turn each

# The roster
roster: Roster
in_initiative_order: In initiative order
tied: "{place} (tie)"
player: Player
player_of_run: Player, run {run}
characters: Characters
characters_1: Character

# The book
hook: Hook
fight: Fight
minutes: Minutes
spare: Spare
treasure: Treasure
exits: Exits
run: Run {run}
later_runs: Mark later runs on spare paper.
see_room: See {room}.
notes_on_page: notes on page {page}
met_in: Met in
lies_in: Lies in
carried_by: Carried by
so_many_charges: "{count} charges"
so_many_charges_1: 1 charge
only_maybe: No forecast for those who are only maybe here.
may_be_dropped: "Yes: drop it if time is short."
not_in_play: not in play
by_heading: By
room_heading: Room
who_heading: Who
page_heading: Page
in_a_word: In a word
is_spare: spare
is_to_check: to check
is_a_draft: draft
drafts_inside: "**{count} rooms** are marked *draft*: nobody has read them against the module, so they have no verdicts. Proofread them in the editor."
drafts_inside_1: "**1 room** is marked *draft*: nobody has read it against the module, so it has no verdict. Proofread it in the editor."

# The sign-up sheet and the standees
day: Day
time: Time
table: Table
gm: GM
sign_up: Sign-up · {game} · run {run} of {runs}
all_provided: Characters are provided, and the rules are taught at the table.
seats: Seats
players: "{count} players"
players_1: 1 player
waiting_list: Waiting list
in_case: in case a seat comes free
standees: "Standees: cut on the lines, fold on the dashes"

# The cover
one_shot_for: A one-shot for {game}
one_shot: A one-shot packet
by: by

# Before the adventure
before_you_play: Before you play
still_to_check: Still to check
the_verdicts: The verdicts on fights
credits: Credits
doubts_inside: Dashed boxes in the book hold **{count:,} questions** to check.
doubts_inside_1: Dashed boxes in the book hold **1 question** to check.
more_doubts_inside: Dashed boxes in the book hold **{count:,} more questions** to check.
more_doubts_inside_1: Dashed boxes in the book hold **1 more question** to check.
what_to_print: What to print
actual_size: at 100%, or “actual size”
file_heading: File
holds_heading: Holds
leaves_heading: Leaves
on_heading: "On"
sides_heading: Sides
cut_heading: Cut
also_pack: Also pack
for_roll_tables: For the roll tables, {dice}
pencils: Pencils, and an eraser
scissors: Scissors
tape: Tape or clips, for the screen
marker: A marker, for the name tents
dice: Dice
dice_each: "{dice} for each player"
