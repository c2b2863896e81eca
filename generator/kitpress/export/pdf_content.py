"""Frames as PDF content streams. A frame that is used more than once is stored once, as a form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from kitpress.export.numbers import matrix, number, numbers
from kitpress.export.pdf_file import PdfFile, Value
from kitpress.export.pdf_fonts import EmbeddedFont
from kitpress.export.pdf_graphics import (
    add_image,
    clip_operators,
    extent,
    path_operators,
    text_colour_operator,
)
from kitpress.export.pdf_words import WordOperators
from kitpress.frame import MITRE_LIMIT, Frame, Group, Image, Item, Path, TextLine
from kitpress.frame.glyphs import Font, Word
from kitpress.geometry import IDENTITY, MM_PER_PT, Transform

_MOST_WORDS_KEPT = 3000  # of one font in one file; more would hold too much memory


@dataclass(slots=True)
class Stream:
    """The operators of a page or form, and the resources that they name."""

    operators: list[str] = field(default_factory=list)
    resources: dict[str, dict[str, Value]] = field(default_factory=dict)

    def use(self, kind: str, name: str, resource: Value) -> None:
        self.resources.setdefault(kind, {})[name] = resource

    def enter(self, group: Group) -> None:
        moved = group.transform != IDENTITY
        self.operators.append(f"q {matrix(group.transform)} cm" if moved else "q")
        if group.clip is not None:
            self.operators.append(clip_operators(group.clip))

    def leave(self) -> None:
        self.operators.append("Q")

    def encode(self) -> bytes:
        return "\n".join(self.operators).encode("ascii")


def page_stream(frame: Frame) -> Stream:
    """Starts a page in millimetres from the top left. The caller ends it with `leave`."""
    scale = 1 / MM_PER_PT
    from_top_left = Transform(scale, 0, 0, -scale, 0, frame.height * scale)
    return Stream([f"q {matrix(from_top_left)} cm {MITRE_LIMIT} M"])


class Painter:
    """Draws the frames of one file. It first finds the repeated frames and the words used."""

    def __init__(self, file: PdfFile, frames: Sequence[Frame], cmyk: bool) -> None:
        self._cmyk = cmyk
        self._file = file
        self._uses: dict[Frame, int] = {}
        self._forms: dict[Frame, tuple[str, Value]] = {}
        self._images: dict[Image, tuple[str, Value]] = {}
        words: dict[Word, None] = {}
        for frame in frames:
            self._survey(frame, words)
        by_font: dict[Font, list[Word]] = {}
        for word in words:
            by_font.setdefault(word.font, []).append(word)
        self._fonts: dict[Font, tuple[str, Value]] = {}  # each one's name and reference
        self._operators: dict[Word, str] = {}
        self._spaces: dict[Font, str] = {}
        for count, (font, its_words) in enumerate(by_font.items(), 1):
            name = f"F{count}"
            encode = _encoded if len(its_words) > _MOST_WORDS_KEPT else _recently_encoded
            embedded, operators, space = encode(font, tuple(its_words))
            self._fonts[font] = name, embedded.add_to(file)
            self._operators.update(zip(its_words, operators, strict=True))
            if space is not None:
                self._spaces[font] = f"/{name} 1 Tf <{space:04X}>Tj"

    def space_after(self, line: TextLine, stream: Stream) -> None:
        """Draws a space at the end of a line that has just been drawn."""
        if line.words and (space := self._spaces.get(line.words[-1].font)):
            size = line.size * MM_PER_PT
            x = line.x - size / 4 if all(word.rtl for word in line.words) else line.x + line.width
            stream.operators.append(
                f"BT {matrix(Transform(size, 0, 0, -size, x, line.y))} Tm {space} ET"
            )

    def _survey(self, frame: Frame, words: dict[Word, None]) -> None:
        uses = self._uses[frame] = self._uses.get(frame, 0) + 1
        if uses > 1:
            return
        for item in frame.items:
            if isinstance(item, TextLine):
                words.update(dict.fromkeys(item.words))
            elif isinstance(item, Group):
                self._survey(item.frame, words)

    def frame(self, frame: Frame, stream: Stream) -> None:
        if self._uses[frame] == 1:
            self.draw(frame.items, stream)
            return
        if frame not in self._forms:
            reference = self._form(frame)
            self._forms[frame] = (f"X{len(self._forms) + 1}", reference)
        name, reference = self._forms[frame]
        stream.use("XObject", name, reference)
        stream.operators.append(f"/{name} Do")

    def _form(self, frame: Frame) -> Value:
        # Some viewers start a form with their own mitre limit.
        stream = Stream([f"{MITRE_LIMIT} M"])
        self.draw(frame.items, stream)
        box = extent(frame).inset(-1)
        return self._file.add_stream(
            stream.encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[{numbers((box.x, box.y, box.right, box.bottom))}]",
            Resources=stream.resources,
        )

    def draw(self, items: Iterable[Item], stream: Stream) -> None:
        for item in items:
            if isinstance(item, TextLine):
                self._text(item, stream)
            elif isinstance(item, Path):
                self._path(item, stream)
            elif isinstance(item, Image):
                self._image(item, stream)
            else:
                stream.enter(item)
                self.frame(item.frame, stream)
                stream.leave()

    def _image(self, image: Image, stream: Stream) -> None:
        if image not in self._images:
            reference = add_image(self._file, image, self._cmyk)
            self._images[image] = f"I{len(self._images) + 1}", reference
        name, reference = self._images[image]
        stream.use("XObject", name, reference)
        place = Transform(image.width, 0, 0, -image.height, 0, image.height)
        stream.operators.append(f"q {matrix(place)} cm /{name} Do Q")

    def _path(self, path: Path, stream: Stream) -> None:
        operators, opacity = path_operators(path, self._cmyk)
        if opacity:
            fill, stroke = map(number, opacity)
            name = f"A{fill}_{stroke}"
            stream.use("ExtGState", name, {"ca": fill, "CA": stroke})
            operators = f"q /{name} gs {operators} Q"
        stream.operators.append(operators)

    def _text(self, line: TextLine, stream: Stream) -> None:
        # The font's size is 1 and the matrix scales it, so a word's operators suit every size.
        size = f"{line.size * MM_PER_PT:.5f}"
        place = f"{size} 0 0 -{size} {line.x:.3f} {line.y:.3f} Tm"
        operators = [f"BT {text_colour_operator(line.colour, self._cmyk)} {place}"]
        current = None
        for word in line.words:
            if word.font != current:
                name, reference = self._fonts[current := word.font]
                stream.use("Font", name, reference)
                operators.append(f"/{name} 1 Tf")
            operators.append(self._operators[word])
        operators.append("ET")
        # Neighbouring arrays of glyphs join into one, which is smaller and quicker to read.
        stream.operators.append(" ".join(operators).replace(">]TJ [<", ""))
        if line.underline:  # the text has set the colour
            box = line.underline_box()
            stream.operators.append(f"{numbers((box.x, box.y, box.width, box.height))} re f")


def _encoded(font: Font, words: tuple[Word, ...]) -> tuple[EmbeddedFont, list[str], int | None]:
    """Returns the font to embed, the operators for each word, and the code of the space."""
    embedded = EmbeddedFont(font, words)
    operators = list(map(WordOperators(embedded).of, words))
    space = None if embedded.space is None else embedded.code(embedded.space, " ")
    return embedded, operators, space


_recently_encoded = lru_cache(64)(_encoded)  # in a rebuild, most fonts draw the same words again
