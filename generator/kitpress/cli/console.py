"""What goes to the terminal: results to standard output, diagnostics to standard error."""

import itertools
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from kitpress.cli.font_steps import steps_to_get
from kitpress.cli.voice import TERMINAL
from kitpress.diagnostics import Diagnostic, GetFont

_COLOURS = {"error": "red", "warning": "yellow", "notice": "cyan"}


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    counts: Counter[str] = Counter()
    fonts: dict[str, GetFont] = {}  # many texts lack the same font, so its steps are shown once
    for found in diagnostics:
        counts[found.severity] += 1
        label = f"{found.severity}[{found.code}]"
        styled = click.style(label, fg=_COLOURS[found.severity], bold=True)
        click.echo(str(found.in_voice(TERMINAL)).replace(label, styled, 1), err=True)
        fonts |= {one.family: one for one in found.remedies if isinstance(one, GetFont)}
    for font in fonts.values():
        click.echo(steps_to_get(font), err=True)
    if counts.total() > 1:
        click.echo(
            ", ".join(counted(counts[kind], kind) for kind in _COLOURS if counts[kind]), err=True
        )


def diagnostics_json(diagnostics: Iterable[Diagnostic]) -> list[dict[str, object]]:
    return [found.in_voice(TERMINAL).as_json() for found in diagnostics]


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def show_table(rows: Sequence[Sequence[str]], head: Sequence[str] = ()) -> None:
    if not rows:
        return
    widths = [
        max(map(len, column)) for column in zip(*([head] if head else []), *rows, strict=True)
    ]

    def line(cells: Sequence[str]) -> str:
        return "  ".join(map(str.ljust, cells, widths)).rstrip()

    if head:
        click.secho(f"\n{line(head)}", bold=True)
    for row in rows:
        click.echo(line(row))


@contextmanager
def counter(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Shows a progress bar, on a terminal only. With no total, it just counts."""
    bar = click.progressbar(
        None if total else itertools.count(),
        length=total,
        label=label,
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    with bar:
        yield bar.update
