"""Mistakes as values: each has a place, a stable code, a cause, and ways to fix it."""

from kitpress.diagnostics.remedies import (
    Choose,
    ChooseFrom,
    DidYouMean,
    LeaveOut,
    MoreRoom,
    Option,
    Remedy,
    Run,
    Shorten,
    Voice,
    suggest,
)
from kitpress.diagnostics.report import (
    BadOptionError,
    BadValueError,
    Diagnostic,
    InputError,
    Report,
    Severity,
    Span,
    Subject,
    fault,
)

__all__ = [
    "BadOptionError",
    "BadValueError",
    "Choose",
    "ChooseFrom",
    "Diagnostic",
    "DidYouMean",
    "InputError",
    "LeaveOut",
    "MoreRoom",
    "Option",
    "Remedy",
    "Report",
    "Run",
    "Severity",
    "Shorten",
    "Span",
    "Subject",
    "Voice",
    "fault",
    "suggest",
]
