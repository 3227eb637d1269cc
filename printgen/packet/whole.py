"""`build`: everything that a GM carries to the table, in the right numbers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from printgen.adventure.adventure import Adventure
from printgen.adventure.forecasts.wording import Forecasts
from printgen.model.parts import BOOK, FILES, PACKET, PARTS, Part
from printgen.packet.book.front_matter import PrintLine
from printgen.packet.book.setting import book_pages
from printgen.packet.contents import Contents, sides_of
from printgen.packet.first_pages import cover_and_first_section
from printgen.packet.mounting import mount, mounting_of
from printgen.packet.pieces import gm
from printgen.packet.printout import Printout
from printgen.packet.sharing import sharing_leaves
from printgen.pdf.imposition.binding import Gathering, Stack, bind
from printgen.pdf.imposition.booklet import booklet, padded
from printgen.pdf.imposition.layout import Layout, Leaf, alone, for_print_shop
from printgen.pdf.rendering.sides import Render
from printgen.support.options import PrintOptions
from printgen.support.problems import Mistake, listed

_COVER, _BOOK, _SHEETS = PARTS["cover"], PARTS["gm-pages"], PARTS["sheets"]
_NOTHING = Mistake("these parts leave nothing to print", "include more of them", "nothing-to-print")


class _Mounted(NamedTuple):
    """All but the book: part by part, and as the whole packet has it."""

    parts: dict[Part, Gathering]
    in_the_packet: list[Gathering]


def _stacks(
    book: dict[Part, Gathering], others: _Mounted, adventure: Adventure
) -> Iterator[tuple[str, list[Part], Stack]]:
    """Yields each file's name, parts and pages. They are all portrait, for one setting of the printer."""
    packet, options, mounted = adventure.packet, adventure.options, book | others.parts
    for file in FILES:
        if parts := [part for part in mounted if part.file == file]:
            is_for_a_screen = packet.fillable and _SHEETS in parts
            yield file, parts, bind([mounted[part] for part in parts], portrait=not is_for_a_screen)
    two_sided = options.impose and (options.has_true_backs or options.booklet)
    everything = [*book.values(), *others.in_the_packet]
    yield PACKET, [], bind(everything, two_sided=two_sided, flip=options.flip, portrait=True)


def _cut(parts: Iterable[Part], adventure: Adventure) -> str:
    options, mountings = adventure.options, {mounting_of(part, adventure) for part in parts}
    if not options.impose:
        return "The print shop trims it" if mountings & {"grid", "half", "tent", "standee"} else "Nothing"
    if "book" in mountings and options.booklet:
        return "Fold and staple the book"
    if "grid" in mountings:
        return "At the crop marks" + (", then fold and glue" if options.backs == "fold" else "")
    if "standee" in mountings:
        return "On the lines, then fold"
    if "tent" in mountings:
        return "Tents in half, then fold"
    if "half" not in mountings:
        return "Nothing"
    return "In half" if mountings == {"half"} else "Sign-ups in half"


def _print_line(file: str, parts: list[Part], stack: Stack, adventure: Adventure) -> PrintLine:
    how = "by hand" if adventure.options.is_turned_by_hand else f"{adventure.options.flip} edge"
    sides = f"Two, {how}" if stack.two_sided else "One"
    if file == PACKET:
        holds = "Or all of these in one job"
        return PrintLine("packet.pdf", holds, stack.leaves, "Thick paper", sides, "As above")
    holds = ", ".join(part.title for part in parts)
    return PrintLine(f"{file}.pdf", holds, stack.leaves, parts[0].stock, sides, _cut(parts, adventure))


def _as_gathering(pages: Sequence[Layout], options: PrintOptions) -> Gathering:
    if options.booklet and options.impose:
        folded = booklet(pages, options.flip, options.back_offset)
        return Gathering(BOOK, folded, as_read=pages, called="booklet leaf")
    pages = padded(pages) if options.booklet else pages
    leaves = [Leaf(page if options.impose else for_print_shop(page)) for page in pages]
    return Gathering(BOOK, leaves, shares_leaves=True, called="book page")


def _bound(cover: Sequence[Layout], body: Sequence[Layout], options: PrintOptions) -> dict[Part, Gathering]:
    """A booklet's cover is one of its pages."""
    if options.booklet and body:
        return {_BOOK: _as_gathering([*cover, *body], options)}
    parts = {part: pages for part, pages in ((_COVER, cover), (_BOOK, body)) if pages}
    return {part: replace(_as_gathering(pages, options), title=part.title) for part, pages in parts.items()}


def _book(
    adventure: Adventure, forecasts: Forecasts, others: Callable[[], _Mounted] | None, render: Render
) -> dict[Part, Gathering]:
    """Sets the book. If there are `others`, the list of what to print follows its cover."""
    options, cover = adventure.options, _cover(adventure, render)

    def print_list(pages: int) -> list[PrintLine]:
        assert others
        book = _bound(cover, [Layout(cover[0].size)] * pages, options)
        return [_print_line(*each, adventure) for each in _stacks(book, others(), adventure)]

    body = book_pages(adventure, forecasts, render, len(cover) + 1, print_list if cover and others else None)
    return _bound(cover, body, options)


def _cover(adventure: Adventure, render: Render) -> list[Layout]:
    sides = [piece.front for piece in gm.cover(adventure)] if adventure.packet.has("cover") else []
    return [alone(proof, at=side.at) for side, proofs in render(sides).items() for proof in proofs]


def print_book(adventure: Adventure, forecasts: Forecasts, render: Render) -> Printout:
    """Prints the cover, the contents, the adventure and the appendices. Raises `Mistake`."""
    printout = Printout()
    if adventure.options.format == "png":
        printout.add_pages("book", _loose(adventure, forecasts, render), adventure.options.dpi)
    elif gatherings := _book(adventure, forecasts, None, render):
        printout.add_pdf("book", bind(list(gatherings.values())), adventure, "the book")
    if not printout.files:
        raise _NOTHING
    return printout


def opening(adventure: Adventure, render: Render) -> Printout:
    """The cover and the first section, to look at while the rest is set. Raises `Mistake`."""
    gatherings = _book(cover_and_first_section(adventure), {}, None, render)
    return Printout(stacks={f"{_BOOK.file}.pdf": bind(list(gatherings.values()))} if gatherings else {})


def _loose(adventure: Adventure, forecasts: Forecasts, render: Render) -> list[Layout]:
    """The book's pages, in the order that they are read."""
    pages = _cover(adventure, render)
    return pages + book_pages(adventure, forecasts, render, len(pages) + 1)


def print_packet(
    adventure: Adventure,
    forecasts: Forecasts,
    contents: Contents,
    render: Render,
    files: Collection[str] | None = None,
) -> Printout:
    """The PDFs, or just those named in `files`; or a folder of pictures for each. Raises `Mistake`."""
    options, printout = adventure.options, Printout()
    if options.format == "png":
        proofs = render(sides_of(adventure, contents))
        pages = book_pages(adventure, forecasts, render, 1)
        printout.add_pages(_BOOK.file, pages, options.dpi, f"{_BOOK.file}/")
        for file in FILES:
            own = [piece for part, each in contents.items() if part.file == file for piece in each]
            printout.add_pictures(file, own, proofs, options.dpi, f"{file}/")
        return printout

    # The workers have begun on these, so they are not asked for until the book needs them.
    @cache
    def pieces() -> _Mounted:
        proofs = render(sides_of(adventure, contents))
        mounted = mount(adventure, contents, proofs)
        return _Mounted(mounted, sharing_leaves(mounted, adventure, contents, proofs))

    book = _book(adventure, forecasts, pieces, render)
    if not (book or contents):
        raise _NOTHING
    *others, whole = _stacks(book, pieces(), adventure)
    for file, parts, stack in (whole, *others):
        printout.add_stack(f"{file}.pdf", stack, options)
        if files is None or f"{file}.pdf" in files:
            holds = listed([part.title for part in parts] or [PACKET], "and")
            fillable = adventure.packet.fillable and _SHEETS in (parts or contents)
            printout.add_pdf(f"{file}.pdf", stack, adventure, holds, fillable=fillable)
    return printout
