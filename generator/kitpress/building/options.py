"""Turns what a user typed into a BuildRequest, in the same way for every front end."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from kitpress.building.printers import read_printer
from kitpress.building.request import MOST_COPIES, BuildRequest, PrintOptions
from kitpress.choices import FLIPCHART, AnswerPlace, Flip, Ink, Layout, card_named, paper_named
from kitpress.diagnostics import BadOptionError, BadValueError, Choose, LeaveOut
from kitpress.geometry import Point, parse_length
from kitpress.impose.sheet_setup import LARGEST_OFFSET

OPTIONS = frozenset({"printer", *(field.name for field in fields(BuildRequest))})
ONLY_FOR_KITS = ("fallback", "variant", "settings", "sites", "fill")
ONLY_FOR_DECKS = ("pack", "words")
_Options = TypeVar("_Options", bound=PrintOptions)
_LARGEST_EDGE = 50  # mm, of a margin or a bleed


def read_request(**typed: object) -> BuildRequest:
    """Each value may be text, or of its own type. None means that the option was not chosen.

    Raises BadOptionError, and InputError if a saved printer cannot be read.
    """
    request, chosen = _read(BuildRequest, typed)
    _refuse_unused(request, chosen)
    return request


def read_print_options(**typed: object) -> PrintOptions:
    return _read(PrintOptions, typed)[0]


def _read(kind: type[_Options], typed: Mapping[str, object]) -> tuple[_Options, dict[str, Any]]:
    if unknown := sorted(typed.keys() - OPTIONS):
        raise TypeError(f"there is no option '{unknown[0]}'")
    chosen = {name: _read_option(name, value) for name, value in typed.items() if value is not None}
    saved = _saved_options(chosen.pop("printer", None))
    if chosen.get("split"):
        saved["layout"] = Layout.DUPLEX
    try:
        return kind(**saved | chosen), chosen
    except ValueError as error:
        raise BadOptionError(
            "margin", str(error), Choose("paper", purpose="for more room")
        ) from None


def _read_option(name: str, value: object) -> Any:
    try:
        return _READERS[name](value) if name in _READERS else value
    except (TypeError, ValueError) as error:
        wrong = BadValueError.of(error if isinstance(error, ValueError) else ValueError(error))
        raise BadOptionError(name, wrong.cause, *wrong.remedies) from None


def _saved_options(printer: str | None) -> dict[str, Any]:
    options = {}
    for name, value in read_printer(printer).items() if printer else ():
        try:
            options[name] = _read_option(name, str(value))
        except BadOptionError as error:
            raise error.at(value.span) from None
    return options


def _refuse_unused(request: BuildRequest, chosen: Mapping[str, object]) -> None:
    """An option that would do nothing is refused, so that nobody trusts it."""
    kind, unused = ("deck", ONLY_FOR_KITS) if request.is_deck else ("kit", ONLY_FOR_DECKS)
    for name in filter(chosen.get, unused):
        raise BadOptionError(name, f"this does nothing for a {kind}", LeaveOut(name))
    for name in ("bleed", "cmyk", "dpi"):
        if chosen.get(name, False) is not False and not request.shop:
            raise BadOptionError(name, "this is only for a print shop's files", Choose("shop"))
    for name in ("split", *(() if request.booklet else ("flip", "back_offset"))):
        if chosen.get(name) and not request.two_sided:
            cause = "this is only for printing on both sides"
            raise BadOptionError(name, cause, Choose("layout", Layout.DUPLEX))
    if (request.card, request.answers) == (FLIPCHART, AnswerPlace.FACE):
        cause = "everyone sees the front of a flipchart, so its answers cannot be there"
        raise BadOptionError("answers", cause, LeaveOut("answers"))
    if request.is_deck and not request.questions:
        raise BadOptionError("questions", "a deck needs at least one file of questions")
    for name in filter(chosen.get, () if request.questions else ("skip_unreadable", "fill")):
        cause = "this is only for files of questions, and not for a kit's own"
        raise BadOptionError(name, cause, LeaveOut(name))
    if request.is_deck and request.destination.suffix.lower() != ".pdf":
        raise BadOptionError("out", "its name must end in .pdf")


def _several(value: Any) -> Iterable[Any]:
    return [value] if isinstance(value, str | PathLike) else value


def _paths(value: object) -> tuple[Path, ...]:
    return tuple(map(Path, _several(value)))


def _names(value: object) -> tuple[str, ...]:
    """Reads several names. Each text may hold more than one, with commas between."""
    names = (name.strip() for text in _several(value) for name in text.split(","))
    return tuple(filter(None, names))


def _settings(value: object) -> tuple[str, ...]:
    if isinstance(value, Mapping):
        return tuple(f"{path}={json.dumps(new, ensure_ascii=False)}" for path, new in value.items())
    for setting in _several(value):
        if "=" not in setting:
            raise BadValueError(f"'{setting}' gives no value", "write it like numbers.days=25")
    return tuple(_several(value))


def _number(kind: type[int] | type[float], least: int, most: int) -> Callable[[object], float]:
    def read(value: object) -> float:
        try:
            if least <= (number := kind(str(value))) <= most:
                return number
        except ValueError:
            pass
        wanted = "a whole number" if kind is int else "a number"
        raise BadValueError(f"'{value}' is not {wanted} from {least:,} to {most:,}")

    return read


def _seed(value: object) -> int:
    if not re.fullmatch(r"[-+]?\d+", str(value).strip()):
        raise BadValueError(f"'{value}' is not a whole number")
    return int(str(value))


def _edge(value: object) -> float:
    if not 0 <= (length := parse_length(str(value))) <= _LARGEST_EDGE:
        raise BadValueError(f"'{value}' is not from 0 to {_LARGEST_EDGE} mm")
    return length


def _offset(value: Any) -> Point:
    parts = value.split(",") if isinstance(value, str) else map(str, value)
    try:
        x, y = (parse_length(part.strip().lstrip("+").replace("−", "-")) for part in parts)
    except ValueError:
        hint = "write X,Y in millimetres, like 2,-1.5"
        raise BadValueError(f"'{value}' is not two lengths", hint) from None
    if max(abs(x), abs(y)) > LARGEST_OFFSET:
        raise BadValueError(f"no printer moves the backs by more than {LARGEST_OFFSET:g} mm")
    return Point(x, y)


def _price(value: object) -> Decimal | None:
    text = str(value)
    # 1.500 is one and a half in some countries, and fifteen hundred in others.
    is_unclear = isinstance(value, str) and re.fullmatch(r"[1-9]\d*\.\d{3}", text)
    if text and (is_unclear or not re.fullmatch(r"\d{1,9}(\.\d{1,4})?", text)):
        hint = "write it like 0.05 or 1500, with no currency and no separator for thousands"
        raise BadValueError(f"'{text}' is not a clear price", hint)
    return Decimal(text) if text else None


_READERS: dict[str, Callable[[Any], object]] = {
    "kit": lambda kit: kit if isinstance(kit, str) else Path(kit),
    "out": Path,
    "sites": Path,
    "words": Path,
    "settings": _settings,
    "questions": _paths,
    "count": _number(int, 1, 10**9),
    "topics": _names,
    "levels": _names,
    "test_questions": _names,
    "seed": _seed,
    "answers": AnswerPlace.named,
    "card": lambda text: card_named(str(text)) if text else None,
    "local": Path,
    "exclude": _paths,
    "changed_since": Path,
    "printer": str,
    "paper": lambda text: paper_named(str(text)),
    "margin": _edge,
    "layout": Layout.named,
    "flip": Flip.named,
    "back_offset": _offset,
    "ink": Ink.named,
    "copies": _number(int, 1, MOST_COPIES),
    "price": _price,
    "only": _names,
    "scale": _number(float, 1, 20),
    "bleed": _edge,
    "dpi": _number(int, 0, 1200),
}
