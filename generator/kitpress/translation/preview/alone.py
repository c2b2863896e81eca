"""Sets a text whose place depends on the print job, such as the label of a sheet."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce

from kitpress.diagnostics import InputError
from kitpress.frame import Frame
from kitpress.kit import Message
from kitpress.kit.languages.placeholders import every_part, placeholder_names
from kitpress.kit.message import Plural, parse
from kitpress.layout import Compositor
from kitpress.layout.scope import Scope

_WIDTH = 172.0
_SOME_COUNT = 3


def set_alone(message: Message, compositor: Compositor) -> list[Frame]:
    """A value that is not known yet is shown by its name."""
    with compositor.report.gathering():
        parts = parse(message)
        counts = {part.name for part in every_part(parts) if isinstance(part, Plural)}
        unknown = (name for name in placeholder_names(parts) if not _is_known(name, compositor))
        scope = reduce(
            lambda scope, name: _with(
                scope, name.split("."), _SOME_COUNT if name in counts else f"[{name}]"
            ),
            unknown,
            dict(compositor.scope),
        )
        style = compositor.theme.styles["text"]
        passage = compositor.passage([message], scope, style, message.span)
        lines = passage.wrap(_WIDTH)
        return [Frame(_WIDTH, lines.height, tuple(lines.draw(0, 0, passage.colour)))]
    return []


def _is_known(name: str, compositor: Compositor) -> bool:
    with suppress(InputError, ValueError):
        words = compositor.say([Message(f"{{{name}}}")], compositor.scope)
        return bool(words.text.strip()) or name.startswith("icon.")
    return False


def _with(scope: Scope, path: Sequence[str], value: object) -> dict[str, object]:
    first, *rest = path
    inner = scope.get(first)
    if rest:
        value = _with(inner if isinstance(inner, Mapping) else {}, rest, value)
    return {**scope, first: value}
