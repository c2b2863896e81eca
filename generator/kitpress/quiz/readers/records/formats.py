"""Parses a file, and tells kitpress's own YAML from the banks of other programs."""

import re

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.bank import read_own_bank
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.records.finding import find_records
from kitpress.quiz.readers.records.grid import read_records
from kitpress.quiz.readers.records.names import role_of
from kitpress.quiz.schema import QuestionSchema
from kitpress.source import Fields, Items, Node, Scalar, read_yaml
from kitpress.source.json_tree import read_json


def read_json_bank(text: str, file: str, options: ReadOptions, report: Report) -> Reading:
    text = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", text)  # as copied from a chat or a web page
    return read_records("JSON", find_records(read_json(text, file, report)), options, report)


def read_yaml_bank(text: str, file: str, options: ReadOptions, report: Report) -> Reading:
    tree = read_yaml(text, file, report)
    records = find_records(tree)
    if options.key or options.columns or not _is_ours(tree, [r.fields for r in records]):
        lines = text.split("\n")
        for record in records:
            _empty_nulls(record.fields, lines)
        return read_records("YAML", records, options, report)
    return read_own_bank(tree, report)


def _is_ours(tree: Node, records: list[Fields]) -> bool:
    """A file that is mostly in our format is held to it, so that a misspelt key is an error."""
    listed = tree.get("questions") if isinstance(tree, Fields) else tree
    if not isinstance(listed, Items):
        return not records or all({"id", "text", "answer"} <= entry.keys() for entry in records)
    entries = [entry for entry in listed if isinstance(entry, Fields)]
    return 2 * sum(map(_is_our_entry, entries)) >= len(entries)


def _is_our_entry(entry: Fields) -> bool:
    others = {role_of(name) for name in entry.keys() - QuestionSchema.model_fields.keys()}
    if others & {"question", "option", "right", "wrong"}:
        return False
    if "text" not in entry:
        return "answer" in entry
    return not any(
        isinstance(value, Fields) or all(map(_is_foreign_option, value))
        for value in map(entry.get, ("options", "answers"))
        if value and not isinstance(value, Scalar)
    )


def _is_foreign_option(item: Node) -> bool:
    return isinstance(item, Fields) and not (
        "picture" in item and len(item) <= 1 + ("text" in item)
    )


def _empty_nulls(fields: Fields, lines: list[str]) -> None:
    """Programs write `null` for an empty field. In quotes, in a list or as a key, it is a word."""
    for name, value in fields.items():
        if isinstance(value, Fields):
            _empty_nulls(value, lines)
        elif value in ("null", "~") and role_of(name) not in ("answer", "right"):
            start = lines[value.span.line - 1][value.span.column - 1 :]
            fields[name] = value if start.startswith(("'", '"')) else Scalar("", value.span)
