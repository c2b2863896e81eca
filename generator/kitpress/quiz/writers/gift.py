"""Writes questions as Moodle GIFT. Fields that GIFT lacks go into comments that kitpress reads."""

import re
from collections.abc import Iterator, Sequence

from kitpress.quiz.question import Question
from kitpress.quiz.readers.emphasis import as_formatted
from kitpress.quiz.readers.gift import TEST_ONLY
from kitpress.quiz.readers.markup import as_html
from kitpress.quiz.readers.moodle import shown
from kitpress.source.rich_text import RichText
from kitpress.source.style_tags import with_tags

_IN_COMMENTS = {ord("\\"): "\\\\", ord("\n"): "\\n"}
_ESCAPES = _IN_COMMENTS | {ord(mark): f"\\{mark}" for mark in "~=#{}:"}
_NUMBER = r"(-?(?:0|[1-9]\d*)(?:[.,]\d+)?)"
_TOLERANCE = re.compile(f"{_NUMBER} ?± ?{_NUMBER}", re.ASCII)
_RANGE = re.compile(f"{_NUMBER} – {_NUMBER}", re.ASCII)
# Not 007, nor 1.500, which is fifteen hundred in many countries.
_EXACT = re.compile(r"-?(0|[1-9]\d{0,11})(\.(?!\d{3}$)\d+)?", re.ASCII)


def write_gift(questions: Sequence[Question]) -> bytes:
    blocks, topic = [], ""
    for question in questions:
        if (question.topic or "") != topic:
            topic = question.topic or ""
            blocks.append("$CATEGORY: $course$/top" + (topic and f"/{topic.replace('/', '//')}"))
        blocks.append("\n".join(_lines(as_formatted(question))))
    return ("\n\n".join(blocks) + "\n").encode()


def _lines(question: Question) -> Iterator[str]:
    yield f"// [id:{question.id}]"
    notes = [("level", question.level), ("aim", question.aim), ("picture", question.picture)]
    for name, value in notes + [("source", source) for source in question.sources]:
        if value:
            yield f"// [{name}:{value.translate(_IN_COMMENTS)}]"
    if question.test_only:
        yield TEST_ONLY
    form = _form(question.text)
    yield f"::{question.id}::{_text(question.text, '')} {{"
    options, answers = question.options, question.answers
    if options == ("True", "False") and len(answers) == 1:
        yield f"\t{answers[0].upper()}"
    elif not options:
        yield from (f"\t{line}" for line in _accepted(answers, form))
    else:
        share = f"{100 / len(answers):.5f}".rstrip("0").rstrip(".")
        right, wrong = ("=", "~") if len(answers) == 1 else (f"~%{share}%", "~%-100%")
        yield from (
            f"\t{right if text in answers else wrong}{_text(text, form)}" for text in options
        )
    if question.explanation:
        yield f"\t####{_text(question.explanation, form)}"
    yield "}"


def _form(text: str) -> str:
    """Formatting is written as HTML, unless HTML would change the text, as it does two spaces."""
    if isinstance(text, RichText) and with_tags(shown(as_html(text), "html")) == with_tags(text):
        return "[html]"
    return "[plain]"


def _text(text: str, inherited: str) -> str:
    """Escapes a text. Its format goes before it if that is new, or if it starts like a weight."""
    form = _form(text)
    text = as_html(text) if form == "[html]" else with_tags(text)
    return form * (form != inherited or text.startswith(("%", "["))) + text.translate(_ESCAPES)


def _accepted(answers: Sequence[str], form: str) -> list[str]:
    """Returns the lines of an open question's answers."""
    if all(numbers := [_numeric(answer) for answer in answers]):
        return ["#", *(f"={number}" for number in numbers)]
    texts = [_text(answer.replace("*", "\\*"), form) for answer in answers]  # * is a wildcard
    # `=` with `->` makes a matching question, and `->` has no escape. One answer needs no `=`.
    return texts if len(texts) == 1 and "->" in texts[0] else [f"={text}" for text in texts]


def _numeric(answer: str) -> str:
    """Returns the answer as Moodle compares it with a number, or nothing if it is a text."""
    if found := _TOLERANCE.fullmatch(answer):
        return f"{found[1]}:{found[2]}".replace(",", ".")
    if is_range(answer):
        return answer.replace(" – ", "..").replace(",", ".")
    return answer if _EXACT.fullmatch(answer) else ""


def is_range(answer: str) -> bool:
    found = _RANGE.fullmatch(answer.replace(",", "."))
    return found is not None and float(found[1]) < float(found[2])
