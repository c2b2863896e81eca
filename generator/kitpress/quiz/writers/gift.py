"""Writes questions as Moodle GIFT. Fields that GIFT lacks go into comments that kitpress reads."""

import html
from collections.abc import Iterator, Sequence

from kitpress.quiz.question import Question

_IN_COMMENTS = {ord("\\"): "\\\\", ord("\n"): "\\n"}
_ESCAPES = _IN_COMMENTS | {ord(mark): f"\\{mark}" for mark in "~=#{}:"}


def write_gift(questions: Sequence[Question]) -> bytes:
    blocks, topic = [], ""
    for question in questions:
        if (question.topic or "") != topic:
            topic = question.topic or ""
            blocks.append("$CATEGORY: $course$/top" + (topic and f"/{topic.replace('/', '//')}"))
        blocks.append("\n".join(_lines(question)))
    return ("\n\n".join(blocks) + "\n").encode()


def _lines(question: Question) -> Iterator[str]:
    yield f"// [id:{question.id}]"
    notes = [("level", question.level), ("picture", question.picture)]
    for name, value in notes + [("source", source) for source in question.sources]:
        if value:
            yield f"// [{name}:{value.translate(_IN_COMMENTS)}]"
    yield f"::{question.id}::[plain]{question.text.translate(_ESCAPES)} {{"
    options, answers = question.options, question.answers
    if options == ("True", "False") and len(answers) == 1:
        yield f"\t{answers[0].upper()}"
    elif not options:
        yield from (f"\t={_accepted(answer)}" for answer in answers)
    else:
        share = f"{100 / len(answers):.5f}".rstrip("0").rstrip(".")
        right, wrong = ("=", "~") if len(answers) == 1 else (f"~%{share}%", "~%-100%")
        yield from (f"\t{right if text in answers else wrong}{_text(text)}" for text in options)
    if question.explanation:
        yield f"\t####{_text(question.explanation)}"
    yield "}"


def _text(text: str) -> str:
    """Escapes a text. If it starts like a weight or a format, a real format goes before it."""
    return ("[plain]" if text.startswith(("%", "[")) else "") + text.translate(_ESCAPES)


def _accepted(answer: str) -> str:
    """Escapes an open answer, where `*` is a wildcard and `->` makes a matching question."""
    answer = answer.replace("*", "\\*")
    return f"[html]{html.escape(answer).translate(_ESCAPES)}" if "->" in answer else _text(answer)
