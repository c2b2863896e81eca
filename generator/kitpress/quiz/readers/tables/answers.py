"""Gives each row its options and right answers, or the reason why it cannot have them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Report, fault
from kitpress.quiz.readers.reading import Skipped
from kitpress.quiz.readers.tables.entries import Entry, parts
from kitpress.quiz.readers.tables.keys import MEANINGS, read_keys, refuse_keys_without_options
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.quiz.readers.tables.notation import (
    Places,
    by_letter,
    is_label,
    unmarked,
    without_letters,
)
from kitpress.quiz.readers.tables.truths import (
    sheet_truths,
    sounds_true_or_false,
    true_false_options,
)
from kitpress.source import Scalar
from kitpress.source.sheets import column_name

_IF_OPEN = "for an open question, write 'open' in a column headed 'type'"


class Answered(NamedTuple):
    entry: Entry
    options: tuple[Scalar, ...]
    answers: tuple[Scalar, ...]


@dataclass
class Marking:
    layout: Layout
    told: str | None  # --key
    report: Report
    answered: list[Answered] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def mark(self, entries: list[Entry]) -> None:
        choices, others = [], []
        for entry in entries:
            if entry.kind == "unprintable":
                self._skip(entry, f"a card cannot ask a question of the type '{self._type(entry)}'")
            elif entry.kind == "open" and not entry.key:
                self._open_without_key(entry)
            elif self.layout.columns["right"]:
                self._right_and_wrong(entry)
            elif len(entry.options) == 1:
                message = "this question has only one option"
                hint = "give each question one row, with from two to six options side by side"
                self.report.error(entry.text.span, "too-few-options", message, hint)
            elif entry.options:
                choices.append(entry)
            else:
                others.append(entry)
        self._choices(choices)
        if self.told != "text":
            refuse_keys_without_options(others, self.layout)
        if truths := sheet_truths(others, self.layout):
            message = "the rows with no options are read as true or false questions"
            self.report.notice(others[0].key.span, "true-or-false", message, _IF_OPEN)
        for entry in others:
            self._without_options(entry, truths)

    def _type(self, entry: Entry) -> str:
        return entry.row.text(self.layout.columns["type"][0])

    def _skip(self, entry: Entry, reason: str) -> None:
        self.skipped.append(Skipped(entry.text.span, entry.text, reason))

    def _blank(self, entry: Entry) -> None:
        message = f"no right answer is given for '{entry.text[:60]}'"
        hint = "fill it in, or delete the row if it is not a question"
        self.report.error(entry.key.span, "blank-key", message, hint)

    def _accepted(self, entry: Entry) -> list[Scalar]:
        cells = map(entry.row.cell, self.layout.columns["also"])
        return [part for cell in cells for part in parts(cell, "|\n") if part]

    def _open_without_key(self, entry: Entry) -> None:
        # Quizizz lists the answers of a fill-in question where the options would be.
        listed = entry.options.values() if self.layout.maker == "Quizizz" else ()
        if answers := (*listed, *self._accepted(entry)):
            self.answered.append(Answered(entry, (), answers))
        else:
            self._skip(entry, f"it is of the type '{self._type(entry)}', with no answer to print")

    def _right_and_wrong(self, entry: Entry) -> None:
        columns = self.layout.columns
        rights = [cell for cell in map(entry.row.cell, columns["right"]) if cell]
        wrongs = [cell for cell in map(entry.row.cell, columns["wrong"]) if cell]
        if wrongs and len(columns["wrong"]) == 1:
            wrongs = [part for part in parts(wrongs[0], "|") if part]
        if rights:
            self.answered.append(Answered(entry, (*rights, *wrongs) if wrongs else (), (*rights,)))
        else:
            self._blank(entry)

    def _choices(self, entries: list[Entry]) -> None:
        if not entries:
            return
        keyed = [entry for entry in entries if entry.key]
        if self.told == "first":
            for entry in entries:
                self._choose(entry, frozenset([0]))
        elif self.told == "mark" or (not keyed and not self.told and any(map(_marks, entries))):
            self._by_marks(entries)
        elif not self.layout.columns["answer"]:
            message = "no column gives the right answers, and no option is marked with * or ✓"
            hint = (
                "add a column headed 'answer' (bold and colour are not read), or name it in "
                f"{self.layout.flag}; if the first option is always right, pass --key first"
            )
            raise fault(entries[0].text.span, "no-keys", message, hint)
        else:
            for entry in entries:
                if not entry.key:
                    self._blank(entry)
            also_marked = self.layout.maker != "kitpress" and all(map(_marks, keyed))
            keys = read_keys(keyed, self.layout, self.told, self.report)
            for entry, places in zip(keyed, keys, strict=True):
                if also_marked and places and places != _marks(entry):
                    message = f"the key is '{entry.key}', but another option is marked as right"
                    self.report.error(entry.key.span, "bad-key", message, "make the two agree")
                elif places:
                    self._choose(entry, places, also_marked)

    def _by_marks(self, entries: list[Entry]) -> None:
        message = f"the keys are read as {MEANINGS['mark']}"
        self.report.notice(entries[0].text.span, "key-convention", message)
        for entry in entries:
            if places := _marks(entry):
                self._choose(entry, places, marked=True)
            else:
                self._blank(entry)

    def _choose(self, entry: Entry, places: Places, marked: bool = False) -> None:
        if missing := places - entry.options.keys():
            cell = f"{column_name(self.layout.options.get(min(missing), 0))}{entry.row.number}"
            self._skip(entry, f"its right answer is the option in cell {cell}, which is blank")
            return
        written: dict[int, str] = dict(entry.options)
        texts = {place: unmarked(text) for place, text in written.items()} if marked else written
        texts = texts if self.layout.maker == "kitpress" else without_letters(texts)
        options = entry.options
        if texts is not written:
            options = {place: Scalar(text, options[place].span) for place, text in texts.items()}
        answers = tuple(options[place] for place in sorted(places))
        self.answered.append(Answered(entry, tuple(options.values()), answers))

    def _without_options(self, entry: Entry, truths: set[str]) -> None:
        if not entry.key:
            self._blank(entry)
        elif pair := true_false_options(entry, self.layout, self.told, truths):
            self.answered.append(Answered(entry, *pair))
        elif entry.kind == "truth":
            message = f"'{entry.key}' does not say whether this is true or false"
            hint = "write True or False; if 1 is true and 0 false, or T and F, pass --key text"
            self.report.error(entry.key.span, "bad-key", message, hint)
        elif entry.kind == "choice" or self._lost_its_options(entry):
            if entry.embeds_picture:
                self._skip(entry, "its options are pictures, which cannot be printed")
                return
            message = f"the key is '{entry.key}', but this question has no options"
            hint = (
                "fill them in; if that is the answer itself, write 'open' in a column headed 'type'"
            )
            self.report.error(entry.key.span, "too-few-options", message, hint)
        else:
            ours = self.layout.maker == "kitpress"  # which lists answers one to a line
            if not ours and not entry.kind and sounds_true_or_false(entry.key):
                message = f"this is read as an open question, whose answer is '{entry.key}'"
                hint = "for a true or false question, write True or False"
                self.report.warning(entry.key.span, "open-question", message, hint)
            keys = (
                filter(None, parts(entry.key, "\n")) if ours and "\n" in entry.key else [entry.key]
            )
            answers = dict.fromkeys((*keys, *self._accepted(entry)))
            self.answered.append(Answered(entry, (), tuple(answers)))

    def _lost_its_options(self, entry: Entry) -> bool:
        if entry.kind == "open" or self.told == "text" or not self.layout.options:
            return False
        if self.layout.maker == "kitpress":
            if by_letter(entry.key):
                message = f"this question has no options, so its answer prints as '{entry.key}'"
                self.report.warning(entry.key.span, "no-options", message, "check that it should")
            return False
        return is_label(entry.key)


def _marks(entry: Entry) -> Places:
    return frozenset(place for place, text in entry.options.items() if unmarked(text) != text)
