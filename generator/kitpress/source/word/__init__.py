"""Reads a Word file into the paragraphs and tables that Word shows."""
