"""A typed question whose parts have been found, but whose key is not yet understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.typed.lines import Option


class Key(NamedTuple):
    text: str
    span: Span


@dataclass(slots=True)
class Item:
    draft: Draft
    number: int | None = None
    style: str = ""  # how its number is written; empty if nothing marks its start
    options: list[tuple[Option, Span]] = field(default_factory=list)
    labels: tuple[str, ...] = ()
    keys: list[Key] = field(default_factory=list)
    is_aiken: bool = False  # its key is written exactly as Aiken asks, and so is a letter
