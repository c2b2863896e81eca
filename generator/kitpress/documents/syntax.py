"""Markdown's syntax tree, within bounds."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kitpress.diagnostics import Span, fault
from kitpress.source import File
from kitpress.source.bounds import MAX_TEXT, too_long

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 18  # two levels further, the parser would drop the text without a word
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def uncommented(file: File) -> str:
    """The text without its comments, each line where it was."""
    text = file.text()
    if len(text) > MAX_CHARACTERS:
        message = f"this document has more than {MAX_CHARACTERS:,} characters"
        raise fault(Span(file.name), "too-large", message, "split it")
    # Past the last end of a comment, every start of one would be searched from in vain.
    body, end, rest = text.rpartition("-->")
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), body + end) + rest
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_TEXT:
            raise too_long(Span(file.name, number))
        if "\0" in line:  # the parser would print it as a question mark
            message = "this line holds the invisible control character U+0000"
            raise fault(Span(file.name, number), "bad-encoding", message, "retype the line")
    return text


def syntax_tree(text: str, file: str) -> SyntaxTreeNode:
    # Without HTML and link definitions, <high ground> and "[1]: x" print as typed.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.disable(["reference", "code", "autolink"])
    tokens = parser.parse(text)
    for token in tokens:
        if any(one.level + one.nesting > MAX_DEPTH for one in (token, *(token.children or ()))):
            message = f"lists, quotes or emphasis are nested more than {MAX_DEPTH} deep"
            span = Span(file, token.map[0] + 1 if token.map else 0)
            raise fault(span, "too-large", message, "nest them less")
    return SyntaxTreeNode(tokens)
