"""Templates and Markdown to frames."""

from kitpress.layout.compositor import Compositor
from kitpress.layout.documents import Printing, cover_page, document_pages
from kitpress.layout.lettering import SheetLettering

__all__ = ["Compositor", "Printing", "SheetLettering", "cover_page", "document_pages"]
