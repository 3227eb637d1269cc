"""Chooses directions for the exits that state none, where there are loops to close.

Every two rooms are joined by a spring as long as the number of exits between them, and the springs are let
go. This is known as stress majorisation. A place is a complex number.
"""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from printgen.maps.plan import STEPS, Cell, Link
from printgen.maps.sketching import Step

ROUNDS = 60
STATED = 3.0  # the pull of a stated direction, against that of an exit's length
SQUARE_ON = 0.55  # the slope under which an exit is taken to run along an axis
NUDGE, NUDGE_TURN = 0.05, 2.4j  # each room starts a little off its place, and in another direction

Places = NDArray[numpy.complex128]
Stated = list[tuple[int, int, complex]]  # a room's index, another's, and which way that lies


def _distances(count: int, pairs: Sequence[tuple[int, int]]) -> NDArray[numpy.float64]:
    """Counts the exits between every two rooms."""
    distances = numpy.where(numpy.eye(count), 0.0, count)
    for start, end in pairs:
        distances[start, end] = distances[end, start] = 1
    for through in range(count):
        distances = numpy.minimum(distances, distances[:, [through]] + distances[through])
    return distances


def _first_guess(distances: NDArray[numpy.float64]) -> Places:
    """Finds the flat picture that is truest to the distances, by classical scaling."""
    centring = numpy.eye(len(distances)) - 1 / len(distances)
    values, vectors = numpy.linalg.eigh(-centring @ distances**2 @ centring / 2)
    places = vectors[:, -2:] * numpy.sqrt(numpy.abs(values[-2:]))
    places *= numpy.where(places[0] > 0, -1, 1)
    # Rooms with the same neighbours start apart.
    nudges = NUDGE * numpy.exp(NUDGE_TURN * numpy.arange(len(places)))
    return numpy.asarray(places[:, 1] + 1j * places[:, 0] + nudges)


def _turned_to_suit(places: Places, stated: Stated) -> Places:
    """Turns the picture, and mirrors it if that helps, to agree with the stated directions."""

    def agreement(each: Places) -> complex:
        return sum((way * (each[end] - each[start]).conjugate() for start, end, way in stated), 0j)

    best = max(places, places.conjugate(), key=lambda each: abs(agreement(each)))
    return numpy.asarray(best * numpy.exp(1j * numpy.angle(agreement(best))))


def _let_go(places: Places, distances: NDArray[numpy.float64], stated: Stated) -> Places:
    weights = (distances > 0) / numpy.maximum(distances, 1) ** 2
    stiffness, pushes = numpy.diag(weights.sum(axis=1)) - weights, numpy.zeros(len(places), complex)
    for start, end, way in stated:
        stiffness[[start, end], [start, end]] += STATED
        stiffness[[start, end], [end, start]] -= STATED
        pushes[[start, end]] += (-STATED * way, STATED * way)
    inverse = numpy.linalg.inv(stiffness + 1 / len(places))
    for _ in range(ROUNDS):
        apart = places[:, None] - places
        places = inverse @ ((weights * distances * apart / (abs(apart) + 1e-9)).sum(axis=1) + pushes)
    return places


def _squared_up(places: Places, pairs: Sequence[tuple[int, int]]) -> Places:
    """Turns the picture so that its exits run along the axes. To the fourth power, all four ways are one."""
    slant = numpy.angle(sum((places[end] - places[start]) ** 4 for start, end in pairs)) / 4
    return numpy.asarray(places * numpy.exp(-1j * slant))


def _nearest_way(offset: complex) -> Cell:
    x, y = offset.real, offset.imag
    across = numpy.sign(x) if abs(x) > SQUARE_ON * abs(y) else 0
    down = numpy.sign(y) if abs(y) > SQUARE_ON * abs(x) else 0
    return int(across), int(down)


def relaxed(rooms: Sequence[int], links: Sequence[Link]) -> tuple[dict[int, Cell], list[Step]]:
    """Returns each room's plot on a coarse grid, and a way for each exit with no direction."""
    index: dict[int | None, int] = {room: place for place, room in enumerate(rooms)}
    pairs = [(index[link.start], index[link.end]) for link in links]
    ways = [STEPS.get(link.direction) for link in links]
    stated = [(*pair, complex(*way)) for pair, way in zip(pairs, ways, strict=True) if way]
    distances = _distances(len(rooms), pairs)
    places = _let_go(_turned_to_suit(_first_guess(distances), stated), distances, stated)
    if not stated:
        places = _squared_up(places, pairs)
    # Rounded, so that every machine agrees.
    places = places.round(4)
    plots = {room: (round(place.real), round(place.imag)) for room, place in zip(rooms, places, strict=True)}
    chosen = [
        (rooms[start], rooms[end], _nearest_way(places[end] - places[start]))
        for (start, end), way in zip(pairs, ways, strict=True)
        if not way
    ]
    return plots, chosen
