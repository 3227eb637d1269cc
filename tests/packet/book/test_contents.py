"""What the book holds, and how things are found in it."""

import pytest
from PIL import Image

import printgen
from tests import reading
from tests.making import DWAIT, GITS, complaints, git, monster, stats, words, write

BOOK = "output/book.pdf"
ROOMS = "system: dwait\nencounters:\n- {key: 1, name: Hall, exits: %s}\n- {key: 2, name: Cell, exits: %s}\n"


def quest(**packet):
    Image.new("RGB", (90, 90), "blue").save("it.png")
    return write(
        GITS,
        packet={
            "title": "Quest",
            "author": "Ada Quill",
            "credits": "Art by Bo.",
            "image": "it.png",
            **packet,
        },
        pregens=[git(hook="HOOK", bond="BOND", gm_notes="PREGENSECRET")],
        gear=[{"name": "Orb", "notes": "ITEMRULES", "gm_notes": "ITEMSECRET"}],
        bestiary=[
            monster(GITS, "Warden", wants="WANTS", trick="TRICK", notes="NOTES", gm_notes="MONSTERSECRET")
        ],
        gm_pages=[
            {
                "title": "Start",
                "text": "See [[2|the vault]], [[wardens]], [[Orb]], [[Letter]], [[Noises]].\n\n## Later",
            }
        ],
        encounters=[
            {"key": 1, "name": "Gate", "notes": " ".join(words(700)), "exits": ["east 2 (locked, rusty)"]},
            {"key": 2, "name": "Vault", "monsters": "2 Wardens", "treasure": "An orb.", "notes": "[[Later]]"},
        ],
        handouts=[{"title": "Letter", "text": "HANDOUT about [[Warden]]"}],
        roll_tables=[{"title": "Noises", "rows": ["DRIP in [[1]]", "Bang"], "show_on": "screen"}],
    )


def test_links_and_outline_work_in_every_file(run):
    assert complaints(run(f"build {quest()}")) == run("book a.yaml").stderr == ""
    for path in (BOOK, "output/quest/gm.pdf", "output/quest/packet.pdf"):
        pages, outline = reading.pages(path), reading.whole_outline(path)
        assert {"Start", "Later", "Noises", "1. Gate", "2. Vault", "Warden", "Orb", "Letter"} <= set(outline)
        vault = outline["2. Vault"]
        assert "2 Vault" in pages[vault]
        assert "2" in pages[vault][:12]
        links = dict(reading.links(path)[outline["Start"]])
        assert links[f"thevault(p. {vault + 1}),"] == vault
        assert links[f"wardens(p. {outline['Warden'] + 1}),"] == outline["Warden"]
        assert f"East, locked: 2 (p. {vault + 1}), rusty".replace(" ", "") in reading.squeezed(path)
        assert "West, locked: 1 (p.".replace(" ", "") in reading.squeezed(path)
        assert reading.is_sound(path)
    assert "HANDOUT about Warden" in reading.text("output/quest/handouts.pdf")
    assert "(p." not in reading.text("output/quest/handouts.pdf") + reading.text("output/quest/screen.pdf")


def test_the_cover_and_the_appendices(run):
    run(f"book {quest()}")
    cover, *body = reading.pages(BOOK)
    assert all(each in cover for each in ("Quest", "by Ada Quill", "Art by Bo."))
    assert (reading.by_pdfium(BOOK) == (0, 0, 255)).all(axis=2).mean() > 0.1
    back = " ".join(body).rpartition("The cast")[2]
    for each in (
        "WANTS",
        "TRICK",
        "NOTES",
        "Met in 2",
        "ITEMRULES",
        "ITEMSECRET",
        "Lies in 2",
        "HANDOUT",
        "HOOK",
        "BOND",
    ):
        assert each in back
    assert " ".join(body).count("MONSTERSECRET") == 1 and "MONSTERSECRET" not in back


@pytest.mark.parametrize(
    "exclude",
    [
        "cards, items, handouts, sheets, roster, screen",
        "appendices, roster",
        "appendices, cards",
        "gm-pages, screen",
    ],
)
def test_nothing_goes_unprinted_because_another_part_is_left_out(exclude):
    files, _ = printgen.build(quest(exclude=exclude))
    text = reading.text(files[0])
    typed = (
        "WANTS",
        "NOTES",
        "MONSTERSECRET",
        "ITEMRULES",
        "ITEMSECRET",
        "PREGENSECRET",
        "HANDOUT",
        "HOOK",
        "DRIP",
    )
    assert [each for each in typed if each not in text] == []
    assert all(
        "MONSTERSECRET" not in reading.text(path) for path in files if path.stem not in ("gm", "packet")
    )


@pytest.mark.parametrize(
    ("rooms", "include", "has"),
    [(3, [], False), (24, [], True), (3, ["contents", "encounters", "cover"], True)],
)
def test_contents_come_once_the_book_is_long(run, rooms, include, has):
    encounters = [{"key": n, "name": f"Hall{n}z", "notes": " ".join(words(300))} for n in range(rooms)]
    run(f"book {write(DWAIT, encounters=encounters, packet={'include': include} if include else {})}")
    pages = reading.pages(BOOK)
    assert ("Contents" in " ".join(pages[1:3])) == has
    for n in range(rooms * has):
        page = reading.whole_outline(BOOK)[f"{n}. Hall{n}z"]
        assert f"{n}. Hall{n}z {page + 1}" in " ".join(pages[1:3])
        assert f"{n} Hall{n}z" in pages[page]
        assert pages[page].count(str(page + 1)) > 0


def test_boxes_and_links(run):
    text = "Alarm: [ ] [ ] [x]\n\n- [ ] Feed the cat\n\n[The rules](https://example.org/a_b) and [example.org](https://example.org)"
    run(f"book {write(DWAIT, gm_pages=[{'text': text}])}")
    assert len(set(reading.tick_boxes(BOOK, 1))) == 4
    assert "The rules (https://example.org/a_b) and example.org" in reading.text(BOOK)
    assert not {"[", "•"} & set(reading.text(BOOK))
    assert [to for _, to in reading.links(BOOK)[1]] == ["https://example.org/a_b", "https://example.org"]


def test_what_does_not_resolve_prints_as_typed(run):
    text = "[[Gobiln|it]] and [[1]] and ![A map](gone.png)\n\n| A | B |\n|-|-|\n| [[Hall|here]] | b |"
    rooms = [{"key": 1, "name": "Hall"}, {"key": 1, "name": "Cell"}]
    said = run(
        f"book {write(DWAIT, bestiary=['Goblin'], gm_pages=[{'text': text}], encounters=rooms)}"
    ).stderr
    assert [line.rpartition(" ")[2] for line in said.splitlines()] == [
        "[no-file]",
        "[reference]",
        "[reference]",
    ]
    assert "did you mean [[Goblin]]?" in said
    assert "[[Gobiln|it]] and [[1]] and ![A map](gone.png) A B here" in reading.text(BOOK)


def test_an_exit_is_in_both_rooms():
    rooms = [
        {
            "key": 1,
            "name": "A",
            "exits": "n outside, South-East to 2b (secret door), down 3 (one way, a chute)",
        },
        {"key": "2B", "name": "B", "exits": ["1", {"to": "Room 3", "direction": "W", "kind": "Stairs"}]},
        {"key": 3, "name": "C"},
    ]
    assert [
        [tuple(way.values()) for way in room["exits"]]
        for room in stats(DWAIT, encounters=rooms)["encounters"]
    ] == [
        [("outside", "north", "open"), ("2B", "south-east", "secret"), ("3", "down", "one-way")],
        [("1", "north-west", "secret"), ("3", "west", "stairs")],
        [("2B", "east", "stairs")],
    ]


@pytest.mark.parametrize(
    ("content", "line", "severity", "says"),
    [
        (ROOMS % ("[east 7]", "[outside, 1]"), 3, "error", "no room"),
        (ROOMS % ("[east 2]", "[north 1]"), 4, "error", "east at its other end"),
        (ROOMS % ("[2 (door)]", "[1 (secret)]"), 4, "error", "door at its other end"),
        (ROOMS % ("[east 2 (one-way)]", "[west 1]"), 4, "error", "one-way at its other end"),
        (ROOMS % ("[1, 2]", "[]"), 3, "error", "its own room"),
        (
            ROOMS % ("[2, outside]", "[outside]") + "- {key: 2, name: Twin, exits: [1]}",
            3,
            "error",
            "two rooms",
        ),
        (ROOMS % ("[outside]", "[]"), 4, "warning", "no exit leads"),
    ],
)
def test_exits_that_cannot_be(problems, content, line, severity, says):
    [(found_line, found_severity, _, message)] = problems(content)
    assert (found_line, found_severity) == (line, severity)
    assert says in message


def test_there_are_tracks_for_the_most_that_can_be_rolled_and_none_for_bystanders(run):
    room = {"name": "Den", "monsters": "1d4 Things", "bystanders": "2 Cooks"}
    bestiary = [monster(GITS, hp=5), monster(GITS, "Cook", hp=3)]
    run(f"book {write(GITS, bestiary=bestiary, encounters=[room])}")
    assert sum(len(reading.tick_boxes(BOOK, page)) for page in range(len(reading.pages(BOOK)))) == 4 * 5
