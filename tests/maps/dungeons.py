"""Random dungeons whose directions can all be true."""

from random import Random

from printgen.maps.plan import STEPS

KINDS = ["open"] * 4 + ["door"] * 3 + ["locked", "secret", "portcullis", "stairs", "one-way"]


def dungeon(seed, count, *, stated=0.8):
    """Grown on a grid, with a loop for every few rooms. `stated` is the share of exits with a direction."""
    random, spots = Random(seed), [(0, 0)]
    rooms, joined = [{"key": 1, "name": "Room", "exits": ["outside"]}], set()
    while len(rooms) < count or len(joined) < (count - 1) * 1.2 * (count > 8):
        start = random.randrange(len(rooms))
        way = random.choice(list(STEPS)[: random.choice([4, 4, 4, 8])])
        spot = spots[start][0] + STEPS[way][0], spots[start][1] + STEPS[way][1]
        if spot not in spots and len(rooms) < count:
            spots.append(spot)
            shape = random.choice(["rect", "rect", "rect", "round", "cave"])
            rooms.append({"key": len(spots), "name": "Room", "shape": shape, "exits": []})
            if random.random() < 0.4:
                rooms[-1]["size"] = f"{random.randrange(2, 8)}0x{random.randrange(2, 7)}0"
        elif spot not in spots or len(rooms) < count or frozenset([start, spots.index(spot)]) in joined:
            continue
        end = spots.index(spot)
        joined.add(frozenset([start, end]))
        rooms[start]["exits"].append(f"{way * (random.random() < stated)} {end + 1} ({random.choice(KINDS)})")
    return rooms
