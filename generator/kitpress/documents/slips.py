"""Marks that were meant as Markdown, but that it would print as they stand."""

import re

from markdown_it.tree import SyntaxTreeNode

from kitpress.diagnostics import Report, Span

_NEEDS_A_SPACE = re.compile(r"(#{2,6}(?=[^# ])|[#-](?=[^\W\d]|\xa0)|\d{1,2}\.(?=[^\W\d]|\xa0))")
_BOLD = re.compile(r"(?<!\*)\*\*(?!\*)")


def check_marks(inline: SyntaxTreeNode, span: Span, report: Report) -> None:
    is_paragraph = inline.parent is not None and inline.parent.type == "paragraph"
    for number, line in enumerate(inline.content.split("\n") if is_paragraph else (), span.line):
        if mark := _NEEDS_A_SPACE.match(line.lstrip(" ")):
            message = f"'{mark[0]}' is printed as it stands, and starts no heading or list"
            hint = "type an ordinary space after it; if it is meant as text, put \\ before the sign"
            report.warning(Span(span.file, number), "stray-mark", message, hint)
    texts = (node.content for node in inline.walk() if node.type == "text")
    if "\\*" not in inline.content and any(map(_BOLD.search, texts)):
        hint = "write **two stars** at each end, with no space on their inner side"
        report.warning(span, "stray-mark", "'**' is printed as it stands, and makes no bold", hint)
