"""Translating one text at a time: seeing it in its place at once, and saving it."""
