"""Sorts typed lines into questions. Every line is used, or else reported."""

import re
from collections.abc import Sequence

from kitpress.diagnostics import Report, Span, Subject
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.typed import key_list, lines
from kitpress.quiz.readers.typed.arranging import arranged
from kitpress.quiz.readers.typed.lines import BULLET, Item, Key, Line, Option, Start
from kitpress.quiz.readers.typed.marks import ending_verdict
from kitpress.quiz.readers.typed.sequence import questions_among, report_unused
from kitpress.quiz.readers.typed.words import labels_after
from kitpress.source.rich_text import joined

_AIKEN_KEY = re.compile(r"ANSWER: *[A-Z]")
_SENTENCE_ENDS = tuple(".?!:。？؟।")


def outline(typed: Sequence[Line], report: Report) -> list[Item]:
    rows = arranged(typed, report)
    sorter = _Sorter(report)
    at = answered = 0
    while at < len(rows):
        items = sorter.items
        if len(items) > answered and key_list.starts(rows[at : at + 4], items):
            end = key_list.end(rows, at)
            items[answered:] = questions_among(items[answered:], report)
            key_list.assign(rows[at:end], items[answered:], report)
            at, answered = end, len(items)
            sorter.begin(Start(None, "", ""))
        else:
            sorter.read(rows[at], rows[at + 1 : at + 3])
            at += 1
    return sorter.items[:answered] + questions_among(sorter.items[answered:], report)


def _continued(text: str, more: str, separator: str = " ") -> str:
    return joined((text, more), separator).strip()


class _Sorter:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.span = Span("")
        self.after_gap = True
        self.following = self.after_next = ""  # the next two lines
        self.items: list[Item] = []
        self.item = Item(Draft(self.span))
        self.last = ""  # the part that a line without a label would continue
        self.after_code = self.is_gap_below = False
        self.topic = ""

    def read(self, line: Line, below: Sequence[Line]) -> None:
        self.span, self.after_gap = line.span, line.after_gap
        texts = [row.text if row.role != "code" else "" for row in below]
        self.following, self.after_next = [*texts, "", ""][:2]
        self.is_gap_below = bool(below) and below[0].after_gap
        is_labelled = lines.answer(line.text) is not None or bool(lines.note(line.text))
        is_late = self.item.is_answerable
        is_hidden = line.role in ("key", "note")
        if is_hidden and not (is_late or self.item.style or lines.asks(self.item.draft.text)):
            report_unused(line.text, line.span, self.report)
        elif not line.text:
            pass
        elif line.role == "note" and self.last == "explanation" and self.item.keys:
            self.set_field(*(lines.note(line.text) or ("explanation", line.text)))
        elif line.role == "code":
            self.add_code(line.text)
        elif is_labelled or line.role == "text":
            self.take(line.text)
        elif line.role == "heading":
            self.begin(lines.start(line.text) or Start(None, "", line.text))
            self.item.is_heading = True
        elif line.role == "key" and not self.is_answered():
            self.item.keys[:] = [Key(line.text, self.span)]
            self.last = "key"
        elif line.role != "quote" or self.last in ("key", "explanation"):
            self.set_field("explanation", line.text)
        elif is_late:
            message = f"the remark '{line.text[:60]}' is left out"
            self.report.warning(
                self.span,
                "unused-line",
                message,
                "to keep it, start it with 'Explanation:'",
                subject=Subject("", line.text),
            )
        else:
            self.take(line.text)
        self.after_code = line.role == "code"
        if line.pictures or line.unprintable:
            self.add_pictures(line)

    def is_answered(self) -> bool:
        item = self.item
        return any(key.text for key in item.keys) or any(one.marked for one, _ in item.options)

    def add_code(self, code: str) -> None:
        item, draft = self.item, self.item.draft
        if self.last == "text":
            draft.text = _continued(draft.text, code, "\n")
        elif self.last == "option" and not (self.after_gap and item.options[-1][0].text):
            option, span = item.options[-1]
            item.options[-1] = option._replace(text=_continued(option.text, code, "\n")), span
        elif self.last == "key" and not item.keys[-1].text:
            item.keys[-1] = Key(code, self.span)
        elif self.last == "option" and lines.option(self.following):
            draft.unfit = "it has a block of code between its options"
        elif self.last in ("key", "explanation"):
            draft.explanation = _continued(draft.explanation, code, "\n")
        else:
            self.begin(Start(None, "", ""))
            self.item.draft.text = code

    def add_pictures(self, line: Line) -> None:
        item, draft = self.item, self.item.draft
        thing = line.unprintable or "a picture"
        is_blank_option = self.last == "option" and not item.options[-1][0].text
        if self.last == "option" and (line.text or is_blank_option):
            draft.unfit = f"one of its options needs {thing}"
        elif self.last != "text":
            message = f"{thing} is left out, because it is not between a question and its options"
            hint = "if a question needs it, put it below that question's words"
            self.report.warning(line.span, "left-out", message, hint)
        elif line.unprintable:
            draft.unfit = f"it needs {thing}"
        elif draft.picture or len(line.pictures) > 1:
            draft.unfit = "it has several pictures, and a card holds one"
        else:
            draft.picture = line.pictures[0]

    def take(self, line: str) -> None:
        start, option, key = lines.start(line), lines.option(line), lines.answer(line)
        if start and lines.is_sum(line) and self.continues_a_question(start):
            start = option = None
        if option and not start and set(self.item.labels) <= {BULLET}:
            is_first = option.label in labels_after(())
            option = option if is_first else lines.bullet(line) or option
        if key == "" and self.is_above_options():
            pass  # "Answers:"
        elif self.items and key is not None and not start:
            key, *notes = lines.before_note(key)
            self.item.keys.append(Key(key, self.span))
            self.item.is_aiken = bool(_AIKEN_KEY.fullmatch(line))
            self.last = "key"
            for note in notes:
                self.take(note)
        elif self.last == "explanation" and self.item.keys and option and option.label == BULLET:
            self.item.draft.explanation = _continued(self.item.draft.explanation, line, "\n")
        elif self.last == "key" and not self.item.keys[-1].text and option and not start:
            self.item.keys[-1] = Key(option.text if option.label == BULLET else line, self.span)
        elif not lines.note(line) and self.opens_section(option, start):
            self.begin(Start(None, "", line))
        elif option and self.items and self.is_option(option, start):
            self.add_option(option)
        elif start and start.number is None and self.item.number and self.last == "text":
            self.add_text(start.text)  # "Question 2", and below it "Question: …"
        elif start and not self.is_wrapped(start):
            self.begin(start)
        elif (field := lines.note(line)) and (self.items or field[0] == "topic"):
            self.set_field(*field)
        elif option and self.is_astray(option):
            message = f"the option '{option.written}' of {self.item.draft.subject} is out of order"
            hint = "letter the options in order, and number each question"
            self.refuse("option-order", message, hint)
        else:
            self.continue_last(line)

    def is_above_options(self) -> bool:
        below = filter(None, (self.following, self.after_next))
        found = [None if lines.start(text) else lines.option(text) for text in below]
        are_options = all(found) and (len(found) > 1 or "[" in self.following[:3])
        return self.last == "text" and are_options

    def continues_a_question(self, start: Start) -> bool:
        """Checks whether a sum such as `5 - 4` follows words such as `1. Work out:`."""
        is_numbered_so = start.style == self.item.style or start.number == 1
        return self.last == "text" and bool(self.item.style) and not is_numbered_so

    def opens_section(self, option: Option | None, start: Start | None) -> bool:
        """Checks for a title such as `B. Short answers`, above a question with the number 1."""
        if start or not self.item.number or not self.item.is_answerable:
            return False
        if option and (option.label == BULLET or option.label in labels_after(self.item.labels)):
            return False
        if not option and (self.last != "option" or self.item.labels[0] == "1"):
            return False
        starts = map(lines.start, (self.following, self.after_next))
        first = next(filter(None, starts), None)
        return bool(first and first.number == 1 and first.style == self.item.style)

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
            if not item.options and self.opens_next():
                return False
            if item.is_heading and not item.options and lines.answer(self.following) is not None:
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
                item.draft.text += (
                    f"\n{listed.opener}{listed.written}{listed.closer} " + listed.text
                )
            item.options, item.labels = [], ()
        item.draft.text = lines.without_options_label(item.draft.text)
        item.labels += (option.label,)
        text, *late_key = lines.before_answer(option.text)
        at = lines.next_inline(text, item.labels, option)
        if at and (below := lines.option(self.following)):
            at = None if below.label in labels_after(item.labels) and not self.is_next() else at
        text = lines.without_arrow(text) if late_key else text
        bare, marked = lines.unmarked(text[:at].strip(), option.lead)
        span = self.span._replace(column=len(item.labels))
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
        draft = Draft(self.span, topic=self.topic)
        self.item = Item(draft, start.number, start.style, start.label)
        self.items.append(self.item)
        self.add_text(start.text)

    def add_text(self, text: str) -> None:
        rest: list[str] = []
        if not self.opens_next() and (at := lines.next_inline(text, ())):
            first = lines.option(text[at:])
            if first and lines.next_inline(first.text, (first.label,), first):
                text, rest = text[:at], [text[at:]]
        parts = lines.before_answer(text)
        is_labelled = bool(self.item.style) and self.item.number is None
        if (
            not rest
            and (is_labelled or parts[0].endswith(_SENTENCE_ENDS))
            and not self.opens_next()
        ):
            text, *rest = parts
        item, draft = self.item, self.item.draft
        # With no blank lines in the file, only a full stop shows where a paragraph may end.
        is_packed = bool(item.paragraphs) and not item.paragraphs[0].after_gap
        is_apart = self.after_gap or (is_packed and draft.text.endswith("."))
        if not item.paragraphs or (is_apart and not self.after_code):
            item.paragraphs.append(Line(text, self.span, after_gap=self.after_gap))
        if item.lines_after_asking or draft.text.endswith(lines.QUESTION_MARKS):
            item.lines_after_asking += 1
        if text.endswith(lines.QUESTION_MARKS):
            item.lines_after_asking = 0
        draft.text = _continued(draft.text, text, "\n" if self.after_code else " ")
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
            draft.explanation = _continued(draft.explanation, value)
        else:
            setattr(draft, name, value)
        self.last = name

    def is_between_bullets(self, line: str) -> bool:
        """Checks for a line that may be a question, because it starts like a sentence."""
        is_between = self.last == "option" and self.item.labels[0] == BULLET
        return is_between and bool(lines.bullet(self.following)) and not line[0].islower()

    def refuse(self, code: str, message: str, hint: str) -> None:
        self.report.error(self.span, code, message, hint, subject=self.item.draft.subject)
        self.item.stray_lines.append(self.span)

    def report_joined(self, part: str, hint: str) -> None:
        subject = self.item.draft.subject
        message = f"this line is read as the rest of {part} of {subject}"
        self.report.warning(self.span, "joined-line", message, hint, subject=subject)

    def continue_last(self, line: str) -> None:
        item, draft = self.item, self.item.draft
        is_title = not item.style and not draft.text.endswith(_SENTENCE_ENDS)
        is_over = is_title or item.is_remark or bool(ending_verdict(draft.text[-500:]))
        is_apart = self.after_gap and is_over
        is_apart |= item.is_remark and self.opens_next()
        is_asked = (
            not item.style and self.last != "option" and lines.answer(self.following) is not None
        )
        is_stem = self.is_between_bullets(line) and line.endswith((*lines.QUESTION_MARKS, ":"))
        if self.last == "text" and (self.after_code or not is_apart):
            self.add_text(line)
        elif self.last == "key" and not item.keys[-1].text and not self.opens_next():
            item.keys[-1] = item.keys[-1]._replace(text=line)
        elif self.last == "explanation" and not draft.explanation and not self.opens_next():
            draft.explanation = line
        elif self.after_gap or is_asked or is_stem or self.opens_next():
            self.begin(Start(None, "", line))
        elif self.is_between_bullets(line) and not (item.style or item.is_heading):
            message = f"'{line[:60]}' may be a new question, or the rest of the option above it"
            hint = "put a blank line above each question, and keep each option on one line"
            self.refuse("unclear-line", message, hint)
        elif self.last == "explanation":
            draft.explanation = _continued(draft.explanation, line)
            if not (item.style or line[0].islower() or self.is_gap_below) and self.following:
                self.report_joined("the explanation", "if it is not, put a blank line above it")
        elif self.last == "key" and not item.options and not line.endswith(lines.QUESTION_MARKS):
            item.keys[-1] = item.keys[-1]._replace(text=_continued(item.keys[-1].text, line))
            if not line[0].islower():
                self.report_joined("the answer", "if it is not, put a blank line above it")
        elif self.last == "option" and line[0] in "-•" and item.options[-1][0].lead[:1] == line[0]:
            message = f"'{line[:60]}' may be another option, or the rest of the option above it"
            hint = "start every option in the same way, and keep each on one line"
            self.refuse("unclear-line", message, hint)
        elif self.last == "option":
            option, span = item.options[-1]
            text, marked = lines.unmarked(_continued(option.text, line), option.lead)
            item.options[-1] = option._replace(text=text, marked=marked or option.marked), span
            hint = "if it is another option, give it a letter"
            self.report_joined(f"option {option.written}", hint)
        else:
            self.begin(Start(None, "", line))
            self.item.is_remark = bool(item.keys) and self.is_gap_below and not lines.asks(line)
