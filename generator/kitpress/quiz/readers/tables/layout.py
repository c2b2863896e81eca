"""What each column of a table holds: from its header, or from --columns."""

from dataclasses import dataclass, field

from kitpress.diagnostics import InputError, Report, Span, fault, suggest
from kitpress.quiz.readers.tables.headings import Heading, heading
from kitpress.quiz.readers.tables.words import folded
from kitpress.source.sheets import Row, column_name

COLUMN_ROLES = (
    *("question", "option", "answer", "right", "wrong", "also", "id", "explanation", "topic"),
    *("level", "source", "picture", "type", "skip"),
)
_REPEATABLE = ("option", "right", "wrong", "source", "also", "skip")
_OUR_HEADER = frozenset(("id", "question", *"abcdef", "answer", "explanation"))


@dataclass
class Layout:
    roles: list[str]  # one for each column
    header: Row | None = None
    options: dict[int, int] = field(default_factory=dict)  # each option's column, by its place
    maker: str = ""  # Kahoot, Quizizz or kitpress, whose templates fix how keys are written
    columns: dict[str, list[int]] = field(init=False)

    def __post_init__(self) -> None:
        self.columns = {role: [] for role in COLUMN_ROLES}
        for column, role in enumerate(self.roles):
            self.columns[role].append(column)
        self.options = self.options or dict(enumerate(self.columns["option"]))

    @property
    def flag(self) -> str:
        return f"--columns {','.join(self.roles)}"


def named_layout(columns: str, header: Row | None, span: Span) -> Layout:
    roles = [role.strip().lower() or "skip" for role in columns.split(",")]
    roles = ["answer" if role == "key" else role for role in roles]
    for role in roles:
        if role not in COLUMN_ROLES:
            message = f"--columns has '{role}', which is not something that a column can hold"
            raise fault(span, "bad-columns", message, suggest(role, COLUMN_ROLES))
    if problem := _problem(roles):
        hint = "name each column from the left, as in --columns question,option,option,answer"
        raise fault(span, "bad-columns", f"--columns has {problem}", hint)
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
    if not {"answer", "right", "option"} & set(roles):
        return "no column for the answer"
    return ""


def headed_layout(header: Row, rows: list[Row], report: Report) -> Layout:
    headings = [heading(text) for text in header.texts]
    used = [any(row.text(column) for row in rows) for column in range(len(headings))]
    roles = _settled([one.role for one in headings], headings, header, used)
    plain = [role if role in COLUMN_ROLES else "skip" for role in roles]
    if problem := _problem(plain):
        raise _unclear(header, plain, problem)
    maker = _maker(header)
    for column, role in enumerate(roles):
        if role or not used[column] or (maker and _only_numbers(rows, column)):
            continue
        name = f"'{header.texts[column]}'" if header.texts[column] else column_name(column)
        hint = f"if it is needed, put what it holds in place of skip: --columns {','.join(plain)}"
        report.notice(header.span(column), "unused-column", f"the column {name} is not used", hint)
    labels = {column: headings[column] for column, role in enumerate(plain) if role == "option"}
    return Layout(plain, header, _places(labels, header), maker)


def _only_numbers(rows: list[Row], column: int) -> bool:
    """A template's row numbers and time limits, which are no loss."""
    return all(row.text(column).isdecimal() for row in rows if row.text(column))


def _settled(roles: list[str], headings: list[Heading], header: Row, used: list[bool]) -> list[str]:
    """Words such as "answer" take their meaning from the other headings."""
    for column in range(1, len(roles)):
        spread = roles[column - 1] in ("option", "wrong") and headings[column - 1].label is None
        if spread and used[column] and not header.texts[column]:
            roles[column] = roles[column - 1]
    if "wrong" in roles:
        return ["right" if role == "answer" else role for role in roles]
    if "option" not in roles and roles.count("answer") > 1:
        roles = ["option" if role == "answer" else role for role in roles]
    roles = ["answer" if role == "right" else role for role in roles]
    for role in ("id", "explanation", "topic", "level", "picture", "type", "answer"):
        columns = [column for column, found in enumerate(roles) if found == role]
        kept = [column for column in columns if used[column]] or columns[:1]
        for column in columns:
            if column not in (kept if role == "answer" else kept[:1]):
                roles[column] = ""
    return roles


def _unclear(header: Row, roles: list[str], problem: str) -> InputError:
    for role in ("question", "answer"):
        repeats = [column for column, found in enumerate(roles) if found == role][1:]
        roles = ["skip" if column in repeats else found for column, found in enumerate(roles)]
    if "question" not in roles and "skip" in roles:
        roles[roles.index("skip")] = "question"
    hint = f"name each column from the left; check this and pass it: --columns {','.join(roles)}"
    if _problem(roles):
        hint = "head the columns question, A, B, C and answer, or name each with --columns"
    return fault(header.span(0), "unclear-columns", f"this header has {problem}", hint)


def _places(labels: dict[int, Heading], header: Row) -> dict[int, int]:
    """Option B is the second, wherever its column stands."""
    numbers = [one.label for one in labels.values() if one.label is not None]
    if not numbers or len(numbers) < len(labels):
        return dict(enumerate(labels))
    if len(set(numbers)) < len(numbers):
        message = "two columns of options have the same letter or number"
        hint = "give each its own, or leave one set out with skip in --columns"
        raise fault(header.span(min(labels)), "unclear-columns", message, hint)
    first = 0 if 0 in numbers or any(one.lettered for one in labels.values()) else 1
    return dict(sorted((n - first, column) for n, column in zip(numbers, labels, strict=True)))


def _maker(header: Row) -> str:
    names = {folded(text) for text in header.texts}
    if names >= _OUR_HEADER:
        return "kitpress"
    if names >= {"questiontext", "questiontype", "option1", "correctanswer", "timeinseconds"}:
        return "Quizizz"
    starts = ("answer1max", "timelimit", "correctanswer(s)")
    kahoot = all(any(name.startswith(start) for name in names) for start in starts)
    return "Kahoot" if kahoot else ""
