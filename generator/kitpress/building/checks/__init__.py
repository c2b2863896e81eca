"""Slips that show only when the whole kit is in view."""
