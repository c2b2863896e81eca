"""Draws a document on pages. Each block becomes slices, and the slices fill the pages."""
