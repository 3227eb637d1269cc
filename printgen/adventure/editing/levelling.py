"""Writes tonight's game, or a party's new level, into the GM's files. Its functions raise `Mistake`."""

from collections.abc import Sequence

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.changes import Change
from printgen.adventure.editing.files import Scripts
from printgen.adventure.editing.revising import Value, with_value
from printgen.adventure.editing.settings import typed_setting, with_rooms_chosen, with_setting
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.pregens.advancing import Advance, Fields, Trainer
from printgen.adventure.tonight.proposal import Proposal
from printgen.model.creatures import Pregen
from printgen.support.problems import Mistake, counted


def _as_text(value: object) -> Value:
    if isinstance(value, tuple):
        return list(value)
    return None if value is None else str(value)


class _Reviser:
    """Makes one change after another to the files from which the adventure was loaded."""

    def __init__(self, scripts: Scripts) -> None:
        self._before, self._now = scripts, dict(scripts)

    @property
    def scripts(self) -> list[Typescript]:
        return list(self._now.values())

    def make(self, change: Change) -> None:
        self._now[change.file] = Typescript(change.file, change.text)

    def set(self, key: str, value: str) -> None:
        self.make(with_setting(self.scripts, key, value))

    def revise(self, pregen: Pregen, fields: Fields) -> None:
        file = pregen.source.at.file or ""
        found = self._before[file].entry_at("pregens", pregen.source.at) if file in self._before else None
        if not found:
            raise Mistake(f"{pregen.label} is not written out in the adventure's files", "copy the party in")
        place = self._before[file].entries("pregens").index(found)
        for key, value in fields.items():
            entry, _ = self._now[file].entries("pregens")[place]
            self._now[file] = with_value(self._now[file], entry, key, _as_text(value))

    def changes(self) -> list[Change]:
        return [
            Change(file, each.text, 1)
            for file, each in self._now.items()
            if each.text != self._before[file].text
        ]


def advances_to(adventure: Adventure, level: int) -> list[Advance]:
    """Returns each pregen, before and after it is raised. Raises `ProblemError` too."""
    game = adventure.game
    if not game.levels:
        raise Mistake(f"{game.title} has no levels", "change the pregens' numbers by hand")
    if level not in game.levels.allowed:
        cause = f"{game.title} has levels {game.levels.allowed[0]} to {game.levels.allowed[-1]}, not {level}"
        raise Mistake(cause, "choose one of those")
    if not adventure.pregens:
        raise Mistake("there is no party to raise", "name an adventure that has `pregens`")
    if level < min(adventure.levels):
        cause = f"the party is past level {level}, and cannot be lowered"
        raise Mistake(cause, "choose a higher level, or roll the party again")
    trainer = Trainer(adventure)
    return [trainer.raised(pregen, level) for pregen in adventure.pregens]


def with_party_raised(
    scripts: Scripts, adventure: Adventure, advances: Sequence[Advance], level: int
) -> list[Change]:
    """Writes the raised pregens.

    A `packet.level` rises with them. Whoever has no level of their own goes on following that.
    """
    assert adventure.game.levels
    reviser, trainer, key = _Reviser(scripts), Trainer(adventure), adventure.game.levels.key
    is_stated = typed_setting(reviser.scripts, "level") is not None and level >= adventure.packet.level
    for advance in advances:
        fields = advance.fields
        if is_stated and trainer.follows_the_packet(advance.before):
            fields.pop(key, None)
        if fields:
            reviser.revise(advance.before, fields)
    if is_stated:
        reviser.set("level", str(level))
    return reviser.changes()


def left_behind(adventure: Adventure, level: int | None) -> list[Pregen]:
    """Returns those who would still have to be raised, were `packet.level` this."""
    if level is None:
        return []
    trainer = Trainer(adventure)
    lower = (pregen for pregen in adventure.pregens if trainer.level_of(pregen) < level)
    return [pregen for pregen in lower if not trainer.as_it_stands_at(pregen, level)]


def with_proposal(scripts: Scripts, adventure: Adventure, proposal: Proposal) -> list[Change]:
    """Writes what `fit` has proposed.

    The adventure is as it was loaded, with the table and the slot that were asked for.
    """
    reviser, packet = _Reviser(scripts), adventure.packet
    if proposal.level is not None and adventure.game.levels:
        trainer = Trainer(adventure)
        for pregen in filter(trainer.follows_the_packet, adventure.pregens):
            if not trainer.as_it_stands_at(pregen, proposal.level):
                reviser.revise(pregen, {adventure.game.levels.key: trainer.level_of(pregen)})
        reviser.set("level", str(proposal.level))
    # What the files said has its place in them, and stays as it was typed.
    if packet.players and "players" not in packet.source.fields:
        if typed_setting(reviser.scripts, "seated"):
            raise Mistake(
                "`seated` says who is playing", f"take it out, to seat {counted(adventure.players, 'player')}"
            )
        reviser.set("players", ", ".join(map(str, packet.players)))
    if packet.minutes and "minutes" not in packet.source.fields:
        reviser.set("minutes", str(packet.minutes))
    if packet.minutes:
        reviser.make(with_rooms_chosen(reviser.scripts, adventure.rooms, proposal.rooms))
    return reviser.changes()
