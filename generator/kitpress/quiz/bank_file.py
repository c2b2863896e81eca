"""A YAML bank that is open for editing. Questions go in and come out as forms."""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from typing import Any

from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.quiz.bank_parts import Parts, read_parts, split
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.own_language import with_own_languages
from kitpress.quiz.forms import QuestionForm, form_of
from kitpress.quiz.language_guess import guess_language, language_of_bank, other_language
from kitpress.quiz.merge import BankEditor
from kitpress.quiz.question import Question, check_questions, read_bank
from kitpress.source import File, read_yaml


class BankFile:
    """One version of a bank's file. An edit returns a new file, and writes nothing."""

    def __init__(self, file: File) -> None:
        self._file, report = file, Report()
        self._parts: Parts | None = None
        self._questions: list[Question] = []
        with report.gathering():
            parts = split(file.text(keep_line_ends=True))
            if parts and (questions := read_parts(parts, file.name)):
                self._parts, self._questions = parts, questions
            else:
                self._questions = read_bank(read_yaml(file.text(), file.name, report), report)
        self.errors: list[Diagnostic] = report.errors
        self.ids = [str(question.id) for question in self._questions]

    def forms(self) -> list[QuestionForm]:
        return list(map(form_of, self._questions))

    def forms_json(self) -> list[dict[str, Any]]:
        return list(map(_form_json, self._questions))

    def form(self, id: str) -> QuestionForm | None:
        return form_of(self._questions[self.ids.index(id)]) if id in self.ids else None

    def language(self) -> str | None:
        """Returns the language that the questions' script or their common words suggest."""
        if not self._questions:
            return None
        return language_of_bank(self._questions, None) or guess_language(self._questions, Report())

    def languages_by_script(self) -> dict[str, str]:
        """Returns by id the language that a kit gives to each question that names none."""
        pairs = zip(self._questions, with_own_languages(self._questions), strict=True)
        return {old.id: new.language for old, new in pairs if new.language and not old.language}

    def other_language(self, questions: Sequence[Question], usual: str) -> str | None:
        """Returns the language of these new questions, if it is clearly not the bank's."""
        return other_language(questions, self._questions, usual)

    def ids_that_quote(self, facts: Set[str]) -> list[str]:
        """Returns the ids of the questions that quote any of these local facts."""
        return [str(question.id) for question in self._questions if facts_in(question) & facts]

    def with_question(self, form: QuestionForm) -> File:
        """Returns the file with this question added, or in place of the one with its id."""
        question = form.finished(self._file.name)

        def change(editor: BankEditor) -> None:
            others = (other for other in editor.originals.values() if other.id != question.id)
            check_questions([*others, question], report := Report())
            report.stop_on_errors()
            editor.learn_spellings(self._questions)
            editor.put(question)

        return self._edited(form.id, change)

    def without_question(self, id: str) -> File:
        return self._edited(id, lambda editor: editor.remove(id))

    def _edited(self, id: str, change: Callable[[BankEditor], None]) -> File:
        if self.errors:
            raise InputError(self.errors)
        with Report().gathering():  # after an error, editing the whole file finds its true line
            if self._parts and (file := self._edited_in_part(self._parts, id, change)):
                return file
        change(editor := BankEditor(self._file))
        return editor.edited()

    def _edited_in_part(
        self, parts: Parts, id: str, change: Callable[[BankEditor], None]
    ) -> File | None:
        """Edits a bank of only this question and its neighbours, then puts the others back."""
        at = self.ids.index(id) if id in self.ids else len(self.ids) - 1
        start, stop = max(at - 1, 0), at + 2
        change(editor := BankEditor(self._file.with_text(parts.text(start, stop))))
        if not (new := split(editor.edited().text(keep_line_ends=True))):
            return None
        entries = [*parts.entries[:start], *new.entries, *parts.entries[stop:]]
        file = self._file.with_text(Parts(new.head, entries, new.tail).text())
        result = open_bank_file(file)
        return file if not result.errors and result._others(id) == self._others(id) else None

    def _others(self, id: str) -> list[Question]:
        return [question for question in self._questions if question.id != id]


@lru_cache(maxsize=4)
def open_bank_file(file: File) -> BankFile:
    """Returns the bank. A file with the same bytes as a recent one is not read again."""
    return BankFile(file)


@lru_cache(maxsize=20_000)
def _form_json(question: Question) -> dict[str, Any]:
    return form_of(question).model_dump()
