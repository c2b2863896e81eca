"""A printer's settings, kept in a small file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from kitpress.diagnostics import InputError, Option, Report, Run, Span, fault, suggest
from kitpress.kit.files import as_fields, parse
from kitpress.source import File, Folder, Scalar, Schema, Text, validate, write_atomically
from kitpress.source.editor import with_fields

SETTINGS = ("paper", "margin", "layout", "flip", "back_offset", "ink")


class _PrinterSchema(Schema):
    format: Literal["1"]
    paper: Text | None = None
    margin: Text | None = None
    layout: Text | None = None
    flip: Text | None = None
    back_offset: Text | None = None
    ink: Text | None = None


def printer_file(name: str, home: Path) -> Path:
    """A name is looked up among the user's printers; a name ending in .yaml is a file."""
    return (
        Path(name) if name.lower().endswith((".yaml", ".yml")) else home / f"{Path(name).name}.yaml"
    )


def read_printer(name: str, home: Path) -> dict[str, Scalar]:
    """The settings as typed, each as the option of that name would be."""
    path, report = printer_file(name, home), Report()
    if not path.is_file():
        known = suggest(name, (file.stem for file in home.glob("*.yaml")))
        hint = Run("calibrate", options=(Option("save", "NAME"),), purpose="to save one")
        raise fault(
            Span(Option("printer", name)),
            "unknown-printer",
            "there is no such printer",
            known,
            hint,
        )
    tree = as_fields(parse(Folder(path.parent).read(path.name, Span(str(path))), report))
    written = validate(_PrinterSchema, tree, report)
    if not written or report.errors:
        raise InputError(report)
    return {key: value for key in SETTINGS if (value := getattr(written, key))}


def save_printer(name: str, home: Path, settings: Mapping[str, str]) -> Path:
    path = printer_file(name, home)
    empty = File(str(path), b"# A printer's settings, for --printer.\nformat: 1\n")
    write_atomically(path, with_fields(empty, {key: settings[key] for key in SETTINGS}).data)
    return path
