"""What each column of a table holds: from its header, or as the user names them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from kitpress.diagnostics import Choose, InputError, Option, Report, Span, Subject, fault, suggest
from kitpress.quiz.readers.tables.headings import Heading, heading
from kitpress.quiz.words import folded
from kitpress.source.sheets import Row, column_name

COLUMN_ROLES = (
    *("question", "option", "answer", "right", "wrong", "also", "id", "explanation", "topic"),
    *("level", "aim", "test-only", "source", "picture", "option-picture", "type", "flag", "skip"),
)
_REPEATABLE = ("option", "option-picture", "right", "wrong", "source", "also", "flag", "skip")
_OUR_HEADER = frozenset(("id", "question", *"abcdef", "answer", "explanation"))


@dataclass
class Layout:
    roles: list[str]  # one for each column
    header: Row | None = None
    options: dict[int, int] = field(default_factory=dict)  # each option's column, by its place
    maker: str = ""  # such as Kahoot or kitpress, whose templates fix how keys are written
    columns: dict[str, list[int]] = field(init=False)

    @property
    def flags(self) -> dict[int, int]:
        """The column that says whether each option is right, by the option's place."""
        beside = dict(zip(self.columns["option"], self.columns["flag"], strict=False))
        return {place: beside[at] for place, at in self.options.items() if beside}

    @cached_property
    def option_pictures(self) -> dict[int, int]:
        """The column that names each option's picture, by the option's place."""
        columns, header = self.columns["option-picture"], self.header
        if not header:
            return dict(enumerate(columns))
        return _places({at: heading(header.text(at)) for at in columns}, header)

    def __post_init__(self) -> None:
        self.columns = {role: [] for role in COLUMN_ROLES}
        for column, role in enumerate(self.roles):
            self.columns[role].append(column)
        self.options = self.options or dict(enumerate(self.columns["option"]))


def choose_columns(roles: Iterable[str], purpose: str) -> Choose:
    return Choose("columns", ",".join(roles), purpose)


def named_roles(columns: str) -> list[str]:
    roles = (role.strip().lower() or "skip" for role in columns.split(","))
    return ["answer" if role == "key" else role for role in roles]


def named_layout(columns: str, header: Row | None) -> Layout:
    """Returns the layout that a user has given, such as "question,right,wrong"."""
    roles, span = named_roles(columns), Span(Option("columns", columns))
    for role in roles:
        if role not in COLUMN_ROLES:
            message = f"'{role}' is not something that a column can hold"
            raise fault(span, "bad-columns", message, suggest(role, COLUMN_ROLES))
    if problem := _problem(roles):
        hint = "name each column from the left, as in question,option,option,answer"
        raise fault(span, "bad-columns", f"this list of columns has {problem}", hint)
    layout = Layout(roles, header)
    if header:
        labels = {column: heading(header.text(column)) for column in layout.columns["option"]}
        layout.options = _places(labels, header)
    return layout


def _problem(roles: list[str]) -> str:
    if "question" not in roles:
        return "no column for the question"
    for role in roles:
        if role not in _REPEATABLE and roles.count(role) > 1:
            return f"more than one column for the {role}"
    if "wrong" in roles and "right" not in roles:
        return "wrong answers but no column for the right one"
    if "right" in roles and ("option" in roles or "answer" in roles):
        return "more than one way of giving the right answer"
    if "flag" in roles and "answer" in roles:
        return "more than one way of giving the right answer"
    if "option-picture" in roles and "option" not in roles:
        return "pictures for options, but no column for an option"
    if roles.count("flag") not in (0, roles.count("option")):
        return "flags, but not one for each option"
    if not {"answer", "right", "option"} & set(roles):
        return "no column for the answer"
    return ""


def headed_roles(header: Row, rows: list[Row]) -> list[str]:
    """Returns the roles that the headings give. Those that are not known are empty."""
    headings = [heading(text) for text in header.texts]
    used = [any(row.text(column) for row in rows) for column in range(len(headings))]
    return _settled([found.role for found in headings], headings, header, used)


def headed_layout(header: Row, rows: list[Row], roles: list[str], report: Report) -> Layout:
    headings = [heading(text) for text in header.texts]
    plain = [role if role in COLUMN_ROLES else "skip" for role in roles]
    if problem := _problem(plain):
        raise _unclear(header, plain, problem)
    maker = _maker(header)
    for column, role in enumerate(roles):
        used = any(row.text(column) for row in rows)
        if role not in ("", "unused") or not used or (maker and _only_numbers(rows, column)):
            continue
        name = f"'{header.texts[column]}'" if header.texts[column] else column_name(column)
        hint = choose_columns(
            plain, "to read it, replace its skip in the list of columns; as a start"
        )
        report.notice(
            header.span(column),
            "unused-column",
            f"the column {name} is not used",
            hint,
            subject=Subject("", header.texts[column]),
        )
    labels = {column: headings[column] for column, role in enumerate(plain) if role == "option"}
    return Layout(plain, header, _places(labels, header), maker)


def _only_numbers(rows: list[Row], column: int) -> bool:
    """Checks for a template's row numbers or time limits, which can be left out safely."""
    return all(row.text(column).isdecimal() for row in rows if row.text(column))


def _settled(roles: list[str], headings: list[Heading], header: Row, used: list[bool]) -> list[str]:
    """Returns the roles. A heading such as "answer" gets its meaning from the other headings."""
    for column in range(1, len(roles)):
        spread = roles[column - 1] in ("option", "wrong") and headings[column - 1].label is None
        if spread and used[column] and not header.texts[column]:
            roles[column] = roles[column - 1]
    roles = _with_pictures_settled(roles, headings)
    if "wrong" in roles:
        return ["right" if role == "answer" else role for role in roles]
    if "option" not in roles and roles.count("answer") > 1:
        roles = ["option" if role == "answer" else role for role in roles]
    roles = ["answer" if role == "right" else role for role in roles]
    for role in ("id", "explanation", "topic", "level", "aim", "picture", "type", "answer"):
        columns = [column for column, found in enumerate(roles) if found == role]
        kept = [column for column in columns if used[column]] or columns[:1]
        for column in columns:
            if column not in (kept if role == "answer" else kept[:1]):
                roles[column] = ""
    return roles


def _with_pictures_settled(roles: list[str], headings: list[Heading]) -> list[str]:
    """With no other options, pictures are the options. "Image 1" may not be an option's at all."""
    pictures = [at for at, role in enumerate(roles) if role == "option-picture"]
    if len(pictures) < 2 or "wrong" in roles:
        meaning = ""
    elif all(headings[at].lettered for at in pictures):
        meaning = "option-picture" if "option" in roles else "option"
    else:
        meaning = "option-picture" if roles.count("option") == len(pictures) else ""
    return [meaning if at in pictures else role for at, role in enumerate(roles)]


def _unclear(header: Row, roles: list[str], problem: str) -> InputError:
    for role in ("question", "answer"):
        repeats = [column for column, found in enumerate(roles) if found == role][1:]
        roles = ["skip" if column in repeats else found for column, found in enumerate(roles)]
    if "question" not in roles and "skip" in roles:
        roles[roles.index("skip")] = "question"
    span, message = header.span(0), f"this header has {problem}"
    if _problem(roles):
        hint = "give the columns the headings question, A, B, C and answer"
        return fault(span, "unclear-columns", message, hint, Choose("columns"))
    likely = choose_columns(roles, "if these are the columns, from the left")
    return fault(span, "unclear-columns", message, likely, Choose("columns"))


def _places(labels: dict[int, Heading], header: Row) -> dict[int, int]:
    """Returns each option's column by its place. Option B is second, wherever its column is."""
    numbers = [found.label for found in labels.values() if found.label is not None]
    if not numbers or len(numbers) < len(labels):
        return dict(enumerate(labels))
    if len(set(numbers)) < len(numbers):
        message = "two columns of options have the same letter or number"
        remedies = "give each its own", Choose("columns", "", "to skip one of them")
        raise fault(header.span(min(labels)), "unclear-columns", message, *remedies)
    first = 0 if 0 in numbers or any(found.lettered for found in labels.values()) else 1
    return dict(sorted((n - first, column) for n, column in zip(numbers, labels, strict=True)))


def _maker(header: Row) -> str:
    names = {folded(text) for text in header.texts}
    if names >= _OUR_HEADER:
        return "kitpress"
    if names >= {"questiontext", "questiontype", "option1", "correctanswer", "timeinseconds"}:
        return "Quizizz"
    for maker, first in (("Kahoot", "answer1max"), ("Blooket", "questiontext")):
        starts = (first, "answer1", "timelimit", "correctanswer(s)")
        if all(any(name.startswith(start) for name in names) for start in starts):
            return maker
    return ""
