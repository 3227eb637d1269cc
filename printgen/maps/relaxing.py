"""Directions for exits that state none, where there are loops to close: by stress majorisation."""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from printgen.maps.plan import STEPS, Cell, Link

ROUNDS = 60
STATED = 3.0  # the pull of a stated direction, against that of an exit's length
SQUARE_ON = 0.55  # the slope under which an exit is taken to run along an axis


def _distances(count: int, pairs: Sequence[tuple[int, int]]) -> NDArray[numpy.float64]:
    """In exits, between every two rooms."""
    distances = numpy.where(numpy.eye(count), 0.0, count)
    for start, end in pairs:
        distances[start, end] = distances[end, start] = 1
    for through in range(count):
        distances = numpy.minimum(distances, distances[:, [through]] + distances[through])
    return distances


def _first_guess(distances: NDArray[numpy.float64]) -> NDArray[numpy.complex128]:
    """Classical scaling. A place is a complex number."""
    centring = numpy.eye(len(distances)) - 1 / len(distances)
    values, vectors = numpy.linalg.eigh(-centring @ distances**2 @ centring / 2)
    places = vectors[:, -2:] * numpy.sqrt(numpy.abs(values[-2:]))
    places *= numpy.where(places[0] > 0, -1, 1)
    # Rooms with the same neighbours start apart.
    return numpy.asarray(
        places[:, 1] + 1j * places[:, 0] + 0.05 * numpy.exp(2.4j * numpy.arange(len(places)))
    )


def relaxed(
    rooms: Sequence[int], links: Sequence[Link]
) -> tuple[dict[int, Cell], list[tuple[int, int, Cell]]]:
    """Each room's place on a coarse grid, and a way for each exit with no direction."""
    index: dict[int | None, int] = {room: place for place, room in enumerate(rooms)}
    pairs = [(index[link.start], index[link.end]) for link in links]
    stated = [
        (*pair, complex(*STEPS[link.direction]))
        for pair, link in zip(pairs, links, strict=True)
        if link.direction in STEPS
    ]
    distances = _distances(len(rooms), pairs)
    places, weights = _first_guess(distances), (distances > 0) / numpy.maximum(distances, 1) ** 2
    # Turned, and perhaps mirrored, to suit the stated directions.
    fits = [
        (each, sum((way * (each[end] - each[start]).conjugate() for start, end, way in stated), 0j))
        for each in (places, places.conjugate())
    ]
    places, turn = max(fits, key=lambda fit: abs(fit[1]))
    places = places * numpy.exp(1j * numpy.angle(turn))
    stiffness, pushes = numpy.diag(weights.sum(axis=1)) - weights, numpy.zeros(len(rooms), complex)
    for start, end, way in stated:
        stiffness[[start, end, start, end], [start, end, end, start]] += (STATED, STATED, -STATED, -STATED)
        pushes[[start, end]] += (-STATED * way, STATED * way)
    inverse = numpy.linalg.inv(stiffness + 1 / len(rooms))
    for _ in range(ROUNDS):
        apart = places[:, None] - places
        places = inverse @ ((weights * distances * apart / (abs(apart) + 1e-9)).sum(axis=1) + pushes)
    if not stated:
        places *= numpy.exp(
            -0.25j * numpy.angle(sum((places[end] - places[start]) ** 4 for start, end in pairs))
        )
    places = places.round(4)

    def way_of(start: int, end: int) -> Cell:
        x, y = (places[end] - places[start]).real, (places[end] - places[start]).imag
        return int(numpy.sign(x) * (abs(x) > SQUARE_ON * abs(y))), int(
            numpy.sign(y) * (abs(y) > SQUARE_ON * abs(x))
        )

    chosen = [
        (rooms[start], rooms[end], way_of(start, end))
        for (start, end), link in zip(pairs, links, strict=True)
        if link.direction not in STEPS
    ]
    return {
        room: (round(place.real), round(place.imag)) for room, place in zip(rooms, places, strict=True)
    }, chosen
