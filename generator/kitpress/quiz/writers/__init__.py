"""Writes questions to files that other programs open, and that kitpress reads back unchanged."""
