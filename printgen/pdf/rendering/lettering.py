"""What CSS cannot ask of WeasyPrint, but PDF can do to letters: hollow them, thicken them, slant them."""

from typing import Any

from printgen.pdf.rendering.sides import Look
from printgen.support.fonts import BOLD_FROM

ICON_FAMILIES = ("printgen icons", "printgen game icons", "rpg-awesome", "rpgawesome")
THICKENING = 0.035  # of the type's size
SLANT = 0.2


def restyle_letters(stream: Any, look: Look) -> None:
    """Makes ink-saver's icons hollow, and imitates the bold and italic that a GM's font lacks."""
    hollow, thick, slanted = set(), set(), set()
    for font in stream._fonts.values():
        name, family = f"/{font.hash}".encode(), font.family.casefold()
        if look.ink_saver and family in ICON_FAMILIES:
            hollow.add(name)
        for face, base in look.style.imitations:
            is_kin = family in (face.family.casefold(), face.file.family.casefold())
            if is_kin and (font.weight >= BOLD_FROM, bool(font.style)) == (face.bold, face.italic):
                if face.bold != base.bold:
                    thick.add(name)
                if face.italic != base.italic:
                    slanted.add(name)
    if hollow or thick:
        _stroke(stream.stream, hollow, thick)
    if slanted:
        _slant(stream.stream, slanted)


def _stroke(operations: list[Any], hollow: set[bytes], thick: set[bytes]) -> None:
    """Text mode 1 strokes a letter, and 2 fills and strokes it."""
    for index, operation in enumerate(operations):
        if not isinstance(operation, bytes):
            continue
        if thick and operation.endswith(b" rg"):
            operations[index] += b" " + operation.upper()
        elif operation.endswith(b" Tf"):
            name, size, _ = operation.split()
            if name in hollow:
                operations[index] += b" 0 G 0.5 w 1 j 1 Tr"
            elif name in thick:
                operations[index] += b" %.2f w 1 j 2 Tr" % (float(size) * THICKENING)
            else:
                operations[index] += b" 0 Tr"


def _slant(operations: list[Any], slanted: set[bytes]) -> None:
    """Each run of text has one matrix, and takes the slant of the font that it starts in."""
    font, matrix = b"", None
    for index, operation in enumerate(operations):
        if not isinstance(operation, bytes):
            continue
        if operation.endswith(b" Tm"):
            matrix = index
        elif b" Tf" in operation:
            font = operation.split()[0]
        elif operation.endswith(b"TJ") and matrix is not None:
            if font in slanted:
                a, b, _, *rest = operations[matrix].split()
                operations[matrix] = b" ".join([a, b, b"%.2f" % SLANT, *rest])
            matrix = None
