"""HTML and DOCX as Markdown."""

import re
import zipfile
from contextlib import suppress
from io import BytesIO
from typing import Any

from printgen.importing.readers.manuscript import Manuscript, numbered
from printgen.support import limits
from printgen.support.problems import Mistake

_BOXED = re.compile(r"read.?(?:aloud|out)|box|quot|flavou?r|player.?text", re.IGNORECASE)
_ITEM = re.compile(r"^(?:magic.?)?item$", re.IGNORECASE)


def _converted(soup: Any) -> str:
    from markdownify import MarkdownConverter

    for caption in soup.select("table > caption"):
        caption.parent.insert_before(caption)
        caption.name = "p"
    for term in soup.select("dt, dd"):
        term.name = "p"
    for words in (words for cell in soup.select("td, th") for words in list(cell.strings) if "|" in words):
        words.replace_with(words.replace("|", "\\|"))
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        autolinks=False,
        table_infer_header=True,
        keep_inline_images_in=["td"],
        strip=["pre", "code"],
    )
    return str(converter.convert_soup(soup)).strip()


def html_as_markdown(text: str) -> str:
    from bs4 import BeautifulSoup

    return _converted(BeautifulSoup(text, "html.parser"))


def read_html(page: bytes | str, manuscript: Manuscript, encoding: str | None = None) -> None:
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(page, "html.parser", from_encoding=encoding)
    if soup.title and not soup.h1:
        manuscript.facts["title"] = soup.title.get_text()
    if author := soup.select_one("meta[name=author i]"):
        manuscript.facts["author"] = str(author.get("content", ""))
    manuscript.dropped["menus of the site"] += len(soup.select("nav"))
    for tag in soup.select("title, nav, script, style, template, noscript, button, svg, a.headerlink"):
        tag.extract()
    for table in soup.select("table"):
        # A table of one cell is how a word processor draws a box.
        if len(table.select("td, th")) == 1:
            for part in table.select("thead, tbody, tr, td, th"):
                part.unwrap()
            table.name = "blockquote"
    for tag in soup.select("div[class], p[class], aside[class], section[class]"):
        classes = tag.get_attribute_list("class")
        is_item = any(map(_ITEM.search, classes))
        if is_item or (any(map(_BOXED.search, classes)) and not tag.select_one("h1, h2, h3, blockquote")):
            tag.name = "blockquote"
            tag.insert(0, "[!item]\n" if is_item else "")
    try:
        manuscript.lines, manuscript.pages = numbered(_converted(soup)), {}
    except RecursionError:
        raise Mistake("the page's tags are nested too deep", "save it as plain text", "limit") from None


def read_docx(data: bytes, manuscript: Manuscript) -> None:
    import mammoth

    def boxed(paragraph: Any) -> Any:
        return paragraph.copy(style_name="Quote") if _BOXED.search(paragraph.style_name or "") else paragraph

    def keep(picture: Any) -> dict[str, str]:
        name = f"picture-{len(manuscript.pictures) + 1}.{(picture.content_type or '').rpartition('/')[2]}"
        # One that is only linked to is not fetched, and so is missing.
        with suppress(mammoth.docx.files.InvalidFileReferenceError), picture.open() as file:
            manuscript.pictures[name] = file.read()
        return {"src": name}

    try:
        _check_size(zipfile.ZipFile(BytesIO(data)))
        page = mammoth.convert_to_html(
            BytesIO(data),
            style_map="p[style-name='Quote'] => blockquote > p:fresh\np[style-name='Title'] => h1:fresh",
            transform_document=mammoth.transforms.paragraph(boxed),
            convert_image=mammoth.images.img_element(keep),
        ).value
    except Mistake:
        raise
    except Exception:  # a damaged file can fail anywhere in the library
        cause = "this DOCX is damaged, or needs a password"
        raise Mistake(cause, "open it in a word processor, and save a new copy", "bad-module") from None
    read_html(page, manuscript)


def _check_size(docx: zipfile.ZipFile) -> None:
    whole = sum(part.file_size for part in docx.infolist())
    text = sum(part.file_size for part in docx.infolist() if part.filename.endswith(".xml"))
    for size, most, what in ((whole, limits.MODULE_BYTES, "it"), (text, limits.DOCX_TEXT_BYTES, "its text")):
        if size > most:
            cause = f"this DOCX is too large: unpacked, {what} is over {most // limits.MEGABYTE} MB"
            raise Mistake(cause, "import a part of it at a time", "limit")
