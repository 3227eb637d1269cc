"""Chooses a random pregen's gear. A thing is taken only if no check then fails that held before."""

from collections.abc import Sequence
from itertools import chain

from printgen.adventure.adventure import Adventure
from printgen.adventure.pregens.luck import Luck
from printgen.adventure.pregens.recruiting import Recruiter
from printgen.games.formulas.terms import Scope
from printgen.model.gear import Carried, Gear
from printgen.model.generator import CharacterClass
from printgen.model.names import did_you_mean, gear_key, nearest
from printgen.support.problems import quoted, refusal

USUAL_ITEMS = 2  # for a pregen that has no class to say what it carries


class Stock:
    """The adventure's gear, as lines that a pregen could carry."""

    def __init__(self, adventure: Adventure) -> None:
        self._lines: dict[str, Gear] = {}
        for gear in adventure.gear:
            self._lines |= dict.fromkeys(map(gear_key, (*gear.aliases, gear.name)), gear)
        rules = adventure.game.rules.gear
        for name in chain(*rules.ladders):
            if gear_key(name) not in self._lines:
                guess = did_you_mean(name, nearest(name, (gear.name for gear in adventure.gear)))
                at, cause = rules.source.of("ladders"), f"there is no gear {quoted(name)}"
                raise refusal(at, "unknown-name", cause, guess or "add it to gear.yaml")
        self.ladders = [[line for name in ladder if (line := self.named(name))] for ladder in rules.ladders]
        self._tables = [table for table in adventure.generator.starting_kit if table.rows]
        self._ordinary = [gear.name for gear in adventure.gear if gear.is_the_games and not gear.has_card]

    def named(self, name: str) -> Carried | None:
        """Returns a line of that gear, if it is listed."""
        gear = self._lines.get(gear_key(name))
        return Carried.model_construct(**dict(gear)) if gear else None

    def kit(self, character_class: CharacterClass, luck: Luck) -> list[Carried]:
        """A draw from each of the starting kit's tables, and what the class carries."""
        if not (self._tables or character_class.name):
            return self._plain_kit(luck)
        rows = [table.rows[luck.below(len(table.rows))] for table in self._tables]
        return [*(line for row in rows for line in row), *character_class.gear]

    def _plain_kit(self, luck: Luck) -> list[Carried]:
        """A weapon, some armour and a few plain things, as far as the game lists any."""
        lines = list(filter(None, map(self.named, luck.shuffled(self._ordinary))))
        kit = []
        for kind, count in {"weapon": 1, "armour": 1, "item": USUAL_ITEMS}.items():
            kit += [line for line in lines if line.kind == kind][:count]
        return kit


class Shopper:
    """Fills one pregen's pack."""

    def __init__(self, adventure: Adventure, stock: Stock, recruiter: Recruiter, stats: Scope) -> None:
        self._game, self._stock, self._recruiter, self._stats = adventure.game, stock, recruiter, stats
        self._values = self._game.pregen_values(stats)
        self._most = self._game.number(self._game.rules.gear.starts_with, self._values)
        self._packed: list[Carried] = []
        self._broken = recruiter.broken(stats, ())

    def _take(self, line: Carried) -> bool:
        if self._most is not None and len(self._packed) >= self._most:
            return False
        broken = self._recruiter.broken(self._stats, [*self._packed, line])
        if not broken <= self._broken:
            return False
        self._packed.append(line)
        self._broken = broken
        return True

    def _take_somehow(self, line: Carried) -> None:
        """Arms that cannot be used, such as a second suit, may still be carried."""
        if not self._take(line) and line.kind != "item":
            self._take(line.model_copy(update={"stowed": True}))

    def _choices(self, own: Sequence[Carried], kind: str) -> list[Carried]:
        """Gear that was made up for the class, and then the ladder that its own is on, best first."""
        ladders = [ladder for ladder in self._stock.ladders if ladder[0].kind == kind]
        keys = {gear_key(line.based_on or line.name) for line in own}
        ladder = next(
            (each for each in ladders if any(gear_key(line.name) in keys for line in each)), ladders[0]
        )
        usual = {gear_key(line.name) for line in ladder}
        special = [line for line in own if gear_key(line.name) not in usual]
        return [line for lines in (special, ladder) for line in sorted(lines, key=lambda line: -line.bonus)]

    def _climb(self, wanted: Sequence[Carried], kind: str) -> None:
        """Takes the best of one kind that suits the level. A class that lists no armour gets the least."""
        own = [line for line in wanted if line.kind == kind]
        best = self._game.number(self._game.rules.gear.usual_bonus, self._values)
        if best is not None and not own and kind != "weapon":
            best = min(best - 1, 1)
        for line in self._choices(own, kind):
            suits = best is None or line.bonus <= best or any(line is each for each in own)
            if suits and self._take(line):
                return

    def gear(
        self, wanted: Sequence[Carried], gifts: Sequence[Carried], *, weapon_first: bool
    ) -> list[Carried]:
        """Returns as much of what is `wanted` as the rules allow.

        `gifts` cost nothing, and are sure of their room. They are listed last.
        """
        for gift in gifts:
            self._take_somehow(gift.model_copy(update={"found": True}) if gift.cost else gift)
        given = len(self._packed)
        on_ladders = list(dict.fromkeys(ladder[0].kind for ladder in self._stock.ladders))
        # A purse may buy just one thing: whichever the class lists first.
        first = next((line.kind for line in wanted if line.kind in on_ladders), "")
        if weapon_first:
            first = "weapon"
        for kind in sorted(on_ladders, key=lambda kind: kind != first):
            self._climb(wanted, kind)
        for line in wanted:
            if line.kind not in on_ladders and not any(line is gift for gift in gifts):
                self._take_somehow(line)
        return self._packed[given:] + self._packed[:given]
