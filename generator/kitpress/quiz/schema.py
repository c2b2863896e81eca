"""The format of a YAML bank of questions."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from kitpress.source import Id, Located, Schema, Text

MAX_OPTIONS = 6

OneOrMore = Annotated[
    list[Text], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class QuestionSchema(Schema):
    id: Id
    topic: Text | None = None
    level: Text | None = None
    text: Text
    picture: Text | None = None
    options: Annotated[list[Text], Field(min_length=2, max_length=MAX_OPTIONS)] | None = None
    answer: Annotated[OneOrMore, Field(min_length=1)]
    explanation: Text | None = None
    source: OneOrMore = Field(default_factory=list)


class _SourceSchema(Schema):
    title: Text
    url: Text | None = None


class BankSchema(Schema):
    questions: list[Located]
    sources: dict[Id, _SourceSchema] | None = None
