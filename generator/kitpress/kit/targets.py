"""Reads a kit's targets: the results that its author wants, such as a win rate."""

import math
import re
from dataclasses import dataclass

from pydantic import Field

from kitpress.diagnostics import Report, Span, suggest
from kitpress.source import Fields, Located, Scalar, Schema, Text, validate

_BOUND = re.compile(r"(\d+(?:\.\d+)?) ?(%?)")


class _TargetSchema(Schema):
    measure: Text
    min: Text | None = None
    max: Text | None = None
    variants: list[Text] = Field(default_factory=list)
    bot: Text | None = None
    rotate: bool = False
    set: Located | None = None


@dataclass(frozen=True)
class Target:
    name: str
    span: Span
    measure: Scalar  # may end in *, for every measure whose name starts like that
    low: float
    high: float
    variants: tuple[str, ...]
    bot: Scalar | None  # None is the game's default bot
    rotate: bool
    changes: Fields | None


def read_targets(tree: Fields, variants: list[str], report: Report) -> tuple[Target, ...]:
    targets = []
    for name, node in tree.items():
        span = tree.key_span(name)
        if not (written := validate(_TargetSchema, node, report, f"targets.{name}")):
            continue
        for variant in written.variants:
            if variant not in variants:
                message = f"this kit has no variant '{variant}'"
                report.error(variant.span, "unknown-variant", message, suggest(variant, variants))
        low, high = _bound(written.min, -math.inf, report), _bound(written.max, math.inf, report)
        if low > high or not (written.min or written.max):
            hint = "give `min`, `max`, or both with the smaller one as `min`"
            report.error(
                span, "bad-value", f"the target '{name}' has no range of good values", hint
            )
        bot = written.bot
        names = tuple(map(str, written.variants))
        targets.append(
            Target(
                str(name), span, written.measure, low, high, names, bot, written.rotate, written.set
            )
        )
    return tuple(targets)


def _bound(text: Scalar | None, default: float, report: Report) -> float:
    if text is None:
        return default
    if not (match := _BOUND.fullmatch(text)):
        report.error(text.span, "bad-value", f"'{text}' is not a number", "write it as 45 or 47%")
        return default
    return float(match[1]) / (100 if match[2] else 1)
