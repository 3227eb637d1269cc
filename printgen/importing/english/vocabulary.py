"""The English that modules are written in. No decision rests on one list: each only adds to a score."""

import re
from functools import lru_cache

from printgen.model.names import singulars


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PLACES = _words(
    """abbey aisle alcove alley altar antechamber anteroom approach archive area arena armory armoury attic
    balcony bank barn barracks barrow basement bath battlefield bay beach bedchamber bedroom belfry bog
    brewery bridge bunker burrow camp canyon castle catacomb cathedral causeway cave cavern cell cellar
    cemetery chamber chapel chasm church cistern clearing cliff cloister closet corridor cottage court
    courtyard cove crossing crossroads crypt deck den dock door doorway dormitory dungeon entrance entry
    entryway exit farm field ford forest forge fort fountain foyer gallery garden gate gatehouse gateway
    glade gorge grave graveyard grotto grove guardroom hall hallway harbor harbour hill hold hole hollow
    house hut inn intersection island jail junction keep kennel kitchen lab laboratory labyrinth lair lake
    landing larder ledge library lobby lodge loft manor market marsh mausoleum maze meadow mill mine moat
    mound nave nest niche nursery observatory office orchard outpost palace pantry pass passage passageway
    path pen pit plaza pond pool porch portal post prison quarry quarters ramp ravine refectory river road
    roof room rotunda ruin sanctuary sanctum sewer shaft shed ship shop shore shrine smithy spring square
    stable stair staircase stairway stairwell storage store storeroom stream street study summit swamp
    tavern temple terrace throne tomb tower town trail treasury tunnel valley vault vestibule vestry village
    warehouse warren waterfall well wharf wood workshop yard"""
)
FITTINGS = _words(
    """arch barrel bed bench bone brazier cage candle ceiling chair chest cobweb coffin column corner crate
    dais desk dust east empty floor here hidden inside ladder lever locked mural north pedestal pillar
    portcullis rubble sarcophagus secret shelf south statue step stone table tapestry torch trap trapdoor
    wall water west window"""
)
BEASTS = _words(
    """aberration aboleth abomination amoeba ankheg ant ape apparition archfiend automaton baboon badger
    banshee bat bear beast beastman bee beetle behir beholder bird blob boar boggart bulette bull bullywug
    cat centipede cobra construct corby crab crawfish crawler creature cricket crocodile crow deer demon
    devil dinosaur dog dragon drake dretch drider drow duergar eagle eel elemental ettercap ettin fairy
    fiend fish fly frog fungus genie ghost giant goat golem gorilla gremlin grub guardian hag hawk
    homunculus hornet horror horse hound hyena imp insect jackal jelly jellyfish kraken lamia larva leech
    leopard lizard lizardfolk lobster locust maggot mantis mass mastiff merfolk mermaid merrow mold monkey
    monster monstrosity moth mould mutant myconid naga nixie nymph octopus oni ooze otyugh owl panther
    phantom piercer pig piranha plant poltergeist pudding python quasit ratman raven revenant roach roper
    sahuagin satyr scarab scarecrow scorpion serpent shade shambler shrew siren slime slug snail snake
    specter sphinx spider spirit squid succubus swarm thing tick toad turtle undead viper vulture warg wasp
    weasel whale wisp worg worm wyrm wyrmling yeti"""
)
PEOPLE = _words(
    """adventurer alchemist apprentice archer assassin assistant barbarian baron bodyguard boss bravo brute
    captain champion chief chieftain child cleric commander cook corpse druid duke elder enforcer fanatic
    female fighter follower general henchman hermit human hunter jailer king knight lady leader lieutenant
    lookout looter lord mage magician male man marauder mercenary merchant miner minion monk necromancer
    noble officer outlaw peasant priest priestess prince princess prisoner queen raider ranger rider robber
    rogue ruffian sailor scavenger scout sentinel sentry sergeant servant shaman skirmisher slave slaver
    smuggler soldier sorcerer sorceress spearman spy thief thug trooper veteran villager warden warlock
    warlord warrior witch wizard woman worker youth zealot"""
)
# Any of these may be one of the party.
ADVENTURERS = _words(
    "dwarf elf halfling gnome thief cleric fighter wizard mage human man woman druid ranger creature "
    "monster thing"
)
# What is left of a monster, made in its shape, or belongs to it.
THINGS = _words(
    """arm armor armour arrow attack banner bite blood body bone cage camp carcass carving cave claw corpse
    costume den dropping dung effigy egg eye face fang feather figurine footprint fur god graffiti guano
    head helm hide hole horn idol key lair language mask meat motif mural nest painting pelt pen pit poison
    print remains rug rune scale sculpture shape skeleton skin skull slayer statue statuette symbol tail
    tapestry teeth territory tooth totem track trap tribe trophy tunnel tusk venom village weapon web
    wing"""
)
GROUPS = _words(
    """band brood clan cloud cluster clutch colony company crew crowd family flock gang group herd horde
    host mob nest number pack party patrol platoon pride school shamble squad swarm tribe troop unit
    warband"""
)
LITTLE_WORDS = _words(
    """a about above across actually after against all along already also always am amid among amongst an
    and another any are around as at atop away back be because been before behind being below beneath beside
    between beyond both but by can cannot could currently did do does down during each either else even ever
    every few for from had has have he her here hers him his how however i if in including inside instead
    into is it its just like many may might more most much must near nearby neither never no nor not now
    numerous of off often on once only onto or other others our out outside over per plus several shall she
    should since so some such than that the their them then there these they this those though through to
    too toward towards under underneath unless until up upon use usually very via was we were what when
    where whether which while who whom whose will with within without would yet you your"""
)
# Any of these makes a sentence of what might have been a name.
VERBS = _words("is are was were has have will can you there this it contains leads if")
# What a monster does in the place where it is.
DOINGS = _words(
    """ambush animate appear argue attack await bask bicker block brew burst camp charge chase chew cling
    command cower crawl creep crouch dance defend descend devour dig doze drift drink drop dwell eat emerge
    erupt feast feed fight fill fire flit float fly gamble gather gnaw graze greet grow guard hang haunt
    hide hover huddle hunker hunt hurl infest inhabit keep kneel lair leap lick lie linger live loiter
    lounge lunge lurk mill nest occupy ooze pace patrol perch pick play pounce pray protect prowl question
    remain reside rest rise roam roost rule rummage rush scavenge scurry scuttle search shamble shoot sit
    sleep slither slumber spring squat stalk stand surprise swarm swim swoop talk tend toil wait walk wallow
    wander watch work"""
)
HOLDINGS = _words(
    "contain hold house hide conceal shelter harbor harbour find see encounter meet reveal release send "
    "summon call become"
)
MOODS = _words(
    """angry bored cruel fierce hideous hostile hungry insane lone looking nameless nasty nearly normal
    ordinary ravenous remaining same single sleeping starving typical ugly vicious wandering"""
)

SECTIONS = re.compile(
    r"(?i)\W*(?:the |adventure |player |plot |(?:gm|dm|referee)(?:['’]?s)? )?"
    r"(?:intro(?:duction)?|background|backstory|overview|synopsis|summary|history|premise|set.?up|hooks?"
    r"|rumou?rs?|credits?|appendix|conclusion|aftermath|epilogue|ending|outro|rewards?|legend|licen[cs]e"
    r"|contents|bestiary|factions?|npcs?|dramatis|wandering|random|new (?:monsters|magic|items|spells)"
    r"|running |what(?:['’]s| is| happened)|about th|getting (?:there|started)|general (?:notes|features)"
    r"|acknowledge?ments"
    # These only if they are all of the heading.
    r"|(?:monsters?|creatures|encounters|notes?|info|goals?|stats|statistics|items|magic items|map|keys?"
    r"|header|footer|title)\W*$)"
)
WANDERING = re.compile(
    r"(?i)\b(?:wandering|random|roaming) (?:\w+ )?(?:monsters?|encounters?)|\bencounter table|\bwandering\W*$"
    r"|^(?:\w+ )?encounters \(?(?:roll )?\d?d\d"
)
FOR_THE_GM = re.compile(
    r"(?i)(?:^|[(\[])\W*(?:(?:for the |note to the )?(?:gm|dm|referee|judge|keeper|warden)(?:['’]?s)?"
    r"(?: notes?| only| info)?|secrets?|spoilers?)\s*[:\])–—]"
    r"|\b(?:gm|dm|referee)(?:['’]s)? (?:only|eyes)\b|\b(?:do not|don['’]t|never) (?:tell|read|reveal|show)\b"
    r"|\bplayers (?:must|should|do) not know"
)
CHAPTER = re.compile(r"(?i)\b(?:level|floor|part|chapter)\b")
_PARTS_OF_A_ROOM = re.compile(
    r"(?i)(?:(?:secret|hidden|locked|pit) )?(?:treasure|loot|traps?|doors?|exits?|monsters?|development"
    r"|tactics|flavou?r|description|light(?:ing)?|smells?|sounds?|walls?|floors?|ceilings?|secrets?"
    r"|read aloud|handout.*|.* (?:table|stats|features))"
)
_DANGER = re.compile(
    r"(?i)\b(?:\d+|\d?d\d+|two|three|four|five|six|eight|ten) (?:\w+ )?\w+s\b"
    r"|\b(?:trap|tripwire|riddle|attack|ambush|guard|sleep|asleep|treasure|coins|\d+ ?[gs]p\b|HD\b)"
)
DIE = re.compile(r"(?<![\w+])\d?[dD](?:[2-9]|10|12|20|30|66|100|%)(?![\w+])")
WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


@lru_cache(maxsize=50_000)
def among(word: str, words: frozenset[str]) -> bool:
    """Whether the list has the word, or its singular. A verb's `-s` goes the same way."""
    word = word.lower()
    return word in words or (word.endswith(("s", "n", "i", "e")) and not words.isdisjoint(singulars(word)))


def is_a_doing(word: str) -> bool:
    """Whether a word is something that a monster might be found doing, such as `sleeping`."""
    word = word.lower()
    if not word.endswith("ing"):
        return among(word, DOINGS)
    stem = word.removesuffix("ing")
    return word in ("lying", "spring", "cling") or not DOINGS.isdisjoint((stem, f"{stem}e", stem[:-1]))


def names_a_place(text: str) -> bool:
    """Whether any word is a kind of place, such as `crypt`."""
    return any(among(word, PLACES) for word in re.findall(r"[^\W\d_]+", text))


def is_part_of_a_room(name: str) -> bool:
    """Whether a heading is of the kind that stands within a room."""
    return bool(_PARTS_OF_A_ROOM.fullmatch(name.strip(" :.")))


def tells_of_a_danger(text: str) -> bool:
    """Whether it has what a room holds: some monsters, a trap or a prize."""
    return bool(_DANGER.search(text[:600]))


def describes_a_place(text: str) -> bool:
    """Whether the text opens with words for places or their fittings."""
    return any(among(word, PLACES) or among(word, FITTINGS) for word in re.findall(r"[^\W\d_]+", text[:600]))
