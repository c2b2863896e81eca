"""Puts pieces and documents on paper."""
