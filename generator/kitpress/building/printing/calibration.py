"""A sheet from which a printer's scale, flip and shift are read."""

from pathlib import Path

from kitpress import bundled
from kitpress.building.printing.printout import Printout
from kitpress.diagnostics import Report
from kitpress.export import pdf_bytes
from kitpress.impose import PrintSettings, calibration_sheet
from kitpress.kit import load_kit
from kitpress.layout import Compositor, SheetLettering
from kitpress.source import write_atomically
from kitpress.source.file_names import as_text


def write_calibration(settings: PrintSettings, out: Path) -> None:
    report = Report()
    # Only the shared words and theme of this kit are needed, and not its missing questions.
    kit = load_kit(bundled.TEMPLATES / "deck", Report())
    sheet = calibration_sheet(settings, SheetLettering(Compositor(kit, report)))
    report.stop_on_errors()
    title = as_text(out.stem)
    pages = Printout(title, sheets=[sheet], flip=settings.flip).pages()
    write_atomically(out, pdf_bytes(pages, title=title, language=kit.language))
