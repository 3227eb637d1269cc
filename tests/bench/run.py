"""`make bench`: whole processes, run in turn. docs/performance.md has the main cases."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections import defaultdict
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from printgen.support import bundled
from tests.bench import editing, inputs
from tests.bench.measure import measure, saves_to_pdfs
from tests.maps.dungeons import dungeon

PRINTGEN = [sys.executable, "-m", "printgen"]
CARDS = [*PRINTGEN, "cards", "deck.yaml", "--paper", "a4", "--backs", "none"]
SAMPLE = bundled.CONTENT / "adventures" / "last-orders"
# For --watch: what is edited, in which file, and a word there to add to.
EDITS = {
    "a monster": ("cast.yaml", "Mine host"),
    "a pregen": ("cast.yaml", "He said that he was with the band"),
    "a room": ("adventure.yaml", "His geese are not"),
}


class Bench:
    def __init__(self, scratch, peer):
        self.scratch, self.peer = scratch, [peer, Path(__file__).with_name("peer.py").resolve()]
        self.environment = os.environ | {
            "PRINTGEN_CACHE_DIR": str(scratch / "cache"),
            "PRINTGEN_DATA_DIR": str(scratch / "data"),
        }
        self.runs, self.against = defaultdict(list), {}

    def time(self, case, command, *, cold=True, against=None):
        if cold:
            shutil.rmtree(self.scratch / "cache", ignore_errors=True)
        self.runs[case].append(measure(command, self.scratch, self.environment))
        self.against[case] = against

    def cards(self, count):
        deck, peer = inputs.monsters(count), f"protograf, {count} cards"
        inputs.write_deck(self.scratch, deck)
        self.time(peer, self.peer, cold=False)
        self.time(f"{count} cards, empty cache", CARDS, against=(peer, 0.95 if count == 54 else 0.6))
        if count == 54:
            self.time(f"{count} cards, as PNG", [*CARDS, "--format", "png"])
            return
        self.pdf_bytes = (self.scratch / "output" / "cards.pdf").stat().st_size
        self.time(f"{count} cards, nothing changed", CARDS, cold=False, against=(peer, 0.15))
        deck[count // 2]["notes"] += " Edited."
        inputs.write_deck(self.scratch, deck)
        self.time(f"{count} cards, one edited", CARDS, cold=False, against=(peer, 0.15))
        inputs.write_deck(self.scratch, [deck[0] | {"name": "Newcomer"}, *deck])
        self.time(f"{count} cards, one inserted at the top", CARDS, cold=False, against=(peer, 0.2))

    def others(self):
        self.time("`book`: 40 rooms, 9,000 words", [*PRINTGEN, "book", "book40"])
        for system in ("dungeon-gits", "dwait"):
            self.time(f"`build --system {system}`", [*PRINTGEN, "build", "--system", system])
        self.time("`build`: 6 players, 2 runs, 10 encounters", [*PRINTGEN, "build", "convention"])
        self.time("`check` of the same", [*PRINTGEN, "check", "convention"])
        self.time("`build`: the Last Orders sample", [*PRINTGEN, "build", SAMPLE])
        self.time("`sheets`: 120 pregens", [*PRINTGEN, "sheets", "party.yaml"])
        self.time("`--help`", [*PRINTGEN, "--help"])
        for count in ("2000", "4000"):
            self.time(
                f"`pregens -n {count}`", [*PRINTGEN, "pregens", "--system", "dungeon-gits", "-n", count]
            )
        self.time("`import` of 1,000 stat blocks", [*PRINTGEN, "import", "blocks.txt", "--system", "dwait"])
        slot = ["--players", "4", "--minutes", "240", "--any-level", "--keep", "5"]  # its rooms are in a row
        self.time("`fit`: 60 rooms", [*PRINTGEN, "fit", "book60", *slot])
        self.module(60)
        self.time("`build`: 60 kept pages, 120 rooms", [*PRINTGEN, "build", "kept"])
        for rooms in (30, 300):
            self.time(
                f"`map`: {rooms} rooms, as SVG", [*PRINTGEN, "map", f"map{rooms}.yaml", "-o", "map.svg"]
            )

    def module(self, pages, against=None):
        flags = ["--as", "adventure", "--system", "dwait", "--force", "-o", "module"]
        case = f"`import --as adventure`: a PDF of {pages} pages"
        self.time(
            case + " (one run)" * bool(against),
            [*PRINTGEN, "import", f"{pages}.pdf", *flags],
            against=against,
        )

    def watch(self, source, edited, times):
        folder = self.scratch / f"watched-{source.name}"
        shutil.copytree(source, folder)

        def save(file, word):
            text = (folder / file).read_text(encoding="utf-8")
            (folder / file).write_text(text.replace(word, f"{word} x"), encoding="utf-8")

        cases = [f"`build --watch`, {what} edited" for what in edited] * times
        edits = [partial(save, *place) for place in edited.values()] * times
        runs = saves_to_pdfs([*PRINTGEN, "build", folder, "--watch"], self.scratch, self.environment, edits)
        for case, run in zip(cases, runs, strict=True):
            self.runs[case].append(run)
            self.against[case] = None

    def editor(self, times):
        def note(case, run):
            self.runs[f"`edit`, {case}"].append(run)
            self.against[f"`edit`, {case}"] = None

        for _ in range(times):
            for what, folder in (("10 encounters", "convention"), ("40 rooms", "book40")):
                shutil.rmtree(self.scratch / "cache", ignore_errors=True)
                first, last = editing.opening(PRINTGEN, self.scratch / folder, self.environment)
                note(f"{what}: the first pages", first)
                note(f"{what}: all the pages", last)
        note(
            "40 rooms: all the pages, from the cache",
            editing.opening(PRINTGEN, self.scratch / "book40", self.environment)[1],
        )
        edits = [*islice(cycle("rats/"), 500), *[" a few words"] * 10]
        runs = list(editing.keys_to_pages(PRINTGEN, self.scratch / "book40", self.environment, edits))
        for run in runs[500:]:
            note("40 rooms: the last of 12 keys to its page", run)
        for first in (1, 201, 451):
            for run in runs[first - 1 : first + 49]:
                note(f"40 rooms: a key to its page, edits {first} to {first + 49}", run)
        for run in editing.keys_to_pages(PRINTGEN, self.scratch / "kept", self.environment, edits[:50]):
            note("60 kept pages: a key to its page", run)

    def report(self):
        seconds = {case: median(run.seconds for run in runs) for case, runs in self.runs.items()}
        print("| Case | Median s | Peak MB | Ratio | To | Target |\n|---|--:|--:|--:|---|--:|")
        for case, runs in self.runs.items():
            ratio = "| |"
            if self.against[case]:
                other, most = self.against[case]
                share = seconds[case] / seconds[other]
                ratio = f"{share:.2f} | {other} | {most:g}{'' if share <= most else ' (missed)'}"
            print(f"| {case} | {seconds[case]:.2f} | {max(run.megabytes for run in runs):.0f} | {ratio} |")
        print(f"\nThe PDF of 540 cards is {self.pdf_bytes / 1e6:.2f} MB.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", required=True, help="A Python that has protograf 0.5.2.")
    parser.add_argument("--times", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), Path(arguments.peer).absolute())
        inputs.write_convention(bench.scratch / "convention")
        for rooms in (40, 60, 400):
            inputs.write_book(bench.scratch / f"book{rooms}", rooms)
        inputs.write_stat_blocks(bench.scratch / "blocks.txt", 1000)
        for rooms in (30, 300):
            content = {"system": "dwait", "encounters": dungeon(rooms, rooms)}
            (bench.scratch / f"map{rooms}.yaml").write_text(json.dumps(content))
        for pages in (60, 300):
            inputs.write_module(bench.scratch / f"{pages}.pdf", pages)
        inputs.write_published_module(bench.scratch / "published.pdf")
        keeping = "import published.pdf --as adventure --system dwait --keep-pages --seed 1 -o kept"
        measure([*PRINTGEN, *keeping.split()], bench.scratch, bench.environment)
        rolling = "pregens --system dungeon-gits -n 120 --seed 1 -o party.yaml"
        measure([*PRINTGEN, *rolling.split()], bench.scratch, bench.environment)
        inputs.mark_room_20(bench.scratch / "kept" / "adventure.md")
        for number in range(1, arguments.times + 1):
            print(f"Round {number} of {arguments.times}", file=sys.stderr)
            bench.cards(54)
            bench.cards(540)
            bench.others()
        bench.watch(SAMPLE, EDITS, arguments.times)
        bench.watch(bench.scratch / "book40", {"one of 40 rooms": ("rooms.yaml", "Mark20z")}, arguments.times)
        bench.editor(arguments.times)
        forty = "`book`: 40 rooms, 9,000 words"
        bench.time("`book`: 400 rooms (one run)", [*PRINTGEN, "book", "book400"], against=(forty, 12))
        bench.module(300, against=("`import --as adventure`: a PDF of 60 pages", 6))
        inputs.write_deck(bench.scratch, inputs.monsters(5400))
        bench.time("5,400 cards, empty cache (one run)", CARDS, against=("540 cards, empty cache", 11))
        bench.report()


if __name__ == "__main__":
    main()
