"""Reads a Markdown document into blocks."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import get_args
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kitpress.diagnostics import Diagnostic, Report, Span, fault, suggest
from kitpress.documents import tree
from kitpress.documents.fences import FENCE_READERS
from kitpress.documents.prose import JINJA, ProseWriter
from kitpress.documents.tree import Block, CalloutKind, Prose
from kitpress.kit import Message
from kitpress.source import File, Scalar, read_yaml
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.text import Align

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 18  # two levels deeper, the parser would drop the text without an error

# While Markdown is parsed, these replace Jinja values, because it would misread their | * and _.
_STAND_IN = re.compile("\ufdd0\\d+\ufdd1")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_CALLOUT = re.compile(r"\[!(\w+)\]\s*")
_NEEDS_A_SPACE = re.compile(r"(#{2,6}(?=[^# ])|[#-](?=[^\W\d]|\xa0)|\d{1,2}\.(?=[^\W\d]|\xa0))")
_BOLD = re.compile(r"(?<!\*)\*\*(?!\*)")
_ALIGN: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "end"}
_EMPHASIS = {"strong": "bold", "em": "italic"}
_FENCES = (*FENCE_READERS, "parts")

# Without HTML and link definitions, <high ground> and "[1]: x" print as typed.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_PARSER.disable(["reference", "code", "autolink"])


def read_document(name: str, file: File, report: Report) -> Sequence[Block]:
    blocks, _, diagnostics = _read(name, file)
    report.extend(diagnostics)
    return blocks


def read_parts(
    parts: Iterable[tuple[str, Scalar]], open_file: Callable[[Scalar], File], report: Report
) -> Sequence[Block]:
    """Reads the parts of one document. Each has the name that the ids of its texts begin with."""
    whole: list[Block] = []
    part_with: dict[str, Scalar] = {}  # by a text's id
    for name, part in parts:
        blocks, messages, diagnostics = _read(name, open_file(part))
        report.extend(diagnostics)
        if not blocks and not report.errors:
            hint = "write the document, or remove this line"
            report.error(part.span, "empty-document", f"'{part}' is empty", hint)
        if clash := next((text for text in messages if text.id in part_with), None):
            message = f"this text has the same id as one in '{part_with[clash.id]}': {clash.id}"
            hint = "begin each part with a heading, and use a heading in only one part"
            report.error(clash.span, "repeated-id", message, hint)
        part_with.update((text.id, part) for text in messages)
        whole += blocks
    return tuple(whole)


def messages_of(name: str, file: File, report: Report) -> list[Message]:
    """Returns the text of every paragraph, heading, cell and caption, in order."""
    _, messages, diagnostics = _read(name, file)
    report.extend(diagnostics)
    return list(messages)


@lru_cache(maxsize=16)  # each language, booklet and rebuild reads the same files again
def _read(name: str, file: File) -> tuple[Sequence[Block], Sequence[Message], Sequence[Diagnostic]]:
    reader = _MarkdownReader(name, file)
    blocks = reader.blocks(_syntax_tree(reader.text, file.name))
    return blocks, tuple(reader.messages), tuple(reader.report)


class _MarkdownReader:
    def __init__(self, name: str, file: File) -> None:
        self.name = name
        self.file = file.name
        self.report = Report()
        self.values: dict[str, str] = {}
        self.text = JINJA.sub(self.stand_in, _without_comments(file).replace("\ufdd0", "\ufffd"))
        self.lines = self.text.split("\n")
        self.section = name
        self.messages: list[Message] = []
        self.texts_in: Counter[str] = Counter()  # each section

    def stand_in(self, value: re.Match[str]) -> str:
        stand_in = f"\ufdd0{len(self.values)}\ufdd1"
        self.values[stand_in] = value[0]
        return stand_in

    def restored(self, text: str) -> str:
        return _STAND_IN.sub(lambda found: self.values.get(found[0], ""), text)

    def span(self, node: SyntaxTreeNode) -> Span:
        while not node.map and node.parent:
            node = node.parent
        return Span(self.file, node.map[0] + 1 if node.map else 0)

    def next_id(self) -> str:
        self.texts_in[self.section] += 1
        return f"{self.section}.{self.texts_in[self.section]}"

    def blocks(self, parent: SyntaxTreeNode) -> Sequence[Block]:
        blocks = []
        for node in parent.children:
            with self.report.gathering():
                blocks.append(self.block(node))
        return _with_text_beside_figures(blocks)

    def block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                words = re.findall(r"\w+", _STAND_IN.sub("", node.children[0].content).lower())
                self.section = f"{self.name}.{'-'.join(words)}".rstrip(".")
                return tree.Heading(int(node.tag[1]), self.prose(node))
            case "paragraph":
                return tree.Paragraph(self.prose(node))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return tree.ListBlock(list(map(self.blocks, node.children)), first, self.span(node))
            case "blockquote":
                return tree.Callout(self.callout_kind(node), self.blocks(node), self.span(node))
            case "table":
                rows = [row for part in node.children for row in part.children]
                aligns = [_ALIGN.get(cell.attrs.get("style"), "start") for cell in rows[0].children]
                head, *body = map(self.cells, rows)
                return tree.Table(head, body, aligns, span=self.span(node))
            case "hr":
                return tree.PageBreak(self.span(node))
        return self.fence(node)

    def callout_kind(self, quote: SyntaxTreeNode) -> CalloutKind:
        """Returns the kind that a marker such as `[!WARNING]` gives, and removes the marker."""
        inline = next((node for node in quote.walk() if node.type == "inline"), None)
        first = inline.children[0].token if inline and inline.children else None
        if not (inline and first and (marker := _CALLOUT.match(first.content))):
            return "note"
        kinds: dict[str, CalloutKind] = {kind: kind for kind in get_args(CalloutKind)}
        if not (kind := kinds.get(marker[1].lower())):
            hint = suggest(marker[1].lower(), kinds)
            raise fault(self.span(quote), "bad-value", f"there is no callout '{marker[1]}'", hint)
        first.content = first.content[marker.end() :]
        if not first.content and [node.type for node in inline.children[1:2]] == ["softbreak"]:
            inline.children = inline.children[2:]
        return kind

    def cells(self, row: SyntaxTreeNode) -> list[Prose]:
        span = self.span(row)
        typed = len(re.split(r"(?<!\\)\|", self.lines[span.line - 1].strip(" >").strip("|")))
        if typed > len(row.children):  # Markdown would drop the last ones
            message = f"this row has {typed} cells, but the table has {len(row.children)} columns"
            self.report.error(span, "bad-table", message, "write a | inside a cell as \\|")
        return list(map(self.prose, row.children))

    def fence(self, fence: SyntaxTreeNode) -> Block:
        span, kind = self.span(fence), fence.info.strip()
        if kind not in _FENCES:
            message = f"there is no block '```{kind}'"
            raise fault(span, "unknown-block", message, suggest(kind, _FENCES))
        if kind == "parts":
            if fence.content.strip():
                hint = "close it with ``` on the next line"
                raise fault(span, "bad-value", "a parts block must be empty", hint)
            return tree.PartsList(span)
        if fence.map and not self.lines[fence.map[1] - 1].rstrip().endswith(fence.markup):
            hint = f"put {fence.markup} on a line of its own, below its last line"
            raise fault(span, "unknown-block", f"this {kind} block is never closed", hint)
        node = read_yaml(self.restored(fence.content), self.file, self.report, span.line + 1)
        return FENCE_READERS[kind](node, self.fenced_prose)

    def prose(self, node: SyntaxTreeNode) -> Prose:
        writer = ProseWriter(self.span(node), self.next_id())
        _check_marks(node.children[0], self.span(node), self.report)
        self.write(node.children[0].children, writer)
        return self.finish(writer)

    def fenced_prose(self, text: Scalar) -> Prose:
        writer = ProseWriter(text.span, self.next_id())
        writer.text(text)
        return self.finish(writer)

    def finish(self, writer: ProseWriter) -> Prose:
        prose = writer.finish()
        self.messages.append(prose.message)
        return prose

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


def _without_comments(file: File) -> str:
    """Returns the text without its comments. Every line keeps its number."""
    text = file.text()
    if len(text) > MAX_CHARACTERS:
        message = f"this document has more than {MAX_CHARACTERS:,} characters"
        raise fault(Span(file.name), "too-large", message, "split it into several documents")
    # No comment can end after the last -->, and searching there for each <!-- would be slow.
    body, end, rest = text.rpartition("-->")
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), body + end) + rest
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_TEXT:
            raise too_long(Span(file.name, number))
        if "\0" in line:  # the parser would print it as a question mark
            message = "this line has the invisible control character U+0000"
            raise fault(Span(file.name, number), "bad-encoding", message, "type the line again")
    return text


def _syntax_tree(text: str, file: str) -> SyntaxTreeNode:
    tokens = _PARSER.parse(text)
    for token in tokens:
        if any(part.level + part.nesting > MAX_DEPTH for part in (token, *(token.children or ()))):
            message = f"lists, quotes or emphasis are nested more than {MAX_DEPTH} deep"
            span = Span(file, token.map[0] + 1 if token.map else 0)
            raise fault(span, "too-large", message, "put fewer of them inside each other")
    return SyntaxTreeNode(tokens)


def _check_marks(inline: SyntaxTreeNode, span: Span, report: Report) -> None:
    """Warns of characters that look like Markdown, but would be printed as typed."""
    is_paragraph = inline.parent is not None and inline.parent.type == "paragraph"
    for number, line in enumerate(inline.content.split("\n") if is_paragraph else (), span.line):
        if mark := _NEEDS_A_SPACE.match(line.lstrip(" ")):
            message = f"'{mark[0]}' is printed as typed, and does not start a heading or a list"
            hint = "type an ordinary space after it; to keep it as text, put \\ before the # - or ."
            report.warning(Span(span.file, number), "stray-mark", message, hint)
    texts = (node.content for node in inline.walk() if node.type == "text")
    if "\\*" not in inline.content and any(map(_BOLD.search, texts)):
        message = "'**' is printed as typed, and does not make the text bold"
        hint = "write **two stars** at each end, with no space between the stars and the words"
        report.warning(span, "stray-mark", message, hint)


def _with_text_beside_figures(blocks: list[Block]) -> Sequence[Block]:
    """Moves the paragraphs and lists that follow a figure with `beside` into that figure."""
    result: list[Block] = []
    for block in blocks:
        match result[-1:], block:
            case [tree.Beside() as last], tree.ListBlock() | tree.Paragraph(
                Prose(only_images=False)
            ):
                result[-1] = replace(last, blocks=(*last.blocks, block))
            case _:
                result.append(block)
    return tuple(result)
