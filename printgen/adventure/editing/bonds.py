"""Passes the party's bonds on, from a pregen who is renamed or rolled again."""

import re
from collections.abc import Iterator, Sequence

import yaml

from printgen.adventure.editing.splicing import Splice, end_of, field_of, start_of, words_of
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.loading.entries.party import label_all
from printgen.adventure.loading.syntax import writing
from printgen.model.creatures import Pregen

# What may start a sentence just before a name, and is no part of it.
_OPENERS = r"(?:The|Only|Even|If|When|Once|But|And|Ask|Tell|Trust|Keep|Protect|Without|With|For|To)"


def _mentions(words: str, old: Pregen, others: Sequence[Pregen]) -> Iterator[re.Match[str]]:
    """Skips longer names, such as `the Orchard Thief`, `Thief 2` or `the Thief of Hearts`."""
    longer = (other.label for other in others if old.label in other.label)
    taken = [found.span() for label in longer for found in re.finditer(re.escape(label), words)]
    label = r"\s+".join(map(re.escape, old.label.split()))
    article = "" if old.name else r"\b[Tt]he\s+"
    for found in re.finditer(rf"(?P<the>{article})(?<![\w-]){label}(?![\w-])", words):
        before, after = words[: found.start()], words[found.end() :]
        has_more_before = not article and re.search(rf"\b(?!{_OPENERS} )[A-Z]\w* \Z", before)
        has_more_after = re.match(r" (?:of )?(?:the )?(?:[A-Z][a-z]|\d+\b(?! \w))", after)
        is_anothers = any(start < found.end() and found.start() < end for start, end in taken)
        if not (has_more_before or has_more_after or is_anothers):
            yield found


def _renamed(words: str, old: Pregen, others: Sequence[Pregen], new_name: str, new_label: str) -> str:
    for found in reversed(list(_mentions(words, old, others))):
        called = new_name or f"{found['the'] or 'the '}{new_label}"
        words = words[: found.start()] + called + words[found.end() :]
    return words


def passed_bonds(
    script: Typescript,
    old_entry: yaml.Node | None,
    old: Pregen,
    others: Sequence[Pregen],
    name: str,
    class_: str,
) -> Iterator[Splice]:
    """Yields the changes that give the others' bonds a pregen's new `name` and `class_`."""
    label = label_all([*((other.name, other.class_) for other in others), (name, class_)])[-1]
    for entry, _ in script.entries("pregens"):
        bond = field_of(entry, "bond")
        if entry is old_entry or not bond or not words_of(bond):
            continue
        typed = script.text[start_of(bond) : end_of(bond)]
        if re.fullmatch(r"[\w ]+", name or label):
            # Such a name needs no quotes, so the text keeps its shape, and any comment on its first line.
            head = typed[: typed.find("\n") + 1] if typed.startswith(("|", ">")) else ""
            words = head + _renamed(typed[len(head) :], old, others, name, label)
        elif (value := _renamed(bond.value, old, others, name, label)) != bond.value:
            comment = re.match(r"[|>][^#\n]*?( +#.*)", typed)
            words = writing.inline(value.strip(), in_brackets=True) + (comment[1] if comment else "")
        else:
            continue
        yield Splice(start_of(bond), end_of(bond), words)
