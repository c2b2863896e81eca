"""Builds kits and decks: one request, then every check, a list of outputs, and one writer."""
