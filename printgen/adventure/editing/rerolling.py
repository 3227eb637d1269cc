"""`pregens --again`: a new party, written where the old one stands."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.splicing import replaced, spliced
from printgen.adventure.editing.typescript import Typescript
from printgen.adventure.pregens.party import Order
from printgen.adventure.pregens.text import party_entries
from printgen.support.files.reading import Inputs
from printgen.support.files.text_files import bytes_of, text_of
from printgen.support.problems import Mistake, Problems, WrongUsage


def rolled_again(adventure: Adventure, order: Order, inputs: Inputs, problems: Problems) -> dict[Path, bytes]:
    """Returns the new bytes of each file that has pregens. Nothing else in them changes."""
    party, files = adventure.pregens, {}
    if not party or not all(Path(each.source.at.file or "").is_file() for each in party):
        raise WrongUsage("--again needs an adventure whose party is in its files")
    names = adventure.is_named if order.names is None else order.names
    order = replace(order, count=len(party), names=names, joins=True)
    if order.level is None:
        order = replace(order, level=adventure.level)
    rolled = iter(party_entries(replace(adventure, pregens=()), order, problems))
    for file, pregens in groupby(party, lambda pregen: str(pregen.source.at.file)):
        old = inputs.read(Path(file))
        script, splices = Typescript(file, text_of(old)), []
        for pregen in pregens:
            with problems.catching(pregen.source.at):
                if not (found := script.entry_at("pregens", pregen.source.at)):
                    raise Mistake("this pregen is not written out here", "take it out, and roll another")
                splices.append(replaced(script.text, found[0], next(rolled), found[1]))
        files[Path(file)] = bytes_of(spliced(script.text, splices), old)
    problems.stop_on_error()
    return files
