"""The lists that users choose from: papers, card sizes, inks and so on. Each stands only here."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from kitpress.diagnostics import BadValueError, suggest
from kitpress.geometry import Size, parse_length

LONGEST_PAGE = 5080.0  # mm; the limit of a PDF, which is 200 inches
_LENGTH = r"(\d{1,4}(?:\.\d+)?) ?(mm|cm|in)?"
_CUSTOM = re.compile(f"{_LENGTH} ?[x×] ?{_LENGTH}")


class Choice(StrEnum):
    @classmethod
    def named(cls, text: object) -> Self:
        """Returns the choice with this name. Raises BadValueError."""
        if text not in tuple(cls):
            raise BadValueError(f"'{text}' is not one of the choices", suggest(str(text), cls))
        return cls(str(text))


class Ink(Choice):
    COLOUR = "colour"
    GREY = "grey"
    LOW = "low"  # line art, for a photocopier


class Layout(Choice):
    SINGLE = "single"
    DUPLEX = "duplex"
    FOLD = "fold"


class Flip(Choice):
    """The edge of an upright page on which the printer turns it over."""

    LONG = "long"
    SHORT = "short"


class AnswerPlace(Choice):
    FACE = "face"
    BACK = "back"
    KEY = "key"


class TextScope(Choice):
    """How much of a kit a translator is sent."""

    CARDS = "cards"
    PRINTED = "printed"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Paper:
    name: str  # as printed on the sheet
    size: Size  # portrait


PAPERS = (
    Paper("A4", Size(210.0, 297.0)),
    Paper("Letter", Size(215.9, 279.4)),
    Paper("Legal", Size(215.9, 355.6)),
    Paper("F4", Size(215.0, 330.0)),
    Paper("Long bond", Size(215.9, 330.2)),
    Paper("A3", Size(297.0, 420.0)),
    Paper("Tabloid", Size(279.4, 431.8)),
    Paper("A5", Size(148.0, 210.0)),
)
PAPER_NAMES = {paper.name.lower().replace(" ", "-"): paper for paper in PAPERS}


def paper_named(text: str) -> Paper:
    """Returns a paper by its name (`a4`, `long-bond`) or its size (`210x330`, `8.5x13in`)."""
    wanted = text.strip().lower()
    if custom := _CUSTOM.fullmatch(wanted):
        unit = custom[4] or custom[2] or "mm"
        lengths = parse_length(custom[1] + (custom[2] or unit)), parse_length(custom[3] + unit)
        short, long = sorted(lengths)
        if long > LONGEST_PAGE:
            raise ValueError(f"'{text}' is too big: a PDF's page is at most {LONGEST_PAGE:g} mm")
        unit = unit if custom[2] in (None, unit) else "mm"
        millimetres = parse_length(f"1{unit}")
        return Paper(f"{short / millimetres:g} × {long / millimetres:g} {unit}", Size(short, long))
    if paper := PAPER_NAMES.get(wanted.replace(" ", "-")):
        return paper
    hint = suggest(wanted, PAPER_NAMES)
    raise BadValueError(f"'{text}' is not a known paper or a size such as 210x330", hint)


_PLAYING_CARDS = {
    "mini": Size(44.5, 63.5),
    "bridge": Size(57.15, 88.9),
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "tarot": Size(69.85, 120.65),
    "index": Size(76.2, 127),
    "jumbo": Size(88.9, 139.7),
}
_PAPER_CARDS = {"a7": Size(74, 105), "a6": Size(105, 148), "a5": Size(148, 210)}
CARD_SIZES = _PLAYING_CARDS | _PAPER_CARDS
USUAL_CARD = "poker"
LARGE_PRINT_CARD = "large-print"  # the usual card at twice its size
FLIPCHART = "flipchart"  # a whole page to hold up, with the leader's words on its back
QUESTION_CARDS = (*CARD_SIZES, LARGE_PRINT_CARD, FLIPCHART)
# To try in turn, smallest first. `standard` is so close to `poker` that it would save no paper.
CARDS_TO_TRY = tuple(name for name in _PLAYING_CARDS if name != "standard")
MAX_SIDE = 5000.0


def piece_size(text: str) -> Size:
    """Reads a size: `poker`, `30mm x 40mm`, or `27mm` for a square."""
    if named := CARD_SIZES.get(text.lower()):
        return named
    try:
        sides = [parse_length(side) for side in text.replace("×", "x").split("x", 1)]
    except ValueError:
        raise BadValueError(
            f"'{text}' is not a size", "write it as 30mm x 40mm", suggest(text, CARD_SIZES)
        ) from None
    if not all(1 <= side <= MAX_SIDE for side in sides):
        raise BadValueError(f"a piece cannot be {text}", f"each side is from 1 to {MAX_SIDE:g} mm")
    return Size(sides[0], sides[-1])


def card_named(text: str) -> str:
    """Returns the name or the size of a question card, as templates know it."""
    name = text.lower().replace(" ", "-") if text[:1].isalpha() else text.lower()
    name = LARGE_PRINT_CARD if name in ("large", "largeprint") else name
    name = FLIPCHART if name == "flip-chart" else name
    if name[:1].isdigit():
        piece_size(name)
    elif name not in QUESTION_CARDS:
        raise BadValueError(f"there is no card size '{text}'", suggest(name, QUESTION_CARDS))
    return name


def card_size(card: str) -> Size:
    if card == LARGE_PRINT_CARD:
        return Size(*(2 * side for side in CARD_SIZES[USUAL_CARD]))
    return piece_size(card)
