"""The format of a YAML bank of questions."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from kitpress.kit.schema import OneOrMore
from kitpress.source import Fields, Id, Located, Scalar, Schema, Text
from kitpress.source.schema import checked_text

MAX_OPTIONS = 6


class OptionSchema(Schema):
    """An option is its words alone, or `{text: ..., picture: ...}`."""

    text: Text | None = None
    picture: Text | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _from_words(cls, value: Any, read: Callable[[Any], Self]) -> Self:
        if isinstance(value, Fields) and value.keys() & cls.model_fields:
            return read(value)
        return cls.model_construct(text=checked_text(value))

    @property
    def name(self) -> Scalar:
        """Its words. An option that is only a picture is named after the picture's file."""
        name = self.text or self.picture
        assert name
        return name


_Options = Annotated[list[OptionSchema], Field(min_length=2, max_length=MAX_OPTIONS)]


def _language_code(text: Scalar) -> Scalar:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", text):
        raise ValueError(f"'{text}' is not a language's code, such as th or pt-BR")
    return text


class QuestionSchema(Schema):
    id: Id
    topic: Text | None = None
    level: Text | None = None
    aim: Text | None = None
    test_only: bool = False
    first: bool = False
    language: Annotated[Text, AfterValidator(_language_code)] | None = None
    text: Text
    picture: Text | None = None
    options: _Options | None = None
    answer: Annotated[OneOrMore, Field(min_length=1)]
    explanation: Text | None = None
    source: OneOrMore = Field(default_factory=list)


class _SourceSchema(Schema):
    title: Text
    url: Text | None = None


class BankSchema(Schema):
    questions: list[Located]
    sources: dict[Id, _SourceSchema] | None = None
