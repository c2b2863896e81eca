"""Rulebooks and other documents: Markdown to blocks, blocks to slices, slices to pages."""

from kitpress.documents.blocks import Printing
from kitpress.documents.pages import cover_page, document_pages

__all__ = ["Printing", "cover_page", "document_pages"]
