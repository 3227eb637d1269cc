"""What can be checked only once the flags have had their say: seats, crowds, the slot and the club."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from printgen.adventure.adventure import Adventure
from printgen.adventure.seating import pregens_named
from printgen.model.club import LEAST_SQUARE, qr_code, room_for_code
from printgen.model.names import numbered
from printgen.model.packet import Packet
from printgen.support import bundled, limits
from printgen.support.files.reading import STDIN
from printgen.support.mends import Fix, Mend
from printgen.support.problems import NOWHERE, Mistake, Problems, counted, listed

WALK_UPS = "walk-ups"


def check_seats(adventure: Adventure, paths: Sequence[Path], problems: Problems) -> None:
    """Warns if there are more players than pregens."""
    if adventure.players > len(adventure.pregens):
        players, pregens = counted(adventure.players, "player"), counted(len(adventure.pregens), "pregen")
        mend = Mend("add more under `pregens`")
        if not adventure.game.rules.pregen.unrolled:
            fix = Fix("roll", value=str(adventure.players - len(adventure.pregens)))
            mend = Mend(
                "roll more, or seat fewer",
                in_a_terminal=_top_up_in_a_terminal(adventure, paths),
                fixes=(fix,),
            )
        at = adventure.packet.source.of("players")
        problems.warning(at, "too-few-pregens", f"there are {players} and {pregens}", mend)


def _top_up_in_a_terminal(adventure: Adventure, paths: Sequence[Path]) -> str:
    """The command reads the adventure, so that newcomers suit its party, and writes where they join it."""
    game, party = adventure.game, adventure.pregens
    named = [path for path in paths if str(path) != STDIN and path.exists()]
    own = (path for path in named if not path.resolve().is_relative_to(bundled.CONTENT))
    folder = next(filter(Path.is_dir, own), None)
    files = ((folder or Path()) / f"{name}.yaml" for name in numbered(WALK_UPS, "-"))
    output = next(path for path in files if not os.path.lexists(path))
    words = ["printgen", "pregens", *map(_typed, named), "--system", game.system_in(Path())]
    words += ["-n", str(adventure.players - len(party))]
    if game.levels:
        words += ["--level", str(adventure.level)]
    if adventure.is_named not in (None, game.rules.pregen.named):
        words.append("--names" if adventure.is_named else "--no-names")
    command = shlex.join([*words, "-o", _typed(output)])
    return f"roll more with `{command}`" + ("" if folder else f", and name {output} too when you build")


def check_level(adventure: Adventure, paths: Sequence[Path], problems: Problems) -> None:
    """Warns if the party is not of the adventure's level."""
    packet, game = adventure.packet, adventure.game
    if not (game.levels and adventure.levels) or adventure.level in adventure.levels:
        return
    theirs = listed(map(str, sorted(adventure.levels)), "and")
    cause = f"the adventure is for level {packet.level}, but the pregens’ `{game.levels.key}` is {theirs}"
    mend, command = Mend("change one or the other"), shlex.join(map(_typed, paths))
    if packet.level in game.levels.allowed and packet.level > max(adventure.levels):
        advancing = advancing_in_a_terminal(paths, packet.level)
        mend = Mend(
            "change either, or raise the party",
            in_a_terminal=f"change either, or raise the party with `{advancing}`",
            fixes=(Fix("advance", value=str(packet.level)),),
        )
    elif packet.level in game.levels.allowed and not game.rules.pregen.unrolled:
        mend = Mend(
            "change either, or reroll each pregen",
            in_a_terminal=f"change either, or roll the party again with `printgen pregens {command} --again`",
        )
    problems.warning(packet.source.of("level"), "party-level", cause, mend)


def advancing_in_a_terminal(paths: Sequence[Path], level: int) -> str:
    """Returns the command that raises the party."""
    return shlex.join(
        ["printgen", "pregens", *map(_typed, paths), "--level", str(level), "--advance", "--force"]
    )


def _typed(path: Path) -> str:
    return f"./{path}" if str(path).startswith("-") else str(path)


def check_crowds(adventure: Adventure, problems: Problems) -> None:
    """Reports each room that has too many creatures."""
    for room in adventure.rooms:
        crowd = 0
        for group in room.groups:
            crowd += group.number.most(adventure.seats)
            if crowd > limits.MONSTERS:
                cause = f"this encounter has over {limits.MONSTERS} creatures"
                problems.error(group.at, "limit", cause, "split it")
                break


def check_club(adventure: Adventure, problems: Problems) -> None:
    """Checks that the club is printed, and that its QR code can be scanned on the bookmark."""
    if not (club := adventure.packet.club):
        return
    if adventure.options.backs == "none" and adventure.packet.has("bookmark"):
        cause = "with no backs, the club is not on the bookmarks"
        folded = Mend(
            "fold the backs if you print on one side only",
            in_a_terminal="use `--backs fold` if you print on one side only",
            fixes=(Fix("option", "backs", "fold"),),
        )
        problems.warning(club.source.at, "no-backs", cause, folded)
    size = adventure.options.bookmark_size
    if club.url and len(qr_code(club.url)) * LEAST_SQUARE > room_for_code(size):
        length = counted(len(club.url), "character")
        cause = f"this address of {length} is too long to scan from a bookmark of {size}"
        mend = "use a shorter one, or a larger `bookmark_size`"
        problems.error(club.source.of("url"), "too-long-to-scan", cause, mend)


def _report_a_choice(packet: Packet, key: str, noun: str, mistake: Mistake, problems: Problems) -> None:
    """It was made in a file, or else by a flag."""
    at = packet.source.fields.get(key)
    subject = f"`{key}`" if at else f"the choice of {noun}"
    mend = mistake.mend if at else Mend(str(mistake.mend), in_a_terminal=f"in --{key}, {mistake.mend}")
    problems.error(at or NOWHERE, mistake.code, f"{subject} {mistake.cause}", mend)


def _check_tables(adventure: Adventure, problems: Problems) -> None:
    packet = adventure.packet
    try:
        if packet.seated:
            pregens_named(adventure.pregens, packet.seated)
    except Mistake as mistake:
        _report_a_choice(packet, "seated", "pregens", mistake, problems)
    tables = len(adventure.runs)
    if packet.seated and adventure.has_a_table_for_each_run:
        cause = f"`seated` is for one table, but `players` is for {tables}"
        problems.error(packet.source.of("seated"), "bad-value", cause, "give one or the other")
    if "runs" in packet.model_fields_set and packet.runs != tables:
        cause = f"`players` is for {tables} runs, but `runs` is {packet.runs}"
        problems.error(packet.source.of("runs"), "bad-value", cause, "leave `runs` out")


def check_slot(adventure: Adventure, problems: Problems) -> None:
    """Checks that `seated` and `rooms` name what there is, and that the rooms fit `minutes`."""
    packet = adventure.packet
    _check_tables(adventure, problems)
    if not (packet.rooms or packet.minutes):
        return
    from printgen.adventure.in_play.room_spans import rooms_in_play
    from printgen.adventure.timetable import check_time

    try:
        chosen = rooms_in_play(adventure.rooms, packet.rooms)
    except Mistake as mistake:
        _report_a_choice(packet, "rooms", "rooms", mistake, problems)
    else:
        check_time(adventure, [adventure.rooms[number] for number in chosen], problems)
