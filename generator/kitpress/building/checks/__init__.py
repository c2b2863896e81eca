"""Checks that need the whole kit."""
