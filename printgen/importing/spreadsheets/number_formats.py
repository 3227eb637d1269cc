"""A number as an XLSX cell's format shows it: rounded, as a fraction, or with a unit beside it."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# The formats that a workbook names only by number. Dates are not here, since calamine reads those.
BUILT_IN = {
    **dict.fromkeys(("1", "3", "37", "38", "41"), "0"),
    **dict.fromkeys(("2", "4", "39", "40", "43"), "0.00"),
    **dict.fromkeys(("5", "6", "42"), '"$"0'),
    **dict.fromkeys(("7", "8", "44"), '"$"0.00'),
    **{"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"},
}
MOST_DECIMALS = 15
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|(?:[#0]+ )?[#0?]+/[#0?\d]+|[#0?,]*[#0?](?:\.[#0?]*)?(?:[Ee][+-]0+)?)"
    r"|(?P<sign>.)"
)


def _as_a_fraction(number: Decimal, pattern: str) -> str:
    under = pattern.partition("/")[2]
    if under.isdecimal() and int(under):
        fraction = Fraction(round(number * int(under)), int(under))
    else:
        fraction = Fraction(number).limit_denominator(10 ** len(under) - 1)
    whole, rest = divmod(fraction, 1)
    return f"{whole} {rest}" if whole and rest and " " in pattern else str(fraction)


def _digits(number: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _as_a_fraction(number, pattern)
    if "e" not in pattern.lower():
        decimals = min(len(pattern.partition(".")[2]), MOST_DECIMALS)
        number = number.scaleb(decimals).to_integral_value(ROUND_HALF_UP).scaleb(-decimals)
    return f"{number.normalize():f}"


def as_formatted(value: float, number_format: str) -> str:
    """Commas between thousands, and zeros after the point, are left out: they change no number."""
    number = Decimal(repr(value))
    # A format has up to three sections: for above zero, for below it, and for zero.
    sections = re.findall(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)', number_format)
    pieces = list(_PIECE.finditer(sections[2] if not number and len(sections) > 2 else sections[0]))
    if any(piece["sign"] == "%" for piece in pieces):
        number *= 100
    words = []
    for piece in pieces:
        if piece["digits"] or piece["sign"] == "@":
            words.append(_digits(abs(number), piece["digits"] or "general"))
        else:
            words.append(piece["quoted"] or piece["escaped"] or piece["currency"] or piece["sign"] or "")
    shown = "".join(words).strip()
    return f"-{shown.removeprefix('+')}" if number < 0 else shown
