"""Finds the header of a results table, and what each of its columns holds."""

import re
from dataclasses import dataclass, field

from kitpress.diagnostics import Report, Subject
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.results.marking import TESTS, Marking, Test
from kitpress.quiz.results.spelling import ascii_digits
from kitpress.quiz.words import folded, words
from kitpress.source.sheets import Row, Sheet, column_name

_MOST_TITLE_ROWS = 30
_MOST_PREFIXES = 8
# What KoboToolbox and ODK add to an export, besides names that start with "_".
_ADDED = re.compile(
    "start|end|today|deviceid|username|submissiondate|submitter(id|name)|key|status|edits"
    "|(meta)?(instanceid|instancename|rootuuid|deprecatedid)|attachments(present|expected)"
    "|formversion"
)
_NUMBERED = re.compile(r"(\D*?)(\d{1,3})(?:[.:)]?|[.:)]?\s+\D.*|[.:)]\s.*)", re.DOTALL)
_OPTION = re.compile(r"[^\s./]{1,3}(\.\s.*)?", re.DOTALL)

# A question's column is for both tests (None), or for one of them, as in the form for phones.
_Place = tuple[Test | None, int]


@dataclass
class Columns:
    header: Row
    named: dict[str, int] = field(default_factory=dict)  # pupil, test, code, review and groups
    questions: dict[_Place, int] = field(default_factory=dict)
    # An export may have a column of 0 and 1 for each option. These are by the option's label.
    options: dict[_Place, dict[str, int]] = field(default_factory=dict)
    repeated: list[tuple[int, int]] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)

    def place(self, test: Test, number: int) -> _Place | None:
        places: tuple[_Place, ...] = (test, number), (None, number)
        return next((at for at in places if at in self.questions or at in self.options), None)

    def report(self, rows: list[Row], marking: Marking, report: Report) -> bool:
        """Reports what is wrong with the header. Returns whether the rows can be read."""
        header, faults = self.header, Report()
        for first, again in self.repeated:
            message = f"this heading means the same as the one in column {column_name(first)}"
            faults.error(header.span(again), "repeated-column", message, "rename or delete one")
        if "pupil" not in self.named:
            hint = "write 'pupil' above the pupils' codes, which match the two tests"
            message, subject = "there is no column 'pupil'", Subject("", "pupil")
            faults.error(header.span(0), "missing-column", message, hint, subject=subject)
        count = len(marking.before)
        for (_, number), column in self.questions.items():
            if not 1 <= number <= count and any(row.text(column) for row in rows):
                message = f"the tests have {count} questions, so there is no question {number}"
                hint = "give the manifest that was written with these papers"
                faults.error(header.span(column), "unknown-question", message, hint)
        numbers = range(1, count + 1)
        missing = [n for n in numbers if not any(self.place(t, n) for t in TESTS)]
        names = ", ".join(f"q{n}" for n in missing)
        if any(marking.items(test)[n - 1].answer for n in missing for test in TESTS):
            message = f"the tests have {count} questions, but no column is for {names}"
            hint = "add the columns, or give the manifest that was written with these papers"
            subject = Subject("", names)
            faults.error(header.span(0), "missing-column", message, hint, subject=subject)
        elif missing:
            message = f"no column is for {names}, which the teacher ticks. The scores are the same"
            hint = "to have these questions in the report, add their columns"
            report.notice(header.span(0), "no-ticks", message, hint)
        if filled := [at for at in self.unread if any(row.text(at) for row in rows)]:
            listed = ", ".join(f"{column_name(at)} '{header.text(at)[:30]}'" for at in filled)
            message = f"these columns are not read: {listed}"
            subject = Subject("", ", ".join(header.text(at)[:30] for at in filled))
            report.notice(header.span(filled[0]), "unread-column", message, subject=subject)
        report.extend(faults)
        return not faults.errors


class Headings:
    """Knows the headings in all languages, and the labels that the kit's own form has."""

    def __init__(self, marking: Marking) -> None:
        known = words().meanings("results-")
        own = {text: group.name for group in marking.groups for text in (group.label, group.name)}
        own |= {field_name(group.name): group.name for group in marking.groups}
        own |= {marking.labels.get("pupil", "pupil"): "pupil", label_of_test(marking): "test"}
        self._names = known | {
            folded(text): name for text, name in own.items() if known.get(folded(name)) != "name"
        }
        self._names.pop("", None)
        self.tests: dict[str, Test] = {
            folded(word): test
            for test in TESTS
            for word in (*words().of(f"test-{test}"), marking.labels.get(test, test))
        }
        questions = ("", *words().of("label-question"), *words().of("heading-question"))
        self._before_number: dict[str, Test | None] = dict.fromkeys(map(folded, questions))
        for word, test in self.tests.items():
            self._before_number |= {word: test, f"{word}q": test}

    def find(self, sheet: Sheet) -> tuple[Columns, list[Row]] | None:
        """Returns the header, and the rows below it. Rows above it are a title."""
        best, most = None, 0
        for at, row in enumerate(sheet.rows[:_MOST_TITLE_ROWS]):
            columns = self._columns(row)
            asked = len(columns.questions) + len(columns.options)
            has_key = "pupil" in columns.named or "test" in columns.named
            if has_key and (asked or len(columns.named) > 1) and asked + len(columns.named) > most:
                best, most = (columns, sheet.rows[at + 1 :]), asked + len(columns.named)
                if asked and "pupil" in columns.named:
                    break
        return best

    def _columns(self, row: Row) -> Columns:
        columns = Columns(row)
        labels: dict[_Place, str] = {}  # the headings of the questions so far
        for at, text in enumerate(row.texts):
            ends = _without_groups(ascii_digits(text))
            name = next(filter(None, (self._names.get(folded(end)) for end in ends)), None)
            place = next(filter(None, map(self._question, ends)), None)
            option = self._option(text, labels)
            if option:
                columns.options.setdefault(option[0], {})[option[1]] = at
            elif place:
                labels[place] = text
                if (first := columns.questions.setdefault(place, at)) != at:
                    columns.repeated.append((first, at))
            elif name and name != "name":
                if (first := columns.named.setdefault(name, at)) != at:
                    columns.repeated.append((first, at))
            elif not (text.startswith("_") or _ADDED.fullmatch(folded(text))):
                columns.unread.append(at)
        return columns

    def _question(self, heading: str) -> _Place | None:
        found = _NUMBERED.fullmatch(heading)
        if found and (word := folded(found[1])) in self._before_number:
            return self._before_number[word], int(found[2])
        return None

    def _option(self, heading: str, labels: dict[_Place, str]) -> tuple[_Place, str] | None:
        """Reads a heading such as `before_q3/A`, or `Before 3. Where?/A. Uphill`."""
        for place, label in labels.items() if "/" in heading else ():
            if heading.startswith(f"{label}/"):
                return place, heading[len(label) + 1 :]
        for slash in list(re.finditer("/", heading))[:_MOST_PREFIXES]:
            question, option = heading[: slash.start()], heading[slash.end() :]
            if _OPTION.fullmatch(option):
                for found in filter(None, map(self._question, _without_groups(question))):
                    return found, option
        return None


def field_name(group: str) -> str:
    """Returns a group's name in the form for phones, where only a few characters are allowed."""
    is_free = group not in (*TESTS, "meta", "data") and re.fullmatch("[a-z][a-z_]*", group)
    return group if is_free else f"group_{fingerprint(group)[:6]}"


def label_of_test(marking: Marking) -> str:
    return " / ".join(marking.labels.get(test, test) for test in TESTS)


def _without_groups(heading: str) -> list[str]:
    """Returns the heading, and what follows each prefix such as `about/` or ODK's `about-`."""
    signs = "/-" if re.fullmatch(r"[\w-]+", heading) and heading.islower() else "/"
    starts = [at + 1 for at, sign in enumerate(heading) if sign in signs][:_MOST_PREFIXES]
    return [heading, *filter(None, (heading[at:] for at in starts))]
