"""The keys of kit.yaml."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from kitpress.diagnostics import BadValueError
from kitpress.source import Id, Located, Schema, Text

FORMAT = 1
MAX_ROWS = 20_000  # in all components together
MAX_COPIES = 10_000
MAX_PIECES = 200_000
# For a kit that does not list its own `local_facts`.
USUAL_FACTS = ("place", "emergency_number", "warning_agency", "assembly_points")

Copies = Annotated[int, Field(ge=0, le=MAX_COPIES)]
OneOrMore = Annotated[
    list[Text], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
Logos = Annotated[OneOrMore, AfterValidator(lambda names: [name for name in names if name])]


def _language_tag(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}", text):
        raise BadValueError(
            "must be a language code", "write en for English, sw for Swahili, or its ISO 639 code"
        )
    return text


class VariantSchema(Schema):
    title: Text
    about: Text | None = None
    file: Text | None = None
    set: Located | None = None


class AimSchema(Schema):
    text: Text
    topic: Text | None = None


class SubjectSchema(Schema):
    name: Text
    words: Annotated[OneOrMore, Field(min_length=1)]


class TestsSchema(Schema):
    """The before and after tests."""

    questions: list[Text] = Field(default_factory=list)
    groups: list[Text] = Field(default_factory=list)


class KitSchema(Schema):
    format: int
    id: Id
    language: Annotated[str, AfterValidator(_language_tag)]
    title: Text | None = None
    tagline: Text | None = None
    about: Text | None = None
    logo: Logos = Field(default_factory=list)
    disclaimer: Text | None = None
    rules: Text | None = None
    theme: Located | None = None
    cover: Located | None = None
    numbers: Located | None = None
    playtest: Located | None = None
    targets: Located | None = None
    original: list[Any] = Field(default_factory=list)
    words: Located | None = None
    variants: dict[Id, VariantSchema] = Field(default_factory=dict)
    documents: dict[Id, Text] = Field(default_factory=dict)
    local_facts: list[Id] | None = None
    floor: list[Id] = Field(default_factory=list)
    guides: dict[Id, Annotated[OneOrMore, Field(min_length=1)]] = Field(default_factory=dict)
    aims: dict[Id, Any] = Field(default_factory=dict)  # each is a sentence, or an AimSchema
    subject: SubjectSchema | None = None
    tests: TestsSchema = Field(default_factory=TestsSchema)
    # Each is checked on its own, so that a fault in one does not hide those in the next.
    components: Annotated[dict[Id, Any], Field(min_length=1)]


class QuizSchema(Schema):
    bank: Text
    levels: list[Text] | None = None
    count: Annotated[int, Field(ge=1)] | None = None
    rewards: list[Located] | None = None


class ComponentSchema(Schema):
    title: Text | None = None
    about: Text | None = None
    template: Text
    expect: Annotated[int, Field(ge=0)] | None = None
    optional: bool = False
    defaults: Located | None = None
    rows: list[Located] | None = None
    messages: Text | None = None  # the name of a sheet of messages, which gives the rows
    quiz: QuizSchema | None = None


class RowSchema(Schema):
    """What every row has. The template and the rules read its other keys."""

    id: Id
    copies: Copies = 1


class CopiesSchema(Schema):
    copies: Copies
