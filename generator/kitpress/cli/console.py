"""What goes to the terminal: results to standard output, diagnostics to standard error."""

import json
from collections import Counter
from collections.abc import Iterable

import click

from kitpress.diagnostics import Diagnostic

_COLOURS = {"error": "red", "warning": "yellow", "notice": "cyan"}


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    counts: Counter[str] = Counter()
    for found in diagnostics:
        counts[found.severity] += 1
        label = f"{found.severity}[{found.code}]"
        styled = click.style(label, fg=_COLOURS[found.severity], bold=True)
        click.echo(str(found).replace(label, styled, 1), err=True)
    if counts.total() > 1:
        click.echo(
            ", ".join(counted(counts[kind], kind) for kind in _COLOURS if counts[kind]), err=True
        )


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
