"""What a question says, apart from where and how it is written."""

import re
from collections.abc import Set
from dataclasses import replace

from kitpress.kit.message import escape
from kitpress.quiz.question import Question
from kitpress.source import Scalar
from kitpress.source.style_tags import split_at_tags

# By the keys of a bank's YAML, without the empty ones. The options' pictures have their own key.
Content = dict[str, str | list[str]]

_PLACEHOLDER = re.compile(r"(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})")
# Placeholders that keep their meaning in any file, as no other text looks like them.
_UNMISTAKABLE = re.compile(
    r"\{\s*(local|numbers|words|kit|components|icon)\.[\w.-]+\s*(,.*)?\}", re.S
)
_BRACE = re.compile(r"\{\s*([lr])brace\s*\}")


def content_of(question: Question) -> Content:
    """Returns the question's fields. `{lbrace}` becomes a brace; other placeholders stay."""

    def shown(text: str | None) -> str:
        if not text or question.literal:
            return str(text or "")
        return _BRACE.sub(lambda brace: "{" if brace[1] == "l" else "}", text)

    answers = [text for text in question.options if text in question.answers] or question.answers
    content: Content = {
        "id": str(question.id),
        "topic": str(question.topic or ""),
        "level": str(question.level or ""),
        "aim": str(question.aim or ""),
        "test_only": "yes" * question.test_only,
        "first": "yes" * question.first,
        "language": str(question.language or ""),
        "text": shown(question.text),
        "picture": str(question.picture or ""),
        "options": [shown(option) for option in question.options],
        "option_pictures": [str(name or "") for name in question.option_pictures],
        "answer": [shown(answer) for answer in answers],
        "explanation": shown(question.explanation),
        "source": [str(source) for source in question.sources],
    }
    return {key: value for key, value in content.items() if value}


def differences(old: Content, new: Content) -> list[str]:
    return [key for key in {**new, **old} if old.get(key) != new.get(key)]


def placeholders_in(question: Question | None) -> set[str]:
    """Returns the question's placeholders, such as `{local.place}`."""
    text = " ".join(question.texts) if question else ""
    found = set(_PLACEHOLDER.findall(text)) - {"{lbrace}", "{rbrace}"}
    if question and question.literal:  # `${words.length}` is from a quiz about programming
        return {name for name in found if _UNMISTAKABLE.fullmatch(name) and f"${name}" not in text}
    return found


def with_placeholders(question: Question, original: Question | None) -> Question:
    """Makes the placeholders of an exported question work again. `original` is the kit's own."""
    if not question.literal or "{" not in "".join(question.texts):
        return question
    if not (placeholders := placeholders_in(question) | placeholders_in(original)):
        return question

    def held(text: Scalar) -> Scalar:
        return Scalar(escaped(text, placeholders), text.span)

    return replace(
        question,
        text=held(question.text),
        options=tuple(map(held, question.options)),
        answers=tuple(map(held, question.answers)),
        explanation=question.explanation and held(question.explanation),
        literal=False,
    )


def escaped(text: str, placeholders: Set[str]) -> str:
    """Returns the text as a bank holds it. Braces print as typed, except in tags and these."""
    return "".join(_escaped(words, placeholders) + tag for words, tag in split_at_tags(text))


def _escaped(text: str, placeholders: Set[str]) -> str:
    parts = _PLACEHOLDER.split(text) if placeholders else [text]
    return "".join(part if part in placeholders else escape(part) for part in parts)


def as_literal(question: Question) -> Question:
    """Returns the question as another tool would hold it."""
    content = content_of(question)

    def texts(key: str) -> tuple[Scalar, ...]:
        return tuple(Scalar(text, question.span) for text in content.get(key, ()))

    return replace(
        question,
        text=Scalar(str(content["text"]), question.span),
        options=texts("options"),
        answers=texts("answer"),
        explanation=question.explanation and Scalar(str(content["explanation"]), question.span),
        literal=True,
    )
