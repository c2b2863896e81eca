"""Merges questions into the YAML of a kit's bank."""

from kitpress.exchange.questions.merge.bank import Merged, merge

__all__ = ["Merged", "merge"]
