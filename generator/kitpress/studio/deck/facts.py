"""A deck's local facts, as a form and as the file that `--local` reads."""

from pathlib import Path

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.files import as_fields
from kitpress.quiz.merge.editor import Editor, Value, field_lines
from kitpress.source import Fields, Schema, read_yaml, scalars
from kitpress.studio.deck.bank import LOCAL, Bank
from kitpress.studio.workspace import ConflictError


class Facts(Schema):
    place: str = ""
    emergency_number: str = ""
    warning_agency: str = ""
    assembly_points: str = ""  # one to a line
    logo: str = ""
    reviewed_by: str = ""
    review_code: str = ""


def facts_of(text: str) -> Facts:
    tree = _tree(text)
    known = (key for key in Facts.model_fields if key in tree)
    return Facts(**{key: "\n".join(scalars(tree[key])).strip() for key in known})


def facts_file(bank: Bank) -> Path | None:
    """None, while it holds nothing."""
    return bank.path.with_name(LOCAL) if _tree(bank.text(LOCAL)) else None


def with_facts(text: str, typed: Facts, base: Facts) -> str:
    """Raises ConflictError if the file no longer says what `base` does."""
    old, new = facts_of(text), Facts(**{key: "\n".join(_lines(own)) for key, own in typed})
    if old not in (base, new):
        raise ConflictError(LOCAL, old.model_dump())
    changed = {key: _value(key, own) for key, own in new if own != getattr(old, key)}
    if tree := _tree(text):
        editor = Editor(text)
        for key, value in changed.items():
            editor.set_field(tree, key, value)
        text = editor.text()
    else:
        lines = (line for key, own in changed.items() if own for line in field_lines(key, own, 0))
        text = "".join(f"{line}\n" for line in (*text.splitlines(), *lines))
    if facts_of(text) != new:
        message = "the facts would not read back as meant, so nothing was changed"
        raise fault(Span(LOCAL), "cannot-merge", message, "give each fact a line of its own")
    return text


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _value(key: str, text: str) -> Value | None:
    return (_lines(text) if key == "assembly_points" else text) or None


def _tree(text: str) -> Fields:
    if all(line.startswith("#") for line in _lines(text)):
        return Fields(Span(LOCAL))
    tree = read_yaml(text, LOCAL, report := Report())
    report.stop_on_errors()
    return as_fields(tree)
