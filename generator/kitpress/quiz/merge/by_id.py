"""Changes a bank's questions by their ids alone, as an editor does."""

from collections.abc import Set

from kitpress.diagnostics import Report
from kitpress.quiz.content import Content, content_of
from kitpress.quiz.merge.bank import Bank, verify
from kitpress.quiz.question import Question, check_questions


class _BankById(Bank):
    def counterpart(self, question: Question, new: Content) -> Content | None:
        return self.contents.get(question.id.casefold())


def with_question(text: str, file: str, question: Question) -> str:
    """The bank with this question added, or in the place of the one with its id."""
    bank, faults = _BankById(text, file, Report()), Report()
    others = (one for id, one in bank.originals.items() if id != question.id)
    check_questions([*others, question], faults)
    faults.stop_on_errors()
    bank.take(question, content_of(question), untold=[])
    for fields in bank.new_entries:
        bank.editor.add_entry(bank.tree, "questions", fields)
    return _verified(bank, file)


def without_questions(text: str, file: str, ids: Set[str]) -> str:
    bank = Bank(text, file, Report())
    for id in ids & bank.entries.keys():
        bank.editor.remove_entry(bank.entries[id])
        del bank.contents[id.casefold()]
    if bank.entries and not bank.contents:
        bank.editor.mark_empty(bank.tree, "questions")
    return _verified(bank, file)


def _verified(bank: Bank, file: str) -> str:
    text = bank.editor.text()
    verify(text, file, list(bank.contents.values()))
    return text
