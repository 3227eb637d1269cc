"""The font in which a viewer sets what a player types."""

import struct
from io import BytesIO

from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name, Object, Pdf

from printgen.support import bundled

NAME = "/AlegreyaSans-Regular"
LAST_LETTER = 0x2200  # past Latin, Greek, Cyrillic and their punctuation
_NOT_SYMBOLS = 32  # a font descriptor's flag


def _to_unicode(codes: list[int]) -> bytes:
    pages = sorted({code >> 8 for code in codes})
    ranges = "\n".join(f"<{page:02X}00> <{page:02X}FF> <{page:02X}00>" for page in pages)
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n"
        f"{len(pages)} beginbfrange\n{ranges}\nendbfrange\n"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()


def field_font(pdf: Pdf) -> Object:
    """The whole text font, since any letter may be typed. Each letter's code is its own in Unicode."""
    data = bundled.text_font("Regular").read_bytes()
    font = TTFont(BytesIO(data), lazy=True)
    head, lines = font["head"], font["hhea"]
    glyphs = {code: glyph for code, glyph in sorted(font.getBestCmap().items()) if code < LAST_LETTER}
    numbers = [font.getGlyphID(glyphs[code]) if code in glyphs else 0 for code in range(LAST_LETTER)]

    def scaled(length: int) -> int:
        return round(1000 * length / int(head.unitsPerEm))

    # A list, since each addition to an `Array` takes as long as the array is.
    widths: list[int | list[int]] = []
    for code, glyph in glyphs.items():
        widths += [code, [scaled(font["hmtx"][glyph][0])]]
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(NAME),
        Flags=_NOT_SYMBOLS,
        FontBBox=list(map(scaled, (head.xMin, head.yMin, head.xMax, head.yMax))),
        ItalicAngle=0,
        Ascent=scaled(lines.ascent),
        Descent=scaled(lines.descent),
        CapHeight=scaled(font["OS/2"].sCapHeight),
        StemV=80,
        FontFile2=pdf.make_stream(data, Length1=len(data)),
    )
    letters = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=Name(NAME),
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        CIDToGIDMap=pdf.make_stream(struct.pack(f">{len(numbers)}H", *numbers)),
        W=widths,
    )
    whole = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=Name(NAME),
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(letters)],
        ToUnicode=pdf.make_stream(_to_unicode(list(glyphs))),
    )
    return pdf.make_indirect(whole)
