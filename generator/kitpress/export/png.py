"""Pictures of PDF pages."""

from io import BytesIO

import pypdfium2


def write_png(pdf: bytes, page: int, dpi: float) -> bytes:
    picture = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        if not 0 <= page < len(document):
            raise IndexError(f"there is no page {page}: pages run from 0 to {len(document) - 1}")
        bitmap = document[page].render(scale=dpi / 72)
        # PDFium rounds up, which would add a pixel to a size that a print shop states exactly.
        size = (round(side * dpi / 72) for side in document[page].get_size())
        bitmap.to_pil().crop((0, 0, *size)).save(picture, "PNG", dpi=(dpi, dpi))
        bitmap.close()
    return picture.getvalue()
