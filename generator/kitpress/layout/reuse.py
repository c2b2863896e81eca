"""Decides whether a result from an earlier build is still right.

While a job runs, it notes each thing that it reads from the kit: a value, a file, a row. A later
build reads the same things again, and uses the old result only if they all have the same content.
Line numbers are not content, so a result is reused when its text has only moved.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from kitpress.diagnostics import InputError
from kitpress.kit import Message, Row
from kitpress.layout.cache import LayoutCache
from kitpress.layout.results import LaidOut
from kitpress.layout.translator import Translator

# A function of a context, and its other arguments.
Read: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    """A job's result, with all that it depends on."""

    key: Hashable
    laid_out: LaidOut[Any]
    reads: tuple[tuple[Read, object], ...]  # each with the content that it gave
    translations: tuple[object, ...]
    # Pictured pieces and shared layers. A PDF stores a frame once, so these must stay the same.
    parts: tuple["Record", ...]


class Done(NamedTuple):
    laid_out: LaidOut[Any]
    record: Record | None = None  # None if the result cannot be kept for a later build


class PieceKey(NamedTuple):
    component: str
    row: str


class Results:
    """The jobs that are done in one context. The caller holds the cache's lock."""

    def __init__(
        self,
        cache: LayoutCache | None,
        settings: Hashable,
        read: Callable[[Read], object],
        translator: Translator,
        of_pieces: "Results | None",
    ) -> None:
        self._cache, self._settings, self._read = cache, settings, read
        self._translator, self._of_pieces = translator, of_pieces or self
        self.done: dict[Hashable, Done] = {}
        self._contents: dict[Read, object] = {}
        self._messages: dict[tuple[str, str], Message] = {}  # as this build has them
        self._outdated: set[Record] = set()

    def find(self, key: Hashable) -> Done | None:
        """Returns this job's result, from this build or from an earlier one."""
        if done := self.done.get(key):
            return done
        if self._cache:
            record: Record | None = self._cache.get((self._settings, key))
            if record:
                self._reuse(record)
        return self.done.get(key)

    def record(
        self, key: Hashable, laid_out: LaidOut[Any], reads: Iterable[Read], parts: Iterable[Record]
    ) -> Record:
        """Keeps a result for later builds."""
        contents = tuple((read, self._content_of(read)) for read in reads)
        translations = self._translations(laid_out.used.messages)
        record = Record(key, laid_out, contents, translations, tuple(parts))
        self._keep(record)
        return record

    def _keep(self, record: Record) -> None:
        weight = 1 + len(record.translations) // 4
        if self._cache:
            self._cache.put((self._settings, record.key), record, weight)

    def _reuse(self, record: Record) -> bool:
        """Makes the record's result that of this build too, if it is still right."""
        if done := self.done.get(record.key):
            return done.record is record
        if record in self._outdated:
            return False
        self._outdated.add(record)
        if not all(self._content_of(read) == content for read, content in record.reads):
            return False
        if not all(self._owner(part)._reuse(part) for part in record.parts):
            return False
        old = record.laid_out.used
        messages = [self._messages.get((text.id, text), text) for text in old.messages]
        if self._translations(messages) != record.translations:
            return False
        used = replace(old, said=messages)
        self.done[record.key] = Done(replace(record.laid_out, used=used), record)
        self._keep(record)
        return True

    def _owner(self, part: Record) -> "Results":
        """Returns the results that the part belongs to. Pieces are the same in large print."""
        return self._of_pieces if isinstance(part.key, PieceKey) else self

    def _translations(self, messages: list[Message]) -> tuple[object, ...]:
        translator = self._translator
        return tuple(
            (
                text := translator.translated(message),
                text is message,
                translator.second(message),
                translator.lacks_second(message),
            )
            for message in messages
        )

    def _content_of(self, read: Read) -> object:
        if read not in self._contents:
            try:
                self._contents[read] = self.content(self._read(read))
            except InputError:
                self._contents[read] = object()  # equal to nothing, so the job is done again
        return self._contents[read]

    def content(self, value: object) -> Hashable:
        """Returns the value in a form to compare, and notes where its messages now are."""
        if isinstance(value, Message):
            self._messages[value.id, value] = value
            return value.id, value.role, value
        if isinstance(value, str):
            return type(value), value
        if isinstance(value, Row):
            value = (value.component, value.id, value.copies, value.fields)
        elif isinstance(value, Mapping):
            value = (dict, *value.keys(), *value.values())
        if isinstance(value, list | tuple):
            return tuple([self.content(item) for item in value])
        return type(value), value
