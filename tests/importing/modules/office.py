"""Makes small DOCX and ODT files."""

import zipfile
from io import BytesIO

from PIL import Image

_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="r" xmlns:a="a"'
_OPEN = " ".join(
    f'xmlns:{each}="{each}"' for each in ("office", "text", "style", "fo", "table", "draw", "xlink")
)


def zipped(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def png(colour="red"):
    data = BytesIO()
    Image.new("RGB", (60, 60), colour).save(data, "PNG")
    return data.getvalue()


def run(words, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def paragraph(words, style="Normal", settings=""):
    runs = words if words.startswith("<") else run(words)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{runs}</w:p>'


def table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(body, files=None, **parts):
    """`parts` are the insides of such files as `numbering.xml`."""
    parts["document"] = f"<w:body>{''.join(body)}</w:body>"
    texts = {f"word/{name}.xml": f"<w:{name} {_WORD}>{inside}</w:{name}>" for name, inside in parts.items()}
    return zipped(texts | (files or {}))


def odt(body, styles="", files=None):
    content = (
        f"<office:document-content {_OPEN}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{''.join(body)}</office:text></office:body></office:document-content>"
    )
    return zipped({"content.xml": content} | (files or {}))
