"""Reads the files that a facilitator names for a deck."""

from dataclasses import dataclass, field
from pathlib import Path

from kitpress.diagnostics import Report
from kitpress.quiz.deck import DeckOptions, read_local_facts, read_record
from kitpress.quiz.readers.files import read_question_files
from kitpress.quiz.readers.reading import ReadOptions


@dataclass(frozen=True)
class DeckRequest:
    files: tuple[Path, ...] = ()
    read_options: ReadOptions = field(default_factory=ReadOptions)
    count: int | None = None
    topics: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    seed: int | None = None
    shuffle: bool = True
    answers: str | None = None
    card: str | None = None
    local: Path | None = None
    exclude: tuple[Path, ...] = ()
    since: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (*self.files, self.local, *self.exclude, self.since) if path]

    def read(self, report: Report) -> DeckOptions:
        """Raises InputError, with the faults of all the files."""
        questions = local = since = None
        exclude = []
        if self.files:
            with report.gathering():
                questions = tuple(
                    read_question_files(self.files, self.read_options, report).questions
                )
        with report.gathering():
            local = read_local_facts(self.local, report) if self.local else None
        with report.gathering():
            exclude = [read_record(path) for path in self.exclude]
            since = read_record(self.since) if self.since else None
        report.stop_on_errors()
        return DeckOptions(
            questions,
            self.count,
            self.topics,
            self.levels,
            self.seed,
            self.shuffle,
            self.answers or (since.answers if since else DeckOptions.answers),
            self.card or (since.card if since else DeckOptions.card),
            local,
            tuple(exclude),
            since,
        )
