"""Gives each row its options and right answers, or the reason why it cannot have them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitpress.diagnostics import Choose, InputError, LeaveOut, Remedy, Report, fault
from kitpress.quiz.readers.format_keys import format_key, without_marking
from kitpress.quiz.readers.reading import Guess, Skipped
from kitpress.quiz.readers.tables.entries import TableEntry
from kitpress.quiz.readers.tables.fillers import without_fillers
from kitpress.quiz.readers.tables.guessing import may_be_first
from kitpress.quiz.readers.tables.keys import MEANINGS, read_keys, refuse_keys_without_options
from kitpress.quiz.readers.tables.labels import without_option_labels
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.quiz.readers.tables.listed import parts
from kitpress.quiz.readers.tables.notation import (
    Places,
    by_letter,
    by_number,
    by_text,
    flag,
    is_label,
    marked,
    plain,
    without_marks,
)
from kitpress.quiz.readers.tables.true_false import (
    sheet_truths,
    sounds_true_or_false,
    true_false_options,
)
from kitpress.source import Scalar
from kitpress.source.rich_text import RichText, located, pieces_of
from kitpress.source.sheets import column_name

_IF_OPEN = "for an open question, write 'open' in a column headed 'type'"


class Answered(NamedTuple):
    entry: TableEntry
    options: tuple[Scalar, ...]
    answers: tuple[Scalar, ...]
    places: tuple[int, ...] = ()  # of the options, where the table lists them side by side


@dataclass
class Marking:
    layout: Layout
    given: str | None  # how the user says that keys are written
    guesses: list[Guess]
    report: Report
    answered: list[Answered] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    _chosen: list[tuple[TableEntry, dict[int, Scalar], Places]] = field(default_factory=list)
    _format_removed: bool = False

    def mark(self, entries: list[TableEntry]) -> None:
        choices, paired, others = [], [], []
        for entry in entries:
            if entry.kind == "unprintable":
                self._skip(entry, f"a card cannot ask a question of the type '{self._type(entry)}'")
            elif entry.kind == "open" and not entry.key:
                self._open_without_key(entry)
            elif self.layout.columns["right"]:
                paired.append(entry)
            elif len(entry.options) == 1:
                message = f"the question {entry.subject} has only one option"
                hint = "give each question one row, with two to six options side by side"
                span, subject = entry.text.span, entry.subject
                self.report.error(span, "too-few-options", message, hint, subject=subject)
            elif entry.options:
                choices.append(entry)
            else:
                others.append(entry)
        self._right_and_wrong(paired)
        self._choices(choices)
        if self.given in ("first", "mark", "format") and self._chosen:
            self._warn_of_other_keys(MEANINGS[self.given])
        self._answer_chosen()
        if self.given != "text":
            refuse_keys_without_options(others, self.layout)
        if truths := sheet_truths(others, self.layout):
            message = "the rows with no options are read as true or false questions"
            self.report.notice(others[0].key.span, "true-or-false", message, _IF_OPEN)
        for entry in others:
            self._without_options(entry, truths)

    def _type(self, entry: TableEntry) -> str:
        return entry.row.text(self.layout.columns["type"][0])

    def _skip(self, entry: TableEntry, reason: str) -> None:
        self.skipped.append(Skipped(entry.text.span, entry.text, reason))

    def _blank(self, entry: TableEntry) -> None:
        hint = "fill it in, or delete the row if it is not a question"
        entry.error(self.report, "blank-key", "has no right answer", hint)

    def _accepted(self, entry: TableEntry) -> list[Scalar]:
        cells = map(entry.row.cell, self.layout.columns["also"])
        return [part for cell in cells for part in parts(cell, "|\n") if part]

    def _open_without_key(self, entry: TableEntry) -> None:
        # These list the answers of a fill-in question where the options would be.
        lists = self.layout.maker in ("Quizizz", "Blooket") or self.layout.columns["flag"]
        listed = entry.options.values() if lists else ()
        if answers := (*listed, *self._accepted(entry)):
            self.answered.append(Answered(entry, (), answers))
        else:
            self._skip(entry, f"it is of the type '{self._type(entry)}', with no answer to print")

    def _right_and_wrong(self, entries: list[TableEntry]) -> None:
        columns, rows = self.layout.columns, []
        for entry in entries:
            rights = [cell for cell in map(entry.row.cell, columns["right"]) if cell]
            wrongs = [cell for cell in map(entry.row.cell, columns["wrong"]) if cell]
            if wrongs and len(columns["wrong"]) == 1:
                wrongs = [part for part in parts(wrongs[0], "|") if part]
            rows.append((dict(enumerate((*rights, *wrongs))), frozenset(range(len(rights)))))
        listed = without_fillers(rows, self.report)
        for entry, texts, (_, places) in zip(entries, listed, rows, strict=True):
            if places:
                options = tuple(self._without_format(texts).values())
                shown = options if len(options) > len(places) else ()
                self.answered.append(Answered(entry, shown, options[: len(places)]))
            else:
                self._blank(entry)

    def _choices(self, entries: list[TableEntry]) -> None:
        if not entries:
            return
        keyed = [entry for entry in entries if entry.key]
        if self.given == "first":
            for entry in entries:
                self._choose(entry, frozenset([0]))
        elif self.layout.columns["flag"]:
            self._by_flags(entries)
        elif self.given == "mark" or (not keyed and not self.given and any(map(_marks, entries))):
            self._by_marks(entries)
        elif (
            self.given == "format"
            or not self.layout.columns["answer"]
            or (not keyed and not self.given and format_key(_options_of(entries)))
        ):
            self._by_format(entries)
        else:
            for entry in entries:
                if not entry.key:
                    self._blank(entry)
            also_marked = self.layout.maker != "kitpress" and all(map(_marks, keyed))
            keys = read_keys(keyed, self.layout, self.given, self.guesses, self.report)
            for entry, places in zip(keyed, keys, strict=True):
                if also_marked and places and places != _marks(entry):
                    problem = f"has the key '{entry.key}', but another option is marked as right"
                    entry.error(self.report, "bad-key", problem, "make the two agree")
                elif places:
                    self._choose(entry, places, also_marked)

    def _by_flags(self, entries: list[TableEntry]) -> None:
        for entry in entries:
            cells = entry.flags.values()
            # Beside a ✓, an x does not mean right.
            rights = [cell for cell in cells if flag(cell)]
            others = (cell for cell in rights if plain(cell) != plain(rights[0]))
            if unclear := next((cell for cell in cells if flag(cell) is None), next(others, None)):
                problem = f"has '{unclear}' where it should say whether an option is right"
                at_cell = replace(entry, key=unclear)
                at_cell.error(self.report, "bad-key", problem, "write correct or incorrect")
            elif places := _flagged(entry):
                self._choose(entry, places)
            else:
                self._blank(entry)

    def _warn_of_other_keys(self, meaning: str) -> None:
        """Warns if the table itself gives other answers than the way that the user chose."""
        against = [
            entry
            for entry, _, places in self._chosen
            if (entry.key and not _may_name(entry, places))
            or (_flagged(entry) or _marks(entry) or places) != places
        ]
        entries = [entry for entry, _, _ in self._chosen]
        rows, options = [entry.row for entry in entries], self.layout.columns["option"]
        keyed = self.layout.columns["answer"] or self.layout.columns["flag"]
        if against:
            span, subject = against[0].key.span, against[0].subject
            cause = f"the table gives another for {subject} ({len(against)} such in all)"
        elif self.given == "first" and rows[1:] and not keyed and not may_be_first(rows, options):
            span, subject = entries[0].text.span, None
            cause = "a column or a format seems to give other answers"
        else:
            return
        message = f"the right answer is taken to be {meaning}, but {cause}"
        self.report.warning(span, "key-overridden", message, LeaveOut("key"), subject=subject)

    def _by_format(self, entries: list[TableEntry]) -> None:
        key = format_key(_options_of(entries), asked=self.given == "format")
        if not key:
            raise self._no_keys(entries)
        message = f"the right answer is read as {key.meaning}"
        self.report.notice(entries[0].text.span, "key-convention", message)
        if not self.given:
            self.guesses.append(Guess("key", "format", entries[0].text.span))
        for entry, rights in zip(entries, key.rights, strict=True):
            if rights:
                self._choose(entry, frozenset(list(entry.options)[at] for at in rights))
            else:
                self._blank(entry)

    def _no_keys(self, entries: list[TableEntry]) -> InputError:
        message = "no column gives the right answers, and no mark or format shows one in each row"
        remedies: list[Remedy] = ["add a column with the heading 'answer'"]
        if format_key(_options_of(entries), asked=True):
            remedies.append(Choose("key", "format", "if formatting marks the right options"))
        if may_be_first([entry.row for entry in entries], self.layout.columns["option"]):
            remedies.append(Choose("key", "first", "if the first option is always right"))
        if self.layout.columns["skip"]:
            remedies.append(Choose("columns", "", "if a column does give them"))
        return fault(entries[0].text.span, "no-keys", message, *remedies)

    def _by_marks(self, entries: list[TableEntry]) -> None:
        message = f"the keys are read as {MEANINGS['mark']}"
        self.report.notice(entries[0].text.span, "key-convention", message)
        if not self.given:
            self.guesses.append(Guess("key", "mark", entries[0].text.span))
        for entry in entries:
            if places := _marks(entry):
                self._choose(entry, places, has_marks=True)
            else:
                self._blank(entry)

    def _choose(self, entry: TableEntry, places: Places, has_marks: bool = False) -> None:
        if missing := places - entry.options.keys():
            cell = f"{column_name(self.layout.options.get(min(missing), 0))}{entry.row.number}"
            self._skip(entry, f"its right answer is the option in cell {cell}, which is blank")
            return
        options = entry.options
        if has_marks:
            bare = without_marks(options)
            options = {at: located(bare[at], text.span) for at, text in options.items()}
        self._chosen.append((entry, options, places))

    def _answer_chosen(self) -> None:
        """Removes labels and formatting, which only all the rows together can show to be such."""
        listed = without_fillers([row[1:] for row in self._chosen], self.report)
        if self.layout.maker != "kitpress":
            listed = without_option_labels(listed, self.report)
        formats = format_key([list(options.values()) for options in listed])
        for at, (entry, _, places) in enumerate(self._chosen):
            if formats and {list(listed[at])[place] for place in formats.rights[at]} != places:
                problem = f"has a right answer that is not {formats.meaning}"
                entry.warning(self.report, "other-option-marked", problem, "make the two agree")
            options = self._without_format(listed[at])
            answers = tuple(options[place] for place in sorted(places))
            self.answered.append(Answered(entry, tuple(options.values()), answers, tuple(options)))

    def _without_format(self, options: Mapping[int, Scalar]) -> Mapping[int, Scalar]:
        """Removes formatting that covers a whole option, because it could give the answer away."""
        if not any(isinstance(text, RichText) for text in options.values()):
            return options
        bare = {at: located(without_marking(text), text.span) for at, text in options.items()}
        changed = [text for at, text in options.items() if pieces_of(text) != pieces_of(bare[at])]
        if 0 < len(changed) < len(options) and not self._format_removed:
            message = "bold, underline and colour on a whole option are not printed"
            self.report.notice(changed[0].span, "format-removed", message)
            self._format_removed = True
        return bare

    def _without_options(self, entry: TableEntry, truths: set[str]) -> None:
        if not entry.key:
            self._blank(entry)
        elif pair := true_false_options(entry, self.layout, self.given, truths):
            self.answered.append(Answered(entry, *pair))
        elif entry.kind == "truth":
            problem = f"has the key '{entry.key}', which does not say true or false"
            as_text = Choose("key", "text", "if 1 is true and 0 is false")
            entry.error(self.report, "bad-key", problem, "write True or False", as_text)
        elif entry.kind == "choice" or self._lost_its_options(entry):
            if entry.embeds_picture:
                self._skip(entry, "its options are pictures; save them as files, and name those")
                return
            problem = f"has the key '{entry.key}', but no options"
            entry.error(self.report, "too-few-options", problem, f"fill them in; {_IF_OPEN}")
        else:
            ours = self.layout.maker == "kitpress"  # which lists answers one to a line
            if not ours and not entry.kind and sounds_true_or_false(entry.key):
                problem = f"is read as an open question, whose answer is '{entry.key}'"
                hint = "for a true or false question, write True or False"
                entry.warning(self.report, "open-question", problem, hint)
            keys = (
                filter(None, parts(entry.key, "\n")) if ours and "\n" in entry.key else [entry.key]
            )
            answers = dict.fromkeys((*keys, *self._accepted(entry)))
            self.answered.append(Answered(entry, (), tuple(answers)))

    def _lost_its_options(self, entry: TableEntry) -> bool:
        if entry.kind == "open" or self.given == "text" or not self.layout.options:
            return False
        if self.layout.maker == "kitpress":
            if by_letter(entry.key):
                problem = f"has no options, so its answer prints as '{entry.key}'"
                entry.warning(self.report, "no-options", problem, "check that this is right")
            return False
        return is_label(entry.key)


def _options_of(entries: list[TableEntry]) -> list[list[Scalar]]:
    return [list(entry.options.values()) for entry in entries]


def _marks(entry: TableEntry) -> Places:
    return marked(entry.options)


def _flagged(entry: TableEntry) -> Places:
    return frozenset(place for place, text in entry.flags.items() if flag(text))


def _may_name(entry: TableEntry, places: Places) -> bool:
    """Checks whether the row's key names these options in some way of reading it."""
    key, numbers = entry.key, by_number(entry.key)
    from_1 = frozenset(number - 1 for number in numbers)
    return places in (by_letter(key), by_text(key, without_marks(entry.options)), numbers, from_1)
