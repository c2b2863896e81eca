"""Sorts typed lines into questions. Every line is used, or else reported."""

import re

from kitpress.diagnostics import Report, Span
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.typed import key_list, lines
from kitpress.quiz.readers.typed.lines import BULLET, Item, Key, Option, Start
from kitpress.quiz.readers.typed.words import labels_after

_AIKEN_KEY = re.compile(r"ANSWER: *[A-Z]")
_SENTENCE_ENDS = tuple(".?!:。？؟।")


def outline(text: str, file: str, report: Report) -> list[Item]:
    rows = [lines.tidy(line) for line in text.split("\n")]
    filled = [at for at, row in enumerate(rows) if row]
    sorter = _Sorter(report)
    for place, at in enumerate(filled):
        sorter.span = Span(file, at + 1)
        sorter.after_gap = at == 0 or not rows[at - 1]
        sorter.following = rows[filled[place + 1]] if place + 1 < len(filled) else ""
        if sorter.items and key_list.starts(rows[at], sorter.following, sorter.items):
            rest = [(rows[below], Span(file, below + 1)) for below in filled[place:]]
            key_list.assign(rest, sorter.items, report)
            break
        sorter.take(rows[at])
    for item in sorter.items:
        if not (item.style or item.options or item.keys):
            message = f"'{item.draft.text[:60]}' is not part of any question, so it is left out"
            hint = "if a question needs it, put it after that question's number"
            report.warning(item.draft.span, "unused-line", message, hint)
    return [item for item in sorter.items if item.style or item.options or item.keys]


class _Sorter:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.span = Span("")
        self.after_gap = True
        self.following = ""
        self.items: list[Item] = []
        self.item = Item(Draft(self.span))
        self.last = ""  # the part that a line without a label would continue
        self.topic = ""

    def take(self, line: str) -> None:
        start, option = lines.start(line), lines.option(line)
        if option and self.items and self.is_option(option, start):
            self.add_option(option)
        elif start and not self.is_wrapped(start):
            self.begin(start)
        elif self.items and (key := lines.answer(line)) is not None:
            self.item.keys.append(Key(key, self.span))
            self.item.is_aiken = bool(_AIKEN_KEY.fullmatch(line))
            self.last = "key"
        elif (field := lines.note(line)) and (self.items or field[0] == "topic"):
            self.set_field(*field)
        elif option and self.is_astray(option):
            message = f"the option '{option.written}' of {self.item.draft.subject} is out of order"
            hint = "letter the options in order, and number each question"
            self.report.error(
                self.span, "option-order", message, hint, subject=self.item.draft.subject
            )
            self.item.stray_lines.append(self.span)
        else:
            self.continue_last(line)

    def opens_next(self) -> bool:
        """Checks whether the next line is the first of some options."""
        option = lines.option(self.following)
        if not option or option.label == BULLET:
            return bool(option) and self.last != "option"
        return option.label in labels_after(()) and not lines.start(self.following)

    def is_astray(self, option: Option) -> bool:
        is_late = option.label in labels_after(self.item.labels)
        is_among = self.last == "option" or (bool(self.item.options) and is_late)
        return is_among and option.label != BULLET and not self.opens_next()

    def is_wrapped(self, start: Start) -> bool:
        """Checks whether the number only continues the line above, as `2004.` may."""
        jump = (start.number or 0) - (self.item.number or 0)
        return self.last == "text" and bool(self.item.style) and not self.after_gap and jump > 9

    def is_option(self, option: Option, start: Start | None) -> bool:
        item = self.item
        if item.keys and (item.options or start or self.after_gap or self.last != "key"):
            return False
        if option.label == BULLET:
            return self.last != "explanation" and set(item.labels) <= {BULLET}
        if start:  # a number: this question's next option, or the next question?
            if option.label not in labels_after(item.labels):
                return False
            if not item.style:
                return bool(item.options) or self.is_stem_above()
            is_next = start.style == item.style and start.number == (item.number or 0) + 1
            return not (is_next and self.after_gap)
        return option.label in labels_after(item.labels) or self.ends_a_list(option)

    def is_stem_above(self) -> bool:
        """Checks whether the text above a `1.` is a question, and not the title of the quiz."""
        below = lines.start(self.following)
        return self.item.draft.text.endswith(("?", "؟", "？")) and bool(below and below.number == 2)

    def ends_a_list(self, option: Option) -> bool:
        """Checks for lettered options after `1. 2.` or `I. II.`, which belong to the text."""
        first = self.item.labels[:1]
        is_list = first in (("1",), ("i",), (BULLET,)) and first != (option.label,)
        return is_list and option.label in labels_after(())

    def add_option(self, option: Option) -> None:
        item = self.item
        if option.label != BULLET and self.ends_a_list(option):
            for listed, _ in item.options:
                item.draft.text += f"\n{listed.opener}{listed.written}{listed.closer} {listed.text}"
            item.options, item.labels = [], ()
        item.labels += (option.label,)
        text, *late_key = lines.before_answer(option.text)
        at = lines.next_inline(text, item.labels, option)
        if at and (below := lines.option(self.following)):
            at = None if below.label in labels_after(item.labels) and not self.is_next() else at
        bare, marked = lines.unmarked(text[:at].strip())
        span = Span(self.span.file, self.span.line, len(item.labels))
        item.options.append((option._replace(text=bare, marked=marked or option.marked), span))
        self.last = "option"
        if at and (inline := lines.option(text[at:])):
            self.add_option(inline)
        for line in late_key:
            self.take(line)

    def is_next(self) -> bool:
        start = lines.start(self.following)
        return bool(start and start.style == self.item.style)

    def begin(self, start: Start) -> None:
        self.item = Item(Draft(self.span, topic=self.topic), start.number, start.style)
        self.items.append(self.item)
        self.add_text(start.text)

    def add_text(self, text: str) -> None:
        rest: list[str] = []
        if not self.opens_next() and (at := lines.next_inline(text, ())):
            first = lines.option(text[at:])
            if first and lines.next_inline(first.text, (first.label,), first):
                text, rest = text[:at], [text[at:]]
        parts = lines.before_answer(text)
        if not rest and parts[0].endswith(_SENTENCE_ENDS) and not self.opens_next():
            text, *rest = parts
        draft = self.item.draft
        draft.text = f"{draft.text} {text}".strip()
        self.last = "text"
        for line in rest:
            self.after_gap = False
            self.take(line)

    def set_field(self, name: str, value: str) -> None:
        draft = self.item.draft
        if name == "topic" and (not self.items or self.after_gap or not draft.text):
            self.topic, name = value, ""  # a heading, for the questions below it
        elif name == "source":
            draft.sources += [value] * bool(value)
        elif name == "explanation":
            draft.explanation = f"{draft.explanation} {value}".strip()
        else:
            setattr(draft, name, value)
        self.last = name

    def continue_last(self, line: str) -> None:
        item, draft = self.item, self.item.draft
        is_heading = self.after_gap and not item.style and not draft.text.endswith(_SENTENCE_ENDS)
        asks = not item.style and self.last != "option" and lines.answer(self.following) is not None
        if self.last == "text" and not is_heading:
            self.add_text(line)
        elif self.after_gap or asks or self.opens_next():
            self.begin(Start(None, "", line))
        elif self.last == "explanation":
            draft.explanation = f"{draft.explanation} {line}".strip()
        elif self.last == "key" and not (item.options and item.keys[-1].text):
            item.keys[-1] = item.keys[-1]._replace(text=f"{item.keys[-1].text} {line}".strip())
        elif self.last == "option":
            option, span = item.options[-1]
            text, marked = lines.unmarked(f"{option.text} {line}".strip())
            item.options[-1] = option._replace(text=text, marked=marked or option.marked), span
            message = f"this line is read as the rest of option {option.written} of {draft.subject}"
            hint = "if it is another option, give it a letter"
            self.report.warning(self.span, "joined-line", message, hint, subject=draft.subject)
        else:
            self.begin(Start(None, "", line))
