"""Quick looks at a kit, without building it."""

from kitpress.diagnostics import InputError, Report
from kitpress.export import pdf_bytes
from kitpress.layout import Compositor, cover_page
from kitpress.pipeline.kits import KitChoice, open_kit
from kitpress.pipeline.printing.job import PrintJob
from kitpress.pipeline.printing.press import Press


def cover_pdf(choice: KitChoice) -> bytes:
    report = Report()
    kit = open_kit(choice, report)
    compositor = Compositor(kit, report)
    if not (pages := cover_page(compositor, Press(compositor, PrintJob()).printing())):
        raise InputError(report)
    return pdf_bytes(pages, title=kit.id, language=kit.language)
