"""Walks through a Word file's body. What cannot be kept as text is reported, or noted."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree.ElementTree import Element

from kitpress.diagnostics import Report, Span, Subject, fault
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.folder import File
from kitpress.source.pictures import EmbeddedPicture, embedded
from kitpress.source.rich_text import PLAIN, Piece, pieces_of, rich, without_struck
from kitpress.source.sheets.archive import Archive, attributes, opened
from kitpress.source.symbol_fonts import UNKNOWN, real_characters
from kitpress.source.word.equations import NotOnOneLineError, equation
from kitpress.source.word.formatting import Styles, is_on, style_of, value
from kitpress.source.word.numbering import Numbering

MAX_TABLE_DEPTH = 10

_MOST_COLUMNS = 63  # Word's own limit
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REMOVED = ("del", "moveFrom")
_QUOTED = 30  # characters that show which paragraph is meant


@dataclass(slots=True)
class Paragraph:
    span: Span  # its line is its number in the file, counting each line break too
    text: str = ""  # with its automatic number
    is_heading: bool = False
    pictures: list[EmbeddedPicture] = field(default_factory=list)
    unprintable: str = ""  # something in it that is neither text nor a picture: "a chart"
    picture_line: int = 0  # how many line breaks are above those


Table: TypeAlias = list[list[list["Block"]]]  # rows of cells
Block: TypeAlias = Paragraph | Table


def read_word(file: File, report: Report) -> list[Block]:
    with opened(file, "document", "Word") as archive:
        links = _root(archive, "_rels/.rels")
        mains = (one for one in links if one.get("Type", "").endswith("/officeDocument"))
        part = next((one.get("Target", "") for one in mains), "word/document.xml").lstrip("/")
        *_, root = archive.elements(part)
        return list(_Document(archive, part, report).blocks(root))


def _root(archive: Archive, name: str) -> Element:
    return [Element(""), *(archive.elements(name) if archive.has(name) else ())][-1]


class _Document:
    def __init__(self, archive: Archive, main_part: str, report: Report) -> None:
        self.archive, self.report = archive, report
        self.styles = Styles(_root(archive, "word/styles.xml"))
        self.numbering = Numbering(_root(archive, "word/numbering.xml"))
        links = _root(archive, f"word/_rels/{posixpath.basename(main_part)}.rels")
        self.targets = {link.get("Id"): link.get("Target", "") for link in links}
        self.pictures: dict[str, EmbeddedPicture | None] = {}
        self.line = 1
        self.table_depth = 0
        self.paragraph = Paragraph(Span(archive.file))
        self.left_out: list[str] = []  # from the paragraph that is being read

    def blocks(self, parent: Element, shading: str = "") -> Iterator[Block]:
        for child in parent:
            if child.tag == "p":
                yield from self.read_paragraph(child, shading)
            elif child.tag == "tbl":
                yield self.table(child)
            elif child.tag == "altChunk":
                message = "a part of this file was inserted from another file, and cannot be read"
                hint = "open the file in Word, and save it again"
                self.report.error(Span(self.archive.file), "bad-document", message, hint)
            elif child.tag not in _REMOVED:
                yield from self.blocks(child, shading)

    def table(self, element: Element) -> Table:
        self.table_depth += 1
        if self.table_depth > MAX_TABLE_DEPTH:
            message = f"tables are inside one another more than {MAX_TABLE_DEPTH} deep"
            raise fault(self.paragraph.span, "too-large", message, "use fewer tables")
        rows = (row for row in _inside(element, "tr") if row.find("trPr/del") is None)
        table = [list(self.cells(row)) for row in rows]
        self.table_depth -= 1
        return table

    def cells(self, row: Element) -> Iterator[list[Block]]:
        """Yields one cell for each column. A merged cell's content is in its first column."""
        yield from [[]] * min(int(value(row, "trPr/gridBefore") or 0), _MOST_COLUMNS)
        for cell in _inside(row, "tc"):
            yield list(self.blocks(cell, value(cell, "tcPr/shd", "fill")))
            yield from [[]] * min(int(value(cell, "tcPr/gridSpan") or 1) - 1, _MOST_COLUMNS)

    def read_paragraph(self, element: Element, shading: str) -> Iterator[Paragraph]:
        self.paragraph = paragraph = Paragraph(Span(self.archive.file, self.line))
        self.left_out = []
        styles = self.styles.layers(value(element, "pPr/pStyle"))

        def setting(path: str) -> str:
            return next(filter(None, (value(one, path) for one in (element, *styles))), "")

        shading = value(element, "pPr/shd", "fill") or shading
        pieces = []
        for piece in self.pieces(element, styles, shading):
            paragraph.picture_line += piece[0] == "\n" and not (
                paragraph.pictures or paragraph.unprintable
            )
            pieces.append(piece)
        written = rich(pieces)
        if len(written) > MAX_TEXT:
            raise too_long(paragraph.span)
        is_removed = any(element.find(f"pPr/rPr/{tag}") is not None for tag in _REMOVED)
        if is_removed and not written:
            return
        depth = int(setting("pPr/numPr/ilvl") or 0)
        label = self.numbering.next_label(setting("pPr/numPr/numId"), depth)
        text, struck = without_struck(written)
        if label and (text.strip() or not struck):
            # The paragraph's end mark holds the formatting of its number.
            marks = (self.styles.of_run(one, styles) for one in element.iterfind("pPr"))
            style = style_of(next(marks, {}))._replace(shift="", struck=False)
            text = rich([(label, style), (" ", PLAIN)]) + text
        paragraph.text = text
        paragraph.picture_line = min(paragraph.picture_line, text.count("\n"))
        if UNKNOWN in text:
            paragraph.unprintable = "a symbol that has no ordinary character"
        paragraph.is_heading = setting("pPr/outlineLvl") not in ("", "9")
        paragraph.span = span = paragraph.span._replace(cell=_place(text or written))
        self.line += text.count("\n") + 1
        if struck:
            self.report.notice(
                span,
                "struck-out",
                f"struck-out text is left out: '{struck[:60]}'",
                subject=Subject("", struck),
            )
        for thing in self.left_out:
            hint = "if a question needs it, put it in that question as ordinary text or a picture"
            self.report.warning(span, "left-out", f"{thing} is left out", hint)
        yield paragraph

    def pieces(self, parent: Element, styles: list[Element], shading: str) -> Iterator[Piece]:
        before = ""
        for child in parent:
            if child.tag == "r":
                before = "".join(child.itertext())
                yield from self.run(child, styles, shading)
            elif child.tag in ("oMath", "oMathPara"):
                try:
                    text = equation(child)
                except NotOnOneLineError:
                    self.paragraph.unprintable, text = "an equation", "…"
                # 1 and then ½ must not become 11/2.
                yield from pieces_of(" " + text if before[-1:].isdigit() else text)
            elif child.tag not in (*_REMOVED, "pPr", "Fallback"):
                yield from self.pieces(child, styles, shading)

    def run(self, run: Element, styles: list[Element], shading: str) -> Iterator[Piece]:
        properties = self.styles.of_run(run, styles)
        if is_on(properties, "vanish"):
            if words := _words(run):
                self.left_out.append(f"the hidden text '{words}'")
            return
        style = style_of(properties, shading)
        for child in run:
            if child.tag == "t":
                font = properties.get("rFonts", {}).get("ascii", "")
                yield real_characters(child.text or "", font), style
            elif child.tag == "sym":
                symbol = attributes(child)
                character = chr(int(symbol.get("char", ""), 16))
                yield real_characters(character, symbol.get("font", "")), style
            elif child.tag in _CHARACTERS:
                yield _CHARACTERS[child.tag], style
            elif child.tag == "ruby":
                self.left_out.append("the reading aid above a word")
                for base in child.iterfind("rubyBase"):
                    yield from self.pieces(base, styles, shading)
            elif child.tag in ("footnoteReference", "endnoteReference", "commentReference"):
                self.left_out.append(f"the {child.tag.removesuffix('Reference')}")
            elif child.tag == "object" or (child.text or "").lower().split()[:1] == ["eq"]:
                self.paragraph.unprintable = "an equation or another inserted object"
            elif child.tag in ("drawing", "pict", "AlternateContent"):
                self.drawing(child[0] if child.tag == "AlternateContent" else child)

    def drawing(self, element: Element) -> None:
        images = [one for one in element.iter() if one.tag in ("blip", "imagedata")]
        if words := " ".join(filter(None, map(_words, element.iter("txbxContent")))):
            self.left_out.append(f"the text box '{words}'")
        elif any(one.tag in ("chart", "relIds") for one in element.iter()):
            self.paragraph.unprintable = "a chart or a diagram"
        elif not images and not any("hr" in attributes(one) for one in element):  # hr is a rule
            self.left_out.append("a drawn shape")
        if any(set(crop.attrib.values()) - {"0"} for crop in element.iter("srcRect")):
            self.left_out.append("the cropping of a picture")
        for image in map(attributes, images):
            target = self.targets.get(image.get("embed") or image.get("id"), "")
            part = posixpath.normpath(posixpath.join("word", target)).lstrip("/")
            if part not in self.pictures:
                data = self.archive.read(part) if self.archive.has(part) else b""
                self.pictures[part] = embedded(data, self.paragraph.span)
            if picture := self.pictures[part]:
                self.paragraph.pictures.append(picture)
            else:
                self.paragraph.unprintable = "a picture that is linked, or is not a PNG or JPEG"


def _inside(parent: Element, tag: str) -> Iterator[Element]:
    """Yields a table's rows or a row's cells, also those in form controls."""
    for child in parent:
        yield from (child,) if child.tag == tag else _inside(child, tag)


def _words(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter("t")).strip()[:60]


def _place(text: str) -> str:
    """Names a paragraph by words that Word can search for, as it shows no line numbers."""
    words = " ".join(text.partition("!")[0].split())  # in a place, ! ends a sheet's name
    return f"at '{words[:_QUOTED]}{'…' * (len(words) > _QUOTED)}'" if words else ""
