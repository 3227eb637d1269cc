"""When two spellings mean the same thing, and what a misspelling was meant to be."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import count
from pathlib import PurePath

from printgen.support.mends import Mend, replacing
from printgen.support.problems import quoted

_SPELLINGS = {"armor": "armour", "defence": "defense", "favors": "favours"}


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """Returns the form by which keys are compared: `Quick Wits`, `quick-wits` and `quick_wits` are one."""
    return "_".join(_SPELLINGS.get(word, word) for word in re.split(r"[\s_-]+", text.strip().casefold()))


def spellings(word: str) -> list[str]:
    """The word, and any other that `keyword` takes for it."""
    return [word, *(word.replace(ours, other) for other, ours in _SPELLINGS.items() if ours in word)]


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Returns the form by which names are compared."""
    return " ".join(name.casefold().replace("’", "'").split())


@lru_cache(maxsize=4096)
def gear_key(name: str) -> str:
    """Returns the form by which gear is compared: `Short sword` is `Shortsword`."""
    return keyword(name_key(name)).replace("_", "")


def nearest(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Returns the choice that a misspelling was meant to be, if one is near enough."""
    by_key = {name_key(choice): choice for choice in choices}
    matches = get_close_matches(name_key(typed)[:100], by_key, n=1, cutoff=cutoff)
    return by_key[matches[0]] if matches else None


def did_you_mean(typed: str, guess: str | None) -> Mend | str:
    """Returns the mend that offers a guess, or nothing if there is none."""
    return replacing(typed, guess, quoted(guess)) if guess else ""


def slug(title: str) -> str:
    """A name that is safe for a file. Accents go; other scripts stay."""
    letters = []
    for char in title.lower():
        base = unicodedata.normalize("NFKD", char)[0]
        letters.append(base if base.isascii() else char)
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters))))[:60].strip("-")


def numbered(name: str, joint: str) -> Iterator[str]:
    """`map`, `map-2`, `map-3` and so on, from which to take the first that is free."""
    yield name
    yield from (f"{name}{joint}{number}" for number in count(2))


def not_a_device(name: str, noun: str) -> str:
    """Changes a name that Windows keeps for a device, on any system, so that a folder can be shared."""
    return f"{name}-{noun}" if re.fullmatch(r"con|prn|aux|nul|(?:com|lpt)[\d¹²³]", name) else name


def picture_stem(file: str) -> str:
    """What a picture is called in an adventure's folder, without its suffix."""
    return not_a_device(slug(PurePath(file).stem) or "picture", "picture")


def split_list(line: str) -> list[str]:
    """The items of `Rope (50 ft, silk), 1,000 nails; Torch`: commas in brackets and numbers stay."""
    # A word processor's bullets are no list to YAML, which runs their lines together.
    if bullet := re.match(r"\s*([–—−•·●▪◦] ?|\* |-(?=[^\W\d]))", line):
        line = re.sub(rf"(?:^|\s){re.escape(bullet[1])}", "\n", line)
    items, depth, start = [], 0, 0
    for mark in re.finditer(r"[()\[\];\n]|(?<!\d),|,(?!\d{3}\b)", line):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif depth == 0:
            items.append(line[start : mark.start()])
            start = mark.end()
    return [item.strip() for item in (*items, line[start:]) if item.strip()]


def split_count(line: str) -> tuple[str, str | None]:
    """`Torch x4`, `Torch (x4)` and `4 x Torch` are a name and a count. `Plank 2 x 4` is a name."""
    if re.search(r"(?<![\w+-])\d+(?:\.\d+)?(\s?)[x×]\1\d+$", line, re.IGNORECASE):
        return line, None
    if match := re.search(r"(?:\s[x×]|×)\s?(\d+)$|\([x×]\s?(\d+)\)$", line, re.IGNORECASE):
        return line[: match.start()].strip(), match[1] or match[2]
    if match := re.match(r"(\d+)\s?[x×]\s+(?!\d)", line, re.IGNORECASE):
        return line[match.end() :], match[1]
    return line, None


# The ends of plurals, and of their singulars.
_PLURALS = [
    pair.split(">")
    for pair in "s> es> ies>y ves>f ves>fe men>man i>us ae>a mice>mouse geese>goose children>child".split()  # noqa: SIM905
]


def _head_and_tail(name: str) -> tuple[str, str]:
    """`Priest` and ` of Set`: only the head has a plural."""
    tail = re.search(r"[ -](?:of|at|in)[ -]|,| \(", name)
    return (name[: tail.start()], name[tail.start() :]) if tail else (name, "")


_PLURAL_ENDINGS = (
    # These are singular. Any other name that ends in `us` may be a plural already, as Tengus is.
    (r"(?i)((?:[eips]|ub|fung|mag|walr|[iu]l|ct|tam|aur|ber)us)$", r"\1es"),
    (r"(?i)([^s]s|folk|fish|sheep|deer|dead|spawn|kin|men|geese|[lm]ice|children|[\W\d])$", r"\1"),
    (r"(?i)(people|oxen|cattle|teeth|ae|(?:ub|fung|mag|op|ct|ul|oss)i)$", r"\1"),
    (r"(?i)(?<!hu)(?<!sha)(?<!talis)(?<!cai)(m)an$", r"\1en"),
    (r"(?i)(g)oose$", r"\1eese"),
    (r"(?i)(m)ouse$", r"\1ice"),
    (r"(?i)(child)$", r"\1ren"),
    (r"(?i)(l|ar|thie|i(?=fe))fe?$", r"\1ves"),
    (r"(?i)([^aeiou])y$", r"\1ies"),
    (r"(?i)([sxz]|[cs]h)$", r"\1es"),
    (r"$", "s"),
)


def plural(name: str) -> str:
    """Returns a name for several: `Wolves`, `Priests of Set`."""
    head, tail = _head_and_tail(name)
    ending, changed = next(each for each in _PLURAL_ENDINGS if re.search(each[0], head))
    return re.sub(ending, changed, head) + tail


def singulars(name: str) -> list[str]:
    """The keys of which a name could be the plural: `Wolves`, `Men-at-arms`, `Priests of Set`."""
    head, tail = _head_and_tail(name_key(name))
    return [head.removesuffix(many) + one + tail for many, one in _PLURALS if head.endswith(many)]
