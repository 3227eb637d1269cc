"""From one paragraph that should have been a room, to all that are set like it."""

from collections.abc import Collection

from printgen.adventure.editing.fights import with_fight
from printgen.adventure.editing.missed_rooms import Offer, Whereabouts, bare_offer, with_rooms
from printgen.adventure.editing.room_lists import in_brief, placed_in
from printgen.adventure.editing.typescript import Typescript
from printgen.editor.preview import Preview
from printgen.editor.proofreading.passages import lines_of_words
from printgen.editor.proofreading.steps import Steps
from printgen.editor.requests import Json
from printgen.pdf.kept.pointing import pointed_at
from printgen.support.problems import Mistake
from printgen.support.prose.markdown import plain_words

OPENING = 140  # letters of an offer, that are shown


def _on_kept_pages(steps: Steps, preview: Preview) -> list[Offer]:
    desk = steps.desk
    layout = preview.layout(desk.asked["digest"])
    if not (layout and (pointed := pointed_at(layout, (desk.number("x"), desk.number("y"))))):
        raise Mistake("that is not on one of the module's pages", "click on the room's heading")
    place = Whereabouts(page=pointed.page, spot=pointed.spot)
    offers = steps.proofs.missed_on_pages(place) if pointed.words else []
    return offers or [bare_offer(place, pointed.words)]


def _in_the_text(steps: Steps) -> list[Offer]:
    script, lines = steps.desk.script, lines_of_words(steps.desk.script)
    if not "".join(lines[steps.desk.line - 1 : steps.desk.line]).strip():
        raise Mistake("the cursor is not in a paragraph", "click on one that should start a room")
    rooms = [Whereabouts(room.line) for room in script.typed("encounters") if script.heading_of(room)]
    if not (offers := steps.proofs.missed_in_text(Whereabouts(steps.desk.line), "\n".join(lines), rooms)):
        raise Mistake("all that is set like this is a room already", "click on a paragraph that was missed")
    return offers


def offers(steps: Steps, preview: Preview) -> list[Offer]:
    """The request names a point of a kept page, or a line of the text."""
    return _on_kept_pages(steps, preview) if "digest" in steps.desk.asked else _in_the_text(steps)


def told(offer: Offer) -> Json:
    """An offered room, as the page lists it."""
    words = offer.words[len(offer.lead) :][:OPENING]
    return {"key": offer.key, "name": offer.name, "who": in_brief(offer.monsters), "words": words}


def without_what_moved(before: Steps, after: Steps) -> Typescript:
    """A draft that had swallowed the new rooms had their monsters and their doubts too."""
    script, old = after.desk.script, {room.title: room for room in before.rooms if room.draft}
    for room in reversed(after.rooms):
        if room.title not in old:
            continue
        was, now = before.words_of(old[room.title]), after.words_of(room)
        if was == now or room.source.at.file != script.file:
            continue
        moved = before.named_in(was) - after.named_in(now)
        for line in reversed(script.fields_of(script.as_typed(room), "to_check")):
            quotation = plain_words(line.text).partition("“")[2].strip("…”")
            if quotation in was and quotation not in now:
                script = script.without_fields([line])
        staying = [each for each in placed_in(room) if each.name not in moved]
        script = with_fight(script, room, staying, after.known)
    return script


def with_chosen(steps: Steps, preview: Preview, chosen: Collection[int]) -> Typescript:
    """The text, with the offers that were ticked made into rooms."""
    desk = steps.desk
    new = [each for number, each in enumerate(offers(steps, preview)) if number in chosen]
    if not new:
        raise Mistake("no room is ticked", "tick one, or cancel")
    script = desk.additions.story_file("encounters") if new[0].place.page else desk.script
    return with_rooms(script, new, desk.additions.rooms)
