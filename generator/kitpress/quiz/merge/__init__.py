"""Merges questions into the YAML of a kit's bank."""

from kitpress.quiz.merge.bank import Merged, merge
from kitpress.quiz.merge.by_id import with_question, without_questions

__all__ = ["Merged", "merge", "with_question", "without_questions"]
