"""Facilitators' question files, and the decks made from them."""
