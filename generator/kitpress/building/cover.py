"""Quick looks at a kit, without building it."""

from kitpress.building.printing.press import Press
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.diagnostics import InputError, Report
from kitpress.documents import cover_page
from kitpress.export import pdf_bytes
from kitpress.layout import Compositor


def cover_pdf(choice: KitChoice) -> bytes:
    report = Report()
    kit = open_kit(choice, report)
    compositor = Compositor(kit, report)
    if not (
        pages := compositor.take(
            cover_page(compositor.context, Press(compositor, PrintOptions()).printing())
        )
    ):
        raise InputError(report)
    return pdf_bytes(pages, title=kit.id, language=kit.language)
