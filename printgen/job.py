"""The one layer under the command line and the Python interface. Each step imports what it needs."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.support import limits
from printgen.support.files.output_folders import claim, free_folder
from printgen.support.files.ownership import stale_pictures
from printgen.support.files.reading import Inputs
from printgen.support.files.saving import check_new_folder, save_folder, save_output, save_over, write_all
from printgen.support.mends import Mend
from printgen.support.options import Request
from printgen.support.problems import NOWHERE, Mistake, Position, ProblemError, Problems, WrongUsage, refusal

if TYPE_CHECKING:
    from printgen.adventure.adventure import Adventure
    from printgen.adventure.editing.changes import Change
    from printgen.adventure.editing.weekend import Scripts
    from printgen.adventure.pregens.party import Order
    from printgen.adventure.tonight.proposal import Proposal
    from printgen.games.game import Game
    from printgen.importing.found import Choices
    from printgen.importing.proofs.proofs import Proofs
    from printgen.maps.plan import Floor
    from printgen.model.creatures import Pregen
    from printgen.packet.printout import Printout
    from printgen.pdf.imposition.binding import Stack
    from printgen.pdf.imposition.layout import Layout
    from printgen.pdf.imposition.reprint import Looks
    from printgen.pdf.rendering.recent import Recent
    from printgen.pdf.rendering.renderer import Renderer
    from printgen.pdf.rendering.sides import Render

OUTPUT = Path("output")
# The `packet:` keys that could be the cause of a mistake in laying out the paper.
_SETTINGS = {
    "too-big": ("card_size", "bookmark_size", "paper"),
    "back-offset": ("back_offset",),
    "nothing-to-print": ("include", "exclude"),
}


@dataclass
class Job:
    """One thing done for a user. Warnings gather in `problems`, and any error raises `ProblemError`."""

    paths: Sequence[Path] = ()
    system: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # as typed under `packet:`, which they overrule
    renderer: "Renderer | None" = None
    progress: Callable[[int, int], None] = lambda done, total: None
    inputs: Inputs = field(default_factory=Inputs)
    problems: Problems = field(default_factory=Problems)
    recent: "Recent | None" = None  # for a preview
    stacks: dict[str, "Stack"] = field(default_factory=dict)  # of the PDFs that `build` wrote
    force: bool = False  # whether printing may replace a file that is not printgen's
    told: list[str] = field(default_factory=list)  # of old files that were kept or removed

    def _save(self, files: Mapping[Path, bytes], stale: Sequence[Path] = ()) -> list[Path]:
        self.told += save_output(files, self.inputs, stale=stale, force=self.force)
        return list(files)

    def load(self) -> "Adventure":
        from printgen.adventure.loading.load import load

        adventure = load(self.paths, self.system, self.problems, self.inputs, self.options)
        game = adventure.game
        if game.is_bundled and not game.changes:
            return adventure
        from printgen.adventure.trial import tried_out

        with self.problems.revising(adventure.revise):
            return tried_out(adventure, self.problems)

    def game(self) -> "Game":
        """The job's `system`, as it is written."""
        from printgen.adventure.loading.game.folder import game_named

        assert self.system
        return game_named(self.system, self.problems, self.inputs)

    def copy_game(self, folder: Path) -> list[Path]:
        """Writes the files of the job's `system` into a folder, to be changed."""
        from printgen.games.registry import CONTENT_FILES, GAME_FILE

        source = self.game().folders[-1]
        names = [name for name in (GAME_FILE, *CONTENT_FILES) if (source / name).exists()]
        if there := [folder / name for name in (GAME_FILE, *CONTENT_FILES) if os.path.lexists(folder / name)]:
            raise refusal(
                Position(str(there[0])), "exists", "this file is already there", "name a new folder"
            )
        files = {folder / name: (source / name).read_bytes() for name in names}
        write_all(files)
        return list(files)

    @contextmanager
    def _rendering(self, adventure: "Adventure") -> Iterator["Render"]:
        from printgen.packet.pieces.look import look_of
        from printgen.pdf.rendering.renderer import Renderer
        from printgen.support.words import translating

        renderer = self.renderer or Renderer()
        look, render = look_of(adventure), partial(renderer.render, progress=self.progress)
        renderer.warm_up(look)
        if self.recent:
            render = partial(self.recent.render, render=render)
        try:
            with translating(adventure.translation):
                yield partial(render, look=look, problems=self.problems)
        except Mistake as mistake:
            typed = adventure.packet.source.fields
            places = (typed[key] for key in _SETTINGS.get(mistake.code, ()) if key in typed)
            self.problems.mistake(next(places, NOWHERE), mistake)
            self.problems.stop_on_error()

    def in_play(self, adventure: "Adventure") -> "Adventure":
        """Returns what is printed of it, which is all unless `packet.rooms` says otherwise."""
        from printgen.adventure.in_play.cutting import in_play

        return in_play(adventure)

    def forecast(self, adventure: "Adventure") -> "Adventure":
        """Returns the adventure with what the book says of each fight."""
        from printgen.adventure.forecasts.forecast import fight_views
        from printgen.pdf.rendering.renderer import Renderer
        from printgen.support.words import translating

        if adventure.fights or not (adventure.packet.has("encounters") or adventure.has_run_sheet):
            return adventure
        renderer = self.renderer or Renderer()
        with translating(adventure.translation):
            return replace(adventure, fights=fight_views(adventure, renderer.store, renderer.share))

    def _for_the_book(self, adventure: "Adventure") -> "Adventure":
        if adventure.keeps_pages:
            from printgen.packet.book.kept.windows import warn_of_kept_pages

            warn_of_kept_pages(adventure, self.problems)
        return self.forecast(adventure)

    def render(
        self, adventure: "Adventure", files: Collection[str] | None = None, only: Sequence["Pregen"] = ()
    ) -> "Printout":
        """The packet in memory, or `only` some players' things. Any but `files` are just laid out."""
        from printgen.packet.contents import contents_of, sides_of
        from printgen.packet.pieces.look import look_of
        from printgen.packet.pieces.standees import warn_of_too_few

        with self._rendering(adventure) as render:
            look, adventure = look_of(adventure), self.in_play(adventure)
            if only:
                from printgen.packet.weekend import for_players

                adventure = for_players(adventure, only, self.options)
            if adventure.packet.has("standees"):
                warn_of_too_few(adventure, self.problems)
            contents = contents_of(adventure, only)
            sides = sides_of(adventure, contents)
            if self.renderer and not self.recent:
                self.renderer.begin(sides, look)
            # The workers are busy by now, so this is the time to import the book.
            from printgen.packet.whole import print_packet

            return print_packet(self._for_the_book(adventure), contents, render, files)

    def opening(self, adventure: "Adventure") -> "Printout":
        """The book's first pages, which take no longer for a long adventure."""
        from printgen.packet.whole import opening

        with self._rendering(adventure) as render:
            return opening(self.in_play(adventure), render)

    def specimen(self) -> "Layout":
        """The front of the first monster's card, by which to choose a look."""
        from printgen.packet.pieces.cards import monster_cards
        from printgen.pdf.imposition.layout import alone

        adventure = self.load()
        with self._rendering(adventure) as render:
            front = next(monster_cards(adventure)).front
            return alone(render([front])[front][0])

    def first_rooms(self, adventure: "Adventure") -> "Printout":
        """A few pages by which to judge an import. They are laid out, and not written."""
        from printgen.packet.first_pages import first_rooms

        return self.render(first_rooms(adventure), files=())

    def pregens_named(self, adventure: "Adventure", labels: Sequence[str]) -> tuple["Pregen", ...]:
        from printgen.adventure.seating import pregens_named

        with self.problems.catching(NOWHERE, "the choice of a player"):
            return pregens_named(adventure.pregens, labels) if labels else ()
        raise ProblemError(self.problems)

    def printed_leaves(self, packet: Path, data: bytes | None = None) -> Sequence["Looks"]:
        """Of an earlier packet, which is no input: it may be the one that is about to be replaced."""
        from printgen.packet.weekend import printed_leaves

        with self.problems.catching(Position(str(packet))):
            return printed_leaves(Inputs().read(packet, limits.MODULE_BYTES) if data is None else data)
        raise ProblemError(self.problems)

    def add_reprint(self, printout: "Printout", adventure: "Adventure", printed: Sequence["Looks"]) -> None:
        from printgen.packet.weekend import add_reprint

        if adventure.options.format == "png":
            raise WrongUsage("pictures have no leaves, so they cannot be compared with a packet")
        self.told.append(add_reprint(printout, adventure, printed))

    def build(
        self, output: Path = OUTPUT, only: Sequence[str] = (), printed: Sequence["Looks"] | None = None
    ) -> list[Path]:
        """Writes the packet into the adventure's own folder under `output`.

        The things of `only` some players go in a folder inside that. Leaves not yet `printed` get a file too.
        """
        from printgen.model.names import slug
        from printgen.model.parts import FILES, PDF_NAMES

        adventure = self.load()
        home = output / adventure.slug
        if adventure.named_after:
            home = free_folder(home, adventure.named_after)
        players = self.pregens_named(adventure, only)
        folder = home / slug(" ".join(["for", *(each.label for each in players)])) if players else home
        printout = self.render(adventure, only=players)
        if printed is not None:
            self.add_reprint(printout, adventure, printed)
        files = {folder / name: data for name, data in printout.files.items()}
        if adventure.options.format == "png":
            stale = [path for kind in FILES for path in stale_pictures(folder / kind, kind, files)]
        else:
            stale = [folder / name for name in PDF_NAMES if folder / name not in files]
        written = self._save(files, stale)
        if adventure.named_after:
            claim(home, adventure.named_after)
        self.stacks = printout.stacks
        self.told += printout.turning(adventure.options)
        return written

    def start(self, folder: Path, seed: str) -> list[Path]:
        """Writes a short adventure of the job's `system`, to build on."""
        from printgen.adventure.editing.starter import write_starter

        assert self.system
        return write_starter(folder, self.system, seed, self.problems)

    def _choices(self, flags: Mapping[str, Any]) -> "Choices":
        from printgen.importing.found import Choices

        return Choices(self.game(), inputs=self.inputs, **flags)

    @property
    def has_only_spreadsheets(self) -> bool:
        from printgen.importing.readers.sources import DELIMITED, WORKBOOKS

        return all(path.suffix.lower() in (*DELIMITED, *WORKBOOKS) for path in self.paths)

    def in_a_drop(self, folder: Path, *, reads_all: bool) -> list[Path]:
        """Chooses the `paths` to import, from files that were handed over together."""
        from printgen.importing.readers.loose_files import chosen_in

        return chosen_in(folder, self.problems, reads_all=reads_all)

    def has_pages_to_keep(self) -> bool:
        """Whether the module in `paths` is one PDF, or has been saved as one too."""
        from printgen.importing.readers.reading import volumes_of

        usual, kept = (
            [each.path for each in volumes_of(self.paths, self._choices({"keep_pages": keep}), Problems())]
            for keep in (False, True)
        )
        return (
            len(kept) == len(usual) == 1
            and kept[0].suffix.lower() == ".pdf"
            and kept[0].stem == usual[0].stem
        )

    def import_entries(self, folder: Path, **flags: Any) -> tuple[str, str]:
        """Reads stat blocks and spreadsheets. Returns YAML for a file in `folder`, and an account of it."""
        from printgen.importing.convert import convert

        return convert(self.paths, folder, self._choices(flags), self.problems)

    def import_module(self, order: "Order", folder: Path, *, force: bool, **flags: Any) -> list[str | Mend]:
        """Writes the module in `paths` as an adventure, with a rolled party. Returns an account of it."""
        from printgen.adventure.loading.load import load_for_rolling
        from printgen.adventure.pregens.text import any_party
        from printgen.importing.module.convert import convert_module

        check_new_folder(folder, force=force)
        choices = self._choices(flags)

        def roll_party(level: int, stated: int) -> list[list[str]]:
            rules = load_for_rolling([], self.system, self.problems, self.inputs, {"level": stated})
            return any_party(rules, replace(order, level=level, joins=True), self.problems)

        files, account = convert_module(self.paths, order.level, roll_party, folder, choices, self.problems)
        kept = save_folder(files, self.inputs)
        return [*account, kept] if kept else account

    def render_one(self, adventure: "Adventure", request: Request) -> "Printout":
        """One kind of piece, in memory."""
        with self._rendering(adventure) as render:
            if request.file == "book":
                from printgen.packet.whole import print_book

                return print_book(self._for_the_book(adventure), render)
            from printgen.packet.single import print_one

            return print_one(adventure, request, render, self.problems)

    def print_one(self, request: Request, output: Path | None) -> list[Path]:
        """Writes one kind of piece, as a PDF or a folder of pictures."""
        return self._print_one(self.in_play(self.load()), request, output, request.file)

    def _print_one(
        self, adventure: "Adventure", request: Request, output: Path | None, name: str
    ) -> list[Path]:
        as_pictures = adventure.options.format == "png"
        if request.fillable and as_pictures:
            raise WrongUsage("a picture cannot be --fillable")
        target = _picture_folder(output, name) if as_pictures else _pdf_path(output, name)
        printout = self.render_one(adventure, request)
        files = {target / file if as_pictures else target: data for file, data in printout.files.items()}
        # A GM who picks a few pictures at a time is collecting them.
        stale = stale_pictures(target, request.file, files) if as_pictures and not request.only else []
        written = self._save(files, stale)
        self.told += printout.turning(adventure.options)
        return written

    def floors(self, *, for_players: bool) -> tuple["Adventure", Sequence["Floor"]]:
        from printgen.maps import layout, players
        from printgen.support.prose.markdown import plain_words

        adventure = self.in_play(self.load())
        dungeon = adventure.dungeon
        if for_players and (left_off := players.left_off(adventure.encounters)):
            self.told.append(plain_words(left_off))
        return adventure, players.for_players(dungeon) if for_players else layout.lay_out(dungeon)

    def print_map(self, output: Path | None, *, for_players: bool) -> list[Path]:
        from printgen.packet import map_files
        from printgen.support.words import translating

        target = output or OUTPUT / "map.pdf"
        if (kind := target.suffix.lower()) not in (".pdf", ".svg", ".png"):
            raise WrongUsage("-o: the name must end in .pdf, .svg or .png")
        adventure, floors = self.floors(for_players=for_players)
        if not floors:
            mend = f"give the rooms `exits`, and keep to {limits.MAP_ROOMS} of them"
            raise refusal(adventure.packet.source.at, "nothing-to-print", "there is no map to draw", mend)
        if kind == ".pdf":
            with self._rendering(adventure) as render:
                data = map_files.map_pdf(adventure, floors, render)
        else:
            with translating(adventure.translation):
                is_svg = kind == ".svg"
                data = (
                    map_files.map_svg(adventure, floors)
                    if is_svg
                    else map_files.map_png(adventure, floors, target.name)
                )
        return self._save({target: data})

    def calibration(self) -> bytes:
        from printgen.packet.single import print_calibration

        adventure = self.load()
        with self._rendering(adventure) as render:
            printout = print_calibration(adventure, render)
        self.told += printout.turning(adventure.options)
        return printout.files["calibrate"]

    def calibrate(self, output: Path | None) -> list[Path]:
        return self._save({_pdf_path(output, "calibrate"): self.calibration()})

    def roll(self, order: "Order", replacing: Path | None = None) -> tuple["Adventure", str]:
        """The adventure that gave the lists, and as YAML, newcomers to any party that it has."""
        from printgen.adventure.loading.load import load_for_rolling
        from printgen.adventure.pregens.text import party_yaml

        source = load_for_rolling(self.paths, self.system, self.problems, self.inputs, self.options)
        if order.level is not None and not source.game.levels:
            raise WrongUsage(f"--level: {source.game.title} has no levels")
        if replacing:
            file = replacing.resolve()
            kept = (each for each in source.pregens if Path(each.source.at.file or "").resolve() != file)
            source = replace(source, pregens=tuple(kept))
            order = replace(order, joins=file.parent in map(Path.resolve, self.paths))
        return source, party_yaml(source, order, self.problems, replacing.parent if replacing else Path())

    def roll_again(self, order: "Order") -> list[Path]:
        """Rolls the adventure's whole party anew, in its own files."""
        from printgen.adventure.editing.rerolling import rolled_again
        from printgen.adventure.loading.load import load_for_rolling

        adventure = load_for_rolling(self.paths, self.system, self.problems, self.inputs, self.options)
        files = rolled_again(adventure, order, self.inputs, self.problems)
        self.told.append(save_over(files))
        return list(files)

    def to_revise(self) -> "Adventure":
        """Its warnings would be of the text as it was. An error is raised with its problems."""
        from printgen.adventure.loading.load import load_for_rolling

        return load_for_rolling(self.paths, self.system, Problems(), self.inputs, self.options)

    def _revise(self, adventure: "Adventure", change: Callable[["Scripts"], Sequence["Change"]]) -> None:
        """Saves the changed files, once they are known to load."""
        from printgen.adventure.editing.files import files_of, scripts_of

        with self.problems.catching(adventure.packet.source.at):
            changes = change(scripts_of(self.paths or [Path()], self.inputs))
        self.problems.stop_on_error()
        files = files_of(changes, self.inputs)
        Job(self.paths, self.system, inputs=Inputs(unsaved=files)).load()
        kept = save_over(files)
        self.told += (
            [*(f"Changed {path}." for path in files), kept] if files else ["No file needed changing."]
        )

    def fit(self, keep: Sequence[str], *, any_level: bool, write: bool) -> tuple["Adventure", "Proposal"]:
        """Proposes tonight's game, for the table and the slot in `options` or else in the packet."""
        from printgen.adventure.editing.weekend import with_proposal
        from printgen.adventure.tonight.proposal import propose

        adventure = self.to_revise()
        proposal = propose(adventure, keep, any_level=any_level)
        if write:
            self._revise(adventure, lambda scripts: with_proposal(scripts, adventure, proposal))
        return adventure, proposal

    def advance(self, level: int | None, *, write: bool) -> list[str]:
        """Raises the party to that level, or else the packet's. Returns what it chose for each."""
        from printgen.adventure.editing.weekend import advances_to, with_party_raised
        from printgen.adventure.pregens.advancing import Trainer

        adventure = self.to_revise()
        if level is None and adventure.levels and adventure.level <= min(adventure.levels):
            raise WrongUsage("say with --level how far to --advance")
        wanted = adventure.level if level is None else level
        with self.problems.catching(NOWHERE):
            advances = advances_to(adventure, wanted)
        self.problems.stop_on_error()
        if write:
            self._revise(adventure, lambda scripts: with_party_raised(scripts, adventure, advances, wanted))
        return list(map(Trainer(adventure).in_words, advances))

    def accept(self, rooms: Sequence[str]) -> tuple[int, list[Path]]:
        """Takes the draft mark out of those rooms, or of all. Returns how many had it, and their files."""
        from printgen.adventure.editing.accepting import accepted

        # Its warnings would be of the text as it was. An error is raised with its problems.
        count, files = accepted(replace(self, problems=Problems()).load(), rooms, self.inputs)
        save_over(files)
        return count, list(files)

    @staticmethod
    def proofs(adventure: "Adventure", own: Sequence[str]) -> "Proofs":
        """The importer's help in proofreading. `own` names the monsters that the GM's files describe."""
        from printgen.importing.proofs.proofs import Proofs

        return Proofs(adventure, own)

    def print_rolled(self, order: "Order", output: Path | None, *, fillable: bool) -> list[Path]:
        """A random party, straight to sheets."""
        from printgen.adventure.loading.load import load_text

        source, text = self.roll(order)
        party = load_text(text, "<rolled party>", self.problems, source.style).pregens
        request = Request("sheets", fillable=fillable and source.options.format != "png")
        packet = source.packet.model_copy(update={"seated": ()})
        return self._print_one(replace(source, pregens=party, packet=packet), request, output, "pregens")


def _picture_folder(output: Path | None, name: str) -> Path:
    if output is None:
        return OUTPUT / name
    return output.with_suffix("") if output.suffix.lower() in (".pdf", ".png") else output


def _pdf_path(output: Path | None, name: str) -> Path:
    """No other kind of file is ever written over."""
    if output and output.suffix.lower() == ".pdf":
        return output
    if output is None or output.is_dir():
        return (output or OUTPUT) / f"{name}.pdf"
    if output.suffix.lower() == ".png":
        raise WrongUsage("the name after -o must end in .pdf; for pictures, add --format png")
    raise WrongUsage("the name after -o must end in .pdf")
