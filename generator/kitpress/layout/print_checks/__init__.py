"""Warns of what would print badly: marks near the cut, faint text, hairlines and coarse photos."""

from kitpress.layout.print_checks.inspector import check_print

__all__ = ["check_print"]
