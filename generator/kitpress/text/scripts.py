"""Characters: their script, and the room that the script needs."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from kitpress.frame.glyphs import Font

# Unicode's Default_Ignorable_Code_Point: these control shaping and breaking, and draw nothing.
IGNORABLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What makes one emoji from several characters: a skin tone, a keycap, a flag, or a joiner.
EMOJI_SEQUENCE = re.compile(
    "[\U0001f3fb-\U0001f3ff\u20e3\U0001f1e6-\U0001f1ff\U000e007f]"
    "|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]"
)


class Room(NamedTuple):
    """Space above and below the baseline, in thousandths of an em."""

    above: float
    below: float

    def holding(self, other: "Room") -> "Room":
        """Returns this room, enlarged if the other needs more."""
        if other.above <= self.above and other.below <= self.below:
            return self
        return shared_room(max(self.above, other.above), max(self.below, other.below))


shared_room = lru_cache(maxsize=4096)(Room)  # many words need the same room


# Room for the usual marks above and below a script's letters, so that lines are evenly spaced.
# Fonts ask for enough room for their rarest marks. Here, only a line that has those grows.
_INDIC = Room(1020, 400)
_ROOM = {
    "Arab": Room(1100, 500),
    "Beng": _INDIC,
    "Deva": _INDIC,
    "Gujr": _INDIC,
    "Guru": _INDIC,
    "Khmr": Room(1100, 500),
    "Knda": Room(1000, 600),
    "Laoo": Room(1150, 400),
    "Mlym": _INDIC,
    "Mymr": Room(1150, 700),
    "Orya": Room(1020, 500),
    "Sinh": _INDIC,
    "Syrc": Room(1100, 500),
    "Taml": _INDIC,
    "Telu": Room(1000, 600),
    "Thaa": Room(1100, 500),
    "Thai": Room(1120, 380),
    "Tibt": Room(1200, 800),
}
_EAST_ASIAN = dict.fromkeys(("Bopo", "Hang", "Hani", "Hira", "Kana"), Room(1080, 340))
NO_ROOM = Room(0, 0)
_NASTALIQ = Room(1700, 700)
_SMALLEST_SIZE_WITH_MARKS = 9.0


@cache
def script_of(character: str) -> str:
    """Returns the ISO 15924 code, or "" for digits, punctuation and marks that scripts share."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return str(buffer.script or "")


@cache
def is_attached(character: str) -> bool:
    """Checks if it belongs with the character before it, as marks and joiners do."""
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    is_mark = unicodedata.category(character)[0] == "M"
    return is_mark or is_skin_tone or bool(IGNORABLE.match(character))


def is_nastaliq(font_name: str) -> bool:
    return "nastal" in font_name.lower()


def room_for(script: str, font: Font) -> Room:
    if script == "Arab" and is_nastaliq(font.name):
        return _NASTALIQ
    return _ROOM.get(script) or _EAST_ASIAN.get(script) or NO_ROOM


def smallest_size(script: str) -> float:
    """Returns the size in points below which a script's dots and marks run together in print."""
    return _SMALLEST_SIZE_WITH_MARKS if script in _ROOM else 0.0
