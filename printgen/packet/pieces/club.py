"""The club's QR code, drawn as shapes so that it is sharp at any size."""

import math
from itertools import groupby

from markupsafe import Markup

from printgen.model.club import USUAL_SQUARE, qr_code


def code_svg(url: str, room: float = math.inf) -> Markup:
    """Draws the code black on white whatever the look, and no wider than `room`."""
    rows, runs = qr_code(url), []
    for y, row in enumerate(rows):
        for is_black, run in groupby(range(len(row)), row.__getitem__):
            x, *rest = run
            if is_black:
                runs.append(f"M{x} {y}h{len(rest) + 1}v1H{x}z")
    side = f"{min(USUAL_SQUARE * len(rows), room):.2f}pt"
    return Markup(
        f'<svg class=code style="width:{side};height:{side}" viewBox="0 0 {len(rows)} {len(rows)}">'
        f'<rect width="{len(rows)}" height="{len(rows)}" fill="#fff"/><path d="{"".join(runs)}"/></svg>'
    )
