"""Changes the adventure's own monsters: adds one from a number or two, merges two, or deletes one."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from yaml import Node, SequenceNode

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.fights import with_fight
from printgen.adventure.editing.mending import references_passed_on, renamed
from printgen.adventure.editing.revising import revision, value_of
from printgen.adventure.editing.room_lists import placed_in
from printgen.adventure.editing.splicing import name_of, start_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.syntax import writing
from printgen.games.game import Game
from printgen.games.old_school.stat_block import UNARMOURED, StatBlock
from printgen.games.old_school.stat_lines import StatLines
from printgen.model.names import name_key
from printgen.support.problems import Mistake, listed, quoted

OWN_NUMBERS = 2  # of the game's stats, that a new monster is asked for
_OLD_SCHOOL = {"hd": "Hit Dice", "ac": "AC"}


def numbers_asked(game: Game) -> dict[str, str]:
    """Returns the label of each number from which a monster can be made, the old school's first."""
    stats = sorted(game.rules.monster.stats.values(), key=lambda stat: not stat.is_required)
    wanted = max(OWN_NUMBERS, sum(stat.is_required for stat in stats))
    columns = StatLines(game).columns["bestiary"]
    old_school = {key: label for key, label in _OLD_SCHOOL.items() if key in columns}
    return old_school | {stat.key: stat.short_title for stat in stats[:wanted]}


def new_entry(game: Game, name: str, numbers: Mapping[str, str], more: Mapping[str, str] = {}) -> list[str]:
    """Returns the lines of a new monster.

    The game's own numbers overrule what Hit Dice would give. Raises `Mistake`.
    """
    if not name:
        raise Mistake("it needs a name", "type one")
    fields = {key: value for key, value in numbers.items() if value and key in numbers_asked(game)}
    if not fields and "based_on" not in more:
        raise Mistake("it has no numbers yet", f"give its {listed(numbers_asked(game).values())}")
    converted = {}
    if "hd" in fields:
        block = StatBlock(name, {key: fields.pop(key) for key in _OLD_SCHOOL if key in fields})
        armour = block.fields.get("ac", "")
        if armour.isdecimal() and int(armour) > UNARMOURED["descending"]:
            block.ac_scale = "ascending"
        converted = StatLines(game).read_monster(block)
    own = {key: int(value) if value.isdecimal() else value for key, value in fields.items()}
    stated = {key: value for key, value in (converted | own).items() if value not in (None, [])}
    return writing.entry_lines({"name": name, **stated, **more})


def entry_named(scripts: Mapping[str, Typescript], name: str) -> tuple[Typescript, int]:
    """Returns its file, and its place among that file's monsters. Raises `Mistake`."""
    for script in scripts.values():
        for index, (node, _) in enumerate(script.entries("bestiary")):
            if name_key(name_of(node)) == name_key(name):
                return script, index
    raise Mistake(f"{quoted(name)} is no longer in the cast", "choose another")


def comment_above(script: Typescript, entry: Node) -> list[str]:
    """Returns the comment over an entry, where an import keeps a monster's stat block."""
    above = script.text[: script.offset(script.line_at(start_of(entry)))].split("\n")[-2::-1]
    return list(takewhile(lambda line: line.lstrip().startswith("#"), above))[::-1]


def _without_entry(script: Typescript, index: int) -> Typescript:
    node, _ = script.entries("bestiary")[index]
    line = script.line_at(start_of(node))
    if comment := comment_above(script, node):
        script = script.after(script.without_lines(line - len(comment), line - 1))
    node, listed = script.entries("bestiary")[index]
    if not isinstance(listed, SequenceNode):
        raise Mistake("this monster is not in a list", "delete it in the text")
    others = [value_of(each) for each in listed.value if each is not node]
    return script.after(revision(script, listed, others))


def without_monster(
    scripts: Mapping[str, Typescript], adventure: Adventure, name: str, heir: str
) -> Iterator[Typescript]:
    """Yields each file without it. Its `heir`, if it has one, takes its place. Raises `Mistake`."""
    if name_key(heir) == name_key(name):
        raise Mistake("that is the same monster", "choose another")
    (home, index), names = entry_named(scripts, name), [each.name for each in adventure.bestiary]
    for script in scripts.values():
        for room in reversed(adventure.rooms):
            if room.source.at.file != script.file:
                continue
            before = placed_in(room)
            after = [each._replace(name=heir) if each.name == name else each for each in before]
            if after != before:
                script = with_fight(script, room, [each for each in after if each.name], names)
        script = _without_entry(script, index) if script.file == home.file else script
        script = references_passed_on(script, name, heir)
        yield renamed(script, "bestiary", name, heir) if heir else script
