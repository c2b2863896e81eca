"""Errors as values: each has a place, a stable code, a cause and a hint."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "notice"]


class Span(NamedTuple):
    """A place in a user's file. Lines and columns count from 1; 0 means the whole file."""

    file: str
    line: int = 0
    column: int = 0
    cell: str = ""  # in a spreadsheet, such as Sheet1!C7; its row is the line

    def __str__(self) -> str:
        if self.cell:
            return f"{self.file}:{self.line} ({self.cell})"
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    span: Span
    message: str
    hint: str = ""

    def __str__(self) -> str:
        text = f"{self.span}: {self.severity}[{self.code}]: {self.message}"
        return f"{text}\n  hint: {self.hint}" if self.hint else text

    def as_json(self) -> dict[str, str | int | None]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.span.file,
            "line": self.span.line or None,
            "message": self.message,
            "hint": self.hint,
        }


class InputError(Exception):
    """The input has errors, and the work cannot go on."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def fault(span: Span, code: str, message: str, hint: str = "") -> InputError:
    """One error, to raise where work stops. `Report.gathering` collects it."""
    return InputError([Diagnostic("error", code, span, message, hint)])


class Report:
    """Collects diagnostics, each once, so that one run tells of every fault."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=lambda found: found.span))

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def error(self, span: Span, code: str, message: str, hint: str = "") -> None:
        self._found[Diagnostic("error", code, span, message, hint)] = None

    def warning(self, span: Span, code: str, message: str, hint: str = "") -> None:
        self._found[Diagnostic("warning", code, span, message, hint)] = None

    def notice(self, span: Span, code: str, message: str, hint: str = "") -> None:
        self._found[Diagnostic("notice", code, span, message, hint)] = None

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self if found.severity == "error"]

    def stop_on_errors(self) -> None:
        if self.errors:
            raise InputError(self)

    def gathering(self) -> "_Gathering":
        """A `with` block whose InputError lands in this report, so that the next one still runs."""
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


def suggest(wrong: str, known: Iterable[str]) -> str:
    """A hint for an unknown name: the near match, or else the names to choose from."""
    names = sorted(map(str, known))
    if close := get_close_matches(wrong, names, n=1, cutoff=0.7):
        return f"did you mean '{close[0]}'?"
    if not names:
        return "there are none to choose from"
    return f"choose from: {', '.join(names[:20])}{', …' if len(names) > 20 else ''}"
