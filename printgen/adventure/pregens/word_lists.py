"""Deals one of a game's lists, such as its trades. No two of a party share a word while the words last."""

from collections import Counter
from collections.abc import Sequence

from printgen.adventure.pregens.luck import Deck, Luck
from printgen.games.definition import WordList
from printgen.model.creatures import Pregen
from printgen.model.generator import CharacterClass
from printgen.model.names import name_key
from printgen.support.problems import Mistake


class ListDealer:
    """All but one of a pregen's words come from its class. So no two of a class are alike."""

    def __init__(self, rule: WordList, deck: Deck[str], party: Sequence[Pregen], luck: Luck) -> None:
        self._rule, self._deck, self._luck = rule, deck, luck
        self._taken = Counter(name_key(word) for pregen in party for word in getattr(pregen, rule.key))
        self._classes = {pregen.class_ for pregen in party}
        self.ran_short = False

    def _own(self, character_class: CharacterClass) -> list[str]:
        return list({name_key(word): word for word in getattr(character_class, self._rule.key)}.values())

    def _is_unused(self, word: str) -> bool:
        return not self._taken[name_key(word)]

    def from_the_class(self, character_class: CharacterClass, count: int) -> list[str]:
        """The class's own that the party has least of. Each class picks before any list is filled up."""
        own = self._own(character_class)
        # Only a second of the same class may repeat one, and that repeat has been reported.
        if character_class.name not in self._classes:
            own = list(filter(self._is_unused, own))
        words = sorted(self._luck.shuffled(own), key=lambda word: self._taken[name_key(word)])
        words = words[: max(count - 1, min(count, 1))]
        self._classes.add(character_class.name)
        self._taken.update(map(name_key, words))
        return words

    def filled_up(self, words: list[str], character_class: CharacterClass, count: int) -> list[str]:
        """Adds words until there are `count`.

        Empty if there is nothing to deal from, which leaves lines to write on. Raises `Mistake`.
        """
        own = self._own(character_class)
        if not (own or self._deck.items):
            return []

        def is_new(word: str) -> bool:
            return name_key(word) not in map(name_key, words)

        while len(words) < count:
            word = self._deck.deal_unused(self._is_unused) or next(filter(self._is_unused, own), None)
            if word is None:
                self.ran_short = True
                word = self._deck.deal(is_new) or next(filter(is_new, own), None)
            if word is None:
                whose = f"a {character_class.name}" if character_class.name else "a pregen"
                cause = f"{whose} has fewer than {count} different {self._rule.title} to choose from"
                raise Mistake(
                    cause, f"add some to the class, or to `generator.{self._rule.key}`", "short-list"
                )
            words.append(word)
            self._taken[name_key(word)] += 1
        return words
