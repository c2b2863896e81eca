"""How a facilitator wants a deck made."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

from kitpress.choices import AnswerPlace
from kitpress.diagnostics import Report
from kitpress.kit.files import FONTS
from kitpress.quiz.deck.beside import LEFT_OUT, LOCAL, facts_beside, files_beside, without_left_out
from kitpress.quiz.deck.decisions import decisions_path
from kitpress.quiz.deck.local import LocalFacts, earlier_facts, read_local_facts
from kitpress.quiz.deck.record import DeckRecord, read_record
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions


@dataclass(frozen=True, kw_only=True)
class _Picking:
    """The choices that name no file. None means that the user has not chosen."""

    count: int | None = None
    topics: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    pictures_only: bool = False  # only the questions whose options are pictures
    fill: bool = False  # the kit's own questions fill up a deck of other questions
    test_questions: tuple[str, ...] = ()  # the ids of those that the tests ask
    seed: int | None = None  # with none, each topic's first questions are taken
    shuffle: bool = True
    answers: AnswerPlace | None = None
    card: str | None = None


@dataclass(frozen=True, kw_only=True)
class DeckOptions(_Picking):
    """A facilitator's choices, with their files read."""

    questions: tuple[Question, ...] | None = None  # in place of the kit's own bank
    language: str | None = None  # of those questions, if the user has named it
    local: LocalFacts | None = None
    exclude: tuple[DeckRecord, ...] = ()
    since: DeckRecord | None = None  # a deck that is already printed, and should mostly stay so
    like: DeckRecord | None = None  # another place's deck, whose questions this one shares
    use_files_beside: bool = False  # those beside the kit's own bank

    @property
    def replaces_bank(self) -> bool:
        return self.questions is not None and not self.fill

    def resumed(self) -> "DeckOptions":
        """Returns these options, with the earlier deck's choices where no others are given."""
        if not self.since:
            return self
        earlier = self.since.choices
        return replace(
            self,
            topics=self.topics or tuple(earlier.topics),
            levels=self.levels or tuple(earlier.levels),
            pictures_only=self.pictures_only or earlier.pictures_only,
            fill=self.fill or earlier.fill,
            seed=self.since.seed if self.seed is None else self.seed,
            shuffle=self.shuffle and earlier.shuffle,
            answers=self.answers or self.since.answers,
        )

    @property
    def excluded(self) -> set[str]:
        """The fingerprints of the questions that other decks ask."""
        asked = {card.question for record in self.exclude for card in record.cards}
        return asked.union(self.since.choices.excluded if self.since else ())


@dataclass(frozen=True, kw_only=True)
class DeckChoices(_Picking, ReadOptions):
    """The part of a request that is about questions."""

    questions: tuple[Path, ...] = ()
    local: Path | None = None
    exclude: tuple[Path, ...] = ()
    changed_since: Path | None = None

    @property
    def deck_files(self) -> list[Path]:
        paths = (*self.questions, self.local, *self.exclude, self.changed_since)
        beside = files_beside(self.questions, LOCAL, LEFT_OUT)
        fonts = (file.parent / FONTS for file in self.questions)
        return [*filter(None, paths), *beside, *fonts, *map(decisions_path, self.questions)]

    def read_files(self, report: Report) -> DeckOptions:
        """Raises InputError, with the mistakes in all the files."""
        faults = Report()
        questions = local = since = None
        exclude = []
        if self.questions:
            # Imported here because most builds read no question file, and the readers are many.
            from kitpress.quiz.readers.files import read_question_files

            with faults.gathering():
                reading = read_question_files(self.questions, self, faults, without_left_out)
                questions = tuple(reading.questions)
        with faults.gathering():
            exclude = [read_record(path) for path in self.exclude]
            since = read_record(self.changed_since) if self.changed_since else None
        with faults.gathering():
            if self.local:
                local = read_local_facts(self.local, faults)
            elif since and since.has_named_facts:
                local = earlier_facts(since, faults)
            else:
                local = facts_beside(self.questions, faults)
        report.extend(faults)
        faults.stop_on_errors()
        picking = {field.name: getattr(self, field.name) for field in fields(_Picking)}
        return DeckOptions(
            questions=questions, local=local, exclude=tuple(exclude), since=since, **picking
        )
