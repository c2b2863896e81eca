"""A printer's settings: the sheet that measures them, and the small file that keeps them."""

from pathlib import Path
from typing import Literal

from kitpress.building.printing.printout import Printout
from kitpress.building.request import PrintOptions
from kitpress.bundled import DECK_KIT
from kitpress.diagnostics import InputError, Option, Report, Run, Span, fault, suggest
from kitpress.export import pdf_bytes
from kitpress.impose import calibration_sheet
from kitpress.impose.calibration import ControlWords
from kitpress.kit import load_kit
from kitpress.kit.files import as_fields, parse
from kitpress.layout import Compositor, SheetLettering
from kitpress.source import File, Folder, Scalar, Schema, Text, validate, write_atomically
from kitpress.source.editor import with_fields
from kitpress.source.file_names import as_text
from kitpress.source.folder import settings_folder

SETTINGS = ("paper", "margin", "layout", "flip", "back_offset", "ink")


class _PrinterSchema(Schema):
    format: Literal["1"]
    paper: Text | None = None
    margin: Text | None = None
    layout: Text | None = None
    flip: Text | None = None
    back_offset: Text | None = None
    ink: Text | None = None


def _home() -> Path:
    return settings_folder() / "printers"


def _printer_file(name: str) -> Path:
    """A name is looked up among the user's printers; a name ending in .yaml is a file."""
    return (
        Path(name)
        if name.lower().endswith((".yaml", ".yml"))
        else _home() / f"{Path(name).name}.yaml"
    )


def read_printer(name: str) -> dict[str, Scalar]:
    """Returns the settings as text, each as a user would type that option."""
    path, report = _printer_file(name), Report()
    if not path.is_file():
        known = suggest(name, (file.stem for file in _home().glob("*.yaml")))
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


def save_printer(name: str, options: PrintOptions) -> Path:
    settings = {key: str(getattr(options, key)) for key in SETTINGS}
    settings["paper"], settings["margin"] = options.paper.name, f"{options.margin:g}mm"
    settings["back_offset"] = "{:g},{:g}".format(*options.back_offset)
    path = _printer_file(name)
    empty = File(str(path), b"# A printer's settings, for --printer.\nformat: 1\n")
    write_atomically(path, with_fields(empty, settings).data)
    return path


def write_calibration(
    settings: PrintOptions,
    out: Path,
    words: ControlWords | None = None,
    language: str | None = None,
) -> None:
    report = Report()
    kit = load_kit(DECK_KIT, Report(), language=language, fallback=True)  # for its words and theme
    sheet = calibration_sheet(settings, SheetLettering(Compositor(kit, report)), words)
    report.stop_on_errors()
    title = as_text(out.stem)
    pages = Printout(title, sheets=[sheet], flip=settings.flip).pages()
    write_atomically(out, pdf_bytes(pages, title=title, language=kit.language))
