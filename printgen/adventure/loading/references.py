"""Finds what each `[[reference]]` in long text points at."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from printgen.adventure.adventure import Adventure
from printgen.adventure.loading.syntax.nodes import Text
from printgen.model.names import name_key, nearest, singulars
from printgen.model.references import Target
from printgen.support.mends import Mend, replacing
from printgen.support.problems import Problems, listed, quoted
from printgen.support.prose.markdown import plain_words
from printgen.support.prose.segments import segments

MOST_GUESSES = 50  # each reads every name


def _targets(adventure: Adventure) -> Iterator[tuple[str, Target]]:
    """Yields each target once for every name that it answers to."""
    for room in adventure.rooms:
        yield from ((name, room.target) for name in {room.key, room.name, room.title, f"room {room.key}"})
    yield from ((monster.name, Target("monster", monster.name)) for monster in adventure.bestiary)
    yield from ((name, Target("item", name)) for name in dict.fromkeys(gear.name for gear in adventure.items))
    yield from ((table.title, Target("table", table.title)) for table in adventure.roll_tables)
    yield from ((page.title, Target("handout", page.title)) for page in adventure.handouts)
    for page in adventure.gm_pages:
        headings = [plain_words(each.text) for each in segments(page.text) if each.kind == "heading"]
        yield from ((title, Target("section", title)) for title in (page.title, *headings))


def _as_an_anchor(heading: str) -> str:
    """Each site has its own way with spaces and stops, so only the letters count."""
    return "#" + "".join(filter(str.isalnum, heading.casefold()))


def resolve_references(adventure: Adventure, typed: Sequence[Text], problems: Problems) -> dict[str, Target]:
    """Returns each target by the name in its brackets. One that is not just one thing is a warning."""
    if not typed:
        return {}
    known: dict[str, list[Target]] = defaultdict(list)
    names: list[str] = []
    for name, target in _targets(adventure):
        known[name_key(name)].append(target)
        names.append(name)
        for heading in {name, f"Handout: {name}" if target.kind == "handout" else name}:
            if target not in known[_as_an_anchor(heading)]:
                known[_as_an_anchor(heading)].append(target)
    resolved, guesses = {}, 0
    for name in typed:
        others = [_as_an_anchor(name)] if name.startswith("#") else singulars(name)
        found = next((known[key] for key in (name_key(name), *others) if key in known), [])
        if len(found) > 1:
            # A section that only introduces its table, its room or its monster goes by the same name.
            found = [target for target in found if target.kind != "section"] or found
        if len(found) == 1:
            resolved[str(name)] = found[0]
            continue
        if found:
            cause = f"could be {listed(f'the {each.kind} {quoted(each.name)}' for each in found[:3])}"
            mend: str | Mend = "rename one"
        else:
            guesses += 1
            guess = nearest(name, names) if guesses <= MOST_GUESSES and not name.startswith("#") else None
            cause = "is no room, monster, item, table, handout or section"
            mend = replacing(name, guess, f"[[{guess}]]") if guess else "add it, or take the brackets off"
        problems.warning(name.at, "reference", f"{quoted(name)} {cause}, so it is printed as typed", mend)
    return resolved
