"""Takes a drop from its first trial to the GM's folder, and back out again if they regret it."""

from collections.abc import Mapping
from threading import RLock

from printgen.adventure.adventure import Adventure
from printgen.adventure.editing.room_lists import in_brief, placed_in
from printgen.editor import views, wording
from printgen.editor.drops import Attempt, Drop
from printgen.editor.folder import Folder
from printgen.editor.preview import Preview
from printgen.editor.replacing import Replacement, add_to, start_again
from printgen.editor.requests import Json
from printgen.jobs.job import Job
from printgen.jobs.rendering import render_first_rooms
from printgen.model.parts import PACKET
from printgen.pdf.imposition.layout import Layout
from printgen.support.problems import Mistake
from printgen.support.prose.markdown import plain_words

MOST_PAGES = 4
QUESTIONS = ("level", "keep_pages", "ac", "encoding", "all")  # whose answers are kept for another try


def _rooms(adventure: Adventure) -> list[Json]:
    return [
        {
            "key": room.key,
            "name": "" if room.is_nameless else room.name,
            "who": in_brief(placed_in(room)),
            "doubts": len(room.to_check),
        }
        for room in adventure.rooms
    ]


def _doubt(text: str) -> Json:
    words = wording.words_of(plain_words(text))
    return {"words": words, "fixes": wording.fixes_in(words)}


class Importing:
    """Until the editor stops, it keeps the last drop, the good one before, and the one that is in use."""

    def __init__(self, folder: Folder, preview: Preview) -> None:
        self._folder, self._preview, self._lock = folder, preview, RLock()
        self._drops: dict[str, Drop] = {}  # by their marks
        self._in_use: Json = {"drop": None, "answers": {}}  # by which it can be imported again
        self._tried: Json = self._in_use
        self._attempt: Attempt | None = None
        self._attempts = 0
        self._replacement: Replacement | None = None
        self.layouts: dict[str, Layout] = {}  # of the first pages
        self.account: list[str] = []  # of the import that is in use

    def close(self) -> None:
        """Deletes every drop."""
        for drop in self._drops.values():
            drop.close()

    @property
    def standing(self) -> Json:
        """What a page that is loaded again needs to know of the last import."""
        last = self._in_use if self._in_use["drop"] else self._tried
        return last | {"account": self.account, "may_undo": bool(self._replacement)}

    def begin(self, keep: str) -> str:
        """Starts a drop and gives its mark. Earlier ones go, but for `keep` and the one in use."""
        with self._lock:
            for mark in self._drops.keys() - {keep, self._in_use["drop"]}:
                self._drops.pop(mark).close()
            drop, self._attempt, self._tried = Drop(), None, self._in_use
            self._drops[drop.mark] = drop
            return drop.mark

    def _the_drop(self, asked: Mapping[str, str]) -> Drop:
        if asked.get("drop") not in self._drops:
            raise Mistake("printgen no longer has what was dropped", "drop it again")
        return self._drops[asked["drop"]]

    def _the_attempt(self, asked: Mapping[str, str]) -> Attempt:
        """Another tab may have made another since."""
        self._the_drop(asked)
        if not self._attempt or not self._attempt.files or asked.get("attempt") != str(self._attempts):
            raise Mistake("this is not the latest try", "try it again")
        return self._attempt

    def add(self, asked: Mapping[str, str], data: bytes) -> None:
        """Takes one file of a drop."""
        with self._lock:
            self._the_drop(asked).add(asked.get("name", ""), data)

    def attempt(self, asked: Mapping[str, str]) -> Json:
        """Imports a drop with the GM's answers, outside their folder, and says what came of it."""
        with self._lock:
            drop = self._the_drop(asked)
            if not drop.items:
                raise Mistake("there are no files in this", "drop the module itself")
            game = self._preview.adventure.game if self._preview.adventure else None
            self._attempt, self._attempts = drop.attempt(asked, self._folder.path, game), self._attempts + 1
            attempt, adventure = self._attempt, self._attempt.adventure
            self._tried = {
                "drop": drop.mark,
                "answers": {key: asked[key] for key in QUESTIONS if asked.get(key)},
            }
            problems = wording.problems(attempt.problems, drop.dropped)
            return {
                "attempt": self._attempts,
                "names": [path.name for path in drop.items],
                "is_good": bool(attempt.files),
                "adds": attempt.adds_to_the_cast,
                "answers": attempt.answers | {"level": adventure and adventure.packet.level},
                "account": self._worded(attempt),
                "problems": [each for each in problems if each["code"] not in ("to-check", "draft")],
                "doubts": list(map(_doubt, adventure.packet.to_check)) if adventure else [],
                "rooms": _rooms(adventure) if adventure else [],
                "cast": [each.name for each in adventure.bestiary] if adventure else [],
            }

    @staticmethod
    def _worded(attempt: Attempt) -> list[str]:
        return [line for said in attempt.account for line in wording.words_of(said).splitlines()]

    def first_pages(self, asked: Mapping[str, str]) -> list[Json]:
        """Sets the first rooms of the latest attempt."""
        attempt, job = self._the_attempt(asked), Job(renderer=self._preview.renderer)
        if not attempt.adventure:
            return []
        stacks = render_first_rooms(job, attempt.adventure).stacks
        pages = [page for name, stack in stacks.items() if name != f"{PACKET}.pdf" for page in stack.pages]
        layouts = {views.digest_of(page): page for page in pages[:MOST_PAGES]}
        with self._lock:
            # A later attempt may have been set first, and its pages are the ones on show.
            if attempt is self._attempt:
                self.layouts = layouts
        return [{"digest": digest, "size": page.size} for digest, page in layouts.items()]

    def use(self, asked: Mapping[str, str]) -> None:
        """Puts the latest attempt in the GM's folder."""
        with self._lock:
            attempt = self._the_attempt(asked)
            put_in = add_to if attempt.adds_to_the_cast else start_again
            self._replacement, self.account = put_in(self._folder, attempt.files), self._worded(attempt)
            self._in_use = self._tried
            self._preview.start_again()

    def undo(self) -> None:
        """Gives the folder back what the last import replaced."""
        with self._lock:
            if not self._replacement:
                raise Mistake("there is no import to undo", "look in the History")
            self._replacement.undo()
            self._replacement, self.account = None, []
            self._preview.start_again()
