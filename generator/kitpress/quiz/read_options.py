"""What a user can say about a question file, when the file itself does not make it clear."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    columns: str | None = None  # what each column holds, as in "question,right,wrong"
    key: str | None = None  # how the right answer is given
    sheet: str | None = None
    encoding: str | None = None
    skip_unreadable: bool = False  # leave out the questions that have errors, and go on
