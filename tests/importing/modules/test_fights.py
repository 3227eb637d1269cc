"""Who is in a room: there, perhaps there, or only spoken of."""

import pytest

from printgen.support import limits
from tests.importing.modules.results import fights, rooms
from tests.making import GITS


@pytest.fixture
def den(take):
    """Imports a room with this text, and gives it as `stats` does."""

    def den(prose, name="Bin"):
        take(f"# T\n\n## 1. {name}\n{prose}\n\n## 2. Pit\nDeep.\n\n## Stats\nSack Weevil: AC 7, HD 2")
        return rooms()[0]

    return den


@pytest.mark.parametrize(
    ("prose", "monsters"),
    [
        ("Here are **4 wolves**, asleep.", {"Wolf": "4"}),
        ("A hungry wolf paces.", {"Wolf": "1"}),
        ("1d4 grey wolves den here.", {"Wolf": "1d4"}),
        ("A pair of wolves.", {"Wolf": "2"}),
        ("Wolves (3), each with a collar, will attack.", {"Wolf": "3"}),
        ("Back to room 2. Half a dozen wolves den here.", {"Wolf": "6"}),
        ("Two ogre archers stand guard.", {"Ogre": "2"}),
        ("Three orcs guard the hatch.", {"Orc": "3"}),
        ("Lurking under the chaff is a ghoul.", {"Ghoul": "1"}),
        ("When the party enters, three skeletons rise.", {"Skeleton": "3"}),
        ("Five weevils feed. The weevils are fat.", {"Sack Weevil": "5"}),
        ("A bugbear and a pet wolf.", {"Bugbear": "1", "Wolf": "1"}),
        ("Big room, 10+ kobolds + 2 giant rats.", {"Kobold": "10", "Giant Rat": "2"}),
        ("Wight (1), and 5 orcs as in room 2.", {"Wight": "1", "Orc": "5"}),
        ("The weevil is reading.", {"Sack Weevil": "1"}),
        ("Grub (HD 4 ogre) cooks. He is a grumpy ogre.", {"Grub": "1"}),
    ],
)
def test_a_plain_fight_has_no_doubt(den, prose, monsters):
    room = den(prose)
    assert room["monsters"] == monsters
    assert not room.get("to_check")


@pytest.mark.parametrize(
    "prose",
    [
        "A howl comes from the Wolf (2).",
        "A wolf pelt lies here.",
        "20 wolf skulls line the wall.",
        "Two dead wolves.",
        "The 3 wolves in room 2 can be heard.",
        "Wolves were here.",
        "A mural shows six orcs at a feast.",
        "The wall says “Beware the troll”.",
        "A human skeleton clutches a key.",
        "The miller was a famous werewolf.",
        "It stinks like a goblin.",
        "Portrait (a weeping vampire).",
        "A key lies in the shadows.",
        "This was the ogre's bed.",
    ],
)
def test_a_creature_that_is_only_spoken_of_is_not_there(den, prose):
    room = den(prose)
    assert not (room["monsters"] or room.get("maybe") or room.get("to_check"))


@pytest.mark.parametrize(
    ("prose", "monsters", "maybe", "question"),
    [
        ("If the bell rings, 3 wolves come.", {}, {"Wolf": "3"}, "Is this a fight?"),
        ("There is a 2 in 6 chance that an ogre is here.", {}, {"Ogre": "1"}, "Is this a fight?"),
        ("Two captive goblins sit here.", {}, {"Goblin": "2"}, "Is this a fight?"),
        ("The kobolds use this ladder.", {}, {"Kobold": "1d6"}, "Are there Kobolds here?"),
        ("If the lid is raised, two ghouls leap out.", {"Ghoul": "2"}, None, "Is this a fight?"),
        ("The chest is a mimic.", {"Mimic": "1"}, None, "Is this a fight?"),
        ("Some weevils gnaw the sacks.", {"Sack Weevil": "1d6"}, None, "How many Sack Weevils"),
        ("Goblins with pikes.", {}, {"Goblin": "1d6"}, "Are there Goblins here?"),
        ("The fire elemental is asleep.", {}, {"Fire Elemental": "1"}, "Is the Fire Elemental"),
        ("Each bin holds a zombie.", {"Zombie": "1"}, None, "in all"),
        ("Two wolves eat, and 3 more wolves watch.", {"Wolf": "5"}, None, "in all"),
        ("Three spiders drop.", {"Giant Spider": "3"}, None, "numbers of a Giant Spider"),
        ("Six mercenaries dice.", {}, None, "numbers of the mercenaries"),
        ("The millstone wakes and attacks.", {}, None, "Is there a fight here?"),
    ],
)
def test_a_guess_is_a_doubt_that_quotes_its_sentence(den, prose, monsters, maybe, question):
    room = den(f"Dust lies thick. {prose}")
    assert (room["monsters"], room.get("maybe")) == (monsters, maybe)
    [doubt] = room["to_check"]
    assert question in doubt
    assert doubt.endswith(f"“{prose}”")


def test_a_count_may_stand_apart_from_its_creatures(den):
    assert den("2d4 are asleep under the roof.", "Stirges")["monsters"] == {"Stirge": "2d4"}


def test_a_rooms_own_table_is_one_doubt(den):
    room = den("| d4 | Who |\n|-|-|\n| 1-2 | 2 orcs |\n| 3-4 | A ghoul |")
    assert (room["monsters"], room["maybe"]) == ({}, {"Orc": "2", "Ghoul": "1"})
    assert len(room["to_check"]) == 1


def test_a_horde_is_cut_to_what_a_room_can_hold(den):
    room = den("900 rats and 2 wererats swarm.")
    assert room["monsters"] == {"Rat": str(limits.MONSTERS - 2), "Wererat": "2"}
    assert "900 Rats" in room["to_check"][0]


def test_a_wandering_table_belongs_to_no_room(den):
    assert den("Chaff.\n\n### Wandering monsters\n\n1. 3 orcs\n2. A ghoul")["monsters"] == {}


def test_a_page_of_prose_finds_the_games_own_monsters(take):
    text = "My Cave\n\nRoom 1: Mouth\nThree goblins play dice.\n\nRoom 2: Back\nA wight."
    take(text, "m.txt", f"--system {GITS}")
    assert fights() == {"1": {"Goblin": "3"}, "2": {"Wight": "1"}}
