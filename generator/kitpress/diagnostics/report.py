"""A diagnostic, and the report that collects those of one run."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, NamedTuple

from kitpress.diagnostics.remedies import Option, Remedy, Voice, remedy_json

Severity = Literal["error", "warning", "notice"]

_PLAIN = Voice()
_MOST_QUOTED = 40  # characters


class Span(NamedTuple):
    """A place in a user's file. Lines and columns count from 1; 0 means the whole file."""

    file: str  # or an Option, for a value that is not in a file
    line: int = 0
    column: int = 0
    cell: str = ""  # in a spreadsheet, such as Sheet1!C7; its row is the line

    def __str__(self) -> str:
        if self.cell:
            return f"{self.file}:{self.line} ({self.cell})"
        return f"{self.file}:{self.line}" if self.line else self.file


class Subject(NamedTuple):
    """The text, question or piece that a diagnostic is about."""

    id: str  # such as questions.first-wave.text
    words: str = ""  # what it says, for people who do not know its id

    def __str__(self) -> str:
        words = " ".join(self.words.split())
        short = words if len(words) <= _MOST_QUOTED else f"{words[: _MOST_QUOTED - 1].rstrip()}…"
        return f"'{short}' ({self.id})" if short and self.id else self.id or f"'{short}'"


@dataclass(frozen=True)
class Diagnostic:
    """Code reads `code`, `subject` and `remedies`. `message` and `hint` are only for people."""

    severity: Severity
    code: str
    span: Span
    message: str
    hint: str = ""  # the remedies in words
    _: KW_ONLY
    subject: Subject | None = None
    remedies: tuple[Remedy, ...] = ()
    count: int | None = None  # how many questions it is about

    def __str__(self) -> str:
        text = f"{self.span}: {self.severity}[{self.code}]: {self.message}"
        return f"{text}\n  hint: {self.hint}" if self.hint else text

    def with_remedies(self, *remedies: Remedy) -> "Diagnostic":
        kept = tuple(filter(None, remedies))
        return replace(self, hint=_PLAIN.hint(kept), remedies=kept)

    def in_voice(self, voice: Voice) -> "Diagnostic":
        """Returns it with options and jobs named as one front end names them."""
        span = self.span
        if isinstance(span.file, Option):
            span = span._replace(file=voice.option(span.file) or "")
        return replace(self, span=span, hint=voice.hint(self.remedies or (self.hint,)))

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.span.file,
            "line": self.span.line or None,
            "message": self.message,
            "hint": self.hint,
            "subject": self.subject._asdict() if self.subject else None,
            "remedies": list(map(remedy_json, self.remedies)),
        }


class BadValueError(ValueError):
    """A value is wrong. The caller, who knows where it was written, turns this into a fault."""

    def __init__(self, cause: str, *remedies: Remedy) -> None:
        super().__init__(cause, *remedies)
        self.cause, self.remedies = cause, remedies

    def __str__(self) -> str:
        return self.in_voice(_PLAIN)

    def in_voice(self, voice: Voice) -> str:
        return "; ".join(filter(None, (self.cause, voice.hint(self.remedies))))

    @classmethod
    def of(cls, error: ValueError, *remedies: Remedy) -> "BadValueError":
        """Returns the error itself, or gives these remedies to a ValueError that has none."""
        return error if isinstance(error, cls) else cls(str(error), *remedies)

    def at(self, span: Span, code: str = "bad-value") -> "InputError":
        return fault(span, code, self.cause, *self.remedies)


class BadOptionError(BadValueError):
    """An option of a request is wrong. Each front end names the option in its own way."""

    def __init__(self, option: str, cause: str, *remedies: Remedy) -> None:
        super().__init__(cause, *remedies)
        self.option, self.args = option, (option, cause, *remedies)

    def __str__(self) -> str:
        return f"{self.option}: {super().__str__()}"


class InputError(Exception):
    """The input has errors, and the work cannot go on."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def fault(
    span: Span,
    code: str,
    message: str,
    hint: Remedy = "",
    *more: Remedy,
    subject: Subject | None = None,
) -> InputError:
    """Returns one error, to raise where work cannot go on. `Report.gathering` collects it."""
    found = Diagnostic("error", code, span, message, subject=subject)
    return InputError([found.with_remedies(hint, *more)])


class Report:
    """Collects diagnostics, each once, so that one run reports every mistake."""

    def __init__(self) -> None:
        self._found: dict[tuple[object, ...], Diagnostic] = {}

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found.values(), key=lambda found: found.span))

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        """A mistake that is reported twice keeps the remedies that it was given first."""
        for found in diagnostics:
            self._found.setdefault((found.severity, found.code, found.span, found.message), found)

    def error(
        self,
        span: Span,
        code: str,
        message: str,
        hint: Remedy = "",
        *more: Remedy,
        subject: Subject | None = None,
    ) -> None:
        found = Diagnostic("error", code, span, message, subject=subject)
        self.extend([found.with_remedies(hint, *more)])

    def warning(
        self,
        span: Span,
        code: str,
        message: str,
        hint: Remedy = "",
        *more: Remedy,
        subject: Subject | None = None,
        count: int | None = None,
    ) -> None:
        found = Diagnostic("warning", code, span, message, subject=subject, count=count)
        self.extend([found.with_remedies(hint, *more)])

    def notice(
        self,
        span: Span,
        code: str,
        message: str,
        hint: Remedy = "",
        *more: Remedy,
        subject: Subject | None = None,
        count: int | None = None,
    ) -> None:
        found = Diagnostic("notice", code, span, message, subject=subject, count=count)
        self.extend([found.with_remedies(hint, *more)])

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self if found.severity == "error"]

    def stop_on_errors(self) -> None:
        if self.errors:
            raise InputError(self)

    def gathering(self) -> "_Gathering":
        """Returns a `with` block that adds its InputError to this report, so work can go on."""
        return _Gathering(self)


@dataclass(slots=True)
class _Gathering:
    report: Report

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, InputError):
            self.report.extend(error.diagnostics)
        return isinstance(error, InputError)
