"""The gear list, and the lines of gear that pregens carry."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from printgen.adventure.loading.entries.arms import arms_named
from printgen.adventure.loading.entries.catalogue import Catalogue
from printgen.adventure.loading.entries.gear_brackets import in_brackets
from printgen.adventure.loading.entries.reader import Reader
from printgen.adventure.loading.syntax.nodes import Keys, Node, Text
from printgen.games.formulas.parsing import name_of, parse
from printgen.games.game import Game
from printgen.games.vetting import Vocabulary
from printgen.model.counts import SPELT_OUT
from printgen.model.gear import Carried, Gear
from printgen.model.names import gear_key, singulars, split_count, split_list
from printgen.support import limits
from printgen.support.problems import Problems, Severity, quoted

G = TypeVar("G", bound=Gear)

_NUMBERED = re.compile(r"(?P<name>.+?)\s?(?:\(\s?(?P<bracketed>[+-]?\d+)\s?\)|(?P<signed>\+\s?\d+|\s-\d+))")
_NUMBER_FIRST = re.compile(r"(?P<signed>[+-]\d+)\s(?P<name>.+)(?P<bracketed>)")


_SPELT = SPELT_OUT[:12]
_COUNT_FIRST = re.compile(rf"(?i)(?P<count>[1-9]\d{{0,2}}|{'|'.join(_SPELT)}) (?P<name>[^\W\d].*)")
_A_MEASURE = re.compile(
    r"(?i)(?:f(?:oo|ee)?t|m|metres?|meters?|yards?|inch(?:es)?|lbs?|kg|oz|[cgps]p|copper|silver|gold|handed|x)\b"
)


def _count_in(found: re.Match[str]) -> str:
    typed = found["count"].lower()
    return str(_SPELT.index(typed) + 1) if typed in _SPELT else typed


class GearList:
    """The bundled gear, with the adventure's changes and additions."""

    def __init__(self, reader: Reader, game: Game, bundled: Iterable[Node], own: Iterable[Node]) -> None:
        self._reader, self._game = reader, game
        self._catalogue = Catalogue(reader, Gear, bundled, own, fold=gear_key)
        self._resemblances: dict[str, Gear | None] = {}
        entries = (self._entry(Gear, each) for each in self._catalogue.everything())
        self.entries = tuple(filter(None, entries))

    @property
    def own_names(self) -> tuple[str, ...]:
        """The names of what the adventure lists."""
        names = (record.text("name") for record in self._catalogue.own() if record)
        return tuple(str(name) for name in names if name)

    def lines(self, node: Node | None, *, wary: bool = True) -> tuple[Carried, ...]:
        """A pregen's gear. Unless `wary`, an item may look like listed gear without a warning."""
        items = self._reader.items(node, "gear", split_list)
        if node is not None and wary and len(items) > limits.GEAR_LINES:
            cause = f"`gear` has {len(items):,} lines"
            self._reader.problems.error(node.at, "limit", cause, f"keep it to {limits.GEAR_LINES}")
            return ()
        return tuple(filter(None, (self._line(item, wary) for item in items)))

    def _worked_out(self, record: Keys) -> Keys:
        """`bonus: leather` is that one of the game's numbers."""
        numbers = Keys(record.at, **record)
        for key in ("bonus", "size", "cost", "charges"):
            typed = record.text(key)
            names = re.findall(r"[^\W\d][\w.]*", typed or "")
            if typed and any(name_of(name) in self._game.numbers for name in names):
                del numbers[key]
                with (found := Problems()).gathering(), found.catching(typed.at, f"`{key}`"):
                    formula = parse(typed, typed.at)
                    Vocabulary.of(self._game.rules, found).formulas(formula)
                    found.stop_on_error()
                    numbers[key] = Text(str(self._game.number(formula)), typed.at)
                self._reader.problems.extend(found)
        return numbers

    def _entry(self, model: type[G], record: Keys | None) -> G | None:
        gear = self._reader.entry(model, record and self._worked_out(record))
        if gear is None:
            return None
        stated, warn = gear.model_fields_set, self._reader.problems.warning
        if gear.die and not self._game.rules.gear.has_dice:
            cause = f"gear has no dice in {self._game.title}"
            self._reader.problems.error(
                gear.source.of("die"), "bad-value", cause, "give it a `bonus` instead"
            )
        elif gear.die and "kind" not in stated:
            gear = gear.model_copy(update={"kind": "weapon"})
        if gear.kind not in self._game.gear_kinds:
            if gear.bonus:
                cause = f"{self._game.title} has no {gear.kind}s, so {quoted(gear.name)} adds to no roll"
                warn(gear.source.of("kind"), "gear-kind", cause, "make it `kind: armour` if it should")
            gear = gear.model_copy(update={"kind": "item"})
        elif gear.bonus and not gear.helps and "kind" not in stated:
            cause = f"{quoted(gear.name)} has a bonus but is a plain item, so it adds to no roll"
            warn(gear.source.of("bonus"), "gear-kind", cause, "give its `kind`, or what it `helps`")
        # What an adventure has based on the game's gear is the adventure's.
        files = {key: at.file in self._reader.game_files for key, at in gear.source.fields.items()}
        is_the_games = files.get("based_on", any(files.values()))
        return gear.model_copy(update={**self._game.gear_defaults(gear), "is_the_games": is_the_games})

    def _line(self, node: Node, wary: bool) -> Carried | None:
        record = self._reader.record(Carried, node, bare="name")
        if record is None:
            return None
        number = self._unpack_name(record)
        name = record.text("name")
        namesake = self._catalogue.find(name) if name else None
        line = self._entry(Carried, self._catalogue.inherit(record, namesake))
        if line is None:
            return None
        if number is not None and (not line.bonus or number[0] != line.bonus):
            self._ambiguous(line, *number, "error")
            return None
        # `Shield +1` may only restate what a shield gives, or be a magic one.
        if number is not None and self._words_its_bonus(line) and not number[1].endswith(")"):
            self._ambiguous(line, *number, "warning")
        if wary:
            self._check_count(line, record)
        answered = namesake is not None or "kind" in record or "based_on" in record or line.has_numbers
        if wary and not answered and (alike := self.resembles(line.name)):
            self._reader.problems.warning(
                line.source.at,
                "unlisted-gear",
                f"{quoted(line.name)} is a plain item with no bonus, though it resembles {alike.name}",
                f"write {alike.name} or {{name: {line.name}, based_on: {alike.name}}} for the bonus, "
                f"or {{name: {line.name}, kind: item}} to keep it plain",
            )
        return line

    def _words_its_bonus(self, line: Carried) -> bool:
        """Whether `Dagger +1` is not the game's own way to write an ordinary one."""
        kind = self._game.rules.gear.kinds.get(line.kind)
        return bool(kind and kind.says)

    def _unpack_name(self, record: Keys) -> tuple[int, str] | None:
        """Takes `x4` off the name as a count. Returns any other number there, and the name as typed."""
        typed = record.text("name")
        if typed is None or len(typed) > limits.NAME_LETTERS or self._catalogue.knows(typed):
            return None
        name, count = split_count(" ".join(typed.split()))
        if count is None:
            name, count = self._counted_item(name)
        if count is not None and "count" not in record:
            record["name"], record["count"] = Text(name, typed.at), Text(count, typed.at)
        if fields := in_brackets(self._game, name):
            record["name"] = Text(fields.pop("name"), typed.at)
            # What is listed is of its own kind, however its bonus is written.
            if self._catalogue.knows(str(record["name"])):
                fields.pop("kind", None)
            record.update({key: Text(value, typed.at) for key, value in fields.items() if key not in record})
            return None
        numbered = _NUMBERED.fullmatch(name) or _NUMBER_FIRST.fullmatch(name)
        # A line that states what it is may be called anything.
        if not numbered or self._catalogue.knows(name) or "kind" in record or "bonus" in record:
            return None
        record["name"] = Text(numbered["name"], typed.at)
        return int((numbered["bracketed"] or numbered["signed"]).replace(" ", "")), name

    def _counted_item(self, typed: str) -> tuple[str, str | None]:
        """Reads `6 Torches`. Only free, plain items are read so, since two of any other might be illegal."""
        if found := _COUNT_FIRST.fullmatch(typed):
            plain = {
                gear_key(gear.name): gear for gear in self.entries if not (gear.has_numbers or gear.cost)
            }
            for name in (found["name"], *singulars(found["name"])):
                if listed := plain.get(self._catalogue.identity(name)):
                    return listed.name, _count_in(found)
        return typed, None

    def _check_count(self, line: Carried, record: Keys) -> None:
        found = _COUNT_FIRST.fullmatch(line.name)
        if not (found and self._game.has_slots) or {"count", "size", "kind"} & record.keys():
            return
        is_one_thing = _A_MEASURE.match(found["name"]) or _count_in(found) == "1"
        if not (is_one_thing or self._catalogue.knows(line.name)):
            cause = f"{quoted(line.name)} is taken for one thing, in one slot"
            bundle = f"{{name: {line.name}, size: 1}}"
            mend = f"write {found['name']} x{_count_in(found)} for so many, or {bundle} for a bundle"
            self._reader.problems.warning(line.source.at, "ambiguous-gear", cause, mend)

    def _ambiguous(self, line: Carried, number: int, typed: str, severity: Severity) -> None:
        forms = [f"{{name: {line.name}, count: {abs(number)}}} for how many"]
        if line.bonus:
            forms.append(f"{{name: {line.name}, bonus: {line.bonus + number}}} to change its {line.bonus:+}")
        else:
            forms.append(f"{{name: {line.name}, bonus: {number}, helps: climbing}} for a bonus")
        forms.append(f"{{name: {typed}, kind: item}} if it is only a name")
        cause = f"the number in {quoted(typed)} could mean several things"
        self._reader.problems.add(
            severity, line.source.at, "ambiguous-gear", cause, "write " + ", or ".join(forms)
        )

    @cached_property
    def _with_bonus(self) -> dict[str, Gear]:
        listed = {self._catalogue.identity(gear.name): gear for gear in self.entries if gear.has_numbers}
        aliases = self._catalogue.aliases
        return listed | {alias: listed[name] for alias, name in aliases.items() if name in listed}

    def resembles(self, name: str) -> Gear | None:
        """Returns listed gear with a bonus that `name` contains, misspells or is a usual word for."""
        if name not in self._resemblances:
            words = [gear_key(word) for word in re.findall(r"[^\W\d_]+", name)]
            runs = [a + b for a, b in pairwise(words)] + words
            found = [key for run in runs for key in (run, run.removesuffix("s")) if key in self._with_bonus]
            found = found or self._misspelt("".join(words), 0.8)
            found = found or [key for run in runs if len(run) > 6 for key in self._misspelt(run, 0.87)]
            found = found or [key for key in [gear_key(arms_named(name))] if key in self._with_bonus]
            self._resemblances[name] = self._with_bonus[found[0]] if found else None
        return self._resemblances[name]

    def _misspelt(self, typed: str, cutoff: float) -> list[str]:
        # People seldom miss a word's first letter, and it tells Arrow from Bow.
        alike = [key for key in self._with_bonus if key[:1] == typed[:1]]
        swapped = [key for key in alike if sorted(key) == sorted(typed)]
        return swapped or get_close_matches(typed, alike, n=1, cutoff=cutoff)
