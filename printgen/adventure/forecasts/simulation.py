"""A party against a room's monsters, fought many times over at once."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.adventure.forecasts.verdict import FIGHTS, MOST_BLOWS, Forecast
from printgen.games.fighting import Matchup

FEWEST_FIGHTS = 50
MOST_ROUNDS = 500
FULLY_FOUGHT = 16  # rooms
# A few fights settle most verdicts. Only one that is close to the next is fought in full.
TRIALS = (1000, 6000, FIGHTS)


def blows_for_each(rooms: int) -> int:
    """Returns the work that one fight may take.

    Many rooms share the work out. It halves in steps, so that a new room seldom alters the rest.
    """
    return MOST_BLOWS >> (rooms // FULLY_FOUGHT).bit_length()


def _fight(monsters: Sequence[Sequence[Matchup]], count: int, allies: int) -> tuple[Forecast, int]:
    """The outcome of so many fights, and the blows that they took."""
    from printgen.adventure.forecasts.fights import Fights  # NumPy is slow to import

    pregens = len(monsters[0]) - allies
    fights = Fights(monsters, count)
    wins = downs = ended = 0
    median = None
    for number in range(1, MOST_ROUNDS + 1):
        fights.players_strike()
        fights.monsters_strike()
        won = fights.front == fights.monsters
        standing = (fights.left[:, :pregens] > 0).sum(axis=1) if allies else fights.standing
        over = won | (standing == 0)
        wins, ended = wins + int(won.sum()), ended + int(over.sum())
        if median is None and 2 * ended >= count:
            median = number
        if number % 10 == 0:
            over |= fights.stuck() | (number == MOST_ROUNDS)
        downs += int((standing[over] < pregens).sum())
        fights.keep(~over)
        if not len(fights.front):
            break
    return Forecast(wins / count, downs / count, median, 1 - ended / count, count), fights.blows


@lru_cache(maxsize=1024)
def simulate(
    monsters: tuple[tuple[Matchup, ...], ...],
    most_blows: int = MOST_BLOWS,
    allies: int = 0,
    most_fights: int = FIGHTS,
) -> Forecast:
    """Fights one fight many times.

    `monsters` has, for each one, its matchup with each pregen in the order that they act, and then with the
    `allies`. A fight is lost when all the pregens are down, whatever becomes of the allies.

    A few fights show what one costs. The work is counted and never timed, so every machine agrees.
    """
    weakest_first = sorted(
        monsters, key=lambda row: (row[0].monster_endurance, -sum(float(p.dealt.mean) for p in row))
    )
    trial, blows = _fight(weakest_first, FEWEST_FIGHTS, allies)
    affordable = min(most_blows // blows * FEWEST_FIGHTS, most_fights)
    return _fight(weakest_first, affordable, allies)[0] if affordable > 2 * FEWEST_FIGHTS else trial


def until_clear(monsters: tuple[tuple[Matchup, ...], ...], most_blows: int, allies: int) -> Forecast:
    """Fights just as many as it takes to be sure of the verdict."""
    for fights in TRIALS:
        found = simulate(monsters, most_blows, allies, fights)
        if found.is_clear_cut or found.fights < fights:
            break
    return found
