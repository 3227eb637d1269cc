"""Finds the pregens that a GM names, in `packet.seated` or with `--only`."""

from collections.abc import Iterator, Sequence

from printgen.model.creatures import Pregen
from printgen.model.names import did_you_mean, name_key, nearest, split_list
from printgen.support.problems import Mistake, listed, quoted

MOST_OFFERED = 12


def _called(pregens: Sequence[Pregen], typed: str) -> list[Pregen]:
    """A label comes before a class or a first name."""
    key = name_key(typed)
    labelled = [pregen for pregen in pregens if name_key(pregen.label) == key]
    return labelled or [
        pregen
        for pregen in pregens
        if key in (name_key(pregen.class_), name_key(pregen.name).partition(" ")[0])
    ]


def _unknown(pregens: Sequence[Pregen], typed: str) -> Mistake:
    labels = [pregen.label for pregen in pregens]
    mend = f"use {listed(map(quoted, labels[:MOST_OFFERED]))}" if labels else "add some under `pregens`"
    guess = did_you_mean(typed, nearest(typed, labels))
    return Mistake(f"names no pregen: {quoted(typed)}", guess or mend, "unknown-name")


def _in_a_line(pregens: Sequence[Pregen], line: str) -> Iterator[Pregen]:
    """A name may have a comma of its own."""
    for typed in [line] if _called(pregens, line) else split_list(line):
        found = _called(pregens, typed)
        if not found:
            raise _unknown(pregens, typed)
        if len(found) > 1:
            mend = f"write {listed(quoted(pregen.label) for pregen in found[:MOST_OFFERED])}"
            raise Mistake(f"has {quoted(typed)}, which could be more than one pregen", mend, "unknown-name")
        yield found[0]


def pregens_named(pregens: Sequence[Pregen], lines: Sequence[str]) -> tuple[Pregen, ...]:
    """Returns them in the party's order. Raises `Mistake`."""
    labels = {pregen.label for line in lines for pregen in _in_a_line(pregens, line)}
    if not labels:
        raise _unknown(pregens, ", ".join(lines))
    return tuple(pregen for pregen in pregens if pregen.label in labels)
