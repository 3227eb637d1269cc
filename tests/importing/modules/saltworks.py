"""One invented module, as each kind of file that people have."""

from textwrap import fill

from weasyprint import HTML

from tests.importing.modules import office
from tests.importing.modules.office import paragraph, table

OPENING = "An adventure by Ida Marsh for characters of levels 2-4. Licensed CC BY 4.0."
BACKGROUND = (
    "The brinekeepers abandoned their saltworks when the extraordinarily persistent tide came indoors."
)
RUMOURS = [("1-2", "The pans still boil."), ("3", "Gulls avoid it."), ("4", "The foreman never left.")]
ALOUD = "White crust covers every wall, and something clicks in the dark."
ROOMS = [
    ("1", "Salt Gate", "Three brine crabs scuttle here (p. 15). The key hangs in room 3 on a nail."),
    ("2A", "Boiling House", "A statue of a brine crab holds the ladle. Monsters: none worth the name."),
    ("3", "Counting Room", "Ledgers lie everywhere, swollen with damp and quite unreadable."),
]
STATS = "Brine Crab: AC 4 [15], HD 2, Att 1 pincer (1d6), MV 60', ML 9"
WORDS = " ".join([OPENING, BACKGROUND, ALOUD, *(text for *_, text in RUMOURS + ROOMS)])

TABLE = "<table><tr><td>d4</td><td>Rumours</td></tr>%s</table>" % "".join(  # noqa: UP031
    f"<tr><td>{roll}</td><td>{text}</td></tr>" for roll, text in RUMOURS
)


def markdown(room="### {key}. {name}\n\n{aloud}{text}"):
    table = "| d4 | Rumours |\n|-|-|\n" + "\n".join(f"| {roll} | {text} |" for roll, text in RUMOURS)
    rooms = (
        room.format(key=key, name=name, text=fill(text, 40), aloud=f"> {ALOUD}\n\n" * (key == "1"))
        for key, name, text in ROOMS
    )
    blocks = ["# The Saltworks", OPENING, "## Background", BACKGROUND, table, "## Key", *rooms]
    return "\n\n".join([*blocks, "## Monsters", STATS]) + "\n"


def text():
    table = "d4 Rumours\n" + "\n".join(f"{roll} {text}" for roll, text in RUMOURS)
    rooms = (
        fill(f"{key}. {name.upper()}: {ALOUD + ' ' if key == '1' else ''}{text}", 44)
        for key, name, text in ROOMS
    )
    background = fill(BACKGROUND, 44).replace("extraordinarily", "extra-\nordinarily")
    return "\n".join(
        ["THE SALTWORKS", fill(OPENING, 44), "BACKGROUND", background, table, *rooms, "MONSTERS", STATS]
    )


def html(style=""):
    aloud = f"<div class=read-aloud><p>{ALOUD}</p></div>"
    rooms = (
        f"<h3>Room {key} &ndash; {name}</h3>{aloud * (key == '1')}<p>{text}</p>" for key, name, text in ROOMS
    )
    return (
        f"<!doctype html><meta charset=utf-8><style>{style}</style><script>var x</script>"
        f"<h1>The Saltworks</h1><p>{OPENING}</p><h2>Background</h2><p>{BACKGROUND}</p>{TABLE}"
        f"<h2>Key</h2>{''.join(rooms)}<h2>Monsters</h2><p>{STATS}</p>"
    )


def pdf(set_off="font-style: italic"):
    style = (
        "@page {size: 110mm 90mm; margin: 8mm; font-size: 7pt; @top-left {content: 'SALT PRESS'}"
        " @bottom-right {content: counter(page)}} body {columns: 2; font-size: 9pt; hyphens: auto}"
        f" .read-aloud {{{set_off}; break-inside: avoid}}"
        " h3 {font-size: 11pt} h1 {font-size: 15pt}"
    )
    return HTML(string=html(style).replace("<meta", "<html lang=en><meta")).write_pdf()


def docx():
    body = [paragraph("The Saltworks", "Heading1"), paragraph(OPENING), paragraph("Background", "Heading2")]
    body += [paragraph(BACKGROUND), table([("d4", "Rumours"), *RUMOURS])]
    for key, name, words in ROOMS:
        body += [paragraph(f"{key}) {name}", "Heading2"), table([[ALOUD]]) * (key == "1"), paragraph(words)]
    return office.docx([*body, paragraph("Monsters", "Heading2"), paragraph(STATS)])


def odt():
    def heading(words, level=2):
        return f'<text:h text:outline-level="{level}">{words}</text:h>'

    def text(words, style="Body"):
        return f'<text:p text:style-name="{style}">{words}</text:p>'

    cells = (
        "".join(f"<table:table-cell>{text(cell)}</table:table-cell>" for cell in row)
        for row in [("d4", "Rumours"), *RUMOURS]
    )
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    body = [heading("The Saltworks", 1), text(OPENING), heading("Background"), text(BACKGROUND)]
    body.append(f"<table:table>{rows}</table:table>")
    for key, name, words in ROOMS:
        body += [heading(f"{key}. {name}"), text(ALOUD, "P1") * (key == "1"), text(words)]
    frame = '<style:style style:name="P1"><style:paragraph-properties fo:border="1pt solid"/></style:style>'
    return office.odt([*body, heading("Monsters"), text(STATS)], frame)
