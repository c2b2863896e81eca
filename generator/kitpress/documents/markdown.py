"""Reads a Markdown document into blocks."""

import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.documents.blocks import Block
from kitpress.documents.each import read_each
from kitpress.documents.example import read_example
from kitpress.documents.figures import Beside, Figure, Pictures, read_figure
from kitpress.documents.parts import PartsList
from kitpress.documents.prose import JINJA, Prose, ProseWriter, prose_of
from kitpress.documents.slips import check_marks
from kitpress.documents.syntax import syntax_tree, uncommented
from kitpress.documents.tables import Cell, Table, read_table
from kitpress.documents.writing import Callout, Heading, ListBlock, PageBreak, Paragraph
from kitpress.kit import Message
from kitpress.source import File, Scalar, read_yaml
from kitpress.text import Align

# Noncharacters stand in for Jinja values, whose | * and _ Markdown would take for its own.
_STAND_IN = re.compile("\ufdd0\\d+\ufdd1")
_CALLOUT = re.compile(r"\[!(\w+)\]\s*")
_ALIGN: dict[str, Align] = {"text-align:center": "centre", "text-align:right": "end"}
_EMPHASIS = {"strong": "bold", "em": "italic"}
_DIRECTIVES = ("each", "example", "figure", "table", "parts")


def read_document(name: str, file: File, report: Report) -> list[Block]:
    return _Reader(name, file, report).read()


def messages_of(name: str, file: File, report: Report) -> list[Message]:
    """Every paragraph, heading, cell and caption, in order."""
    reader = _Reader(name, file, report)
    reader.read()
    return [prose.message for prose in reader.proses]


class _Reader:
    def __init__(self, name: str, file: File, report: Report) -> None:
        self.name = name
        self.file = file.name
        self.report = report
        self.values: dict[str, str] = {}
        self.text = JINJA.sub(self.stand_in, uncommented(file).replace("\ufdd0", "\ufffd"))
        self.lines = self.text.split("\n")
        self.section = name
        self.proses: list[Prose] = []
        self.written: Counter[str] = Counter()

    def stand_in(self, value: re.Match[str]) -> str:
        stand_in = f"\ufdd0{len(self.values)}\ufdd1"
        self.values[stand_in] = value[0]
        return stand_in

    def restored(self, text: str) -> str:
        return _STAND_IN.sub(lambda found: self.values.get(found[0], ""), text)

    def read(self) -> list[Block]:
        return _with_text_beside_figures(self.blocks(syntax_tree(self.text, self.file)))

    def span(self, node: SyntaxTreeNode) -> Span:
        while not node.map and node.parent:
            node = node.parent
        return Span(self.file, node.map[0] + 1 if node.map else 0)

    def next_id(self) -> str:
        self.written[self.section] += 1
        return f"{self.section}.{self.written[self.section]}"

    def blocks(self, parent: SyntaxTreeNode) -> list[Block]:
        blocks = []
        for node in parent.children:
            with self.report.gathering():
                blocks.append(self.block(node))
        return blocks

    def block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                words = re.findall(r"\w+", _STAND_IN.sub("", node.children[0].content).lower())
                self.section = f"{self.name}.{'-'.join(words)}".rstrip(".")
                return Heading(int(node.tag[1]), self.prose(node))
            case "paragraph":
                prose = self.prose(node)
                return Pictures(prose) if prose.only_images else Paragraph(prose)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return ListBlock(
                    self.span(node), first, [self.blocks(item) for item in node.children]
                )
            case "blockquote":
                return Callout(self.span(node), self.callout_kind(node), self.blocks(node))
            case "table":
                head, *rows = [self.cells(row) for part in node.children for row in part.children]
                return Table(self.span(node), head, rows)
            case "hr":
                return PageBreak(self.span(node))
        return self.directive(node)

    def callout_kind(self, quote: SyntaxTreeNode) -> str:
        """Takes `[!WARNING]` off the start of the quote."""
        inline = next((node for node in quote.walk() if node.type == "inline"), None)
        first = inline.children[0].token if inline and inline.children else None
        if not (inline and first and (marker := _CALLOUT.match(first.content))):
            return "note"
        if (kind := marker[1].lower()) not in Callout.COLOURS:
            hint = suggest(kind, Callout.COLOURS)
            raise fault(self.span(quote), "bad-value", f"there is no callout '{marker[1]}'", hint)
        first.content = first.content[marker.end() :]
        if not first.content and [node.type for node in inline.children[1:2]] == ["softbreak"]:
            inline.children = inline.children[2:]
        return kind

    def cells(self, row: SyntaxTreeNode) -> list[Cell]:
        span = self.span(row)
        typed = len(re.split(r"(?<!\\)\|", self.lines[span.line - 1].strip(" >").strip("|")))
        if typed > len(row.children):  # Markdown would drop the last ones
            message = f"this row has {typed} cells, but the table has {len(row.children)} columns"
            self.report.error(span, "bad-table", message, "write a | inside a cell as \\|")
        return [
            Cell(self.prose(cell), _ALIGN.get(str(cell.attrs.get("style")), "start"))
            for cell in row.children
        ]

    def directive(self, fence: SyntaxTreeNode) -> Block:
        span, kind = self.span(fence), fence.info.strip()
        if kind not in _DIRECTIVES:
            message = f"there is no block '```{kind}'"
            raise fault(span, "unknown-block", message, suggest(kind, _DIRECTIVES))
        if kind == "parts":
            if fence.content.strip():
                raise fault(span, "bad-value", "a parts block holds no text", "close it with ```")
            return PartsList(span)
        if fence.map and not self.lines[fence.map[1] - 1].rstrip().endswith(fence.markup):
            hint = f"put {fence.markup} on a line of its own, below its last line"
            raise fault(span, "unknown-block", f"this {kind} block is never closed", hint)
        tree = read_yaml(self.restored(fence.content), self.file, self.report, span.line + 1)
        if kind == "each":
            return read_each(tree)
        if kind == "example":
            return read_example(tree, self.prose_of)
        return (read_figure if kind == "figure" else read_table)(tree, self.prose_of)

    def prose(self, node: SyntaxTreeNode) -> Prose:
        writer = ProseWriter(self.span(node), self.next_id())
        check_marks(node.children[0], self.span(node), self.report)
        self.write(node.children[0].children, writer)
        self.proses.append(writer.finish())
        return self.proses[-1]

    def prose_of(self, text: Scalar) -> Prose:
        """Text in a fenced block."""
        self.proses.append(prose_of(text, self.next_id()))
        return self.proses[-1]

    def write(self, nodes: Sequence[SyntaxTreeNode], writer: ProseWriter) -> None:
        for node in nodes:
            match node.type:
                case "softbreak" | "hardbreak":
                    writer.markup(" " if node.type == "softbreak" else "\n")
                case "strong" | "em":
                    writer.markup(f"{{{_EMPHASIS[node.type]}}}")
                    self.write(node.children, writer)
                    writer.markup(f"{{/{_EMPHASIS[node.type]}}}")
                case "link":  # paper cannot be clicked, so the address is printed
                    self.write(node.children, writer)
                    writer.text(f" ({self.restored(unquote(str(node.attrs['href'])))})")
                case "image":
                    writer.image(unquote(str(node.attrs["src"])), self.restored(node.content))
                case _:
                    writer.text(self.restored(node.content))


def _with_text_beside_figures(blocks: list[Block]) -> list[Block]:
    """A figure with `beside` takes the text that follows it, up to the next heading or figure."""
    result: list[Block] = []
    for block in blocks:
        last = result[-1] if result else None
        if isinstance(block, Figure) and block.beside:
            result.append(Beside(block, block.beside, []))
        elif isinstance(last, Beside) and isinstance(block, Paragraph | ListBlock):
            last.blocks.append(block)
        else:
            result.append(block)
    return result
