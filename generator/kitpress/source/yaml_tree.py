"""Reads YAML into a tree of text.

It is built from the parser's events. A loader would turn `No` into False and `7:30` into 450,
keep only the last of two equal keys, and forget the lines.
"""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import yaml

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.source.bounds import MAX_TEXT, Extent, ValueCounter, too_long
from kitpress.source.folder import File
from kitpress.source.tree import Fields, Items, Node, Scalar

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_IT = 'if this is text, put "double quotes" around all of it'
# A no-break space, which comes with text copied from a web page or a word processor.
_FALSE_SPACE = re.compile(r"^ *(-|[\w-]+:)?\u00a0", re.MULTILINE)
# People write comments as "# like this"; "#1" or "#fff" was meant as text.
_FALSE_COMMENT = re.compile(r"\s*(#[^\W_].*)")
_LINE_END = re.compile("([\n\r\x85\u2028\u2029])")  # to YAML; an editor counts only the first
_HALF_LETTER = re.compile("[\ud800-\udfff]")  # JSON and command lines can hold these
_COLON = re.compile(r"\s*:")


def read_yaml(text: str, file: str, report: Report, first_line: int = 1) -> Node:
    """Returns the tree. A mistake that leaves it readable is reported; any other is raised."""
    if found := _FALSE_SPACE.search(text):
        span = Span(file, text.count("\n", 0, found.end()) + first_line)
        message = "this line has a non-breaking space where YAML needs an ordinary one"
        raise fault(span, "yaml-syntax", message, "retype the spaces before the text")
    if found := _HALF_LETTER.search(text):
        span = Span(file, text.count("\n", 0, found.end()) + first_line)
        raise fault(span, "bad-encoding", "this line has a damaged letter", "retype the line")
    reader = _TreeBuilder(text, file, report, first_line)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.syntax_fault(error) from None
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else error.character
        line = text.count("\n", 0, max(text.find(character), 0)) + first_line
        message = f"this line holds the invisible control character U+{ord(character):04X}"
        raise fault(Span(file, line), "yaml-syntax", message, "retype the line") from None


def read_fields(file: File) -> Fields:
    """Returns the `name: value` lines of a file, which may be empty. Raises for any error."""
    tree = read_yaml(file.text(), file.name, report := Report())
    report.stop_on_errors()
    if not isinstance(tree, Fields):
        message = "this must be a group of `name: value` lines"
        raise fault(tree.span, "bad-value", message, "put a space after each colon")
    return tree


class _TreeBuilder:
    def __init__(self, text: str, file: str, report: Report, first_line: int) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        parts = _LINE_END.split(text)
        self.lines = parts[::2]
        self.numbers = list(accumulate((end == "\n" for end in parts[1::2]), initial=first_line))
        self.file = file
        self.report = report
        self.first_line = first_line
        self.anchors: dict[str, tuple[Node, Extent]] = {}
        self.unused_anchors: dict[str, Span] = {}
        self.counter = ValueCounter()

    def span(self, mark: Any) -> Span:
        return Span(self.file, self.numbers[min(mark.line, len(self.numbers) - 1)], mark.column + 1)

    def line(self, mark: Any) -> str:
        return self.lines[mark.line] if mark.line < len(self.lines) else ""

    def document(self) -> Node:
        root: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if root is not None and node != "":
                    message = "'---' starts a second document here; a file holds only one"
                    span = self.span(event.start_mark)
                    raise fault(span, "yaml-syntax", message, "remove this line")
                root = node if root is None else root
        for name, span in self.unused_anchors.items():
            message = f"YAML reads '&{name}' as a label, and would leave it out of the text"
            self.report.error(span, "yaml-syntax", message, _QUOTE_IT)
        return Fields(Span(self.file, self.first_line)) if root is None else root

    def node(self, event: Any, depth: int) -> Node:
        span = self.span(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), span, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = "YAML reads a word that starts with '!' as a tag, and would leave it out"
            self.report.error(span, "yaml-syntax", message, _QUOTE_IT)
        before = self.counter.open(len(getattr(event, "value", "")), depth, span)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, span)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(span, (self.node(item, depth + 1) for item in self.until_end()))
        else:
            node = self.mapping(span, depth + 1, bool(event.flow_style))
        extent = self.counter.close(before, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, extent
        return node

    def until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, span: Span) -> Scalar:
        if len(event.value) > MAX_TEXT:
            raise too_long(span)
        if event.anchor:
            self.unused_anchors[event.anchor] = span
        if not event.style:
            if rest := _FALSE_COMMENT.match(self.line(event.end_mark), event.end_mark.column):
                message = f"YAML reads '{rest[1].strip()}' as a comment, and would leave it out"
                hint = f"{_QUOTE_IT}; if it is a comment, put a space after the #"
                self.report.error(span, "yaml-syntax", message, hint)
            for below in range(event.start_mark.line + 1, event.end_mark.line + 1):
                if self.lines[below].lstrip().startswith("- "):
                    where = Span(self.file, self.numbers[below])
                    message = (
                        "this entry is indented too far, so YAML would join it to the one above"
                    )
                    self.report.error(
                        where, "yaml-syntax", message, "indent its dash like the others"
                    )
        return Scalar(event.value, span)

    def alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self.anchors:
            message = f"YAML reads '*{name}' as a reference, but nothing is labelled '&{name}'"
            raise fault(span, "yaml-syntax", message, _QUOTE_IT)
        node, extent = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.counter.repeat(extent, depth, span)
        return node

    def mapping(self, span: Span, depth: int, in_braces: bool) -> Fields:
        fields = Fields(span)
        inherited: list[Node] = []
        for event in self.until_end():
            key = self.node(event, depth)
            value = self.node(next(self.events), depth)
            if not isinstance(key, Scalar):
                message = "YAML reads these brackets as a list or mapping inside a key"
                raise fault(key.span, "yaml-syntax", message, _QUOTE_IT)
            if in_braces and not _COLON.match(self.line(event.end_mark), event.end_mark.column):
                if not fields:
                    message = f"YAML reads '{{{key}}}' at the start of a text as a mapping"
                    raise fault(key.span, "yaml-syntax", message, _QUOTE_IT)
                message = f"inside braces a comma ends the text, so YAML would leave out '{key}'"
                self.report.error(key.span, "yaml-syntax", message, _QUOTE_IT)
            elif key == "<<":
                inherited += value if isinstance(value, Items) else [value]
            elif key in fields:
                lines = f"on lines {fields.key_span(key).line} and {key.span.line}"
                hint = "keep one of them; a new entry of a list starts with '- '"
                self.report.error(key.span, "repeated-key", f"'{key}' is given {lines}", hint)
            else:
                fields[key] = value
        for base in inherited:
            if not isinstance(base, Fields):
                message = "'<<' needs a reference to a mapping"
                raise fault(base.span, "yaml-syntax", message, "write it as <<: *name")
            fields.update((key, value) for key, value in base.items() if key not in fields)
        return fields

    def syntax_fault(self, error: yaml.MarkedYAMLError) -> InputError:
        context, problem = error.context or "", error.problem or ""
        # An unclosed quote or bracket is noticed far below the place to fix.
        unclosed = any(kind in context for kind in ("quoted scalar", "flow", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        line = self.line(mark)
        hint = _syntax_hint(line, context, problem, unclosed)
        message = f"this is not valid YAML: {problem} {context}".rstrip()
        return fault(self.span(mark), "yaml-syntax", message, hint)


def _syntax_hint(line: str, context: str, problem: str, unclosed: bool) -> str:
    """Returns advice for a line that is not valid. `context` and `problem` are from PyYAML."""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "indent with spaces, not tabs"
    if "“" in line or "‘" in line:
        return 'YAML does not accept curly quotes: put straight "double quotes" around the text'
    if line.startswith("```"):
        return "remove this line"
    if "simple key" in context:
        return "write `name: value`, with a space after the colon"
    if "escape" in problem:
        return "inside \"double quotes\" write \\\\ for a backslash, or use 'single quotes'"
    if unclosed:
        return f"close the quote or bracket that opens here; {_QUOTE_IT}"
    if line.count(": ") > 1 or any(mark in line for mark in "{[\"'*@%`"):
        return _QUOTE_IT
    return "indent this line like the others of its level, and check the line above"
