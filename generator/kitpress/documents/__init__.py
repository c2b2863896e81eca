"""Rulebooks and reports.

A document is a list of the blocks in `tree`. `markdown` reads them from a file, or code builds
them. `frames` draws them as pages, and `html` as a web page.
"""

from kitpress.documents.frames.column import DocumentContext
from kitpress.documents.frames.pages import block_pages, cover_page, document_pages

__all__ = ["DocumentContext", "block_pages", "cover_page", "document_pages"]
